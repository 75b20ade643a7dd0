package faces

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	pigo "github.com/esimov/pigo/core"

	"github.com/cubeloom/cubeloom/internal/testkit"
)

func gray(picture image.Image) *image.Gray {
	g := image.NewGray(picture.Bounds())
	draw.Draw(g, g.Rect, picture, image.Point{}, draw.Src)
	return g
}

func TestTheCascadeIsTheModules(t *testing.T) {
	if theirs, err := os.ReadFile(testkit.PigoFile(t, "cascade/facefinder")); err != nil || !bytes.Equal(cascadeFile, theirs) {
		t.Errorf("it differs (%v); run go generate", err)
	}
}

func TestAReleaseHasTheNoticeOfTheCascade(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("releases are built on Linux")
	}
	folder := t.TempDir()
	if output, err := exec.Command("../../../../.ci/licenses", ".", folder).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	if license, err := os.ReadFile(filepath.Join(folder, "facefinder", "LICENSE")); !bytes.Contains(license, []byte("2013 Nenad Markus")) {
		t.Errorf("it lacks the author (%v)", err)
	}
}

func TestFacesAreFoundWhereTheyWerePut(t *testing.T) {
	sitters := []testkit.Sitter{
		{Middle: image.Pt(110, 130), Height: 200, Tilt: 30},
		{Middle: image.Pt(330, 200), Height: 150, Light: 0.3},
		{Middle: image.Pt(560, 90), Height: 100, Tilt: -20},
		{Middle: image.Pt(500, 310), Height: 50},
	}
	found := Find(gray(testkit.Portrait(t, 640, 360, testkit.Scene(1, 640, 360).RGBAAt, sitters...)))
	if len(found) != len(sitters) {
		t.Fatalf("found %+v", found)
	}
	for i, s := range sitters {
		f, off := found[i], found[i].Middle.Sub(s.Middle)
		if max(off.X, -off.X, off.Y, -off.Y) > s.Height/8 || f.Size < s.Height*6/10 || f.Size > s.Height || max(float64(f.Tilt)-s.Tilt, s.Tilt-float64(f.Tilt)) > 13 {
			t.Errorf("%+v was found as %+v", s, f)
		}
	}
}

func TestNoFaceIsGuessed(t *testing.T) {
	random := testkit.Random(1)
	pictures := []image.Image{
		testkit.Drawn(300, 300, func(int, int) color.RGBA { return color.RGBA{uint8(random.IntN(256)), uint8(random.IntN(256)), 0, 255} }),
		testkit.Scene(1, 1, 1), testkit.Scene(1, 640, 2), testkit.Scene(1, 30, 30),
	}
	for seed := range uint64(4) {
		pictures = append(pictures, testkit.Scene(seed, 400, 300))
	}
	for i, picture := range pictures {
		if found := Find(gray(picture)); len(found) > 0 {
			t.Errorf("picture %d has %+v", i, found)
		}
	}
}

// The scores are those of real photos, 640 pixels wide.
func TestALargeFaceIsBelievedSoonerThanASmallOne(t *testing.T) {
	for name, c := range map[string]struct {
		found []Face
		want  int
	}{
		"a bearded man in a cap":       {[]Face{{Size: 448, Score: 28}}, 1},
		"a turned head":                {[]Face{{Size: 166, Score: 93}}, 1},
		"a cup on a sofa":              {[]Face{{Size: 237, Score: 44}}, 0},
		"the lamps of a cafe":          {[]Face{{Size: 96, Score: 69}, {Size: 218, Score: 28}}, 0},
		"a band in dim light":          {[]Face{{Size: 85, Score: 177}, {Size: 90, Score: 113}, {Size: 83, Score: 103}}, 3},
		"a face, and a hand":           {[]Face{{Size: 130, Score: 1277}, {Size: 130, Score: 54}}, 1},
		"a face, and folds of clothes": {[]Face{{Size: 256, Score: 837}, {Size: 256, Score: 28}}, 1},
	} {
		if got := believed(c.found, 640); len(got) != c.want {
			t.Errorf("%s: %d faces, want %d", name, len(got), c.want)
		}
	}
}

func TestAScanFindsWhatPigoFinds(t *testing.T) {
	picture := gray(testkit.Portrait(t, 161, 120, testkit.Scene(1, 161, 120).RGBAAt, testkit.Sitter{Middle: image.Pt(70, 60), Height: 70}))
	theirs, _ := pigo.NewPigo().Unpack(cascadeFile)
	hits := 0
	for side := 25; side < 125; side += 7 {
		var want []square
		for _, hit := range theirs.RunCascade(pigo.CascadeParams{
			MinSize: side, MaxSize: side, ScaleFactor: 2, ImageParams: pigo.ImageParams{Pixels: picture.Pix, Rows: 120, Cols: 161, Dim: 161},
		}, 0) {
			want = append(want, square{int32(hit.Row*161 + hit.Col), hit.Q})
		}
		s := scanner{size: picture.Rect.Size(), side: side, step: 1}
		if got := s.scan(picture.Pix); !slices.Equal(got, want) {
			t.Errorf("at %d pixels, found %v, want %v", side, got, want)
		}
		hits += len(want)
	}
	if hits == 0 {
		t.Error("no hit was compared")
	}
}
