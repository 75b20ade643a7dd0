package booklet

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/canvas"
	"github.com/cubeloom/cubeloom/internal/words"
)

// The most cubes across and down one page of the map.
const mapColumns, mapRows = 48, 60

func (doc *document) wallMaps(ctx context.Context, w *wall) {
	across, down := spans(w.width, mapColumns/w.block[0]*w.block[0]), spans(w.height, mapRows/w.block[1]*w.block[1])
	for j, rows := range down {
		for i, columns := range across {
			if ctx.Err() != nil {
				return
			}
			title := "Map"
			if pages := len(across) * len(down); pages > 1 {
				title = fmt.Sprintf("Map %d of %d", j*len(across)+i+1, pages)
			}
			room := doc.newPage(title, words.Capital(columns.describe("column", columnName))+", "+rows.describe("row", rowName)+
				", seen from the front. Each numbered block has a page of its own.", 0)
			room = box{room.x + 8, room.y - 4, room.w - 8, room.h - 4}
			pitch := min(room.w/float64(across[0].count), room.h/float64(down[0].count), 24)
			width, height := pitch*float64(columns.count), pitch*float64(rows.count)
			area := box{room.x + (room.w-width)/2, room.y, width, height}
			doc.mapStickers(w, columns, rows, area)
			doc.mapBlocks(w, columns, rows, area)
		}
	}
}

func (doc *document) mapStickers(w *wall, columns, rows span, area box) {
	const gap = cube.Green + 1 // where the wall has no cube
	pitch := area.w / float64(3*columns.count)
	line := make([]cube.Color, 3*columns.count)
	for y := range 3 * rows.count {
		for x := range columns.count {
			face := [9]cube.Color(slices.Repeat([]cube.Color{gap}, 9))
			if at, ok := w.places[[2]int{columns.from + x, rows.last() - y/3}]; ok {
				face = doc.PatternAt(at).Face(cube.Front)
			}
			copy(line[3*x:][:3], face[y%3*3:])
		}
		for from, to := 0, 1; from < len(line); to++ {
			if to < len(line) && line[to] == line[from] {
				continue
			}
			fill := doc.palette[line[from]%gap]
			if line[from] == gap {
				fill = white
			}
			// Each run reaches a little under the next ones, so that no seam shows.
			doc.fill(box{area.x + float64(from)*pitch, area.y + float64(y)*pitch, float64(to-from)*pitch + 0.1, pitch + 0.1}, fill)
			from = to
		}
	}
}

func (doc *document) mapBlocks(w *wall, columns, rows span, area box) {
	pitch := area.w / float64(columns.count)
	for i := range columns.count * rows.count {
		x, y := i%columns.count, i/columns.count
		if _, ok := w.places[[2]int{columns.from + x, rows.last() - y}]; ok {
			doc.frame(box{area.x + float64(x)*pitch, area.y + float64(y)*pitch, pitch, pitch}, 0.1, black)
		}
	}
	doc.use(canvas.Regular, 8)
	for x := range columns.count {
		if name := columnName(columns.from + x); pitch > 6 || x%max(w.block[0], 2) == 0 {
			doc.text(name, area.x+(float64(x)+0.5)*pitch, area.y+area.h+3.5, centered, black)
		}
	}
	for y := range rows.count {
		doc.text(rowName(rows.from+y), area.x-2, area.y+area.h-(float64(y)+0.5)*pitch, right, black)
	}
	for j, down := range spans(rows.count, w.block[1]) {
		for i, across := range spans(columns.count, w.block[0]) {
			block := box{area.x + float64(across.from)*pitch, area.y + area.h - float64(down.last()+1)*pitch, float64(across.count) * pitch, float64(down.count) * pitch}
			n, hasCubes := w.numbers[[2]int{columns.from/w.block[0] + i, rows.from/w.block[1] + j}]
			if !hasCubes {
				continue
			}
			doc.frame(block, 1.1, white)
			doc.frame(block, 0.5, black)
			number := strconv.Itoa(n)
			doc.use(canvas.Bold, min(11, max(0.45*block.h/point, 7), 0.7*block.w/point/(0.6*float64(len(number)))))
			label := box{block.x, block.y, doc.pdf.GetStringWidth(number) + doc.lineHeight()/2, doc.lineHeight()}
			doc.fill(label, white)
			doc.frame(label, 0.3, black)
			doc.text(number, label.x+label.w/2, label.y+label.h/2, centered, black)
		}
	}
}
