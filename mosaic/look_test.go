package mosaic

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"image"
	"image/color"
	"math"
	"strings"
	"testing"

	"github.com/lucasb-eyer/go-colorful"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

// tones returns the lightness of each sticker.
func (s side) tones() (tones []float64) {
	for _, c := range s.colors {
		shade, _ := colorful.MakeColor(cube.DefaultPalette()[c])
		lightness, _, _ := shade.Lab()
		tones = append(tones, 100*lightness)
	}
	return tones
}

func (s side) meanTone() (mean float64) {
	for _, tone := range s.tones() {
		mean += tone / float64(len(s.colors))
	}
	return mean
}

func (s side) spread() (deviation float64) {
	mean := s.meanTone()
	for _, tone := range s.tones() {
		deviation += math.Abs(tone-mean) / float64(len(s.colors))
	}
	return deviation
}

// roughness is the mean step in tone from one sticker to the next.
func (s side) roughness() (mean float64) {
	tones := s.tones()
	for i := 1; i < len(tones); i++ {
		mean += math.Abs(tones[i]-tones[i-1]) / float64(len(tones))
	}
	return mean
}

func TestEachAdjustmentDoesWhatItSays(t *testing.T) {
	photo := load(t, testkit.Scene(7, 90, 90))
	for _, style := range []Style{Portrait, Diffusion, Ordered} {
		for name, c := range map[string]struct {
			measure    func(side) float64
			less, more Look
			gap        float64
		}{
			"brightness":     {side.meanTone, Look{}, Look{Brightness: 40}, 6},
			"darkness":       {side.meanTone, Look{Brightness: -40}, Look{}, 6},
			"contrast":       {side.spread, Look{}, Look{Contrast: 60}, 2},
			"lower contrast": {side.spread, Look{Contrast: -60}, Look{}, 2},
			"sharpening":     {side.roughness, Look{}, Look{Sharpen: 100}, 1},
			"strength":       {side.roughness, Look{Strength: new(0)}, Look{Strength: new(100)}, 0.4},
		} {
			var values [2]float64
			for i, look := range []Look{c.less, c.more} {
				o := options(photo, 15, 15)
				o.Look, o.Style = look, style
				values[i] = c.measure(made(t, o).pictures[cube.Front])
			}
			if values[1] < values[0]+c.gap {
				t.Errorf("in the %s style, %s goes from %.1f to %.1f", style, name, values[0], values[1])
			}
		}
	}
}

func TestAnOppositeBackIsTheMirrorImageInOppositeColors(t *testing.T) {
	for scheme, opposites := range map[cube.Scheme]string{cube.Western(): "WYYWROORBGGB", cube.Japanese(): "WBBWROORYGGY"} {
		o := options(load(t, testkit.Scene(2, 40, 30)), 4, 3)
		alone := made(t, o).pictures[cube.Front].String()
		o.OppositeBack, o.Scheme = true, scheme
		m := made(t, o)
		front, back := m.pictures[cube.Front].String(), m.pictures[cube.Back].String()
		want := []byte(strings.NewReplacer(strings.Split(opposites, "")...).Replace(front))
		for i := range want {
			if front != alone || back[i/12*12+11-i%12] != want[i] {
				t.Fatalf("%s: the front is %s and the back %s", scheme, front, back)
			}
		}
	}
}

func TestNearestTakesTheColorThatLooksClosest(t *testing.T) {
	// Muted shades, in an order that neither a ramp of tones nor a stretch would keep.
	shades := []color.RGBA{{40, 120, 60, 255}, {225, 225, 235, 255}, {140, 30, 50, 255}, {40, 70, 140, 255}, {230, 200, 60, 255}, {225, 110, 40, 255}}
	o := options(load(t, testkit.Drawn(60, 30, func(x, _ int) color.RGBA { return shades[x/10] })), 2, 1)
	o.Style = Nearest
	if got := made(t, o).pictures[cube.Front].String(); got != strings.Repeat("GWRBYO", 3) {
		t.Errorf("got %s", got)
	}
}

// The photo is made with whole numbers only, so that it is itself the same everywhere.
func TestStickersAreTheSameOnEveryMachine(t *testing.T) {
	random := testkit.Random(9)
	photo := load(t, testkit.Drawn(200, 150, func(x, y int) color.RGBA {
		ring := uint8(((x-90)*(x-90) + (y-60)*(y-60)) / 40 % 200)
		return color.RGBA{ring + uint8(random.IntN(50)), uint8(x), uint8(255 - y - int(ring)/2), 255}
	}))
	for style, want := range map[Style]string{
		Portrait: "ff2a64bb41f1", Bands: "7de645ea3b4b", Diffusion: "282eefccc714", Ordered: "3b5f73317758",
		Nearest: "221672f5d433", Color: "4208ea9f7873", Graphic: "88864ec53479", Scene: "07b948a9d94b",
	} {
		o := options(photo, 8, 6)
		o.Style, o.Photos[cube.Back] = style, photo
		if got := fmt.Sprintf("%.6x", sha256.Sum256(fmt.Append(nil, made(t, o).pictures))); got != want {
			t.Errorf("the %s style gives %s, want %s", style, got, want)
		}
	}
}

func TestBadOptionsAreErrors(t *testing.T) {
	photo := load(t, testkit.Scene(1, 20, 20))
	for want, change := range map[string]func(o *Options){
		"needs a photo":     func(o *Options) { *o = Options{} },
		"photo is empty":    func(o *Options) { o.Photos[cube.Back] = &Photo{} },
		"needs a size":      func(o *Options) { o.Size = [3]int{} },
		"not both":          func(o *Options) { o.Cubes = 4 },
		"limit of 250,000":  func(o *Options) { o.Size = [3]int{math.MaxInt, math.MaxInt, 1} },
		"outside the photo": func(o *Options) { o.Crop = image.Rect(-1, 0, 5, 5) },
		"given as Crop":     func(o *Options) { o.Crops[cube.Front] = image.Rect(0, 0, 5, 5) },
		"no such style":     func(o *Options) { o.Style = 99 },
		"Strength: it must": func(o *Options) { o.Strength = new(101) },
		"Contrast: it must": func(o *Options) { o.Contrast = -101 },
		"at least two":      func(o *Options) { o.Colors = []cube.Color{cube.Red, cube.Red} },
		"of the six":        func(o *Options) { o.Colors = []cube.Color{cube.Red, cube.Free} },
		"OppositeBack: it":  func(o *Options) { o.OppositeBack, o.Size[2] = true, 2 },
	} {
		o := options(photo, 2, 2)
		change(&o)
		if _, err := Make(t.Context(), o); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if _, err := new(Mosaic).Preview(); err == nil {
		t.Error("the zero Mosaic has a preview")
	}
}

func TestOnePhotoGoesAroundABox(t *testing.T) {
	o := options(load(t, testkit.Scene(1, 20, 20)), 2, 2)
	o.Size[2] = 2
	m := made(t, o)
	for f, s := range m.pictures {
		if isSide := cube.Face(f) != cube.Up && cube.Face(f) != cube.Down; isSide != (s.colors != nil) || m.Notes[0].Topic != OnFourSides {
			t.Errorf("the %s side is %q, with the notes %v", cube.Face(f), s, m.Notes)
		}
	}
}

func TestWorkStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	o, steps := options(load(t, testkit.Scene(1, 60, 60)), 10, 10), 0
	o.Photos[cube.Back] = load(t, testkit.Scene(2, 60, 60))
	o.Progress = func(int, int) {
		steps++
		cancel()
	}
	if _, err := Make(ctx, o); !errors.Is(err, context.Canceled) || steps != 1 {
		t.Errorf("got %v after %d steps", err, steps)
	}
}
