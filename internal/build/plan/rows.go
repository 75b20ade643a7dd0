package plan

import (
	"cmp"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/solver/pieces"
)

// IsInRows reports whether a layout is built as a wall is: cube by cube, each in a place that has a column and a row.
// That goes for a zigzag too. Any other is built in layers.
func IsInRows(l *design.Layout) bool {
	_, isWall := l.Wall()
	return isWall || l.IsZigzag()
}

// FromTheLeft returns the plan with each row of a zigzag from left to right, as builders take it. That goes for the
// cubes that are left over from one too. A layout lists a row from the back, which is the right.
func (p *Plan) FromTheLeft() *Plan {
	byColumn := func(a, b Place) int { return cmp.Or(a.At[1]-b.At[1], a.At[0]-b.At[0]) }
	sorted := *p
	if p.Design.Layout().IsZigzag() {
		sorted.Places = slices.SortedFunc(slices.Values(p.Places), byColumn)
	}
	if p.Spare != nil && p.From.IsZigzag() {
		sorted.Spare = new(*p.Spare)
		sorted.Spare.Places = slices.SortedFunc(slices.Values(p.Spare.Places), byColumn)
	}
	return &sorted
}

// IsInRows reports whether the places of the old cubes go by column and row.
func (o *Old) IsInRows() bool { return o.Size[2] == 1 || o.IsZigzag() }

// IsZigzag reports whether the old cubes are those of a zigzag, or of the part of one that was built.
func (o *Old) IsZigzag() bool {
	isElsewhere := func(f cube.Face) bool { return f != cube.Front && f != cube.Right }
	isPainted := false
	for _, c := range o.Cubes {
		faces := pieces.Painted(&c.Shown)
		if first := o.Cubes[0].At; c.At[0]+c.At[2] != first[0]+first[2] || slices.ContainsFunc(faces, isElsewhere) {
			return false
		}
		isPainted = isPainted || faces != nil
	}
	return isPainted && o.Size[2] > 1
}

// shift is what to add to an old cube's z, to have the same spot in a new design. A zigzag's z counts from its
// right end, so it changes with the number of columns, while the cube keeps its column and its row.
type shift int

func shiftOf(old *Old, l *design.Layout) shift {
	if l.IsZigzag() && old.IsZigzag() && !old.MayMoveRight {
		return shift(l.Size()[0] - 1 - old.Cubes[0].At[0] - old.Cubes[0].At[2])
	}
	return 0
}

func (s shift) apply(at design.Position) design.Position {
	at[2] += int(s)
	return at
}
