package describe

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/fractal"
)

// colorDimensions groups the colors of one dimension, and adds what box counting gives for each.
func colorDimensions(d *design.Design) string {
	byColor := d.ColorDimensions()
	measured, side := d.ColorBoxCounts()
	var order []fractal.Dimension
	var counted []string
	groups := map[fractal.Dimension][]cube.Color{}
	for _, c := range cube.Colors() {
		dimension, lasts := byColor[c]
		if !lasts {
			continue
		}
		if !slices.Contains(order, dimension) {
			order = append(order, dimension)
		}
		groups[dimension] = append(groups[dimension], c)
		if value, ok := measured[c]; ok {
			counted = append(counted, fmt.Sprintf("%s %.4f", colorList(d.Labels, []cube.Color{c}), value))
		}
	}
	var parts []string
	for _, dimension := range order {
		parts = append(parts, fmt.Sprintf("%s D = %v", colorList(d.Labels, groups[dimension]), dimension))
	}
	if counted != nil {
		parts = append(parts, fmt.Sprintf("box counting on the %d×%[1]d grid gives %s", side, strings.Join(counted, ", ")))
	}
	return strings.Join(parts, "; ")
}
