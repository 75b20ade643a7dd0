package booklet

import (
	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/build/method"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/canvas"
)

const (
	methodTextSize = 9.5
	methodIndent   = 7.0
	methodSide     = 14.0
	methodPitch    = 17.0
	methodRow      = 24.0
	situationWidth = 25.0
)

func (doc *document) methodPage() {
	room := doc.newPage("How to make any face", "You make the face on top; the other sides do not matter. "+
		"Edges have two stickers, and corners three. "+
		"In a picture with an arrow, turn only the gray part, a quarter for each arrow.", 0)
	x, width := room.x, room.w
	y := doc.numbered(1, "Hold the cube so that the middle sticker on top is the middle color of your pattern, "+
		"and keep it on top. Lay the sheet with the pattern flat beside it. "+
		"A sticker with a dot may be any color.", x, room.y-4, width, methodTextSize) + 2
	for i := range method.Stages {
		s := &method.Stages[i]
		y = doc.numbered(i+2, s.LiftText(), x, y, width, methodTextSize)
		y = doc.situations(s.Lift, &s.Target, y+1.5)
		doc.use(canvas.Regular, methodTextSize)
		y = doc.paragraph(s.DropText(), x+methodIndent, y, width-methodIndent, 3, black)
		y = doc.situations(s.Drop, nil, y+1.5) + 1
	}
	doc.numbered(len(method.Stages)+2, "Turn the cube and the sheet until the sheet is upright. Tip the top of the cube toward you, "+
		"compare it with the pattern, set it in its place, and tick the box.", x, y, width, methodTextSize)
}

// situations draws two to a row where they fit, and returns the y below them.
func (doc *document) situations(list []method.Situation, target *method.Spot, y float64) float64 {
	const gap = 2.0
	start := doc.page.x + methodIndent
	x := start
	for _, s := range list {
		width := situationWidth + float64(len(s.Moves))*methodPitch + 1
		if x+width > doc.page.x+doc.page.w {
			x, y = start, y+methodRow+gap
		}
		doc.frame(box{x, y, width, methodRow}, 0.2, rule)
		doc.situation(s, target, x+2, y+1.2)
		for i, m := range s.Moves {
			doc.turnPicture(m, x+situationWidth+float64(i)*methodPitch, y+3.5, methodSide)
		}
		x += width + gap
	}
	return y + methodRow + gap
}

// situation draws where the color is. A sticker underneath is on a flap that hangs from the front.
func (doc *document) situation(s method.Situation, target *method.Spot, x, y float64) {
	view := cubeDrawingIn(x, y, 18, 0.36)
	if s.Marks[0].Face == cube.Down {
		view = cubeDrawingIn(x, y, 15.5, 0.36)
	}
	for _, mark := range s.Marks {
		if mark.Face != cube.Down {
			doc.polygon(view.patch(mark.Sticker(), mark.Sticker()), black)
			continue
		}
		cell := view.front.w / 3
		for i := range 3 {
			flap := box{view.front.x + float64(i)*cell, view.front.y + view.front.h + 0.5, cell, 0.7 * cell}
			if i == mark.Index {
				doc.fill(flap, black)
			}
			doc.frame(flap, 0.15, muted)
		}
	}
	doc.wires(view, rule)
	if target != nil {
		middle := view.at(target.Face, float64(target.Index%3)+0.5, float64(target.Index/3)+0.5)
		doc.pen(0.35, black)
		doc.pdf.Ellipse(middle.X, middle.Y, view.front.w/10, view.depth/9, 0, "D")
	}
	doc.use(canvas.Bold, 7)
	doc.fitted(s.Caption, x, y+20.6, situationWidth-3.5, left, black)
}

// patternCell draws the face to make, with a box to tick.
func (doc *document) patternCell(w *wall, at plan.Place, cell box) {
	doc.frame(cell, 0.2, rule)
	unit := min(cell.w/36, cell.h/38, 1.5)
	inner, tick := cell.inset(2*unit), 4*unit
	doc.frame(box{inner.x, inner.y, tick, tick}, 0.4*unit, black)
	doc.use(canvas.Bold, 10*unit)
	doc.fitted(wallAddress(at.At), inner.x+1.4*tick, inner.y+tick/2, inner.w-1.4*tick, left, black)
	top := inner.y + 1.5*tick
	side := min(inner.w, inner.y+inner.h-top)
	doc.face(doc.ShownAt(at).Face(w.side), cell.x+(cell.w-side)/2, top, side)
}
