package booklet

import (
	"context"
	"fmt"
	"image/color"
	"iter"
	"strconv"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/canvas"
)

const (
	// The most cubes across and down one page of a map, and the most blocks either way.
	mapColumns, mapRows, mapBlocks = 48, 60, 15
	// blockGutter is the room above each row of blocks for their numbers, which so hide no sticker.
	blockGutter = 3.8
)

// mapKind is one of the maps of a wall.
type mapKind struct {
	title, about string
	side         cube.Face
	// head is the height to leave empty above the map.
	head       float64
	withBlocks bool
	// skip, unless it is nil, reports whether a page can be left out.
	skip func(mapPart) bool
}

// mapPart is the part of a map that is on one page.
type mapPart struct {
	wallRect
	left, top, pitch float64
	side             cube.Face
	// Band is the number of rows between one gutter and the next.
	band   int
	gutter float64
}

func (m mapPart) cell(at [2]int) box {
	column := at[0] - m.columns.from
	if m.side == cube.Back {
		column = m.columns.last() - at[0]
	}
	gutters := 1 + m.rows.last()/m.band - at[1]/m.band
	y := m.top + float64(m.rows.last()-at[1])*m.pitch + float64(gutters)*m.gutter
	return box{m.left + float64(column)*m.pitch, y, m.pitch, m.pitch}
}

// cells yields the places that have a cube, from the top row down.
func (m mapPart) cells(w *wall) iter.Seq2[[2]int, box] {
	return func(yield func([2]int, box) bool) {
		for i := range m.columns.count * m.rows.count {
			at := [2]int{m.columns.from + i%m.columns.count, m.rows.last() - i/m.columns.count}
			if _, ok := w.places[at]; ok && !yield(at, m.cell(at)) {
				return
			}
		}
	}
}

// mapPages starts the pages of a map, numbers their columns and rows, and has draw fill each in.
func (doc *document) mapPages(ctx context.Context, w *wall, kind mapKind, draw func(mapPart)) {
	across, down := spans(w.width, mapColumns), spans(w.height, mapRows)
	m := mapPart{side: kind.side, band: mapRows}
	if kind.withBlocks {
		across = spans(w.width, min(mapColumns/w.block[0], mapBlocks)*w.block[0])
		down = spans(w.height, min(mapRows/w.block[1], mapBlocks)*w.block[1])
		m.band, m.gutter = w.block[1], blockGutter
	}
	var parts []wallRect
	for _, rows := range down {
		for _, columns := range across {
			m.wallRect = wallRect{columns, rows}
			if kind.skip == nil || !kind.skip(m) {
				parts = append(parts, m.wallRect)
			}
		}
	}
	for i, part := range parts {
		if ctx.Err() != nil {
			return
		}
		title := kind.title
		if len(parts) > 1 {
			title += fmt.Sprintf(" %d of %d", i+1, len(parts))
		}
		room := doc.newPage(title, part.describe()+", seen from "+w.seenFrom(kind.side)+". "+kind.about, 0)
		room = box{room.x + 8, room.y - 3 + kind.head, room.w - 8, room.h - 5 - kind.head}
		gutters := float64(len(spans(down[0].count, m.band))) * m.gutter
		m.pitch = min(room.w/float64(across[0].count), (room.h-gutters)/float64(down[0].count), 24)
		m.wallRect, m.left, m.top = part, room.x+(room.w-m.pitch*float64(part.columns.count))/2, room.y
		draw(m)
		doc.mapAxes(m)
	}
}

// seenFrom says where someone stands who looks at one side of the cubes.
func (w *wall) seenFrom(side cube.Face) string {
	switch {
	case w.isZigzag:
		return "the " + looking(side)
	case side == cube.Back:
		return "behind"
	}
	return "the front"
}

func (t wallRect) describe() string {
	return words.Capital(t.columns.describe("column", columnName)) + ", " + t.rows.describe("row", rowName)
}

func (doc *document) mapAxes(m mapPart) {
	doc.useAxisFont(m.pitch)
	for _, column := range m.columns.numbered(m.pitch, doc.columnLabelWidth(m.columns)) {
		cell := m.cell([2]int{column, m.rows.from})
		doc.text(columnName(column), cell.x+cell.w/2, cell.y+cell.h+3, centered, black)
	}
	for _, row := range m.rows.numbered(m.pitch, doc.fontSize*point) {
		doc.text(rowName(row), m.left-2, m.cell([2]int{m.columns.from, row}).y+m.pitch/2, right, black)
	}
}

func (doc *document) useAxisFont(pitch float64) {
	doc.use(canvas.Regular, min(8, max(6, 0.8*pitch/point)))
}

func (doc *document) columnLabelWidth(columns span) float64 {
	return doc.pdf.GetStringWidth(columnName(columns.last())) / 0.85
}

// numbered returns the columns or rows that get a label of some length. Where those would touch, it is only every
// fifth, tenth, twentieth and so on.
func (s span) numbered(pitch, length float64) (labeled []int) {
	step := 1
	for float64(step)*pitch < length {
		step = max(5, 2*step)
	}
	for n := s.from; n <= s.last(); n++ {
		if (n+1)%step == 0 || s.count < step && n == s.from {
			labeled = append(labeled, n)
		}
	}
	return labeled
}

// pictureMaps shows the wall's stickers, and its blocks if it is built in those. It leaves out the parts where nothing
// changes, and all of it if the cover has the map.
func (doc *document) pictureMaps(ctx context.Context, w *wall, withBlocks bool) {
	if doc.fewChanges {
		return
	}
	kind := mapKind{withBlocks: withBlocks}
	if len(w.changes) < len(w.places) {
		kind.about, kind.skip = marksKey+" ", w.hasNoChange
	}
	if key := doc.extra.Key(); key != "" {
		kind.about += key + " "
	}
	if withBlocks {
		kind.about += "Each block with a number above it has a page of its own."
	}
	for _, side := range w.pictured() {
		kind.title, kind.side = w.titleFor("Map", side), side
		doc.mapPages(ctx, w, kind, func(m mapPart) {
			doc.mapPicture(w, m)
			if withBlocks {
				doc.mapBlocks(w, m)
			}
		})
	}
}

func (w *wall) hasNoChange(m mapPart) bool {
	for at := range m.cells(w) {
		if w.changes[at] {
			return false
		}
	}
	return true
}

func (doc *document) mapPicture(w *wall, m mapPart) {
	const smallestFramed = 1.0
	for row := m.rows.last(); row >= m.rows.from; row-- {
		doc.mapStickers(w, m, row)
	}
	for at, cell := range m.cells(w) {
		if w.changes[at] {
			doc.frame(cell, 0.1, black)
		} else if m.pitch >= smallestFramed {
			doc.frame(cell, 0.1, rule)
		}
	}
	doc.wallExtras(m)
	if len(w.changes) < len(w.places) {
		doc.outlineChanges(w, m)
	}
}

// mapStickers draws one row of cubes, in runs of one color.
func (doc *document) mapStickers(w *wall, m mapPart, row int) {
	var lines [3][]color.RGBA
	for x := range m.columns.count {
		column := m.columns.from + x
		if m.side == cube.Back {
			column = m.columns.last() - x
		}
		at, hasCube := w.places[[2]int{column, row}]
		var face [9]cube.Color
		if hasCube {
			c, _ := doc.Design.Layout().At(at.At)
			face = c.Face(m.side)
		}
		changes := w.changes[[2]int{column, row}]
		for i, sticker := range face {
			fill := doc.palette[sticker]
			if !hasCube {
				fill = white
			} else if !changes {
				fill = paled(fill)
			}
			lines[i/3] = append(lines[i/3], fill)
		}
	}
	top, pitch := m.cell([2]int{m.columns.from, row}).y, m.pitch/3
	for y, line := range lines {
		for from, to := 0, 1; from < len(line); to++ {
			if to < len(line) && line[to] == line[from] {
				continue
			}
			// Each run reaches a little under the next ones, so that no seam shows.
			doc.fill(box{m.left + float64(from)*pitch, top + float64(y)*pitch, float64(to-from)*pitch + 0.1, pitch + 0.1}, line[from])
			from = to
		}
	}
}

func (doc *document) mapBlocks(w *wall, m mapPart) {
	doc.use(canvas.Bold, 8)
	for j := m.rows.from / w.block[1]; j <= m.rows.last()/w.block[1]; j++ {
		for i := m.columns.from / w.block[0]; i <= m.columns.last()/w.block[0]; i++ {
			n, hasCubes := w.numbers[[2]int{i, j}]
			if !hasCubes {
				continue
			}
			columns, rows := w.columns[i], w.rows[j]
			first, last := m.cell([2]int{columns.from, rows.last()}), m.cell([2]int{columns.last(), rows.last()})
			block := box{min(first.x, last.x), first.y, float64(columns.count) * m.pitch, float64(rows.count) * m.pitch}
			doc.frame(block, 0.35, black)
			doc.pdf.Line(block.x, block.y, block.x, block.y-2.6)
			doc.fitted(strconv.Itoa(n), block.x+0.7, block.y-1.7, block.w-1, left, black)
		}
	}
}
