package design

import (
	"fmt"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/space"
	"github.com/cubeloom/cubeloom/internal/voxel"
)

// Axis is the direction x, y or z. It indexes a Position.
type Axis uint8

var axisNames = []string{"x", "y", "z"}

// String returns "x", "y" or "z".
func (a Axis) String() string {
	if int(a) >= len(axisNames) {
		return fmt.Sprintf("Axis(%d)", uint8(a))
	}
	return axisNames[a]
}

// MarshalText writes the axis as String does.
func (a Axis) MarshalText() ([]byte, error) {
	if int(a) >= len(axisNames) {
		return nil, fmt.Errorf("%v is not an axis", a)
	}
	return []byte(a.String()), nil
}

// UnmarshalText reads what MarshalText writes.
func (a *Axis) UnmarshalText(text []byte) error {
	i := slices.Index(axisNames, string(text))
	if i < 0 {
		return fmt.Errorf("%q is not an axis; use x, y or z", text)
	}
	*a = Axis(i)
	return nil
}

// Symmetry describes the rotations and reflections of space that keep a
// layout's shape and every color.
type Symmetry struct {
	// Mirrors lists the axes that can be reversed alone.
	Mirrors []Axis `json:"mirrors"`
	// Inversion reports whether all three can be reversed at once.
	Inversion bool `json:"inversion"`
	// Order counts the rotations and reflections, from 1 to 48.
	Order int `json:"order"`
}

// Symmetry finds the layout's symmetry.
func (l *Layout) Symmetry() Symmetry {
	// A transform that holds costs a pass over the whole surface, but it at least
	// doubles the group known so far, so there are at most five such passes.
	var holds, fails [space.Transforms]bool
	holds[0] = true
	group := []space.Transform{0}
	for t := range space.Transforms {
		if holds[t] || fails[t] {
			continue
		}
		if !l.keptBy(t) {
			for _, u := range group {
				fails[t.Then(u)] = true
			}
			continue
		}
		holds[t], group = true, append(group, t)
		for i := 0; i < len(group); i++ {
			for _, u := range group {
				for _, product := range [2]space.Transform{group[i].Then(u), u.Then(group[i])} {
					if !holds[product] {
						holds[product], group = true, append(group, product)
					}
				}
			}
		}
	}
	s := Symmetry{Mirrors: []Axis{}, Inversion: holds[space.Reversal(true, true, true)], Order: len(group)}
	for axis := range Axis(3) {
		if holds[space.Reversal(axis == 0, axis == 1, axis == 2)] {
			s.Mirrors = append(s.Mirrors, axis)
		}
	}
	return s
}

// keptBy needs only the surface, because a shape is determined by its boundary.
func (l *Layout) keptBy(t space.Transform) bool {
	if t.Size(l.size) != l.size {
		return false
	}
	var sides [64]voxel.Sides
	for open := range sides {
		sides[open] = moveSides(t, voxel.Sides(open))
	}
	// Colors come first, because they tend to differ sooner than the shape does.
	for c := range l.Surface() {
		image := l.cube(t.Cell(space.Vec(c.At), l.size), sides[c.open])
		for f, from := range c.tiles {
			var moved tile
			for i := 0; from != 0; i, from = i+1, from>>3 {
				moved |= from & 7 << (t.Sticker(9*f+i) % 9 * 3)
			}
			if moved != image.tiles[space.Face(t, cube.Face(f))] {
				return false
			}
		}
	}
	if !l.solid.IsBox() {
		for p, open := range l.solid.Surface() {
			if q := t.Cell(p, l.size); !l.solid.Has(q) || l.solid.Open(q) != sides[open] {
				return false
			}
		}
	}
	return true
}

func moveSides(t space.Transform, sides voxel.Sides) (moved voxel.Sides) {
	for f := range uint8(6) {
		moved |= sides >> f & 1 << space.Face(t, f)
	}
	return moved
}
