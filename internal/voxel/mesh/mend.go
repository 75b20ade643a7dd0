package mesh

// A ray can tell inside from outside only if a surface is closed and its triangles all face one way.
// So triangles are first turned to agree with their neighbors. An edge that is then not run as often one
// way as the other borders a hole, and each hole gets a fan of triangles from the middle of its rim.
// The fan need not be neat: where it folds over, it is crossed both ways, which cancels.
// Each piece is filled by itself, so it does not matter if pieces overlap, or if one is inside out.

import (
	"cmp"
	"math"
	"slices"

	"github.com/cubeloom/cubeloom/internal/base/pause"
)

// edge is a side of a triangle, between two welded points.
type edge struct {
	low, high, triangle int32
	falling             bool // the triangle runs from high to low
}

// sets are disjoint sets of indexes, each named by one of its members.
type sets []int32

func newSets(n int) sets {
	s := make(sets, n)
	for i := range s {
		s[i] = int32(i)
	}
	return s
}

func (s sets) find(i int32) int32 {
	for s[i] != i {
		s[i] = s[s[i]]
		i = s[i]
	}
	return i
}

func (s sets) join(i, j int32) {
	i, j = s.find(i), s.find(j)
	s[max(i, j)] = min(i, j)
}

// mend takes, for each point, the index of the one that it is welded to.
func (m *Mesh) mend(welded []int32) {
	m.drawn = len(m.triangles)
	edges := m.edges(welded)
	turned, sheets := m.orient(edges)

	// A sheet that is closed is a piece. The others make pieces with those that they touch.
	open := make([]bool, m.drawn)
	var rims []edge
	loops := newSets(len(m.points))
	m.sound = true
	for shared := range alike(edges) {
		surplus := 0
		for _, e := range shared {
			if e.falling != turned[e.triangle] {
				surplus--
			} else {
				surplus++
			}
		}
		if len(shared) == 2 && surplus == 0 {
			continue
		}
		m.sound = false
		for _, e := range shared {
			open[sheets[e.triangle]] = true
		}
		rim := shared[0]
		rim.falling = surplus < 0
		for range max(surplus, -surplus) {
			rims = append(rims, rim)
			loops.join(rim.low, rim.high)
		}
	}
	pieces := sets(sheets)
	firstAt := make([]int32, len(m.points)) // one more than an open triangle at each point
	for i, t := range m.triangles {
		if open[pieces.find(int32(i))] {
			for _, corner := range t {
				firstAt[welded[corner]] = cmp.Or(firstAt[welded[corner]], int32(i)+1)
				pieces.join(int32(i), firstAt[welded[corner]]-1)
			}
		}
		if turned[i] {
			m.triangles[i] = triangle{t[0], t[2], t[1]}
		}
	}
	for i := range pieces {
		m.pieces = append(m.pieces, pieces.find(int32(i)))
	}
	m.patch(rims, loops)
}

// edges lists the sides of all triangles, with those between the same two points next to each other.
// A triangle that welding has shrunk to a line has none.
func (m *Mesh) edges(welded []int32) []edge {
	each := func(do func(e edge)) {
		for i, t := range m.triangles {
			if a, b, c := welded[t[0]], welded[t[1]], welded[t[2]]; a != b && b != c && c != a {
				for _, ends := range [3][2]int32{{a, b}, {b, c}, {c, a}} {
					do(edge{min(ends[0], ends[1]), max(ends[0], ends[1]), int32(i), ends[0] > ends[1]})
				}
			}
		}
	}
	next := make([]int32, len(m.points)+1)
	each(func(e edge) { next[e.low+1]++ })
	for i := range m.points {
		next[i+1] += next[i]
	}
	edges := make([]edge, next[len(m.points)])
	each(func(e edge) {
		edges[next[e.low]] = e
		next[e.low]++
	})
	start := int32(0)
	for _, end := range next {
		if end > start {
			pause.Tick()
			slices.SortFunc(edges[start:end], func(a, b edge) int { return int(cmp.Or(a.high-b.high, a.triangle-b.triangle)) })
		}
		start = end
	}
	return edges
}

// alike yields the edges between each two points.
func alike(edges []edge) func(yield func([]edge) bool) {
	return func(yield func([]edge) bool) {
		for start, end := 0, 0; start < len(edges); start = end {
			for end < len(edges) && edges[end].low == edges[start].low && edges[end].high == edges[start].high {
				end++
			}
			if !yield(edges[start:end]) {
				return
			}
		}
	}
}

// orient finds the sheets, whose triangles are joined by edges that no third one has, and gives each triangle
// the first of its sheet. It says which to turn over, so that a sheet faces the way that most of its area did.
func (m *Mesh) orient(edges []edge) (turned []bool, sheets []int32) {
	type neighbor struct {
		triangle      int32
		there, unlike bool
	}
	neighbors := make([][3]neighbor, m.drawn)
	for shared := range alike(edges) {
		if len(shared) == 2 {
			for i, e := range shared {
				list := &neighbors[e.triangle]
				*list = [3]neighbor{{shared[1-i].triangle, true, shared[0].falling == shared[1].falling}, list[0], list[1]}
			}
		}
	}
	turned, sheets = make([]bool, m.drawn), make([]int32, m.drawn)
	reached := make([]bool, m.drawn)
	var sheet []int32
	for first := range int32(m.drawn) {
		if reached[first] {
			continue
		}
		sheet, reached[first] = append(sheet[:0], first), true
		balance := 0.0
		for i := 0; i < len(sheet); i++ {
			pause.Tick()
			t := sheet[i]
			n := m.normal(m.triangles[t])
			if area := math.Sqrt(n.dot(n)); turned[t] {
				balance -= area
			} else {
				balance += area
			}
			for _, next := range neighbors[t] {
				if next.there && !reached[next.triangle] {
					sheet, reached[next.triangle], turned[next.triangle] = append(sheet, next.triangle), true, turned[t] != next.unlike
				}
			}
		}
		for _, t := range sheet {
			sheets[t], turned[t] = first, turned[t] != (balance < 0)
		}
	}
	return turned, sheets
}

// patch closes the holes. The points of one hole's rim are a set of loops.
func (m *Mesh) patch(rims []edge, loops sets) {
	middles := make([]int32, len(loops))
	first := len(m.points)
	var counts []float64
	for _, rim := range rims {
		middle := &middles[loops.find(rim.low)]
		if *middle == 0 {
			*middle = int32(len(m.points))
			m.points, counts = append(m.points, point{}), append(counts, 0)
		}
		for axis := range 3 {
			m.points[*middle][axis] += m.points[rim.low][axis] + m.points[rim.high][axis]
		}
		counts[int(*middle)-first] += 2
		t := triangle{rim.high, rim.low, *middle}
		if rim.falling {
			t[0], t[1] = t[1], t[0]
		}
		m.triangles, m.pieces = append(m.triangles, t), append(m.pieces, m.pieces[rim.triangle])
	}
	for i, count := range counts {
		for axis := range 3 {
			m.points[first+i][axis] /= count
		}
	}
}
