package design

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
)

// lozenge is the manual's example.
const lozenge = `shape: cube
faces:
  all:
    eighth: |
      W
      WW
      WWB
      WBBW
      BBWWW
      BWWWWB
      WWWWBBW
      WWWBBWWB
  front-back: {recolor: {white: green, blue: red}}
  right-left: {recolor: {white: red, blue: white}}
`

// motifTexts use each key that places a motif.
var motifTexts = []string{
	lozenge,
	"faces: {front-back: {quarter: [RW., BGY], turn: 90, mirrored: true, recolor: {R: W, W: R}}}",
	"shape: 2x2x2\nfaces: {up: red, all: {seed: [XX, X.], background: R, hole: Y, turn: 270}, left: {repeat: true}}",
	"shape: 1x1x1\nfaces: {all: {color: red}, up: {recolor: {red: blue}, turn: 90}}",
}

func TestAnEighthGivesTheStickersOfSixFaces(t *testing.T) {
	var rows []string
	for y := -7; y <= 7; y++ {
		row := ""
		for x := -7; x <= 7; x++ {
			steps := max(x, -x) + max(y, -y)
			row += map[bool]string{true: "B", false: "W"}[slices.Contains([]int{0, 3, 4, 9, 10}, steps)]
		}
		rows = append(rows, row)
	}
	d := parse(t, lozenge)
	for f, colors := range []string{"WB", "RW", "GR", "WB", "RW", "GR"} {
		want := strings.NewReplacer("W", colors[:1], "B", colors[1:]).Replace(strings.Join(rows, " "))
		if got := seen(d.Layout(), cube.Face(f)); got != want {
			t.Errorf("%v shows %s, want %s", cube.Face(f), got, want)
		}
	}
	listed := "shape: cube\nfaces:\n  all: {eighth: [W, WW, WWB, WBBW, BBWWW, BWWWWB, WWWWBBW, WWWBBWWB]}\n" +
		lozenge[strings.Index(lozenge, "  front-back"):]
	if !slices.Equal(parse(t, listed).Layout().Patterns(), d.Layout().Patterns()) {
		t.Errorf("the five lines give another design:\n%s", listed)
	}
	file, _ := d.Spec().Encode()
	if strings.Count(string(file), "WWWBBWWB") != 1 {
		t.Errorf("the motif is not written once:\n%s", file)
	}
}

func TestMotifsArePlaced(t *testing.T) {
	for text, want := range map[string]string{
		"{quarter: [RW, BG]}":                                       "RWR BGB RWR",
		"{quarter: [RWY, BGO]}":                                     "RWYYWR BGOOGB RWYYWR",
		"{eighth: [R, WB, YGO]}":                                    "RWYYWR WBGGBW YGOOGY YGOOGY WBGGBW RWYYWR",
		"{stickers: [RWW, WB., WWW], recolor: {R: W, W: Y}}":        "WYY YB. YYY",
		"{stickers: [RBW, WWW, WWW], turn: 90, mirrored: true}":     "RWW BWW WWW",
		"{seed: [XX, X.], background: R, hole: Y, turn: 90}":        "RRY YRY YYY",
		"{seed: [XX, X.], background: R, hole: Y, recolor: {Y: B}}": "RRB RBB BBB",
	} {
		if got := seen(parse(t, "faces: {front: "+text+"}").Layout(), cube.Front); got != want {
			t.Errorf("%s shows %s, want %s", text, got, want)
		}
	}
	for _, text := range motifTexts {
		wantRoundTrip(t, parse(t, text))
	}
}

func TestTurningAgreesWithRetyping(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 5))
	for range 40 {
		rows, width := make([]string, 1+random.IntN(7)), 1+random.IntN(7)
		for i := range len(rows) * width {
			rows[i/width] += string("WYROBG"[random.IntN(6)])
		}
		const file = "shape: 3x2x1\nfaces: {front-back: {repeat: true, stickers: %s, turn: %d}}"
		retyped := rows
		for turn := 90; turn < 360; turn += 90 {
			next := make([]string, len(retyped[0]))
			for _, row := range retyped {
				for i, letter := range row {
					next[i] = string(letter) + next[i]
				}
			}
			retyped = next
			got, want := fmt.Sprintf(file, flowList(rows), turn), fmt.Sprintf(file, flowList(retyped), 0)
			if seen(parse(t, got).Layout(), cube.Back) != seen(parse(t, want).Layout(), cube.Back) {
				t.Fatalf("%s\ndiffers from\n%s", got, want)
			}
		}
	}
}

func TestEditKeepsAMotifThatIsDrawnOnce(t *testing.T) {
	spec := parse(t, lozenge).Spec()
	spec.Paintings[2].Turn = 90
	spec.Paintings[1].Rows[0][1] = cube.Red // no longer symmetric
	for _, paintings := range [][]Painting{spec.Paintings[1:], spec.Paintings} {
		spec.Paintings = paintings
		file, err := Edit("test.yaml", []byte(lozenge), spec)
		want, _ := New(spec)
		if err != nil || !slices.Equal(parse(t, string(file)).Layout().Patterns(), want.Layout().Patterns()) {
			t.Fatalf("%v\n%s", err, file)
		}
		if len(paintings) == 4 && !strings.Contains(string(file), "right-left: {recolor: {white: red, blue: white}}") {
			t.Errorf("an unchanged painting was written anew:\n%s", file)
		}
	}
}

// wantFaults takes files and the start of their only fault.
func wantFaults(t *testing.T, faults map[string]string) {
	t.Helper()
	for text, want := range faults {
		_, err := Parse("f", []byte(text))
		if e, ok := err.(*Error); !ok || len(e.Faults) != 1 || !strings.HasPrefix(e.Error(), "f:"+want) {
			t.Errorf("%s\ngives %v, want %s", text, err, want)
		}
	}
}

func TestFaultsOfMotifs(t *testing.T) {
	wantFaults(t, map[string]string{
		"faces: {front: {quarter: [RW, BG], turn: 45}}":         "1:42: a turn is 90, 180 or 270",
		"faces: {front: {quarter: [RWWW, BGWW]}}":               "1:17: mirroring 4 of a face's columns",
		"faces: {front: {eighth: [R, WWW]}}":                    "1:29: row 2 of a triangle has 2 stickers, not 3",
		"faces: {front: {eighth: [R, WW], quarter: [RW, WW]}}":  `1:17: "eighth" does not go with "quarter"`,
		"faces: {front: {eighth: [R, WW], recolor: {R: pink}}}": "1:47: unknown color",
		"faces: {front: {turn: 90}}":                            "1:16: there is nothing here to turn",
		"faces: {all: {eighth: [R, WX]}, up: {turn: 90}}":       "1:28: 'X' cannot stand",
		"faces: {all: {eighth: [R, WW]}, up: {hole: red}}":      "1:37: only recolor, turn, repeat and mirrored",
		"faces: {all: {eighth: [R, WW]}, up: {iterations: 1}}":  "1:37: only recolor, turn, repeat and mirrored",
		"shape: 2x2x2\nfaces: {all: {eighth: [R, WW]}}":         "2:15: these stickers are 3×3",
	})
}
