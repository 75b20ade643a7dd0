package plan

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
)

// Only returns the cubes as they are if their guide was followed only at some places. The cube of any other place is
// as that guide found it: solved and in no place, or still where it stood in the build before.
func (o *Old) Only(isBuilt func(design.Position) bool) (*Old, error) {
	if !slices.ContainsFunc(o.Cubes, func(c OldCube) bool { return !isBuilt(c.At) }) {
		return o, nil
	}
	part := &Old{Spec: o.Spec, Unbuilt: slices.Clone(o.Unbuilt)}
	for _, c := range o.Cubes {
		switch {
		case isBuilt(c.At):
			part.Cubes = append(part.Cubes, c)
		case c.Was == nil:
			part.Unbuilt = WithOneMore(part.Unbuilt, c.Scheme)
		case c.Was.State == cube.Stickers{}:
			return nil, fmt.Errorf(`the old guide does not tell how the cube for %v looked "before" its turns`, c.At)
		default:
			part.Cubes = append(part.Cubes, *c.Was)
		}
	}
	slices.SortStableFunc(part.Cubes, func(a, b OldCube) int { return BuildingOrder(a.At, b.At) })
	for i, c := range part.Cubes {
		if i > 0 && c.At == part.Cubes[i-1].At {
			return nil, fmt.Errorf("the old guide moves the cube from %v, whose place is built, to one that is not; "+
				"set that cube in its new place first, and count it as built", c.At)
		}
		for axis, n := range c.At {
			part.Size[axis] = max(part.Size[axis], n+1)
		}
	}
	return part, nil
}

// BuildingOrder compares positions: bottom layer first, back row first, left to right.
func BuildingOrder(a, b design.Position) int { return cmp.Or(a[1]-b[1], a[2]-b[2], a[0]-b[0]) }
