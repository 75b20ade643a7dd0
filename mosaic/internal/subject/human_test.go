package subject

import (
	"image"
	"image/color"
	"image/draw"
	"testing"

	"github.com/cubeloom/cubeloom/mosaic/internal/photo"
	"github.com/cubeloom/cubeloom/mosaic/internal/subject/faces"
)

func TestAWeakFaceNeedsTheColorOfSkin(t *testing.T) {
	for shade, isSkin := range map[color.RGBA]bool{
		{235, 190, 170, 255}: true, {95, 60, 45, 255}: true,
		{230, 230, 230, 255}: false, {40, 36, 34, 255}: false, {220, 175, 110, 255}: false,
	} {
		picture := image.NewRGBA(image.Rect(0, 0, 80, 40))
		draw.Draw(picture, picture.Rect, image.NewUniform(shade), image.Point{}, draw.Src)
		draw.Draw(picture, image.Rect(40, 0, 80, 40), image.NewUniform(color.RGBA{200, 150, 130, 255}), image.Point{}, draw.Src)
		p, err := photo.Of(picture)
		if err != nil {
			t.Fatal(err)
		}
		pixels, weak := NewSource(p).overview(), faces.Face{Middle: image.Pt(20, 20), Size: 30, Score: 60}
		clear := weak
		clear.Score = 250
		person := faces.Face{Middle: image.Pt(60, 20), Size: 30, Score: 250}
		kept := func(found ...faces.Face) int { return len(humans(found, pixels)) }
		if alone, beside := kept(weak), kept(person, weak); (alone == 1) != isSkin || beside != alone+1 || kept(clear, weak) != 2 {
			t.Errorf("%v: %d are kept of a weak face, %d beside a person, and %d beside a clear face of its color", shade, alone, beside, kept(clear, weak))
		}
	}
}
