package paint

import (
	"image/color"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/shade"
	"github.com/cubeloom/cubeloom/internal/base/space"
)

// A shade pays its miss for each face that shows it, and pays again along each border that it loses: one that was
// clear in the model, and has one sticker color on both sides. An eye has much border and little area, so it gives way
// and stays in sight, while a coat keeps its color. A faint border, as between two greens of a hide, pays for staying.

// borderWorth says what one cube's length of border is worth, by how different the two shades look.
var borderWorth = ramp{{0, -25}, {10, -10}, {16, 10}, {35, 60}}

// sideWeight is how many times the side that is looked at counts for each of the others.
const sideWeight = 8

// tint is one of the model's shades.
type tint struct {
	shade color.RGBA
	area  int
	// borders holds the worth of all the border with each other tint.
	borders map[*tint]int
	color   cube.Color
}

// chooseStickers gives each cell its color.
func (s *surface) chooseStickers(shadeAt func(space.Vec) color.RGBA, side cube.Face) {
	var tints []*tint
	byShade := map[color.RGBA]*tint{}
	tintOf := func(c *cell) *tint {
		its := shadeAt(c.at)
		if byShade[its] == nil {
			byShade[its] = &tint{shade: its, borders: map[*tint]int{}}
			tints = append(tints, byShade[its])
		}
		return byShade[its]
	}
	for i := range s.cells {
		tintOf(&s.cells[i]).area++
	}
	for _, t := range tints {
		t.improve() // with no borders yet, to its nearest color
	}
	for _, f := range cube.Faces() {
		weight := 1
		if f == side {
			weight = sideWeight
		}
		seen, columns := s.view(f)
		meet := func(a *tint, c *cell) {
			if c == nil {
				return
			}
			if b := tintOf(c); a != b {
				a.borders[b] += weight
				b.borders[a] += weight
			}
		}
		for i, c := range seen {
			if c == nil {
				continue
			}
			t := tintOf(c)
			t.area += weight
			if i%columns > 0 {
				meet(t, seen[i-1])
			}
			if i >= columns {
				meet(t, seen[i-columns])
			}
		}
	}
	for _, t := range tints {
		for other := range t.borders {
			t.borders[other] *= borderWorth.at(shade.Distance(t.shade, other.shade))
		}
	}
	settle(tints)
	for i := range s.cells {
		s.cells[i].color = tintOf(&s.cells[i]).color
	}
}

// best returns the tint's cheapest color while the others keep theirs, and what changing to it saves.
func (t *tint) best() (best cube.Color, saving int) {
	var costs [7]int
	for other, worth := range t.borders {
		costs[other.color] += worth
	}
	best = t.color
	for _, c := range cube.Colors() {
		costs[c] += t.area * miss(t.shade, c)
	}
	for _, c := range cube.Colors() {
		if best == cube.Free || costs[c] < costs[best] {
			best = c
		}
	}
	return best, costs[t.color] - costs[best]
}

func (t *tint) improve() { t.color, _ = t.best() }

// settle makes the change that saves most, until none saves anything.
func settle(tints []*tint) {
	for {
		var next *tint
		most := 0
		for _, t := range tints {
			if _, saving := t.best(); saving > most {
				next, most = t, saving
			}
		}
		if next == nil {
			return
		}
		next.improve()
	}
}
