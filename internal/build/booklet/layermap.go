package booklet

import (
	"image"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/shade"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/build/extra"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/canvas"
	"github.com/cubeloom/cubeloom/internal/solver/pieces"
)

const (
	// The most cubes across and down one map of a layer; a larger layer has several.
	planColumns, planRows = 15, 15
	// The room beside, above and below a grid, for its labels.
	gridLeft, gridTop, gridBottom = 7.0, 9.5, 5.0
	// besideStack is the widest map that leaves room for a picture of the stack.
	besideStack = 118.0
	supportSign = "▲"
	hiddenNote  = "A letter in a dashed outline is a center that will be hidden."
)

// mapPitch leaves room beside a map for the stack, unless the squares would get too small for that.
func mapPitch(size [3]int) float64 {
	const smallest, largest, height = 11.6, 17.0, 174.0
	return max(min((besideStack-0.01)/float64(size[0]), height/float64(size[2]), largest), smallest)
}

// layerPart is as much of a layer as one map shows.
type layerPart struct {
	columns, rows span
	level         int
	places        []plan.Place
	extra         []extraSquare
}

type extraSquare struct {
	at   image.Point
	kind extra.Kind
}

// evenSpans cuts the range into the fewest pieces of at most size, as equal as they can be.
func evenSpans(from, to, size int) []span {
	total := to - from
	count := (total + size - 1) / size
	pieces := spans(total, (total+count-1)/count)
	for i := range pieces {
		pieces[i].from += from
	}
	return pieces
}

// partsOf divides a layer into maps, and returns those that have cubes. If it takes no further map, a border of one
// square is included, to show where the layer stands on the one below.
func partsOf(l *layer, size [3]int) []layerPart {
	bounds := l.bounds
	for at := range l.extra.All() {
		bounds = bounds.Union(image.Rectangle{square(at), square(at).Add(image.Pt(1, 1))})
	}
	area := bounds.Inset(-1).Intersect(image.Rect(0, 0, size[0], size[2]))
	if area.Dx() > planColumns || area.Dy() > planRows {
		area = bounds
	}
	across, down := evenSpans(area.Min.X, area.Max.X, planColumns), evenSpans(area.Min.Y, area.Max.Y, planRows)
	parts := make([]layerPart, len(across)*len(down))
	partAt := func(at image.Point) *layerPart {
		within := at.Sub(area.Min)
		i, j := within.X/across[0].count, within.Y/down[0].count
		part := &parts[j*len(across)+i]
		part.columns, part.rows, part.level = across[i], down[j], l.levels.from
		return part
	}
	for _, at := range l.places {
		part := partAt(square(at.At))
		part.places = append(part.places, at)
	}
	for at, kind := range l.extra.All() {
		part := partAt(square(at))
		part.extra = append(part.extra, extraSquare{square(at), kind})
	}
	return slices.DeleteFunc(parts, func(part layerPart) bool { return part.places == nil && part.extra == nil })
}

func (part layerPart) String() string {
	return part.columns.describe("col", columnName) + ", " + part.rows.describe("row", rowName)
}

// grid is where a part's squares lie on a page.
type grid struct {
	layerPart
	x, y, pitch float64
	// fromBelow puts the front row at the top.
	fromBelow bool
}

func (g grid) cell(at image.Point) box {
	row := at.Y - g.rows.from
	if g.fromBelow {
		row = g.rows.last() - at.Y
	}
	return box{g.x + float64(at.X-g.columns.from)*g.pitch, g.y + float64(row)*g.pitch, g.pitch, g.pitch}
}

// gridPanel draws a grid with a title, numbered columns and rows, and a label on the near side.
// Fill draws the squares.
func (doc *document) gridPanel(title string, g grid, fill func(grid)) panel {
	width, height := g.pitch*float64(g.columns.count), g.pitch*float64(g.rows.count)
	doc.use(canvas.Bold, 9)
	return panel{max(gridLeft+width, doc.pdf.GetStringWidth(title)), gridTop + height + gridBottom, func(x, y float64) {
		g.x, g.y = x+gridLeft, y+gridTop
		doc.use(canvas.Bold, 9)
		doc.text(title, x, y+2, left, black)
		doc.use(canvas.Regular, 7)
		doc.pen(0.1, rule)
		for i := range g.columns.count {
			cell := g.cell(image.Pt(g.columns.from+i, g.rows.from))
			doc.fitted(numbered("col", columnName(g.columns.from+i), i), cell.x+g.pitch/2, g.y-2, g.pitch, centered, muted)
			doc.pdf.Line(cell.x, g.y, cell.x, g.y+height)
		}
		for j := range g.rows.count {
			cell := g.cell(image.Pt(g.columns.from, g.rows.from+j))
			doc.text(numbered("row", rowName(g.rows.from+j), j), g.x-1, cell.y+g.pitch/2, right, muted)
			doc.pdf.Line(g.x, cell.y, g.x+width, cell.y)
		}
		doc.frame(box{g.x, g.y, width, height}, 0.1, rule)
		nearSide := cube.Front
		if g.fromBelow {
			nearSide = cube.Back
		}
		doc.use(canvas.Bold, 8.5)
		doc.text(nearSide.String(), g.x+width/2, g.y+height+2.8, centered, black)
		fill(g)
	}}
}

// numbered returns the label of a column or a row. Only the first of a line has the noun, as in "col 1".
func numbered(noun, number string, index int) string {
	if index == 0 {
		return noun + " " + number
	}
	return number
}

// mapPanel draws the map of one part. Pictured has, for each cube, the faces that the layer's side pictures show.
func (p *layerPages) mapPanel(part layerPart, isOneOfSeveral bool, pictured map[design.Position]faceSet) panel {
	title := "Map"
	if isOneOfSeveral {
		title += ": " + part.String()
	}
	if name, ok := p.onlyFiller(part); ok && isOneOfSeveral {
		return p.notePanel(title + ": all are fillers of card " + name + ".")
	}
	stances := make([]stance, len(part.places))
	for i, at := range part.places {
		if !p.stays(at) {
			stances[i] = p.stanceAt(at, pictured[at.At])
		}
	}
	drawn := p.gridPanel(title, grid{layerPart: part, pitch: p.pitch}, func(g grid) {
		p.markGaps(g)
		for _, e := range part.extra {
			p.extraCell(e.kind, g.cell(e.at))
		}
		for i, at := range part.places {
			p.mapCell(at, stances[i], g.cell(square(at.At)).inset(g.pitch/30))
		}
	})
	if !slices.ContainsFunc(stances, func(s stance) bool { return s.hidden != faceSet{} }) {
		return drawn
	}
	note := p.notePanel(hiddenNote)
	return panel{max(drawn.w, note.w), drawn.h + note.h, func(x, y float64) {
		drawn.draw(x, y)
		note.draw(x, y+drawn.h)
	}}
}

func (doc *document) notePanel(text string) panel {
	doc.use(canvas.Regular, 9)
	return panel{doc.pdf.GetStringWidth(text), doc.lineHeight(), func(x, y float64) {
		doc.use(canvas.Regular, 9)
		doc.text(text, x, y+doc.lineHeight()/2, left, black)
	}}
}

// onlyFiller reports whether a part is full of one kind of filler, with nothing to mark.
func (p *layerPages) onlyFiller(part layerPart) (name string, ok bool) {
	if part.extra != nil {
		return "", false
	}
	card := part.places[0].Card
	differs := func(at plan.Place) bool {
		return at.Card != card || p.stays(at) || needsSupport(p.Design.Layout(), at.At)
	}
	isFull := len(part.places) == part.columns.count*part.rows.count
	return p.names[card], isFull && p.Cards[card].IsFiller() && !slices.ContainsFunc(part.places, differs)
}

type stanceKey struct {
	card     int32
	rotation space.Transform
	shown    cube.Stickers
	pictured faceSet
}

func (p *layerPages) stanceAt(at plan.Place, pictured faceSet) stance {
	pictured[cube.Up], pictured[cube.Down] = p.showsTops, p.showsTops
	key := stanceKey{at.Card, at.Rotation, p.ShownAt(at), pictured}
	if p.OriginAt(at) != nil { // an old cube that shows its pattern already keeps its own hold
		return stanceOf(pieces.Covered(p.StateAt(at), key.shown), key.shown, pictured)
	}
	s, known := p.stances[key]
	if !known {
		made, _ := p.TurnsAt(at).Result() // the plan has replayed them
		s = stanceOf(pieces.Covered(made, key.shown), key.shown, pictured)
		p.stances[key] = s
	}
	return s
}

// markGaps hatches the core, and dots the cubes of the layer below.
func (p *layerPages) markGaps(g grid) {
	layout, y := p.Design.Layout(), g.level
	p.pdf.SetFillColor(int(rule.R), int(rule.G), int(rule.B))
	for i := range g.columns.count * g.rows.count {
		at := design.Position{g.columns.from + i%g.columns.count, y, g.rows.from + i/g.columns.count}
		switch cell := g.cell(square(at)); {
		case layout.InCore(at):
			p.pen(0.2, rule)
			p.pdf.Line(cell.x, cell.y+cell.h, cell.x+cell.w, cell.y)
		case !hasCube(layout, at) && hasCube(layout, beneath(at)):
			p.pdf.Circle(cell.x+cell.w/2, cell.y+cell.h/2, cell.w/12, "F")
		}
	}
}

// markBoxes has the place of each face's center in a square of side 1.
var markBoxes = [6]box{
	cube.Back: {0.2, 0, 0.6, 0.2}, cube.Front: {0.2, 0.8, 0.6, 0.2},
	cube.Left: {0, 0.2, 0.2, 0.6}, cube.Right: {0.8, 0.2, 0.2, 0.6},
	cube.Up: {0.235, 0.235, 0.25, 0.25}, cube.Down: {0.505, 0.225, 0.27, 0.27},
}

// part returns a piece of a box, given in shares of its sides.
func (b box) part(share box) box {
	return box{b.x + share.x*b.w, b.y + share.y*b.h, share.w * b.w, share.h * b.h}
}

func (p *layerPages) mapCell(at plan.Place, s stance, cell box) {
	c, unit := &p.Cards[at.Card], cell.w
	if p.stays(at) {
		p.frame(cell, 0.15, rule)
		p.use(canvas.Regular, 0.2*unit/point)
		p.text("stays", cell.x+unit/2, cell.y+unit/2, centered, muted)
		return
	}
	font, ink, nameY := canvas.Bold, black, 0.5
	if c.IsFiller() {
		p.fill(cell, faint)
		font, ink = canvas.Regular, muted
	}
	if s.centers[cube.Up] != cube.Free || s.centers[cube.Down] != cube.Free {
		nameY = 0.65
	}
	p.use(font, 0.3*unit/point)
	p.fitted(p.names[at.Card], cell.x+unit/2, cell.y+nameY*unit, 0.56*unit, centered, ink)
	for _, f := range cube.Faces() {
		if s.centers[f] != cube.Free {
			p.use(canvas.Bold, 0.19*unit/point)
			p.centerMark(s, f, cell.part(markBoxes[f]))
		}
	}
	if p.supply.IsMirror(c.Scheme) {
		p.frame(cell, 0.05*unit, black)
		p.cornerSign("M", cell.part(box{0.78, 0, 0.22, 0.22}))
	} else {
		p.frame(cell, 0.2, muted)
	}
	if needsSupport(p.Design.Layout(), at.At) {
		p.cornerSign(supportSign, cell.part(box{0, 0.78, 0.22, 0.22}))
		p.cornerSign(supportSign, cell.part(box{0.78, 0.78, 0.22, 0.22}))
	}
}

// centerMark draws one center on a map. A hidden center gets no color, so that the map shows only
// the sculpture's colors.
func (doc *document) centerMark(s stance, f cube.Face, b box) {
	fill, ink := doc.palette[s.centers[f]], black
	if s.hidden[f] {
		fill, ink = white, muted
		doc.pdf.SetDashPattern([]float64{0.5, 0.4}, 0)
		defer doc.pdf.SetDashPattern(nil, 0)
	} else if shade.IsDark(fill) {
		ink = white
	}
	doc.pen(0.15, black)
	doc.pdf.SetFillColor(int(fill.R), int(fill.G), int(fill.B))
	if f == cube.Down {
		doc.pdf.Circle(b.x+b.w/2, b.y+b.h/2, b.w/2, "FD")
	} else {
		doc.pdf.Rect(b.x, b.y, b.w, b.h, "FD")
	}
	doc.text(string(doc.Design.Labels.Letter(s.centers[f])), b.x+b.w/2, b.y+b.h/2, centered, ink)
}

func (doc *document) cornerSign(sign string, b box) {
	doc.fill(b, black)
	doc.use(canvas.Bold, 0.82*b.h/point)
	doc.text(sign, b.x+b.w/2, b.y+b.h/2, centered, white)
}
