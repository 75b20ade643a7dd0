package search

// With two faces in sight there are millions of ways to fill in the rest, far too
// many to start the two-phase search from. But phase 1 cannot tell most of them
// apart. So the guided search runs it once for each twist and flip that the pattern
// allows, and where it ends asks a list of the cubes that a short phase 2 solves
// whether one of them meets the pattern. The edges are never filled in.

import (
	"cmp"
	"slices"
	"sync"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/pause"
	"github.com/cubeloom/cubeloom/internal/solver/pieces"
)

const (
	maxGuidedCorners = 4000
	maxGuidedStarts  = 400_000
	guidedStartWork  = 8
	// The starts may take 1/guidedShare of the budget.
	guidedShare = 4
	endingMoves = 7
)

// loadEndings lists the cubes that phase 2 solves within endingMoves by corner order, the nearest first.
var loadEndings = sync.OnceValue(func() [][]entry {
	two := loadTwoPhase().two
	var visit func(order uint16, e packedEdges, left int, last cube.Face, found func(uint16, packedEdges))
	visit = func(order uint16, e packedEdges, left int, last cube.Face, found func(uint16, packedEdges)) {
		if left == 0 {
			found(order, e)
			return
		}
		pause.Tick()
		for _, m := range two.avoiding[noFace][last] {
			visit(two.cornerNext[order][m], e.turn(m), left-1, m.Face(), found)
		}
	}
	solved, counts := packEdges(edges.solved()), make([]int, orderCount)
	for distance := range endingMoves + 1 {
		visit(0, solved, distance, noFace, func(order uint16, _ packedEdges) { counts[order]++ })
	}
	endings := make([][]entry, orderCount)
	for order, count := range counts {
		endings[order] = make([]entry, 0, count)
	}
	for distance := range endingMoves + 1 {
		visit(0, solved, distance, noFace, func(order uint16, e packedEdges) {
			endings[order] = append(endings[order], newEntry(e, 0, uint8(distance)))
		})
	}
	return endings
})

// searchGuided returns nil if it finds nothing within its budget.
func searchGuided(t *task, budget int64) *Turns {
	s := newTwoPhaseSearch(t, budget)
	s.addDemands()
	s.run()
	return s.best
}

// guidedFamily is a family, with the values of the edges' coordinate that it may start from.
type guidedFamily struct {
	family
	twist      uint16
	flipSlices []int
}

// addDemands adds the families with the most cubes for each start first, since each start costs the same.
func (s *twoPhaseSearch) addDemands() {
	s.mayGiveUp, s.coveredBelow = true, 0
	room := int(min(s.budget/guidedShare/guidedStartWork, maxGuidedStarts))
	var guidedFamilies []*guidedFamily
	for _, g := range s.goals {
		var ofCorners []pieces.Arrangement
		for _, parity := range g.parities {
			ofCorners = append(ofCorners, firstArrangements(corners, &g.corners, parity, maxGuidedCorners/len(s.goals))...)
		}
		for _, axis := range axes {
			a := aspect{g, axis, false, transformFace(s.avoided, axis)}
			guidedFamilies = append(guidedFamilies, s.clansOf(a, ofCorners, room/len(s.goals)/len(axes))...)
		}
	}
	slices.SortStableFunc(guidedFamilies, func(a, b *guidedFamily) int {
		return cmp.Compare(len(b.orders)*len(a.flipSlices), len(a.orders)*len(b.flipSlices))
	})
	for _, c := range guidedFamilies {
		taken := c.flipSlices[:min(len(c.flipSlices), room)]
		for _, flipSlice := range taken {
			s.addStart(s.one.stateOf(c.twist, flipSlice), &c.family)
		}
		room -= len(taken)
		s.work += guidedStartWork * int64(len(taken))
	}
}

func (s *twoPhaseSearch) clansOf(a aspect, ofCorners []pieces.Arrangement, limit int) (guidedFamilies []*guidedFamily) {
	rest := &openEdges{edges.seenDemand(&a.goal.edges, a.transform), loadEndings()}
	flipSlices := s.flipSlices(&rest.demand, max(limit, 1))
	byTwist := map[uint16]*guidedFamily{}
	for _, arrangement := range ofCorners {
		seen := corners.seen(arrangement, a.transform)
		twist := twistOf(seen)
		if byTwist[twist] == nil {
			byTwist[twist] = &guidedFamily{family{aspect: a, finisher: rest}, twist, flipSlices}
			guidedFamilies = append(guidedFamilies, byTwist[twist])
		}
		byTwist[twist].orders = append(byTwist[twist].orders, cornerOrderOf(seen))
	}
	s.work += int64(guidedStartWork*len(ofCorners) + 2*len(flipSlices))
	return guidedFamilies
}

// flipSlices lists up to limit values of that coordinate which each slot's demand allows, taken alone.
func (s *twoPhaseSearch) flipSlices(d *pieces.Demand, limit int) (values []int) {
	var choices [12][]pieces.Placement
	for slot, options := range d {
		for p := range pieces.Placement(24) {
			to := &choices[slot]
			if choice := p & (middleEdge | 1); options.Has(p) && !slices.Contains(*to, choice) {
				*to = append(*to, choice)
			}
		}
	}
	var a pieces.Arrangement
	var choose func(slot, middles, flips int)
	choose = func(slot, middles, flips int) {
		switch {
		case middles > 4 || slot-middles > 8 || len(values) == limit:
		case slot < len(a):
			for _, a[slot] = range choices[slot] {
				choose(slot+1, middles+int(a[slot]/middleEdge), flips+int(a[slot]&1))
			}
		case flips%2 == 0:
			values = append(values, s.one.flipSlice(a))
		}
	}
	choose(0, 0, 0)
	return values
}

// openEdges is the finisher of a family whose edges are not filled in.
type openEdges struct {
	demand  pieces.Demand
	endings [][]entry
}

func (o *openEdges) finish(s *twoPhaseSearch, orders []uint16, most int) {
	most = min(most, endingMoves)
	var demand pieces.Demand
	turned := false
	s.work += 2 * int64(len(orders))
	for _, order := range orders {
		if int(s.two.orderDistance[order]) > most {
			continue
		}
		if !turned {
			demand, turned = o.demand, true
			for _, m := range s.path[:s.length] {
				demand = edges.turnDemand(&demand, m)
			}
			s.work += 2 * edgeWork * int64(s.length)
		}
		s.work += meetingWork
		for _, ending := range o.endings[order] {
			if ending.length() > most {
				break
			}
			s.work++
			if ending.meets(&demand) {
				s.tryPhase2(order, ending.edges(), longPhase2, nil)
				most = min(most, s.room())
			}
		}
	}
}
