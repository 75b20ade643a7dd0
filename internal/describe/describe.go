// Package describe puts a report into words, for the terminal, the guide and the viewer.
package describe

import (
	"fmt"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/extra"
	"github.com/cubeloom/cubeloom/internal/solver/allot"
	"github.com/cubeloom/cubeloom/parity"
)

// Fact is one labeled line about a design.
type Fact struct {
	Label string `json:"label"`
	Text  string `json:"text"`
}

// Facts returns all that applies to a design but its verdict and problems.
func Facts(d *design.Design, r *parity.Report) []Fact {
	var shape string
	if dimension, ok := d.ShapeDimension(); ok {
		shape = "carved, D = " + dimension.String()
	}
	facts := slices.DeleteFunc([]Fact{
		{"Cubes", fmt.Sprintf("%s (%s)", words.Number(r.Cubes), Arrangement(r))},
		{"Fillers", fillers(d, r)},
		{"Size", Metric.Measures(r)},
		{"Dimension", dimension(d)},
		{"Rules", colorDimensions(d)},
		{"Shape", shape},
		{"Colors", Colors(r) + suppression(d, r)},
		{"Labels", Labels(d.Labels)},
		{"Symmetry", symmetry(r.Symmetry)},
		{"Exchanges", exchanges(d.Labels, r.ColorSymmetry)},
		{"Fits", fmt.Sprintf("%s standard (%s) only, %s mirror only, %s either, %s neither", words.Number(r.Fits.Standard),
			d.SchemeNames.Of(r.Scheme), words.Number(r.Fits.Mirror), words.Number(r.Fits.Either), words.Number(r.Fits.Neither))},
		{"Takes", takes(d, r)},
		{"Extra", extra.Of(r).InAll(r.Cubes)},
		{"Core", Core(d)},
		{"Standing", Columns(d)},
		{"Support", Support(d, r)},
	}, func(f Fact) bool { return f.Text == "" })
	return append(facts, Balance(r, design.Position.String)...)
}

func fillers(d *design.Design, r *parity.Report) string {
	if r.Fillers == 0 {
		return ""
	}
	text := words.Count(r.Fillers, "cube") + " with no painted sticker; any cube will do there, unturned"
	suppression := allot.SuppressionOf(d)
	for p := range r.Patterns() {
		if p.Stickers != (cube.Stickers{}) {
			continue
		}
		if c, _ := d.Layout().At(p.Example); suppression.Sight(c) != (allot.Sight{}) {
			return text + ", but one that is in sight must hide the suppressed colors"
		}
	}
	return text
}

// Size returns the design's width, height and depth in real units.
func Size(r *parity.Report) string { return lengths(r.SizeMM) }

func lengths(mm [3]float64) string {
	if slices.Max(mm[:]) >= 3000 {
		return fmt.Sprintf("%.2f × %.2f × %.2f m", mm[0]/1000, mm[1]/1000, mm[2]/1000)
	}
	return fmt.Sprintf("%.1f × %.1f × %.1f cm", mm[0]/10, mm[1]/10, mm[2]/10)
}

// Weight returns the design's weight in a unit that suits it.
func Weight(r *parity.Report) string {
	switch {
	case r.WeightG < 1000:
		return fmt.Sprintf("%.0f g", r.WeightG)
	case r.WeightG < 1e6:
		return fmt.Sprintf("%.1f kg", r.WeightG/1000)
	}
	return words.Number(int(r.WeightG/1000+0.5)) + " kg"
}

// Colors returns "three colors (white, yellow and red)".
func Colors(r *parity.Report) string {
	count := []string{"no colors", "one color", "two colors", "three colors", "four colors", "five colors", "six colors"}[len(r.Colors)]
	if len(r.Colors) == 0 {
		return count
	}
	var labels cube.Labels
	if d := r.Design(); d != nil {
		labels = d.Labels
	}
	return count + " (" + colorList(labels, r.Colors) + ")"
}

func suppression(d *design.Design, r *parity.Report) (text string) {
	if len(r.Suppressed) > 0 {
		text = "; suppressed: " + colorList(d.Labels, r.Suppressed)
	}
	switch {
	case len(d.Suppress) == 0:
		return text
	case slices.ContainsFunc(d.Suppress, func(c cube.Color) bool { return slices.Contains(r.Colors, c) }):
		return text + `; "suppress" is broken`
	case r.LeakingStickers > 0:
		return text + `; "suppress" holds but for ` + words.Count(r.LeakingStickers, "free sticker")
	}
	return text + `; "suppress" holds`
}

func dimension(d *design.Design) string {
	seeds, iterations := d.Fractal()
	if seeds == nil {
		return ""
	}
	text := "D = " + seeds.Dimension().String()
	if measured, err := seeds.BoxCount(iterations); err == nil {
		side, _ := seeds.Side(iterations)
		text += fmt.Sprintf("; box counting on the %d×%[1]d grid gives %.4f", side, measured)
	}
	return text
}

func symmetry(s design.Symmetry) string {
	text := "no mirror"
	if len(s.Mirrors) > 0 {
		text = "mirror in " + words.List(s.Mirrors, "and")
	}
	if s.Inversion {
		return fmt.Sprintf("%s; inversion; order %d", text, s.Order)
	}
	return fmt.Sprintf("%s; no inversion; order %d", text, s.Order)
}

// Stocks returns "23 japanese and 4 japanese-mirror".
func Stocks(names cube.SchemeNames, stocks []design.Stock) string {
	parts := make([]string, len(stocks))
	for i, stock := range stocks {
		parts[i] = words.Number(stock.Cubes) + " " + names.Of(stock.Scheme)
	}
	return words.List(parts, "and")
}

func takes(d *design.Design, r *parity.Report) string {
	text, placed := Stocks(d.SchemeNames, r.Uses), 0
	for _, stock := range r.Uses {
		placed += stock.Cubes
	}
	switch {
	case placed == 0:
		return ""
	case placed < r.Cubes:
		return text + ", for the cubes that can be made"
	case len(r.Short) > 0:
		return text + "; the inventory lacks " + Stocks(d.SchemeNames, r.Short)
	case d.Inventory != nil:
		return text + "; the inventory suffices"
	}
	return text
}
