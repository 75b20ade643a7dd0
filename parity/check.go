package parity

import (
	"context"
	"fmt"
	"math"
	"slices"
	"sync"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/parallel"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/solver/allot"
)

// pattern is a distinct pattern of a design and what can show it.
type pattern struct {
	*design.Pattern
	sight  allot.Sight
	kinds  allot.Kinds
	paste  *allot.PastePrices // nil unless stickers may be pasted, and some cube would take them
	shares []share            // where its cubes come from; empty if it is impossible
}

func (p *pattern) fit() Fit { return Fit(p.kinds & (allot.Standard | allot.Mirror)) }

// Check finds out whether a design can be built, and what it takes. It tests
// each distinct pattern once and never visits hidden cubes.
// A nil or zero Design is not buildable, for CauseInvalid.
func Check(d *design.Design) *Report {
	r, _ := CheckContext(context.Background(), d)
	return r
}

// CheckContext is Check that returns as soon as ctx ends. Its only error is that of ctx.
func CheckContext(ctx context.Context, d *design.Design) (*Report, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if d == nil {
		d = &design.Design{}
	}
	r := newReport(d)
	if reason := invalidity(d); reason != "" {
		r.Problems = append(r.Problems, Problem{Cause: CauseInvalid, Reason: reason})
		return r, nil
	}
	// A pass over the layout cannot be interrupted, and takes about a second for the largest design. It may outlive
	// this call, so it works on a copy of the design.
	r.checked = *d
	r.checked.Suppress, r.checked.Inventory = slices.Clone(d.Suppress), slices.Clone(d.Inventory)
	r.design, r.supply, r.suppression = &r.checked, allot.SupplyOf(d), allot.SuppressionOf(&r.checked)
	r.paster = allot.PasterOf(d)
	done := make(chan error, 1)
	go func() {
		var measuring sync.WaitGroup
		measuring.Go(r.measure)
		err := r.judge(ctx)
		measuring.Wait()
		done <- err
	}()
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case err := <-done:
		if err != nil {
			return nil, err
		}
		r.design = d
		return r, nil
	}
}

// newReport has empty lists and not nil ones, which JSON would write as null.
func newReport(d *design.Design) *Report {
	return &Report{
		Name: d.Name, Scheme: d.Scheme, Size: d.Layout().Size(), Cubes: d.Layout().Count(),
		Colors: []cube.Color{}, Suppressed: []cube.Color{},
		Symmetry:      design.Symmetry{Mirrors: []design.Axis{}, Order: 1},
		ColorSymmetry: ColorSymmetry{Order: 1, Exchanges: []design.Motion{}},
		Uses:          []design.Stock{}, Short: []design.Stock{},
		Problems: []Problem{}, Further: []Problem{}, Warnings: []string{}, Toppling: []design.Toppling{},
	}
}

// invalidity says what a program has left out of a design or set wrongly. It returns "" for a valid design.
func invalidity(d *design.Design) string {
	switch {
	case d.Layout().Count() == 0:
		return "the design has no cubes"
	case !hasColors(d.Scheme):
		return "the design's scheme has no colors"
	case slices.ContainsFunc(d.Inventory, func(s design.Stock) bool { return !hasColors(s.Scheme) }):
		return "a scheme of the inventory has no colors"
	case slices.ContainsFunc(d.Suppress, func(c cube.Color) bool { return c > cube.Green }):
		return "a suppressed color is none of the six"
	}
	return ""
}

func (r *Report) judge(ctx context.Context) error {
	if r.patterns = r.patternsBySight(ctx); r.patterns == nil {
		patterns := r.design.Layout().Patterns()
		r.patterns = make([]pattern, len(patterns))
		for i := range patterns {
			r.patterns[i].Pattern = &patterns[i]
		}
	}
	err := parallel.Until(ctx, len(r.patterns), func(i int) {
		r.patterns[i].kinds = r.supply.Fitting(&r.patterns[i].Stickers)
	})
	if err != nil {
		return err
	}
	r.index = sync.OnceValue(r.indexPatterns)
	r.countFits()
	if !r.checked.Paste {
		if err := r.findImpossible(ctx); err != nil {
			return err
		}
		r.suggestSchemes(ctx)
	}
	r.checkColors()
	if err := r.assignCubes(ctx); err != nil {
		return err
	}
	if r.suppression != nil {
		if err := r.findLeaks(ctx); err != nil {
			return err
		}
	}
	r.listOwnSchemes()
	r.Buildable = len(r.Problems) == 0
	return ctx.Err()
}

func (r *Report) measure() {
	d, layout := r.design, r.design.Layout()
	r.Symmetry = layout.Symmetry()
	motions := layout.Motions()
	r.ColorSymmetry.Order = len(motions)
	r.ColorSymmetry.Exchanges = slices.DeleteFunc(motions, design.Motion.KeepsColors)
	if seeds, _ := d.Fractal(); seeds != nil {
		r.Dimension = new(seeds.Dimension().Value)
	}
	if dimension, ok := d.ShapeDimension(); ok {
		r.ShapeDimension = &dimension.Value
	}
	if dimensions := d.ColorDimensions(); dimensions != nil {
		r.ColorDimensions = map[cube.Color]float64{}
		for c, dimension := range dimensions {
			r.ColorDimensions[c] = dimension.Value
		}
	}
	tidy := func(x float64) float64 { return math.Round(x*1000) / 1000 }
	for axis, length := range space.Measures(r.Size, d.CubeSizeMM, layout.IsZigzag()) {
		r.SizeMM[axis] = tidy(length)
	}
	r.WeightG = tidy(float64(r.Cubes) * d.CubeWeightG)
	r.Unsupported, _ = layout.Unsupported()
	r.Parts, _ = layout.Parts()
	r.Joints = layout.Joints()
	if r.Unsupported > 0 { // or else all weight is above a footprint
		r.Toppling = append(r.Toppling, layout.Toppling()...)
		r.Topples = len(r.Toppling) > 0
		if r.Parts > 1 {
			r.Joining = layout.Joining()
		}
	}
	if core, ok := layout.Core(); ok {
		r.Core = &core
	}
}

func (r *Report) countFits() {
	var counts [4]int
	for i := range r.patterns {
		counts[r.patterns[i].fit()] += r.patterns[i].Cubes
		if r.patterns[i].Stickers == (cube.Stickers{}) {
			r.Fillers += r.patterns[i].Cubes
		}
	}
	r.Fits = FitCounts{counts[Standard], counts[Mirror], counts[Either], counts[Neither]}
	r.ParityPairs = min(r.Fits.Standard, r.Fits.Mirror)
}

// suggestSchemes names the built-in schemes that would leave no cube impossible.
func (r *Report) suggestSchemes(ctx context.Context) {
	if len(r.Problems) == 0 {
		return
	}
	const advice = `%s cubes and their mirrors can show all of this design; if you have those, write "scheme: %[1]s"`
	for _, other := range []cube.Scheme{cube.Western(), cube.Japanese()} {
		fails := func(p pattern) bool { return ctx.Err() != nil || FitOf(p.Stickers, other) == Neither }
		if !slices.ContainsFunc(r.patterns, fails) {
			r.Warnings = append(r.Warnings, fmt.Sprintf(advice, other))
		}
	}
}

func (r *Report) checkColors() {
	var painted, banned [7]bool
	for _, c := range r.design.Suppress {
		banned[c] = true
	}
	var showing tally
	for i := range r.patterns {
		var shows [7]bool
		for _, c := range r.patterns[i].Stickers {
			painted[c], shows[c] = true, true
		}
		var broken []cube.Color
		for _, c := range cube.Colors() {
			if shows[c] && banned[c] {
				broken = append(broken, c)
			}
		}
		if broken != nil {
			reason := fmt.Sprintf(`the design paints %s, which "suppress" says must not show`, words.List(broken, "and"))
			showing.add(finding{CauseSuppress, reason}, &r.patterns[i])
		}
	}
	r.Problems = append(r.Problems, showing.problems...)
	for _, c := range cube.Colors() {
		if painted[c] {
			r.Colors = append(r.Colors, c)
		} else {
			r.Suppressed = append(r.Suppressed, c)
		}
	}
}
