package booklet

import (
	"context"
	"fmt"
	"slices"

	"github.com/cubeloom/cubeloom/internal/canvas"
	"github.com/cubeloom/cubeloom/internal/plan"
	"github.com/cubeloom/cubeloom/internal/words"
)

const (
	// The most cubes across and down one plan of a layer; a larger layer has several.
	planColumns, planRows = 15, 17
	// The room beside, above and below a plan, for its labels.
	planLeft, planTop, planBottom = 8.0, 13.0, 9.0
)

// evenSpans cuts total into the fewest pieces of at most size, as equal as they can be.
func evenSpans(total, size int) []span {
	pieces := (total + size - 1) / size
	return spans(total, (total+pieces-1)/pieces)
}

// layers draws every layer from above, as many to a page as fit.
func (doc *document) layers(ctx context.Context, names []string) {
	size := doc.Report.Size
	across, down := evenSpans(size[0], planColumns), evenSpans(size[2], planRows)
	roomHeight := doc.page.h - headerHeight - 2 - footerHeight
	pitch := min((doc.page.w-planLeft)/float64(across[0].count), (roomHeight-planTop-planBottom)/float64(down[0].count), 21)
	width, height := max(planLeft+pitch*float64(across[0].count)+3, 58), planTop+pitch*float64(down[0].count)+planBottom
	perRow, perColumn := max(int((doc.page.w+3.01)/width), 1), max(int((roomHeight+0.01)/height), 1)
	var room box
	drawn := 0
	for rest := doc.Places; len(rest) > 0; {
		y := rest[0].At[1]
		end := slices.IndexFunc(rest, func(at plan.Place) bool { return at.At[1] != y })
		if end < 0 {
			end = len(rest)
		}
		parts := make([][]plan.Place, len(across)*len(down))
		for _, at := range rest[:end] {
			part := at.At[2]/down[0].count*len(across) + at.At[0]/across[0].count
			parts[part] = append(parts[part], at)
		}
		for part, places := range parts {
			if ctx.Err() != nil {
				return
			}
			if places == nil {
				continue
			}
			slot := drawn % (perRow * perColumn)
			if drawn++; slot == 0 {
				room = doc.newPage("Layers, from the bottom", "Each layer is seen from above. A square names the card, and the centers that must face up (the patch at its top) "+
					"and toward you (the strip at its foot). M and a heavy frame mark a mirror cube; F is a filler.", 0)
			}
			title := fmt.Sprintf("Layer %d of %d", y+1, size[1])
			columns, rows := across[part%len(across)], down[part/len(across)]
			if len(parts) > 1 {
				title += ": " + columns.describe("column", columnName) + ", " + rows.describe("row", rowName)
			} else {
				title += ": " + words.Count(len(places), "cube")
			}
			corner := box{room.x + float64(slot%perRow)*width, room.y + float64(slot/perRow)*height, width, height}
			doc.layerPlan(title, places, names, columns, rows, corner, pitch)
		}
		rest = rest[end:]
	}
}

func (doc *document) layerPlan(title string, places []plan.Place, names []string, columns, rows span, room box, pitch float64) {
	grid := box{room.x + planLeft, room.y + planTop, pitch * float64(columns.count), pitch * float64(rows.count)}
	doc.use(canvas.Bold, 11)
	doc.fitted(title, grid.x, room.y+3, room.w-planLeft-2, left, black)
	doc.use(canvas.Regular, 8)
	doc.pen(0.1, rule)
	for x := range columns.count {
		doc.text(columnName(columns.from+x), grid.x+(float64(x)+0.5)*pitch, grid.y-2.5, centered, muted)
		doc.pdf.Line(grid.x+float64(x)*pitch, grid.y, grid.x+float64(x)*pitch, grid.y+grid.h)
	}
	for z := range rows.count {
		doc.text(rowName(rows.from+z), grid.x-1.5, grid.y+(float64(z)+0.5)*pitch, right, muted)
		doc.pdf.Line(grid.x, grid.y+float64(z)*pitch, grid.x+grid.w, grid.y+float64(z)*pitch)
	}
	doc.frame(grid, 0.1, rule)
	doc.text("front", grid.x+grid.w/2, grid.y+grid.h+3, centered, muted)
	for _, at := range places {
		cell := box{grid.x + float64(at.At[0]-columns.from)*pitch, grid.y + float64(at.At[2]-rows.from)*pitch, pitch, pitch}
		doc.layerCell(at, names[at.Card], cell.inset(pitch/30))
	}
}

func (doc *document) layerCell(at plan.Place, name string, cell box) {
	c, unit := &doc.Cards[at.Card], cell.w
	if c.IsFiller() {
		doc.fill(cell, faint)
		doc.use(canvas.Regular, 0.3*unit/point)
		doc.text(name, cell.x+unit/2, cell.y+unit/2, centered, muted)
	} else {
		hold := doc.TurnsAt(at).Hold
		doc.use(canvas.Bold, 0.34*unit/point)
		doc.fitted(name, cell.x+unit/2, cell.y+0.53*unit, 0.9*unit, centered, black)
		doc.swatch(box{cell.x + 0.345*unit, cell.y + 0.04*unit, 0.31 * unit, 0.29 * unit}, hold.Up)
		doc.swatch(box{cell.x, cell.y + 0.73*unit, unit, 0.27 * unit}, hold.Front)
	}
	if !doc.supply.IsMirror(c.Scheme) {
		doc.frame(cell, 0.2, muted)
		return
	}
	doc.frame(cell, 0.05*unit, black)
	doc.fill(box{cell.x + 0.72*unit, cell.y, 0.28 * unit, 0.28 * unit}, black)
	doc.use(canvas.Bold, 0.21*unit/point)
	doc.text("M", cell.x+0.86*unit, cell.y+0.14*unit, centered, white)
}
