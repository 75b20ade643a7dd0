package lab

import (
	"cmp"
	"image/color"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
)

// Palette is the sticker colors that a picture may use, and their shades.
type Palette struct {
	Shades [7]Color
	All    []cube.Color // darkest first
	// Tones is All without green, unless that was asked for by name. Blue, red,
	// orange, yellow and white read as one scale of tones, and green breaks it.
	Tones []cube.Color
}

// NewPalette takes nil for all six colors, and for the usual order of tones.
func NewPalette(palette *cube.Palette, chosen, tones []cube.Color) *Palette {
	k := &Palette{All: slices.Clone(chosen)}
	for c, shade := range palette {
		k.Shades[c] = OfShade(shade)
	}
	if chosen == nil {
		six := cube.Colors()
		k.All = six[:]
	}
	slices.Sort(k.All)
	k.sortByTone()
	k.Tones = slices.DeleteFunc(slices.Clone(k.All), func(c cube.Color) bool { return c == cube.Green && chosen == nil })
	tones = slices.DeleteFunc(slices.Clone(tones), func(c cube.Color) bool { return !slices.Contains(k.All, c) })
	if len(tones) > 1 {
		k.orderBy(tones)
	}
	return k
}

// orderBy makes these colors the tones, darkest first. Their lightnesses are
// exchanged so that they rise in that order.
func (k *Palette) orderBy(tones []cube.Color) {
	var lightnesses []float32
	for _, c := range tones {
		lightnesses = append(lightnesses, k.Shades[c][0])
	}
	slices.Sort(lightnesses)
	for i, c := range tones {
		k.Shades[c][0] = lightnesses[i]
	}
	k.Tones = tones
	k.sortByTone()
}

func (k *Palette) sortByTone() {
	slices.SortStableFunc(k.All, func(a, b cube.Color) int { return cmp.Compare(k.Shades[a][0], k.Shades[b][0]) })
}

// Span returns the lightness of the darkest and of the lightest of some colors.
func (k *Palette) Span(colors []cube.Color) (darkest, lightest float32) {
	return k.Shades[colors[0]][0], k.Shades[colors[len(colors)-1]][0]
}

// Levels returns one coordinate of each color.
func (k *Palette) Levels(coordinate int) (levels [7]float32) {
	for c := range levels {
		levels[c] = k.Shades[c][coordinate]
	}
	return levels
}

// namedShades lists other shades that people call by a sticker color's name. By
// distance alone a flag's pure red is nearer to orange, and its sky blue to white.
var namedShades = func() (shades [7][]Color) {
	for c, list := range [7][]uint32{
		cube.White:  {0xFFFFFF, 0xC8C8C8, 0xF5E6D8},
		cube.Yellow: {0xFFFF00, 0xFFC000, 0xFFF080, 0xC8B400},
		cube.Red:    {0xFF0000, 0xE03030, 0xCC0000, 0x800010, 0xFF50A0, 0x603018},
		cube.Orange: {0xFF6600, 0xFF9020, 0xFFB080, 0xB86020},
		cube.Blue:   {0x0000FF, 0x002060, 0x3080E0, 0x70B0E8, 0x00D0FF, 0x602090, 0x000000, 0x404040},
		cube.Green:  {0x00FF00, 0x005020, 0x80C840, 0x009080},
	} {
		for _, rgb := range list {
			shades[c] = append(shades[c], OfShade(color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xFF}))
		}
	}
	return shades
}()

// NameOf returns the color by whose name a shade would be called.
func (k *Palette) NameOf(v Color) cube.Color {
	return num.Least(k.All, func(c cube.Color) float32 { return k.NameDistance(v, c) })
}

// NameDistance is how far a shade is from all that would be called by a color's name.
func (k *Palette) NameDistance(v Color, c cube.Color) float32 {
	nearest := v.Distance(k.Shades[c], 1)
	if nearest < 25 {
		return nearest / 100 // the palette's own shades come first, whatever they are
	}
	for _, shade := range namedShades[c] {
		nearest = min(nearest, 1+v.Distance(shade, 1))
	}
	return nearest
}

// WithSix returns the same shades with every color allowed.
func (k *Palette) WithSix() *Palette {
	six, colors := *k, cube.Colors()
	six.All = colors[:]
	six.sortByTone()
	return &six
}
