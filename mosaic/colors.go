package mosaic

import (
	"cmp"
	"errors"
	"image/color"
	"slices"
	"strings"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/mosaic/internal/compose"
	"github.com/cubeloom/cubeloom/mosaic/internal/lab"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
)

// Preset is the look of a common kind of cube, for the fields of Options with the same names.
type Preset struct {
	Name        string
	Palette     cube.Palette
	Tones       []cube.Color
	Stickerless bool
}

// Presets lists the kinds of cube that are known. Makers differ, so their shades are only typical.
func Presets() []Preset {
	shades := func(white, yellow, red, orange, blue, green uint32) cube.Palette {
		palette := cube.DefaultPalette()
		for i, rgb := range []uint32{white, yellow, red, orange, blue, green} {
			palette[cube.Colors()[i]] = color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xFF}
		}
		return palette
	}
	usual := func() []cube.Color { return []cube.Color{cube.Blue, cube.Red, cube.Orange, cube.Yellow, cube.White} }
	return []Preset{
		{"classic", cube.DefaultPalette(), nil, false},
		{"bright", shades(0xFFFFFF, 0xFFEB14, 0xD8121F, 0xFF7A14, 0x0F5BD2, 0x28C83C), usual(), false},
		{"stickerless", shades(0xFAFAFA, 0xF5EB28, 0xE8232D, 0xFF8214, 0x1E87E6, 0x32CD46), usual(), true},
	}
}

// ParsePreset reads a preset's name in any letter case.
func ParsePreset(name string) (Preset, error) {
	var names []string
	for _, preset := range Presets() {
		if words.Fold(name) == preset.Name {
			return preset, nil
		}
		names = append(names, preset.Name)
	}
	return Preset{}, errors.New(words.Unknown("preset", name, names))
}

// resolveCubes has package design check the scheme, the shades and the cube's size, and give their defaults.
func (o *Options) resolveCubes() error {
	one := design.Shape{Kind: design.BoxShape, Size: [3]int{1, 1, 1}}
	cubes := design.Spec{Scheme: o.Scheme, Palette: o.Palette, Labels: o.Labels, CubeSizeMM: o.CubeSizeMM, Shape: one}
	sample, err := design.New(cubes)
	if e, ok := errors.AsType[*design.Error](err); ok {
		field, _, _ := strings.Cut(e.Faults[0].Field, "[")
		return &OptionError{field, e.Faults[0].Message}
	}
	o.Scheme, o.Palette, o.CubeSizeMM = sample.Scheme, sample.Palette, sample.CubeSizeMM
	return nil
}

func (o *Options) resolveColors() (err error) {
	if o.Colors, err = distinctColors("Colors", o.Colors); err != nil {
		return err
	}
	if o.Tones, err = distinctColors("Tones", o.Tones); err != nil {
		return err
	}
	if o.Tones != nil && len(slices.DeleteFunc(slices.Clone(o.Tones), func(c cube.Color) bool { return !o.mayUse(c) })) < 2 {
		return badOption("Tones", "at least two of them must be among the colors to use")
	}
	err = checkOpaque("Background", o.Background, "; a shaped wall has no cubes there")
	if o.ColorCount != 0 {
		return cmp.Or(err, checkRange("ColorCount", o.ColorCount, 2, 6))
	}
	return err
}

func distinctColors(field string, colors []cube.Color) (distinct []cube.Color, err error) {
	for _, c := range colors {
		if c == cube.Free || c > cube.Green {
			return nil, badOption(field, "each must be of the six that stickers have")
		}
		distinct = num.AppendNew(distinct, c)
	}
	if colors != nil && len(distinct) < 2 {
		return nil, badOption(field, "it needs at least two different colors")
	}
	return distinct, nil
}

func (o *Options) mayUse(c cube.Color) bool { return o.Colors == nil || slices.Contains(o.Colors, c) }

func (o *Options) background() cube.Color {
	if o.Background == nil && o.Text != "" && !o.mayUse(cube.White) { // the color nearest to white leaves the most contrast for letters
		others := o.byContrastWith(cube.White)
		return others[len(others)-1]
	}
	return o.stickerLike(o.Background)
}

// grounds lists the colors on which the text and the border would show. It is nil if there is no choice.
func (o *Options) grounds(f cube.Face) []cube.Color {
	if o.Background != nil || o.CutOut || o.Shaped {
		return nil
	}
	all, border := cube.Colors(), o.stickerLike(o.BorderColor)
	return slices.DeleteFunc(all[:], func(c cube.Color) bool {
		return o.Text != "" && o.TextColor != nil && o.contrast(c, o.stickerLike(o.TextColor)) < faintContrast ||
			o.Border > 0 && o.BorderColor != nil && (c == border || f == cube.Right && o.isZigzag() && !compose.CanMeet(o.Scheme, c, border))
	})
}

// stickerLike returns the sticker color for a shade, where nil means white. A shade of the palette gives
// its own color, even if that is not among Colors. Any other gives the most similar of Colors.
func (o *Options) stickerLike(given color.Color) cube.Color {
	shade := o.Palette[cube.White]
	if given != nil {
		shade = color.RGBAModel.Convert(given).(color.RGBA)
		if i := slices.Index(o.Palette[cube.White:], shade); i >= 0 {
			return cube.White + cube.Color(i)
		}
	}
	return lab.NewPalette(&o.Palette, o.Colors, nil).NameOf(lab.OfShade(shade))
}
