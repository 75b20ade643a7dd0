package budget

import (
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/solver/search"
	"github.com/cubeloom/cubeloom/mosaic/internal/dither"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
)

// loneStickerPrice is what a new speck costs, in the styles that avoid them.
const loneStickerPrice = 0.3

// side is a finished picture that is to take fewer turns.
type side struct {
	*dither.Picture
	// specks has the color of each lone sticker that the picture had, and Free for the others.
	// It is nil in a style that does not mind them.
	specks []cube.Color
}

func newSide(p *dither.Picture) *side {
	d := &side{Picture: p}
	if p.Style.FollowsTones() {
		p.Usable = p.Palette.Tones
	}
	p.PrepareForChanges(0)
	if d.Style.IsFlat() {
		favorCleanEdges(p)
	}
	if p.Style.AvoidsSpecks() {
		d.specks = make([]cube.Color, len(p.Colors))
		for i, c := range p.Colors {
			if p.IsAlone(i%p.Width, i/p.Width) {
				d.specks[i] = c
			}
		}
	}
	return d
}

// favorCleanEdges makes a ragged edge dear. Each change costs as much as the four
// edges that it might remove, so that nothing is smoothed unless that saves turns.
func favorCleanEdges(p *dither.Picture) {
	const calm = 0.15
	p.Eye.EdgePrices = slices.Repeat([]float32{calm}, len(p.Colors))
	for i, own := range p.Colors {
		p.Favor(i, own, 4*2*calm)
	}
}

// freeColors returns the colors that may be chosen for a cube's stickers.
// In a flat picture, no color may turn up away from its own areas.
func (d *side) freeColors(stickers [9]int) []cube.Color {
	if !d.Style.IsFlat() {
		return d.Usable
	}
	var near []cube.Color
	for _, i := range stickers {
		near = d.AppendNeighbors(near, i)
	}
	free := slices.DeleteFunc(slices.Clone(d.Usable), func(c cube.Color) bool { return !slices.Contains(near, c) })
	if len(free) == 0 {
		return d.Usable
	}
	return free
}

// tile is the place of one cube in a picture.
type tile struct {
	*side
	// stickers has their indexes in the picture, and choices the colors that each may take, in search.FaceOrder.
	stickers [9]int
	choices  [9][]cube.Color
	free     []cube.Color // the choices of a sticker that is not fixed
	worth    float32
	// turns is what its face takes now, and fewest the least that its choices allow.
	turns, fewest int
}

// stickersAt returns the indexes of a cube's stickers, in search.FaceOrder.
func stickersAt(p *dither.Picture, column, row int) (stickers [9]int) {
	for k, sticker := range search.FaceOrder {
		stickers[k] = (3*row+sticker/3)*p.Width + 3*column + sticker%3
	}
	return stickers
}

// turnsAt returns the turns that a cube takes.
func turnsAt(p *dither.Picture, column, row int, costs *search.FaceCosts) int {
	var face [9]cube.Color
	for k, i := range stickersAt(p, column, row) {
		face[search.FaceOrder[k]] = p.Colors[i]
	}
	return costs.Turns(face)
}

func (d *side) tile(column, row int, tree search.FaceTree) *tile {
	t := &tile{side: d, stickers: stickersAt(d.Picture, column, row), turns: turnsAt(d.Picture, column, row, tree.FaceCosts), worth: 1}
	t.free = d.freeColors(t.stickers)
	for k, i := range t.stickers {
		t.choices[k] = t.free
		if d.IsFixed(i) {
			t.choices[k] = d.Fixed[i : i+1]
		}
		if d.Worth != nil {
			t.worth += (d.Worth[i] - 1) / 9
		}
	}
	t.fewest = t.fewestTurns(tree)
	return t
}

// hold lets the cube keep only the face that it has.
func (t *tile) hold() {
	for k, c := range t.face() {
		t.choices[k] = []cube.Color{c}
	}
	t.fewest = t.turns
}

// release lets fixed stickers take the free colors, and those of the cube's other fixed ones.
func (t *tile) release() {
	if t.fewest == 0 {
		return
	}
	colors := slices.Clone(t.free)
	for _, i := range t.stickers {
		if t.IsFixed(i) {
			colors = num.AppendNew(colors, t.Fixed[i])
		}
	}
	for k, i := range t.stickers {
		if t.IsFixed(i) {
			t.choices[k] = colors
		}
	}
	t.fewest = 0 // a cube in one of the free colors
}

func (t *tile) face() (face cubeFace) {
	for k, i := range t.stickers {
		face[k] = t.Colors[i]
	}
	return face
}

// speckPrice is what a face pays for the lone stickers that it would have or leave around it.
func (t *tile) speckPrice(face *cubeFace) (price float32) {
	if t.specks == nil {
		return 0
	}
	const margin, side = 2, 7
	var patch [side * side]cube.Color
	center := t.PlaceOf(t.stickers[0])
	left, top := center.X-1-margin, center.Y-1-margin
	for y := max(top, 0); y < min(top+side, t.Height); y++ {
		from, to := max(left, 0), min(left+side, t.Width)
		copy(patch[(y-top)*side+from-left:], t.Colors[y*t.Width+from:y*t.Width+to])
	}
	for k, sticker := range search.FaceOrder {
		patch[(margin+sticker/3)*side+margin+sticker%3] = face[k]
	}
	for y := 1; y < side-1; y++ {
		for x := 1; x < side-1; x++ {
			at := y*side + x
			c := patch[at]
			isAlone := c != cube.Free && c != patch[at-1] && c != patch[at+1] &&
				!slices.Contains(patch[at-side-1:][:3], c) && !slices.Contains(patch[at+side-1:][:3], c)
			if isAlone && c != t.specks[(top+y)*t.Width+left+x] {
				price += loneStickerPrice
			}
		}
	}
	return price
}
