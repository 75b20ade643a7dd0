package design

import (
	"slices"

	"github.com/cubeloom/cubeloom/cube"
)

// Wall reports whether the layout is a wall: one cube deep, and painted only in
// front and behind. Side is the one to look at: Front, unless only Back is painted.
func (l *Layout) Wall() (side cube.Face, ok bool) {
	edges := []cube.Face{cube.Up, cube.Right, cube.Down, cube.Left}
	if l.size[2] != 1 || slices.ContainsFunc(edges, l.showsPaint) {
		return cube.Front, false
	}
	if !l.showsPaint(cube.Front) && l.showsPaint(cube.Back) {
		return cube.Back, true
	}
	return cube.Front, true
}

// IsZigzag reports whether the layout is a zigzag: columns set corner to corner, from the front left to the back
// right, and painted in front, on the right or both, but nowhere else. Its row of columns stands across the room, so
// that the front is the picture seen from the left, and the right the one seen from the right.
func (l *Layout) IsZigzag() bool {
	width, height := l.size[0], l.size[1]
	if width < 2 || l.size[2] != width || l.Count() > width*height {
		return false
	}
	for c := range l.All() {
		if c.At[0]+c.At[2] != width-1 {
			return false
		}
	}
	others := []cube.Face{cube.Up, cube.Down, cube.Left, cube.Back}
	return !slices.ContainsFunc(others, l.showsPaint) && (l.showsPaint(cube.Front) || l.showsPaint(cube.Right))
}

// showsPaint reports whether any sticker that looks one way has a color.
func (l *Layout) showsPaint(f cube.Face) bool {
	isPainted := func(t tile) bool { return t != 0 }
	if l.overrides == nil && !slices.ContainsFunc(l.sides[f].tiles, isPainted) {
		return false
	}
	for c := range l.Surface() {
		if isPainted(c.tiles[f]) {
			return true
		}
	}
	return false
}
