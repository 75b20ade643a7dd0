package mosaic

import (
	"cmp"
	"image/color"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/shade"
	"github.com/cubeloom/cubeloom/mosaic/internal/compose"
)

// Below faintContrast, such as yellow has on white, letters are hard to read.
const faintContrast = 1.6

// contrast is the ratio of two stickers' luminances, as WCAG defines it.
func (o *Options) contrast(a, b cube.Color) float64 {
	luminance := func(c color.RGBA) float64 { // in whole numbers, which are the same on every machine
		return float64(int(2126*shade.Linear(c.R)) + int(7152*shade.Linear(c.G)) + int(722*shade.Linear(c.B)) + 500)
	}
	ratio := luminance(o.Palette[a]) / luminance(o.Palette[b])
	return max(ratio, 1/ratio)
}

// byContrastWith lists the other colors to use, the one with the most contrast first.
func (o *Options) byContrastWith(ground cube.Color) []cube.Color {
	all := cube.Colors()
	others := slices.DeleteFunc(all[:], func(c cube.Color) bool { return c == ground || !o.mayUse(c) })
	slices.SortStableFunc(others, func(a, b cube.Color) int { return cmp.Compare(o.contrast(b, ground), o.contrast(a, ground)) })
	return others
}

// trimColors returns the colors of the text and of the front's border.
func (o *Options) trimColors() (text, border cube.Color, notes remarks, err error) {
	if err := cmp.Or(checkOpaque("TextColor", o.TextColor, ""), checkOpaque("BorderColor", o.BorderColor, "")); err != nil {
		return 0, 0, nil, err
	}
	ground := o.background()
	text = o.byContrastWith(ground)[0]
	if o.TextColor != nil && o.Text != "" {
		text = o.stickerLike(o.TextColor)
	}
	border = text
	touchesLetters := o.Shaped && o.Text != "" && o.Border > 0
	if touchesLetters {
		others := slices.DeleteFunc(o.byContrastWith(text), func(c cube.Color) bool { return c == ground })
		border = append(others, o.byContrastWith(text)...)[0]
	}
	if o.BorderColor != nil {
		border = o.stickerLike(o.BorderColor)
	}
	switch {
	case touchesLetters && text == border:
		return 0, 0, nil, badOption("BorderColor", "on a shaped wall it outlines the letters, which are %s too; choose another", text)
	case touchesLetters:
		ground = border
	case text == ground:
		return 0, 0, nil, badOption("TextColor", "%s letters would not show on a %[1]s background; change one of the two", text)
	}
	notes.addIf(o.Text != "" && o.contrast(text, ground) < faintContrast, "The text will be hard to read, since %s and %s are alike in lightness", text, ground)
	notes.addIf(o.Border > 0 && border == o.background() && !o.Shaped, "The border has the background's color, so it shows only as a margin")
	return text, border, notes, nil
}

func checkOpaque(field string, c color.Color, advice string) error {
	if c == nil {
		return nil
	}
	if _, _, _, alpha := c.RGBA(); alpha < 0xFFFF {
		return badOption(field, "it must be opaque%s", advice)
	}
	return nil
}

// borderColors returns the border's color on each side, or Free where that is not one to use.
// No piece has a color twice, so the sides take those of a solved cube, which always fit together.
func (o *Options) borderColors(front cube.Color) (best [6]cube.Color) {
	most := -1
	for _, held := range o.Scheme.Holds() {
		var colors [6]cube.Color
		count := 0
		for _, f := range cube.Faces() {
			if o.Photos[f] != nil && o.mayUse(held.Color(f)) {
				colors[f] = held.Color(f)
				count++
			}
		}
		if held.Color(cube.Front) == front && count > most {
			best, most = colors, count
		}
	}
	return best
}

// zigzagBorders returns the two colors that stand out best from their own grounds. At the ends of a row, each
// border shares pieces with the other picture's ground, and would put a stripe on it if the two could not meet.
func (o *Options) zigzagBorders(grounds [6]cube.Color) (best [6]cube.Color) {
	highest := 0.0
	for _, held := range o.Scheme.Holds() {
		front, right := held.Color(cube.Front), held.Color(cube.Right)
		if !o.mayUse(right) || o.BorderColor == nil && !o.mayUse(front) || o.BorderColor != nil && front != o.stickerLike(o.BorderColor) {
			continue
		}
		onFront := o.contrast(front, cmp.Or(grounds[cube.Front], o.background()))
		score := onFront * onFront * o.contrast(right, cmp.Or(grounds[cube.Right], cube.White))
		fitsGrounds := compose.CanMeet(o.Scheme, front, grounds[cube.Right]) && compose.CanMeet(o.Scheme, right, grounds[cube.Front])
		if !fitsGrounds || front == grounds[cube.Front] || right == grounds[cube.Right] {
			score /= 1000
		}
		if score > highest {
			best[cube.Front], best[cube.Right], highest = front, right, score
		}
	}
	return best
}

// textColorChanges varies text that has no photo: each color as the background, with the two that show best on it.
func (o *Options) textColorChanges() (changes []change) {
	for rank := range 2 {
		for _, ground := range cube.Colors() {
			if inks := o.byContrastWith(ground); o.mayUse(ground) && rank < len(inks) && o.contrast(inks[rank], ground) >= faintContrast {
				changes = append(changes, func(o *Options) { o.Background, o.TextColor = o.Palette[ground], o.Palette[inks[rank]] })
			}
		}
	}
	return changes
}
