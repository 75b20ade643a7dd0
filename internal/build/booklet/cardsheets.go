package booklet

import (
	"context"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/build/share"
	"github.com/cubeloom/cubeloom/internal/solver/pieces"
)

// cardWork returns a sculpture's cubes as jobs in one row, so that each builder gets a run of consecutive cards.
func cardWork(p *plan.Plan, places []plan.Place) []share.Job {
	jobs := make([]share.Job, len(places))
	for i, at := range places {
		jobs[i] = share.Job{At: [2]int{i, 0}, Work: p.WorkAt(at)}
	}
	return jobs
}

// cardSheets writes a sculpture's cards for beginners or for several builders, who may split a card's cubes. Each old
// cube has an entry of its own, since each may start in a different state.
func (doc *document) cardSheets(ctx context.Context, names []string) {
	advice := "Keep each card's cubes in a pile of their own. Stickers with a dot do not matter."
	if doc.From != nil {
		advice = "Check each old cube against its picture: the turns are for that very cube."
	}
	if doc.fewChanges && doc.options.Builders <= 1 {
		doc.sheets(ctx, doc.builderHandout(0, doc.cardEntries(doc.Changes(), names), advice))
		return
	}
	var ready, toTurn []plan.Place
	for _, at := range slices.SortedStableFunc(slices.Values(doc.Places), doc.workingOrder) {
		switch {
		case doc.WorkAt(at) > 0:
			toTurn = append(toTurn, at)
		case doc.TakeDown, doc.stays(at):
		default:
			ready = append(ready, at)
		}
	}
	doc.sheets(ctx, handout{title: "Cubes that need no turns", about: advice, entries: doc.cardEntries(ready, names)})
	for builder, indexes := range share.Among(max(doc.options.Builders, 1), cardWork(doc.Plan, toTurn)) {
		mine := toTurn[indexes[0]:][:len(indexes)]
		doc.sheets(ctx, doc.builderHandout(builder, doc.cardEntries(mine, names), advice))
	}
}

// workingOrder puts old cubes first, as they are stacked or taken off, and then the others by their cards.
func (doc *document) workingOrder(a, b plan.Place) int {
	if doc.TakeDown {
		return b.At[1] - a.At[1]
	}
	return doc.newCardOf(a) - doc.newCardOf(b)
}

const noCard = -1

// newCardOf returns the card of a new cube, and noCard for one with its own box.
func (doc *document) newCardOf(at plan.Place) int {
	if doc.hasOwnBox(at) {
		return noCard
	}
	return int(at.Card)
}

// cardEntries returns an entry for each old cube and for each card. The places must be in their working order.
func (doc *document) cardEntries(places []plan.Place, names []string) (entries []entry) {
	for len(places) > 0 {
		card, count := doc.newCardOf(places[0]), 1
		if card == noCard {
			entries = append(entries, doc.oldEntry(places[0], names))
		} else {
			for count < len(places) && doc.newCardOf(places[count]) == card {
				count++
			}
			entries = append(entries, doc.cardEntry(places[:count], names[card]))
		}
		places = places[count:]
	}
	return entries
}

func (doc *document) cardEntry(places []plan.Place, name string) entry {
	c := doc.Cards[places[0].Card]
	c.Count = len(places)
	if doc.options.Beginner && doc.WorkAt(places[0]) > 0 {
		s := &strip{title: "Card " + name + ": make " + words.Number(c.Count), turns: *c.Turns}
		doc.endWithNet(s, c.Pattern, c.Pasted())
		return doc.stripEntry(s, places...)
	}
	return doc.cardSizedEntry(places, func(b box) { doc.card(&c, name, b) })
}

func (doc *document) oldEntry(at plan.Place, names []string) entry {
	turns := len(doc.Cards[at.Card].Turns.Moves)
	if doc.options.Beginner && (doc.WorkAt(at) > 0 || doc.fewChanges) {
		s := doc.stripAt(at, layerAddress(at.At))
		if s.ending == nil {
			doc.endWithNet(s, doc.ShownAt(at), doc.newPasteAt(at))
		}
		return doc.stripEntry(s, at)
	}
	return doc.cardSizedEntry([]plan.Place{at}, func(b box) {
		if doc.TakeDown {
			doc.oldCell(at, layerAddress(at.At), turns, b)
		} else {
			doc.oldCard(at, names[at.Card], b)
		}
	})
}

// cardSizedEntry returns an entry as large as a card, for places that all have the same card.
func (doc *document) cardSizedEntry(places []plan.Place, draw func(box)) entry {
	const gap = 2
	return entry{
		width: doc.page.w / cardColumns, height: doc.roomHeight() / cardRows,
		draw:   func(b box) { draw(box{b.x, b.y, b.w - gap, b.h - gap}) },
		places: places, turns: len(places) * len(doc.Cards[places[0].Card].Turns.Moves),
	}
}

func (doc *document) endWithNet(s *strip, pattern, paste cube.Stickers) {
	const clearOfFrame = 1
	s.ending = func(b box) { doc.net(pattern, paste, box{b.x, b.y, b.w, b.h - clearOfFrame}) }
	s.endingSize = [2]float64{44, 42}
	if paste != (cube.Stickers{}) {
		s.endingSize[1] += bannerHeight
	} else if len(pieces.Painted(&pattern)) == 1 {
		s.endingSize = [2]float64{27, lineOfTurns - 0.5}
	}
}
