package booklet

// A guide from old cubes prints only the places that change, and marks them on its maps. If they are few, the cover
// has the map and each gets a box, with no blocks, cards or layers.

import (
	"context"
	"image/color"
	"math"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/canvas"
)

// isChange reports whether a plan makes a design from old cubes.
func isChange(p *plan.Plan) bool { return p.From != nil && !p.TakeDown }

// hasFewChanges reports whether a plan changes only a handful of cubes, or a small part that fits a page of boxes.
func hasFewChanges(p *plan.Plan) bool {
	const handful, pageful = 3, 20
	return isChange(p) && len(p.Changes()) <= max(handful, min(pageful, len(p.Places)/2))
}

// stays reports whether a place is left out of a guide to a change.
func (doc *document) stays(at plan.Place) bool { return !doc.TakeDown && doc.IsLeftAlone(at) }

// changeSheets gathers the boxes of some places of a wall.
func (doc *document) changeSheets(ctx context.Context, w *wall, places []plan.Place) {
	p := handout{
		title: "Cubes to change", about: "Take them in this order. On the small map, this sheet's cubes are black.",
		locate: func(places []plan.Place) { doc.locator(w, nil, wallRectsOf(places)) },
	}
	for _, at := range places {
		p.entries = append(p.entries, doc.wallEntry(w, at))
	}
	doc.sheets(ctx, p)
}

// paled returns the shade in which a map shows a cube that stays.
func paled(c color.RGBA) color.RGBA {
	pale := func(value uint8) uint8 { return 0xFF - (0xFF-value)/4 }
	return color.RGBA{pale(c.R), pale(c.G), pale(c.B), 0xFF}
}

// outlineChanges draws a heavy line around the cubes that change, which tells them apart without color too.
func (doc *document) outlineChanges(w *wall, m mapPart) {
	doc.pen(0.7, black)
	doc.pdf.SetLineCapStyle("square")
	defer doc.pdf.SetLineCapStyle("butt")
	for at, b := range m.cells(w) {
		if !w.changes[at] {
			continue
		}
		doc.ringIfSmall(b)
		toRight := 1
		if m.side == cube.Back {
			toRight = -1
		}
		b = b.inset(-0.2)
		for _, edge := range []struct {
			next [2]int
			box
		}{
			{[2]int{at[0] - toRight, at[1]}, box{b.x, b.y, 0, b.h}}, {[2]int{at[0] + toRight, at[1]}, box{b.x + b.w, b.y, 0, b.h}},
			{[2]int{at[0], at[1] + 1}, box{b.x, b.y, b.w, 0}}, {[2]int{at[0], at[1] - 1}, box{b.x, b.y + b.h, b.w, 0}},
		} {
			if !w.changes[edge.next] {
				doc.pdf.Line(edge.x, edge.y, edge.x+edge.w, edge.y+edge.h)
			}
		}
	}
}

// ringIfSmall circles a square of a map that might be overlooked.
func (doc *document) ringIfSmall(b box) {
	const small, radius = 2.0, 2.6
	if b.w < small {
		doc.pdf.Circle(b.x+b.w/2, b.y+b.h/2, radius, "D")
	}
}

const (
	// The room above, beside and below a map on the cover, for its words and numbers.
	coverMapTop, coverMapLeft, coverMapBottom = 5.0, 7.0, 5.0
	largestCoverPitch                         = 30.0
)

// coverMap draws the whole wall with its changes marked.
func (doc *document) coverMap(w *wall, side cube.Face, room box) {
	m := mapPart{wallRect: wallRect{span{0, w.width}, span{0, w.height}}, side: side, band: w.height}
	m.pitch = min((room.w-2*coverMapLeft)/float64(w.width), (room.h-coverMapTop-coverMapBottom)/float64(w.height), largestCoverPitch)
	m.left, m.top = room.x+(room.w-m.pitch*float64(w.width))/2, room.y+coverMapTop
	doc.use(canvas.Bold, 9)
	doc.fitted("Map, seen from "+w.seenFrom(side)+". "+marksKey, room.x+room.w/2, room.y+1, room.w-4, centered, black)
	doc.mapPicture(w, m)
	doc.mapAxes(m)
}

const marksKey = "The cubes that change are outlined, and the others are pale."

// coverLayers draws each layer of a sculpture that has changes, from above, as large as they all fit.
func (doc *document) coverLayers(room box) {
	levels := slices.DeleteFunc(levelsOf(doc.Places), func(places []plan.Place) bool { return !doc.anyChanges(places) })
	width, depth := float64(doc.Report.Size[0]), float64(doc.Report.Size[2])
	doc.use(canvas.Bold, 9)
	doc.fitted("Maps, from above with the front below. The cubes that change are black.", room.x, room.y+1, room.w, left, black)
	room.y, room.h = room.y+coverMapTop, room.h-coverMapTop
	const besides, above = coverMapLeft + 2, coverMapTop + coverMapBottom
	across, pitch := 1, 0.05
	for n := 1; n <= len(levels); n++ {
		down := math.Ceil(float64(len(levels)) / float64(n))
		if fits := min((room.w/float64(n)-besides)/width, (room.h/down-above)/depth, largestCoverPitch); fits >= pitch {
			across, pitch = n, fits
		}
	}
	for i, places := range levels {
		x := room.x + float64(i%across)*(besides+pitch*width) + coverMapLeft
		y := room.y + float64(i/across)*(above+pitch*depth) + coverMapTop
		doc.use(canvas.Bold, 8)
		doc.text("Layer "+rowName(places[0].At[1]), x, y-2.2, left, black)
		doc.coverLayer(places, grid{layerPart{columns: span{0, int(width)}, rows: span{0, int(depth)}}, x, y, pitch, false})
	}
}

func (doc *document) coverLayer(places []plan.Place, g grid) {
	whole := box{g.x, g.y, g.pitch * float64(g.columns.count), g.pitch * float64(g.rows.count)}
	doc.frame(whole, 0.1, rule)
	for _, at := range places {
		doc.fill(g.cell(square(at.At)).inset(g.pitch/24), paled(muted))
	}
	for _, at := range slices.DeleteFunc(slices.Clone(places), doc.stays) {
		cell := g.cell(square(at.At))
		doc.fill(cell.inset(g.pitch/24), black)
		doc.pen(0.5, black)
		doc.ringIfSmall(cell)
		if needsSupport(doc.Design.Layout(), at.At) {
			doc.cornerSign(supportSign, cell.inset(g.pitch/5))
		}
	}
	for at, kind := range doc.extra.InLayer(places[0].At[1]).All() {
		doc.extraCell(kind, g.cell(square(at)))
	}
	doc.useAxisFont(g.pitch)
	for _, column := range g.columns.numbered(g.pitch, doc.columnLabelWidth(g.columns)) {
		doc.text(columnName(column), g.x+(float64(column)+0.5)*g.pitch, whole.y+whole.h+2.2, centered, black)
	}
	for _, row := range g.rows.numbered(g.pitch, doc.fontSize*point) {
		doc.text(rowName(row), g.x-1.2, g.y+(float64(row)+0.5)*g.pitch, right, black)
	}
}

func (doc *document) anyChanges(places []plan.Place) bool {
	return slices.ContainsFunc(places, func(at plan.Place) bool { return !doc.stays(at) })
}
