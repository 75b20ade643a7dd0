package tablet

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/booklet"
	"github.com/cubeloom/cubeloom/internal/build/extra"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/describe"
)

// extraCube is a joining cube or a cube of a support. It is drawn on the map, and is no step.
type extraCube struct {
	Column int    `json:"column"`
	Row    int    `json:"row"`
	Layer  int    `json:"layer"`
	Letter string `json:"letter"`
}

// addExtras puts the extra cubes on the map, and says before the first cube what it takes to make the design stand.
// It is briefer than a printed cover, since a phone has little room and the map shows the places.
func (j *Job) addExtras(p *plan.Plan) {
	r, cubes := p.Report, extra.Of(p.Report)
	address := func(at design.Position) string { return booklet.Address(at, j.Map.IsWall) }
	var notes []string
	if cubes.Count() > 0 {
		notes = append(notes, fmt.Sprintf("glue as you go, and add %s (%s) where marked: %s cubes in all",
			words.Count(cubes.Count(), "extra cube"), describe.Material(r), words.Number(r.Cubes+cubes.Count())))
	}
	if cubes.Supports != nil {
		notes = append(notes, "supports: "+describe.SupportPlaces(cubes.Supports, address))
	}
	if r.Joining != nil && !r.Joining.Planned {
		notes = append(notes, describe.Joints(r, address))
	}
	notes = append(notes, describe.Hanging(r, address), describe.Unhelped(r, address), describe.Margin(r), booklet.Halfway(r, j.Map.IsWall))
	for _, note := range slices.DeleteFunc(notes, func(note string) bool { return note == "" }) {
		j.Advice = strings.TrimSpace(j.Advice + " " + words.Capital(note) + ".")
	}
	for at, kind := range cubes.All() {
		column, row, _ := space.Frames[j.Map.side].Project(space.Vec(at), r.Size)
		j.Extras = append(j.Extras, extraCube{column, row, j.Map.layerOf(at), string(kind)})
	}
	j.ExtraKey = cubes.Key()
}

// remindOfExtras has the first step of each layer of a sculpture say what else that layer needs.
func (j *Job) remindOfExtras(p *plan.Plan) {
	cubes, layer := extra.Of(p.Report), -1
	for i := range j.Steps {
		if s := &j.Steps[i]; s.Layer > layer && !s.Stays {
			layer = s.Layer
			note := booklet.HangingNote(p.Report, layer)
			if letters := cubes.InLayer(layer).Letters(); letters != "" {
				note = "This layer also takes " + letters + ". " + note
			}
			s.Take = strings.TrimSpace(s.Take + " " + note)
		}
	}
}
