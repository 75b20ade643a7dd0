package mosaic

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"slices"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/testkit"
	"github.com/cubeloom/cubeloom/parity"
)

func load(t testing.TB, picture image.Image) *Photo {
	p, err := NewPhoto(picture)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func options(front *Photo, columns, rows int) Options {
	return Options{Size: [3]int{columns, rows, 1}, Photos: [6]*Photo{cube.Front: front}}
}

// side is the stickers of one side of a mosaic.
type side struct {
	width, height int
	colors        []cube.Color
}

func (s side) String() string {
	var text strings.Builder
	for _, c := range s.colors {
		text.WriteRune(c.Letter())
	}
	return text.String()
}

// result is a mosaic, and its sides as its file has them.
type result struct {
	*Mosaic
	pictures [6]side
}

// made also checks that standard cubes can show the mosaic's file.
func made(t testing.TB, o Options) result {
	t.Helper()
	m, err := Make(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	file, _ := m.Design.Spec().Encode()
	d, err := design.Parse("test.yaml", file)
	if err != nil {
		t.Fatal(err)
	}
	if r := parity.Check(d); !r.Buildable || r.Fits.Mirror > 0 || r.Size != m.Options.Size || d.Palette != m.Options.Palette {
		t.Fatalf("the mosaic is %s, with %+v", r.Verdict(), r.Fits)
	}
	return withSides(m, d)
}

func withSides(m *Mosaic, d *design.Design) result {
	r := result{Mosaic: m}
	for _, p := range d.Paintings() {
		if p.Rows != nil {
			r.pictures[p.Faces[0]] = side{len(p.Rows[0]), len(p.Rows), slices.Concat(p.Rows...)}
		}
	}
	return r
}

func TestTheDefaultBeatsEveryPlainStyle(t *testing.T) {
	testkit.Long(t)
	for seed := range uint64(2) {
		picture := testkit.Scene(seed, 60, 90)
		o := options(load(t, picture), 20, 30)
		front := made(t, o).pictures[cube.Front]
		best := likeness(picture, front)
		if best < 0.87 || slices.Contains(front.colors, cube.Green) {
			t.Errorf("scene %d scores %.3f", seed, best)
		}
		for _, o.Style = range []Style{Bands, Diffusion, Ordered} {
			if score := likeness(picture, made(t, o).pictures[cube.Front]); score > best-0.01 || score < 0.6 {
				t.Errorf("%s scores %.3f, against %.3f", o.Style, score, best)
			}
		}
	}
}

func TestTwoSidesKeepTheirLikeness(t *testing.T) {
	front, back := testkit.Scene(1, 45, 45), testkit.Scene(2, 45, 45)
	o := options(load(t, front), 15, 15)
	o.Photos[cube.Back] = load(t, back)
	m := made(t, o)
	if a, b := likeness(front, m.pictures[cube.Front]), likeness(back, m.pictures[cube.Back]); min(a, b) < 0.82 {
		t.Errorf("the sides score %.3f and %.3f", a, b)
	}
	if again := made(t, o); fmt.Sprint(again.pictures) != fmt.Sprint(m.pictures) {
		t.Error("a second run differs")
	}
}

func TestEveryStyleAndShapeCanBeBuilt(t *testing.T) {
	testkit.Long(t)
	one, other := load(t, testkit.Scene(3, 70, 50)), load(t, testkit.Scene(4, 5, 9))
	for i, size := range [][3]int{{1, 1, 1}, {1, 40, 1}, {7, 13, 1}, {3, 2, 4}} {
		for _, style := range Styles() {
			o := options(one, 1, 1)
			o.Size, o.Style, o.Fit, o.Sharpen = size, style, style%2 == 0, 20*i
			if o.OppositeBack = i == 2; style%3 == 0 {
				o.Scheme, o.Palette[cube.Red] = cube.Japanese(), color.RGBA{0xE8, 0x11, 0x2D, 0xFF}
			}
			if !o.OppositeBack {
				o.Photos = [6]*Photo{other, one, one, other, other, one}
			}
			made(t, o)
		}
	}
}

func TestColorSubsets(t *testing.T) {
	o := options(load(t, testkit.Scene(5, 30, 30)), 5, 5)
	o.Colors = []cube.Color{cube.White, cube.Green}
	for _, o.Style = range Styles() {
		if got := made(t, o).pictures[cube.Front].String(); strings.Trim(got, "WG") != "" || !strings.Contains(got, "G") {
			t.Errorf("%s gives %s", o.Style, got)
		}
	}
	o.Photos[cube.Back] = o.Photos[cube.Front]
	if _, err := Make(t.Context(), o); err == nil || !strings.Contains(err.Error(), "allow more colors") {
		t.Errorf("two sides in adjacent colors: %v", err)
	}
}

func TestPixelArtComesThroughUnchanged(t *testing.T) {
	random := testkit.Random(1)
	want := side{}
	for range 12 * 9 {
		want.colors = append(want.colors, cube.Color(1+random.IntN(6)))
	}
	screen := cube.Palette{{}, {255, 255, 255, 255}, {255, 255, 0, 255}, {255, 0, 0, 255}, {255, 165, 0, 255}, {0, 0, 255, 255}, {0, 255, 0, 255}}
	for scale, palette := range map[int]cube.Palette{1: cube.DefaultPalette(), 2: screen, 7: cube.DefaultPalette()} {
		art := testkit.Drawn(12*scale, 9*scale, func(x, y int) color.RGBA { return palette[want.colors[y/scale*12+x/scale]] })
		if got := made(t, options(load(t, art), 4, 3)).pictures[cube.Front]; got.String() != want.String() {
			t.Errorf("at %d pixels a sticker:\n got %s\nwant %s", scale, got, want)
		}
	}
}

func TestAFlagKeepsItsColors(t *testing.T) {
	stripes := []color.RGBA{{0, 85, 164, 255}, {0, 140, 69, 255}, {255, 255, 255, 255}, {239, 65, 53, 255}, {252, 209, 22, 255}, {117, 170, 219, 255}}
	var file bytes.Buffer
	jpeg.Encode(&file, testkit.Drawn(401, 203, func(x, _ int) color.RGBA { return stripes[x*6/401] }), nil)
	flag, _ := ParsePhoto(file.Bytes())
	if got := made(t, options(flag, 4, 2)).pictures[cube.Front].String(); got != strings.Repeat("BBGGWWRRYYBB", 6) {
		t.Errorf("got %s", got)
	}
}

func TestFraming(t *testing.T) {
	thirds := load(t, testkit.Drawn(27, 9, func(x, _ int) color.RGBA {
		return cube.DefaultPalette()[[]cube.Color{cube.Red, cube.Blue, cube.Green}[x/9]]
	}))
	for want, framing := range map[string]Options{
		"BBBBBBBBB": {},
		"YYYRBGYYY": {Fit: true, Background: cube.DefaultPalette()[cube.Yellow]},
		"BGGBGGBGG": {Crop: image.Rect(15, 0, 24, 9)},
	} {
		o := options(thirds, 1, 1)
		o.Fit, o.Crop, o.Background = framing.Fit, framing.Crop, framing.Background
		m := made(t, o)
		if got := m.pictures[cube.Front].String(); got != want || strings.Contains(m.Notes[0].Text, "cropped by 67% at the left and right") != (want == "BBBBBBBBB") {
			t.Errorf("got %s, want %s; %v", got, want, m.Notes)
		}
	}
	for cubes, want := range map[int][2]int{1: {1, 1}, 600: {20, 30}, 620: {20, 30}, 100: {8, 12}} {
		if columns, rows := wallOf(cubes, image.Pt(200, 300)); [2]int{columns, rows} != want {
			t.Errorf("%d cubes make %d×%d", cubes, columns, rows)
		}
	}
}

func BenchmarkMosaicSizes(b *testing.B) {
	for _, columns := range []int{12, 120, 1200} {
		p := load(b, testkit.Scene(1, 6*columns, 6*72))
		b.Run(fmt.Sprint(columns, "x72"), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				made(b, options(p, columns, 72))
			}
		})
	}
}
