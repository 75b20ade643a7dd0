package booklet

import (
	"cmp"
	"image/color"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/shade"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/describe"
	"github.com/cubeloom/cubeloom/solve"
)

// holdText names a hold's centers as the design labels them.
func (doc *document) holdText(hold solve.Hold) string { return describe.Hold(doc.Design.Labels, hold) }

// center names the color of one of a scheme's faces as the design labels it.
func (doc *document) center(s cube.Scheme, f cube.Face) string {
	return doc.Design.Labels.Name(s.Color(f))
}

// Grays gives each color a different gray, in the order of their lightness, so that black stickers print darkest.
func Grays(palette cube.Palette) cube.Palette {
	colors := cube.Colors()
	slices.SortStableFunc(colors[:], func(a, b cube.Color) int {
		return cmp.Compare(shade.Luminance(palette[b]), shade.Luminance(palette[a]))
	})
	printed := cube.Palette{cube.Free: {0x8C, 0x8C, 0x8C, 0xFF}}
	for rank, gray := range [...]uint8{0xFF, 0xE0, 0xBC, 0x98, 0x62, 0x34} {
		printed[colors[rank]] = color.RGBA{gray, gray, gray, 0xFF}
	}
	return printed
}

func (doc *document) schemeName(s cube.Scheme) string { return doc.Design.SchemeNames.Of(s) }

// isOneKind reports whether all cubes of a plan have their colors arranged alike.
func isOneKind(p *plan.Plan) bool {
	differs := func(c plan.Card) bool { return !c.Scheme.SameCube(p.Cards[0].Scheme) }
	return !slices.ContainsFunc(p.Cards, differs) && (p.Spare == nil || !slices.ContainsFunc(p.Spare.Cards, differs))
}

// isOdd reports whether a cube must be told from the others by a badge with its scheme.
func (doc *document) isOdd(s cube.Scheme) bool {
	return !doc.oneKind && s.String() != doc.Design.Scheme.String()
}

// cubeName returns "western cube", or "cube" if there is no other kind.
func (doc *document) cubeName(s cube.Scheme) string {
	if doc.oneKind {
		return "cube"
	}
	return doc.schemeName(s) + " cube"
}
