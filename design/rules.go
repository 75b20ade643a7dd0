package design

import (
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/fractal"
)

func (r *resolvedSpec) rulesMotif(p *Painting) picture {
	_, iterations := r.fractalOf(p)
	if iterations == 0 {
		return allOf(p.Start)
	}
	grid, _ := p.Rules.Grow(p.Start, iterations)
	return grid.Color
}

// ground returns the color that surrounds a rules painting on a larger face. It is the first color in the rules'
// squares that has no rule of its own, or else the start.
func (p *Painting) ground() cube.Color {
	for _, parent := range cube.Colors() {
		for _, c := range slices.Concat(p.Rules[parent]...) {
			if p.Rules[c] == nil {
				return c
			}
		}
	}
	return p.Start
}

// firstRules returns the first painting with rules, or nil.
func (d *Design) firstRules() *Painting {
	if d == nil {
		return nil
	}
	i := slices.IndexFunc(d.resolved.Paintings, func(p Painting) bool { return p.Kind == RulesPainting })
	if i < 0 {
		return nil
	}
	return &d.resolved.Paintings[i]
}

// ColorDimensions returns the dimension of each color that the first painting with
// rules shows in the limit, after Recolor. It is nil if there is no such painting.
func (d *Design) ColorDimensions() map[cube.Color]fractal.Dimension {
	p := d.firstRules()
	if p == nil {
		return nil
	}
	written := map[cube.Color][]cube.Color{}
	for _, c := range cube.Colors() {
		written[p.shows(c)] = append(written[p.shows(c)], c)
	}
	dimensions := map[cube.Color]fractal.Dimension{}
	for shown, colors := range written {
		if dimension, ok := p.Rules.Dimension(p.Start, colors...); ok {
			dimensions[shown] = dimension
		}
	}
	return dimensions
}

// ColorBoxCounts measures ColorDimensions by counting boxes on the painting's grid, and also returns that grid's
// cells on a side. At iteration 0 there is nothing to count, and the map is nil. For the counts themselves, see BoxCounts.
func (d *Design) ColorBoxCounts() (measured map[cube.Color]float64, side int) {
	p := d.firstRules()
	if p == nil {
		return nil, 0
	}
	_, iterations := d.resolved.fractalOf(p)
	measured, _ = p.Rules.BoxCount(p.Start, iterations, p.Recolor)
	side, _ = p.Rules.Side(iterations)
	return measured, side
}
