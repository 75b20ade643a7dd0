package search

import (
	"math/bits"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/solver/pieces"
)

// meeting is corners that have entered the ball with one more move.
type meeting struct {
	corners  cornerState
	move     cube.Move
	from, to uint32 // their entries
}

// framed is a demand on the edges in each frame. Each is worked out when it is first needed.
type framed struct {
	known   uint16
	demands [16]pieces.Demand
}

// step sets a move of the path.
func (s *optimalSearch) step(depth int, m cube.Move) { s.path[depth], s.wanted[depth+1].known = m, 0 }

// demand returns what the goal asks of the edges after so many moves of the path, in a frame.
func (s *optimalSearch) demand(moves int, frame uint8) *pieces.Demand {
	wanted := &s.wanted[moves]
	if wanted.known>>frame&1 == 0 {
		if wanted.known |= 1 << frame; moves == 0 {
			wanted.demands[frame] = edges.seenDemand(&s.goal.edges, upright[frame])
		} else {
			wanted.demands[frame] = edges.turnDemand(s.demand(moves-1, frame), s.moveSeen[frame][s.path[moves-1]])
		}
	}
	return &wanted.demands[frame]
}

// enter lists the meetings that one more move gives. Each step has a loop of its own, so that its look-ups overlap.
func (s *optimalSearch) enter(from []cornerState, last cube.Face) []meeting {
	count := 0
	for _, c := range from {
		isNear, number := s.near.find(c.position())
		s.nearby[count], s.numbers[count] = c, number
		count += isNear
	}
	for i, number := range s.numbers[:count] {
		s.ways[i] = s.waysIn[number]
	}
	meetings := s.meetings[:0]
	for i, c := range s.nearby[:count] {
		for moves := s.ways[i] & s.allowed[last][c.frame&15]; moves != 0; moves &= moves - 1 {
			m := cube.Move(bits.TrailingZeros32(uint32(moves)))
			meetings = append(meetings, meeting{corners: s.turnSeen(c, m), move: s.moveUnseen[c.frame&15][m]})
		}
	}
	s.meetings = meetings
	return meetings
}

// meet makes the last move of a level.
func (s *optimalSearch) meet(from []cornerState, last cube.Face) {
	meetings := s.enter(from, last)
	for i := range meetings {
		_, meetings[i].from = s.inside.find(meetings[i].corners.position())
	}
	for i := range meetings {
		m := &meetings[i]
		m.from, m.to = s.starts[m.from], s.starts[m.from+1]
	}
	var fetched entry
	for _, m := range meetings {
		fetched |= s.entries[m.from] | s.entries[(m.from+m.to-1)/2] | s.entries[m.to-1]
	}
	s.fetched = fetched
	for _, m := range meetings {
		if s.stopped() {
			return
		}
		s.path[s.level-1] = m.move
		frame := m.corners.frame
		demand := edges.turnDemand(s.demand(s.level-1, frame), s.moveSeen[frame][m.move])
		s.examine(m.corners, s.entries[m.from:m.to], &demand)
	}
}

func (s *optimalSearch) examine(c cornerState, entries []entry, demand *pieces.Demand) {
	s.work += meetingWork + int64(len(entries))
	for _, e := range entries {
		if meetsFour(packedEdges(e), demand, 0) && e.meets(demand) {
			s.accept(c, e)
		}
	}
}

// accept takes one of the corners' entries that meets the goal, if it gives the best answer so far.
func (s *optimalSearch) accept(c cornerState, e entry) {
	if s.improves(c, e) {
		s.take(e.length(), c, e.edges().seen(upright[c.frame].Inverse()))
	}
}

func (s *optimalSearch) improves(c cornerState, e entry) bool {
	return (s.best == nil || s.level+e.length() < len(s.best.Moves)) && !e.turns(transformFace(s.avoided, upright[c.frame]))
}

// take makes the answer from the path and the way home of the cube at its end.
func (s *optimalSearch) take(length int, c cornerState, e packedEdges) {
	moves := slices.Concat(cube.Moves(s.path[:s.level]), s.wayHome(length, c, e, s.avoided))
	s.best = new(newTurns(s.goal.held, simplified(moves.Inverse()), false))
}
