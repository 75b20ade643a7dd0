package booklet

import (
	"context"
	"maps"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/canvas"
)

// bulk finds the cubes of a wall that need no instructions of their own: plain ones, and old ones
// that stay as they are.
type bulk struct {
	*plan.Plan
	// scheme is that of the plain cubes. A map of colors cannot tell
	// schemes apart, so only the commonest is done in bulk.
	scheme cube.Scheme
}

func bulkOf(p *plan.Plan) bulk {
	b, counts := bulk{Plan: p}, map[cube.Scheme]int{}
	if hasFewChanges(p) { // each has its own instructions
		return b
	}
	for _, at := range p.Places {
		if scheme := p.Cards[at.Card].Scheme; b.staysSolved(at) {
			counts[scheme]++
			if counts[scheme] > counts[b.scheme] {
				b.scheme = scheme
			}
		}
	}
	return b
}

func (b bulk) isLeft(at plan.Place) bool {
	return b.IsLeftAlone(at) || b.TakeDown && b.WorkAt(at) == 0
}

func (b bulk) staysSolved(at plan.Place) bool {
	if b.WorkAt(at) > 0 || b.isLeft(at) {
		return false
	}
	_, isMixed := b.BeforeAt(at)
	return !isMixed
}

func (b bulk) isPlain(at plan.Place) bool {
	return b.staysSolved(at) && b.Cards[at.Card].Scheme == b.scheme
}

func (doc *document) bulkPages(ctx context.Context, w *wall) {
	doc.plainPages(ctx, w, cube.Front)
	if w.isZigzag {
		doc.plainPages(ctx, w, cube.Right)
	}
	if doc.TakeDown {
		doc.solvedSheets(ctx, true)
	}
}

func (doc *document) plainPages(ctx context.Context, w *wall, side cube.Face) {
	b, plain := bulkOf(doc.Plan), map[[2]int]cube.Color{}
	for _, at := range doc.Places {
		switch {
		case b.isPlain(at) && doc.Cards[at.Card].IsFiller():
			plain[[2]int{at.At[0], at.At[1]}] = cube.Free
		case b.isPlain(at):
			plain[[2]int{at.At[0], at.At[1]}] = doc.StateAt(at).Face(side)[4]
		}
	}
	if len(plain) > 0 {
		doc.plainMaps(ctx, w, side, plain, b.scheme)
	}
}

// plainMaps counts the plain cubes by color above a map of their places.
func (doc *document) plainMaps(ctx context.Context, w *wall, side cube.Face, plain map[[2]int]cube.Color, scheme cube.Scheme) {
	const swatch = 8.0
	kind := mapKind{
		title: w.titleFor("Plain cubes", side), side: side, head: swatch + 6,
		about: "These need no turns. Count out solved " + doc.cubeName(scheme) + "s, " +
			"and set each in place with that color toward you.",
		skip: func(m mapPart) bool { return len(plainCounts(w, m, plain)) == 0 },
	}
	if doc.From != nil {
		kind.about = "These are solved " + doc.cubeName(scheme) + "s, old or new, and need no turns. " +
			"Set each in place with that color toward you."
	}
	if w.isZigzag {
		kind.about = "These are solved " + doc.cubeName(scheme) + "s, and need no turns. Both maps show the same cubes: " +
			"stand each so that it has the right color on both sides."
	}
	doc.mapPages(ctx, w, kind, func(m mapPart) {
		counts := plainCounts(w, m, plain)
		pitch, y := doc.page.w/float64(max(len(counts), 4)), m.top-kind.head
		for i, c := range slices.Sorted(maps.Keys(counts)) {
			x, name := doc.page.x+float64(i)*pitch, doc.Design.Labels.Name(c)
			if c == cube.Free {
				name = "any"
			}
			doc.frame(box{x, y + 2, 4, 4}, 0.4, black)
			doc.swatch(box{x + 5, y, swatch, swatch}, c)
			doc.use(canvas.Bold, 11)
			count := canvas.Drawable(words.Number(counts[c]) + " " + name)
			doc.fitted(count, x+swatch+7, y+swatch/2, pitch-swatch-9, left, black)
		}
		for _, cell := range m.cells(w) {
			doc.frame(cell, 0.1, rule)
		}
		for at, cell := range m.cells(w) {
			if c, ok := plain[at]; ok {
				doc.swatch(cell, c)
			}
		}
	})
}

func plainCounts(w *wall, m mapPart, plain map[[2]int]cube.Color) map[cube.Color]int {
	counts := map[cube.Color]int{}
	for at := range m.cells(w) {
		if c, ok := plain[at]; ok {
			counts[c]++
		}
	}
	return counts
}
