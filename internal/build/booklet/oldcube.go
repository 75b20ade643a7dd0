package booklet

// Each old cube gets a box of its own, since each may start in a different state.

import (
	"context"
	"iter"
	"slices"
	"strconv"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/canvas"
)

// originText says where the cube of a place comes from, and is "" for one that stands there.
func (doc *document) originText(at plan.Place) string {
	if from, moves := doc.MovedFrom(at); moves {
		return "from " + Address(from, doc.oldInRows)
	}
	if at.IsUnbuilt {
		return "a solved cube"
	}
	if doc.IsAdded(at) {
		return "a new, solved cube"
	}
	return ""
}

// oldCell is a wall's box in a plan from old cubes, and every box of a take-down.
func (doc *document) oldCell(at plan.Place, title string, mostMoves int, cell box) {
	turns := doc.TurnsAt(at)
	l := doc.startCell(cell, title, turns.Scheme, mostMoves)
	inner, unit := l.inner, l.unit
	doc.use(canvas.Bold, 8*unit)
	doc.fitted(doc.originText(at), inner.x, inner.y+5.2*unit, inner.w, left, black)

	top := inner.y + 7.6*unit
	bottom := inner.y + inner.h - l.movesHeight - 4.6*unit
	holdY := doc.beforeAndAfter(at, box{inner.x, top, inner.w, bottom - top}, unit) + 2.2*unit
	doc.cellTurns(l, at, holdY)
}

// beforeAndAfter draws a cube as it was, smaller than the faces to make, and returns the y below them.
func (doc *document) beforeAndAfter(at plan.Place, room box, unit float64) float64 {
	var faces []markedFace
	var sizes []float64
	if doc.OriginAt(at) != nil {
		faces, sizes = append(faces, doc.lookBefore(at)), append(sizes, 0.72)
	}
	for _, f := range doc.paintedFaces(doc.ShownAt(at)) {
		if !doc.TakeDown {
			faces, sizes = append(faces, doc.faceInPlace(at, f)), append(sizes, 1)
		}
	}
	const gap = 0.16
	width, labelHeight := -gap, 3.2*unit
	for _, size := range sizes {
		width += size + gap
	}
	side := min(room.h-labelHeight, room.w/max(width, 1+gap+0.72))
	x := room.x + (room.w-width*side)/2
	for i, face := range faces {
		size := sizes[i] * side
		if doc.TakeDown {
			x, size = room.x+(room.w-side)/2, side
		}
		doc.markedFace(face, x, room.y+side-size, size)
		doc.use(canvas.Regular, 7*unit)
		doc.fitted(face.label, x+size/2, room.y+side+0.55*labelHeight, size+gap*side/2, centered, muted)
		x += size + gap*side
	}
	return room.y + side + labelHeight
}

// hasOwnBox reports whether a place of a sculpture is printed by itself, and not as one of a card's cubes.
func (doc *document) hasOwnBox(at plan.Place) bool { return doc.OriginAt(at) != nil || doc.fewChanges }

// oldCubePages writes a box for each old cube of a sculpture that changes, in building order. Names has the name of each card.
func (doc *document) oldCubePages(ctx context.Context, names []string) {
	places := slices.DeleteFunc(doc.Changes(), func(at plan.Place) bool { return !doc.hasOwnBox(at) })
	const about = "Check each old cube against its picture. Hold it by its centers as the box says, and make the turns. " +
		"It then faces the right way for its place, as the unfolded cube shows."
	for i, b := range doc.boxes(ctx, "Cubes to change", about, len(places), cardGrid) {
		doc.oldCard(places[i], names[places[i].Card], b)
	}
}

// boxGrid cuts a page into boxes.
type boxGrid struct {
	columns, rows int
	gap           float64
}

var cardGrid = boxGrid{cardColumns, cardRows, 3}

// boxes yields count boxes, and starts new pages as needed.
func (doc *document) boxes(ctx context.Context, title, about string, count int, g boxGrid) iter.Seq2[int, box] {
	return func(yield func(int, box) bool) {
		var room box
		for i := 0; i < count && ctx.Err() == nil; i++ {
			slot := i % (g.columns * g.rows)
			if slot == 0 {
				room = doc.newPage(title, about, 0)
			}
			width, height := (room.w+g.gap)/float64(g.columns), (room.h+g.gap)/float64(g.rows)
			x, y := room.x+float64(slot%g.columns)*width, room.y+float64(slot/g.columns)*height
			if !yield(i, box{x, y, width - g.gap, height - g.gap}) {
				return
			}
		}
	}
}

func (doc *document) oldCard(at plan.Place, name string, b box) {
	const textWidth, beforeSide = 40.0, 12.0
	doc.frame(b, 0.25, muted)
	b = b.inset(2.5)
	turns := doc.TurnsAt(at)
	doc.use(canvas.Bold, 11)
	doc.fitted(layerAddress(at.At), b.x, b.y+1.6, 0.65*b.w, left, black)
	doc.use(canvas.Regular, 8.5)
	if doc.Cards[at.Card].IsFiller() {
		name += ": filler"
	}
	if !doc.fewChanges { // only the layers need it
		doc.text("card "+name, b.x+b.w, b.y+1.6, right, muted)
	}
	doc.use(canvas.Bold, 8.5)
	doc.fitted(doc.originText(at), b.x, b.y+5.8, textWidth, left, black)

	if doc.OriginAt(at) != nil {
		before := doc.lookBefore(at)
		doc.markedFace(before, b.x, b.y+8.4, beforeSide)
		doc.use(canvas.Regular, 7.5)
		doc.text(before.label, b.x+beforeSide+1.5, b.y+10, left, muted)
	}
	if doc.isOdd(turns.Scheme) {
		doc.use(canvas.Bold, 7.5)
		doc.badge(doc.schemeName(turns.Scheme), b.x+textWidth, b.y+15, textWidth-beforeSide-1.5)
	}
	if peel := doc.PeelAt(at); peel != (cube.Stickers{}) {
		const width = textWidth - beforeSide - 1.5
		doc.banner(peelText(peel), b.x+textWidth-width/2, b.y+18.9, width, 7.5)
	}
	doc.net(doc.ShownAt(at), doc.newPasteAt(at), box{b.x + textWidth + 1, b.y + 5.5, b.w - textWidth - 1, b.h - 4.5})
	doc.use(canvas.Regular, 9.5)
	doc.fitted(doc.holdText(turns.Hold), b.x, b.y+23.4, textWidth, left, black)
	doc.use(canvas.Bold, 9.5)
	doc.moves(turns.Moves, max(6, (len(turns.Moves)+3)/4), b.x, b.y+25.2, left)
}

// sculptureFromOld writes boxes for the old cubes, cards for the new ones, and then the layers.
func (doc *document) sculptureFromOld(ctx context.Context) {
	names, added := make([]string, len(doc.Cards)), slices.Clone(doc.Cards)
	for i := range added {
		names[i], added[i].Count = strconv.Itoa(i+1), 0
	}
	if doc.options.hasSheets() {
		doc.cardSheets(ctx, names)
		doc.layers(ctx, names)
		return
	}
	for _, at := range doc.Places {
		if !doc.hasOwnBox(at) {
			added[at.Card].Count++
		}
	}
	var order []int
	for i, c := range added {
		if c.Count > 0 {
			order = append(order, i)
		}
	}
	doc.oldCubePages(ctx, names)
	const about = "Hold a solved cube by its centers as the card says, and make the turns. " +
		"These go wherever a layer has their card and no old cube is named for the place."
	for i, b := range doc.boxes(ctx, "New cubes to make", about, len(order), cardGrid) {
		doc.card(&added[order[i]], names[order[i]], b)
	}
	doc.layers(ctx, names)
}
