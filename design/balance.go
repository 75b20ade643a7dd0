package design

import (
	"encoding/json"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/voxel"
)

// Toppling is a part that rests on the table and would tip over, though its cubes are glued together: its center of
// mass is not strictly inside the convex hull of its bottom layer. All cubes weigh the same, and a core weighs nothing.
type Toppling struct {
	// At is one of its cubes on the table.
	At Position `json:"at"`
	// Toward is the side to which it falls, or two sides for the corner between them.
	Toward []cube.Face `json:"toward"`
	// Supports make it stand if they are added to it as cubes. They touch no other part, and the list is empty if
	// other parts leave no room for enough of them.
	Supports []Support `json:"supports"`
	// Fewest says that no such supports have fewer cubes. It is false if the search reached its limit, or there are none.
	Fewest bool `json:"fewest"`
	// NeedsWeight says that the supports also hold it by their weight, so they must be real cubes that are glued to it.
	NeedsWeight bool `json:"needs_weight"`
}

// namedToppling is a Toppling as JSON has it, with its sides by name.
type namedToppling struct {
	plainToppling
	Toward []string `json:"toward"`
}

type plainToppling Toppling

// MarshalJSON writes the sides by name.
func (t Toppling) MarshalJSON() ([]byte, error) {
	named := namedToppling{plainToppling: plainToppling(t)}
	for _, f := range t.Toward {
		named.Toward = append(named.Toward, f.String())
	}
	return json.Marshal(named)
}

// UnmarshalJSON reads what MarshalJSON writes.
func (t *Toppling) UnmarshalJSON(data []byte) error {
	var named namedToppling
	if err := json.Unmarshal(data, &named); err != nil {
		return err
	}
	*t = Toppling(named.plainToppling)
	for _, name := range named.Toward {
		f, err := cube.ParseFace(name)
		if err != nil {
			return err
		}
		t.Toward = append(t.Toward, f)
	}
	return nil
}

// Support is a column of extra cubes, from the table up to a cube of the design.
type Support struct {
	// At is the position of its lowest cube, and Cubes is its height.
	At    Position `json:"at"`
	Cubes int      `json:"cubes"`
}

// Toppling returns the parts that would tip over, back row first. A part that has no cube on the table is not judged,
// and its weight rests on no other; Joining judges the whole. It never visits hidden cubes.
func (l *Layout) Toppling() []Toppling { return topplingOf(l.body(), l.solid) }

func topplingOf(body, heavy *voxel.Solid) (parts []Toppling) {
	for _, r := range body.Remedies(heavy) {
		part := Toppling{At: Position(r.At), Supports: []Support{}, Fewest: r.IsFewest, NeedsWeight: r.NeedsWeight}
		for _, f := range []cube.Face{cube.Front, cube.Back, cube.Left, cube.Right} {
			if space.Frames[f].Normal.Dot(r.Toward) > 0 {
				part.Toward = append(part.Toward, f)
			}
		}
		for _, c := range r.Columns {
			part.Supports = append(part.Supports, Support{Position{c.X, 0, c.Z}, c.Height})
		}
		parts = append(parts, part)
	}
	return parts
}
