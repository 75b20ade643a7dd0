package quote

// Turns are counted here without any search. One face is looked up, and its count is the
// guide's. A cube with several faces is estimated from what those would take on cubes of their own.

import (
	"context"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/solver/allot"
	"github.com/cubeloom/cubeloom/internal/solver/pieces"
	"github.com/cubeloom/cubeloom/internal/solver/search"
	"github.com/cubeloom/cubeloom/parity"
)

// WorkOf counts or estimates the turns from solved cubes, for a buildable design.
func WorkOf(ctx context.Context, r *parity.Report) (Work, error) {
	work, hundredths := Work{Cubes: r.Cubes}, 0
	costs, suppression := map[cube.Scheme]*search.FaceCosts{}, allot.SuppressionOf(r.Design())
	for pattern, scheme := range r.Patterns() {
		if err := ctx.Err(); err != nil {
			return Work{}, err
		}
		if costs[scheme] == nil {
			costs[scheme] = search.NewFaceCosts(scheme)
		}
		target := pieces.Target{Pattern: pattern.Stickers}
		if suppression != nil {
			example, _ := r.Design().Layout().At(pattern.Example)
			target.Ban = suppression.Outcome(pattern.Stickers, suppression.Sight(example), scheme).Ban
		}
		each, isExact := hundredthsOf(&target, scheme, costs[scheme])
		hundredths += each * pattern.Cubes
		work.Estimated = work.Estimated || !isExact
	}
	work.Turns = (hundredths + 50) / 100
	if work.Estimated {
		work.Turns = roughly(work.Turns)
	}
	return work, nil
}

func hundredthsOf(t *pieces.Target, scheme cube.Scheme, costs *search.FaceCosts) (hundredths int, isExact bool) {
	faces := t.Faces()
	apart, isRegular := 0, true
	for _, f := range faces {
		face := t.Pattern.Face(f)
		isRegular = isRegular && colorsOf(face) <= 2
		if !slices.Contains(face[:], cube.Free) {
			apart += costs.Turns(face)
			continue
		}
		alone := search.Request{Scheme: scheme, Ban: pieces.Ban{Colors: t.Ban.Colors}}
		copy(alone.Pattern[9*f:], face[:])
		copy(alone.Ban.Stickers[9*f:], t.Ban.Stickers[9*f:][:9])
		turns, _ := search.WithoutTables(alone)
		apart += len(turns.Moves)
	}
	// The constants are means measured on guides; docs/performance.md says how near they come.
	switch {
	case len(faces) < 2:
		return 100 * apart, true
	case apart == 0 && needsNoTurns(t, scheme):
		return 0, true
	case len(faces) == 2 && hasOppositeBack(&t.Pattern, scheme): // the turns for the front often make the back too
		return 76 * apart, false
	case isRegular: // as fractals are, whose faces help each other along
		return 450 + 25*apart, false
	case len(faces) == 2:
		return 760 + 28*apart, false
	case len(faces) == 3:
		return 1500, false
	}
	return 1800, false
}

// hasOppositeBack reports whether each sticker of the back has the color opposite to the one in front of it.
func hasOppositeBack(p *cube.Stickers, scheme cube.Scheme) bool {
	front, back := p.Face(cube.Front), p.Face(cube.Back)
	for i, c := range front {
		if c == cube.Free || back[i/3*3+2-i%3] != scheme.Color(scheme.Face(c).Opposite()) {
			return false
		}
	}
	return true
}

func needsNoTurns(t *pieces.Target, scheme cube.Scheme) bool {
	for held := range t.Holds(scheme) {
		if t.IsMet(new(held.Solved())) {
			return true
		}
	}
	return false
}

func colorsOf(face [9]cube.Color) (colors int) {
	for _, c := range cube.Colors() {
		if slices.Contains(face[:], c) {
			colors++
		}
	}
	return colors
}

// roughly rounds to two digits, so that an estimate looks like one.
func roughly(n int) int {
	unit := 1
	for n >= 100*unit {
		unit *= 10
	}
	return (n + unit/2) / unit * unit
}
