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
		picture := image.NewRGBA(image.Rect(0, 0, 40, 40))
		draw.Draw(picture, picture.Rect, image.NewUniform(shade), image.Point{}, draw.Src)
		p, err := photo.Of(picture)
		if err != nil {
			t.Fatal(err)
		}
		pixels, weak := NewSource(p).overview(), faces.Face{Middle: image.Pt(20, 20), Size: 30, Score: 60}
		clear := weak
		clear.Score = 250
		if isHuman(weak, pixels) != isSkin || !isHuman(clear, pixels) {
			t.Errorf("%v: the weak face is human: %v, and the clear one: %v", shade, isHuman(weak, pixels), isHuman(clear, pixels))
		}
	}
}
