package repair

import (
	"context"
	"fmt"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/allot"
	"github.com/cubeloom/cubeloom/internal/parallel"
	"github.com/cubeloom/cubeloom/internal/pieces"
	"github.com/cubeloom/cubeloom/internal/shade"
	"github.com/cubeloom/cubeloom/internal/words"
)

// Each price is more than all those below it can add up to on one cube. Below
// changePrice is how different the two colors look, which is under 150.
const (
	changePrice     = 10_000
	suppressedPrice = 100 * changePrice
)

// pricing says what it costs to show one color where another is painted.
type pricing [7][7]pieces.Cost

func pricingOf(d *design.Design) *pricing {
	var p pricing
	for _, painted := range cube.Colors() {
		for _, shown := range cube.Colors() {
			if slices.Contains(d.Suppress, shown) {
				p[painted][shown] = suppressedPrice
			} else if shown != painted {
				p[painted][shown] = changePrice + pieces.Cost(shade.Distance(d.Palette[painted], d.Palette[shown]))
			}
		}
	}
	return &p
}

func (p *pricing) suppresses(pattern *cube.Stickers) bool {
	return slices.ContainsFunc(pattern[:], func(c cube.Color) bool { return p[c][c] > 0 })
}

// mend returns the nearest pattern that a cube of the scheme can show, and its
// price, spread out so that the looks of many cubes never outweigh one change.
func (p *pricing) mend(pattern cube.Stickers, scheme cube.Scheme) (cube.Stickers, int64) {
	if !p.suppresses(&pattern) && pieces.Fits(&pattern, scheme) {
		return pattern, 0
	}
	var costs pieces.Costs
	for i, painted := range pattern {
		costs[i] = p[painted]
	}
	state, cost := pieces.Cheapest(&costs, scheme)
	for i, painted := range pattern {
		if painted != cube.Free {
			pattern[i] = state[i]
		}
	}
	return pattern, int64(cost/changePrice)<<24 + int64(cost%changePrice)
}

// nearest returns the changes, in the order of Surface.
func nearest(ctx context.Context, d *design.Design, o Options) ([]Change, error) {
	supply, layout := allot.SupplyOf(d), d.Layout()
	if lacking := supply.Lacks(layout.Count()); lacking > 0 {
		return nil, fmt.Errorf("%w: it takes %s, and the inventory has %s; get %s more, or make the design smaller",
			ErrBeyondRepair, words.Count(layout.Count(), "cube"), words.Number(layout.Count()-lacking), words.Number(lacking))
	}
	var piles []int
	for _, pile := range supply.Piles[:supply.AtHand] {
		piles = append(piles, min(pile.Cubes, layout.Count()))
	}
	patterns, prices := layout.Patterns(), pricingOf(d)
	if layout.Count() > maxChanges {
		if err := checkChanges(ctx, patterns, prices, supply, maxChanges); err != nil {
			return nil, err
		}
	}
	bids, mended := make([]allot.Bid, len(patterns)), make([][]cube.Stickers, len(patterns))
	step := parallel.Steps(len(patterns), o.Progress)
	err := parallel.Until(ctx, len(patterns), func(i int) {
		defer step()
		bids[i].Cubes = patterns[i].Cubes
		for _, scheme := range supply.Schemes[:supply.AtHand] {
			after, price := prices.mend(patterns[i].Stickers, scheme)
			if price <<= 12; supply.IsMirror(scheme) {
				price++
			}
			bids[i].Prices, mended[i] = append(bids[i].Prices, price), append(mended[i], after)
		}
	})
	if err != nil {
		return nil, err
	}
	given, index := allot.Cheapest(bids, piles), map[cube.Stickers]int{}
	for i, p := range patterns {
		index[p.Stickers] = i
	}
	var changes []Change
	for c := range layout.Surface() {
		i := index[c.Stickers()]
		pile := slices.IndexFunc(given[i], func(cubes int) bool { return cubes > 0 })
		if given[i][pile]--; mended[i][pile] != patterns[i].Stickers {
			changes = append(changes, Change{c.At, patterns[i].Stickers, mended[i][pile]})
		}
		if len(changes) > maxChanges {
			return nil, tooManyChanges()
		}
	}
	return changes, nil
}
