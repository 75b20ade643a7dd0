package voxel

// Glue holds only face to face. Two parts that meet along an edge are joined by a cell in the notch between them, and
// two that meet at a corner by two cells:
//
//	. X        . X
//	X .   →    X +      the lower notch is taken, since a cell there carries the upper one

import (
	"cmp"
	"slices"
	"sort"

	"github.com/cubeloom/cubeloom/internal/base/pause"
	"github.com/cubeloom/cubeloom/internal/base/space"
)

// joiner knows which parts have been joined so far. A part is named by one of its runs.
type joiner struct {
	*Solid
	parent []int32
	added  map[space.Vec]int32
}

// Joiners returns empty cells that join face to face all parts that touch, in the order of Cells.
// Cells that join the most parts are taken first, so there are few, though not always the fewest.
func (s *Solid) Joiners() []space.Vec {
	j := joiner{s, s.label(ByFace), map[space.Vec]int32{}}
	var notches []space.Vec
	var corners [][2]space.Vec
	for p := range s.Surface() {
		pause.Tick()
		own, _ := j.partAt(p)
		for q := range Between(p.Add(space.Vec{-1, 0, -1}), p.Add(ones)) {
			if other, ok := j.partAt(q); !ok || other == own || inCellOrder(p, q) > 0 {
				continue
			}
			if steps := stepsToward(p, q); len(steps) == 2 {
				notches = append(notches, steps...)
			} else {
				corners = append(corners, [2]space.Vec{p, q})
			}
		}
	}
	slices.SortFunc(notches, inCellOrder)
	notches = slices.Compact(notches)
	for parts := len(space.Frames); parts >= 2; parts-- {
		for _, p := range notches {
			if len(j.partsBeside(p)) >= parts {
				j.add(p)
			}
		}
	}
	for _, pair := range corners {
		j.joinCorner(pair[0], pair[1])
	}
	cells := make([]space.Vec, 0, len(j.added))
	for p := range j.added {
		cells = append(cells, p)
	}
	slices.SortFunc(cells, inCellOrder)
	return cells
}

func inCellOrder(p, q space.Vec) int { return cmp.Or(p[1]-q[1], p[2]-q[2], p[0]-q[0]) }

// stepsToward returns the cells beside p that are nearer to its neighbor q. A step up comes last.
func stepsToward(p, q space.Vec) (steps []space.Vec) {
	for _, axis := range [3]int{0, 2, 1} {
		if step := p; p[axis] != q[axis] {
			step[axis] = q[axis]
			steps = append(steps, step)
		}
	}
	return steps
}

func (j *joiner) partAt(p space.Vec) (part int32, ok bool) {
	row := j.row(p[1], p[2])
	if i := sort.Search(len(row), func(i int) bool { return int(row[i].To) > p[0] }); i < len(row) && int(row[i].From) <= p[0] {
		first, _ := j.span(p[1], p[2])
		return root(j.parent, first+int32(i)), true
	}
	if part, ok = j.added[p]; ok {
		part = root(j.parent, part)
	}
	return part, ok
}

func (j *joiner) partsBeside(p space.Vec) (parts []int32) {
	for face := range space.Frames {
		if part, ok := j.partAt(p.Add(space.Frames[face].Normal)); ok && !slices.Contains(parts, part) {
			parts = append(parts, part)
		}
	}
	return parts
}

// add joins all the parts beside a cell, which must have one.
func (j *joiner) add(p space.Vec) {
	parts := j.partsBeside(p)
	for _, part := range parts {
		j.parent[part] = parts[0]
	}
	j.added[p] = parts[0]
}

// joinCorner takes the way from p to q that needs the fewest new cells, unless they are joined already.
func (j *joiner) joinCorner(p, q space.Vec) {
	isThere := func(cell space.Vec) bool {
		_, ok := j.partAt(cell)
		return ok
	}
	var ways [][]space.Vec
	for _, first := range stepsToward(p, q) {
		for _, second := range stepsToward(first, q) {
			ways = append(ways, slices.DeleteFunc([]space.Vec{first, second}, isThere))
		}
	}
	for _, cell := range slices.MinFunc(ways, func(a, b []space.Vec) int { return len(a) - len(b) }) {
		from, _ := j.partAt(p)
		if to, _ := j.partAt(q); from != to {
			j.add(cell)
		}
	}
}

// With returns the solid with more cells, which must be empty and within its box.
func (s *Solid) With(cells []space.Vec) *Solid {
	cells = slices.SortedFunc(slices.Values(cells), inCellOrder)
	var row []Run
	return Build(s.size, func(runs []Run, y, z int) []Run {
		row = append(row[:0], s.row(y, z)...)
		for ; len(cells) > 0 && cells[0][1] == y && cells[0][2] == z; cells = cells[1:] {
			row = append(row, Run{int32(cells[0][0]), int32(cells[0][0] + 1)})
		}
		slices.SortFunc(row, func(a, b Run) int { return cmp.Compare(a.From, b.From) })
		for i, run := range row {
			if i > 0 && row[i-1].To == run.From {
				runs[len(runs)-1].To = run.To
			} else {
				runs = append(runs, run)
			}
		}
		return runs
	})
}

// Aloft returns the first cell of each part that has none in the bottom layer, in the order of Cells.
func (s *Solid) Aloft() (firsts []space.Vec) {
	labels := s.label(ByFace)
	for y, z := range s.rows() {
		for i, end := s.span(y, z); y > 0 && i < end; i++ {
			if labels[i] == i {
				firsts = append(firsts, space.Vec{int(s.runs[i].From), y, z})
			}
		}
	}
	return firsts
}
