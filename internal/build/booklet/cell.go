package booklet

import (
	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/canvas"
)

// cellLayout is the measures of one cube's box, which has a title at the top and the hold and the turns at the bottom.
type cellLayout struct {
	inner  box
	middle float64
	// unit scales the lettering and the gaps with the box.
	unit float64
	// The moves are written perRow to a row, at a font size of moveSize. They may take movesHeight.
	perRow                int
	moveSize, movesHeight float64
}

// startCell draws a box's frame and title, and a badge if the cube is not of the design's scheme.
// It leaves room for mostMoves, so that all boxes of a guide look alike.
func (doc *document) startCell(cell box, title string, scheme cube.Scheme, mostMoves int) cellLayout {
	doc.frame(cell, 0.2, rule)
	unit := min(max(cell.w/45, 0.55), cell.h/44, 1.5)
	inner := cell.inset(min(2*unit, cell.w/22))
	titleWidth := inner.w
	if doc.isOdd(scheme) {
		doc.use(canvas.Bold, 7.5*unit)
		doc.badge(doc.schemeName(scheme), inner.x+inner.w, inner.y+1.6*unit, inner.w*0.45)
		titleWidth = inner.w * 0.52
	}
	doc.use(canvas.Bold, 10*unit)
	doc.fitted(title, inner.x, inner.y+1.6*unit, titleWidth, left, black)

	l := cellLayout{inner: inner, middle: cell.x + cell.w/2, unit: unit, perRow: 5}
	if mostMoves > 10 {
		l.perRow = 7
	}
	l.moveSize = min(11.5*unit, inner.w/(moveWidth*float64(l.perRow))/point)
	rows := max((mostMoves+l.perRow-1)/l.perRow, 1)
	l.movesHeight = float64(rows) * 1.32 * l.moveSize * point
	for _, hasLine := range []bool{doc.steps.peels, doc.steps.pastes} {
		if hasLine {
			l.movesHeight += bannerHeight * unit
		}
	}
	return l
}

// cellTurns writes the hold at holdY, and the moves under it.
func (doc *document) cellTurns(l cellLayout, at plan.Place, holdY float64) {
	turns := doc.TurnsAt(at)
	if peel := doc.PeelAt(at); peel != (cube.Stickers{}) {
		doc.banner(peelText(peel), l.middle, holdY+0.3*l.unit, l.inner.w, 8*l.unit)
		holdY += bannerHeight * l.unit
	}
	doc.use(canvas.Regular, 9.5*l.unit)
	doc.fitted(doc.holdText(turns.Hold), l.middle, holdY, l.inner.w, centered, black)
	doc.use(canvas.Bold, l.moveSize)
	below := doc.moves(turns.Moves, l.perRow, l.middle, holdY+2.4*l.unit, centered)
	if paste := doc.newPasteAt(at); paste != (cube.Stickers{}) {
		doc.banner(pasteText(paste), l.middle, below+bannerHeight*l.unit/2, l.inner.w, 8*l.unit)
	}
}

// bannerHeight is the room for a line on peeling or pasting, in a cell's units.
const bannerHeight = 4.2
