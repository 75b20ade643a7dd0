package booklet

// For beginners and for several builders, a wall is not cut into blocks. Cubes that need
// no work of their own are set apart (bulk.go), and the others are shared out.

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/cubeloom/cubeloom/internal/build/method"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/build/share"
	"github.com/cubeloom/cubeloom/internal/canvas"
)

// workOf returns the work at each place of a wall: its turns, and at least 1 unless it is done in bulk.
// Scrambled cubes have no turns, and go by their faces.
func workOf(p *plan.Plan, o Options) []share.Job {
	jobs := make([]share.Job, len(p.Places))
	for i, at := range p.Places {
		jobs[i].At = [2]int{at.At[0], at.At[1]}
	}
	if o.Scrambled {
		side, _ := p.Design.Layout().Wall()
		for i, at := range p.Places {
			jobs[i].Work, jobs[i].IsPlain = method.Work(p.PatternAt(at).Face(side))
		}
		return jobs
	}
	b := bulkOf(p)
	for i, at := range p.Places {
		if !b.isPlain(at) && !b.isLeft(at) {
			jobs[i].Work = max(len(p.Cards[at.Card].Turns.Moves), 1)
		}
	}
	return jobs
}

func (doc *document) wallSheets(ctx context.Context, w *wall) {
	jobs := workOf(doc.Plan, doc.options)
	shares := doc.options.divide(jobs)
	doc.pictureMaps(ctx, w, false)
	if len(shares) > 1 {
		doc.builderMaps(ctx, w, jobs, shares)
	}
	if !doc.options.Scrambled {
		doc.bulkPages(ctx, w)
	}
	advice := "On the small map, this sheet's cubes are black."
	if len(shares) > 1 {
		advice = "On the small map, your part of the wall is gray and this sheet's cubes are black."
	}
	if w.isZigzag && !doc.TakeDown {
		advice += " " + zigzagSetting
	}
	for builder, indexes := range shares {
		var area []plan.Place
		var entries []entry
		for _, i := range indexes {
			area = append(area, doc.Places[i])
			if jobs[i].Work > 0 {
				entries = append(entries, doc.wallEntry(w, doc.Places[i]))
			}
		}
		var mine []wallRect
		if len(shares) > 1 {
			mine = wallRectsOf(area)
		}
		p := doc.builderHandout(builder, entries, advice)
		p.locate = func(places []plan.Place) { doc.locator(w, mine, wallRectsOf(places)) }
		if doc.TakeDown && w.isZigzag { // from the top, in the tablet's order
			slices.SortStableFunc(p.entries, func(a, b entry) int { return doc.workingOrder(a.places[0], b.places[0]) })
		} else if doc.TakeDown {
			slices.Reverse(p.entries)
		}
		doc.sheets(ctx, p)
	}
}

func (doc *document) wallEntry(w *wall, at plan.Place) entry {
	if doc.options.Beginner {
		return doc.stripEntry(doc.wallStrip(w, at), at)
	}
	e := entry{
		width: doc.page.w / float64(w.block[0]), height: doc.roomHeight() / float64(w.block[1]),
		draw: func(b box) { doc.cell(w, at, b) }, places: []plan.Place{at},
	}
	if turns := doc.Cards[at.Card].Turns; turns != nil {
		e.turns = len(turns.Moves)
	}
	return e
}

// builderMaps shows who makes each cube, with a line around each builder's area.
func (doc *document) builderMaps(ctx context.Context, w *wall, jobs []share.Job, shares [][]int) {
	builderAt, busyAt := map[[2]int]int{}, map[[2]int]bool{}
	for builder, indexes := range shares {
		for _, i := range indexes {
			builderAt[jobs[i].At], busyAt[jobs[i].At] = builder+1, jobs[i].Work > 0
		}
	}
	about := fmt.Sprintf("A number says which of the %d builders makes that cube.", len(shares))
	if slices.ContainsFunc(jobs, func(j share.Job) bool { return j.Work == 0 }) {
		about += " A cube without one needs no turns."
	}
	doc.mapPages(ctx, w, mapKind{title: "Who builds what", about: about, side: w.facing, skip: w.hasNoChange}, func(m mapPart) {
		doc.use(canvas.Regular, min(12, 0.6*m.pitch/point))
		for at, cell := range m.cells(w) {
			if busyAt[at] {
				doc.fill(cell, faint)
				doc.fitted(strconv.Itoa(builderAt[at]), cell.x+cell.w/2, cell.y+cell.h/2, 0.8*cell.w, centered, black)
			}
			doc.frame(cell, 0.1, rule)
		}
		doc.pen(min(0.7, m.pitch/8), black)
		doc.pdf.SetLineCapStyle("square")
		for at, cell := range m.cells(w) {
			for _, step := range [][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
				if next := [2]int{at[0] + step[0], at[1] + step[1]}; builderAt[next] != builderAt[at] {
					doc.border(cell, m.cell(next))
				}
			}
		}
		doc.pdf.SetLineCapStyle("butt")
	})
}

// border draws the side that two cells have in common.
func (doc *document) border(a, b box) {
	doc.pdf.Line(max(a.x, b.x), max(a.y, b.y), min(a.x+a.w, b.x+b.w), min(a.y+a.h, b.y+b.h))
}

// Builders returns how many builders get work, which is fewer than were asked for if too few cubes need any.
func Builders(p *plan.Plan, o Options) int {
	var jobs []share.Job
	if plan.IsInRows(p.Design.Layout()) {
		jobs = workOf(p, o)
	} else {
		jobs = cardWork(p, p.Places)
	}
	busy := slices.DeleteFunc(jobs, func(j share.Job) bool { return j.Work == 0 })
	return min(max(o.Builders, 1), len(busy))
}
