package voxel

import "github.com/cubeloom/cubeloom/internal/space"

// Carving is a solid given by its three shadows: a cell stays if it is in all
// of them. Three carpets make a Menger sponge this way, and three flat mazes
// make the maze inside Oskar's cube.
type Carving struct {
	size       space.Vec
	xy, yz, zx []bool
}

// Carve makes a carving from the shadows on the three coordinate planes.
func Carve(size space.Vec, xy, yz, zx func(a, b int) bool) *Carving {
	tabulate := func(width, height int, shadow func(a, b int) bool) []bool {
		cells := make([]bool, width*height)
		for i := range cells {
			cells[i] = shadow(i%width, i/width)
		}
		return cells
	}
	return &Carving{size, tabulate(size[0], size[1], xy), tabulate(size[1], size[2], yz), tabulate(size[2], size[0], zx)}
}

// Sponge carves a cube by one picture, seen upright from the front and from
// the right, and from above with the back at the top.
func Sponge(side int, keeps func(col, row int) bool) *Carving {
	last := side - 1
	return Carve(space.Vec{side, side, side},
		func(x, y int) bool { return keeps(x, last-y) },
		func(y, z int) bool { return keeps(last-z, last-y) },
		func(z, x int) bool { return keeps(x, z) })
}

// Has reports whether the cell p, which must lie in the box, stays.
func (c *Carving) Has(p space.Vec) bool {
	x, y, z := p[0], p[1], p[2]
	return c.yz[z*c.size[1]+y] && c.xy[y*c.size[0]+x] && c.zx[x*c.size[2]+z]
}

// Solid returns the cells that stay.
func (c *Carving) Solid() *Solid { return FromCells(c.size, c.Has) }

// Count returns how many cells stay.
func (c *Carving) Count() int { return c.Solid().Count() }
