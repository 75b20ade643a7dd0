package suggest

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
)

// symbol is what decides a sticker's color: a cube.Color that is fixed, or an ink of one of the (at most six)
// paintings. The inks are a plain color, or a background and a hole, or else the six colors that a drawing may show.
type symbol uint8

const (
	firstInk = symbol(cube.Green + 1)
	symbols  = firstInk + 6*maxColors
)

func ink(painting, n int) symbol { return firstInk + symbol(maxColors*painting+n) }

func (s symbol) painting() int { return int(s-firstInk) / maxColors }

// isDrawing reports whether a painting is more than a plain color, or a seed in two colors.
func isDrawing(p design.Painting) bool { return len(p.Colors) == 0 || len(p.FinerHoles) > 0 }

func isSeed(p design.Painting) bool { return p.Kind == design.FractalPainting && !isDrawing(p) }

func shows(p design.Painting, written cube.Color) cube.Color {
	return cmp.Or(p.Recolor[written], written)
}

// colorSet has a bit for each color.
type colorSet uint8

const everyColor colorSet = 1<<firstInk - 2

func setOf(colors ...cube.Color) (set colorSet) {
	for _, c := range colors {
		set |= 1 << c
	}
	return set & everyColor
}

func (s colorSet) has(c cube.Color) bool { return s>>c&1 != 0 }

func (s colorSet) count() int { return bits.OnesCount8(uint8(s)) }

func (s colorSet) list() []cube.Color {
	all := cube.Colors()
	return slices.DeleteFunc(all[:], func(c cube.Color) bool { return !s.has(c) })
}

// coloring gives each symbol its color.
type coloring [symbols]cube.Color

func (c *coloring) of(painting int) []cube.Color { return c[ink(painting, 0):][:maxColors] }

func coloringOf(paintings []design.Painting) (c coloring) {
	for s := range firstInk {
		c[s] = cube.Color(s)
	}
	for i, p := range paintings {
		if isDrawing(p) {
			copy(c.of(i), everyColor.list())
			continue
		}
		for n, written := range p.Colors {
			c[ink(i, n)] = shows(p, written)
		}
		// The inks that are left stand for the other colors, which overrides may have.
		copy(c.of(i)[len(p.Colors):], (everyColor &^ setOf(c.of(i)...)).list())
	}
	return c
}

// inked returns a painting in new colors. It replaces the Colors of a plain or fractal painting, and gives stickers
// and rules a Recolor, so that their rows stay as written.
func inked(p design.Painting, inks []cube.Color) design.Painting {
	becomes := func(written cube.Color) cube.Color { return inks[shows(p, written)-cube.White] }
	each := func(written []cube.Color) (colors []cube.Color) {
		for _, c := range written {
			colors = append(colors, becomes(c))
		}
		return colors
	}
	painted := p
	painted.Recolor = nil
	switch {
	case !isDrawing(p):
		painted.Colors = slices.Clone(inks[:len(p.Colors)])
	case p.Kind == design.FractalPainting:
		painted.Colors, painted.FinerHoles = each(p.Colors), each(p.FinerHoles)
	default:
		painted.Recolor = recoloring(writtenColors(p), becomes)
	}
	return painted
}

// recoloring returns the Recolor map for the written colors, or nil if no color changes.
func recoloring(written colorSet, becomes func(cube.Color) cube.Color) (recolor map[cube.Color]cube.Color) {
	for _, c := range written.list() {
		if becomes(c) == c {
			continue
		}
		if recolor == nil {
			recolor = map[cube.Color]cube.Color{}
		}
		recolor[c] = becomes(c)
	}
	return recolor
}

func writtenColors(p design.Painting) colorSet {
	written := setOf(p.Start)
	for _, row := range p.Rows {
		written |= setOf(row...)
	}
	for c, square := range p.Rules {
		written |= setOf(c) | setOf(slices.Concat(square...)...)
	}
	return written
}
