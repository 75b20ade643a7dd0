package search

import (
	"context"
	"math/bits"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/solver/pieces"
)

// task is what the searches for one pattern share.
type task struct {
	watch   *watch
	goals   []*goal
	avoided cube.Face // or noFace
	// atLeast is a proven lower bound on the length of an answer.
	atLeast int
}

// newTask starts a task for goals on which searchBrief has found nothing.
func newTask(ctx context.Context, goals []*goal, s Settings) *task {
	return &task{&watch{ctx: ctx}, goals, s.avoided(), briefMoves + 1}
}

// judged marks an answer as shortest if what has been searched so far proves that.
func (t *task) judged(answer Turns) Turns {
	answer.Shortest = answer.Shortest || len(answer.Moves) <= t.atLeast
	return answer
}

// searchTables spends a budget as budget.go says. Its answer means nothing if the context has ended.
func searchTables(ctx context.Context, goals []*goal, s Settings, b budget) Turns {
	t := newTask(ctx, goals, s)
	switch {
	case s.Quick:
		return t.answer(b.quickAnswer())
	case t.isWholeCube():
		return t.searchWholeCube(b)
	}
	isFew := t.edgeStickers() <= twoFacesOfEdges
	if !isFew {
		buildTwoPhase() // it is likely to be needed next, and is built on another core meanwhile
	}
	optimal := t.optimalSearch()
	switch {
	case optimal == nil:
		return Turns{}
	case isFew && t.isFirstRelease():
		return t.firstFewStickers(optimal, b)
	case isFew:
		return t.searchFewStickers(optimal, b)
	}
	if turns, ok := optimal.run(longestAnswer, b.firstProof(), finishableLevels); ok {
		return turns
	}
	best := t.answer(b.answer())
	if len(best.Moves) > regularLength {
		return best
	}
	return optimal.improve(best, b.proofOfRegular(), finishableLevels)
}

// optimalSearch returns nil if the context ends before its ball is built.
func (t *task) optimalSearch() *optimalSearch {
	if t.isFirstRelease() {
		return newFirstSearch(t)
	}
	if !t.watch.await(buildBall()) {
		return nil
	}
	return newOptimalSearch(t, loadBall())
}

// searchFewStickers seldom needs the two-phase search or its tables.
func (t *task) searchFewStickers(optimal *optimalSearch, b budget) Turns {
	if turns, ok := optimal.run(longestAnswer, b.proofOfFew(), anyLevel); ok {
		return turns
	}
	return t.answer(b.answerOfFew())
}

// answer returns the best that a two-phase search finds.
func (t *task) answer(budget int64) Turns {
	if !t.watch.await(buildTwoPhase()) {
		return Turns{}
	}
	if t.edgeStickers() > threeFacesOfEdges {
		return searchTwoPhase(t, budget)
	}
	if best := searchGuided(t, budget); best != nil {
		return t.judged(*best)
	}
	return searchTwoPhase(t, budget/2)
}

// searchWholeCube needs the ball mainly for a regular pattern. For most
// scrambled cubes, the two-phase search itself rules out the short answers.
func (t *task) searchWholeCube(b budget) Turns {
	best := t.answer(b.answer())
	if best.Shortest || t.atLeast >= regularLength {
		return best
	}
	optimal := t.optimalSearch()
	if optimal == nil {
		return best
	}
	if turns, ok := optimal.run(min(len(best.Moves), regularLength), unlimitedWork, anyLevel); ok {
		return turns
	}
	return optimal.improve(best, b.proofOfWhole(), finishableLevels)
}

// The stickers that two and three faces have on edges, and one to spare.
const twoFacesOfEdges, threeFacesOfEdges = 9, 13

// edgeStickers counts the stickers that the pattern asks for on edges.
func (t *task) edgeStickers() (count int) {
	for _, options := range t.goals[0].edges {
		if bits.OnesCount32(uint32(options)) == 1 {
			count += 2
		} else if options != pieces.Anything {
			count++
		}
	}
	return count
}

// isWholeCube reports whether the pattern can be filled in only one way.
func (t *task) isWholeCube() bool {
	g := t.goals[0]
	if len(t.goals) > 1 || len(g.parities) > 1 {
		return false
	}
	_, edgesFixed := g.onlyEdges()
	return edgesFixed && len(firstArrangements(corners, &g.corners, g.parities[0], 2)) == 1
}
