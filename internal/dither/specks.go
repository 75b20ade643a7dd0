package dither

import (
	"image"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
)

// removeSpecks gives each sticker that has no neighbor of its color, even at a
// corner, the neighboring color that the eye minds least.
func (p *picture) removeSpecks(allowed func(i int) bool) {
	p.refresh()
	var around []cube.Color
	for step := range 2 * len(p.colors) { // twice over, since a change may leave a neighbor alone
		i := step % len(p.colors)
		around = p.appendNeighbors(around[:0], i)
		if p.isFixed(i) || slices.Contains(around, p.colors[i]) || allowed(i) {
			continue
		}
		around = slices.DeleteFunc(around, func(c cube.Color) bool { return !slices.Contains(p.usable, c) })
		if len(around) > 0 {
			p.set(i, least(around, func(c cube.Color) float32 { return p.price(i, c) }))
		}
	}
}

func (p *picture) appendNeighbors(colors []cube.Color, i int) []cube.Color {
	for n := range 9 {
		if at := image.Pt(i%p.width+n%3-1, i/p.width+n/3-1); n != 4 && at.In(image.Rect(0, 0, p.width, p.height)) {
			colors = append(colors, p.colors[at.Y*p.width+at.X])
		}
	}
	return colors
}
