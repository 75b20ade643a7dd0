package design

import (
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/fractal"
)

func (r *recipe) rulesMotif(p *Painting) picture {
	_, iterations := r.fractalOf(p)
	if iterations == 0 {
		return allOf(p.Start)
	}
	grid, _ := p.Rules.Grow(p.Start, iterations)
	return grid.Color
}

// ground returns the color around rules on a larger face. It is the first in
// their squares that has no rule, as a seed's hole has none, or else the start.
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
	i := slices.IndexFunc(d.recipe.Paintings, func(p Painting) bool { return p.Kind == RulesPainting })
	if i < 0 {
		return nil
	}
	return &d.recipe.Paintings[i]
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

// ColorBoxCounts measures ColorDimensions by counting boxes on the painting's grid,
// which has so many cells on a side. There is nothing to count at iteration 0.
func (d *Design) ColorBoxCounts() (measured map[cube.Color]float64, side int) {
	p := d.firstRules()
	if p == nil {
		return nil, 0
	}
	_, iterations := d.recipe.fractalOf(p)
	measured, _ = p.Rules.BoxCount(p.Start, iterations, p.Recolor)
	side, _ = p.Rules.Side(iterations)
	return measured, side
}
