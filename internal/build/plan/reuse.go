package plan

// Old cubes are placed so that people carry few of them. A cube stays where it is if the new
// design has a place there. The others, in building order, fill the remaining places in building
// order. Cubes that were never built come next, and new ones last, only where they must. A cube that could stay is
// moved only if its scheme is needed elsewhere, or another would take fewer pasted stickers there, or keep a suppressed
// color out of sight. One that already shows its place's stickers is moved only if the inventory leaves no other way.

import (
	"context"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/solver/allot"
	"github.com/cubeloom/cubeloom/internal/solver/pieces"
)

// pile is cubes of one scheme: old, unbuilt or new.
type pile struct {
	scheme  cube.Scheme
	cubes   int   // the most that may be used
	old     []int // indexes of Old.Cubes; nil for solved cubes that stand nowhere
	unbuilt int   // how many it has of Old.Unbuilt
}

// owned counts the cubes that the old build has of a pile.
func (p *pile) owned() int { return len(p.old) + p.unbuilt }

// source is the cube that one place gets.
type source struct {
	scheme    cube.Scheme
	origin    int32 // as in Place
	isUnbuilt bool
}

// pilesOf returns the old cubes, the unbuilt ones and then the new ones, each in the design's order of preference.
// An inventory counts the old cubes too, so that no more of a scheme are used than it lists.
func pilesOf(d *design.Design, from *Old) []pile {
	supply := allot.SupplyOf(d)
	var fresh []pile
	for i, scheme := range supply.Schemes[:supply.AtHand] {
		fresh = append(fresh, pile{scheme: scheme, cubes: supply.Piles[i].Cubes})
	}
	var piles []pile
	pileOf := map[cube.Scheme]int{}
	for i, c := range from.Cubes {
		if _, known := pileOf[c.Scheme]; !known {
			pileOf[c.Scheme] = len(piles)
			piles = append(piles, pile{scheme: c.Scheme})
		}
		piles[pileOf[c.Scheme]].old = append(piles[pileOf[c.Scheme]].old, i)
	}
	for _, stock := range from.Unbuilt {
		piles = append(piles, pile{scheme: stock.Scheme, unbuilt: stock.Cubes})
	}
	// Names are matched first, since an inventory may list one kind of cube under two.
	for _, byName := range []bool{true, false} {
		for i := range piles {
			for j := range fresh {
				old, stock := &piles[i], &fresh[j]
				if stock.scheme.SameCube(old.scheme) && byName == (stock.scheme.String() == old.scheme.String()) {
					counted := min(old.owned()-old.cubes, stock.cubes)
					old.cubes, stock.cubes = old.cubes+counted, stock.cubes-counted
				}
			}
		}
	}
	for i := range piles {
		piles[i].scheme = renamed(piles[i].scheme, supply.Schemes)
		if d.Inventory == nil {
			piles[i].cubes = piles[i].owned()
		}
	}
	return append(piles, fresh...)
}

// renamed returns an old scheme as the new design knows it, so that one name means one cube.
func renamed(old cube.Scheme, schemes []cube.Scheme) cube.Scheme {
	sameName := func(s cube.Scheme) bool { return words.Fold(s.String()) == words.Fold(old.String()) }
	if i := slices.IndexFunc(schemes, sameName); i >= 0 && schemes[i].SameCube(old) {
		return schemes[i]
	}
	if i := slices.IndexFunc(schemes, old.SameCube); i >= 0 {
		return schemes[i]
	}
	for slices.ContainsFunc(schemes, sameName) {
		old, _ = cube.NewScheme("old "+old.String(), pieces.Centers(new(old.Solved())))
	}
	return old
}

// sourcesOf returns the cube for each place of a buildable design, in the order of Layout.All.
func sourcesOf(ctx context.Context, d *design.Design, from *Old, by shift) ([]source, error) {
	s := newSeating(pilesOf(d, from), from, by)
	s.suppression = allot.SuppressionOf(d)
	if d.Paste {
		s.paster = allot.PasterOf(d)
	}
	for c := range d.Layout().All() {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		s.addPlace(c)
	}
	given, ok := s.share(true)
	if !ok {
		given, _ = s.share(false)
	}
	return s.seat(given), nil
}

// seating hands the piles out to the places.
type seating struct {
	piles   []pile
	kinds   []cube.Scheme // the physically different cubes among the piles
	kindOf  []allot.Kinds // of each pile
	fitting map[cube.Stickers]allot.Kinds

	suppression *allot.Suppression
	paster      *allot.Paster // nil unless stickers may be pasted

	from     *Old
	standing map[design.Position]int // the index of the old cube there
	pileOf   []int                   // of each old cube

	groups  []group
	indexOf map[group]int
	sizes   []int // of each group
	places  []seat
}

// group is a set of interchangeable places: they take the same kinds, leak alike, and now hold
// cubes of the same pile.
type group struct {
	kinds    allot.Kinds
	leaks    allot.LeakPrices
	paste    allot.PastePrices
	standing int  // a pile, or nowhere
	isRight  bool // the cubes that stand there show the new stickers already
}

type seat struct{ group, standing int }

const nowhere = -1

func newSeating(piles []pile, from *Old, by shift) *seating {
	s := &seating{
		piles: piles, fitting: map[cube.Stickers]allot.Kinds{}, indexOf: map[group]int{},
		from: from, standing: make(map[design.Position]int, len(from.Cubes)), pileOf: make([]int, len(from.Cubes)),
	}
	for i, p := range piles {
		if !slices.ContainsFunc(s.kinds, p.scheme.SameCube) {
			s.kinds = append(s.kinds, p.scheme)
		}
		s.kindOf = append(s.kindOf, 1<<slices.IndexFunc(s.kinds, p.scheme.SameCube))
		for _, c := range p.old {
			s.standing[by.apply(from.Cubes[c].At)], s.pileOf[c] = c, i
		}
	}
	return s
}

func (s *seating) addPlace(c design.Cube) {
	pattern := c.Stickers()
	kinds, known := s.fitting[pattern]
	if !known {
		for i, scheme := range s.kinds {
			if pieces.Fits(&pattern, scheme) {
				kinds |= 1 << i
			}
		}
		s.fitting[pattern] = kinds
	}
	g, standing := group{kinds: kinds, standing: nowhere}, nowhere
	if s.paster != nil {
		g.kinds, g.paste = allot.AnyKind, s.paster.Prices(pattern, s.kinds, kinds)
	}
	if len(s.kinds) > 1 {
		g.leaks = s.suppression.Prices(pattern, s.suppression.Sight(c), s.kinds, g.kinds)
	}
	if old, ok := s.standing[c.At]; ok {
		g.standing, standing = s.pileOf[old], old
		g.isRight = !s.from.MayMoveRight && s.isRight(&s.from.Cubes[old], c)
	}
	if _, known := s.indexOf[g]; !known {
		s.indexOf[g] = len(s.groups)
		s.groups, s.sizes = append(s.groups, g), append(s.sizes, 0)
	}
	s.sizes[s.indexOf[g]]++
	s.places = append(s.places, seat{s.indexOf[g], standing})
}

// isRight reports whether an old cube shows what is asked of its place, which is not that of a filler.
func (s *seating) isRight(old *OldCube, c design.Cube) bool {
	target := pieces.Target{Pattern: c.Stickers()}
	if target.Pattern == (cube.Stickers{}) || !old.Look().Shows(target.Pattern) {
		return false
	}
	if s.paster != nil {
		target.Paste = old.Paste
	}
	target.Ban = outcomeOf(s.suppression, c, old.Scheme).Ban
	return target.IsMet(&old.State)
}

// share returns how many cubes each group gets from each pile. It takes the fewest new
// cubes and the design's favorites among them, then pastes and leaks least, and then moves the fewest old ones.
// With keepRight it first leaves every cube that is right where it is, and reports false if the rest are then too few.
func (s *seating) share(keepRight bool) (given [][]int, ok bool) {
	open, left := slices.Clone(s.sizes), make([]int, len(s.piles))
	for i, p := range s.piles {
		left[i] = p.cubes
	}
	unmet := 0
	for i, g := range s.groups {
		if keepRight && g.isRight {
			kept := min(open[i], left[g.standing])
			open[i], left[g.standing] = open[i]-kept, left[g.standing]-kept
		}
		unmet += open[i]
	}
	// Assign decides how many new cubes of each pile are needed, since it uses the earlier piles as much as it can.
	var needs []allot.Need
	for i, g := range s.groups {
		needs = append(needs, allot.Need{Kinds: g.kinds, Cubes: open[i]})
	}
	piles, limits := make([]allot.Pile, len(s.piles)), make([]int, len(s.piles))
	for i := range s.piles {
		piles[i] = allot.Pile{Kind: s.kindOf[i], Cubes: left[i]}
	}
	for _, given := range allot.Assign(needs, piles) {
		for i, cubes := range given {
			limits[i], unmet = limits[i]+cubes, unmet-cubes
		}
	}
	if keepRight && unmet > 0 {
		return nil, false
	}
	const moving, adding = 1, 1 << 49 // with a leak and a pasted sticker between them, each outweighs any chain of swaps of the one before
	bids := make([]allot.Bid, len(s.groups))
	for i, g := range s.groups {
		bids[i] = allot.Bid{Prices: make([]int64, len(s.piles)), Cubes: open[i]}
		for j, p := range s.piles {
			bids[i].Prices[j] = g.leaks.Of(s.kindOf[j], g.kinds) + g.paste.Of(s.kindOf[j])
			switch {
			case p.owned() == 0:
				bids[i].Prices[j] += adding
			case g.standing != j && (p.old == nil || g.isRight):
				bids[i].Prices[j] += 2 * moving
			case g.standing != j:
				bids[i].Prices[j] += moving
			}
		}
	}
	for i, p := range s.piles {
		if p.owned() > 0 || s.paster != nil { // new mirror cubes may save stickers
			limits[i] = left[i]
		}
	}
	given = allot.Cheapest(bids, limits)
	for i, g := range s.groups {
		if kept := s.sizes[i] - open[i]; kept > 0 {
			given[i][g.standing] += kept
		}
	}
	return given, true
}

// seat turns shares into single cubes: first those that stay, then the rest in order.
func (s *seating) seat(given [][]int) []source {
	sources, stays := make([]source, len(s.places)), make([]bool, len(s.pileOf))
	for i, at := range s.places {
		if pile := s.groups[at.group].standing; pile != nowhere && given[at.group][pile] > 0 {
			given[at.group][pile]--
			sources[i], stays[at.standing] = source{scheme: s.piles[pile].scheme, origin: int32(at.standing + 1)}, true
		}
	}
	waiting := make([][]int, len(s.piles))
	for i, p := range s.piles {
		waiting[i] = slices.DeleteFunc(slices.Clone(p.old), func(c int) bool { return stays[c] })
	}
	for i, at := range s.places {
		if sources[i].origin != 0 {
			continue
		}
		pile := nowhere
		for j, cubes := range given[at.group] {
			comesSooner := pile == nowhere || len(waiting[j]) > 0 && waiting[j][0] < waiting[pile][0]
			if cubes > 0 && comesSooner {
				pile = j
			}
		}
		given[at.group][pile]--
		sources[i].scheme, sources[i].isUnbuilt = s.piles[pile].scheme, s.piles[pile].unbuilt > 0
		if len(waiting[pile]) > 0 {
			sources[i].origin, waiting[pile] = int32(waiting[pile][0]+1), waiting[pile][1:]
		}
	}
	return sources
}
