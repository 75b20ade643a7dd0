package subject

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/cubeloom/cubeloom/internal/testkit"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
	"github.com/cubeloom/cubeloom/mosaic/internal/photo"
)

func sourceOf(t testing.TB, picture image.Image) *Source {
	t.Helper()
	p, err := photo.Of(picture)
	if err != nil {
		t.Fatal(err)
	}
	return NewSource(p)
}

func isOn(o *Outline, p image.Point) bool { return o.At(num.Pt(float32(p.X), float32(p.Y))) > 0.5 }

// wantOutline fails if more than one in a hundred pixels of the photo is on the wrong side.
func wantOutline(t *testing.T, o *Outline, isSubject func(x, y int) bool) {
	t.Helper()
	wrong, size := 0, o.Part.Size()
	for i := range size.X * size.Y {
		if isOn(o, image.Pt(i%size.X, i/size.X)) != isSubject(i%size.X, i/size.X) {
			wrong++
		}
	}
	if !o.IsSure || 100*wrong > size.X*size.Y {
		t.Errorf("sure: %v, with %d of %d pixels wrong", o.IsSure, wrong, size.X*size.Y)
	}
}

// dressed draws sitters with dark shoulders that reach the bottom of the picture.
func dressed(t testing.TB, width, height int, background func(x, y int) color.RGBA, sitters ...testkit.Sitter) *image.RGBA {
	return testkit.Portrait(t, width, height, func(x, y int) color.RGBA {
		for _, s := range sitters {
			across, down := (x-s.Middle.X)*100/s.Height, max(s.Middle.Y+s.Height*95/100-y, 0)*100/s.Height
			if across*across+down*down < 55*55 {
				return color.RGBA{30, 35, uint8(70 + x%7), 255}
			}
		}
		return background(x, y)
	}, sitters...)
}

func curtain(x, y int) color.RGBA {
	return color.RGBA{uint8(120 + x%40), uint8(170 + y/20), uint8(150 + x%40), 255}
}

func inRow(count int) (sitters []testkit.Sitter) {
	for n := range count {
		sitters = append(sitters, testkit.Sitter{Middle: image.Pt(100+170*n, 150+n%2*20), Height: 130})
	}
	return sitters
}

func TestEverybodyIsOutlined(t *testing.T) {
	for _, count := range []int{1, 5} {
		sitters, width := inRow(count), 30+170*count
		cutOut := dressed(t, width, 300, testkit.Plain(color.RGBA{}), sitters...)
		o := sourceOf(t, dressed(t, width, 300, curtain, sitters...)).Outline()
		wantOutline(t, o, func(x, y int) bool { return cutOut.RGBAAt(x, y).A > 0 })
		if o.CutBy != (Edges{Bottom: true}) || o.Bounds.Min.Y < 75 || o.Bounds.Min.Y > 90 {
			t.Errorf("%d people have the bounds %v, cut by %+v", count, o.Bounds, o.CutBy)
		}
	}
}

func TestTwoLooksMakeAnOutlineSureWithoutAFace(t *testing.T) {
	sitter := testkit.Sitter{Middle: image.Pt(500, 330), Height: 90}
	s := sourceOf(t, dressed(t, 700, 440, curtain, sitter))
	s.Heads = func() []*Head { return nil }
	cutOut := dressed(t, 700, 440, testkit.Plain(color.RGBA{}), sitter)
	wantOutline(t, s.Outline(), func(x, y int) bool { return cutOut.RGBAAt(x, y).A > 0 })
}

func TestCloudsAreNoSubject(t *testing.T) {
	for seed := range uint64(4) {
		if s := sourceOf(t, testkit.Scene(seed, 200, 150)); s.Outline().IsSure {
			t.Errorf("picture %d has a subject in %v", seed, s.Outline().Bounds)
		}
	}
}

// twoBalls draws two speckled balls of one color on a lawn, at some pixels to a unit.
func twoBalls(scale int) (picture *image.RGBA, onLeft, onRight func(x, y int) bool) {
	ball := func(middle int) func(x, y int) bool {
		return func(x, y int) bool {
			return (x-middle*scale)*(x-middle*scale)+(y-60*scale)*(y-60*scale) < 900*scale*scale
		}
	}
	onLeft, onRight, random := ball(45), ball(125), testkit.Random(1)
	return testkit.Drawn(170*scale, 120*scale, func(x, y int) color.RGBA {
		grain := uint8(random.IntN(30) + y/scale/4)
		if onLeft(x, y) || onRight(x, y) {
			return color.RGBA{170 + grain, 110 + grain, 50 + grain, 255}
		}
		return color.RGBA{70 + grain, 120 + grain, 50 + grain, 255}
	}), onLeft, onRight
}

func dash(keeps bool, x, y float32) Stroke {
	return Stroke{keeps, 2, [][2]float32{{100 * x, 100 * y}, {100*x + 6, 100*y + 3}}}
}

func TestAShortStrokeTakesItsRegionAtAnyResolution(t *testing.T) {
	for _, scale := range []int{2, 4} {
		picture, onLeft, onRight := twoBalls(scale)
		s := sourceOf(t, picture)
		s.Outline = func() *Outline { return outlineOf(s.mask(func(int) float32 { return 0 }), false) }
		left, right := dash(true, 0.25, 0.5), dash(true, 0.7, 0.45)
		wantOutline(t, s.Mended([]Stroke{left}).Outline(), onLeft)
		wantOutline(t, s.Mended([]Stroke{left, right, dash(false, 0.25, 0.5)}).Outline(), onRight)
		wantOutline(t, s.Mended([]Stroke{{Points: [][2]float32{{10, 10}, {90, 10}}}, {Points: [][2]float32{{10, 90}, {90, 90}}}}).Outline(), func(x, y int) bool { return onLeft(x, y) || onRight(x, y) })
		if m := s.Mended([]Stroke{left}); m.Mended(nil) != s || s.Mended([]Stroke{left}) != m {
			t.Error("the same strokes give another source")
		}
	}
}

func TestColorsMendWhatTheNetworkDoubts(t *testing.T) {
	picture, onLeft, _ := twoBalls(2)
	s := sourceOf(t, picture)
	grid := s.mask(func(int) float32 { return 0 })
	seen := s.mask(func(i int) float32 {
		switch at := grid.PlaceOf(i); {
		case onLeft(int(at.X), int(at.Y)) && at.Y < 130:
			return 1
		case at.X < 170 && at.Y >= 130: // the ball's lower part, and the lawn around it
			return 0.4
		}
		return 0
	})
	wantOutline(t, outlineOf(s.fitToColors(seen), true), onLeft)
}

func TestAKeepStrokeThatSlipsOffLeavesTheGround(t *testing.T) {
	car := image.Rect(60, 40, 140, 80)
	s := sourceOf(t, testkit.Drawn(200, 120, func(x, y int) color.RGBA {
		if image.Pt(x, y).In(car) {
			return color.RGBA{200, 30, 30, 255}
		}
		return color.RGBA{uint8(90 - y/2), uint8(80 - y/2), uint8(75 - y/2), 255}
	}))
	s.Outline = func() *Outline { return outlineOf(s.mask(func(int) float32 { return 0 }), false) }
	o := s.Mended([]Stroke{{true, 1, [][2]float32{{50, 50}, {20, 5}}}}).Outline()
	if !isOn(o, car.Min.Add(image.Pt(3, 3))) || meanOf(o.Plane) > 0.2 {
		t.Errorf("%v of the photo is kept, in %v", meanOf(o.Plane), o.Bounds)
	}
}

func TestOppositeStrokesShareAPlainArea(t *testing.T) {
	s := sourceOf(t, testkit.Drawn(200, 100, testkit.Plain(color.RGBA{90, 90, 90, 255})))
	upright := func(keeps bool, x float32) Stroke {
		return Stroke{keeps, 0, [][2]float32{{100 * x, 0}, {100 * x, 100}}}
	}
	wantOutline(t, s.Mended([]Stroke{upright(true, 0.1), upright(false, 0.7)}).Outline(), func(x, _ int) bool { return x < 80 })
}

func TestADroppedPersonHasNoHead(t *testing.T) {
	sitters := inRow(2)
	s := sourceOf(t, dressed(t, 370, 300, curtain, sitters...))
	m := s.Mended([]Stroke{{Points: [][2]float32{{73, 37}, {73, 95}}, Width: 4}})
	_, cheek := sitters[1].Features()
	if len(s.Heads()) != 2 || len(m.Heads()) != 1 || !isOn(m.Outline(), sitters[0].Middle) || isOn(m.Outline(), cheek) {
		t.Errorf("%d of %d heads are left, in %v", len(m.Heads()), len(s.Heads()), m.Outline().Bounds)
	}
}

func TestAThingIsCutFromAPlainBackdropOrByItsTransparency(t *testing.T) {
	picture, onLeft, onRight := twoBalls(2)
	onBalls := func(x, y int) bool { return onLeft(x, y) || onRight(x, y) }
	for _, backdrop := range []color.RGBA{{235, 235, 240, 255}, {}} {
		wantOutline(t, sourceOf(t, testkit.Drawn(340, 240, func(x, y int) color.RGBA {
			if onBalls(x, y) {
				return picture.RGBAAt(x, y)
			}
			return backdrop
		})).CutOut(), onBalls)
	}
}

func TestOddPhotosAndStrokesHaveAnOutline(t *testing.T) {
	strokes := []Stroke{{Keep: true}, {Points: [][2]float32{{-500, 300}, {1e8, 100}}}, {true, 1e4, [][2]float32{{100, 100}}}}
	for _, size := range []image.Point{{1, 1}, {1, 900}, {2000, 2}} {
		s := sourceOf(t, testkit.Scene(1, size.X, size.Y))
		s.CutOut()
		if o := s.Mended(strokes).Outline(); o.Bounds != s.Bounds() || slices.Min(o.Values) != 1 {
			t.Errorf("%v has the bounds %v", size, o.Bounds)
		}
	}
}

func BenchmarkOutline(b *testing.B) {
	s := sourceOf(b, dressed(b, 480, 640, curtain, testkit.Sitter{Middle: image.Pt(240, 280), Height: 330}))
	s.Heads()
	b.Run("first", func(b *testing.B) {
		for b.Loop() {
			fresh := NewSource(s.Photo)
			fresh.Heads = s.Heads
			fresh.Outline()
		}
	})
	b.Run("stroke", func(b *testing.B) {
		for s.Outline(); b.Loop(); {
			s.follow(dash(true, 0.1, 0.1))
		}
	})
}
