package booklet

import (
	"context"
	"fmt"

	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/plan"
)

// entry is one cube, or one card, on a builder's sheets.
type entry struct {
	width, height float64
	draw          func(box)
	places        []plan.Place
	turns         int // of all its cubes
}

func (doc *document) stripEntry(s *strip, places ...plan.Place) entry {
	draw := func(b box) { doc.strip(s, b) }
	return entry{doc.page.w, s.height(doc.page.w), draw, places, len(places) * len(s.turns.Moves)}
}

// placed is an entry with its box, from the top left of the room on its page.
type placed struct {
	entry
	box
}

// paginate sets entries in lines from left to right, and the lines on pages.
func (doc *document) paginate(entries []entry) (pages [][]placed) {
	const slack = 0.01 // for rounding
	var x, y, lineHeight float64
	for _, e := range entries {
		if x+e.width > doc.page.w+slack {
			x, y = 0, y+lineHeight
		}
		if pages == nil || y+e.height > doc.roomHeight()+slack {
			pages, x, y = append(pages, nil), 0, 0
		}
		pages[len(pages)-1] = append(pages[len(pages)-1], placed{e, box{x, y, e.width, e.height}})
		x, lineHeight = x+e.width, e.height
	}
	return pages
}

func (doc *document) roomHeight() float64 { return doc.page.h - headerHeight - 2 - footerHeight }

// handout is the sheets that go to one person.
type handout struct {
	title, about string
	entries      []entry
	// locate, unless it is nil, draws where a sheet's cubes go.
	locate func([]plan.Place)
}

// builderHandout returns the sheets of one builder, counted from 0, with their totals in the heading.
func (doc *document) builderHandout(builder int, entries []entry, advice string) handout {
	cubes, turns := 0, 0
	for _, e := range entries {
		cubes, turns = cubes+len(e.places), turns+e.turns
	}
	p := handout{title: "Cubes to make", about: words.Count(cubes, "cube"), entries: entries}
	if doc.options.Builders > 1 {
		p.title = fmt.Sprint("Builder ", builder+1)
	} else if doc.TakeDown {
		p.title = "Back to solved"
	} else if doc.From != nil {
		p.title = "Cubes to change"
	}
	if !doc.options.Scrambled {
		p.about += " and " + words.Count(turns, "turn")
	}
	p.about += " in all. " + advice
	return p
}

func (doc *document) sheets(ctx context.Context, p handout) {
	pages := doc.paginate(p.entries)
	for n, page := range pages {
		if ctx.Err() != nil {
			return
		}
		title, clear := p.title, 0.0
		if len(pages) > 1 {
			title += fmt.Sprintf(", sheet %s of %s", words.Number(n+1), words.Number(len(pages)))
		}
		if p.locate != nil {
			clear = locatorWidth + 4
		}
		room := doc.newPage(title, p.about, clear)
		var places []plan.Place
		for _, e := range page {
			e.draw(box{room.x + e.x, room.y + e.y, e.w, e.h})
			places = append(places, e.places...)
		}
		if p.locate != nil {
			p.locate(places)
		}
	}
}
