package main

import (
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
)

type drawing func(x, y int) color.RGBA

var (
	shades              = cube.DefaultPalette()
	black, white        = color.RGBA{A: 255}, color.RGBA{255, 255, 255, 255}
	red, green, blue    = shades[cube.Red], shades[cube.Green], shades[cube.Blue]
	whole, middleSquare = image.Rect(0, 0, 30, 30), image.Rect(10, 10, 20, 20)
)

func (d drawing) picture() *image.RGBA {
	picture := image.NewRGBA(whole)
	for i := range whole.Dx() * whole.Dy() {
		picture.SetRGBA(i%whole.Dx(), i/whole.Dx(), d(i%whole.Dx(), i/whole.Dx()))
	}
	return picture
}

func plain(c color.RGBA) drawing { return func(int, int) color.RGBA { return c } }

func (d drawing) with(part image.Rectangle, over drawing) drawing {
	return func(x, y int) color.RGBA {
		if image.Pt(x, y).In(part) {
			return over(x, y)
		}
		return d(x, y)
	}
}

func halves(left, right color.RGBA) drawing {
	return plain(right).with(image.Rect(0, 0, 15, 30), plain(left))
}

func expect(t *testing.T, what string, got, want float64) {
	t.Helper()
	if math.IsNaN(got) != math.IsNaN(want) || math.Abs(got-want) > 0.01 {
		t.Errorf("%s is %.3f, not %.3f", what, got, want)
	}
}

// The subject has 100 stickers, of which 48 are its rim. The ground has 900 - 144.
func TestScoresOfASquareSubject(t *testing.T) {
	mask := plain(black).with(middleSquare, plain(white)).picture()
	good := plain(green).with(middleSquare, halves(blue, white))
	for name, c := range map[string]struct {
		wall drawing
		want scores
	}{
		"the same":       {good, scores{calm: 1, outline: 1, size: 1.0 / 9, detail: 1, clean: 1}},
		"with a stripe":  {good.with(image.Rect(0, 0, 30, 3), plain(red)), scores{calm: 1 - 90.0/756, outline: 1, clean: 0}},
		"half melted in": {plain(white).with(middleSquare, halves(blue, white)), scores{calm: 1, outline: 0.5, clean: 0}},
		"a negative":     {plain(green).with(middleSquare, halves(white, blue)), scores{detail: -1}},
		"blank":          {plain(green), scores{calm: 1, outline: 0, detail: 0, clean: 0}},
	} {
		got := subjectScores(good.picture(), mask, c.wall.picture())
		for s, want := range c.want {
			expect(t, fmt.Sprintf("%s: %s", name, s), got[s], want)
		}
	}
	expect(t, "the outline of nothing", subjectScores(good.picture(), plain(black).picture(), good.picture())[outline], math.NaN())
}

func TestToneAndHue(t *testing.T) {
	photo := halves(black, white).picture()
	expect(t, "tone with blue for black", toneScore(photo, halves(blue, white).picture()), 1)
	if negative := toneScore(photo, halves(white, blue).picture()); negative > 0.5 {
		t.Errorf("a negative has a tone of %.3f", negative)
	}
	flat := func(l float64) plane { return newPlane(whole.Size(), func(int) float64 { return l }) }
	expect(t, "the similarity of two grays", similarity(flat(40), flat(80)), 0.8)

	expect(t, "hue of the same", hueScore(halves(red, blue).picture(), halves(red, blue).picture()), 1)
	expect(t, "hue with half of it red", hueScore(plain(blue).picture(), halves(blue, red).picture()), 0.5)
	expect(t, "hue of white for red", hueScore(plain(red).picture(), plain(white).picture()), 0)
	expect(t, "hue of a gray photo", hueScore(photo, plain(red).picture()), math.NaN())
}

func TestAFrameIsBlackPastTheEdges(t *testing.T) {
	for m, half := range map[*mixing]uint8{&byLevel: 128, &byLight: 188} {
		got := m.framed(plain(white).picture(), image.Rect(-15, 0, 45, 30), image.Pt(6, 1))
		for i, want := range []uint8{0, half, 255, 255, half, 0} {
			if c := pixel(got, i); c.G != want {
				t.Errorf("sticker %d is %d, not %d", i, c.G, want)
			}
		}
	}
}

func TestAFaceIsScoredAtItsBestSize(t *testing.T) {
	across := []struct{ X, Y float64 }{{220, 240}, {292, 270}}
	answers := []face{{Descriptor: []float64{0, 0}}, {}, {[]float64{0.3, 0.4}, across}, {[]float64{0.6, 0}, across}}
	one := trial{photo: plain(white).picture(), wall: halves(black, white).picture(), scores: scores{}}
	_ = one.scoreFace(func(plane) (next face, _ error) {
		next, answers = answers[0], answers[1:]
		return next, nil
	})
	expect(t, "distance", one.scores[distance], 0.5)
	expect(t, "contrast", one.scores[contrast], 1)
}

func TestHalfAFolderIsScored(t *testing.T) {
	photos, masks, out := t.TempDir(), t.TempDir(), t.TempDir()
	for _, name := range []string{"a.png", "b.png", "c.png"} {
		for folder, d := range map[string]drawing{photos: halves(blue, red), masks: halves(white, black)} {
			var file strings.Builder
			_ = png.Encode(&file, d.picture())
			if err := os.WriteFile(filepath.Join(folder, name), []byte(file.String()), 0o666); err != nil {
				t.Fatal(err)
			}
		}
	}
	var table strings.Builder
	if err := run([]string{photos, "--cubes", "20x10", "--fit", "--half", "odd", "--masks", masks, "--out", out}, &table); err != nil {
		t.Fatal(err)
	}
	rows := strings.Split(table.String(), "\n")
	c := strings.Fields(rows[2])
	if !strings.HasPrefix(rows[3], "mean") || c[0] != "c" || c[1+slices.Index(allScores, size)] != "0.250" || c[len(c)-1] != "-15,0,60,30" {
		t.Errorf("the subject of a and c should cover a quarter of a wall with margins:\n%s", &table)
	}
	if files, _ := os.ReadDir(out); len(files) != 3 {
		t.Errorf("wrote %v, not two mosaics and a sheet", files)
	}
}
