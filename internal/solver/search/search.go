// Package search finds short turns that make a pattern on a cube, solved or not (start.go).
//
// It tries, in this order:
//
//   - for one face, a table that has the fewest turns for every pattern (face.go),
//     or from any other state and with a face to avoid, a search that finds them (anyface.go);
//   - every sequence of up to four turns, which needs no tables (brief.go);
//   - a search that proves its answer shortest, as far as its budget goes (optimal.go);
//   - a two-phase search (twophase.go), which for up to three faces leaves the hidden
//     edges open (guided.go), and otherwise fills them in (completions.go).
//
// task.go chooses among the last two, and first.go repeats the first release's turns.
// A quick search has only the last, and so builds fewer tables.
//
// The searches run backward, from the pattern to a solved cube, and count their
// work in table look-ups, so that an answer is the same on every machine.
package search

import (
	"context"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/solver/pieces"
)

// Request is a pattern, a ban on some of its free stickers, and the scheme of a cube that can meet both.
type Request struct {
	Pattern cube.Stickers
	Ban     pieces.Ban
	Scheme  cube.Scheme
	// From, unless it is zero, is the real cube to turn. Of equal answers, one in the Scheme's own hold comes first.
	From cube.Stickers
	// Paste is as in pieces.Target (paste.go).
	Paste cube.Stickers
}

func (r *Request) target() *pieces.Target {
	return &pieces.Target{Pattern: r.Pattern, Ban: r.Ban, Paste: r.Paste}
}

// Find returns short turns for a request. It fails only when the context has ended.
func Find(ctx context.Context, r Request, s Settings) (Turns, error) {
	if faces := r.target().Faces(); len(faces) == 1 {
		return findFace(ctx, r, faces[0], s)
	}
	turns, err := findWithin(ctx, r, s, s.budget())
	if r.Paste != (cube.Stickers{}) && len(turns.Moves) > 0 {
		turns.Shortest = false // not every paste was tried
	}
	return turns, err
}

func findWithin(ctx context.Context, r Request, s Settings, b budget) (Turns, error) {
	if turns, ok := withoutTables(r, s); ok {
		return turns, nil
	}
	turns := searchTables(ctx, goalsOf(r), s, b)
	if err := ctx.Err(); err != nil {
		return Turns{}, err // what was found by then is not the answer
	}
	return turns, nil
}

// WithoutTables returns what Find does, if that takes a few milliseconds at most: for one face of a solved cube, and
// for up to four turns. With a paste it tries up to PasteMoves, which takes longer. Otherwise it reports false.
func WithoutTables(r Request) (Turns, bool) { return withoutTables(r, Settings{}) }

func withoutTables(r Request, s Settings) (Turns, bool) {
	switch faces := r.target().Faces(); len(faces) {
	case 0:
		return newTurns(r.Scheme, nil, true), true
	case 1:
		if r.startsSolved() && s.Avoid == nil {
			return solveFace(r, faces[0]), true
		}
	}
	if r.Paste != (cube.Stickers{}) && r.startsSolved() {
		if turns, ok := searchNear(r.target(), r.Scheme, r.pastes(), PasteMoves, s, r.target().IsMet); ok {
			return turns, true
		}
	}
	return searchBrief(goalsOf(r), s)
}
