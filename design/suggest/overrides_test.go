package suggest

import (
	"slices"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
)

// twoPosts are two solved cubes. The rear one is held another way, so its front, which lies behind, is an override.
const twoPosts = `shape: {layers: [[X, ., X]]}
faces:
  up: white
  front: green
  right: {stickers: [RRR...BBB, RRR...BBB, RRR...BBB]}
overrides: [{at: [0, 0, 0], front: red}]
`

func TestAnOverrideBehindACubeIsRecoloredWithItsSide(t *testing.T) {
	pins := []Pin{{Faces: []cube.Face{cube.Up}, Color: cube.White, To: cube.Red}}
	if result := suggest(t, twoPosts, Options{Pins: pins}); len(result.Suggestions) > 0 {
		t.Errorf("a red top meets the red front: %s", facesOf(result.Suggestions[0].Design))
	}
	// Each cube has four holds with red on top. The two must differ, since a side's colors stay apart.
	result := suggest(t, twoPosts+"inventory: {standard: 2}", Options{Pins: pins, RecolorOverrides: true, Limit: 200})
	if len(result.Suggestions) != 4*3 {
		t.Errorf("it finds %d", len(result.Suggestions))
	}
	best := suggest(t, twoPosts, Options{RecolorOverrides: true}).Suggestions[0]
	if best.Changes != 0 || best.Design.Spec().Overrides[0].Stickers[4] != cube.Red {
		t.Errorf("the best has %d changes", best.Changes)
	}
}

func TestOtherOverridesAndKeptStickersStay(t *testing.T) {
	text := strings.Replace(twoPosts, "front: red}", "front: ----R----}, {at: [0, 0, 2], up: yellow}, {at: [0, 0, 0], back: ....O....}", 1)
	text = strings.Replace(text, "front: green", "front: {stickers: [..., .G., ...]}", 1)
	result := suggest(t, text, Options{RecolorOverrides: true, Limit: 200})
	if len(result.Suggestions) == 0 {
		t.Fatal(result.Advice)
	}
	for _, s := range result.Suggestions {
		if slices.ContainsFunc(s.Design.Spec().Overrides, func(o design.Override) bool {
			return o.Face == cube.Up && o.Stickers[4] != cube.Yellow || o.Face == cube.Back && o.Stickers[4] != cube.Orange ||
				o.Face == cube.Front && !o.Keep[0]
		}) {
			t.Fatalf("it has %v", s.Design.Spec().Overrides)
		}
	}
}

func TestTooFewColorsForOneCubesCentersAreExplained(t *testing.T) {
	for text, o := range map[string]Options{"shape: 2x1x1": {Colors: 4}, "shape: 2x1x1\nsuppress: [red, blue]": {}} {
		if advice := suggest(t, text, o).Advice; !strings.Contains(advice, "at least 5 colors") {
			t.Errorf("%s: %s", text, advice)
		}
	}
}

func TestAnOverrideBehindACubeDoesNotRuleOutTurning(t *testing.T) {
	// No coloring of this seed can be built unless some paintings are turned.
	const tunnel = `seed: [XX., .X., ...]
iterations: 2
shape: {layers: [[XXX, XXX, XXX], [XXX, ..., XXX], [XXX, XXX, XXX]]}
faces:
  up-down: {background: red, hole: white}
  front-back: {background: red, hole: white}
  right-left: {background: red, hole: white}
overrides: [{at: [1, 1, 0], front: ....Y....}]
`
	result := suggest(t, tunnel, Options{RecolorOverrides: true, Limit: 1})
	if len(result.Suggestions) == 0 {
		t.Fatal(result.Tried)
	}
	if s := result.Suggestions[0]; s.Turned == 0 || s.MirrorCubes != 0 || s.Design.Spec().Overrides[0].Stickers[4] != cube.Yellow {
		t.Errorf("it finds %+v", s)
	}
}
