// Package budget changes finished pictures until their cubes take no more than so many turns.
//
// A budget of turns is met by putting a rate on them. Each cube in turn takes the
// face with the least price to the eye plus rate times turns, and its neighbors then
// make up for what it lost. From sweep to sweep the rate moves toward the one at which the
// wall takes just its budget. What is left over, either way, is settled cube by cube.
package budget

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/parallel"
	"github.com/cubeloom/cubeloom/internal/solver/search"
	"github.com/cubeloom/cubeloom/mosaic/internal/dither"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
)

const (
	budgetSweeps = 20
	// Chance lets the cubes out of arrangements that no one change improves. It starts
	// at shakeShare of the rate, up to mostShake, and is gone in the last stillSweeps.
	shakeShare, mostShake = 0.5, 0.15
	stillSweeps           = 3
	// firstRate is about right for saving a third of a photo's turns.
	firstRate           = 0.04
	leastRate, mostRate = 1e-5, 1e3
	anyTurns            = math.MaxInt32
)

// Savings is what a limit on the turns did. It is zero if the pictures were within it.
type Savings struct {
	// FreeTurns is what the cubes took before, and FixedTurns the fewest with which no fixed sticker has to change.
	FreeTurns, FixedTurns int
	// FixedChanged counts the fixed stickers that did change.
	FixedChanged int
}

// budget is pictures whose cubes each show one face, and the turns that they may take.
type budget struct {
	tree  search.FaceTree
	sides []*side
	// groups has the tiles in four sets. No two of a set touch, so they can choose at the same time.
	groups      [4][]*tile
	turns, most int
	progress    func(done, total int)
}

// Meet changes the pictures, of whose cubes each shows one face, until they take at most so many turns. Progress may be nil.
func Meet(ctx context.Context, pictures []*dither.Picture, scheme cube.Scheme, most int,
	progress func(done, total int)) (savings Savings, err error) {
	costs := search.NewFaceCosts(scheme)
	b := &budget{most: most, progress: progress}
	for _, p := range pictures {
		for n := range len(p.Colors) / 9 {
			b.turns += turnsAt(p, n%(p.Width/3), n/(p.Width/3), costs)
		}
	}
	if b.turns <= b.most {
		return savings, nil
	}
	b.tree, savings.FreeTurns = costs.Tree(), b.turns
	for _, p := range pictures {
		if err := b.add(ctx, newSide(p)); err != nil {
			return savings, err
		}
	}
	for _, t := range b.tiles() {
		savings.FixedTurns += t.fewest
	}
	if savings.FixedTurns > b.most {
		for _, t := range b.tiles() {
			t.release()
		}
	}
	b.holdSettled()
	err = b.run(ctx)
	for _, p := range pictures {
		for i, c := range p.Colors {
			if p.IsFixed(i) && c != p.Fixed[i] {
				savings.FixedChanged++
			}
		}
	}
	return savings, err
}

// holdSettled makes the cubes that are drawn again, and their neighbors, save all the turns if they can.
func (b *budget) holdSettled() {
	var settled []*tile
	fewest := 0
	for _, t := range b.tiles() {
		if fewest += t.fewest; t.IsSettled(t.stickers[0], 0) {
			fewest += t.turns - t.fewest
		}
		if t.IsSettled(t.stickers[0], 1) {
			settled = append(settled, t)
		}
	}
	if fewest <= b.most {
		for _, t := range settled {
			t.hold()
		}
	}
}

func (b *budget) add(ctx context.Context, d *side) error {
	b.sides = append(b.sides, d)
	for row := range d.Height / 3 {
		if err := ctx.Err(); err != nil {
			return err
		}
		for column := range d.Width / 3 {
			group := &b.groups[row%2*2+column%2]
			*group = append(*group, d.tile(column, row, b.tree))
		}
	}
	return nil
}

func (b *budget) tiles() []*tile { return slices.Concat(b.groups[:]...) }

func (b *budget) run(ctx context.Context) error {
	rate := rateSearch{value: firstRate, stride: 4}
	for sweep := range budgetSweeps {
		heat := float32(max(budgetSweeps-stillSweeps-sweep, 0)) / float32(budgetSweeps-stillSweeps)
		shake := heat * min(shakeShare*rate.value, mostShake)
		if err := b.sweep(ctx, query{rate: rate.value, mostTurns: anyTurns, shake: shake, seed: uint64(sweep)}); err != nil {
			return err
		}
		rate.step(b.turns, b.most)
		if b.progress != nil {
			b.progress(sweep+1, budgetSweeps)
		}
	}
	if err := b.save(ctx, rate.value); err != nil {
		return err
	}
	return b.spend(ctx, rate.value)
}

// rateSearch seeks the rate at which the wall takes its budget. Bisection would fail, since that rate drifts as the picture settles.
type rateSearch struct {
	value float32
	// stride is the most that one step multiplies or divides the value by.
	stride  float32
	lastGap int
}

func (d *rateSearch) step(turns, most int) {
	const leastStride, gain = 1.1, 2
	gap := turns - most
	if cmp.Compare(gap, 0)*cmp.Compare(d.lastGap, 0) < 0 {
		d.stride = max(num.Sqrt(d.stride), leastStride)
	}
	share := num.Abs(float32(gap)) / float32(max(most, 1))
	step := min(1+float32(gain*share), d.stride)
	if gap < 0 {
		step = 1 / step
	}
	d.value, d.lastGap = num.Clamp(d.value*step, leastRate, mostRate), gap
}

func (b *budget) refresh() {
	for _, d := range b.sides {
		d.Refresh()
	}
}

func (b *budget) take(t *tile, o offer) {
	for k, i := range t.stickers {
		t.Set(i, o.face[k])
	}
	b.turns, t.turns = b.turns+o.turns-t.turns, o.turns
}

func (b *budget) sweep(ctx context.Context, w query) error {
	b.refresh()
	for _, group := range b.groups {
		offers := make([]offer, len(group))
		if err := parallel.Until(ctx, len(group), func(i int) { offers[i] = group[i].choose(b.tree, w) }); err != nil {
			return err
		}
		for i, o := range offers {
			b.take(group[i], o)
		}
	}
	return nil
}

// The sweeps end near the budget. The last turns are saved or spent one cube at a time.

// spendingRounds bounds the search for uses of the last turns.
const spendingRounds = 4

// bid is what a cube would lose for each turn that it saves, or gain (below 0) for each that it spends.
type bid struct {
	tile    *tile
	perTurn float32
}

// bids asks some cubes for a face, and returns those that would change, the lowest first.
func (b *budget) bids(ctx context.Context, tiles []*tile, ask func(t *tile) offer) ([]bid, error) {
	b.refresh()
	bids := make([]bid, len(tiles))
	err := parallel.Until(ctx, len(tiles), func(i int) {
		if o := ask(tiles[i]); o.face != tiles[i].face() {
			bids[i] = bid{tiles[i], o.loss / max(num.Abs(float32(o.turns-tiles[i].turns)), 0.5)}
		}
	})
	bids = slices.DeleteFunc(bids, func(b bid) bool { return b.tile == nil })
	slices.SortStableFunc(bids, func(a, b bid) int { return cmp.Compare(a.perTurn, b.perTurn) })
	return bids, err
}

// save takes turns from the cubes that miss them least, until the budget is met.
func (b *budget) save(ctx context.Context, rate float32) error {
	ask := func(t *tile) offer { return t.choose(b.tree, query{rate: rate, mostTurns: t.turns - 1}) }
	for b.turns > b.most {
		able := slices.DeleteFunc(b.tiles(), func(t *tile) bool { return t.turns <= t.fewest })
		bids, err := b.bids(ctx, able, ask)
		if err != nil {
			return err
		}
		// The dearer bids wait for the next round, in which the cheap ones may bid again.
		for _, bid := range bids[:(len(bids)+3)/4] {
			if b.turns > b.most && ctx.Err() == nil {
				b.take(bid.tile, ask(bid.tile))
			}
		}
	}
	return nil
}

// spend gives the turns that are left to the cubes that gain most by them.
func (b *budget) spend(ctx context.Context, rate float32) error {
	ask := func(t *tile) offer { return t.choose(b.tree, query{rate: rate, mostTurns: t.turns + b.most - b.turns}) }
	for round := 0; round < spendingRounds && b.turns < b.most; round++ {
		rate = min(rate, dither.FixedPrice) / 2
		if round == spendingRounds-1 {
			rate = leastRate
		}
		bids, err := b.bids(ctx, b.tiles(), ask)
		if err != nil {
			return err
		}
		for _, bid := range bids {
			if b.turns < b.most && ctx.Err() == nil {
				b.take(bid.tile, ask(bid.tile))
			}
		}
	}
	return ctx.Err()
}
