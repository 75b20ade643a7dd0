package mosaic

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

func grayRamp(t *testing.T) *Photo {
	return load(t, testkit.Drawn(256, 64, func(x, _ int) color.RGBA { return color.RGBA{uint8(x), uint8(x), uint8(x), 0xFF} }))
}

// upTo counts the stickers of the first so many tones.
func upTo(r result, tones int) (count int) {
	for _, c := range r.pictures[cube.Front].colors {
		if slices.Contains(r.Chosen.Colors[:tones], c) {
			count++
		}
	}
	return count
}

func TestAThresholdMovesItsOwnBoundary(t *testing.T) {
	portrait := load(t, testkit.Portrait(t, 200, 200, testkit.Plain(color.RGBA{90, 110, 130, 0xFF}),
		testkit.Sitter{Middle: image.Pt(100, 100), Height: 150}))
	for _, style := range []Style{Bands, Diffusion, Ordered, Portrait, Face} {
		o := options(grayRamp(t), 40, 4)
		if style == Face {
			o = options(portrait, 14, 14)
		}
		o.Style = style
		usual := made(t, o)
		o.Thresholds = []int{0, 0, 0}
		if usual.Chosen.Style != style || made(t, o).pictures[cube.Front].String() != usual.pictures[cube.Front].String() {
			t.Errorf("%v: thresholds of 0 changed the picture", style)
		}
		for boundary := 1; boundary < len(usual.Chosen.Colors); boundary++ {
			for _, shift := range []int{-70, 70} {
				o.Thresholds = append(make([]int, boundary-1), shift)
				moved := made(t, o)
				if gain := upTo(moved, boundary) - upTo(usual, boundary); gain*shift <= 0 {
					t.Errorf("%v with %v: the darker colors gain %d stickers", style, o.Thresholds, gain)
				}
				for other := 1; other < len(usual.Chosen.Colors) && style == Bands; other++ {
					if other != boundary && upTo(moved, other) != upTo(usual, other) {
						t.Errorf("%v also moved boundary %d", o.Thresholds, other)
					}
				}
			}
		}
	}
}

func TestThresholdsThatMeetLeaveAColorOut(t *testing.T) {
	o := options(grayRamp(t), 40, 1)
	o.Style, o.Thresholds = Bands, []int{100, -100, -100, 100}
	r := made(t, o)
	row := r.pictures[cube.Front].colors[:120]
	byTone := func(a, b cube.Color) int { return slices.Index(r.Chosen.Colors, a) - slices.Index(r.Chosen.Colors, b) }
	if slices.Contains(row, cube.Red) || !slices.IsSortedFunc(row, byTone) {
		t.Errorf("got %s", r.pictures[cube.Front].String()[:120])
	}
}

func TestThresholdsThatCannotWorkAreNamed(t *testing.T) {
	for want, change := range map[string]func(o *Options){
		"only in a style that follows": func(o *Options) { o.Style, o.Thresholds = Scene, []int{10} },
		"5 tones have only 4":          func(o *Options) { o.Style, o.Thresholds = Bands, []int{0, 0, 0, 0, 10} },
		"at most 5":                    func(o *Options) { o.Thresholds = make([]int, 6) },
		"not 101":                      func(o *Options) { o.Thresholds = []int{101} },
	} {
		o := options(grayRamp(t), 8, 2)
		change(&o)
		m, err := Make(t.Context(), o)
		says := func(n Note) bool { return strings.Contains(n.Text, want) }
		if err != nil && !says(Note{Text: err.Error()}) || err == nil && !slices.ContainsFunc(m.Notes, says) {
			t.Errorf("want %q, got error %v", want, err)
		}
	}
}
