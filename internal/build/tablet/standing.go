package tablet

import (
	"fmt"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/build/booklet"
	"github.com/cubeloom/cubeloom/internal/build/plan"
)

// Ticks is how far a builder has come, by the indexes of a job's steps.
type Ticks struct {
	Done []int `json:"done"`
	// Stages has the stage at which a cube that is not done was left: its turns so far, and one more at its end.
	Stages map[int]int `json:"stages"`
}

// Standing returns the real cubes of someone who has come so far with the job. A cube that is not done is as the plan
// found it, or as far turned as it was left. The notes say where each cube counts as standing that is now in no place.
func (j *Job) Standing(t Ticks) (old *plan.Old, notes []string) {
	old = &plan.Old{Spec: j.Steps[0].plan.Design.Spec()}
	old.Spec.SchemeNames = j.Steps[0].plan.Design.SchemeNames
	isDone := map[int]bool{}
	for _, i := range t.Done {
		isDone[i] = true
	}
	var made, waiting, inHand []realCube
	for i, s := range j.Steps {
		for _, at := range s.places {
			switch c := s.cubeAt(at, isDone[i] || s.Stays, t.Stages[i]); {
			case c.State == cube.Stickers{}:
				old.Unbuilt = plan.WithOneMore(old.Unbuilt, c.Scheme)
			case isDone[i] || s.Stays:
				made = append(made, c)
			case c.isInHand:
				inHand = append(inHand, c)
			default:
				waiting = append(waiting, c)
			}
		}
	}
	if p := j.Steps[0].plan; p.Spare == nil { // an earlier release's guide has no steps for these
		for _, c := range p.LeftOver() {
			waiting = append(waiting, realCube{OldCube: c})
		}
	}

	isTaken, top := map[design.Position]bool{}, 0
	all := slices.Concat(made, waiting, inHand)
	for _, c := range all {
		top = max(top, c.At[1]+1)
	}
	for _, c := range all {
		from := c.At
		// A cube that had to make way has no place, so it gets one above all others.
		for y := top; isTaken[c.At]; y++ {
			c.At[1] = y
		}
		switch address := booklet.Address(from, j.Map.IsWall); {
		case c.At != from && c.isInHand:
			notes = append(notes, fmt.Sprintf("The cube that you were turning now goes by %s.", booklet.Address(c.At, j.Map.IsWall)))
		case c.At != from:
			notes = append(notes, fmt.Sprintf("The cube that you set aside from %s now goes by %s.", address, booklet.Address(c.At, j.Map.IsWall)))
		case c.isInHand:
			notes = append(notes, fmt.Sprintf("Put the cube that you were turning at %s, as you last held it.", address))
		}
		isTaken[c.At], old.Cubes = true, append(old.Cubes, c.OldCube)
		for axis, n := range c.At {
			old.Size[axis] = max(old.Size[axis], n+1)
		}
	}
	slices.SortFunc(old.Cubes, func(a, b plan.OldCube) int { return plan.BuildingOrder(a.At, b.At) })
	return old, notes
}

// realCube has no State if it is solved and stands nowhere.
type realCube struct {
	plan.OldCube
	isInHand bool
}

func (s *step) cubeAt(at plan.Place, isDone bool, stage int) realCube {
	p, turns := s.plan, s.plan.TurnsAt(at)
	c, origin := plan.OldCube{At: at.At, Scheme: p.Cards[at.Card].Scheme}, p.OriginAt(at)
	switch isAtEnd := isDone || stage > len(turns.Moves); {
	case isAtEnd && p.TakeDown:
	case isAtEnd:
		c.State, c.Shown, c.Paste = p.StateAt(at), p.PatternAt(at), p.PasteAt(at)
	case stage > 0:
		c.State = p.StateAt(at).Turn(turns.Moves[stage:].Inverse()...)
	case origin != nil:
		if c = *origin; p.PositionOf(origin) == at.At {
			c.At = at.At
		}
	}
	return realCube{c, !isDone && stage > 0}
}
