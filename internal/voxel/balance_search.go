package voxel

// The fewest cells in columns that make a body stand. A column helps in two ways: it widens the footprint, and its
// weight draws the center toward it. So one more column never hurts, and several low ones may beat a high one.
//
// The search is a branch and bound. A body that falls has an edge with the center on or beyond it. Of the columns
// still to come, one reaches farthest across that edge, and the search tries each in that role. That fixes how far
// the footprint will reach. If the center is still beyond that with all the remaining cells set as far back as there
// are places, the branch is dropped.

import (
	"cmp"
	"slices"
	"sort"
)

// Work is counted in columns and hull corners looked at. All parts share an amount that takes a fraction of a
// second, and each has a little of its own.
const sharedWork, workPerPlace = 2_000_000, 50

type columnSearch struct {
	work int
	best []Column
	// isCutShort says that some branch was left for lack of work.
	isCutShort bool
}

func cellsOf(columns []Column) (cells int) {
	for _, c := range columns {
		cells += c.Height
	}
	return cells
}

// with returns the body with more columns.
func (s *columnSearch) with(b body, columns ...Column) body {
	s.work -= len(b.hull) + len(columns)
	points := append(make([]point, 0, len(b.hull)+4*len(columns)), b.hull...)
	for _, c := range columns {
		foot, center, cells := corners(int64(c.X), int64(c.X+1), int64(c.Z)), c.center(), int64(c.Height)
		points = append(points, foot[:]...)
		b.mass, b.moment = b.mass+cells, point{b.moment.x + cells*center.x, b.moment.z + cells*center.z}
	}
	b.hull = convexHull(points)
	return b
}

func (s *columnSearch) remedy(fall Fall, places []Column) Remedy {
	b := fall.body
	// Low columns come first, and of those the ones that are farthest out on the side of the fall.
	toward := point{int64(fall.Toward[0]), int64(fall.Toward[2])}
	slices.SortFunc(places, func(p, q Column) int {
		return cmp.Or(p.Height-q.Height, cmp.Compare(toward.dot(q.center()), toward.dot(p.center())), inRowOrder(p, q))
	})
	if s.best = s.enough(b, places); s.best == nil {
		return Remedy{Fall: fall}
	}
	s.improve(b, nil, places)
	s.steady(b, places)
	slices.SortFunc(s.best, inRowOrder)
	b.hull = s.with(b, s.best...).hull
	return Remedy{fall, s.best, !s.isCutShort, !b.stands()}
}

// enough returns some columns that make the body stand, or nil if all of them do not. It takes the shortest start of
// the list that will do, keeps its last column, and goes on with those before it.
func (s *columnSearch) enough(b body, places []Column) (chosen []Column) {
	for !b.stands() {
		suffices := func(n int) bool {
			held := s.with(b, places[:min(n, len(places))]...)
			return held.stands()
		}
		most := 1
		for ; !suffices(most); most *= 2 {
			if most >= len(places) {
				return nil
			}
		}
		places = places[:sort.Search(most, suffices)]
		if s.work < 0 && len(chosen) >= 4 { // four columns can surround any center; more are only weight
			return append(chosen, places...)
		}
		last := places[len(places)-1]
		b, chosen, places = s.with(b, last), append(chosen, last), places[:len(places)-1]
	}
	return chosen
}

// improve looks for columns among the places that, with those chosen, have fewer cells than the best.
// The body includes those chosen.
func (s *columnSearch) improve(b body, chosen, places []Column) {
	edge, margin := b.weakest()
	if margin > 0 {
		s.best = slices.Clone(chosen)
		return
	}
	spent := cellsOf(chosen)
	spare := func() int { return cellsOf(s.best) - 1 - spent }
	s.work -= len(places)
	limit := spare()
	places = slices.DeleteFunc(slices.Clone(places), func(c Column) bool { return c.Height > limit })
	from, to := b.edge(edge)
	u := outward(from, to)
	slices.SortFunc(places, func(p, q Column) int {
		return cmp.Or(cmp.Compare(u.dot(p.center()), u.dot(q.center())), inRowOrder(p, q))
	})
	// The cells of the first i places, and their moment along u.
	cells, moments := make([]int, len(places)+1), make([]int64, len(places)+1)
	for i, c := range places {
		cells[i+1], moments[i+1] = cells[i]+c.Height, moments[i]+int64(c.Height)*u.dot(c.center())
	}
	for i, c := range slices.Backward(places) {
		if c.Height > limit {
			continue
		}
		reach := max(u.dot(from), u.dot(c.center())+max(u.x, -u.x)+max(u.z, -u.z))
		behind := min(limit-c.Height, cells[i])
		whole := sort.SearchInts(cells, behind+1) - 1
		moment := u.dot(b.moment) + int64(c.Height)*u.dot(c.center()) +
			moments[whole] + int64(behind-cells[whole])*u.dot(places[whole].center())
		if (b.mass+int64(c.Height+behind))*reach <= moment {
			continue
		}
		if s.work < 0 {
			s.isCutShort = true
			return
		}
		s.improve(s.with(b, c), append(chosen, c), places[:i])
		limit = spare()
	}
}

// steady moves each of the best columns to the place of its height where the body stands most firmly, even if
// columns weigh nothing. Of equal places it takes the first.
func (s *columnSearch) steady(b body, places []Column) {
	for i := 0; i < len(s.best) && s.work >= 0; i++ {
		others := slices.Delete(slices.Clone(s.best), i, i+1)
		rest, isFound, widest := s.with(b, others...), false, 0.0
		s.work -= len(places)
		for _, c := range places {
			if s.work < 0 || c.Height != s.best[i].Height || slices.Contains(others, c) {
				continue
			}
			held := s.with(rest, c)
			light := body{b.mass, b.moment, held.hull}
			if margin := light.margin(); held.stands() && (!isFound || margin > widest) {
				s.best[i], isFound, widest = c, true, margin
			}
		}
	}
}
