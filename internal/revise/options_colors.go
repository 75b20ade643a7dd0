package revise

import (
	"cmp"
	"errors"
	"fmt"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/shade"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/yamlfile"
	"github.com/cubeloom/cubeloom/mosaic"
)

func (s chosen) readColors(o *mosaic.Options, load DesignLoader) (err error) {
	if err := s.readPalette(o, load); err != nil {
		return err
	}
	if count, notCount := strconv.Atoi(strings.Join(s.Colors, ",")); notCount == nil {
		if count == 0 { // the options would take it for no number at all
			return errors.New("--colors: it must be from 2 to the limit of 6, not 0")
		}
		o.ColorCount = count
	} else if o.Colors, err = parseColors("colors", s.Colors); err != nil {
		return err
	}
	if len(s.Tones) > 0 {
		o.Tones, err = parseColors("tones", s.Tones)
	} else if o.Tones != nil && slices.Contains(o.Colors, cube.Green) { // a preset's tones lack green
		o.Tones = slices.Insert(o.Tones, slices.Index(o.Tones, cube.Yellow), cube.Green)
	}
	var backgroundErr, textErr, borderErr error
	if o.KeepBackground = strings.EqualFold(s.Background, "photo"); !o.KeepBackground {
		o.Background, backgroundErr = parseShade("background", s.Background, &o.Palette)
	}
	o.TextColor, textErr = parseShade("text-color", s.TextColor, &o.Palette)
	o.BorderColor, borderErr = parseShade("border-color", s.BorderColor, &o.Palette)
	return cmp.Or(err, backgroundErr, textErr, borderErr, s.readRecolor(o))
}

func (s chosen) readRecolor(o *mosaic.Options) error {
	for _, entry := range s.Recolor {
		from, to, _ := strings.Cut(strings.ReplaceAll(entry, ":", "="), "=")
		if from, to = strings.TrimSpace(from), strings.TrimSpace(to); from == "" || to == "" {
			return fmt.Errorf("--recolor takes a shade and a sticker color, as in navy=green or 1A1A1A=red; not %s", words.Quote(entry))
		}
		c, err := cube.ParseColor(to)
		if i := slices.IndexFunc(o.Labels[:], func(l cube.Label) bool { return strings.EqualFold(l.Name, to) }); i >= 0 {
			c, err = cube.Color(i), nil
		}
		if err != nil {
			return fmt.Errorf("--recolor: %w", err)
		}
		o.Recolor = append(o.Recolor, mosaic.Recolor{Shade: from, Color: c})
	}
	return nil
}

func parseColors(flag string, names []string) (colors []cube.Color, err error) {
	for _, name := range names {
		c, err := cube.ParseColor(strings.TrimSpace(name))
		if err != nil {
			return nil, fmt.Errorf("--%s: %w", flag, err)
		}
		colors = append(colors, c)
	}
	return colors, nil
}

func parseShade(flag, text string, palette *cube.Palette) (color.Color, error) {
	if text == "" {
		return nil, nil
	}
	if c, err := cube.ParseColor(text); err == nil {
		return palette[c], nil
	}
	if strings.EqualFold(text, "black") {
		return color.RGBA{A: 0xFF}, nil
	}
	value, err := shade.Parse(text)
	if err != nil {
		return value, fmt.Errorf("--%s is a sticker color, black or six hex digits, not %s", flag, words.Quote(text))
	}
	return value, nil
}

func (s chosen) readPalette(o *mosaic.Options, load DesignLoader) error {
	o.Palette = cube.DefaultPalette()
	for _, entry := range s.Palette {
		name, hex, isShade := strings.Cut(strings.ReplaceAll(entry, ":", "="), "=")
		switch {
		case load != nil && yamlfile.HasExtension(entry):
			d, err := load(entry)
			if err != nil {
				return err
			}
			o.Palette, o.Labels, o.Stickerless = d.Palette, d.Labels, d.Stickerless
		case isShade:
			c, nameErr := cube.ParseColor(strings.TrimSpace(name))
			hex, label, hasLabel := strings.Cut(hex, "/")
			value, hexErr := shade.Parse(strings.TrimSpace(hex))
			if err := cmp.Or(nameErr, hexErr); err != nil {
				return fmt.Errorf("--palette takes entries such as red=E8112D: %w", err)
			}
			o.Palette[c] = value
			if hasLabel {
				var err error
				if o.Labels[c], err = parseLabel(label); err != nil {
					return err
				}
			}
		default:
			preset, err := mosaic.ParsePreset(entry)
			if err != nil {
				return fmt.Errorf("--palette takes entries such as red=E8112D, a design or a preset: %w", err)
			}
			o.Palette, o.Tones, o.Stickerless = preset.Palette, preset.Tones, preset.Stickerless
		}
	}
	return nil
}

// parseLabel reads the "black/K" or "black" that may follow a shade.
func parseLabel(text string) (cube.Label, error) {
	name, letter, hasLetter := strings.Cut(text, "/")
	letters := []rune(strings.TrimSpace(letter))
	switch {
	case strings.TrimSpace(name) == "" || hasLetter && len(letters) != 1:
		return cube.Label{}, fmt.Errorf("--palette takes a name and one letter after a shade, as in blue=1A1A1A/black/K, not %s",
			words.Quote(text))
	case hasLetter:
		return cube.Label{Name: name, Letter: letters[0]}, nil
	}
	return cube.Label{Name: name}, nil
}
