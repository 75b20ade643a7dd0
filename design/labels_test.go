package design

import (
	"strings"
	"testing"
	"unicode"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/canvas"
)

func TestLabelsAreReadAndWrittenBack(t *testing.T) {
	for text, want := range map[string]string{
		"{blue: {name: black, letter: k}, O: pink}":        "white W,yellow Y,red R,pink P,black K,green G",
		"{blue: black, red: {letter: 1}, white: white}":    "white W,yellow Y,red 1,orange O,black B,green G",
		"{red: orange, orange: red}":                       "white W,yellow Y,orange O,red R,blue B,green G",
		"{white: \"c\u030Cerna\u0301\", yellow: no, G: 7}": "černá Č,no N,red R,orange O,blue B,7 7",
	} {
		d, err := Parse("a.yaml", []byte("seed: menger\nlabels: "+text))
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, c := range cube.Colors() {
			got = append(got, d.Labels.Name(c)+" "+string(d.Labels.Letter(c)))
		}
		if strings.Join(got, ",") != want {
			t.Errorf("%s gives %v", text, got)
		}
		file, _ := d.Spec().Encode()
		if again, err := Parse("a.yaml", file); err != nil || again.Labels != d.Labels {
			t.Errorf("%s is written as\n%s%v", text, file, err)
		}
	}
}

func TestLabelsThatWouldMisleadAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"{white: black}":            "2:17: black and blue would both have the letter B",
		"{red: pink, blue: purple}": "2:27: purple and pink would both have the letter P",
		"{red: Green}":              `would both be called "Green"`,
		"{red: 黒}":                  "cannot print the name",
		"{red: {letter: '.'}}":      "cannot print '.'",
		"{red: {letter: KK}}":       "one character",
		"{red: fluorescent pink}":   "limit of 12",
		"{red: ''}":                 "the name is empty",
		"{black: blue}":             `unknown color "black"`,
		"{red: pink, R: rose}":      "stands twice",
	} {
		_, err := Parse("a.yaml", []byte("seed: menger\nlabels: "+text))
		if e, ok := err.(*Error); !ok || len(e.Faults) != 1 || !strings.Contains(e.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
	_, err := New(Spec{Shape: Shape{Kind: BoxShape, Size: [3]int{1, 1, 1}}, Labels: cube.Labels{cube.White: {Name: "black"}}})
	if err == nil || !strings.HasPrefix(err.Error(), "Labels[1]: black and blue") {
		t.Errorf("got %v", err)
	}
}

func TestEditChangesOneLabel(t *testing.T) {
	const file = "seed: menger\nlabels:\n  O: pink # faded\n  blue: black\n"
	d, _ := Parse("a.yaml", []byte(file))
	spec := d.Spec()
	spec.Labels[cube.Blue].Letter = 'K'
	got, err := Edit("a.yaml", []byte(file), spec)
	if want := strings.Replace(file, "black", "{name: black, letter: K}", 1); string(got) != want {
		t.Errorf("got\n%s%v", got, err)
	}
	spec.Labels = cube.Labels{}
	if got, err = Edit("a.yaml", []byte(file), spec); err != nil || strings.Contains(string(got), "labels") {
		t.Errorf("got\n%s%v", got, err)
	}
}

func TestTheFontsHaveEveryLetterOfALabel(t *testing.T) {
	for r := range rune(0x500) {
		if both := string(r) + string(unicode.ToUpper(r)); isPrintable(r) && canvas.Drawable(both) != both {
			t.Errorf("the fonts lack one of %s", both)
		}
	}
}
