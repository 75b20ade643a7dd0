package booklet

import (
	"fmt"

	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/method"
	"github.com/cubeloom/cubeloom/internal/build/quote"
	"github.com/cubeloom/cubeloom/internal/describe"
)

// workFor adapts the cover's description of the work to the kind of pages that follow.
func (doc *document) workFor(usual string) string {
	text := usual
	if doc.options.Scrambled {
		text = "The cubes may be scrambled in any way. Make each face as the next page shows, and build from the bottom up."
	} else if doc.options.Beginner {
		text += " The next page explains the pictures."
	}
	if doc.options.Builders > 1 {
		if builders := Builders(doc.Plan, doc.options); builders > 1 {
			text += " There are sheets for " + words.Count(builders, "builder") + "."
		}
	}
	return text
}

// hasWork is false for a guide to a change that has no instructions for any cube.
func (doc *document) hasWork() bool { return doc.Spare != nil || doc.anyChanges(doc.Places) }

// hasTurns is false if every cube is used as it comes.
func (doc *document) hasTurns() bool {
	turns, _ := doc.Totals()
	return turns+doc.turnsBack() > 0
}

// turnsBack counts the turns that solve the cubes that are left over.
func (doc *document) turnsBack() (turns int) {
	if doc.Spare != nil {
		turns, _ = doc.Spare.Totals()
	}
	return turns
}

// timeText says how long the work takes. It counts no time for a cube that is left alone, and no turns for a filler.
func (doc *document) timeText() string {
	work, basis := quote.Work{Cubes: len(doc.Places)}, ""
	work.Turns, _ = doc.Totals()
	switch {
	case doc.options.Scrambled:
		for _, c := range doc.Cards {
			if !c.IsFiller() {
				work.Turns += method.Turns * c.Count
			}
		}
		basis = fmt.Sprintf(" A face takes about %d turns by the next page's method.", method.Turns)
	case doc.From != nil && !doc.TakeDown:
		work.Cubes, work.Turns = len(doc.Changes())+len(doc.LeftOver()), work.Turns+doc.turnsBack()
	}
	return words.Capital(describe.Time(work, doc.options.Pace)) + "." + basis
}
