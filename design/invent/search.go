package invent

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/solver/allot"
)

// These counts bound the search. They are small on purpose: the best of very many sketches would
// be the same for every seed.
const (
	rounds               = 60
	roundsAsSeeded       = 4
	roundsUnmended       = 7
	roundsCounterchanged = 40
	sketchesPerRound     = 16
	sketchesInked        = 4
	inkingsPerSketch     = 24
	inkingsTested        = 4
	// A coloring with at most fewFlaws ends the search. That threshold rises by patience each round.
	fewFlaws, patience = 200, 60
)

// These are the flaws added for a design in which every sticker was mended, and for one made only of mirror cubes.
const mendingFlaws, mirrorFlaws = 20_000, 300

// search looks for one design with one symmetry.
type search struct {
	*job
	group    *group
	sketcher *sketcher
	random   *rand.Rand
	boxes    map[colorSet]*paintbox
}

// coloring is a color for every sticker, which the cubes at hand can show.
type coloring struct {
	family string
	colors []cube.Color
	flaws  int
}

func (j *job) newSearch(g *group) *search {
	random := rand.New(rand.NewPCG(j.Seed, uint64(g.symmetry)))
	return &search{j, g, newSketcher(j.surface, g), random, map[colorSet]*paintbox{}}
}

// run returns the best coloring that it finds with figures of these families, or nil.
func (s *search) run(ctx context.Context, all []family) (*coloring, error) {
	var best *coloring
	settleAt := 2 * roundsUnmended
	if s.needsCounterchange(s.group.symmetry) && s.surface.isBox {
		settleAt = roundsCounterchanged - 1
	}
	// Seeds in a row take the families and the colors in turn, so that a sheet is varied.
	sets, turn := s.clearSets(), s.Seed%uint64(len(all))
	f, colors := all[turn], sets[(s.Seed/uint64(len(all))+turn)%uint64(len(sets))]
	for round := range rounds {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if round >= roundsAsSeeded {
			f, colors = pick(s.random, all...), pick(s.random, sets...)
		}
		if round >= 2*roundsUnmended {
			colors = pick(s.random, s.colorSets...)
		}
		color := s.colorer(colors, round)
		for _, k := range s.sketches(f) {
			found := color(k)
			if found != nil && (best == nil || found.flaws < best.flaws) {
				best = found
			}
		}
		if best != nil && (best.flaws <= fewFlaws+patience*round || round >= settleAt) {
			break
		}
	}
	return best, nil
}

// colorer returns how the sketches of a round are colored. Mending a corner leaves specks, so it is the last resort.
func (s *search) colorer(colors colorSet, round int) func(*sketch) *coloring {
	mayMend := round >= roundsUnmended
	if s.needsCounterchange(s.group.symmetry) && round < roundsCounterchanged {
		if ways := s.counterchanges(colors); ways != nil {
			return func(k *sketch) *coloring { return s.counterchanged(k, pick(s.random, ways...), mayMend) }
		}
	}
	box := s.paintbox(colors, mayMend)
	box.topsAgree = s.surface.isRugged && s.Colors > 4 && !mayMend
	return func(k *sketch) *coloring { return s.color(k, box, mayMend) }
}

// paintbox returns the inks for a set of colors. With few colors and no mirror cubes there may be no ink that every
// corner can show. If corners may be changed after inking, it therefore includes the inks of mirror cubes.
func (s *search) paintbox(colors colorSet, mayChange bool) *paintbox {
	if box := s.boxes[colors]; box != nil && len(box.held) > 0 {
		return box
	}
	box := &paintbox{surface: s.surface, group: s.group, scheme: s.base.Scheme, palette: s.base.Palette, colors: colors}
	if usable := s.fitter.usable; usable&allot.Standard == 0 {
		isUsable := func(p allot.Pile) bool { return p.Cubes > 0 && p.Kind&usable != 0 }
		box.scheme = s.supply.Schemes[slices.IndexFunc(s.supply.Piles, isUsable)]
	}
	if s.surface.isCoat(s.group.symmetry) {
		box.fillCoat()
	} else if s.surface.isRugged {
		box.fill(false)
	}
	if len(box.held) == 0 {
		box.fill(mayChange || s.hasBothHands())
	}
	s.boxes[colors] = box
	return box
}

// clearSets leaves out the sets of colors that look much more alike than they need to.
func (s *search) clearSets() []colorSet {
	const tolerance = 200
	likeness := func(set colorSet) int { return set.likeness(s.base.Palette) }
	least := likeness(slices.MinFunc(s.colorSets, func(a, b colorSet) int { return likeness(a) - likeness(b) }))
	return slices.DeleteFunc(slices.Clone(s.colorSets), func(set colorSet) bool { return likeness(set) > least+tolerance })
}

// tones picks the number of tones in a figure. On a solid each tone shows several colors, so a few are enough.
func (s *search) tones() int {
	switch symmetry := s.group.symmetry; {
	case s.surface.isWall:
		return s.Colors
	case s.Dimension != 0:
		return 2
	case s.needsCounterchange(symmetry) || s.surface.isRugged:
		return pick(s.random, 2, 2, 3)
	case symmetry == Cycle && s.Colors == 5:
		// Three colors go round, and the other two need a tone each.
		return pick(s.random, 4, 5)
	case symmetry == Inversion || symmetry == HalfTurns:
		// Over and under takes two tones beside the ground.
		return pick(s.random, 3, 3, min(s.Colors, 4))
	}
	return pick(s.random, 2, 2, 3, 3, min(s.Colors, 4))
}

// sketches draws some figures of a family, and returns the best few.
func (s *search) sketches(f family) []*sketch {
	tones := s.tones()
	sketches := make([]*sketch, sketchesPerRound)
	for i := range sketches {
		sketches[i] = s.sketcher.draw(f, tones, s.random)
	}
	sketches = slices.DeleteFunc(sketches, func(k *sketch) bool { return k.count < 2 || s.surface.isWall && k.count != tones })
	slices.SortStableFunc(sketches, func(a, b *sketch) int { return cmp.Compare(a.flaws, b.flaws) })
	return sketches[:min(len(sketches), sketchesInked)]
}

// inkings tries random inks for tones that meet as given, and returns the best few inkings.
func (s *search) inkings(box *paintbox, t *touches) (inkings []inking) {
	for range inkingsPerSketch {
		in, ok := box.choose(t, s.random)
		if ok && !slices.ContainsFunc(inkings, func(other inking) bool { return slices.Equal(other.inks, in.inks) }) {
			if s.surface.isRugged && s.Dimension != 0 {
				in.flaws += s.random.IntN(darkTop) // few fractals fit, so their colors must vary from seed to seed
			}
			inkings = append(inkings, in)
		}
	}
	return clearest(inkings)
}

func clearest(inkings []inking) []inking {
	slices.SortStableFunc(inkings, func(a, b inking) int { return cmp.Compare(a.flaws, b.flaws) })
	return inkings[:min(len(inkings), inkingsTested)]
}

// inked returns the color of every sticker.
func (s *surface) inked(k *sketch, in inking) []cube.Color {
	colors := make([]cube.Color, len(s.stickers))
	for i, st := range s.stickers {
		colors[i] = in.inks[k.tones[st.piece]][st.facing]
	}
	return colors
}

// color returns the first coloring of a sketch that can be built, or nil.
func (s *search) color(k *sketch, box *paintbox, mayMend bool) *coloring {
	for i, in := range s.inkings(box, s.surface.touchesOf(k)) {
		drawn := s.surface.inked(k, in)
		colors := slices.Clone(drawn)
		if s.surface.isCoat(s.group.symmetry) {
			if !box.holdSolved(colors) {
				continue
			}
			drawn = colors // whole faces leave no specks
		} else if mayMend && i == 0 && !s.fitter.mend(colors, box, in) {
			continue
		}
		mirrors, ok := s.fitter.mirrorCubes(colors)
		if !ok || setOf(colors...) != box.colors || !s.hasSymmetry(colors, in.exchange) {
			continue
		}
		flaws := k.flaws + in.flaws + flawsOfMending(drawn, colors) + mirrorFlaws*mirrors/len(s.surface.cubes)
		return &coloring{k.family, colors, flaws}
	}
	return nil
}

func flawsOfMending(before, after []cube.Color) int {
	changed := 0
	for i := range after {
		if after[i] != before[i] {
			changed++
		}
	}
	return mendingFlaws * changed / len(after)
}

// hasSymmetry reports whether the colors have the group's symmetry, and no mirror if the symmetry forbids one.
func (s *search) hasSymmetry(colors []cube.Color, x exchange) bool {
	keptBy := func(images []int, x exchange) bool {
		for from, to := range images {
			if colors[to] != x[colors[from]] {
				return false
			}
		}
		return true
	}
	power := noExchange
	for _, images := range s.group.images {
		if !keptBy(images, power) {
			return false
		}
		for c := range power {
			power[c] = x[power[c]]
		}
	}
	isMirror := func(images []int) bool { return keptBy(images, noExchange) }
	return !s.group.symmetry.forbidsMirrors() || !slices.ContainsFunc(s.mirrors(), isMirror)
}
