// Package solve finds short turns that make a pattern on a solved cube.
//
// It tries, in this order:
//
//   - for one face, a table that has the fewest turns for every pattern (face.go);
//   - every sequence of up to four turns, which needs no tables (brief.go);
//   - a search that proves its answer shortest, as far as its budget goes (optimal.go);
//   - for about two faces, that search guided by phase 1 of the next (guided.go);
//   - a two-phase search over many ways to fill in the hidden stickers (twophase.go).
//
// The searches run backward, from the pattern to a solved cube, and count their
// work in table look-ups, so that an answer is the same on every machine.
package solve

import (
	"fmt"
	"math"
	"sync/atomic"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/parallel"
	"github.com/cubeloom/cubeloom/internal/pieces"
	"github.com/cubeloom/cubeloom/internal/space"
)

// MaxEffort is the most that a search's budget can be multiplied by.
const MaxEffort = 1000

// unitWork is the budget at effort 1: about a quarter of a second.
const unitWork = 60_000_000

// Turns says how to make a pattern: hold a solved cube of the scheme so, make
// the moves, and set it in place without turning it over.
type Turns struct {
	// Scheme is held as Hold says.
	Scheme cube.Scheme `json:"scheme"`
	Hold   Hold        `json:"hold"`
	Moves  cube.Moves  `json:"moves"`
	// Shortest is set only when it is proven that no fewer moves do, in any hold.
	Shortest bool `json:"shortest"`
}

// Hold is the colors of the centers that face up and front.
type Hold struct {
	Up    cube.Color `json:"up"`
	Front cube.Color `json:"front"`
}

// String returns "white up, green front".
func (h Hold) String() string { return h.Up.String() + " up, " + h.Front.String() + " front" }

func newTurns(held cube.Scheme, moves cube.Moves, shortest bool) Turns {
	return Turns{held, Hold{held.Color(cube.Up), held.Color(cube.Front)}, moves, shortest}
}

// Result returns all the stickers of the cube after the turns.
func (t Turns) Result() cube.Stickers { return t.Scheme.Solved().Turn(t.Moves...) }

// Rotated returns the turns that make the same cube, set down another way.
func (t Turns) Rotated(rotation space.Transform) Turns {
	return newTurns(t.Scheme.Holds()[rotation], transformed(t.Moves, rotation), t.Shortest)
}

// Verify replays the turns, and reports an error unless they make the pattern.
func (t Turns) Verify(pattern cube.Stickers) error {
	if !t.Result().Shows(pattern) {
		return fmt.Errorf("internal error, please report it: %q on a %s cube, %s, does not make %s", t.Moves, t.Scheme, t.Hold, pattern)
	}
	return nil
}

// Request is a pattern and the scheme of the cube to make it on.
type Request struct {
	Pattern cube.Stickers
	Scheme  cube.Scheme
}

// One returns replayed turns for a pattern. Effort, from 1 up, multiplies the budget.
func One(r Request, effort int) (Turns, error) {
	if !pieces.Fits(&r.Pattern, r.Scheme) {
		return Turns{}, fmt.Errorf("a %s cube cannot show %s", r.Scheme, r.Pattern)
	}
	turns := search(r, int64(effort)*unitWork)
	return turns, turns.Verify(r.Pattern)
}

// All answers the requests on all cores, solving each distinct one once. Progress,
// unless it is nil, is called from any of them with the distinct requests done and in all.
func All(requests []Request, effort int, progress func(done, total int)) ([]Turns, error) {
	index := make(map[Request]int32, len(requests))
	var distinct []int
	for i, r := range requests {
		if _, known := index[r]; !known {
			index[r], distinct = int32(i), append(distinct, i)
		}
	}
	answers := make([]Turns, len(requests))
	var done atomic.Int64
	var failure atomic.Pointer[error]
	parallel.For(len(distinct), func(i int) {
		var err error
		if answers[distinct[i]], err = One(requests[distinct[i]], effort); err != nil {
			failure.Store(new(err))
		}
		if progress != nil {
			progress(int(done.Add(1)), len(distinct))
		}
	})
	if err := failure.Load(); err != nil {
		return nil, *err
	}
	for i, r := range requests {
		answers[i] = answers[index[r]]
	}
	return answers, nil
}

func search(r Request, budget int64) Turns {
	switch faces := pieces.Painted(&r.Pattern); len(faces) {
	case 0:
		return newTurns(r.Scheme, nil, true)
	case 1:
		return solveFace(r, faces[0])
	}
	goals := goalsOf(r)
	if turns, ok := searchBrief(goals); ok {
		return turns
	}
	optimal := newOptimalSearch(goals)
	// A whole cube is always searched to twelve moves, whatever the budget.
	if optimal.isWholeCube() {
		if turns, ok := optimal.run(2*ballRadius+1, math.MaxInt64, false); ok {
			return turns
		}
	}
	if turns, ok := optimal.run(longestAnswer, budget/8, true); ok {
		return turns
	}
	var best *Turns
	few, left := asksLittle(&r.Pattern), budget-optimal.work
	if few {
		var work int64
		best, work = searchGuided(goals, optimal.atLeast, budget/3)
		left = 3*budget/4 - optimal.work - work
	}
	if best == nil {
		best = new(searchTwoPhase(goals, optimal.atLeast, max(left, 3*budget/4)))
	}
	// What is left goes to a proof, or to a shorter answer. With many stickers only a
	// regular pattern has an answer short enough, and that is worth a second budget.
	if !few {
		left = 2 * budget
	}
	if !best.Shortest && (few || len(best.Moves) <= 2*ballRadius+1) {
		if turns, ok := optimal.run(len(best.Moves), optimal.work+left, !few); ok && len(turns.Moves) <= len(best.Moves) {
			return turns
		}
	}
	best.Shortest = best.Shortest || len(best.Moves) <= optimal.atLeast
	return *best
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

// goal is a pattern in one hold, as what it asks of each slot.
type goal struct {
	held           cube.Scheme
	corners, edges pieces.Demand
	parities       []pieces.Parity // those that the corners and the edges can share
}

func goalsOf(r Request) (goals []*goal) {
	for held := range pieces.Holds(&r.Pattern, r.Scheme) {
		g := &goal{held: held, corners: pieces.Corners.Demand(&r.Pattern, held), edges: pieces.Edges.Demand(&r.Pattern, held)}
		for _, parity := range pieces.Parities {
			if pieces.Corners.Possible(&g.corners, parity) && pieces.Edges.Possible(&g.edges, parity) {
				g.parities = append(g.parities, parity)
			}
		}
		if g.parities != nil {
			goals = append(goals, g)
		}
	}
	return goals
}
