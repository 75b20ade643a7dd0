package booklet

import (
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/extra"
	"github.com/cubeloom/cubeloom/internal/canvas"
	"github.com/cubeloom/cubeloom/internal/describe"
	"github.com/cubeloom/cubeloom/parity"
)

// balanceFacts says, in a guide's words for places, what would not stand and what to do about it.
func balanceFacts(r *parity.Report, isWall bool) []describe.Fact {
	facts := describe.Balance(r, func(at design.Position) string { return Address(at, isWall) })
	if text := Halfway(r, isWall); text != "" {
		facts = append(facts, describe.Fact{Label: "Halfway", Text: text})
	}
	for i := range facts {
		facts[i].Text = words.Capital(facts[i].Text) + "."
	}
	return facts
}

// Halfway is describe.Halfway with a guide's word for a layer.
func Halfway(r *parity.Report, isWall bool) string {
	if isWall {
		return describe.Halfway(r, "row")
	}
	return describe.Halfway(r, "layer")
}

// extraToGet is a sentence to follow the design's own cubes, or empty.
func (doc *document) extraToGet() string {
	switch {
	case doc.extra.Count() == 0:
		return ""
	case doc.From != nil: // the old design may have had them
		return " Also " + doc.extra.Purpose() + ", unless they stand already."
	}
	return " Also " + doc.extra.InAll(doc.Report.Cubes) + "."
}

// extraCell draws one extra cube. Its white fill covers the dot for a cube below.
func (doc *document) extraCell(kind extra.Kind, cell box) {
	cell = cell.inset(cell.w / 12)
	doc.fill(cell, white)
	doc.pdf.SetDashPattern([]float64{cell.w / 8, cell.w / 12}, 0)
	doc.frame(cell, cell.w/30, black)
	doc.pdf.SetDashPattern(nil, 0)
	doc.use(canvas.Bold, 0.55*cell.w/point)
	doc.text(string(kind), cell.x+cell.w/2, cell.y+cell.h/2, centered, black)
}

// wallExtras draws the extra cubes on one page of a wall's map.
func (doc *document) wallExtras(m mapPart) {
	for at, kind := range doc.extra.All() {
		if column, row := at[0], at[1]; column >= m.columns.from && column <= m.columns.last() && row >= m.rows.from && row <= m.rows.last() {
			doc.extraCell(kind, m.cell([2]int{column, row}))
		}
	}
}
