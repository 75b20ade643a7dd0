package booklet

import (
	"slices"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/build/share"
)

// divide returns each builder's jobs, the same on paper and on a tablet.
func (o Options) divide(jobs []share.Job) [][]int {
	if o.Scrambled {
		return share.InBlocks(max(o.Builders, 1), jobs)
	}
	return share.Among(max(o.Builders, 1), jobs)
}

// Shares returns, for each position, the builder who makes its cube, counted from 1. Cubes that need no work of their
// own are left out. The plan must be solved, unless the cubes are scrambled.
func Shares(p *plan.Plan, o Options) map[design.Position]int {
	p = p.FromTheLeft().Merged()
	places := p.Places
	var jobs []share.Job
	if plan.IsInRows(p.Design.Layout()) {
		jobs = workOf(p, o)
	} else {
		doc := document{Plan: p}
		places = slices.SortedStableFunc(slices.Values(places), doc.workingOrder)
		places = slices.DeleteFunc(places, func(at plan.Place) bool { return p.WorkAt(at) == 0 })
		jobs = cardWork(p, places)
	}
	builderAt := map[design.Position]int{}
	for builder, indexes := range o.divide(jobs) {
		for _, i := range indexes {
			if jobs[i].Work > 0 {
				builderAt[places[i].At] = builder + 1
			}
		}
	}
	return builderAt
}
