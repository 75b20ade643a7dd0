package canvas

import (
	"image"
	"image/color"
	"image/draw"

	"github.com/fogleman/gg"
)

var plastic = color.RGBA{0x1B, 0x1B, 0x1B, 0xFF}

// Stickers draws a grid of rounded stickers on dark plastic, with its top left at
// a point, for the puzzles that are not made of cubes.
func Stickers(dc *gg.Context, at image.Point, columns, rows, pitch int, shade func(col, row int) color.RGBA) {
	p, picture := float64(pitch), dc.Image().(*image.RGBA)
	body := image.Rect(0, 0, columns*pitch, rows*pitch).Add(at)
	if pitch < 10 { // too small for round corners, and there may be very many
		draw.Draw(picture, body.Inset(-1), image.NewUniform(plastic), image.Point{}, draw.Src)
		for i := range columns * rows {
			square := image.Rect(0, 0, pitch-min(pitch/4, 1), pitch-min(pitch/4, 1)).Add(at).Add(image.Pt(i%columns, i/columns).Mul(pitch))
			draw.Draw(picture, square, image.NewUniform(shade(i%columns, i/columns)), image.Point{}, draw.Src)
		}
		return
	}
	dc.SetColor(plastic)
	dc.DrawRoundedRectangle(float64(at.X)-0.07*p, float64(at.Y)-0.07*p, float64(body.Dx())+0.14*p, float64(body.Dy())+0.14*p, 0.2*p)
	dc.Fill()
	for i := range columns * rows {
		dc.SetColor(shade(i%columns, i/columns))
		dc.DrawRoundedRectangle(float64(at.X)+(float64(i%columns)+0.07)*p, float64(at.Y)+(float64(i/columns)+0.07)*p, 0.86*p, 0.86*p, 0.15*p)
		dc.Fill()
	}
}
