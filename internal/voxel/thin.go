package voxel

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/cubeloom/cubeloom/internal/base/pause"
	"github.com/cubeloom/cubeloom/internal/base/space"
)

// facing returns the parts of a cell that lie no farther than its middle from the neighbor at step.
func facing(step space.Vec) parts {
	m := allParts
	for axis, d := range step {
		if d != 0 {
			m &^= m.slab(axis, 1-d)
		}
	}
	return m
}

// thickCells marks the cells of the body that are wholly inside the model, or in a block of 2×2×2.
func (s *Samples) thickCells() []bool {
	thick := make([]bool, len(s.kept))
	for p := range s.cells() {
		i := s.index(p)
		if !s.kept[i] {
			continue
		}
		pause.Tick()
		thick[i] = thick[i] || s.inside[i] == allParts
		block := true
		for q := range Between(p, p.Add(ones)) {
			block = block && s.has(q)
		}
		if block {
			for q := range Between(p, p.Add(ones)) {
				thick[s.index(q)] = true
			}
		}
	}
	return thick
}

func (s *Samples) keepThinParts() {
	thick := s.thickCells()
	thin := s.inside // which is needed no more
	clear(thin)
	for p := range s.cells() {
		if i := s.index(p); !thick[i] && s.touched[i] != 0 {
			pause.Tick()
			thin[i] = s.touched[i]
			for step := range around(space.Vec{}) {
				if q := p.Add(step); s.holds(q) && thick[s.index(q)] {
					thin[i] &^= facing(step)
				}
			}
		}
	}
	for p := range s.cells() {
		if !s.has(p) && thin[s.index(p)] != 0 && s.isCenterOfGravity(p, thin, thick) {
			s.keep(p)
		}
	}
}

// isCenterOfGravity weighs the parts from the middles of a cell's neighbors inward. Those on the rim of that box count half.
func (s *Samples) isCenterOfGravity(p space.Vec, thin []parts, thick []bool) bool {
	var moment space.Vec
	mass := 0
	for step := range around(space.Vec{}) {
		if !s.holds(p.Add(step)) {
			continue
		}
		for m := thin[s.index(p.Add(step))] & facing(step.Scale(-1)); m != 0; m &= m - 1 {
			i := bits.TrailingZeros32(uint32(m))
			offset, weight := step.Scale(Fine).Add(space.Vec{i%3 - 1, i/9 - 1, i/3%3 - 1}), 8
			for _, d := range offset {
				if d == Fine || d == -Fine {
					weight /= 2
				}
			}
			moment, mass = moment.Add(offset.Scale(weight)), mass+weight
		}
	}
	for axis, m := range moment {
		// At the root of a thin part, all of it lies on the side away from the body.
		behind := p
		behind[axis] -= cmp.Compare(m, 0)
		if s.holds(behind) && thick[s.index(behind)] {
			continue
		}
		// What lies just between two cells goes to the one nearer the middle of the box.
		inward := m*(s.size[axis]-1-2*p[axis]) > 0 && max(2*p[axis]-s.size[axis], s.size[axis]-2-2*p[axis]) > 0
		if beyond := 2*max(m, -m) - Fine*mass; beyond > 0 || beyond == 0 && inward {
			return false
		}
	}
	return true
}

// keepEnds gives a cell to each foot that has none on the table, and to each other side of the box that has none.
func (s *Samples) keepEnds() {
	for axis := range s.size {
		for end := range 2 {
			isTable := axis == 1 && end == 0
			low, high := space.Vec{}, s.size.Add(ones.Scale(-1))
			low[axis], high[axis] = end*high[axis], end*high[axis]
			var reached []space.Vec
			bare := true
			for p := range Between(low, high) {
				if s.has(p) {
					bare = false
				} else if s.matter(p).slab(axis, 2*end) != 0 {
					reached = append(reached, p)
				}
			}
			slices.SortStableFunc(reached, func(p, q space.Vec) int { return s.matter(q).count() - s.matter(p).count() })
			for _, p := range reached {
				near := false
				for q := range around(p) {
					near = near || q[1] == 0 && s.has(q)
				}
				if bare || isTable && !near {
					s.keep(p)
					bare = false
				}
			}
		}
	}
}
