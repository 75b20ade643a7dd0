package model

// Lettering and silhouettes are flat, and are made to stand in one piece. A base runs beneath all of it, a joint
// goes wherever two cubes meet only along an edge, and a post under each piece that still hangs free.
//
//	. X .        . X .
//	. . .        . + .      + joints and posts, in the rear half only, so that they show little
//	X X .   →    X X .      = the base
//	. . X        . + X
//	             = = =

import (
	"cmp"
	"image"
	"image/color"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/design/model/internal/paint"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/voxel"
)

// role says what a place of a plate is filled with.
type role uint8

const (
	air role = iota
	figure
	base
	joint // of the figure's color
	post  // of the base's color
)

// plate is a flat shape as seen from the front, in rows of one length from the bottom up. The first is all filled.
type plate [][]role

// newPlate takes a figure's rows from the top down. What it leaves open in the lowest foot of them becomes base.
// If foot is 0, the figure stands on the table, and a rail of posts joins its feet.
func newPlate(rows [][]bool, foot int) (p plate) {
	for _, row := range slices.Backward(rows) {
		roles := make([]role, len(row))
		for x, isFigure := range row {
			if isFigure {
				roles[x] = figure
			} else if len(p) < foot {
				roles[x] = base
			} else if len(p) == 0 {
				roles[x] = post
			}
		}
		p = append(p, roles)
	}
	return p
}

// footOf returns how many rows of base suit a height.
func footOf(height int) int { return 1 + height/16 }

// join makes one piece of the plate.
func (p plate) join() {
	for y := len(p) - 1; y > 0; y-- {
		for x := range p[y] {
			for _, beside := range [2]int{x - 1, x + 1} {
				switch {
				case !p.has(x, y) || !p.has(beside, y-1) || p.has(x, y-1) || p.has(beside, y):
				case p.neighbors(beside, y)+2 <= p.neighbors(x, y-1): // outside a curve, so that an o stays open
					p[y][beside] = joint
				default:
					p[y-1][x] = joint
				}
			}
		}
	}
	// Pieces are found from the bottom up, so that all beneath a piece is already joined to the base.
	seen := map[image.Point]bool{}
	for y, row := range p {
		for x := range row {
			feet := p.lowestOfPiece(image.Pt(x, y), seen)
			if last := len(feet) - 1; last > 0 && feet[last]-feet[0] >= broad {
				p.prop(image.Pt(feet[0], y-1), seen)
				p.prop(image.Pt(feet[last], y-1), seen)
			} else if last >= 0 {
				p.prop(image.Pt(feet[last/2], y-1), seen)
			}
		}
	}
}

// A piece whose feet are broad cubes apart gets two posts.
const broad = 4

// prop puts a post from a place down to the first cube that it touches.
func (p plate) prop(at image.Point, seen map[image.Point]bool) {
	for ; at.Y > 0 && !p.has(at.X, at.Y); at.Y-- {
		if p[at.Y][at.X], seen[at] = post, true; p.has(at.X-1, at.Y) || p.has(at.X+1, at.Y) {
			return
		}
	}
}

func (p plate) has(x, y int) bool {
	return y >= 0 && y < len(p) && x >= 0 && x < len(p[y]) && p[y][x] != air
}

// neighbors counts the figure's own cubes among the eight around a place.
func (p plate) neighbors(x, y int) (count int) {
	for i := range 9 {
		if x, y := x+i%3-1, y+i/3-1; p.has(x, y) && p[y][x] == figure {
			count++
		}
	}
	return count
}

// lowestOfPiece marks a piece as seen, unless it already is, and returns its columns in the row of its first cube.
func (p plate) lowestOfPiece(first image.Point, seen map[image.Point]bool) (columns []int) {
	for todo := []image.Point{first}; len(todo) > 0; todo = todo[1:] {
		at := todo[0]
		if !p.has(at.X, at.Y) || seen[at] {
			continue
		}
		if seen[at] = true; at.Y == first.Y {
			columns = append(columns, at.X)
		}
		todo = append(todo, image.Pt(at.X-1, at.Y), image.Pt(at.X+1, at.Y), image.Pt(at.X, at.Y-1), image.Pt(at.X, at.Y+1))
	}
	slices.Sort(columns)
	return columns
}

// solid gives the plate a depth.
func (p plate) solid(depth int) *voxel.Solid {
	return voxel.FromCells(space.Vec{len(p[0]), len(p), depth}, func(at space.Vec) bool {
		r := p[at[1]][at[0]]
		return r == figure || r == base || r != air && 2*at[2] < depth
	})
}

// groundFor returns a color from which an ink stands out.
func groundFor(ink cube.Color) cube.Color {
	if ink == cube.White || ink == cube.Yellow {
		return cube.Blue
	}
	return cube.White
}

// painted gives the figure one color, and all that holds it up another.
// Own has the places, by x and y, that have a color of their own.
func (p plate) painted(solid *voxel.Solid, ink cube.Color, own map[image.Point]cube.Color, scheme cube.Scheme) design.Spec {
	shadeAt := func(at space.Vec) color.RGBA {
		if r := p[at[1]][at[0]]; r == figure || r == joint {
			return cube.DefaultPalette()[cmp.Or(own[image.Pt(at[0], at[1])], ink)]
		}
		return cube.DefaultPalette()[groundFor(ink)]
	}
	spec, _ := paint.Spec(solid, shadeAt, paint.Look{Scheme: scheme, Side: new(cube.Front)})
	return spec
}
