package design

import (
	"github.com/cubeloom/cubeloom/cube"
)

// Pattern is all the cubes of a layout that must show the same stickers.
type Pattern struct {
	Stickers cube.Stickers
	Cubes    int
	// Example is the position of one of them.
	Example Position
}

// Patterns returns the distinct patterns, in the order in which Surface meets
// them. Hidden cubes have the pattern that is all Free, and are counted without
// being visited.
func (l *Layout) Patterns() []Pattern {
	var patterns []Pattern
	index := map[tiles]int32{}
	hidden := l.Count()
	add := func(c Cube, cubes int) {
		i, ok := index[c.tiles]
		if !ok {
			i = int32(len(patterns))
			index[c.tiles], patterns = i, append(patterns, Pattern{Stickers: c.Stickers(), Example: c.At})
		}
		patterns[i].Cubes += cubes
	}
	for c := range l.Surface() {
		add(c, 1)
		hidden--
	}
	if hidden > 0 {
		for p := range l.solid.Cells() {
			if l.hull.Open(p) == 0 {
				add(Cube{At: Position(p)}, hidden)
				break
			}
		}
	}
	return patterns
}
