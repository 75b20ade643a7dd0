package revise

import (
	"fmt"
	"image"
	"image/color"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/settings"
	"github.com/cubeloom/cubeloom/internal/testkit"
	"github.com/cubeloom/cubeloom/mosaic"
)

// twoBlocks has a large dark block on the left and a small one on the right, on a ground that grows lighter downward.
func twoBlocks(pixels int) Photo {
	photo, _ := mosaic.NewPhoto(testkit.Drawn(pixels, pixels, func(x, y int) color.RGBA {
		at := image.Pt(x, y).Mul(100).Div(pixels)
		if at.In(image.Rect(10, 20, 50, 90)) || at.In(image.Rect(70, 40, 90, 60)) {
			return color.RGBA{uint8(20 + at.Y/2), 20, 30, 255}
		}
		return color.RGBA{140, uint8(150 + at.Y/2), 170, 255}
	}))
	return Photo{photo, fmt.Sprint("blocks", pixels)}
}

func (b *bench) work() *Work {
	w, err := Read("me.yaml", []byte(b.text))
	if err != nil {
		b.Fatal(err)
	}
	return w
}

func TestAStrokeChangesOnlyTheCubesNearItAndStaysWithItsPhoto(t *testing.T) {
	b := newBench(t, settings.Mosaic{Cubes: "10x10", Frame: "middle"})
	b.photos[cube.Front] = twoBlocks(100)
	strokes := []string{"keep 30 30/40 30/70", "keep 18 80/50"}
	b.again(func(r *Request) { r.Settings.Strokes = strokes })
	b.text = regexp.MustCompile(`(\|\n +)\w`).ReplaceAllString(b.text, "${1}O") // by hand, in a corner
	before := b.work().Design.Layout()
	strokes = append(strokes, "drop 22 80/50")
	b.again(func(r *Request) { r.Settings.Strokes = strokes })
	var changed []design.Position
	for c := range b.work().Design.Layout().Surface() {
		if old, _ := before.At(c.At); old.Stickers() != c.Stickers() {
			changed = append(changed, c.At)
		}
	}
	isFar := func(at design.Position) bool { return at[0] < 6 || at[1] < 3 || at[1] > 6 }
	if len(changed) < 4 || slices.ContainsFunc(changed, isFar) {
		t.Errorf("dropping the small block changed the cubes %v", changed)
	}
	if edits, _ := b.work().HandEdits(); edits.Stickers() != 1 {
		t.Errorf("%d stickers are still painted by hand", edits.Stickers())
	}
	if !strings.Contains(b.text, "  strokes:\n    - ") {
		t.Errorf("the strokes do not have a line each:\n%s", b.text)
	}
	b.again(func(r *Request) { r.Photos[cube.Front] = twoBlocks(200) })
	if got := b.work().Settings.Strokes; !slices.Equal(got, strokes) {
		t.Errorf("a resized photo has the strokes %q", got)
	}
	b.again(func(r *Request) { r.Photos[cube.Front], r.Fresh, r.Hand = scene(3), true, DropHandEdits })
	if got := b.work().Settings.Strokes; got != nil {
		t.Errorf("another photo has the strokes %q", got)
	}
}

func TestTheBackIsFramedByItsOwnCrop(t *testing.T) {
	b := newBench(t, settings.Mosaic{Cubes: "3x3", Back: "back.png"})
	b.photos[cube.Back] = twoBlocks(100)
	want := func(crop string, frame image.Rectangle) {
		t.Helper()
		w := b.work()
		if sides := w.Drawing.Sides; w.Settings.BackCrop != crop || sides[cube.Back].Crop != frame || sides[cube.Front].Crop.Dx() != 90 {
			t.Errorf("the back's crop is %q, and the sides are %v", w.Settings.BackCrop, sides)
		}
	}
	b.again(func(r *Request) { r.Settings.BackCrop = "0,10,60,60" })
	want("0,10,60,60", image.Rect(0, 10, 60, 70))
	b.again(func(r *Request) { r.Photos[cube.Back] = twoBlocks(200) })
	want("0,20,120,120", image.Rect(0, 20, 120, 140))
	b.again(func(r *Request) { r.Photos[cube.Back], r.Settings.Back = Photo{}, "" })
	want("", image.Rectangle{})
}

func TestBadStrokesAndCropsAreRefused(t *testing.T) {
	b := newBench(t, settings.Mosaic{Cubes: "1x1"})
	for want, s := range map[string]settings.Mosaic{
		`--strokes takes keep or drop`:                     {Strokes: []string{"erase 4 1/1"}},
		`not "keep 4 50"`:                                  {Strokes: []string{"keep 4 50"}},
		"--strokes: stroke 1 of the front photo leaves it": {Strokes: []string{"keep 4 NaN/1"}},
		"up to the limit of 50":                            {Strokes: []string{"keep 51 1/1"}},
		"201 points":                                       {Strokes: []string{"keep 4" + strings.Repeat(" 1/1", 201)}},
		"has 101, past the limit of 100":                   {Strokes: slices.Repeat([]string{"drop 4 1/1"}, 101)},
		"--strokes: the back has no photo":                 {Strokes: []string{"Back keep 4 1/1"}},
		"--back-crop: the back has no photo":               {BackCrop: "0,0,9,9"},
		"--back-crop is left,top,width,height":             {BackCrop: "0,0,0,9"},
	} {
		err := b.try(func(r *Request) { r.Settings.Strokes, r.Settings.BackCrop = s.Strokes, s.BackCrop })
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %s, got %v", want, err)
		}
	}
}
