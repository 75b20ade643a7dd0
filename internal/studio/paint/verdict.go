package paint

import (
	"context"
	"maps"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/extra"
	"github.com/cubeloom/cubeloom/internal/solver/allot"
	"github.com/cubeloom/cubeloom/parity"
)

// class is all that the verdict needs to know of a cube.
type class struct {
	kinds           allot.Kinds
	showsSuppressed bool
	paste           allot.PastePrices // zero unless stickers may be pasted
}

// tally counts cubes by their class.
type tally map[class]int

func (b *Base) classOf(pattern *cube.Stickers) (c class) {
	for i, scheme := range b.supply.Kinds {
		if b.cache.fits(pattern, scheme) {
			c.kinds |= 1 << i
		}
	}
	if b.design.Paste {
		c.paste = b.paster.Prices(*pattern, b.supply.Kinds, c.kinds|b.supply.Unused())
	}
	c.showsSuppressed = slices.ContainsFunc(b.design.Suppress, func(banned cube.Color) bool {
		return slices.Contains(pattern[:], banned)
	})
	return c
}

// Verdict is what check says of a design.
type Verdict struct {
	Verdict   string `json:"verdict"`
	Buildable bool   `json:"buildable"`
	Falls     bool   `json:"falls"`
}

// Mark says which kind of cube one position needs.
type Mark struct {
	At   design.Position `json:"at"`
	Need Need            `json:"need"`
}

// Judge gives the verdict on an overlay of this base, and a mark for each cube that was touched.
func (b *Base) Judge(ctx context.Context, s *Overlay) (Verdict, []Mark, error) {
	counts, marks := maps.Clone(b.tally), []Mark{}
	for at, pattern := range s.touched {
		if err := ctx.Err(); err != nil {
			return Verdict{}, nil, err
		}
		before, _ := b.design.Layout().At(at)
		after := b.classOf(pattern)
		counts[b.classOf(new(before.Stickers()))]--
		counts[after]++
		marks = append(marks, Mark{at, b.needOf(after)})
	}
	slices.SortFunc(marks, func(a, b Mark) int { return slices.Compare(a.At[:], b.At[:]) })
	report := b.reportOf(counts)
	return Verdict{words.Capital(report.Verdict()), report.Buildable, extra.Falls(report)}, marks, nil
}

// Marks lists the design's cubes for which a standard one will not do.
func (b *Base) Marks() []Mark {
	marks := []Mark{}
	for c := range b.design.Layout().Surface() {
		if need := b.needOf(b.classOf(new(c.Stickers()))); need != Standard {
			marks = append(marks, Mark{c.At, need})
		}
	}
	return marks
}

// reportOf fills in as much of a report as its Verdict reads. How many cubes
// each stock of the inventory gives does not depend on the order of the needs.
func (b *Base) reportOf(counts tally) *parity.Report {
	r := &parity.Report{Scheme: b.design.Scheme, Topples: b.topples, Joining: b.joining}
	addProblem := func(cause parity.Cause, cubes int) {
		if cubes > 0 {
			r.Problems = append(r.Problems, parity.Problem{Cause: cause, Cubes: cubes})
		}
	}
	var needs allot.Needs
	var pasteNeeds []allot.PasteNeed
	var byFit [parity.Either + 1]int
	for c, cubes := range counts {
		needs.Add(c.kinds, cubes)
		pasteNeeds = append(pasteNeeds, allot.PasteNeed{Prices: c.paste, Cubes: cubes})
		byFit[c.kinds&(allot.Standard|allot.Mirror)] += cubes
		if c.kinds == 0 && !b.design.Paste {
			addProblem(parity.CauseNoSuchPiece, cubes) // the verdict counts all causes alike
		}
		if c.showsSuppressed {
			addProblem(parity.CauseSuppress, cubes)
		}
	}
	short := 0
	var shares [][]int
	if b.design.Paste {
		shares = b.supply.AssignPasted(pasteNeeds)
	} else {
		shares = allot.Assign(needs.List, b.supply.Piles)
	}
	for need, given := range shares {
		for pile, cubes := range given {
			if b.design.Paste {
				r.Pasted += cubes * pasteNeeds[need].Prices.Stickers(b.supply.Piles[pile].Kind)
			}
			r.Uses = append(r.Uses, design.Stock{Scheme: b.supply.Schemes[pile], Cubes: cubes})
			if pile >= b.supply.AtHand {
				short += cubes
			}
		}
	}
	addProblem(parity.CauseInventory, short)
	r.ParityPairs = min(byFit[parity.Standard], byFit[parity.Mirror])
	r.Buildable = len(r.Problems) == 0
	return r
}
