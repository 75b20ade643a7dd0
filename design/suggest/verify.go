package suggest

import (
	"fmt"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/solver/allot"
)

// suggestion makes the design for a variant, and tests its real cubes again as a check on the search's shortcuts. It
// does not call parity.Check, which would spend most of its time on symmetry.
func (f *found) suggestion(d *design.Design, g *geometry) (Suggestion, error) {
	spec := d.Spec()
	spec.Paintings = append([]design.Painting{}, shortened(f.applied(g.paintings), d.Paintings())...)
	spec.Overrides = g.overridesIn(&f.colors)
	suggested, err := design.New(spec)
	if err != nil {
		return Suggestion{}, err
	}
	patterns := suggested.Layout().Patterns()
	colors := colorsOf(patterns)
	isSuppressed := func(c cube.Color) bool { return slices.Contains(d.Suppress, c) }
	if slices.ContainsFunc(colors, isSuppressed) || !suffices(allot.SupplyOf(suggested), patterns) {
		return Suggestion{}, fmt.Errorf("internal error, please report it: this coloring was found, but cannot be built: %v",
			suggested.Paintings())
	}
	return Suggestion{
		Design: suggested, Colors: colors, MirrorCubes: f.mirrors, Changes: f.changes, Turned: f.turned(), Lost: f.losses.list(g.motions),
	}, nil
}

func colorsOf(patterns []design.Pattern) []cube.Color {
	var painted colorSet
	for i := range patterns {
		painted |= setOf(patterns[i].Stickers[:]...)
	}
	return painted.list()
}

// suffices reports whether the cubes at hand can show all the patterns at once.
func suffices(supply *allot.Supply, patterns []design.Pattern) bool {
	var needs allot.Needs
	for i := range patterns {
		kinds := supply.Fitting(&patterns[i].Stickers)
		if kinds == 0 {
			return false
		}
		needs.Add(kinds, patterns[i].Cubes)
	}
	_, ok := supply.MirrorsFor(needs.List)
	return ok
}
