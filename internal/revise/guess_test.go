package revise

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/settings"
)

// otherRelease returns a painted file from a release that framed closer and drew with more contrast.
func otherRelease(t *testing.T) *bench {
	b := newBench(t, settings.Mosaic{Cubes: "6x6", Text: "17", Crop: "10,10,63,42", Contrast: new(80)})
	b.replace(`(?s)\A.*^scheme: western`, "#   cubeloom mosaic me.png --cubes 6x6 --style bands --text 17\n"+
		"# which came to --style bands --crop 10,10,63,42\nscheme: western")
	b.paint("GG")
	return b
}

func (b *bench) withOldPhotos(change func(*Request)) func(*Request) {
	return func(r *Request) { r.OldPhotos = b.photos; change(r) }
}

func TestASmallChangeKeepsTheStickersOfAnotherRelease(t *testing.T) {
	b := otherRelease(t)
	caption := func(r *Request) { r.Settings.Text = "71" }
	b.wantConflict(Untold, true, caption) // the photo may be another
	before := b.front()
	b.again(b.withOldPhotos(func(*Request) {}))
	if !slices.EqualFunc(b.front(), before, slices.Equal) || !strings.Contains(b.text, "crop: [10, 10, 63, 42]") {
		t.Errorf("got\n%s", b.text)
	}
	for _, b := range []*bench{b, otherRelease(t)} {
		b.again(b.withOldPhotos(caption))
		b.wantFront(settings.Mosaic{Cubes: "6x6", Text: "71", Crop: "10,10,63,42", Contrast: new(80)}, "GG")
	}
}

func TestPaintingThatWasNeverToldIsNotLostLater(t *testing.T) {
	b := otherRelease(t)
	b.wantConflict(Untold, true, b.withOldPhotos(lighter))
	b.again(b.withOldPhotos(func(r *Request) { r.Settings.Text = "71" }))
	b.again(func(r *Request) { r.Settings.Text = "17" })
	b.wantConflict(Untold, true, lighter)
	b.wantConflict(Untold, true, func(r *Request) { r.Fresh = true })

	kept := *b
	if kept.again(with(KeepHandEdits, lighter)); kept.front()[0][1] != cube.Green {
		t.Errorf("got\n%s", kept.text)
	}
	b.again(with(DropHandEdits, func(*Request) {}))
	b.wantFront(settings.Mosaic{Cubes: "6x6", Text: "17", Crop: "10,10,63,42"}, "")
	b.again(lighter)
}

func TestAFileTellsWhichPartOfItsPhotoItShows(t *testing.T) {
	released, _ := Read("me.yaml", []byte(otherRelease(t).text))
	if got := released.Frame(cube.Front, image.Pt(90, 90)); got != image.Rect(10, 10, 73, 52) {
		t.Errorf("a released file gives %v", got)
	}
	w, _ := Read("me.yaml", []byte(newBench(t, settings.Mosaic{Cubes: "2x2", Crop: "10,20,40,40"}).text))
	for pixels, want := range map[image.Point]image.Rectangle{
		{90, 90}: image.Rect(10, 20, 50, 60), {180, 180}: image.Rect(20, 40, 100, 120), {180, 90}: {},
	} {
		if got := w.Frame(cube.Front, pixels); got != want {
			t.Errorf("a photo of %v gives %v", pixels, got)
		}
	}
}
