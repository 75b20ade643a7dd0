package invent

// A coat is a coloring of solved cubes, for a rugged shape. A solved cube has six colors, so a coat in fewer hides the
// others. Its inks keep them underneath, then at the back, and then on the far side. A cube that is open there is held
// another way, which changes as little as it can of what is in sight.

import (
	"slices"

	"github.com/cubeloom/cubeloom/cube"
)

// isCoat reports whether a design with this symmetry is a coat. Any other symmetry takes mirror cubes or turns.
func (s *surface) isCoat(symmetry Symmetry) bool { return s.isRugged && symmetry == None }

// inSight says how much one sees of each direction. Each counts for more than all the lesser ones together.
func (s *surface) inSight() [6]int {
	if s.side == cube.Right {
		return [6]int{cube.Right: 32, cube.Up: 16, cube.Front: 8, cube.Back: 4, cube.Left: 2, cube.Down: 1}
	}
	return [6]int{cube.Front: 32, cube.Up: 16, cube.Right: 8, cube.Left: 4, cube.Back: 2, cube.Down: 1}
}

// fillCoat lists the holds that hide the other colors best. Their inks repeat the opposite side in place of those.
func (p *paintbox) fillCoat() {
	p.fill(false)
	if len(p.held) > 0 {
		return
	}
	inSight, least := p.inSight(), 0
	for _, hold := range p.scheme.Holds() {
		var k ink
		stray := 0
		for _, f := range cube.Faces() {
			if k[f] = hold.Color(f); !p.colors.has(k[f]) {
				k[f], stray = hold.Color(f.Opposite()), stray+inSight[f]
			}
			k[facing(f)+inward] = k[f]
		}
		if p.held == nil || stray < least {
			p.held, least = nil, stray
		}
		if stray == least {
			p.held = append(p.held, k)
		}
	}
}

// holdsWithin returns the ways to hold a solved cube in this place so that it shows no color outside the set.
func (b *surfaceCube) holdsWithin(colors colorSet, scheme cube.Scheme) []cube.Scheme {
	holds := scheme.Holds()
	return slices.DeleteFunc(holds[:], func(hold cube.Scheme) bool {
		return slices.ContainsFunc(b.faces, func(f cube.Face) bool { return !colors.has(hold.Color(f)) })
	})
}

// holdSolved makes each cube the solved one that is nearest to its centers. It reports false if some cube has none.
func (p *paintbox) holdSolved(colors []cube.Color) bool {
	inSight, known := p.inSight(), map[[6]cube.Color]cube.Scheme{}
	for i := range p.cubes {
		b := &p.cubes[i]
		var wanted [6]cube.Color
		for _, f := range b.faces {
			wanted[f] = colors[b.first[f]+4]
		}
		kept := func(hold cube.Scheme) (sum int) {
			for _, f := range b.faces {
				if hold.Color(f) == wanted[f] {
					sum += inSight[f]
				}
			}
			return sum
		}
		best, ok := known[wanted]
		if !ok {
			holds := b.holdsWithin(p.colors, p.scheme)
			if len(holds) == 0 {
				return false
			}
			best = slices.MaxFunc(holds, func(x, y cube.Scheme) int { return kept(x) - kept(y) })
			known[wanted] = best
		}
		for onCube, s := range b.all {
			colors[s] = best.Color(cube.Face(onCube / 9))
		}
	}
	return true
}

// narrowColorSets drops the sets of colors that some cube's centers cannot keep to. It fails if none is left.
func (j *job) narrowColorSets() error {
	known := map[string]bool{}
	for _, b := range j.surface.cubes {
		if known[string(b.faces)] {
			continue
		}
		known[string(b.faces)] = true
		j.colorSets = slices.DeleteFunc(j.colorSets, func(set colorSet) bool {
			return !slices.ContainsFunc(j.supply.Kinds, func(kind cube.Scheme) bool { return len(b.holdsWithin(set, kind)) > 0 })
		})
		if len(j.colorSets) == 0 {
			return noDesign("the cube at %v shows opposite faces, and no %d colors suit both its centers and the shape's corners; "+
				"ask for %d, or make the shape thicker there", b.at, j.Colors, j.Colors+1)
		}
	}
	return nil
}
