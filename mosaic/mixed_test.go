package mosaic

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

func onePerson(t *testing.T) *Photo {
	return load(t, testkit.Portrait(t, 450, 300, wall, testkit.Sitter{Middle: image.Pt(220, 140), Height: 170}))
}

func TestANumberOfColorsWithTextAlone(t *testing.T) {
	for _, back := range []*Photo{nil, onePerson(t)} {
		m := made(t, Options{Text: "Hi", Size: [3]int{5, 5}, ColorCount: 3, Photos: [6]*Photo{cube.Back: back}})
		if !m.noted("number of colors does nothing") {
			t.Errorf("the notes are %v", m.Notes)
		}
	}
}

func TestTheBestColorsFitTheSides(t *testing.T) {
	photo := onePerson(t)
	for _, test := range []struct {
		size  [3]int
		sides []cube.Face
		count int
	}{
		{[3]int{3, 3, 1}, []cube.Face{cube.Back}, 2},
		{[3]int{3, 3, 3}, nil, 2},
		{[3]int{3, 3, 3}, []cube.Face{cube.Right, cube.Up}, 3},
		{[3]int{1, 3, 3}, []cube.Face{cube.Right, cube.Left}, 3},
	} {
		o := Options{Size: test.size, ColorCount: test.count, Photos: [6]*Photo{cube.Front: photo}}
		for _, f := range test.sides {
			o.Photos[f] = photo
		}
		used := map[cube.Color]bool{}
		for _, side := range made(t, o).pictures {
			for _, c := range side.colors {
				used[c] = true
			}
		}
		if len(used) != test.count {
			t.Errorf("%v has the colors %v", test, used)
		}
	}
	corner := [6]*Photo{cube.Front: photo, cube.Right: photo, cube.Up: photo}
	_, err := Make(t.Context(), Options{Size: [3]int{3, 3, 3}, ColorCount: 2, Photos: corner})
	if err == nil || !strings.Contains(err.Error(), "allow more colors") {
		t.Errorf("three sides in two colors give the error %v", err)
	}
}

func TestCandidatesAreWhatTheirOptionsGive(t *testing.T) {
	o := Options{Cubes: 60, Photos: [6]*Photo{cube.Front: onePerson(t)}}
	candidates, err := made(t, o).Candidates(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	o.Fit, o.KeepBackground = true, true
	if !slices.ContainsFunc(candidates, made(t, o).looksLike) {
		t.Error("no candidate is the whole photo with its background")
	}
}

func TestCuttingOutLeavesAPhotosSubjectAndAllMarksOfADrawing(t *testing.T) {
	dot, blemish := image.Rect(252, 32, 268, 48), image.Rect(30, 30, 47, 47)
	backdrop := func(x, y int) color.RGBA {
		switch at := image.Pt(x, y); {
		case at.In(dot):
			return color.RGBA{20, 20, 20, 255}
		case at.In(blemish):
			return color.RGBA{150, 150, 150, 255}
		}
		return color.RGBA{230, 230, 230, 255}
	}
	portrait := testkit.Portrait(t, 300, 300, backdrop, testkit.Sitter{Middle: image.Pt(150, 170), Height: 180})
	for picture, isPhoto := range map[image.Image]bool{portrait: true, testkit.Drawn(300, 300, backdrop): false} {
		o := options(load(t, picture), 10, 10)
		o.Style, o.Fit, o.CutOut, o.Background = Portrait, true, true, cube.DefaultPalette()[cube.Green]
		front := made(t, o).pictures[cube.Front].colors
		if onBlemish, onDot := front[3*30+3], front[3*30+25]; (onBlemish == cube.Green) != isPhoto || (onDot == cube.Green) != isPhoto {
			t.Errorf("photo %v: the blemish is %s and the dot %s", isPhoto, onBlemish, onDot)
		}
	}
}

func TestTheSizeAdvisedForAFaceIsEnough(t *testing.T) {
	photo := onePerson(t)
	for _, size := range []image.Point{{1, 1}, {1, 200}, {200, 1}, {4, 6}} {
		var columns, rows int
		for _, n := range made(t, options(photo, size.X, size.Y)).Notes {
			if _, advice, ok := strings.Cut(n.Text, "takes about "); ok && strings.Contains(n.Text, "too small for the face") {
				fmt.Sscanf(advice, "%d×%d", &columns, &rows)
			}
		}
		if min(columns, rows) < 8 || max(columns, rows) > 25 || made(t, options(photo, columns, rows)).noted("too small") {
			t.Errorf("%v is advised to take %d×%d", size, columns, rows)
		}
	}
}

func TestNotesOnOddPhotos(t *testing.T) {
	box := made(t, Options{Size: [3]int{10, 10, 10}, Photos: [6]*Photo{cube.Front: onePerson(t)}})
	if !box.noted("front photo: framed") || box.noted("back photo") {
		t.Errorf("a box has the notes %v", box.Notes)
	}
	o := options(load(t, image.NewRGBA(image.Rect(0, 0, 9, 3000))), 3, 3)
	o.CutOut = true
	if m := made(t, o); !m.noted("nothing but background") || !m.noted("transparent parts already") || !m.noted("by 99%") {
		t.Errorf("a clear strip has the notes %v", m.Notes)
	}
}

func TestOnePhotoServesManyMosaicsAtOnce(t *testing.T) {
	shared, own := onePerson(t), onePerson(t)
	var group sync.WaitGroup
	for i, style := range Styles() {
		if i > 0 && !testing.Short() { // finding the subject anew takes the race detector many seconds
			own = onePerson(t)
		}
		o := options(own, 4+i%3, 5)
		o.Style, o.CutOut = style, i%2 == 0
		alone := made(t, o)
		o.Photos[cube.Front] = shared
		group.Go(func() {
			if m, err := Make(t.Context(), o); err != nil || !m.looksLike(alone.Mosaic) {
				t.Errorf("%s differs on a shared photo, with the error %v", style, err)
			}
		})
	}
	group.Wait()
}
