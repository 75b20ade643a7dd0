package paint

import (
	"cmp"
	"image/color"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/shade"
	"github.com/cubeloom/cubeloom/internal/base/space"
)

// Shades that look alike, such as the browns of a hide, are one tint. A tint pays its miss for each face that shows it,
// and pays again along each border that it loses by having its neighbor's color. An eye has much border and little area,
// so it gives way and stays in sight, while a coat keeps its color. The weights were set by eye.

// alike is the greatest shade.Distance from a tint to a shade that belongs to it.
const alike = 10

// borderWorth says what one cube's length of border is worth, by the distance between its tints.
var borderWorth = ramp{{alike, 0}, {15, 35}, {35, 60}}

// sideWeight is how many times the side that is looked at counts for each of the others.
const sideWeight = 8

type tint struct {
	shade color.RGBA
	area  int64
	// borders holds the worth of all the border with each other tint.
	borders map[*tint]int64
	color   cube.Color
}

// chooseStickers gives each cell its color.
func (s *surface) chooseStickers(shadeAt func(space.Vec) color.RGBA, side cube.Face) {
	tints := s.findTints(shadeAt)
	for _, t := range tints {
		t.improve() // with no borders yet, to its nearest color
	}
	for _, f := range cube.Faces() {
		if f == side {
			s.measureTints(f, sideWeight)
		} else {
			s.measureTints(f, 1)
		}
	}
	for _, t := range tints {
		for other := range t.borders {
			t.borders[other] *= int64(borderWorth.at(shade.Distance(t.shade, other.shade)))
		}
	}
	settle(tints)
	for i := range s.cells {
		s.cells[i].color = s.cells[i].tint.color
	}
}

// findTints gives each cell its tint, which has the commonest of its shades.
func (s *surface) findTints(shadeAt func(space.Vec) color.RGBA) (tints []*tint) {
	// A photo has too many shades to compare, so those that share their four highest bits count as the first of them.
	var byBits [1 << 12]*tint
	var shades []*tint
	for i := range s.cells {
		its := shadeAt(s.cells[i].at)
		t := &byBits[int(its.R>>4)<<8|int(its.G>>4)<<4|int(its.B>>4)]
		if *t == nil {
			*t = &tint{shade: color.RGBA{its.R, its.G, its.B, 0xFF}, borders: map[*tint]int64{}}
			shades = append(shades, *t)
		}
		s.cells[i].tint = *t
		(*t).area++
	}
	slices.SortStableFunc(shades, func(a, b *tint) int { return cmp.Compare(b.area, a.area) })
	joins := map[*tint]*tint{}
	for _, t := range shades {
		joins[t] = t
		nearest := alike + 1
		for _, other := range tints {
			if distance := shade.Distance(t.shade, other.shade); distance < nearest {
				joins[t], nearest = other, distance
			}
		}
		if joins[t] == t {
			tints = append(tints, t)
		} else {
			joins[t].area += t.area
		}
	}
	for i := range s.cells {
		s.cells[i].tint = joins[s.cells[i].tint]
	}
	return tints
}

// measureTints adds the areas and the lengths of border that one sees from a direction.
func (s *surface) measureTints(f cube.Face, weight int64) {
	meet := func(a, b *cell) {
		if b != nil && a.tint != b.tint {
			a.tint.borders[b.tint] += weight
			b.tint.borders[a.tint] += weight
		}
	}
	seen, columns := s.view(f)
	for i, c := range seen {
		if c == nil {
			continue
		}
		c.tint.area += weight
		if i%columns > 0 {
			meet(c, seen[i-1])
		}
		if i >= columns {
			meet(c, seen[i-columns])
		}
	}
}

// improve gives the tint its cheapest color while the others keep theirs, and reports whether that is a change.
func (t *tint) improve() bool {
	var costs [7]int64
	for other, worth := range t.borders {
		costs[other.color] += worth
	}
	old := t.color
	for _, c := range cube.Colors() {
		costs[c] += t.area * int64(miss(t.shade, c))
	}
	for _, c := range cube.Colors() {
		if t.color == cube.Free || costs[c] < costs[t.color] {
			t.color = c
		}
	}
	return t.color != old
}

// settle improves the tints until none changes. The small ones give way first.
func settle(tints []*tint) {
	slices.SortStableFunc(tints, func(a, b *tint) int { return cmp.Compare(a.area, b.area) })
	for changed := true; changed; {
		changed = false
		for _, t := range tints {
			changed = t.improve() || changed
		}
	}
}
