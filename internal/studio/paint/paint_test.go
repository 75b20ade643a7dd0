package paint

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/designs"
	"github.com/cubeloom/cubeloom/internal/testkit"
	"github.com/cubeloom/cubeloom/parity"
)

const letterRows = "[RWWBBY, RRWBYY, RGRBBO]"

func subjects(t *testing.T) map[string]string {
	texts := map[string]string{
		"wall":       "faces: {front: {stickers: " + letterRows + "}}",
		"plain":      "shape: {box: [4, 4, 1]}\nfaces: {front: white}",
		"blank":      "shape: {box: [3, 3, 1]}\nfaces: {}",
		"both sides": "shape: {box: [3, 3, 1]}\nfaces: {front: white, back: yellow}",
		"through":    "faces: {front-back: {stickers: " + letterRows + ", mirrored: true}}",
		"turned": "faces: {front: {stickers: " + letterRows + ", turn: 90}, " +
			"back: {stickers: " + letterRows + ", turn: 270}}",
		"recolored": "faces: {front: {stickers: " + letterRows + ", turn: 180, mirrored: true, " +
			"recolor: {red: white, blue: red}}}",
		"repeated":    "shape: {box: [3, 2, 2]}\nfaces: {up-down: {stickers: [RW, WW], repeat: true}, left: blue}",
		"quarter":     "faces: {front: {quarter: [RWW, RRW, RBR]}}",
		"eighth":      "shape: cube\nfaces: {all: {eighth: [R, RW, RBR]}}",
		"on a table":  "shape: {pyramid: {steps: [3, 1]}}\non_table: true",
		"hollow":      "shape: {box: [3, 3, 3]}\nhollow: true",
		"carved":      "shape: {carve: {seed: menger, iterations: 1}}",
		"few mirrors": "shape: {box: [2, 2, 2]}\ninventory: {western: 7, western-mirror: 1}",
		"mixed cubes": "shape: {box: [3, 2, 1]}\nfaces: {front: white, back: yellow}\n" +
			"inventory: {western: 4, japanese: 1, western-mirror: 1}",
		"suppressed": "shape: {box: [2, 2, 1]}\nfaces: {front: red}\nsuppress: [green]",
		"two schemes": "shape: {box: [1, 1, 1]}\nfaces: {front: white, back: blue}\n" +
			"inventory: {western: 1, japanese: 1}",
	}
	gallery := []string{"menger", "jaroslav", "shelter", "bohemian-pyramid", "tetrahedron", "three-colors", "two-sided"}
	for _, name := range gallery {
		_, content, err := designs.File(name)
		if err != nil {
			t.Fatal(err)
		}
		texts[name] = string(content)
	}
	return texts
}

func baseOf(t testing.TB, text string) *Base {
	t.Helper()
	d, err := design.Parse("test.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	e, err := NewBase(t.Context(), d, &FitCache{})
	if err != nil {
		t.Fatal(err)
	}
	return e
}

// written returns a text with some strokes in it. Each has the design's size.
func written(t *testing.T, text string, strokes ...Stroke) string {
	t.Helper()
	for _, stroke := range strokes {
		overlay := baseOf(t, text).Overlay()
		stroke.Size = overlay.size
		if _, err := overlay.Paint(stroke); err != nil {
			t.Fatal(err)
		}
		spec, _, err := overlay.Spec()
		if err != nil {
			t.Fatal(err)
		}
		edited, err := design.Edit("test.yaml", []byte(text), spec)
		if err != nil {
			t.Fatal(err)
		}
		text = string(edited)
	}
	return text
}

func randomStroke(random *rand.Rand, base *Base, slow *slowOverlay) Stroke {
	stroke := Stroke{Color: cube.Color(random.IntN(7)), IsFill: random.IntN(4) == 0, Size: base.design.Layout().Size()}
	_, isWall := base.design.Layout().Wall()
	for length := 1 + random.IntN(3); len(stroke.Stickers) < length; {
		sticker := slow.list[random.IntN(len(slow.list))]
		if f := sticker.face(); !isWall || f == cube.Front || f == cube.Back {
			stroke.Stickers = append(stroke.Stickers, sticker)
		}
	}
	if stroke.IsFill {
		stroke.Stickers = stroke.Stickers[:1]
	} else {
		stroke.Stickers = append(stroke.Stickers, Sticker{-1, 0, 0, 3}, Sticker{0, 0, 0, 54}, Sticker{0, 0, 0, 27})
	}
	if choices := base.Symmetries(); len(choices) > 0 && random.IntN(2) == 0 {
		symmetry := choices[random.IntN(len(choices))]
		stroke.Motions = symmetry.Motions
		if len(symmetry.Cycles) > 0 && random.IntN(2) == 0 {
			for _, c := range random.Perm(6)[:symmetry.Cycles[random.IntN(len(symmetry.Cycles))]] {
				stroke.Cycle = append(stroke.Cycle, cube.Color(c+1))
			}
		}
	}
	if isWall {
		stroke.Stickers = slices.DeleteFunc(stroke.Stickers, func(s Sticker) bool { return s.face() == cube.Down })
	}
	return stroke
}

func wantJudgment(t *testing.T, base *Base, overlay *Overlay, after *slowOverlay, text string) string {
	t.Helper()
	verdict, marks, _ := base.Judge(t.Context(), overlay)
	report := parity.Check(after.design)
	if !strings.EqualFold(verdict.Verdict, report.Verdict()) || verdict.Buildable != report.Buildable ||
		verdict.Falls != (report.Topples || report.Joining != nil) {
		t.Fatalf("got %v, and check says %q of\n%s", verdict, report.Verdict(), text)
	}
	for _, mark := range marks {
		if want := after.needOf(mark.At, nil); mark.Need != want {
			t.Fatalf("got %v, want %s in\n%s", mark, want, text)
		}
	}
	return report.Verdict()
}

func wantStickers(t *testing.T, before, after *slowOverlay, stroke Stroke, text string) {
	t.Helper()
	wishes := before.wishes(stroke)
	for sticker, was := range before.colors {
		want := wishes[sticker]
		if want == nil {
			want = []cube.Color{was}
		}
		if got, exists := after.colors[sticker]; !exists || !slices.Contains(want, got) {
			t.Fatalf("%v is %v and not %v after %+v:\n%s", sticker, got, want, stroke, text)
		}
	}
}

func TestRandomStrokesAreJudgedAsCheckDoesAndChangeOnlyTheirStickers(t *testing.T) {
	var verdicts strings.Builder
	texts := subjects(t)
	for seed, name := range slices.Sorted(maps.Keys(texts)) {
		random := testkit.Random(uint64(seed))
		first := baseOf(t, texts[name])
		if testing.Short() && first.design.Layout().Count() > 27 {
			continue
		}
		for range 3 {
			// One overlay takes all the strokes, as when they come faster than they are written.
			text, overlay, before := texts[name], first.Overlay(), slowOverlayOf(first.design)
			for range 5 {
				stroke := randomStroke(random, first, before)
				painted, err := overlay.Paint(stroke)
				if err != nil {
					t.Fatal(err)
				}
				text = written(t, text, stroke)
				after := slowOverlayOf(baseOf(t, text).design)
				wantStickers(t, before, after, stroke, text)
				for color, stickers := range painted {
					if slices.ContainsFunc(stickers, func(s Sticker) bool { return int(after.colors[s]) != color }) {
						t.Fatalf("%v were shown in color %d, and not all written so:\n%s", stickers, color, text)
					}
				}
				fmt.Fprintln(&verdicts, wantJudgment(t, first, overlay, after, text))
				before = after
			}
		}
	}
	kinds := []string{"no mirror cubes", "parity pair", " mirror cube\n", "impossible", "suppressed", "short"}
	for _, kind := range kinds {
		if !strings.Contains(verdicts.String(), kind) {
			t.Errorf("no stroke led to a verdict with %q", kind)
		}
	}
}

func TestPossibleColorsAreThoseOfAPlainSearch(t *testing.T) {
	met := map[Need]bool{}
	texts := subjects(t)
	for seed, name := range slices.Sorted(maps.Keys(texts)) {
		random, base := testkit.Random(uint64(seed)), baseOf(t, texts[name])
		slow := slowOverlayOf(base.design)
		for range 12 {
			touch := randomStroke(random, base, slow)
			touch.Stickers, touch.IsFill = touch.Stickers[:1], false
			forecast, err := base.Forecast(base.Overlay(), touch)
			if err != nil || forecast.Color != slow.colors[touch.Stickers[0]] {
				t.Fatalf("%s: got %+v, %v", name, forecast, err)
			}
			for color, got := range forecast.Outcomes {
				touch.Color = cube.Color(color)
				changes, isClear := map[Sticker]cube.Color{}, true
				for sticker, colors := range slow.wishes(touch) {
					changes[sticker], isClear = colors[0], isClear && len(colors) == 1
				}
				want := slow.worstNeed(changes)
				hasReason := want == Impossible || want == Suppressed
				if isClear && (got.Need != want || hasReason != (got.Reason != "")) {
					t.Fatalf("%s: got %+v, want %s for %+v", name, got, want, touch)
				}
				met[got.Need] = true
			}
		}
	}
	if len(met) != len(needsByTrouble)-1 { // none of these designs pastes
		t.Errorf("only %v came up", met)
	}
}

func TestSidesShowTheNearestStickers(t *testing.T) {
	for name, text := range subjects(t) {
		base := baseOf(t, text)
		slow := slowOverlayOf(base.design)
		sides := base.Sides()
		for sticker, color := range slow.colors {
			side := sides[sticker.face()]
			col, row, depth := sticker.seen(base.design.Layout().Size())
			nearest := side.Depths[row/3*side.Columns+col/3]
			at := side.Origin.Add(side.Right.Scale(col / 3)).Add(side.Down.Scale(row / 3)).Add(side.Inward.Scale(depth))
			isWrong := depth == nearest && side.Colors[row*3*side.Columns+col] != '0'+byte(color)
			if isWrong || nearest < 0 || nearest > depth || design.Position(at) != sticker.at() {
				t.Fatalf("%s: %v is not shown in its place", name, sticker)
			}
		}
	}
}

func TestOnlyMotionsThatTheShapeHasAreOffered(t *testing.T) {
	for text, want := range map[string]string{
		"faces: {front: {stickers: " + letterRows + "}}": "Mirror left and right 2[2], Mirror top and bottom 2[2], " +
			"Both mirrors 4[2], Half turn 2[2]",
		"shape: {layers: [[XX., XXX], [X.., ...]]}": "",
		"shape: {pyramid: {steps: [3, 1]}}\nfaces: {up: red}": "The design's own 8[], " +
			"Mirror left and right 2[2], Mirror front and back 2[2], Both upright mirrors 4[2], " +
			"Diagonal mirror 2[2], Half turn about the top 2[2], Quarters about the top 4[2 4], " +
			"Quarters and mirrors 8[2]",
	} {
		var got []string
		for _, s := range baseOf(t, text).Symmetries() {
			got = append(got, fmt.Sprintf("%s %d%v", s.Name, s.Order, s.Cycles))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%s: got %q", text, got)
		}
	}
}

func TestTheDesignsOwnSymmetrySurvivesAStroke(t *testing.T) {
	for _, name := range []string{"menger", "jaroslav", "three-colors"} {
		text := subjects(t)[name]
		base := baseOf(t, text)
		own := base.Symmetries()[0]
		edited := written(t, text, Stroke{Stickers: []Sticker{{1, 0, 0, 45}}, Color: cube.Free, Motions: own.Motions})
		got, want := baseOf(t, edited).design.Layout().Motions(), base.design.Layout().Motions()
		if !own.IsOwn || edited == text || !slices.Equal(got, want) {
			t.Errorf("%s had %d motions, and has %d", name, len(want), len(got))
		}
	}
}

func TestStrokesThatDoNotSuitTheDesignAreRefused(t *testing.T) {
	base := baseOf(t, "shape: {box: [2, 1, 1]}")
	size, turn := base.design.Layout().Size(), []design.Motion{motion{quarterX, identity.colors}.public()}
	for want, stroke := range map[error]Stroke{
		ErrResized:     {Size: [3]int{3, 1, 1}},
		errLacksMotion: {Size: size, Motions: []design.Motion{motion{quarterY, identity.colors}.public()}},
		errCycle:       {Size: size, Motions: turn, Cycle: []cube.Color{cube.Red, cube.Blue, cube.Green}},
	} {
		if _, err := base.Overlay().Paint(stroke); err != want {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func TestDesignsPastTheLimitAreRefused(t *testing.T) {
	sizes := map[[3]int]error{{400, 250, 1}: nil, {401, 250, 1}: errTooLarge, {2001, 1, 1}: errTooLarge}
	for size, want := range sizes {
		d, _ := design.New(design.Spec{Shape: design.Shape{Kind: design.BoxShape, Size: size}})
		if _, err := NewBase(t.Context(), d, &FitCache{}); err != want {
			t.Errorf("%v: got %v", size, err)
		}
	}
}
