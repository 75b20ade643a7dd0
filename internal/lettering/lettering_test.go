package lettering

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"
)

const (
	plain    = `ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789.,:;!¡?¿'"-+=_/()*·°&@#%$€£♥★`
	accented = "àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿßœąăćčďđęěğıĺľłńňőŕřśšşșťțůűźżž"
)

func parsed(t *testing.T, text string) *Text {
	t.Helper()
	parsed, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

func drawn(b Block) string {
	rows := slices.Repeat([]byte(strings.Repeat(".", b.Size.X)+"\n"), b.Size.Y)
	for _, at := range b.Stickers(image.Rectangle{Max: b.Size}) {
		rows[at.Y*(b.Size.X+1)+at.X] = '#'
	}
	return string(rows)
}

func TestEveryFontTellsEveryCharacterApart(t *testing.T) {
	for _, f := range fonts() {
		seen := map[string]rune{}
		for _, r := range plain + accented + strings.ToUpper(accented) {
			g, ok := f.glyph(r)
			if ink := g.ink(); !ok || ink.Empty() || ink.Min.X < 0 || ink.Max.X > g.width {
				t.Errorf("font %d: %c has ink at %v in a width of %d", f.height, r, ink, g.width)
			}
			shape := fmt.Sprint(g.dots)
			other, taken := seen[shape]
			mayBeAlike := strings.ContainsRune("ÐĐðđ", r) || !f.hasLowerCase() && unicode.ToUpper(r) == unicode.ToUpper(other)
			if taken && other != r && !mayBeAlike && !(f.height == 7 && r == '0') {
				t.Errorf("font %d: %c looks like %c", f.height, r, other)
			}
			seen[shape] = r
		}
	}
}

func TestAnAccentedWord(t *testing.T) {
	const want = `
....#.....
...#......
..........
#.###..##.
#.#...#..#
#.##..#..#
..#...#..#
#.###..##.
`
	b, _ := parsed(t, "!e\u0301o").Smallest(100)
	if got := "\n" + drawn(b); got != want || !b.LostCase {
		t.Errorf("got%s", got)
	}
}

func TestLinesBreakAndWrapEvenly(t *testing.T) {
	set := func(text string, width int) string {
		b, _ := parsed(t, text).Smallest(width)
		return drawn(b)
	}
	want := set("HH HH\nHH HH", 100)
	for text, width := range map[string]int{`HH HH\nHH HH`: 100, "HH  HH \r\nHH\tHH\n": 100, "HH HH HH HH": 27} {
		if got := set(text, width); got != want {
			t.Errorf("%q gives\n%s", text, got)
		}
	}
	if _, ok := parsed(t, "HH\u00A0HH").Smallest(16); ok {
		t.Error("it wrapped at a no-break space")
	}
}

func TestLargestIsTheLargestThatFits(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	text := parsed(t, `Žluťoučký kůň, gy\nÅ ♥ 50`)
	for range 200 {
		room, want := image.Pt(random.IntN(300), random.IntN(300)), 0
		for i, d := range text.drafts {
			for scale := 1; scale < 60 && (i > 0 || scale == 1); scale++ {
				if b, ok := d.set(room.X, scale); ok && b.Size.Y <= room.Y {
					want = max(want, b.Height)
				}
			}
		}
		b, ok := text.Largest(room)
		if b.Height != want || ok != (want > 0) {
			t.Fatalf("in %v the letters are %d high, not %d", room, b.Height, want)
		}
		for _, at := range b.Stickers(image.Rectangle{Max: b.Size}) {
			if !at.In(image.Rectangle{Max: b.Size}.Intersect(image.Rectangle{Max: room})) {
				t.Fatalf("in %v there is a sticker at %v", room, at)
			}
		}
	}
}

func TestWhatCannotBeDrawnIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"a日": "'日' (U+65E5)", "ơ": "U+01A1", "q\u0301": "U+0301", "≠": "U+2260", "\x1b": `'\x1b'`,
		"\xff": "UTF-8", ` \n `: "nothing to draw", strings.Repeat("a", 1001): "limit of 1,000",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: %v", text, err)
		}
	}
}
