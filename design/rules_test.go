package design

import (
	"fmt"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
)

const pascalRules = "start: red, rules: {red: [RWW, RRW, RBR], blue: [BWW, BBW, BRB]}"

var rulesTexts = []string{
	"iterations: 2\nfaces: {front: {" + pascalRules + "}}",
	"shape: cube\nfaces: {all: {" + pascalRules + ", iterations: 2}, up-down: {turn: 90, recolor: {B: G}}}",
	"shape: 3x2x1\nfaces: {back: {start: G, rules: {G: [G., YG]}, repeat: true, mirrored: true}}",
}

func TestRulesAndSeedsAgree(t *testing.T) {
	for _, placing := range []string{"", ", repeat: true", ", turn: 90, mirrored: true"} {
		for iteration := range 5 {
			file := fmt.Sprintf("iterations: %d\nfaces: {up: {stickers: [RRR, RRR, RRR], repeat: true}, ", iteration)
			if placing != "" {
				file = "shape: 7x6x1\n" + file
			}
			rules := parse(t, file+"front-back: {start: R, rules: {R: [RR, RY]}"+placing+"}}")
			seed := parse(t, file+"front-back: {seed: [XX, X.], background: R, hole: Y"+placing+"}}")
			if got, want := seen(rules.Layout(), cube.Back), seen(seed.Layout(), cube.Back); got != want {
				t.Errorf("iteration %d%s: %s, want %s", iteration, placing, got, want)
			}
		}
	}
	for _, text := range rulesTexts {
		wantRoundTrip(t, parse(t, text))
	}
}

func TestRulesHaveStages(t *testing.T) {
	d := parse(t, rulesTexts[0])
	stage, err := d.Stage(4)
	if side, _ := d.StageSide(4); err != nil || side != 81 || stage.Layout().Count() != 729 {
		t.Errorf("iteration 4 has a side of %d: %v", side, err)
	}
	if !d.HasStages() || parse(t, rulesTexts[1]).HasStages() {
		t.Error("rules have stages exactly if they follow the top-level iterations")
	}
}

func TestColorDimensionsAreOfTheColorsThatShow(t *testing.T) {
	d := parse(t, "faces: {front: {"+pascalRules+", recolor: {R: G, B: W}}}")
	if got := fmt.Sprint(d.ColorDimensions()); got != "map[white:ln 9 / ln 3 ≈ 2.0000 green:ln 6 / ln 3 ≈ 1.6309]" {
		t.Errorf("got %s", got)
	}
}

func TestTheFirstRulesAreThoseThatTheFileHasFirst(t *testing.T) {
	const all, up = "all: {" + pascalRules + "}", "up: {recolor: {R: G}}"
	for faces, wantsGreen := range map[string]bool{all + ", " + up: false, up + ", " + all: true} {
		file, _ := parse(t, "shape: cube\nfaces: {"+faces+"}").Spec().Encode()
		if _, hasGreen := parse(t, string(file)).ColorDimensions()[cube.Green]; hasGreen != wantsGreen {
			t.Errorf("%s became\n%s", faces, file)
		}
	}
}

func TestFaultsOfRules(t *testing.T) {
	wantFaults(t, map[string]string{
		"faces: {up: {rules: {R: [RW, WW]}}}":                               `1:13: this needs "start"`,
		"faces: {up: {start: R}}":                                           `1:13: this needs "rules"`,
		"faces: {up: {start: R, rules: {}}}":                                "1:31: there are no rules",
		"faces: {up: {start: R, rules: {R: [RWW, WWW]}}}":                   "1:32: a rule must be square",
		"faces: {up: {start: R, rules: {R: R}}}":                            "1:32: a rule must be at least 2×2",
		"faces: {up: {start: R, rules: {pink: [RW, WW]}}}":                  "1:32: unknown color",
		"faces: {up: {start: R, rules: {R: [RW, WW], W: [RRR, RRR, RRR]}}}": "1:45: one rule is",
		"faces: {up: {start: R, rules: {R: [RW, WW]}, hole: W}}":            `1:46: "hole" does not go with "rules"`,
		"iterations: 14\nfaces: {front: {start: R, rules: {R: [RW, WW]}}}":  "1:13: iteration 14 is past the limit",
	})
}
