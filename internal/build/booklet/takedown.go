package booklet

import (
	"context"
	"slices"

	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/canvas"
)

// takeDown writes a box or a strip for each cube that needs work, in the order in which they come off.
func (doc *document) takeDown(ctx context.Context, title string, isWall bool) {
	const across, down = 4, 5
	places := slices.DeleteFunc(slices.Clone(doc.Places), func(at plan.Place) bool { return doc.WorkAt(at) == 0 })
	slices.SortStableFunc(places, doc.workingOrder)
	mostMoves := 0
	for _, c := range doc.Cards {
		mostMoves = max(mostMoves, len(c.Turns.Moves))
	}
	p := handout{title: title, about: "Take each cube off, and check it against its picture. Hold it by its centers as the box says, " +
		"and make the turns. A cube that has no box is solved already."}
	for _, at := range places {
		address := Address(at.At, isWall)
		e := entry{width: doc.page.w / across, height: doc.roomHeight() / down, draw: func(b box) { doc.oldCell(at, address, mostMoves, b) }}
		if doc.options.Beginner {
			e = doc.stripEntry(doc.stripAt(at, address), at)
		}
		p.entries = append(p.entries, e)
	}
	doc.sheets(ctx, p)
}

// leftOverPages takes down the old cubes that get no place. Those that are solved already are listed only if the cover
// cannot say where they are.
func (doc *document) leftOverPages(ctx context.Context) {
	if doc.Spare == nil {
		return
	}
	whole, steps, isWall := doc.Plan, doc.steps, doc.oldInRows
	doc.Plan, doc.steps = whole.Spare, stickerStepsOf(whole.Spare)
	doc.takeDown(ctx, "Left over: back to solved", isWall)
	if len(regionsOf(whole.Reuse().LeftOver, isWall)) > maxRegions {
		doc.solvedSheets(ctx, isWall)
	}
	doc.Plan, doc.steps = whole, steps
}

// solvedSheets lists the cubes of a take-down that need no work.
func (doc *document) solvedSheets(ctx context.Context, isWall bool) {
	const across, down, side = 6, 8, 15.0
	var entries []entry
	for _, at := range doc.Places {
		if doc.WorkAt(at) > 0 {
			continue
		}
		entries = append(entries, entry{width: doc.page.w / across, height: doc.roomHeight() / down, draw: func(b box) {
			doc.frame(b, 0.2, rule)
			doc.frame(box{b.x + 1.5, b.y + 1.7, 3.4, 3.4}, 0.4, black)
			doc.use(canvas.Bold, 9)
			doc.fitted(Address(at.At, isWall), b.x+6.2, b.y+3.4, b.w-7.5, left, black)
			doc.captionedFace(markedFace{colors: doc.lookBefore(at).colors, label: "solved"}, b.x+(b.w-side)/2, b.y+7, side)
		}})
	}
	doc.sheets(ctx, handout{
		title: words.Count(len(entries), "cube") + " to put away", entries: entries,
		about: "These cubes are solved already. Take them off, and tick them.",
	})
}
