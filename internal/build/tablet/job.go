// Package tablet takes a builder through a plan on a screen, one cube and one turn at a time.
// Go works out every step and its words as a Job. The scripts in internal/web/build only show one, wherever it came from.
package tablet

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/shade"
	"github.com/cubeloom/cubeloom/internal/build/booklet"
	"github.com/cubeloom/cubeloom/internal/build/plan"
)

// MaxCubes is the most cubes in a Job.
const MaxCubes = 20_000

// Job is all that the page knows. Stickers are letters, as in a JSON guide: 54 for a cube and nine for a face.
type Job struct {
	// ID differs between any two plans, but not with their names, shades or builders.
	ID   string `json:"id"`
	Name string `json:"name"`
	// Refusal says why there are no steps. Such a job has nothing else but a name.
	Refusal      string           `json:"refusal,omitempty"`
	Advice       string           `json:"advice,omitempty"`
	Map          siteMap          `json:"map"`
	Colors       map[string]paint `json:"colors"`
	Model        model            `json:"model"`
	Builders     int              `json:"builders"`
	Instructions []instruction    `json:"instructions"`
	// Steps keep their order from release to release, since ticks are stored by their indexes.
	Steps []step `json:"steps"`
	// Order, unless it is nil, has the indexes of the Steps as the builder is led through them.
	Order []int `json:"order,omitempty"`
	// Extras are on the Map, and ExtraKey explains them. They are no part of the ID.
	Extras   []extraCube `json:"extras,omitempty"`
	ExtraKey string      `json:"extraKey,omitempty"`
	// OldMap has the places of the cubes that are left over, if there are any.
	OldMap *siteMap `json:"oldMap,omitempty"`
	// Lesson takes the place of turns if the cubes are scrambled. Design is then the design's file, from which the
	// studio makes the same job.
	Lesson []lessonStage `json:"lesson,omitempty"`
	Design string        `json:"design,omitempty"`
}

type paint struct {
	Name   string `json:"name"`
	Letter string `json:"letter"`
	Shade  string `json:"shade"`
	IsDark bool   `json:"isDark"`
}

// step is one cube, or several that are alike and need no turns.
type step struct {
	Title string `json:"title"`
	Take  string `json:"take"`
	// IsOdd says that it takes another kind of cube than the usual.
	IsOdd bool `json:"isOdd"`
	// Instruction is an index of the job's Instructions.
	Instruction int `json:"instruction"`
	// Builder counts from 1, and is 0 for nobody in particular.
	Builder int `json:"builder"`
	// Layer says which map the cells are on.
	Layer int    `json:"layer"`
	Cells []cell `json:"cells"`
	// RightCells has the same cubes in the second picture of a zigzag's map.
	RightCells []cell `json:"rightCells,omitempty"`
	// Stays says that its old cubes are right already. They are counted and drawn, and the builder is not led to them.
	Stays bool `json:"stays,omitempty"`
	// Replaces says that an old cube stands at its place, or comes to it.
	Replaces bool `json:"replaces,omitempty"`
	// IsLeftOver says that it solves old cubes that get no place. Its cells are on the OldMap.
	IsLeftOver bool `json:"isLeftOver,omitempty"`

	plan   *plan.Plan
	places []plan.Place
	// tickedAs says which cube it takes, for the job's ID.
	tickedAs string
}

// Refusal returns a Job that only says why there is nothing to follow.
func Refusal(d *design.Design, why string) *Job { return &Job{Name: d.Name, Refusal: why} }

// New lists the steps of a plan of a buildable design. Only a plan with all its turns is shared among builders.
func New(p *plan.Plan, builders int) *Job {
	job := &Job{Name: p.Design.Name, Advice: adviceFor(p), Map: mapOf(p), Colors: paintsOf(p.Design), Model: newModel()}
	if p.TakeDown {
		job.Name = "Taking down " + job.Name
	} else {
		job.addExtras(p)
	}
	var builderAt map[design.Position]int
	if builders > 1 && lacking(p) == 0 {
		builderAt = booklet.Shares(p, booklet.Options{Builders: builders})
	}
	isZigzag := p.Design.Layout().IsZigzag()
	for _, at := range p.Places {
		if isZigzag && isBulk(p, at) { // else its steps would depend on the number of builders
			delete(builderAt, at.At)
		}
	}
	name := cubeNamer(p)
	job.addSteps(p, job.Map, p.Report.Size, builderAt, name)
	if !p.TakeDown && !job.Map.IsWall {
		job.remindOfExtras(p)
	}
	// The cubes that are left over are no part of the ID, so that ticks hold from guides that had no steps for them.
	job.ID = job.fingerprint()
	if isZigzag {
		job.Map = inTwoPictures(job.Steps, "", p.Report.Size)
		job.standAsZigzag(p)
		job.leadFromTheLeft(0)
	}
	if p.Spare != nil {
		job.OldMap = new(oldMapOf(p))
		first := len(job.Steps)
		job.addSteps(p.Spare, *job.OldMap, p.From.Size, nil, name)
		if p.From.IsZigzag() {
			*job.OldMap = inTwoPictures(job.Steps[first:], "old ", p.From.Size)
			job.leadFromTheLeft(first)
		} else if isZigzag {
			job.completeOrder()
		}
		for i := range job.Steps[first:] {
			s := &job.Steps[first+i]
			s.IsLeftOver, s.Title = true, "Left over: "+s.Title
		}
	}
	return job
}

func (j *Job) addSteps(p *plan.Plan, site siteMap, size [3]int, builderAt map[design.Position]int, name namer) {
	table, isOldInRows := newInstructionTable(p, name), p.From != nil && p.From.IsInRows()
	for _, places := range batches(p, site, table, builderAt) {
		first := places[0]
		s := step{
			Title: titleOf(places, site.IsWall), Take: takeText(p, first, len(places), name.of(p, first), isOldInRows), IsOdd: name.isOdd(p, first),
			Instruction: len(j.Instructions) + table.numberAt(first), Builder: builderAt[first.At], Layer: site.layerOf(first.At),
			Stays: !p.TakeDown && p.IsLeftAlone(first), plan: p, places: places, tickedAs: fullTakeText(p, first, len(places)),
		}
		s.Replaces = !p.TakeDown && !s.Stays && p.OriginAt(first) != nil
		for _, at := range places {
			s.Cells = append(s.Cells, site.cellOf(p, at, size))
		}
		j.Steps, j.Builders = append(j.Steps, s), max(j.Builders, s.Builder)
	}
	j.Instructions = append(j.Instructions, table.instructions...)
}

// IsSame reports whether two jobs do the same with every cube, also with those that are left over.
func (j *Job) IsSame(other *Job) bool { return j.fingerprint() == other.fingerprint() }

// fingerprint covers what is done with which cube. A new name, shade or number of builders leaves the ticks true.
// Browsers have stored ticks under it, so what it covers must not change.
func (j *Job) fingerprint() string {
	sum := sha256.New()
	fmt.Fprintln(sum, j.Map)
	for _, s := range j.Steps {
		r := j.Instructions[s.Instruction]
		// What is pasted follows from the faces and the turns.
		faces := make([]struct{ caption, face string }, len(r.Faces))
		for i, f := range r.Faces {
			faces[i].caption, faces[i].face = f.Caption, f.Face
		}
		fmt.Fprintln(sum, s.tickedAs, s.Layer, s.Cells, r.Start, r.Moves, faces)
	}
	return fmt.Sprintf("%.12x", sum.Sum(nil))
}

// batches puts the places in working order, and joins those that can be done in bulk.
// A wall's bulk comes first, as in the printed guide. A sculpture goes layer by layer.
func batches(p *plan.Plan, site siteMap, table *instructionTable, builderAt map[design.Position]int) (all [][]plan.Place) {
	type likeness struct {
		instruction, layer, builder int
		take                        string
	}
	joined := map[likeness]int{}
	places := slices.Clone(p.Places)
	if p.TakeDown {
		slices.Reverse(places)
	}
	for _, at := range places {
		if isBulk(p, at) {
			like := likeness{table.numberAt(at), site.layerOf(at.At), builderAt[at.At], fullTakeText(p, at, 1)}
			if i, ok := joined[like]; ok {
				all[i] = append(all[i], at)
				continue
			}
			joined[like] = len(all)
		}
		all = append(all, []plan.Place{at})
	}
	if site.IsWall && !p.TakeDown {
		rank := map[bool]int{true: 0, false: 1}
		slices.SortStableFunc(all, func(a, b []plan.Place) int { return rank[isBulk(p, a[0])] - rank[isBulk(p, b[0])] })
	}
	return all
}

func isBulk(p *plan.Plan, at plan.Place) bool {
	if turns := p.Cards[at.Card].Turns; turns == nil || p.WorkAt(at) > 0 {
		return false
	}
	_, isMixed := p.BeforeAt(at)
	return !isMixed || p.IsLeftAlone(at)
}

// lacking counts the cubes that have no turns.
func lacking(p *plan.Plan) (cubes int) {
	for _, c := range p.Cards {
		if c.Turns == nil {
			cubes += c.Count
		}
	}
	return cubes
}

func paintsOf(d *design.Design) map[string]paint {
	paints := map[string]paint{}
	for i, rgb := range d.Palette {
		c := cube.Color(i)
		paints[string(c.Letter())] = paint{d.Labels.Name(c), string(d.Labels.Letter(c)), shade.Hex(rgb), shade.IsDark(rgb)}
	}
	return paints
}

// letters writes a face as cube.Stickers does.
func letters(face [9]cube.Color) string {
	var text []rune
	for _, c := range face {
		text = append(text, c.Letter())
	}
	return string(text)
}
