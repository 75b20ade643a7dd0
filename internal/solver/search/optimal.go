package search

// The optimal search meets in the middle. From one side comes the ball, every
// cube within seven moves of solved. From the other come the pattern's corners,
// filled in every way that it allows, and turned 0, 1, 2, … moves:
//
//	pattern ──corners, level by level──▶ ◀──seven moves── solved
//
// Wherever the corners enter the ball, the few cubes there with those corners are
// held against what the pattern asks of the edges. The edges are never filled
// in, which matters: two faces leave a hundred ways for the corners, but half a
// million for the edges. The ball keeps one of each 16 symmetric cubes, so the
// demand on the edges is first transformed as the corners were, to their frame.

import (
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/solver/pieces"
)

const (
	// maxCornerStarts bounds the ways in which the corners are filled in. Past it
	// the search still finds short answers, but proves nothing.
	maxCornerStarts = 200_000
	maxLevel        = 12
	levelGrowth     = 14 // a level costs about so many times the one before
	// The search mostly waits for memory, so it turns a batch of corners at once
	// and examines a batch of meetings at once: their look-ups then overlap.
	batchSize = 256
	// The costs of a move for a whole batch and of a meeting, against one look-up.
	moveWork, meetingWork = 6, 12
)

// batch is some of the ways to fill in a goal's corners.
type batch struct {
	goal    *goal
	corners []cornerState
	// edges are the goal's, if edgesFixed says that it leaves them no choice.
	edges      packedEdges
	edgesFixed bool
}

type optimalSearch struct {
	*ball
	*task
	after        *successors
	allowed      [noFace + 1][16]moveSet // the same, as they look in each frame
	batches      []batch
	exhaustive   bool
	searchLevel  func() // searchBatches, except in first.go
	work, budget int64
	levelWork    int64 // of the last level

	level  int
	goal   *goal
	path   [maxLevel]cube.Move
	turned [maxLevel][batchSize]cornerState // the batch after each move of the path
	wanted [maxLevel + 1]framed             // the goal's edges before each move of the path
	// These hold the steps of enter.
	nearby   [batchSize]cornerState
	numbers  [batchSize]uint32
	ways     [batchSize]moveSet
	meetings []meeting
	fetched  entry // kept only so that the compiler keeps the reads that fetch entries ahead
	best     *Turns
}

func newOptimalSearch(t *task, b *ball) *optimalSearch {
	s := &optimalSearch{ball: b, task: t, after: &avoiding[t.avoided], exhaustive: true}
	s.searchLevel = s.searchBatches
	for last, moves := range s.after {
		for frame := range upright {
			for _, m := range moves {
				s.allowed[last][frame] |= 1 << s.moveSeen[frame][m]
			}
		}
	}
	for _, g := range t.goals {
		var starts []cornerState
		for _, parity := range g.parities {
			room := maxCornerStarts / len(t.goals) / len(g.parities)
			for a := range pieces.Corners.Arrangements(&g.corners, parity) {
				if room--; room < 0 {
					s.exhaustive = false
					break
				}
				starts = append(starts, s.stateOf(a))
			}
		}
		only, fixed := g.onlyEdges()
		for chunk := range slices.Chunk(starts, batchSize) {
			s.batches = append(s.batches, batch{g, chunk, only, fixed})
		}
	}
	return s
}

// run searches on from where it stopped, for an answer of fewer than below moves,
// until its work has passed the budget.
func (s *optimalSearch) run(below int, budget int64, policy levelPolicy) (Turns, bool) {
	for s.budget = budget; s.level <= maxLevel && (s.level == 0 || s.radius+s.level < below); s.level++ {
		if s.spent() || policy == finishableLevels && s.work+levelGrowth*s.levelWork > budget {
			break
		}
		before := s.work
		s.searchLevel()
		if s.best != nil {
			s.best.Shortest = s.exhaustive || len(s.best.Moves) == s.atLeast
			return *s.best, true
		}
		if s.spent() {
			break
		}
		if s.exhaustive {
			s.atLeast = max(s.atLeast, s.radius+s.level+1)
		}
		s.levelWork = s.work - before
	}
	return Turns{}, false
}

func (s *optimalSearch) searchBatches() {
	for b := range s.eachBatch {
		switch {
		case s.level == 0:
			for _, c := range b.corners {
				if entries := s.entriesOf(c); entries != nil {
					s.examine(c, entries, s.demand(0, c.frame))
				}
			}
		case b.edgesFixed && s.level > 2: // the first levels are quick without the filter
			for _, c := range b.corners {
				s.searchWhole(c, b.edges, s.descendWhole)
			}
		default:
			s.descend(b.corners, 0, noFace)
		}
	}
}

// eachBatch makes each batch's goal the current one.
func (s *optimalSearch) eachBatch(yield func(batch) bool) {
	for _, b := range s.batches {
		if s.goal != b.goal {
			s.goal, s.wanted[0].known = b.goal, 0
		}
		if s.watch.ended() || !yield(b) {
			return
		}
	}
}

// improve searches on for an answer shorter than the best one, or for the proof that there is none.
func (s *optimalSearch) improve(best Turns, budget int64, policy levelPolicy) Turns {
	if len(best.Moves) <= s.atLeast {
		return s.judged(best)
	}
	if turns, ok := s.run(len(best.Moves), budget, policy); ok && len(turns.Moves) <= len(best.Moves) {
		return turns
	}
	return s.judged(best)
}

func (s *optimalSearch) spent() bool { return s.work > s.budget || s.watch.ended() }

// stopped reports whether the search can end. After level 0 all answers of a level are equally
// long, so the first one ends it.
func (s *optimalSearch) stopped() bool { return s.best != nil || s.spent() }

func (s *optimalSearch) descend(from []cornerState, depth int, last cube.Face) {
	s.work += int64(len(from) + moveWork)
	if depth == s.level-1 {
		s.meet(from, last)
		return
	}
	turned := s.turned[depth][:len(from)]
	for _, m := range s.after[last] {
		if s.stopped() {
			return
		}
		for i, c := range from {
			turned[i] = s.turn(c, m)
		}
		s.step(depth, m)
		s.descend(turned, depth+1, m.Face())
	}
}
