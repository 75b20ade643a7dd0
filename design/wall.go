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
