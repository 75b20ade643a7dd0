package settings

import (
	"reflect"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/cubeloom/cubeloom/internal/yamlfile"
)

func read(text string) (Record, error) {
	file := yamlfile.Parse("me.yaml", []byte(text))
	var r Record
	if n := Find(file); n != nil {
		r, _ = Read(n)
	}
	return r, file.Err()
}

func TestSettingsAreWrittenAsAPersonWouldTypeThem(t *testing.T) {
	r := Record{Mosaic{
		Photo: "me.jpg", Cubes: "600", Size: "100x150cm", Fit: true, Crop: "1,2,30,40", Brightness: new(-20), Text: "1987",
		Border: new(0), Colors: []string{"3"}, Thresholds: []string{"20", "0"}, Palette: []string{"bright", "red=#E8112D", "blue=1A1A1A/black/K"},
	}, CameTo{"face", [4]int{-3, 0, 591, 887}, "eJ"}}
	want := `mosaic:
  photo: me.jpg
  cubes: 600
  size: 100x150cm
  fit: true
  crop: [1, 2, 30, 40]
  brightness: -20
  text: "1987"
  border: 0
  colors: 3
  thresholds: [20, 0]
  palette: [bright, "red=#E8112D", blue=1A1A1A/black/K]
  came_to:
    style: face
    frame: [-3, 0, 591, 887]
    drawn: "eJ"
`
	if got, err := read(want); r.Encode() != want || err != nil || !reflect.DeepEqual(got, r) {
		t.Errorf("it writes\n%s\nand reads %+v (%v)", r.Encode(), got, err)
	}
}

// A plain YAML reader is the judge.
func TestTextStaysText(t *testing.T) {
	for _, text := range []string{
		"null", "NULL", "no", "1e3", "0x10", "2027-01-01", "001122", "a: b", "a #b", "- a", "two\nlines", `a\nb`, "\"'", "“Hi”", "*a", "[a]", "ü\u00a0♥",
	} {
		for _, old := range []string{"mosaic: {text: x, tones: [x]}\n", "mosaic:\n  text: NULA\n", `{"mosaic": {"text": "x"}}`, "name: a"} {
			written, err := Record{Mosaic: Mosaic{Photo: text, Text: text}}.Write([]byte(old))
			var plain struct{ Mosaic map[string]any }
			if err != nil || yaml.Unmarshal(written, &plain) != nil || !reflect.DeepEqual(plain.Mosaic, map[string]any{"photo": text, "text": text}) {
				t.Errorf("%q gives %v\n%s", text, err, written)
			}
		}
	}
}

func TestOnlyTheSettingsThatDifferAreWritten(t *testing.T) {
	old := "Mosaic: # mine\n    Cubes: 600   # all I own\n    colors: red, blue\n    turns: 9 # a day\n    x-shop: here\n" +
		"    # not mine\n    came_to: {style: face}\nname: a\n"
	want := "Mosaic: # mine\n    Cubes: 700   # all I own\n    brightness: 5\n    colors: red, blue\n    # a day\n    x-shop: here\n" +
		"    back: b.png\n    # not mine\n    came_to: {style: scene}\nname: a\n"
	r, _ := read(old)
	r.Cubes, r.Brightness, r.Turns, r.Back, r.CameTo.Style = "700", new(5), nil, "b.png", "scene"
	for _, end := range []string{"\n", "\r\n"} {
		got, err := r.Write([]byte(strings.ReplaceAll(old, "\n", end)))
		if err != nil || string(got) != strings.ReplaceAll(want, "\n", end) {
			t.Errorf("it gives %v\n%s", err, got)
		}
	}
}

func TestFaultsHaveTheirLine(t *testing.T) {
	for line, want := range map[string]string{
		"brigthness: 2": `2:3: unknown key "brigthness"`, "border: 1.5": "2:11: \"border\" must be a whole number", "fit: maybe": "true or false",
		"text: [a]": "a single value", "background: #FF0000": "in quotes", "came_to: {frame: 5}": "[left, top, width, height]",
	} {
		if _, err := read("mosaic:\n  " + line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v", line, err)
		}
	}
}

func TestTheHeadingsOfEarlierReleases(t *testing.T) {
	for heading, want := range map[string]Mosaic{
		`# A mosaic. Each letter is a sticker, and may be edited. It was made with
#   cubeloom mosaic '../Ann'\''s "day".jpg' --cubes 6x4 --fit --brightness -9 --text 'A\nb' --colors red,blue --back ./-b.png
# which came to --style face --crop 240,0,366,549 --colors blue,red
# To change one thing, give this file to that command in place of the photo, and add a flag.
`: {Photo: `../Ann's "day".jpg`, Cubes: "6x4", Fit: true, Brightness: new(-9), Text: `A\nb`, Colors: []string{"red", "blue"}, Back: "./-b.png"},
		"#   cubeloom mosaic --text \"a b\" --turns=0 --fit=false -o x.yaml --force\n": {Text: "a b", Turns: new(0)},
		"# A mosaic of my cat.png, made with --style bands --sharpen 30. Each letter is a sticker, and may be edited.\n": {
			Photo: "my cat.png", Style: "bands", Sharpen: new(30),
		},
	} {
		for _, end := range []string{"\n", "\r\n", "\r"} {
			file := func(heading string) []byte {
				return []byte(strings.ReplaceAll("\uFEFF"+heading+"# mine\nname: a\n", "\n", end))
			}
			if got, line, err := ReadHeading(file(heading)); err != nil || line == 0 || !reflect.DeepEqual(got, want) {
				t.Errorf("%s gives %+v (%v)", heading, got, err)
			}
			if got := WithoutHeading(file(heading)); string(got) != string(file("")) {
				t.Errorf("it leaves %q", got)
			}
		}
	}
	for _, flags := range []string{"a.png b.png", "--cubs 2", "--turns few", "--turns"} {
		if _, line, err := ReadHeading([]byte("\n#   cubeloom mosaic " + flags)); err == nil || line != 2 {
			t.Errorf("%s is taken", flags)
		}
	}
}
