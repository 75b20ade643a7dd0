package invent

import (
	"cmp"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/space"
)

// foldedPoint is a piece's place as a figure sees it. The design is folded like a paper
// snowflake, so that a figure is drawn on one eighth of a face and meets itself at every edge:
//
//	v = reach  E-----C    F is the middle of a face, E that of an edge, C a corner.
//	           |   /      u ≤ v ≤ w are the distances from the middle along the three
//	           | /        axes, in pieces. On a box, w is always the reach.
//	v = 0      F
type foldedPoint struct {
	u, v, w int
	// hand is 1 or -1 on every other eighth, for figures that have no mirror, and 0 on a fold.
	hand int
	// across and up are u and v in the order of the face's own axes. On an edge both are u.
	across, up int
	// quadrant is like hand, but on every other quarter.
	quadrant int
	// at and offset are copied from the piece.
	at, offset space.Vec
	side       cube.Face
}

// reach returns the pieces from the middle of a figure to its rim. Longer sides repeat the figure.
func (s *surface) reach() int {
	sides := s.size
	slices.Sort(sides[:])
	return max((3*sides[1]-1)/2, 2)
}

func (s *surface) fold(p piece, symmetry Symmetry) foldedPoint {
	reach := s.reach()
	var folded, signs space.Vec
	for axis, halves := range p.at {
		distance := abs(halves) / 2
		if !s.isWall {
			// Count from the rim, so that every face of a box is at the reach.
			distance += reach - (3*s.size[axis]-1)/2
		}
		folded[axis], signs[axis] = zigzag(distance, reach), cmp.Compare(halves, 0)
		if mod(distance, 2*reach) > reach {
			signs[axis] = -signs[axis]
		}
	}
	if s.isWall {
		folded[2] = reach
	}
	sorted := folded
	slices.Sort(sorted[:])
	normal := 2
	for folded[normal] != sorted[2] {
		normal--
	}
	across, up := (normal+1)%3, (normal+2)%3
	at := foldedPoint{u: sorted[0], v: sorted[1], w: sorted[2], across: folded[across], up: folded[up], at: p.at, offset: p.offset}
	at.side = s.side
	switch {
	case !s.isWall && at.v == at.w:
		at.across, at.up = at.u, at.u
	case symmetry == Inversion:
		at.quadrant = signs[across] * signs[up]
	case symmetry != Mirrors && symmetry != UprightMirrors:
		at.quadrant = signs[across] * signs[up] * signs[normal]
	}
	at.hand = at.quadrant * cmp.Compare(at.across, at.up)
	return at
}

func abs(n int) int { return max(n, -n) }

// mod is never negative.
func mod(n, m int) int { return (n%m + m) % m }

// zigzag goes from 0 up to top and down again, for ever.
func zigzag(n, top int) int { return top - abs(mod(n, 2*top)-top) }

// root is the square root, rounded down.
func root(n int) int {
	r := n
	for next := (r + 1) / 2; next < r; next = (r + n/r) / 2 {
		r = next
		if r == 0 {
			break
		}
	}
	return r
}
