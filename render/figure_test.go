package render

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/testkit"
	"github.com/cubeloom/cubeloom/parity"
)

func bothOrders(t *testing.T) (first *design.Design, second []*design.Design) {
	first = parse(t, "name: <First> & so on\nseed: [box-a, menger]\niterations: 3")
	return first, []*design.Design{parse(t, "name: Second\nseed: [menger, box-a]\niterations: 3")}
}

func svgOf(t *testing.T, d *design.Design, o Options) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := SVG(&file, d, o); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func textsOf(t *testing.T, svg []byte) (texts []string) {
	t.Helper()
	for decoder := xml.NewDecoder(bytes.NewReader(svg)); ; {
		token, err := decoder.Token()
		if err == io.EOF {
			return texts
		} else if err != nil {
			t.Fatal(err)
		}
		if text, ok := token.(xml.CharData); ok && len(bytes.TrimSpace(text)) > 0 {
			texts = append(texts, string(text))
		}
	}
}

func rasterized(t *testing.T, svg []byte) image.Image {
	t.Helper()
	testkit.Need(t, "mutool")
	in, out := filepath.Join(t.TempDir(), "a.svg"), filepath.Join(t.TempDir(), "a.png")
	os.WriteFile(in, svg, 0o666)
	if said, err := exec.Command("mutool", "draw", "-r", "72", "-c", "rgba", "-o", out, in).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, said)
	}
	content, _ := os.ReadFile(out)
	picture, err := png.Decode(bytes.NewReader(content))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// differing returns the share of blocks of 4×4 pixels in which two pictures on white paper clearly differ.
func differing(a, b image.Image) float64 {
	const block, tolerance = 4, 70
	onWhite := func(picture image.Image) *image.RGBA {
		paper := image.NewRGBA(a.Bounds())
		draw.Draw(paper, paper.Rect, image.White, image.Point{}, draw.Src)
		draw.Draw(paper, paper.Rect, picture, image.Point{}, draw.Over)
		return paper
	}
	x, y := onWhite(a), onWhite(b)
	sums := map[image.Point][3]int{}
	for i := 0; i < len(x.Pix); i += 4 {
		at := image.Pt(i%x.Stride/4, i/x.Stride).Div(block)
		sum := sums[at]
		for channel := range sum {
			sum[channel] += int(x.Pix[i+channel]) - int(y.Pix[i+channel])
		}
		sums[at] = sum
	}
	count := 0
	for _, sum := range sums {
		if max(slices.Max(sum[:]), -slices.Min(sum[:])) > tolerance*block*block {
			count++
		}
	}
	return float64(count) / float64(len(sums))
}

func TestAnSVGFigureLooksLikeItsPNG(t *testing.T) {
	first, second := bothOrders(t)
	const painted = "\nfaces: {all: {stickers: [WYROB, RGBWY, OOBWG, GRRYW], repeat: true}}"
	box, steps := parse(t, "shape: 4x2x3"+painted), parse(t, "shape: {layers: [[XXX, XXX], [X.X, X..], [XXX, ...]]}"+painted)
	for name, c := range map[string]struct {
		d *design.Design
		o Options
	}{
		"box":             {box, Options{View: Iso, Size: 400}},
		"box from behind": {box, Options{View: Iso, Size: 400, Camera: &Camera{200, -35}}},
		"steps":           {steps, Options{View: Iso, Size: 400}},
		"steps from left": {steps, Options{View: Iso, Size: 400, Camera: &Camera{-110, 20}}},
		"small cubes":     {reference(t, "menger", design.WithIteration(4)), Options{View: Iso, Size: 300}},
		"small steps":     {parse(t, "shape: {pyramid: {steps: [40, 20], height: 9}}"), Options{View: Iso, Size: 300}},
		"iterations":      {reference(t, "menger"), Options{View: Iterations, Size: 900, BlackAndWhite: true}},
		"two rows":        {first, Options{View: Iterations, Size: 1000, Beside: second, BlackAndWhite: true}},
		"sides":           {steps, Options{View: Front, Size: 600, Beside: second}},
		"plot":            {first, Options{View: BoxCounts, Size: 500, Beside: second}},
	} {
		t.Run(name, func(t *testing.T) {
			c.o.NoCaption = true
			want, got := readBack(t, c.d, c.o), rasterized(t, svgOf(t, c.d, c.o))
			if got.Bounds() != want.Bounds() {
				t.Fatalf("it measures %v, and the PNG %v", got.Bounds(), want.Bounds())
			}
			// The fonts differ, and only the PNG has shadows.
			if share := differing(want, got); share > 0.02 {
				t.Errorf("%.1f%% of it differs", 100*share)
			}
		})
	}
	o := Options{View: Iso, Size: 400, NoCaption: true}
	other := parse(t, "shape: 4x2x3"+strings.Replace(painted, "WYROB", "YWROB", 1))
	if share := differing(readBack(t, other, o), rasterized(t, svgOf(t, box, o))); share <= 0.02 {
		t.Errorf("a design with other stickers differs in only %.1f%%", 100*share)
	}
}

func TestEachDesignOfAFigureHasItsOwnWords(t *testing.T) {
	first, second := bothOrders(t)
	impossible := parse(t, "name: Red\nshape: 2x2x2\nfaces: {all: red}")
	for view, want := range map[View][]string{
		Iterations: {"<First> & so on", "5 of 9 cells", "200 of 729 cells", "Second", "8 of 9 cells", "320 of 729 cells", "Red", "Cannot be built: 8 impossible cubes"},
		Auto:       {"<First> & so on", "buildable with no mirror cubes", "Second", "Red", "cannot be built: 8 impossible cubes"},
		BoxCounts:  {"A slope of D = ln 40 / ln 9 ≈ 1.6789", "<First> & so on", "Second", "8", "5", "40", "320", "200"},
	} {
		o := Options{View: view, Beside: second, Report: parity.Check(first)}
		if view != BoxCounts {
			o.Beside = append(o.Beside, impossible)
		}
		texts := textsOf(t, svgOf(t, first, o))
		for _, text := range want {
			i := slices.Index(texts, text)
			if i < 0 {
				t.Fatalf("%s lacks %q in its place, before %q", view, text, texts)
			}
			texts = texts[i+1:]
		}
	}
}

func TestThePlotsPointsLieOnLogarithmicAxes(t *testing.T) {
	first, second := bothOrders(t)
	o := Options{View: BoxCounts, Beside: second, NoCaption: true, Size: 1000}
	picture := readBack(t, first, o)
	// The first design's markers are the only solid discs of its color.
	var discs []image.Point
	for x := range picture.Bounds().Dx() {
		for y := range int(plotBottom) + 30 {
			isNew := len(discs) == 0 || x > discs[len(discs)-1].X+20
			isInside := !slices.ContainsFunc([]image.Point{{5, 0}, {-5, 0}, {0, 5}, {0, -5}}, func(d image.Point) bool {
				return at(picture, x+d.X, y+d.Y) != plotColors[0]
			})
			if isNew && isInside {
				discs = append(discs, image.Pt(x, y))
			}
		}
	}
	if len(discs) != 4 {
		t.Fatalf("the markers are at %v", discs)
	}
	whole := discs[3].Sub(discs[0])
	for i, boxes := range []float64{1, 5, 40, 200} {
		got := discs[i].Sub(discs[0])
		if math.Abs(float64(got.X-whole.X*i/3)) > 3 || math.Abs(float64(got.Y)-float64(whole.Y)*math.Log(boxes)/math.Log(200)) > 3 {
			t.Errorf("%v boxes are at %v of %v", boxes, got, whole)
		}
	}
}

func TestBlackAndWhiteHasNoColorAndKeepsColorsApart(t *testing.T) {
	d := reference(t, "menger")
	for _, view := range []View{Iso, Net, Iterations, Exploded, Front, BoxCounts} {
		picture := readBack(t, d, Options{View: view, Size: 300, BlackAndWhite: true, Report: parity.Check(d)})
		for i := range picture.Bounds().Dx() * picture.Bounds().Dy() {
			if c := at(picture, i%picture.Bounds().Dx(), i/picture.Bounds().Dx()); c.R != c.G || c.G != c.B {
				t.Fatalf("%s has the color %v", view, c)
			}
		}
	}
	for stickers, want := range map[string][]uint8{"RBRBRB": {0xFF, 0x38}, "WYOGRB": {0xFF, 0xD8, 0xB0, 0x88, 0x60, 0x38}} {
		wall := parse(t, "shape: 2x1x1\nfaces: {front: {stickers: ["+stickers+"], repeat: true}}")
		picture := readBack(t, wall, Options{Plain: true, Sticker: 1, BlackAndWhite: true})
		for x, gray := range want {
			if got := at(picture, x, 0); got != (color.RGBA{gray, gray, gray, 0xFF}) {
				t.Errorf("%c of %s is %v", stickers[x], stickers, got)
			}
		}
	}
	if d.Palette != reference(t, "menger").Palette {
		t.Error("the design's own palette has changed")
	}
}

func TestFiguresThatAreRefused(t *testing.T) {
	first, second := bothOrders(t)
	for want, o := range map[string]Options{
		"shows one design":  {View: Parity, Beside: second},
		"a plain picture":   {Plain: true, Beside: second},
		"limit of 12":       {Beside: slices.Repeat(second, 12)},
		"no cubes":          {Beside: []*design.Design{nil}},
		"only in color":     {View: Sheet, BlackAndWhite: true},
		"no boxes to count": {View: BoxCounts, Beside: []*design.Design{parse(t, "shape: 2x2x2")}},
		"has no stickers":   {View: BoxCounts, Sticker: 4},
		"past the limit":    {View: Iterations, Sticker: 120, Beside: second},
	} {
		_, drawn := Image(first, o)
		for _, err := range []error{drawn, CheckImage(first, o), SVG(io.Discard, first, o)} {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%q: %v", want, err)
			}
		}
	}
	if GIF(io.Discard, first, Options{Beside: second}) == nil || GIF(io.Discard, first, Options{BlackAndWhite: true}) == nil {
		t.Error("an animation was written")
	}
}
