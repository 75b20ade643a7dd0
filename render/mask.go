package render

import (
	"image"

	"github.com/cubeloom/cubeloom/cube"
)

// mask is a set of pixels, a bit each. A word holds 64 neighbors in a row, and the
// next word those below them, so that a small figure lies in a short stretch of memory.
type mask struct {
	size  image.Point
	words []uint64
}

func newMask(size image.Point) *mask { return &mask{size, make([]uint64, (size.X+63)/64*size.Y)} }

// bitsWithin returns the bits of a column of words that stand for the pixels from left to right.
func bitsWithin(column, left, right int) uint64 {
	const all = ^uint64(0)
	return all << max(left-64*column, 0) & (all >> max(64*column+63-right, 0))
}

// hasAll reports whether every pixel of the picture between two corners is in the set.
func (m *mask) hasAll(low, high point) bool {
	left, right := pixelsWithin(low.x, high.x)
	top, bottom := pixelsWithin(low.y, high.y)
	left, right, top, bottom = max(left, 0), min(right, m.size.X-1), max(top, 0), min(bottom, m.size.Y-1)
	if left > right || top > bottom {
		return true
	}
	for column := left / 64; column <= right/64; column++ {
		wanted := bitsWithin(column, left, right)
		for _, word := range m.words[column*m.size.Y:][top : bottom+1] {
			if wanted&^word != 0 {
				return false
			}
		}
	}
	return true
}

// addCube adds the pixels that a raster would fill for some faces of a cube, and reports whether any was new.
func (m *mask) addCube(p *projection, at [3]int32, faces []cube.Face) bool {
	var fresh uint64
	for _, f := range faces {
		corner, plane := p.corner(&facet{at: at, face: f}), &p.planes[f]
		top, bottom := pixelsWithin(corner.y+plane.low.y, corner.y+plane.high.y)
		for y := max(top, 0); y <= min(bottom, m.size.Y-1); y++ {
			left, right := plane.span(corner, float64(y)+0.5-corner.y)
			left, right = max(left, 0), min(right, m.size.X-1)
			for column := left / 64; left <= right && column <= right/64; column++ {
				word, bits := &m.words[column*m.size.Y+y], bitsWithin(column, left, right)
				fresh |= bits &^ *word
				*word |= bits
			}
		}
	}
	return fresh != 0
}
