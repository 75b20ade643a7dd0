package parity

import (
	"context"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/parallel"
	"github.com/cubeloom/cubeloom/internal/solver/allot"
	"github.com/cubeloom/cubeloom/internal/solver/pieces"
)

// usable returns the kinds of cube that may be given to a pattern.
func (r *Report) usable(p *pattern) allot.Kinds {
	if r.checked.Paste {
		return ^r.supply.Unused()
	}
	return p.kinds
}

// assignPasted hands the cubes out so that the fewest stickers are pasted, and counts those.
func (r *Report) assignPasted(ctx context.Context) error {
	unused := r.supply.Unused()
	err := parallel.Until(ctx, len(r.patterns), func(i int) {
		p := &r.patterns[i]
		if p.kinds|unused != allot.AnyKind {
			p.paste = new(r.paster.Prices(p.Stickers, r.supply.Kinds, p.kinds|unused))
		}
	})
	if err != nil {
		return err
	}
	var needs []allot.PasteNeed
	index := map[allot.PastePrices]int{}
	for i := range r.patterns {
		prices := r.patterns[i].pastePrices()
		if _, known := index[prices]; !known {
			index[prices], needs = len(needs), append(needs, allot.PasteNeed{Prices: prices})
		}
		needs[index[prices]].Cubes += r.patterns[i].Cubes
	}
	given := r.supply.AssignPasted(needs)
	for i := range r.patterns {
		p := &r.patterns[i]
		p.take(given[index[p.pastePrices()]])
		for _, s := range p.shares {
			r.Pasted += s.cubes * r.pastedOn(p, s)
		}
	}
	return nil
}

func (p *pattern) pastePrices() allot.PastePrices {
	if p.paste == nil {
		return allot.PastePrices{}
	}
	return *p.paste
}

// pastedOn returns the stickers that each cube of a share takes.
func (r *Report) pastedOn(p *pattern, s share) int {
	return new(p.pastePrices()).Stickers(r.supply.Piles[s.pile].Kind)
}

// PastedByCube counts the stickers of Pasted for each cube that takes any. It returns nil if there are
// none, or if the report has no Design. A guide says where on the cube they go, since that depends on the turns.
func (r *Report) PastedByCube() map[design.Position]int {
	if r.Design() == nil || r.Pasted == 0 {
		return nil
	}
	pastes := map[design.Position]int{}
	for c, s := range r.sharesOf(r.design.Layout().Surface()) {
		if stickers := r.pastedOn(r.tested(c), *s); stickers > 0 {
			pastes[c.At] = stickers
		}
	}
	return pastes
}

// ToPaste counts by color the stickers that a guide from solved cubes pastes. For a design without Paste, it counts
// those that it would take with it, and returns nil if that is not quick to find: if more than 2,000 different cubes
// would take any. It also returns nil if the report has no Design. Its only error is that of ctx.
func (r *Report) ToPaste(ctx context.Context) (map[cube.Color]int, error) {
	if r.Design() == nil {
		return nil, nil
	}
	if !r.checked.Paste {
		if r.Buildable && r.mirrors() == 0 {
			return map[cube.Color]int{}, nil
		}
		if !r.paster.IsQuick() {
			return nil, nil
		}
		var err error
		if r, err = r.withPaste(ctx); err != nil {
			return nil, err
		}
	}
	var pasted []*pattern
	for i := range r.patterns {
		if r.patterns[i].paste != nil {
			pasted = append(pasted, &r.patterns[i])
		}
	}
	tallies := make([]pieces.Tally, len(pasted))
	err := parallel.Until(ctx, len(pasted), func(i int) {
		p := pasted[i]
		for _, s := range p.shares {
			scheme := r.supply.Schemes[s.pile]
			ban := r.suppression.Outcome(p.Stickers, p.sight, scheme).Ban
			tallies[i].Add(r.paster.Paste(p.Stickers, ban, scheme), s.cubes)
		}
	})
	if err != nil {
		return nil, err
	}
	list := map[cube.Color]int{}
	for _, t := range tallies {
		for _, c := range cube.Colors() {
			if t[c] > 0 {
				list[c] += t[c]
			}
		}
	}
	return list, nil
}

// withPaste hands the cubes out as a check of the design with Paste does, and tests no pattern again.
func (r *Report) withPaste(ctx context.Context) (*Report, error) {
	other := &Report{checked: r.checked, suppression: r.suppression, paster: r.paster, patterns: slices.Clone(r.patterns)}
	other.checked.Paste = true
	other.supply = allot.SupplyOf(&other.checked)
	return other, other.assignCubes(ctx)
}

// completeWithPaste is Complete for any pattern, with the fewest stickers pasted on.
func completeWithPaste(pattern cube.Stickers, scheme cube.Scheme) cube.Stickers {
	if whole, fits := Complete(pattern, scheme); fits {
		return whole
	}
	t := pieces.Target{Pattern: pattern}
	beneath, _ := Complete(t.Beneath(t.FewestPastes(scheme, 1)[0]).Pattern, scheme)
	return pieces.Covered(beneath, pattern)
}
