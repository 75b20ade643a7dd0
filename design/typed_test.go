package design

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/testkit"
	"github.com/cubeloom/cubeloom/internal/yamlfile"
)

const clean = `name: Café
scheme: japanese
seed: |
  X.X
  .XX
  XX.
iterations: 2
shape: {box: [3, 3, 3]}
palette: {red: '001020'}
faces:
  up-down: {background: red, hole: white}
  front: {background: red, hole: white, seed: box-a}
  left: blue
  right:
    repeat: true
    stickers: |
      WY.
      ROB
suppress: [green]
`

// meaning is all that a design says.
func meaning(d *Design) string {
	var cubes []string
	for c := range d.Layout().Surface() {
		cubes = append(cubes, fmt.Sprint(c.At, c.Stickers()))
	}
	return fmt.Sprint(d.Name, d.Scheme, d.Palette, d.Suppress, d.Inventory, cubes)
}

func TestFilesAsPeopleTypeThem(t *testing.T) {
	with := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	const rows = "|\n  X.X\n  .XX\n  XX."
	latin, _ := charmap.ISO8859_1.NewEncoder().String(clean + "# déjà\n")
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(with("\n", "\r\n"))
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewEncoder().String(clean)
	for _, text := range []string{
		with("\n", "\r\n"), with("\n", "\r"), with(" ", "\u00a0"), with("\n", "  \t\n"), "\uFEFF" + clean, latin, little, big,
		"---\n" + clean + "...\n", "%YAML 1.1\n---\n" + clean + "---\n", strings.TrimSpace(clean),
		"  " + with("\n", "\n  "), "#####\n" + with("iterations", "# -----\niterations"),
		with("up-down: {", "up-down: &f {", "{background: red, hole: white, seed", "{<<: *f, seed"),
		"x-ink: &ink red\n" + with("background: red", "background: *ink"),
		"name: Café\n" + strings.ToUpper(strings.TrimPrefix(clean, "name: Café\n")),
		with("palette", "Colours", "left: blue", "left: {colour: B}", "up-down", "top-bottom", "box-a", "Box A", "japanese", "American"),
		with("up-down", "top_bottom", "box-a", "box_a", "hole: white", "hole: w", "[green]", "G", "true", "yes"),
		with(": 2", `: "2"`, "[3, 3, 3]", "['3', 3, 03]", "'001020'", "001020"),
		with("{box: [3, 3, 3]}", "3x3x3", "'001020'", `"#001020"`), with("[3, 3, 3]", "3 × 3 × 3"),
		with(rows, "|\n  #.#\n  .##\n  ##."), with(rows, "|-\n\n  * - *\n  - * *\n  * * -\n"), with(rows, "| # my seed\n  x_x\n  _xx\n  xx_"),
		with(rows, "[101, 011, 110]"), with(rows, "[X  .  X, .  X  X, X  X  .]"), with(rows, "\n  - 101\n  - 011 # the middle\n  - 110"), with(rows, "\n- '#.#'\n- .##\n- \"##.\""),
		with(rows, `"X.X\n.XX\nXX."`), with(rows, "\n  - |\n    X.X\n    .XX\n    XX."),
		with("|\n      WY.\n      ROB", "[w y ., r o b]"), with("WY.", "W\tY\t."),
	} {
		if meaning(parse(t, text)) != meaning(parse(t, clean)) {
			t.Errorf("this is read differently:\n%s", text)
		}
	}
}

func TestWhatYAMLWouldMisread(t *testing.T) {
	bomb := "x-0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := range 12 {
		bomb += fmt.Sprintf("x-%d: &a%[1]d [%s]\n", i+1, strings.Repeat(fmt.Sprintf("*a%d, ", i), 9))
	}
	for text, want := range map[string]string{
		"":                                   `1:1: the file is empty`,
		"# only this\n":                      `1:1: the file is empty`,
		"menger":                             `1:1: the file must be a set of`,
		"seed:menger":                        `1:1: .*a colon and a space`,
		"seed: menger\n---\nseed: box-a":     `2:1: a second document`,
		"seed: menger\nfaces:\n\tfront: red": `3:1: .*tab`,
		"seed: |\n\tXX\n\tX.":                `2:1: .*tab`,
		"```yaml\nseed: menger\n```":         `1:1: .*remove these lines`,
		"seed: “menger”":                     `1:7: curly`,
		"seed: menger\niterations: ‘2’":      `2:13: curly`,
		"seed: menger\npalette: {red: “#F00”}":                         `2:\d+: curly`,
		"seed: >\n  XX\n  X.":                                          `1:7: > joins`,
		"shape:\n  layers:\n  - XX\n    X.":                            `3:5: .*several lines`,
		"shape:\n  layers:\n  - 'XX\n    X.'":                          `3:5: YAML joins`,
		"shape:\n  layers:\n  - X # X":                                 `3:7: .*as a comment`,
		"shape:\n  layers:\n  - - .#.\n    - #.#":                      `4:7: .*as a comment`,
		"shape:\n  layers:\n  -\n    ###\n    .#.":                     `4:5: .*as a comment`,
		"shape:\n  layers:\n  - |\n     ..#\n    ###":                  `5:5: .*as a comment`,
		"seed:\n  - X - X\n  - - X -\n  - X - X":                       `3:5: .*dash`,
		"seed:\n  #.#\n  .#.\n  #.#":                                   `2:3: .*as a comment`,
		"seed: [#.#, .#., #.#]":                                        `1:1: .*comment`,
		"seed:\n  - *.*\n  - .*.":                                      `2:3: .*alias; quote`,
		"seed: |\n  XX\n\n  X.":                                        `3:1: .*shorter`,
		"seed: |\n  X…X\n  XXXXX":                                      `2:4: .*three dots`,
		"seed: menger\nSeed: box-a":                                    `2:1: "Seed" stands twice`,
		"seed: menger\nfaces:\n  up: red\n down: red":                  `4:2: this is not valid YAML`,
		"shape: {layers: [XX  XX]}":                                    `1:18: .*write . for a gap`,
		"shape: {layers: [X   X]}":                                     `1:18: .*write . for a gap`,
		"seed: |\n  X X\n   X\n  X X":                                  `3:3: .*write . for a gap`,
		"seed: *other":                                                 `1:1: unknown anchor`,
		"seed: &a [*a]":                                                `1:11: .*cycle`,
		"faces: &a {<<: *a}":                                           `1:16: .*cycle`,
		bomb:                                                           `\d+:\d+: aliases expand past the limit`,
		"seed: " + strings.Repeat("[", 500) + strings.Repeat("]", 500): `1:\d+: .*nested past the limit`,
		"seed: menger\niterations: 99999999999999999999":               `2:13: .*past the limit`,
		"seed: menger\niterations: 1e3":                                `2:13: .*whole number`,
		"shape: 4294967296x4294967296x99999999999999999999":            `1:8: .*past the limit`,
		"shape: {pyramid: {steps: [1], height: 2000000000}}":           `1:18: .*past the limit`,
		"\x89PNG\r\n\x1a\n":                                            `2:1: the control character`,
		strings.Repeat("#", yamlfile.MaxBytes+1):                       `1:1: .*past the limit of 16 MiB`,
	} {
		wantError(t, text, want)
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(clean))
	f.Add([]byte("%YAML 1.2\n---\n{name: &é.1 a?, # b\n \"description\": \"\\ud83d\\ude00\\/\", " +
		"x-a: [*é.1, c: , !!str d], seed: menger,}"))
	f.Add([]byte("x-a: &a\n  description: b\n    c\n<<: *a # d\n" +
		"shape:\n  layers:\n  - | # 1\n    #.\n  # --\n  - - . X\n? x-e\n: >\n"))
	f.Add([]byte("x-a: &a {up: W, down: Y, front: G, back: B, right: R, left: O}\nschemes: {a: *a}\ninventory: {a-mirror: 3}\nshape: 2x2x2\noverrides: [{at: [0,0,0], left: red}]\ncube: {size_mm: 5}"))
	for _, name := range slices.Concat(testkit.Names(f, "cases/*.yaml"), testkit.Names(f, "cases/bad/*")) {
		f.Add(testkit.File(f, name))
	}
	for _, text := range slices.Concat(motifTexts, rulesTexts, solidTexts) {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, content []byte) {
		d, err := Parse("f", content)
		if err != nil {
			testkit.WantPositions(t, err)
			return
		}
		if d.Layout().Count() > 20_000 {
			return
		}
		wantRoundTrip(t, d)
		changed := d.Spec()
		changed.Description, changed.Paintings, changed.Overrides = "changed", d.Paintings(), nil
		edited(t, string(content), changed)
		edited(t, string(content), Spec{
			Name: "other", Shape: Shape{Kind: BoxShape, Size: [3]int{1, 1, 1}},
			Overrides: []Override{{Stickers: plain(cube.Red)}},
		})
	})
}
