package graphic

import (
	"cmp"
	"image/color"
	"slices"
	"strings"

	"golang.org/x/image/colornames"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/shade"
	"github.com/cubeloom/cubeloom/internal/base/words"
)

// Shade is one of a picture's own shades, and the sticker color that it got.
type Shade struct {
	Name  string
	Shade color.RGBA
	Color cube.Color
}

// Recolor gives a sticker color to the shades that its hex digits or its name mean.
type Recolor struct {
	Shade string
	Color cube.Color
}

func foldName(name string) string { return strings.ReplaceAll(words.Fold(name), "grey", "gray") }

// Matches returns the indexes of the shades that are meant. Digits mean the nearest. A name means those that have it,
// or else its light and dark kinds, or else the nearest to the CSS color of that name.
func (r Recolor) Matches(shades []Shade) []int {
	where := func(isMeant func(Shade) bool) (found []int) {
		for i, s := range shades {
			if isMeant(s) {
				found = append(found, i)
			}
		}
		return found
	}
	nearest := func(wanted color.RGBA, reach int) []int {
		for _, s := range shades {
			reach = min(reach, shade.Distance(s.Shade, wanted))
		}
		return where(func(s Shade) bool { return shade.Distance(s.Shade, wanted) == reach })
	}
	if wanted, err := shade.Parse(r.Shade); err == nil {
		return nearest(wanted, digitsReach)
	}
	name := foldName(r.Shade)
	found := where(func(s Shade) bool { return foldName(s.Name) == name })
	if found == nil {
		found = where(func(s Shade) bool { return familyOf(s.Name) == name })
	}
	if wanted, isKnown := colornames.Map[name]; found == nil && isKnown {
		return nearest(wanted, nameReach)
	}
	return found
}

// familyOf returns "blue" for "dark blue", and "white" for "off-white".
func familyOf(name string) string { return name[strings.LastIndexAny(name, " -")+1:] }

// chosenColors returns the color that is asked for each shade, or Free. A later entry overrules an earlier one.
func chosenColors(shades []Shade, recolor []Recolor) []cube.Color {
	colors := make([]cube.Color, len(shades))
	for _, r := range recolor {
		for _, i := range r.Matches(shades) {
			colors[i] = r.Color
		}
	}
	return colors
}

// shadesByArea lists the shades that a tracing still has, the largest first, and the region of each.
func (n *namer) shadesByArea(t *tracing, names naming) (shades []Shade, regions []int) {
	for r := range t.shades {
		if n.weights[r] > 0 {
			regions = append(regions, r)
		}
	}
	slices.SortStableFunc(regions, func(a, b int) int { return cmp.Compare(n.weights[b], n.weights[a]) })
	for _, r := range regions {
		own := t.shades[r]
		rgb := color.RGBA{uint8(own.levels[0] + 0.5), uint8(own.levels[1] + 0.5), uint8(own.levels[2] + 0.5), 0xFF}
		shades = append(shades, Shade{describe(n.palette, own.lab), rgb, names[r]})
	}
	return shades, regions
}

// recolored names the shades again, around those whose color is chosen. A shade that has the color of its own name
// keeps it, so that a ground stays white when a shape is made white. The others, such as black, may give way.
func (n *namer) recolored(t *tracing, nearest *naming, names naming, recolor []Recolor) naming {
	shades, regions := n.shadesByArea(t, names)
	chosen := chosenColors(shades, recolor)
	if !slices.ContainsFunc(chosen, func(c cube.Color) bool { return c != cube.Free }) {
		return names
	}
	for i, r := range regions {
		if chosen[i] != cube.Free {
			names[r], nearest[r], n.isChosen[r] = chosen[i], chosen[i], true
		}
		n.isSettled[r] = n.isChosen[r] || familyOf(shades[i].Name) == names[r].String()
	}
	return n.improved(names)
}
