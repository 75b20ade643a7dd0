package paint

import (
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/testkit"
	"github.com/cubeloom/cubeloom/parity"
)

func TestWithPastingTheVerdictOnAStrokeIsThatOfACheck(t *testing.T) {
	random, needs := testkit.Random(3), map[Need]bool{}
	for _, cubes := range []string{"", "inventory: {standard: 6, mirror: 1, japanese: 1}", "inventory: {mirror: 5}", "suppress: [green]"} {
		base := baseOf(t, "paste: true\nshape: 2x2x2\nfaces: {up-down: white, front-back: red, right-left: blue}\n"+cubes)
		overlay, spec := base.Overlay(), base.design.Spec()
		for c := range base.design.Layout().Surface() {
			face := cube.Back
			if c.Exposed(cube.Front) {
				face = cube.Front
			}
			i, color := random.IntN(9), cube.Colors()[random.IntN(6)]
			stroke := Stroke{Size: base.design.Layout().Size(), Color: color, Stickers: []Sticker{stickerOf(c.At, 9*int(face)+i)}}
			if _, err := overlay.Paint(stroke); err != nil {
				t.Fatal(err)
			}
			painted := design.Override{At: c.At, Face: face, Stickers: c.Face(face)}
			painted.Stickers[i] = color
			spec.Overrides = append(spec.Overrides, painted)
			d, err := design.New(spec)
			if err != nil {
				t.Fatal(err)
			}
			got, marks, err := base.Judge(t.Context(), overlay)
			if want := parity.Check(d); err != nil || got != (Verdict{words.Capital(want.Verdict()), want.Buildable, false}) {
				t.Errorf("with %q: got %v, want %s: %v", cubes, got, want.Verdict(), err)
			}
			for _, m := range marks {
				needs[m.Need] = true
			}
		}
	}
	if !needs[Pasted] || needs[Impossible] {
		t.Errorf("the cubes needed %v", needs)
	}
}
