// Package canvas holds what all of cubeloom's pictures share: the paper, the
// embedded fonts, the layout of labeled panels above a caption, and PNG output.
package canvas

import (
	"image/color"
	"slices"
	"strings"
	"sync"

	"github.com/fogleman/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/text/unicode/norm"

	"github.com/cubeloom/cubeloom/internal/base/words"
)

// The colors of everything that is not a sticker.
var (
	Paper   = color.RGBA{0xEE, 0xEB, 0xE4, 0xFF}
	Ink     = color.RGBA{0x1F, 0x22, 0x27, 0xFF}
	Muted   = color.RGBA{0x58, 0x5C, 0x64, 0xFF}
	Good    = color.RGBA{0x14, 0x66, 0x39, 0xFF}
	Caution = color.RGBA{0x8A, 0x4B, 0x00, 0xFF}
	Bad     = color.RGBA{0xAE, 0x1C, 0x24, 0xFF}
)

// Font is one of the embedded Go fonts.
type Font uint8

// The fonts.
const (
	Regular Font = iota
	Bold
)

// TTF returns the font's file.
func (f Font) TTF() []byte { return [...][]byte{goregular.TTF, gobold.TTF}[f] }

// A parsed font may be shared between goroutines; a face may not.
var fonts = sync.OnceValue(func() (fonts [2]*opentype.Font) {
	for f := range fonts {
		fonts[f], _ = opentype.Parse(Font(f).TTF()) // the embedded files are sound
	}
	return fonts
})

// Use makes the font, at a size in pixels, the one that dc draws with.
func (f Font) Use(dc *gg.Context, size float64) {
	face, _ := opentype.NewFace(fonts()[f], &opentype.FaceOptions{Size: size, DPI: 72, Hinting: font.HintingNone})
	dc.SetFontFace(face)
}

// Width returns the width of a text, in font sizes.
func (f Font) Width(text string) float64 {
	const size = 1000
	face, _ := opentype.NewFace(fonts()[f], &opentype.FaceOptions{Size: size, DPI: 72, Hinting: font.HintingNone})
	return float64(font.MeasureString(face, text)) / 64 / size
}

// Undrawable returns the characters of a text that Drawable gives as boxes, each once.
func Undrawable(text string) (lacking []rune) {
	for _, r := range norm.NFC.String(words.OneLine(text)) {
		if !hasGlyph(r) && !slices.Contains(lacking, r) {
			lacking = append(lacking, r)
		}
	}
	return lacking
}

func hasGlyph(r rune) bool {
	glyph, err := fonts()[Regular].GlyphIndex(nil, r)
	return err == nil && glyph != 0 && r <= 0xFFFF
}

// Drawable puts a user's text on one line, with a box for each character that
// the fonts lack. They have Latin, Greek and Cyrillic.
func Drawable(text string) string {
	return strings.Map(func(r rune) rune {
		if !hasGlyph(r) {
			return '□'
		}
		return r
	}, norm.NFC.String(words.OneLine(text)))
}

// ToBaseline is how far the baseline lies under the middle of the capitals, in font sizes.
const ToBaseline = 0.36

// Centered draws text whose capitals are centered on a point. The size is that of the font in use.
func Centered(dc *gg.Context, text string, x, y, size float64) {
	dc.DrawStringAnchored(text, x, y+ToBaseline*size, 0.5, 0)
}

// Wrap breaks text into at most limit lines no wider than width, within a word if it must.
func Wrap(text string, width float64, limit int, measure func(string) float64) []string {
	var lines []string
	for rest := []rune(Drawable(words.Shorten(text, 300*limit))); len(rest) > 0; {
		end, space := len(rest), 0
		if measure(string(rest)) > width {
			for end = 1; end < len(rest) && measure(string(rest[:end+1])) <= width; end++ {
				if rest[end] == ' ' {
					space = end
				}
			}
			if len(lines) == limit-1 {
				return append(lines, string(rest[:max(end-2, 1)])+"…")
			}
			if end < len(rest) && rest[end] != ' ' && space > 0 {
				end = space
			}
		}
		lines, rest = append(lines, string(rest[:end])), []rune(strings.TrimLeft(string(rest[end:]), " "))
	}
	return lines
}
