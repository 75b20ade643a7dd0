package booklet

// Supports are extra cubes that keep a part from tipping over. They have no card and no place in the plan.

import (
	"image"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/canvas"
	"github.com/cubeloom/cubeloom/internal/describe"
	"github.com/cubeloom/cubeloom/parity"
)

const (
	supportLetter = "S"
	// SupportKey explains the supports on any map.
	SupportKey = supportLetter + " is a support, extra to the design's cubes."
)

// BalanceFacts says, in a guide's words for places, what would tip over and what to do about it.
func BalanceFacts(r *parity.Report, isWall bool) (facts []describe.Fact) {
	address, layer := func(at design.Position) string { return Address(at, isWall) }, "layer"
	if isWall {
		layer = "row"
	}
	for _, fact := range []describe.Fact{
		{Label: "Topples", Text: describe.Topples(r, address)},
		{Label: "To stand", Text: describe.ToStand(r, address)},
		{Label: "Halfway", Text: describe.Halfway(r, layer)},
	} {
		if fact.Text != "" {
			facts = append(facts, describe.Fact{Label: fact.Label, Text: words.Capital(fact.Text) + "."})
		}
	}
	return facts
}

// supportsToGet is a sentence to follow the design's own cubes, or empty.
func (doc *document) supportsToGet() string {
	cubes := 0
	for _, s := range doc.supports {
		cubes += s.Cubes
	}
	switch {
	case cubes == 0:
		return ""
	case doc.From != nil: // the old design may have had them
		return " The supports take " + words.Count(cubes, "extra cube") + " of any kind, unless they stand already."
	}
	return " Also " + words.Count(cubes, "extra cube") + " of any kind for the supports, which makes " + words.Number(doc.Report.Cubes+cubes) + " in all."
}

// supportsIn returns the squares of a level that have a support.
func supportsIn(supports []design.Support, level int) (squares []image.Point) {
	for _, s := range supports {
		if level < s.Cubes {
			squares = append(squares, square(s.At))
		}
	}
	return squares
}

// supportCell draws one cube of a support. Its white fill covers the dot for a cube below.
func (doc *document) supportCell(cell box) {
	cell = cell.inset(cell.w / 12)
	doc.fill(cell, white)
	doc.pdf.SetDashPattern([]float64{cell.w / 8, cell.w / 12}, 0)
	doc.frame(cell, cell.w/30, black)
	doc.pdf.SetDashPattern(nil, 0)
	doc.use(canvas.Bold, 0.55*cell.w/point)
	doc.text(supportLetter, cell.x+cell.w/2, cell.y+cell.h/2, centered, black)
}

// wallSupports draws the supports on one page of a wall's map.
func (doc *document) wallSupports(m mapPart) {
	for _, s := range doc.supports {
		for row := m.rows.from; row < s.Cubes && row <= m.rows.last(); row++ {
			if column := s.At[0]; column >= m.columns.from && column <= m.columns.last() {
				doc.supportCell(m.cell([2]int{column, row}))
			}
		}
	}
}
