package voxel

// A part stands if its center of mass is strictly inside the convex hull of its footprint. With the mass m and the
// moment s, the center is s/m, so each edge of the hull from a, with the outward normal u, asks that
//
//	m·(u·a) − u·s > 0
//
// Lengths are in half cells, so that a cell's center is a whole number, and all of this is exact. The largest
// product is a few times the box's volume times its floor, which is far from overflow within a design's limits.

import (
	"cmp"
	"math"
	"slices"

	"github.com/cubeloom/cubeloom/internal/base/space"
)

// point is a place or a direction on the table, in half cells.
type point struct{ x, z int64 }

func (p point) minus(q point) point { return point{p.x - q.x, p.z - q.z} }

func (p point) dot(q point) int64 { return p.x*q.x + p.z*q.z }

// outward returns the normal of a hull's edge from a to b.
func outward(a, b point) point { return point{b.z - a.z, a.x - b.x} }

// corners returns those of the cells from ≤ x < to in the row z.
func corners(from, to, z int64) [4]point {
	return [4]point{{2 * from, 2 * z}, {2 * to, 2 * z}, {2 * to, 2*z + 2}, {2 * from, 2*z + 2}}
}

// convexHull returns the corners of the hull in order, by the monotone chain. It sorts the points.
func convexHull(points []point) []point {
	slices.SortFunc(points, func(p, q point) int { return cmp.Or(cmp.Compare(p.x, q.x), cmp.Compare(p.z, q.z)) })
	hull := make([]point, 0, 8)
	for range 2 {
		start := len(hull)
		for _, p := range points {
			for n := len(hull); n >= start+2 && outward(hull[n-2], hull[n-1]).dot(p.minus(hull[n-1])) >= 0; n-- {
				hull = hull[:n-1]
			}
			hull = append(hull, p)
		}
		hull = hull[:len(hull)-1]
		slices.Reverse(points)
	}
	return hull
}

// body is something rigid on the table. Each cell weighs 1.
type body struct {
	mass   int64
	moment point
	hull   []point
}

func (b *body) edge(i int) (from, to point) { return b.hull[i], b.hull[(i+1)%len(b.hull)] }

// weakest returns the edge that the center is nearest to, or farthest beyond, and how far inside it the center is.
// The margin's sign is exact.
func (b *body) weakest() (edge int, margin float64) {
	margin = math.Inf(1)
	for i := range b.hull {
		from, to := b.edge(i)
		u := outward(from, to)
		inside := float64(b.mass*u.dot(from)-u.dot(b.moment)) / math.Sqrt(float64(u.dot(u))) / float64(b.mass)
		if inside < margin {
			edge, margin = i, inside
		}
	}
	return edge, margin
}

func (b *body) margin() float64 {
	_, margin := b.weakest()
	return margin
}

func (b *body) stands() bool { return b.margin() > 0 }

// fall returns the nearest of eight directions to that in which the body falls: over an edge, or over a corner.
func (b *body) fall() space.Vec {
	edge, _ := b.weakest()
	from, to := b.edge(edge)
	way := outward(from, to)
	for _, ends := range [2][2]point{{from, to}, {to, from}} {
		corner, along := ends[0], ends[1].minus(ends[0])
		toCenter := b.moment.minus(point{b.mass * corner.x, b.mass * corner.z})
		if float64(float64(toCenter.x)*float64(along.x))+float64(float64(toCenter.z)*float64(along.z)) < 0 {
			way = toCenter
		}
	}
	step := func(own, other int64) int {
		if 12*max(own, -own) < 5*max(other, -other) { // tan 22.5° is about 5/12
			return 0
		}
		return cmp.Compare(own, 0)
	}
	return space.Vec{step(way.x, way.z), 0, step(way.z, way.x)}
}

// Fall is a part that would tip over.
type Fall struct {
	// At is the part's first cell, which is in the bottom layer.
	At space.Vec
	// Toward has −1, 0 or 1 for x and z.
	Toward space.Vec

	part int32
	body body
}

// Falls returns the parts that have a cell in the bottom layer and would tip over, in the order of their first cells.
// Only the cells that are also in heavy weigh anything. Up to the height of s, heavy must have no other cells.
func (s *Solid) Falls(heavy *Solid) []Fall {
	if s.IsBox() {
		return nil
	}
	return s.falls(heavy, s.label(ByFace))
}

// bodies returns the parts on the table by their labels, each with the corners of its feet for a hull, in the order
// of Cells. Other labels have no mass.
func (s *Solid) bodies(heavy *Solid, labels []int32) []body {
	// A part is labeled by its first run, so those on the table have the lowest labels.
	bodies := make([]body, s.starts[s.size[2]])
	for y, z := range s.rows() {
		i, _ := s.span(y, z)
		for _, run := range heavy.row(y, z) {
			for s.runs[i].To < run.To {
				i++
			}
			if int(labels[i]) >= len(bodies) {
				continue
			}
			b, from, to := &bodies[labels[i]], int64(run.From), int64(run.To)
			b.mass += to - from
			b.moment.x += (to - from) * (to + from)
			b.moment.z += (to - from) * int64(2*z+1)
		}
		for i, end := s.span(y, z); y == 0 && i < end; i++ {
			foot := corners(int64(s.runs[i].From), int64(s.runs[i].To), int64(z))
			bodies[labels[i]].hull = append(bodies[labels[i]].hull, foot[:]...)
		}
	}
	return bodies
}

func (s *Solid) falls(heavy *Solid, labels []int32) (falls []Fall) {
	for part, b := range s.bodies(heavy, labels) {
		if b.mass == 0 {
			continue
		}
		first := b.hull[0]
		if b.hull = convexHull(b.hull); !b.stands() {
			falls = append(falls, Fall{space.Vec{int(first.x / 2), 0, int(first.z / 2)}, b.fall(), int32(part), b})
		}
	}
	return falls
}

// Margin returns the least distance, in cells, from the center of a part that stands to the rim of its footprint.
// It is infinite if no part stands. Heavy is as for Falls.
func (s *Solid) Margin(heavy *Solid) float64 {
	least := math.Inf(1)
	for _, b := range s.bodies(heavy, s.label(ByFace)) {
		if b.mass == 0 {
			continue
		}
		if b.hull = convexHull(b.hull); b.stands() {
			least = min(least, b.margin()/2)
		}
	}
	return least
}

// Lowest returns the solid's lowest layers, from one to all.
func (s *Solid) Lowest(layers int) *Solid {
	return Build(space.Vec{s.size[0], layers, s.size[2]}, func(runs []Run, y, z int) []Run { return append(runs, s.row(y, z)...) })
}
