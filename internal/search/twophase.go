package search

// This is Herbert Kociemba's two-phase method. Phase 1 undoes all twists and
// flips and brings the middle edges into their layer; phase 2 finishes with the
// moves that keep it so. Ever longer first phases are tried, in the hope of a
// much shorter second one.
//
// The more cubes it may start from, the sooner that hope comes true. So it starts
// from thousands of ways to fill in the hidden stickers, each along all three
// axes, and each also inverted.

import (
	"math/bits"
	"sync"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/pieces"
	"github.com/cubeloom/cubeloom/internal/space"
)

const (
	maxCompletions = 8000
	maxPhase2      = 12
	longestAnswer  = 30
	// shortestDetour is the fewest moves that can undo phase 1 and do it again.
	shortestDetour = 5
	// The costs of a start and of a step of phase 1, against one look-up of the optimal search.
	startWork, phase1Work = 200, 90
)

type twoPhaseTables struct {
	one *phase1
	two *phase2
}

var loadTwoPhase = sync.OnceValue(func() *twoPhaseTables { return &twoPhaseTables{newPhase1(), newPhase2()} })

// node is a cube on its way through phase 1.
type node struct {
	phase1State
	cornerOrder uint16
	edges       packedEdges
}

type twoPhaseStart struct {
	node
	distance  int
	goal      *goal
	transform space.Transform
	inverted  bool
	corners   []cornerState // for the guided search: all that have this twist
}

type twoPhaseSearch struct {
	*twoPhaseTables
	watch  *watch
	phase2 func(node)
	// mayGiveUp lets the search stop at its budget even without an answer.
	mayGiveUp  bool
	start      *twoPhaseStart
	length     int // of phase 1
	path       [longestAnswer]cube.Move
	best       *Turns
	bestLength int
	atLeast    int
	// coveredBelow is the length under which no answer has been passed over, as
	// one is when hidden stickers are sampled or a phase 2 is too long to try.
	coveredBelow int
	work, budget int64
}

func newTwoPhaseSearch(w *watch, atLeast int, budget int64) *twoPhaseSearch {
	return &twoPhaseSearch{
		twoPhaseTables: loadTwoPhase(), watch: w, budget: budget,
		bestLength: longestAnswer, atLeast: atLeast, coveredBelow: longestAnswer,
	}
}

// searchTwoPhase goes past its budget only until it has a first answer.
func searchTwoPhase(w *watch, goals []*goal, atLeast int, budget int64) Turns {
	s := newTwoPhaseSearch(w, atLeast, budget)
	s.phase2 = s.tryPhase2
	s.run(s.startsOf(goals))
	if s.best == nil { // the context has ended
		return Turns{}
	}
	s.best.Shortest = s.work <= s.budget && s.bestLength <= s.coveredBelow
	return *s.best
}

func (s *twoPhaseSearch) run(starts []twoPhaseStart) {
	for s.length = 0; s.length < s.bestLength && !s.stopped(); s.length++ {
		for i := 0; i < len(starts) && !s.stopped(); i++ {
			if s.start = &starts[i]; s.start.distance <= s.length {
				s.descend(s.start.node, s.start.distance, 0, noFace)
			}
		}
	}
}

func (s *twoPhaseSearch) stopped() bool {
	spent := s.work > s.budget && (s.best != nil || s.mayGiveUp)
	return spent || s.bestLength <= s.atLeast || s.watch.ended()
}

func (s *twoPhaseSearch) accept(moves cube.Moves) {
	s.best = new(newTurns(s.start.goal.held, simplified(moves), false))
	s.bestLength = len(s.best.Moves)
}

func firstArrangements(k *kind, d *pieces.Demand, parity pieces.Parity, limit int) (found []pieces.Arrangement) {
	for a := range k.Arrangements(d, parity) {
		if found = append(found, a); len(found) == limit {
			break
		}
	}
	return found
}

// completions returns up to limit ways to fill in a goal's hidden stickers with one parity.
func completions(g *goal, parity pieces.Parity, limit int) []wholeCube {
	ofCorners, ofEdges := firstArrangements(corners, &g.corners, parity, 16*limit), firstArrangements(edges, &g.edges, parity, 16*limit)
	// A stride that is a prime spreads the picks over all the pairs, and repeats none.
	const stride = 1_000_000_007
	pairs := len(ofCorners) * len(ofEdges)
	cubes := make([]wholeCube, min(limit, pairs))
	for i := range cubes {
		pair := int(int64(i) * stride % int64(pairs))
		cubes[i] = wholeCube{ofCorners[pair%len(ofCorners)], ofEdges[pair/len(ofCorners)]}
	}
	return cubes
}

// axes are rotations that bring each of the three axes upright.
var axes = func() (axes [3]space.Transform) {
	for t := range space.Rotations {
		axes[space.Face(t.Inverse(), cube.Up)%3] = t
	}
	return axes
}()

func (s *twoPhaseSearch) startsOf(goals []*goal) (starts []twoPhaseStart) {
	// A symmetric pattern looks the same along several axes. That is worth
	// noticing only where there are few starts.
	met := map[wholeCube]bool{}
	for _, g := range goals {
		for _, parity := range g.parities {
			limit := maxCompletions / len(goals) / len(g.parities)
			cubes := completions(g, parity, limit)
			if len(cubes) == limit {
				s.coveredBelow = 0
			}
			for _, c := range cubes {
				for i, way := range [2]wholeCube{c, {corners.inverse(c.corners), edges.inverse(c.edges)}} {
					for _, t := range axes {
						seen := way.seen(t)
						if met[seen] {
							continue
						}
						for j := 0; j < len(upright) && len(starts) < 200; j++ {
							met[seen.seen(upright[j])] = true
						}
						state := s.one.stateOf(twistOf(seen.corners), s.one.flipSlice(seen.edges))
						starts = append(starts, twoPhaseStart{node{state, cornerOrderOf(seen.corners), packEdges(seen.edges)}, s.one.distance(state), g, t, i == 1, nil})
					}
				}
			}
		}
	}
	s.work += startWork * int64(len(starts))
	return starts
}

func (s *twoPhaseSearch) descend(n node, distance, depth int, last cube.Face) {
	left := s.length - depth
	if left == 0 {
		if depth == 0 || !keepsPhase1(s.path[depth-1]) { // otherwise a shorter phase 1 has led here
			s.phase2(n)
		}
		return
	}
	if distance == 0 && left < shortestDetour {
		return
	}
	var entries [moveCount]uint8
	s.work += phase1Work
	for _, m := range after[last] {
		next := s.one.turn(n.phase1State, m)
		entries[m] = uint8(s.one.entry(next.class, next.twist))
	}
	var worthwhile uint32
	distances := &neighborDistance[distance]
	for _, m := range after[last] {
		worthwhile |= uint32(distances[entries[m]&3]-left) >> 31 << m
	}
	for ; worthwhile != 0 && !s.stopped(); worthwhile &= worthwhile - 1 {
		m := cube.Move(bits.TrailingZeros32(worthwhile))
		s.path[depth] = m
		s.descend(node{s.one.turn(n.phase1State, m), s.two.cornerNext[n.cornerOrder][m], n.edges.turn(m)}, distances[entries[m]&3], depth+1, m.Face())
	}
}

func (s *twoPhaseSearch) tryPhase2(n node) {
	s.coveredBelow = min(s.coveredBelow, s.length+maxPhase2+1)
	most := min(s.bestLength-1-s.length, maxPhase2)
	placements := n.edges.unpacked()
	s.work += 8
	state := phase2State{corners: n.cornerOrder, middle: edges.rank(placements[8:])}
	if !s.two.mayFinishIn(most, state.corners, state.middle) {
		return
	}
	state.edges = edges.rank(placements[:8])
	for length := range most + 1 {
		if s.two.mayFinishIn(length, state.corners, state.middle) && s.two.finish(state, s.path[s.length:][:length], noFace, &s.work) {
			moves := transformed(s.path[:s.length+length], s.start.transform.Inverse())
			if !s.start.inverted {
				moves = moves.Inverse()
			}
			s.accept(moves)
			return
		}
	}
}
