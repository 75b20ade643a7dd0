// Package search finds short turns that make a pattern on a cube, solved or not (start.go).
//
// It tries, in this order:
//
//   - for one face, a table that has the fewest turns for every pattern (face.go),
//     or from any other state and with a face to avoid, a search that finds them (anyface.go);
//   - every sequence of up to four turns, which needs no tables (brief.go);
//   - a search that proves its answer shortest, as far as its budget goes (optimal.go);
//   - for about two faces, that search guided by phase 1 of the next (guided.go);
//   - a two-phase search over many ways to fill in the hidden stickers (twophase.go).
//
// The searches run backward, from the pattern to a solved cube, and count their
// work in table look-ups, so that an answer is the same on every machine.
package search

import (
	"context"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/pieces"
)

// Request is a pattern and the scheme of a cube that can show it.
type Request struct {
	Pattern cube.Stickers
	Scheme  cube.Scheme
	// From, unless it is zero, is the real cube to turn. Of equal answers, one in the Scheme's own hold comes first.
	From cube.Stickers
}

// Find returns short turns for a request. It fails only when the context has ended.
func Find(ctx context.Context, r Request, s Settings) (Turns, error) {
	if faces := pieces.Painted(&r.Pattern); len(faces) == 1 {
		return findFace(ctx, r, faces[0], s)
	}
	return findWithin(ctx, r, s, s.budget())
}

func findWithin(ctx context.Context, r Request, s Settings, b budget) (Turns, error) {
	if turns, ok := WithoutTables(r); ok {
		return turns, nil
	}
	if err := awaitTables(ctx); err != nil {
		return Turns{}, err
	}
	turns := searchTables(&watch{ctx: ctx}, goalsOf(r), asksLittle(&r.Pattern), s, b)
	if err := ctx.Err(); err != nil {
		return Turns{}, err // what was found by then is not the answer
	}
	return turns, nil
}

// WithoutTables returns what Find does if that takes a few milliseconds at most:
// for one face of a solved cube, and for up to four turns.
func WithoutTables(r Request) (Turns, bool) {
	switch faces := pieces.Painted(&r.Pattern); len(faces) {
	case 0:
		return newTurns(r.Scheme, nil, true), true
	case 1:
		if r.startsSolved() {
			return solveFace(r, faces[0]), true
		}
	}
	return searchBrief(goalsOf(r))
}

// searchTables spends a budget as budget.go says.
func searchTables(w *watch, goals []*goal, few bool, s Settings, b budget) Turns {
	optimal := newOptimalSearch(w, goals)
	if optimal.isWholeCube() {
		if turns, ok := optimal.run(regularLength, unlimitedWork, anyLevel); ok {
			return turns
		}
	}
	if turns, ok := optimal.run(longestAnswer, b.firstProof(), finishableLevels); ok {
		return turns
	}
	if few {
		return searchFewStickers(w, goals, optimal, b)
	}
	return searchManyStickers(w, goals, optimal, b)
}

func searchFewStickers(w *watch, goals []*goal, optimal *optimalSearch, b budget) Turns {
	best, guidedWork := searchGuided(w, goals, optimal.atLeast, b.guided())
	if best == nil {
		best = new(searchTwoPhase(w, goals, optimal.atLeast, b.leastTwoPhase()))
	}
	return optimal.improve(*best, b.proofOfFew(guidedWork), anyLevel)
}

func searchManyStickers(w *watch, goals []*goal, optimal *optimalSearch, b budget) Turns {
	best := searchTwoPhase(w, goals, optimal.atLeast, b.twoPhaseOfMany(optimal.work))
	if len(best.Moves) > regularLength {
		return optimal.judged(best)
	}
	return optimal.improve(best, b.proofOfRegular(optimal.work), finishableLevels)
}

// asksLittle reports whether a pattern has hardly more stickers than two faces do, centers aside.
func asksLittle(pattern *cube.Stickers) bool {
	asked := 0
	for i, c := range pattern {
		if c != cube.Free && i != pieces.Center(cube.Face(i/9)) {
			asked++
		}
	}
	return asked <= 18
}
