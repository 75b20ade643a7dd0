package invent

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/shade"
	"github.com/cubeloom/cubeloom/internal/base/space"
)

// ink is the color that one tone has for each facing. The stickers of one piece cannot share a
// color, so an ink is a solved cube held some way, and a figure changes color as it crosses an edge.
type ink [facings]cube.Color

// colorSet has a bit for each cube.Color.
type colorSet uint8

func setOf(colors ...cube.Color) (set colorSet) {
	for _, c := range colors {
		set |= 1 << c
	}
	return set
}

func (set colorSet) has(c cube.Color) bool { return set>>c&1 != 0 }
func (set colorSet) count() int            { return bits.OnesCount8(uint8(set)) }

// exchange gives, for each color, the color that it becomes when the design is turned.
type exchange [7]cube.Color

var noExchange = exchange{0, 1, 2, 3, 4, 5, 6}

// paintbox is the inks that suit a surface, a symmetry and a set of colors.
type paintbox struct {
	*surface
	group   *group
	scheme  cube.Scheme
	palette cube.Palette
	colors  colorSet
	// held are the inks that a whole cube can show. The flat inks have one color, and suit tones that cross no edge.
	held, flat []ink
	// topsAgree gives all tones one color on top, which calms a shape of many steps.
	topsAgree bool
}

// fill lists the inks: one for each hold of the scheme. With mirror cubes, an ink may also show
// one color on two opposite sides.
func (p *paintbox) fill(withMirrorCubes bool) {
	p.flat = nil
	for _, c := range cube.Colors() {
		if p.colors.has(c) {
			p.flat = append(p.flat, ink(slices.Repeat([]cube.Color{c}, int(facings))))
		}
	}
	schemes, foldings := []cube.Scheme{p.scheme}, 1
	if withMirrorCubes {
		schemes, foldings = append(schemes, p.scheme.Mirror()), 8
	}
	known := map[ink]bool{}
	for _, scheme := range schemes {
		for _, held := range scheme.Holds() {
			for folded := range foldings {
				k := p.inkOf(held, folded)
				if !known[k] && p.shown(k)&^p.colors == 0 && (p.group.exchanges || p.obeys(k, noExchange)) {
					known[k], p.held = true, append(p.held, k)
				}
			}
		}
	}
}

// inkOf returns the ink of a hold. Folded has a bit for each pair of opposite sides that are to have the same color.
func (p *paintbox) inkOf(held cube.Scheme, folded int) (k ink) {
	for _, looks := range p.facings {
		f := cube.Face(looks % inward)
		if folded>>(f%3)&1 != 0 {
			f = f%3 + 3*cube.Face(looks/inward)
		}
		k[looks] = held.Color(f)
	}
	return k
}

func (p *paintbox) shown(k ink) (set colorSet) {
	for _, looks := range p.facings {
		set |= setOf(k[looks])
	}
	return set
}

func (looks facing) isLevel() bool { return cube.Face(looks%3) == cube.Up }

func (looks facing) moved(t space.Transform) facing {
	return looks/inward*inward + space.Face(t, looks%inward)
}

// obeys reports whether an ink has the group's symmetry, with colors exchanged as given.
func (p *paintbox) obeys(k ink, x exchange) bool {
	for _, looks := range p.facings {
		c := k[looks]
		for _, t := range p.group.moves {
			if image := k[looks.moved(t)]; image != c && image != cube.Free {
				return false
			}
			c = x[c]
		}
	}
	return true
}

// exchangeFor returns the exchange under which an ink has the symmetry. Opposite colors follow it if they can.
func (p *paintbox) exchangeFor(k ink) exchange {
	x := noExchange
	if !p.group.exchanges {
		return x
	}
	opposite := func(c cube.Color) cube.Color { return p.scheme.Color(p.scheme.Face(c).Opposite()) }
	withOpposites := x
	for _, looks := range p.facings {
		if from, to := k[looks], k[looks.moved(p.group.moves[1])]; to != cube.Free {
			x[from], withOpposites[from], withOpposites[opposite(from)] = to, to, opposite(to)
		}
	}
	for _, c := range cube.Colors() {
		if p.colors.has(c) != p.colors.has(withOpposites[c]) {
			return x
		}
	}
	return withOpposites
}

// inking is an ink for each tone of a sketch.
type inking struct {
	inks     []ink
	exchange exchange
	flaws    int
}

// choose picks a random ink for each tone. It reports false unless tones that touch differ on every side, and the
// inks together show all the colors.
func (p *paintbox) choose(t *touches, r *rand.Rand) (inking, bool) {
	if len(p.held) == 0 {
		return inking{}, false
	}
	base := pick(r, p.held...)
	in := inking{inks: make([]ink, len(t.crossesEdge)), exchange: p.exchangeFor(base)}
	var shown colorSet
	for i := range in.inks {
		choices := p.held
		if !t.crossesEdge[i] && r.IntN(2) == 0 {
			choices = p.flat
		}
		start, found := r.IntN(len(choices)), false
		for j := 0; j < len(choices) && !found; j++ {
			in.inks[i] = choices[(start+j)%len(choices)]
			found = p.standsOut(in.inks[:i+1], t) && p.obeys(in.inks[i], in.exchange)
		}
		if !found {
			return in, false
		}
		shown |= p.shown(in.inks[i])
	}
	in.flaws = p.dullness(in.inks, t)
	return in, shown == p.colors
}

// standsOut reports whether the last ink differs on every side from those that it touches.
func (p *paintbox) standsOut(inks []ink, t *touches) bool {
	last := len(inks) - 1
	for i := range last {
		for _, looks := range p.facings {
			agree := inks[i][looks] == inks[last][looks]
			if p.topsAgree && looks.isLevel() {
				if !agree {
					return false
				}
			} else if agree && t.borders[last][i] > 0 {
				return false
			}
		}
	}
	return true
}

// darkTop is the dullness of tops that do not look lit.
const darkTop = 300

// dullness measures how much of the figure's outline lies between colors that look alike.
func (p *paintbox) dullness(inks []ink, t *touches) int {
	var sum, length int
	for i := range inks {
		for j := range i {
			for _, looks := range p.facings {
				if p.topsAgree && looks.isLevel() {
					continue
				}
				sum += likeness(p.palette, inks[i][looks], inks[j][looks]) * t.borders[i][j]
				length += t.borders[i][j]
			}
		}
	}
	if p.topsAgree && shade.Luminance(p.palette[inks[0][cube.Up]]) < 0.5 {
		return darkTop + sum/max(length, 1)
	}
	return sum / max(length, 1)
}

// likeness is 0 for colors that stand well apart, and about 500 for yellow and orange.
func likeness(palette cube.Palette, a, b cube.Color) int {
	const wellApart = 280
	x, y := palette[a], palette[b]
	apart := abs(int(x.R)-int(y.R)) + abs(int(x.G)-int(y.G)) + abs(int(x.B)-int(y.B))/2
	short := max(wellApart-apart, 0)
	return short * short / 48
}

// likeness sums the likeness of every pair of colors in the set.
func (set colorSet) likeness(palette cube.Palette) (sum int) {
	for _, a := range cube.Colors() {
		for _, b := range cube.Colors() {
			if a < b && set.has(a) && set.has(b) {
				sum += likeness(palette, a, b)
			}
		}
	}
	return sum
}

// touches says how the tones of a sketch meet.
type touches struct {
	borders     [maxTones][maxTones]int
	crossesEdge []bool
}

func (s *surface) touchesOf(k *sketch) *touches {
	t := &touches{crossesEdge: make([]bool, k.count)}
	for i, p := range s.pieces {
		t.crossesEdge[k.tones[i]] = t.crossesEdge[k.tones[i]] || len(p.stickers) > 1
		for _, next := range p.neighbors {
			t.borders[k.tones[i]][k.tones[next]]++
		}
	}
	return t
}
