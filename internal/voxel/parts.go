package voxel

import "github.com/cubeloom/cubeloom/internal/base/space"

// label gives each run the index of the first run of its part, where a part is
// the cells that are joined by some contact.
func (s *Solid) label(by Contact) []int32 {
	parent := make([]int32, len(s.runs))
	for i := range parent {
		parent[i] = int32(i)
	}
	for y, z := range s.rows() {
		for _, neighbor := range neighborRows[by] {
			i, iEnd := s.span(y, z)
			j, jEnd := s.span(y+neighbor.dy, z+neighbor.dz)
			for i < iEnd && j < jEnd {
				a, b := s.runs[i], s.runs[j]
				if a.From < b.To+neighbor.slack && b.From < a.To+neighbor.slack {
					p, q := root(parent, i), root(parent, j)
					parent[max(p, q)] = min(p, q)
				}
				if a.To < b.To {
					i++
				} else {
					j++
				}
			}
		}
	}
	for i := range parent {
		parent[i] = root(parent, int32(i))
	}
	return parent
}

// Parts counts the groups of cells that are joined face to face, and returns
// the first cell of the last group.
func (s *Solid) Parts() (count int, last space.Vec) {
	count, _, last = s.Groups(ByFace)
	return count, last
}

// Filled returns the solid with its sealed cavities filled in, or s itself if
// it has none. The surface of the result is what touches the open air.
func (s *Solid) Filled() *Solid {
	if s.IsBox() {
		return s
	}
	air := s.complement(func(int32) bool { return true })
	labels := air.label(ByFace)
	outside := make([]bool, len(labels))
	for y, z := range air.rows() {
		rim := y == 0 || z == 0 || y == s.size[1]-1 || z == s.size[2]-1
		for i, end := air.span(y, z); i < end; i++ {
			if rim || air.runs[i].From == 0 || int(air.runs[i].To) == s.size[0] {
				outside[labels[i]] = true
			}
		}
	}
	if filled := air.complement(func(run int32) bool { return outside[labels[run]] }); filled.count != s.count {
		return filled
	}
	return s
}

// complement returns the cells of the box that are in none of the chosen runs.
func (s *Solid) complement(chosen func(run int32) bool) *Solid {
	return Build(s.size, func(gaps []Run, y, z int) []Run {
		x := int32(0)
		for i, end := s.span(y, z); i < end; i++ {
			if chosen(i) {
				if s.runs[i].From > x {
					gaps = append(gaps, Run{x, s.runs[i].From})
				}
				x = s.runs[i].To
			}
		}
		if int(x) < s.size[0] {
			gaps = append(gaps, Run{x, int32(s.size[0])})
		}
		return gaps
	})
}

// root returns the run that stands for the group of run i, and shortens the way there.
func root(parent []int32, i int32) int32 {
	for parent[i] != i {
		parent[i] = parent[parent[i]]
		i = parent[i]
	}
	return i
}
