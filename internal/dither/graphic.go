package dither

import (
	"cmp"
	"context"
	"image"
	"image/color"
	"maps"
	"slices"

	"github.com/lucasb-eyer/go-colorful"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/photo"
)

const (
	// A shade has a hue from this chroma on.
	huedChroma = 28
	// cubeLike is the most kinship at which pixel art's shade stands for a sticker color.
	cubeLike = 30 * 30
)

// isFlatArt reports whether a few exact shades, some with a hue, make up most of a picture.
func isFlatArt(s *Source, part image.Rectangle) bool {
	samples := s.Sample(part, 96, neutral)
	const mostShades, tolerance = 12, 5
	counts := map[color.RGBA]int{}
	for _, c := range samples {
		counts[c]++
	}
	shades := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})
	covered, hued, largest := 0, 0, 0
	var taken []lab
	for range mostShades {
		if len(shades) == 0 {
			break
		}
		center, share := shades[0], 0
		near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= tolerance }
		shades = slices.DeleteFunc(shades, func(c color.RGBA) bool {
			alike := near(c.R, center.R) && near(c.G, center.G) && near(c.B, center.B)
			if alike {
				share += counts[c]
			}
			return alike
		})
		// A shade just beside one already taken is a gradient, as of a sky, and not another area.
		shade := labOfShade(center)
		if !slices.ContainsFunc(taken, func(other lab) bool { return shade.distance(other, 1) < 12*12 }) {
			if covered, largest = covered+share, max(largest, share); shade.chroma() >= huedChroma {
				hued += share
			}
		}
		taken = append(taken, shade)
	}
	// A photo cut out on a plain background is not flat art, so the largest area is judged apart.
	all := len(samples)
	return hued > all/200 && covered > all*6/10 && covered-largest >= (all-largest)*4/10
}

// vote gives each sticker the color of most of the pixels under it. Their mean
// would put a third color along every edge.
func (p *picture) vote(ctx context.Context, v view, detailed photo.Linear, toned func(float32) float32) {
	known := map[[3]uint8]cube.Color{}
	name := func(c colorful.Color) cube.Color {
		r, g, b := c.RGB255()
		key := [3]uint8{r, g, b}
		if _, ok := known[key]; !ok {
			shade := labOfShade(color.RGBA{r, g, b, 0xFF})
			shade[0] = toned(shade[0])
			known[key] = least(p.inks.all, func(c cube.Color) float32 { return p.inks.kinship(shade, c) })
		}
		return known[key]
	}
	size := detailed.Size()
	for i := range p.colors {
		at := image.Pt(i%p.width, i/p.width)
		if p.isFixed(i) || ctx.Err() != nil {
			continue
		}
		at = at.Sub(v.place.Min)
		var votes [7]float32
		for j := range 9 {
			x, y := (6*at.X+2*(j%3)+1)*size.X/(6*v.place.Dx()), (6*at.Y+2*(j/3)+1)*size.Y/(6*v.place.Dy())
			if votes[name(ownColor(detailed, x, y))]--; j == 4 {
				votes[name(ownColor(detailed, x, y))] -= 0.5 // the middle breaks a tie
			}
		}
		p.colors[i] = least(p.inks.all, func(c cube.Color) float32 { return votes[c] })
	}
}

// mayBePixelArt is a quick test that nearly every photo fails.
func (v view) mayBePixelArt() bool {
	if v.part.Dx()%v.place.Dx() != 0 || v.part.Dy()%v.place.Dy() != 0 {
		return false
	}
	distinct := map[color.RGBA]bool{neutral: true}
	for _, c := range v.source.Sample(v.part, 64, neutral) {
		distinct[c] = true
	}
	return len(distinct) <= 1+len(cube.Colors())
}

// copyPixelArt takes a picture over as it is, if it has a whole number of pixels
// to a sticker and each of its shades can stand for a sticker color of its own.
// It then puts those shades in named.
func (p *picture) copyPixelArt(v view, named *cube.Palette) bool {
	small := v.small()
	var shades []lab
	index, indexes := map[colorful.Color]uint8{}, make([]uint8, len(p.colors))
	for i := range indexes {
		if p.isFixed(i) {
			continue
		}
		c := ownColor(small, i%p.width-v.place.Min.X, i/p.width-v.place.Min.Y)
		if _, ok := index[c]; !ok {
			if index[c], shades = uint8(len(shades)), append(shades, labOf(c)); len(shades) > len(p.inks.all) {
				return false
			}
		}
		indexes[i] = index[c]
	}
	if shades == nil {
		return false
	}
	names, _ := p.inks.nameApart(shades, nil)
	for i := 0; names != nil && i < len(indexes); i++ {
		p.colors[i] = names[indexes[i]]
	}
	for c, i := range index {
		if r, g, b := c.RGB255(); names != nil {
			named[names[i]] = color.RGBA{r, g, b, 0xFF}
		}
	}
	return names != nil
}

// nameApart gives each shade a different color, after those already named, with
// the least kinship in all. It returns nil if some shade is like none that is left.
func (k *inks) nameApart(shades []lab, named []cube.Color) (best []cube.Color, lowest float32) {
	if len(named) == len(shades) {
		return slices.Clone(named), 0
	}
	for _, c := range k.all {
		if own := k.kinship(shades[len(named)], c); own <= cubeLike && !slices.Contains(named, c) {
			if names, rest := k.nameApart(shades, append(named, c)); names != nil && (best == nil || own+rest < lowest) {
				best, lowest = names, own+rest
			}
		}
	}
	return best, lowest
}
