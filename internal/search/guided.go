package search

// With two faces in sight there are millions of ways to fill in the rest, far too
// many to start the two-phase search from. But phase 1 cannot tell most of them
// apart. So the guided search runs it once for each twist and flip that the pattern
// allows, and where it ends asks the ball, as the optimal search does, whether any
// of those ways is within six moves of solved. Such meetings succeed about a
// thousand times as often as the optimal search's, at the price of the proof.

import (
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/pieces"
)

const (
	maxGuidedCorners = 4000
	maxGuidedStarts  = 400_000
	guidedStartWork  = 8
)

// searchGuided returns nil if it finds nothing within its budget.
func searchGuided(w *watch, goals []*goal, atLeast int, budget int64) (best *Turns, work int64) {
	s := newTwoPhaseSearch(w, atLeast, budget)
	s.mayGiveUp, s.phase2 = true, s.askBall
	var starts []twoPhaseStart
	for _, g := range goals {
		for _, t := range axes {
			starts = s.appendGuidedStarts(starts, twoPhaseStart{goal: g, transform: t}, maxGuidedStarts/len(goals)/len(axes))
		}
	}
	s.run(starts)
	return s.best, s.work
}

func (s *twoPhaseSearch) appendGuidedStarts(starts []twoPhaseStart, start twoPhaseStart, limit int) []twoPhaseStart {
	var byTwist [twistCount][]cornerState
	var twists []uint16
	for _, parity := range start.goal.parities {
		for _, a := range firstArrangements(corners, &start.goal.corners, parity, maxGuidedCorners) {
			twist := twistOf(corners.seen(a, start.transform))
			if byTwist[twist] = append(byTwist[twist], cornerState{cornerOrderOf(a), twistOf(a)}); len(byTwist[twist]) == 1 {
				twists = append(twists, twist)
			}
		}
	}
	for _, flipSlice := range s.flipSlices(&start.goal.edges, edges.views()[start.transform], limit/len(twists)) {
		for _, twist := range twists {
			start.phase1State, start.corners = s.one.stateOf(twist, flipSlice), byTwist[twist]
			s.work += guidedStartWork
			if start.distance = s.one.distance(start.phase1State); start.distance <= phase1Reach {
				starts, s.work = append(starts, start), s.work+startWork
			}
		}
	}
	return starts
}

// flipSlices lists up to limit values of that coordinate which each slot's demand allows, taken alone.
func (s *twoPhaseSearch) flipSlices(d *pieces.Demand, v *view, limit int) (values []int) {
	var choices [12][]pieces.Placement
	for slot, options := range d {
		for p := range pieces.Placement(24) {
			to := &choices[v.slot[slot]]
			if choice := v.placement[slot][p] & (middleEdge | 1); options.Has(p) && !slices.Contains(*to, choice) {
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

func (s *twoPhaseSearch) askBall(node) {
	b, path := loadBall(), transformed(s.path[:s.length], s.start.transform.Inverse())
	demand := s.start.goal.edges
	for _, m := range path {
		demand = edges.turnDemand(&demand, m)
	}
	for _, c := range s.start.corners {
		for _, m := range path {
			c = b.turn(c, m)
		}
		entries := b.withCorners(c)
		s.work += int64(3*len(path) + meetingWork + len(entries))
		for _, entry := range entries {
			if s.length+entry.distance() < s.bestLength && meets(entry.edges(), &demand) {
				s.accept(cube.Moves(slices.Concat(path, b.wayHome(c, entry))).Inverse())
			}
		}
	}
}
