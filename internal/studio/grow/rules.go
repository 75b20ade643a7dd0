package grow

import (
	"cmp"
	"maps"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/fractal"
)

// shownRules returns the rules in the colors that show, so that one paints with what one sees.
// They stay as written if the part's faces differ in "recolor", or if that merges two colors.
func (p part) shownRules() (start cube.Color, rules fractal.Rules, areAsShown bool) {
	first := p.first()
	shows := func(c cube.Color) cube.Color { return cmp.Or(first.Recolor[c], c) }
	differs := func(i int) bool { return !maps.Equal(p.paintings[i].Recolor, first.Recolor) }
	written, shown := map[cube.Color]bool{}, map[cube.Color]bool{}
	recolored := func(c cube.Color) cube.Color {
		written[c], shown[shows(c)] = true, true
		return shows(c)
	}
	start, rules = recolored(first.Start), fractal.Rules{}
	for parent, square := range first.Rules.Clone() {
		rules[recolored(parent)] = square
		for _, row := range square {
			for i, c := range row {
				row[i] = recolored(c)
			}
		}
	}
	if len(shown) < len(written) || slices.ContainsFunc(p.members, differs) {
		return first.Start, first.Rules, false
	}
	return start, rules, true
}

// gridsOfRules gives a color without a rule a square of itself.
func gridsOfRules(rules fractal.Rules) (grids []Grid) {
	side, _ := rules.Side(1)
	for _, parent := range cube.Colors() {
		grids = append(grids, gridOf(side, func(col, row int) rune {
			if rules[parent] == nil {
				return parent.Letter()
			}
			return rules[parent][row][col].Letter()
		}))
	}
	return grids
}

// rulesOf writes no rule for a square of its own color, unless the old rules did just that.
func (f Fractal) rulesOf(old fractal.Rules) (fractal.Rules, error) {
	colors := cube.Colors()
	if len(f.Grids) != len(colors) {
		return nil, errGrids
	}
	rules := fractal.Rules{}
	for i, parent := range colors {
		square, err := cellsOf(f.Grids[i], cube.ColorOfLetter)
		if err != nil {
			return nil, err
		}
		rules[parent] = square
	}
	for _, parent := range cube.Colors() {
		wasSpelledOut := old[parent] != nil && isAll(old[parent], parent)
		if isAll(rules[parent], parent) && !wasSpelledOut && len(rules) > 1 {
			delete(rules, parent)
		}
	}
	_, err := rules.Side(1)
	return rules, err
}

func isAll(square [][]cube.Color, c cube.Color) bool {
	return !slices.ContainsFunc(slices.Concat(square...), func(other cube.Color) bool { return other != c })
}
