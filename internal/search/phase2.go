package search

import (
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/pieces"
)

const middleOrderCount = 24

// keepsPhase1 reports whether a move leaves what phase 1 has done.
func keepsPhase1(m cube.Move) bool { return m.Face()%3 == cube.Up || m.Quarters() == 2 }

// phase2State is the order of the corners, of the up and down edges, and of the middle edges.
type phase2State struct{ corners, edges, middle uint16 }

// phase2 finishes a cube with turns of up and down and half turns of the sides.
type phase2 struct {
	after                            [noFace + 1][]cube.Move
	cornerNext, edgeNext, middleNext moveTable
	// The fewest moves that solve the middle edges along with the corners, or with the other edges.
	cornerDistance, edgeDistance []uint8
}

func newPhase2() *phase2 {
	p := &phase2{cornerNext: loadCornerCoordinates().order.next}
	for last, moves := range after {
		p.after[last] = slices.DeleteFunc(slices.Clone(moves), func(m cube.Move) bool { return !keepsPhase1(m) })
	}
	p.edgeNext = explore(edges, orderCount, p.after[noFace], func(a pieces.Arrangement) uint16 { return edges.rank(a[:8]) }).next
	p.middleNext = explore(edges, middleOrderCount, p.after[noFace], func(a pieces.Arrangement) uint16 { return edges.rank(a[8:]) }).next
	p.cornerDistance, p.edgeDistance = p.distancesWithMiddle(p.cornerNext), p.distancesWithMiddle(p.edgeNext)
	return p
}

func (p *phase2) distancesWithMiddle(next moveTable) []uint8 {
	const unknown = 0xFF
	distances := slices.Repeat([]uint8{unknown}, orderCount*middleOrderCount)
	distances[0] = 0
	for distance, grown := uint8(0), true; grown; distance++ {
		grown = false
		for from, d := range distances {
			if d != distance {
				continue
			}
			orders, middles := &next[from/middleOrderCount], &p.middleNext[from%middleOrderCount]
			for _, m := range p.after[noFace] {
				to := &distances[int(orders[m])*middleOrderCount+int(middles[m])]
				*to, grown = min(*to, distance+1), true
			}
		}
	}
	return distances
}

// mayFinishIn reports whether so many moves could solve the corners and the middle edges.
func (p *phase2) mayFinishIn(moves int, cornerOrder, middle uint16) bool {
	return int(p.cornerDistance[int(cornerOrder)*middleOrderCount+int(middle)]) <= moves
}

// finish looks for exactly len(path) moves that solve the cube, and counts its look-ups in work.
func (p *phase2) finish(s phase2State, path cube.Moves, last cube.Face, work *int64) bool {
	if len(path) == 0 {
		return s == phase2State{}
	}
	*work += 2 * int64(len(p.after[last]))
	for _, m := range p.after[last] {
		next := phase2State{p.cornerNext[s.corners][m], p.edgeNext[s.edges][m], p.middleNext[s.middle][m]}
		if p.mayFinishIn(len(path)-1, next.corners, next.middle) && int(p.edgeDistance[int(next.edges)*middleOrderCount+int(next.middle)]) < len(path) {
			if path[0] = m; p.finish(next, path[1:], m.Face(), work) {
				return true
			}
		}
	}
	return false
}
