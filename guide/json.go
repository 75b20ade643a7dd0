package guide

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/solve"
)

// WriteJSON writes {"name": …, "cubes": […]}, with one Cube on each line. The fields that ReadPlan needs of the
// design, such as "scheme" and "palette", come before "cubes", and so do the report's "toppling" and "joining", and the
// number of "extra_cubes" that those take, if there are any. If some old cubes get no place, "left_over" follows,
// with the "at", "scheme", "state" and any "paste" of each as it stands, and the "hold" and "moves" that solve it.
func (p *Plan) WriteJSON(w io.Writer) error {
	if err := p.checkWriting(w); err != nil {
		return err
	}
	h, err := headOf(&p.plan)
	if err != nil {
		return err
	}
	var toppling []design.Toppling // these follow from the cubes, so they are not read back
	var joining *design.Joining
	if !p.plan.TakeDown {
		toppling, joining = p.plan.Report.Toppling, p.plan.Report.Joining
	}
	members, err := json.Marshal(struct {
		head
		Toppling []design.Toppling `json:"toppling,omitempty"`
		Joining  *design.Joining   `json:"joining,omitempty"`
		Extra    int               `json:"extra_cubes,omitempty"`
	}{h, toppling, joining, p.extraCubes().Count()})
	if err != nil {
		return err
	}
	before := strings.TrimSuffix(string(members), "}") + ",\"cubes\":[\n"
	for _, at := range p.plan.Places {
		if err := writeAfter(w, before, p.entryAt(at)); err != nil {
			return err
		}
		before = ",\n"
	}
	before = "\n],\"left_over\":[\n"
	for i, c := range p.plan.LeftOver() {
		left := leftOver{At: c.At, Scheme: c.Scheme, State: c.State, Paste: c.Paste, Shown: c.Shown}
		if spare := p.plan.Spare; spare != nil {
			turns := spare.TurnsAt(spare.Places[i])
			left.Hold, left.Moves, left.Shortest = &turns.Hold, &turns.Moves, &turns.Shortest
		}
		if err := writeAfter(w, before, left); err != nil {
			return err
		}
		before = ",\n"
	}
	_, err = io.WriteString(w, "\n]}\n")
	return err
}

func writeAfter[T entry | leftOver](w io.Writer, before string, value T) error {
	line, err := json.Marshal(value)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(w, "%s%s", before, line)
	return err
}

// entry is a Cube as a file has it.
type entry struct {
	Cube
	// Shown is the pattern that the cube had in the old design.
	Shown cube.Stickers `json:"shown,omitzero"`
	// Unbuilt marks a solved cube that the old guide had, and that was not built.
	Unbuilt bool `json:"unbuilt,omitempty"`
}

func (p *Plan) entryAt(at plan.Place) entry {
	e := entry{Cube: p.cubeAt(at), Unbuilt: at.IsUnbuilt}
	if old := p.plan.OriginAt(at); old != nil {
		e.Shown = old.Shown
	}
	return e
}

type leftOver struct {
	At       design.Position `json:"at"`
	Scheme   cube.Scheme     `json:"scheme"`
	State    cube.Stickers   `json:"state"`
	Paste    cube.Stickers   `json:"paste,omitzero"`
	Shown    cube.Stickers   `json:"shown,omitzero"`
	Hold     *solve.Hold     `json:"hold,omitempty"`
	Moves    *cube.Moves     `json:"moves,omitempty"`
	Shortest *bool           `json:"shortest,omitempty"`
}
