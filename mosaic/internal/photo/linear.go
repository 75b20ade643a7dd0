package photo

import (
	"encoding/binary"
	"image"
	"image/color"

	"github.com/lucasb-eyer/go-colorful"

	"github.com/cubeloom/cubeloom/internal/base/parallel"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
)

// Linear is an opaque picture whose values are amounts of light, so that their means are what the eye sees.
type Linear struct {
	pixels *image.RGBA64 // A is the opacity of the source, and does not scale the colors
}

// Size returns the picture's width and height.
func (l Linear) Size() image.Point { return l.pixels.Rect.Size() }

// At returns a pixel.
func (l Linear) At(x, y int) colorful.Color {
	c, encode := l.pixels.RGBA64At(x, y), &transfer().encode
	value := func(light uint16) float64 { return float64(encode[light]) / 0xFFFF }
	return colorful.Color{R: value(c.R), G: value(c.G), B: value(c.B)}
}

// Light returns a pixel in linear light, from 0 to 1.
func (l Linear) Light(x, y int) (r, g, b float32) {
	c := l.pixels.RGBA64At(x, y)
	return float32(c.R) / 0xFFFF, float32(c.G) / 0xFFFF, float32(c.B) / 0xFFFF
}

// Opacity returns how much of a pixel is the photo and not the background, from 0 to 1.
func (l Linear) Opacity(x, y int) float32 { return float32(l.pixels.RGBA64At(x, y).A) / 0xFFFF }

// Resized returns the picture at another size: each pixel is the mean of the area that it covers.
func (l Linear) Resized(size image.Point) Linear {
	from := l.Size()
	if size == from {
		return l
	}
	resized, area := image.NewRGBA64(image.Rectangle{Max: size}), uint64(from.X*from.Y)
	parallel.For(size.Y, func(y int) {
		columns := make([][4]uint64, from.X)
		for row := y * from.Y / size.Y; row*size.Y < (y+1)*from.Y; row++ {
			share, pixels := uint64(num.Overlap(y, row, from.Y, size.Y)), l.pixels.Pix[row*l.pixels.Stride:]
			for col := range columns {
				c, sums := binary.BigEndian.Uint64(pixels[8*col:]), &columns[col]
				sums[0], sums[1], sums[2], sums[3] = sums[0]+share*(c>>48), sums[1]+share*(c>>32&0xFFFF), sums[2]+share*(c>>16&0xFFFF), sums[3]+share*(c&0xFFFF)
			}
		}
		for x := range size.X {
			var r, g, b, a uint64
			for col := x * from.X / size.X; col*size.X < (x+1)*from.X; col++ {
				c, share := &columns[col], uint64(num.Overlap(x, col, from.X, size.X))
				r, g, b, a = r+share*c[0], g+share*c[1], b+share*c[2], a+share*c[3]
			}
			resized.SetRGBA64(x, y, color.RGBA64{uint16(r / area), uint16(g / area), uint16(b / area), uint16(a / area)})
		}
	})
	return Linear{resized}
}

// Part returns some of the picture, which shares its pixels.
func (l Linear) Part(r image.Rectangle) Linear {
	part := l.pixels.SubImage(r).(*image.RGBA64)
	return Linear{&image.RGBA64{Pix: part.Pix, Stride: part.Stride, Rect: image.Rectangle{Max: part.Rect.Size()}}}
}
