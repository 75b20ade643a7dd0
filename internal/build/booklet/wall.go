package booklet

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"sort"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/canvas"
)

// wall is a plan that is built in rows, cut into blocks of a page each.
type wall struct {
	width, height int
	block         [2]int
	columns, rows []span // of the blocks, from the left and from the bottom
	twoSided      bool
	isZigzag      bool
	// side is the one with the picture, and facing the one at which the builder stands.
	// Turns are given from the front, so those differ for a wall that is painted only behind.
	side, facing cube.Face
	mostMoves    int
	places       map[[2]int]plan.Place
	// changes has the places with work to do, which are all unless it is built from old cubes.
	changes map[[2]int]bool
	// numbers has the blocks that get a page, by column and row of blocks.
	numbers map[[2]int]int
}

func newWall(p *plan.Plan, o Options) *wall {
	size := p.Report.Size
	w := &wall{width: size[0], height: size[1], block: o.Block, places: make(map[[2]int]plan.Place, len(p.Places))}
	w.side, _ = p.Design.Layout().Wall()
	w.isZigzag = p.Design.Layout().IsZigzag()
	w.facing, w.changes = cube.Front, make(map[[2]int]bool, len(p.Places))
	for _, at := range p.Places {
		w.twoSided = w.twoSided || p.PatternAt(at).Face(cube.Back) != [9]cube.Color{}
		if !o.Scrambled {
			w.mostMoves = max(w.mostMoves, len(p.Cards[at.Card].Turns.Moves))
		}
		w.places[[2]int{at.At[0], at.At[1]}] = at
		if p.TakeDown || !p.IsLeftAlone(at) {
			w.changes[[2]int{at.At[0], at.At[1]}] = true
		}
	}
	usual := [2]int{4, 5}
	if o.Scrambled {
		w.facing, w.twoSided, usual = w.side, false, [2]int{5, 6}
	} else if w.twoSided || w.isZigzag && isChange(p) {
		usual = [2]int{3, 5}
	}
	w.block = cmp.Or(w.block, usual)
	w.columns, w.rows = spans(w.width, w.block[0]), spans(w.height, w.block[1])
	w.numbers = map[[2]int]int{}
	if hasFewChanges(p) {
		return w
	}
	// A row of blocks is printed as blocks if most of its cubes change. The changes of other rows are gathered on sheets.
	cubes, changes := make([]int, len(w.rows)), make([]int, len(w.rows))
	for at := range w.places {
		cubes[at[1]/w.block[1]]++
	}
	for at := range w.changes {
		changes[at[1]/w.block[1]]++
	}
	for at := range w.changes {
		if block := w.blockOf(at); 2*changes[block[1]] > cubes[block[1]] {
			w.numbers[block] = 0
		}
	}
	for i, block := range w.blocks() {
		w.numbers[block] = i + 1
	}
	return w
}

// pictured returns the sides that get a map.
func (w *wall) pictured() []cube.Face {
	if w.isZigzag {
		return zigzagSides
	}
	return []cube.Face{w.side}
}

// titleFor tells the two maps of a zigzag apart.
func (w *wall) titleFor(title string, side cube.Face) string {
	if w.isZigzag {
		return title + " from " + w.seenFrom(side)
	}
	return title
}

func (w *wall) blockOf(at [2]int) [2]int { return [2]int{at[0] / w.block[0], at[1] / w.block[1]} }

// blocks lists those that get a page, bottom row first.
func (w *wall) blocks() [][2]int {
	return slices.SortedFunc(maps.Keys(w.numbers), func(a, b [2]int) int { return cmp.Or(a[1]-b[1], a[0]-b[0]) })
}

func (doc *document) wall(ctx context.Context, w *wall) {
	if doc.options.hasSheets() {
		doc.wallSheets(ctx, w)
		return
	}
	doc.pictureMaps(ctx, w, len(w.numbers) > 0)
	gathered := slices.DeleteFunc(doc.Changes(), func(at plan.Place) bool { return w.numbers[w.blockOf([2]int(at.At[:2]))] > 0 })
	for _, block := range w.blocks() {
		if ctx.Err() != nil {
			return
		}
		below := sort.Search(len(gathered), func(i int) bool { return gathered[i].At[1] >= w.rows[block[1]].from })
		doc.changeSheets(ctx, w, gathered[:below])
		gathered = gathered[below:]
		doc.blockPage(w, block)
	}
	doc.changeSheets(ctx, w, gathered)
}

func (doc *document) blockPage(w *wall, block [2]int) {
	columns, rows := w.columns[block[0]], w.rows[block[1]]
	about := wallRect{columns, rows}.describe()
	if w.side == cube.Back {
		about += ", seen from " + w.seenFrom(w.facing)
	}
	about += ". Start at the bottom left."
	if len(w.changes) < len(w.places) {
		about += " A cube with an empty box stays as it is."
	}
	if w.twoSided {
		about += " Beside each front is the back, as seen from behind."
	}
	if w.isZigzag {
		about += " " + zigzagSetting
	}
	room := doc.newPage(fmt.Sprintf("Block %s of %s", words.Number(w.numbers[block]), words.Number(len(w.numbers))), about, locatorWidth+4)
	if len(w.numbers) > 1 {
		built := []wallRect{{span{0, w.width}, span{0, rows.from}}, {span{0, columns.from}, rows}}
		doc.locator(w, built, []wallRect{{columns, rows}})
	}
	// A partial block keeps the cells of a whole one, unless the whole wall is smaller.
	across, down := float64(max(min(w.block[0], w.width), 2)), float64(max(min(w.block[1], w.height), 3))
	cellWidth, cellHeight := room.w/across, room.h/down
	for y := range rows.count {
		for x := range columns.count {
			column := columns.from + x
			if w.facing == cube.Back {
				column = columns.last() - x
			}
			if at, ok := w.places[[2]int{column, rows.from + y}]; ok {
				doc.cell(w, at, box{room.x + float64(x)*cellWidth, room.y + float64(rows.count-1-y)*cellHeight, cellWidth, cellHeight})
			}
		}
	}
}

func (doc *document) cell(w *wall, at plan.Place, b box) {
	if doc.options.Scrambled {
		doc.patternCell(w, at, b)
	} else if doc.stays(at) {
		doc.frame(b, 0.2, rule)
	} else {
		doc.wallCell(w, at, b)
	}
}

func (doc *document) wallCell(w *wall, at plan.Place, cell box) {
	if doc.From != nil {
		doc.oldCell(at, wallAddress(at.At), w.mostMoves, cell)
		return
	}
	turns := doc.TurnsAt(at)
	l := doc.startCell(cell, wallAddress(at.At), turns.Scheme, w.mostMoves)
	inner, middle, unit := l.inner, l.middle, l.unit
	holdY := inner.y + inner.h - l.movesHeight - 2.4*unit
	top := inner.y + 4.6*unit
	side := min(holdY-3*unit-top, inner.w)
	if w.isZigzag {
		side = doc.zigzagFaces(at, box{inner.x, top, inner.w, side}, unit)
	} else if w.twoSided {
		side = min(side, inner.w/1.8)
		doc.markedFace(doc.faceAt(at, cube.Front), middle-0.9*side, top, side)
		doc.markedFace(doc.faceAt(at, cube.Back), middle+0.2*side, top+0.3*side, 0.7*side)
		doc.use(canvas.Regular, 7.5*unit)
		doc.text("back", middle+0.55*side, top+0.3*side-2*unit, centered, muted)
	} else {
		doc.markedFace(doc.faceAt(at, cube.Front), middle-side/2, top, side)
	}
	doc.cellTurns(l, at, min(holdY, top+side+3.4*unit))
}
