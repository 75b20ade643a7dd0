package booklet

import (
	"context"
	"fmt"
	"image"
	"strconv"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/canvas"
	"github.com/cubeloom/cubeloom/internal/solver/pieces"
)

const cardColumns, cardRows = 2, 5

// sculpture writes the cards, numbered in the order in which they are first needed, and then the layers.
func (doc *document) sculpture(ctx context.Context) {
	names := make([]string, len(doc.Cards))
	var order, fillers []int
	for i := range doc.Cards {
		if doc.Cards[i].IsFiller() {
			fillers = append(fillers, i)
		} else {
			order = append(order, i)
			names[i] = strconv.Itoa(len(order))
		}
	}
	for n, i := range fillers {
		names[i] = strconv.Itoa(len(order) + n + 1)
	}
	if doc.options.hasSheets() {
		doc.cardSheets(ctx, names)
		doc.layers(ctx, names)
		return
	}
	const about = "Hold a solved cube by its centers as the card says, and make the turns. " +
		"The unfolded cube shows the result; stickers with a dot do not matter. Keep each card's cubes in a pile of their own."
	order = append(order, fillers...)
	for i, b := range doc.boxes(ctx, "Cubes to make", about, len(order), cardGrid) {
		doc.card(&doc.Cards[order[i]], names[order[i]], b)
	}
	doc.layers(ctx, names)
}

func (doc *document) card(c *plan.Card, name string, b box) {
	if doc.supply.IsMirror(c.Scheme) {
		doc.frame(b, 0.9, black)
	} else {
		doc.frame(b, 0.25, muted)
	}
	b = b.inset(3)
	title, order := "Card "+name, fmt.Sprintf("make %s of these", words.Number(c.Count))
	var asItIs string // what to say of cubes that need no making
	if c.IsFiller() {
		title, asItIs = title+": filler", "No painted sticker of these cubes shows. They need no turns, may be scrambled, "+
			"and may face any way. A later guide from these cubes takes them to be solved."
	} else if len(c.Turns.Moves) == 0 && !c.IsPasted() {
		title, asItIs = title+": solved", "These cubes stay solved, with no turns. The maps of the layers show which way each one faces."
	}
	if asItIs != "" {
		order = "set " + words.Number(c.Count) + " aside"
	}
	doc.use(canvas.Bold, 14)
	doc.text(title, b.x, b.y+2, left, black)
	doc.use(canvas.Regular, 10.5)
	doc.text(order, b.x+b.w, b.y+2, right, black)

	const textWidth = 38.0
	if scheme := doc.cubeName(c.Scheme); doc.isOdd(c.Scheme) {
		doc.use(canvas.Bold, 9)
		width := min(textWidth, doc.pdf.GetStringWidth(canvas.Drawable(scheme))+doc.lineHeight()/2)
		doc.badge(scheme, b.x+width, b.y+8.5, width)
	} else if !doc.oneKind {
		doc.use(canvas.Regular, 9)
		doc.fitted(canvas.Drawable(scheme), b.x, b.y+8.5, textWidth, left, muted)
	}
	if asItIs != "" {
		doc.use(canvas.Regular, 10)
		doc.paragraph(asItIs, b.x, b.y+14, b.w, 4, black)
		return
	}
	doc.use(canvas.Regular, 10)
	doc.fitted(doc.holdText(c.Turns.Hold), b.x, b.y+14, textWidth, left, black)
	doc.use(canvas.Bold, 11)
	doc.moves(c.Turns.Moves, 5, b.x, b.y+16.5, left)
	doc.net(c.Pattern, c.Pasted(), box{b.x + textWidth + 1, b.y + 6, b.w - textWidth - 1, b.h - 5})
}

// netCells has the column and row of each face of a cube that is unfolded.
var netCells = [6]image.Point{
	cube.Up: {1, 0}, cube.Left: {0, 1}, cube.Front: {1, 1}, cube.Right: {2, 1}, cube.Back: {3, 1}, cube.Down: {1, 2},
}

// net draws a finished cube unfolded, as far as it takes to show every painted face.
func (doc *document) net(pattern, paste cube.Stickers, room box) {
	if paste != (cube.Stickers{}) {
		room.h -= bannerHeight
		doc.banner(pasteText(paste), room.x+room.w/2, room.y+room.h+bannerHeight/2, room.w, 8)
	}
	var shown image.Rectangle
	for _, f := range pieces.Painted(&pattern) {
		shown = shown.Union(image.Rectangle{netCells[f], netCells[f].Add(image.Pt(1, 1))})
	}
	const gap, label = 0.6, 3.4
	pitch := min((room.w+gap)/float64(shown.Dx()), (room.h+gap-label)/float64(shown.Dy()), 27)
	for f, cell := range netCells {
		if !cell.In(shown) {
			continue
		}
		x := room.x + (room.w-pitch*float64(shown.Dx()))/2 + pitch*float64(cell.X-shown.Min.X)
		y := room.y + pitch*float64(cell.Y-shown.Min.Y)
		doc.markedFace(markedFace{colors: pattern.Face(cube.Face(f)), paste: paste.Face(cube.Face(f))}, x, y, pitch-gap)
		doc.use(canvas.Regular, 7.5)
		name, isInBelt := cube.Face(f).String(), cell.Y == 1
		switch {
		case !isInBelt && cell.X > shown.Min.X && cell.X == shown.Max.X-1: // the only room is on the left
			doc.text(name, x-gap-0.5, y+pitch/2, right, muted)
		case !isInBelt:
			doc.text(name, x+pitch+0.5, y+pitch/2, left, muted)
		case cell.X != 1 || shown.Max.Y == 2:
			doc.text(name, x+pitch/2, y+pitch+label/2-gap, centered, muted)
		}
	}
}
