package model

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"testing"

	"github.com/cubeloom/cubeloom/design"
)

func TestOnlyTheBackdropInALetterIsAHole(t *testing.T) {
	type patch struct {
		image.Rectangle
		color.Color
	}
	red, middle := color.RGBA{200, 0, 0, 255}, image.Rect(50, 50, 110, 110)
	for name, c := range map[string]struct {
		backdrop color.Color
		patches  []patch
		isOpen   bool
	}{
		"an O on white":             {color.White, []patch{{middle, color.White}}, true},
		"an O on black":             {color.Black, []patch{{middle, color.Black}}, true},
		"a yellow middle":           {color.White, []patch{{middle, color.RGBA{255, 220, 0, 255}}}, false},
		"white, in a clear picture": {color.Transparent, []patch{{middle, color.White}}, false},
		"an eye with a pupil":       {color.White, []patch{{middle, color.White}, {image.Rect(80, 70, 100, 90), red}}, false},
		"a white U on a badge":      {color.White, []patch{{middle, color.White}, {image.Rect(70, 50, 90, 70), red}}, false},
	} {
		picture := image.NewNRGBA(image.Rect(0, 0, 160, 160))
		for _, p := range append([]patch{{picture.Rect, c.backdrop}, {image.Rect(20, 20, 140, 140), red}}, c.patches...) {
			draw.Draw(picture, p.Rectangle, image.NewUniform(p.Color), image.Point{}, draw.Src)
		}
		var file bytes.Buffer
		png.Encode(&file, picture)
		made, err := Import(t.Context(), "logo.png", bytes.NewReader(file.Bytes()), Options{Height: 7, Depth: 1})
		if err != nil {
			t.Fatal(err)
		}
		if _, isFilled := made.Design.Layout().At(design.Position{2, 3, 0}); isFilled == c.isOpen {
			t.Errorf("%s:\n%s", name, made.File)
		}
	}
}
