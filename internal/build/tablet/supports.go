package tablet

import (
	"strings"

	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/build/booklet"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/describe"
)

// support is a column of extra cubes that keeps a part from tipping over. It is drawn on the map, and is no step.
type support struct {
	// It covers Rows cells of the map from Column and Row down, in each of the lowest Layers.
	Column int `json:"column"`
	Row    int `json:"row"`
	Rows   int `json:"rows"`
	Layers int `json:"layers"`
}

// addSupports puts them on the map, and adds what would tip over to the advice.
func (j *Job) addSupports(p *plan.Plan) {
	for _, fact := range booklet.BalanceFacts(p.Report, j.Map.IsWall) {
		j.Advice = strings.TrimSpace(j.Advice + " " + fact.Text)
	}
	for _, s := range describe.Supports(p.Report) {
		top := space.Vec{s.At[0], s.Cubes - 1, s.At[2]}
		column, row, _ := space.Frames[j.Map.side].Project(top, p.Report.Size)
		drawn := support{column, row, 1, s.Cubes}
		if j.Map.IsWall {
			drawn.Rows, drawn.Layers = s.Cubes, 1
		}
		j.Supports, j.SupportKey = append(j.Supports, drawn), booklet.SupportKey
	}
}
