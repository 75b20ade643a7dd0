package voxel

import (
	"github.com/cubeloom/cubeloom/internal/base/pause"
	"github.com/cubeloom/cubeloom/internal/base/space"
)

// joinNeighbors adds a cell between two that meet only at a corner or along an edge, if the model touches
// one there. So a thin ring stays closed, though it would be one piece with a gap too.
func (s *Samples) joinNeighbors() {
	for _, axes := range []int{3, 2} {
		var steps []space.Vec
		for step := range around(space.Vec{}) {
			if step.Dot(step) == axes && step.Dot(partStride) > 0 {
				steps = append(steps, step)
			}
		}
		for p := range s.cells() {
			if !s.has(p) {
				continue
			}
			pause.Tick()
			for _, step := range steps {
				if q := p.Add(step); s.has(q) {
					s.joinPair(p, q)
				}
			}
		}
	}
}

func (s *Samples) joinPair(p, q space.Vec) {
	var low, high, best space.Vec
	for axis := range p {
		low[axis], high[axis] = min(p[axis], q[axis]), max(p[axis], q[axis])
	}
	most := 0
	for between := range Between(low, high) {
		if between == p || between == q {
			continue
		}
		if s.has(between) {
			return
		}
		if n := s.matter(between).count(); n > most {
			best, most = between, n
		}
	}
	if most > 0 {
		s.keep(best)
	}
}

// joinGroups joins the groups of cells by the shortest ways through cells that the model touches.
// All groups spread at the same pace, and where two meet that are still apart, both their ways are kept.
func (s *Samples) joinGroups() {
	solid := FromCells(s.size, s.has)
	if count, _ := solid.Parts(); count == 1 {
		return
	}
	leader := solid.label(ByFace)
	group := make([]int32, len(s.kept)) // one more than a run of the group that got there first
	cameBy := make([]uint8, len(s.kept))
	for y, z := range solid.rows() {
		for i, end := solid.span(y, z); i < end; i++ {
			for x := solid.runs[i].From; x < solid.runs[i].To; x++ {
				group[s.index(space.Vec{int(x), y, z})] = i + 1
			}
		}
	}
	var queue []space.Vec
	for p := range solid.Surface() {
		queue = append(queue, p)
	}
	for ; len(queue) > 0; queue = queue[1:] {
		pause.Tick()
		p := queue[0]
		for face := range space.Frames {
			q := p.Add(space.Frames[face].Normal)
			if s.matter(q) == 0 {
				continue
			}
			i, j := s.index(p), s.index(q)
			if group[j] == 0 {
				group[j], cameBy[j] = group[i], uint8(face)
				queue = append(queue, q)
			} else if a, b := root(leader, group[i]-1), root(leader, group[j]-1); a != b {
				leader[a] = b
				for _, at := range [2]space.Vec{p, q} {
					for ; !solid.Has(at); at = at.Add(space.Frames[cameBy[s.index(at)]].Normal.Scale(-1)) {
						s.keep(at)
					}
				}
			}
		}
	}
}
