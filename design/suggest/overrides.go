package suggest

import (
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/space"
)

// A painting passes through the whole shape. So where a figure's body differs from the arm in front of it, the file
// needs an override for what is really part of that side's picture. Such an override can take the painting's inks.

// override is one of the design's, with the symbol for each color that it may have.
type override struct {
	design.Override
	symbols [firstInk]symbol
}

// findOverrides gives each override its fixed colors, or else inks if it may be recolored and lies behind another cube.
func (g *geometry) findOverrides(d *design.Design, mayRecolor bool) {
	for _, given := range d.Spec().Overrides {
		o, p := override{Override: given}, g.paintingOn[given.Face]
		follows := mayRecolor && p < len(g.paintings) && slices.Contains(g.paintings[p].Faces, o.Face) && isBehind(d.Layout(), given)
		for _, c := range cube.Colors() {
			o.symbols[c] = symbol(c)
			if n := slices.Index(g.given.of(p), c); follows && n >= 0 {
				o.symbols[c], g.recolorsOverrides = ink(p, n), true
			}
		}
		g.overrides = append(g.overrides, o)
	}
}

func isBehind(l *design.Layout, o design.Override) bool {
	at, size := space.Vec(o.At), l.Size()
	for range size[0] + size[1] + size[2] {
		at = at.Add(space.Frames[o.Face].Normal)
		if _, ok := l.At(design.Position(at)); ok {
			return true
		}
	}
	return false
}

// overridesIn returns the design's overrides in a coloring.
func (g *geometry) overridesIn(colors *coloring) (recolored []design.Override) {
	for _, o := range g.overrides {
		for i, c := range o.Stickers {
			if !o.Keep[i] {
				o.Stickers[i] = colors[o.symbols[c]]
			}
		}
		recolored = append(recolored, o.Override)
	}
	return recolored
}
