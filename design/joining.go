package design

import (
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/voxel"
)

// Joining says how to hold up a design that has parts with no cube on the table, and would fall apart as it is.
type Joining struct {
	// Cubes are extra cubes that join face to face all parts that touch along an edge or at a corner.
	Cubes []Position `json:"cubes"`
	// Floating has a lowest cube of each piece that is then still off the table. It needs a shelf, a rod or a line.
	Floating []Position `json:"floating"`
	// Toppling lists the pieces that would then tip over. Its supports take the place of those of Layout.Toppling.
	Toppling []Toppling `json:"toppling"`
	// NeedsWeight says that some piece stands only by the weight of Cubes or of its supports.
	NeedsWeight bool `json:"needs_weight"`
	// Planned is false for a zigzag, and for a design of over 2,000 parts or 100,000 cubes. Cubes and Floating are then
	// empty, and Toppling is that of the parts as they are.
	Planned bool `json:"planned"`
}

// Joining finds the extra cubes that hold up the layout's parts, where Joints only counts how they meet.
// It returns nil if every part has a cube on the table.
func (l *Layout) Joining() *Joining {
	const maxParts, maxCubes = 2_000, 100_000
	parts, aloft, _ := l.body().Groups(voxel.ByFace)
	if aloft == 0 {
		return nil
	}
	j := &Joining{Cubes: []Position{}, Floating: []Position{}, Toppling: []Toppling{}}
	if j.Planned = parts <= maxParts && l.Count() <= maxCubes && !l.IsZigzag(); !j.Planned {
		j.Toppling = append(j.Toppling, l.Toppling()...)
		return j
	}
	extra := l.body().Joiners()
	for _, p := range extra {
		j.Cubes = append(j.Cubes, Position(p))
	}
	joined := l.body().With(extra)
	for _, p := range joined.Aloft() {
		j.Floating = append(j.Floating, Position(p))
	}
	j.Toppling = append(j.Toppling, topplingOf(joined, l.solid.With(extra))...)
	unhelped := map[space.Vec]bool{}
	for _, part := range j.Toppling {
		unhelped[space.Vec(part.At)] = len(part.Supports) == 0
		for _, s := range part.Supports {
			for y := range s.Cubes {
				extra = append(extra, space.Vec{s.At[0], y, s.At[2]})
			}
		}
	}
	for _, fall := range l.body().With(extra).Falls(l.solid) {
		j.NeedsWeight = j.NeedsWeight || !unhelped[fall.At]
	}
	return j
}
