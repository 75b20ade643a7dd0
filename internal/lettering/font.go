package lettering

// A font's file has blocks with an empty line between them. A block's first line
// names its glyphs, and the rest draws them side by side, from the top of the
// capitals down. A mark is named on a dotted circle, as in ◌́.

import (
	"embed"
	"fmt"
	"image"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

//go:embed fonts/*.txt
var files embed.FS

// glyph is the stickers of a character. Row 0 is the top of the capitals.
type glyph struct {
	width int
	dots  []image.Point
}

type font struct {
	height  int // of a capital
	space   int // between words
	leading int // between lines
	glyphs  map[rune]glyph
}

// fonts has the smallest first.
var fonts = sync.OnceValue(func() []*font {
	all := []*font{{height: 5, space: 3, leading: 2}, {height: 7, space: 4, leading: 3}, {height: 11, space: 4, leading: 3}}
	for _, f := range all {
		art, _ := files.ReadFile(fmt.Sprintf("fonts/%d.txt", f.height))
		f.glyphs = readGlyphs(string(art))
	}
	return all
})

func readGlyphs(art string) map[rune]glyph {
	glyphs := map[rune]glyph{}
	for block := range strings.SplitSeq(strings.ReplaceAll(art, "\r", ""), "\n\n") {
		lines := strings.Split(block, "\n")
		names := []rune(strings.NewReplacer(" ", "", "◌", "").Replace(lines[0]))
		for y, line := range lines[1:] {
			for i, row := range strings.Fields(line) {
				g := glyphs[names[i]]
				g.width = len(row)
				for x, sticker := range row {
					if sticker == '#' {
						g.dots = append(g.dots, image.Pt(x, y))
					}
				}
				glyphs[names[i]] = g
			}
		}
	}
	return glyphs
}

func (f *font) hasLowerCase() bool { return f.glyphs['a'].dots != nil }

const (
	caron      = '\u030C'
	commaBelow = '\u0326'
	cedilla    = '\u0327'
	ogonek     = '\u0328'
)

// stretchable are the marks that may be widened to sit in a letter's very middle: circumflex, macron and diaeresis.
const stretchable = "\u0302\u0304\u0308"

var dotless = map[rune]rune{'i': 'ı', 'j': 'ȷ'}

// glyph returns a character as it is drawn, or as it is composed of a letter and marks.
func (f *font) glyph(r rune) (glyph, bool) {
	if !f.hasLowerCase() {
		r = unicode.ToUpper(r)
	}
	if r == 'Ð' { // Icelandic's capital looks the same as Croatian's
		r = 'Đ'
	}
	parts := []rune(norm.NFD.String(string(r)))
	letter, marks := parts[0], parts[1:]
	if plain, ok := dotless[letter]; ok && len(marks) > 0 && marks[0] != ogonek {
		letter = plain
	}
	g, ok := f.glyphs[letter]
	if !ok || unicode.IsMark(letter) || len(marks) > 0 && !unicode.IsLetter(letter) {
		return glyph{}, false
	}
	for _, mark := range marks {
		if _, ok := f.glyphs[mark]; !ok {
			return glyph{}, false
		}
		g = f.marked(g, letter, mark)
	}
	return g, true
}

// marked puts a mark where its languages have it on that letter.
func (f *font) marked(g glyph, letter, name rune) glyph {
	switch {
	case name == caron && strings.ContainsRune("dltL", letter): // Czech and Slovak write it as an apostrophe
		apostrophe := f.glyphs['\'']
		if letter == 'L' {
			return g.with(apostrophe, image.Pt(g.width-apostrophe.width, 0))
		}
		return g.with(apostrophe, image.Pt(g.width+1, 0))
	case name == cedilla && letter == 'g': // Latvian's comma goes above the tail
		name = '\u0301'
	case name == cedilla && strings.ContainsRune("GKLNRklnr", letter):
		name = commaBelow
	}
	mark := f.glyphs[name]
	if (g.width-mark.width)%2 == 1 && strings.ContainsRune(stretchable, name) {
		mark = mark.widened()
	}
	middle := (g.width - mark.width + 1) >> 1
	switch name {
	case ogonek:
		return g.with(mark, image.Pt(max(g.width-mark.width, 0), f.height))
	case cedilla, commaBelow:
		return g.with(mark, image.Pt((g.width-mark.width)>>1, f.height))
	}
	return g.with(mark, image.Pt(middle, g.ink().Min.Y-1-mark.ink().Max.Y))
}

// with returns the glyph with another one drawn at some place, and as wide as both.
func (g glyph) with(other glyph, at image.Point) glyph {
	both := glyph{max(g.width, at.X+other.width), slices.Clone(g.dots)}
	for _, dot := range other.dots {
		both.dots = append(both.dots, dot.Add(at))
	}
	overhang := max(-at.X, 0)
	both.width += overhang
	for i := range both.dots {
		both.dots[i].X += overhang
	}
	return both
}

// widened returns the glyph with its middle column twice.
func (g glyph) widened() glyph {
	wide := glyph{width: g.width + 1}
	for _, dot := range g.dots {
		if dot.X <= g.width/2 {
			wide.dots = append(wide.dots, dot)
		}
		if dot.X >= g.width/2 {
			wide.dots = append(wide.dots, dot.Add(image.Pt(1, 0)))
		}
	}
	return wide
}

func (g glyph) ink() (bounds image.Rectangle) {
	for _, dot := range g.dots {
		bounds = bounds.Union(image.Rectangle{dot, dot.Add(image.Pt(1, 1))})
	}
	return bounds
}
