// Package cube models one physical 3×3×3 cube: its colors, faces, color
// schemes, stickers and turns.
package cube

import (
	"errors"
	"image/color"
	"strings"

	"github.com/cubeloom/cubeloom/internal/words"
)

// Color is the color of a sticker.
type Color uint8

// The six sticker colors, and Free for a sticker whose color does not matter.
const (
	Free Color = iota
	White
	Yellow
	Red
	Orange
	Blue
	Green
)

const colorLetters = ".WYROBG"

var colorNames = []string{"free", "white", "yellow", "red", "orange", "blue", "green"}

// Colors returns the six sticker colors.
func Colors() [6]Color { return [6]Color{White, Yellow, Red, Orange, Blue, Green} }

// ParseColor reads the name or the letter of one of the six colors, in any letter case.
func ParseColor(name string) (Color, error) {
	for _, c := range Colors() {
		if strings.EqualFold(name, c.String()) || strings.EqualFold(name, string(c.Letter())) {
			return c, nil
		}
	}
	return Free, errors.New(words.Unknown("color", name, colorNames[White:]))
}

// ColorOfLetter reads one of W Y R O B G in either case, or a dot for Free.
func ColorOfLetter(letter rune) (Color, bool) {
	if 'a' <= letter && letter <= 'z' {
		letter -= 'a' - 'A'
	}
	i := strings.IndexRune(colorLetters, letter)
	return Color(max(i, 0)), i >= 0
}

// String returns the color's name in lower case.
func (c Color) String() string { return colorNames[c] }

// Letter returns the color's capital initial, or a dot for Free.
func (c Color) Letter() rune { return rune(colorLetters[c]) }

// MarshalText writes the color's name.
func (c Color) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// Palette gives the shade in which each Color is drawn. Index it by Color.
type Palette [7]color.RGBA

// DefaultPalette returns the shades of ordinary stickers, with gray for Free.
func DefaultPalette() Palette {
	return Palette{
		Free:   {0x8C, 0x90, 0x96, 0xFF},
		White:  {0xFF, 0xFF, 0xFF, 0xFF},
		Yellow: {0xFF, 0xD5, 0x00, 0xFF},
		Red:    {0xB7, 0x12, 0x34, 0xFF},
		Orange: {0xFF, 0x58, 0x00, 0xFF},
		Blue:   {0x00, 0x46, 0xAD, 0xFF},
		Green:  {0x00, 0x9B, 0x48, 0xFF},
	}
}
