// Package lettering sets text in fonts that are drawn for a grid of stickers.
package lettering

import (
	"errors"
	"fmt"
	"image"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/cubeloom/cubeloom/internal/base/words"
)

const (
	mostCharacters = 1000
	repertoire     = "Latin letters with their accents, digits, common punctuation, ♥ and ★"
	noBreakSpace   = '\u00A0'
)

// plainer writes line breaks in one way, and gives the glyph that stands in for some characters.
var plainer = strings.NewReplacer(
	`\n`, "\n", "\uFE0E", "", "\uFE0F", "", "\u202F", "\u00A0", "❤", "♥", "♡", "♥", "⭐", "★", "ẞ", "ß", "…", "...",
	"‘", "'", "’", "'", "‚", ",", "“", `"`, "”", `"`, "„", `"`, "–", "-", "—", "-", "−", "-", "•", "·",
)

// Text is a text that every font can draw.
type Text struct {
	plain  string  // in the fonts' own characters
	drafts []draft // one for each font
}

// draft is a text in one font, before it is wrapped.
type draft struct {
	*font
	paragraphs [][]word
	losesCase  bool
}

type word struct {
	glyph
	top, bottom int // of its ink, and at least of a capital
}

// Parse reads a text. A line ends at a newline, or at the two characters \n.
func Parse(text string) (*Text, error) {
	if !utf8.ValidString(text) {
		return nil, errors.New("it is not valid UTF-8")
	}
	text = norm.NFC.String(text)
	if count := utf8.RuneCountInString(strings.ReplaceAll(text, `\n`, "\n")); count > mostCharacters {
		return nil, fmt.Errorf("it has %s, past the limit of %s", words.Count(count, "character"), words.Number(mostCharacters))
	}
	text = strings.TrimSpace(plainer.Replace(text))
	if text == "" {
		return nil, errors.New("it has nothing to draw")
	}
	t := &Text{plain: text}
	for _, f := range fonts() {
		d := draft{font: f, losesCase: strings.ToUpper(text) != text && !f.hasLowerCase()}
		for line := range strings.SplitSeq(text, "\n") {
			paragraph, err := f.paragraph(line)
			if err != nil {
				return nil, err
			}
			d.paragraphs = append(d.paragraphs, paragraph)
		}
		t.drafts = append(t.drafts, d)
	}
	return t, nil
}

func (f *font) paragraph(line string) (paragraph []word, err error) {
	for _, letters := range strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) && r != noBreakSpace }) {
		var w word
		next := 0
		for _, r := range letters {
			g, ok := f.glyph(r)
			if r == noBreakSpace {
				g = glyph{width: f.space - 2} // with the gap on either side
			} else if !ok {
				return nil, fmt.Errorf("the fonts have no %q (%[1]U); they have %s", r, repertoire)
			}
			w.glyph = w.with(g, image.Pt(next, 0))
			next = w.width + 1
		}
		ink := w.ink()
		w.top, w.bottom = min(ink.Min.Y, 0), max(ink.Max.Y, f.height)
		paragraph = append(paragraph, w)
	}
	return paragraph, nil
}
