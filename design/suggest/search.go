package suggest

// The search gives the paintings their colors one after another. A cube is
// tested as soon as all the paintings on it have theirs, and a branch ends when a
// cube fails or when it can no longer beat the suggestions in hand.

import (
	"cmp"
	"context"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/allot"
)

// Work is counted in steps of the search, and testing a new pattern is testWork of them.
const (
	maxWork  = 400_000_000
	testWork = 200
)

type score struct{ mirrors, changes int }

func (a score) compare(b score) int { return cmp.Or(a.mirrors-b.mirrors, a.changes-b.changes) }

type found struct {
	score
	colorCount int
	colors     coloring
}

// choice is the colors of one painting.
type choice struct {
	colors  [2]cube.Color
	changes int
}

// group is the outlines that depend on the same variables.
type group struct {
	variables []symbol
	outlines  []int
	verdicts  map[uint64]*verdict // by the variables' colors
	current   *verdict
}

// verdict is what a group's cubes need; it is nil if one cannot be made from what is at hand.
type verdict struct {
	needs   []allot.Need
	mirrors int // cubes that can only be mirror ones
}

type search struct {
	*geometry
	options           Options
	supply            *allot.Supply
	atHand, nonMirror allot.Kinds
	choices           [][]choice // for each painting, fewest changes first
	groups            [][]*group // groups[n] can be tested once n paintings have colors
	colors            coloring
	best              []found
	work              int
	canceled          func() bool
}

func newSearch(g *geometry, paintings []design.Painting, supply *allot.Supply, suppress []cube.Color, o Options) *search {
	s := &search{geometry: g, options: o, supply: supply, colors: coloringOf(paintings), groups: make([][]*group, len(paintings)+1)}
	for i, pile := range supply.Piles[:supply.AtHand] {
		if pile.Cubes > 0 {
			s.atHand |= pile.Kind
			if !supply.IsMirror(supply.Schemes[i]) {
				s.nonMirror |= pile.Kind
			}
		}
	}
	if slices.ContainsFunc(suppress, func(c cube.Color) bool { return g.shown[c] }) {
		s.atHand = 0 // a fixed sticker has a suppressed color, so no coloring can help
	}
	for i := range paintings {
		s.choices = append(s.choices, s.choicesFor(i, suppress))
	}
	byVariables := map[[symbols]bool]*group{}
	for i, o := range g.outlines {
		var uses [symbols]bool
		for _, sym := range o {
			uses[sym] = sym >= firstVariable
		}
		if byVariables[uses] == nil {
			fresh, ready := &group{verdicts: map[uint64]*verdict{}}, 0
			for sym := range symbols {
				if uses[sym] {
					fresh.variables, ready = append(fresh.variables, sym), int(sym-firstVariable)/2+1
				}
			}
			byVariables[uses], s.groups[ready] = fresh, append(s.groups[ready], fresh)
		}
		byVariables[uses].outlines = append(byVariables[uses].outlines, i)
	}
	for _, groups := range s.groups { // small groups fail soonest, and are remembered best
		slices.SortStableFunc(groups, func(a, b *group) int { return len(a.variables) - len(b.variables) })
	}
	return s
}

// choicesFor keeps a color that never shows as it is, and keeps a background
// and its hole apart, or the fractal would vanish.
func (s *search) choicesFor(painting int, suppress []cube.Color) (choices []choice) {
	var options [2][]cube.Color
	old := [2]cube.Color(s.colors[variable(painting, 0):])
	shown := [2]bool(s.shown[variable(painting, 0):])
	for i := range options {
		if options[i] = old[i : i+1]; shown[i] {
			all := cube.Colors()
			options[i] = slices.DeleteFunc(all[:], func(c cube.Color) bool { return slices.Contains(suppress, c) })
		}
	}
	for _, first := range options[0] {
		for _, second := range options[1] {
			if shown == [2]bool{true, true} && (first == second) != (old[0] == old[1]) {
				continue
			}
			c := choice{colors: [2]cube.Color{first, second}}
			for i := range old {
				if c.colors[i] != old[i] {
					c.changes++
				}
			}
			choices = append(choices, c)
		}
	}
	slices.SortStableFunc(choices, func(a, b choice) int { return a.changes - b.changes })
	return choices
}

func (s *search) run(ctx context.Context) error {
	s.canceled = func() bool { return ctx.Err() != nil }
	s.extend(0, score{})
	return ctx.Err()
}

func (s *search) beaten(bound score) bool {
	return len(s.best) == s.options.Limit && bound.compare(s.best[len(s.best)-1].score) > 0
}

func (s *search) extend(colored int, bound score) {
	for _, g := range s.groups[colored] {
		if g.current = s.verdictOn(g); g.current == nil {
			return
		}
		bound.mirrors += g.current.mirrors
	}
	if colored == len(s.choices) {
		s.consider(bound)
		return
	}
	for _, c := range s.choices[colored] {
		next := score{bound.mirrors, bound.changes + c.changes}
		if s.beaten(next) || s.work > maxWork || s.canceled() {
			return
		}
		copy(s.colors[variable(colored, 0):], c.colors[:])
		s.extend(colored+1, next)
	}
}

func (s *search) verdictOn(g *group) *verdict {
	var key uint64
	for _, sym := range g.variables {
		key = key<<3 | uint64(s.colors[sym])
	}
	s.work++
	v, known := g.verdicts[key]
	if !known {
		v = s.test(g)
		g.verdicts[key] = v
	}
	return v
}

func (s *search) test(g *group) *verdict {
	var needs allot.Needs
	mirrors := 0
	for _, i := range g.outlines {
		var pattern cube.Stickers
		for j, sym := range s.outlines[i] {
			pattern[j] = s.colors[sym]
		}
		s.work += testWork
		kinds := s.supply.Fitting(&pattern) & s.atHand
		if kinds == 0 || s.canceled() {
			return nil
		}
		needs.Add(kinds, s.cubes[i])
		if kinds&s.nonMirror == 0 {
			mirrors += s.cubes[i]
		}
	}
	return &verdict{needs.List, mirrors}
}

// consider puts a full coloring among the best, if the inventory suffices and it belongs there.
func (s *search) consider(bound score) {
	f := found{score{0, bound.changes}, s.colorCount(&s.colors), s.colors}
	if s.beaten(bound) || s.options.Colors != 0 && f.colorCount != s.options.Colors {
		return
	}
	s.work += testWork / 4
	var needs allot.Needs
	for _, g := range slices.Concat(s.groups...) {
		for _, need := range g.current.needs {
			needs.Add(need.Kinds, need.Cubes)
		}
	}
	for _, given := range allot.Assign(needs.List, s.supply.Piles) {
		for pile, cubes := range given {
			if cubes > 0 && pile >= s.supply.AtHand {
				return
			}
			if cubes > 0 && s.supply.IsMirror(s.supply.Schemes[pile]) {
				f.mirrors += cubes
			}
		}
	}
	order := func(a, b found) int { return cmp.Or(a.compare(b.score), a.colorCount-b.colorCount) }
	if twin := slices.IndexFunc(s.best, func(other found) bool { return s.alike(&other.colors, &f.colors) }); twin < 0 {
		s.best = append(s.best, f)
	} else if order(f, s.best[twin]) < 0 {
		s.best[twin] = f
	}
	slices.SortStableFunc(s.best, order)
	s.best = s.best[:min(len(s.best), s.options.Limit)]
}
