package photo

import (
	"image"
	"image/color"
	"math"
	"sync"

	"github.com/lucasb-eyer/go-colorful"

	"github.com/cubeloom/cubeloom/internal/parallel"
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
	return colorful.Color{R: float64(encode[c.R]) / 0xFFFF, G: float64(encode[c.G]) / 0xFFFF, B: float64(encode[c.B]) / 0xFFFF}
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
	// In units of 1/to of an old pixel, new pixel i runs from i·from to (i+1)·from.
	overlap := func(i, old, from, to int) uint64 { return uint64(min((i+1)*from, (old+1)*to) - max(i*from, old*to)) }
	resized, area := image.NewRGBA64(image.Rectangle{Max: size}), uint64(from.X*from.Y)
	parallel.For(size.Y, func(y int) {
		for x := range size.X {
			var r, g, b, a uint64
			for row := y * from.Y / size.Y; row*size.Y < (y+1)*from.Y; row++ {
				for col := x * from.X / size.X; col*size.X < (x+1)*from.X; col++ {
					c, share := l.pixels.RGBA64At(col, row), overlap(x, col, from.X, size.X)*overlap(y, row, from.Y, size.Y)
					r, g, b, a = r+share*uint64(c.R), g+share*uint64(c.G), b+share*uint64(c.B), a+share*uint64(c.A)
				}
			}
			resized.SetRGBA64(x, y, color.RGBA64{uint16(r / area), uint16(g / area), uint16(b / area), uint16(a / area)})
		}
	})
	return Linear{resized}
}

type transferTables struct{ decode, encode [1 << 16]uint16 }

var transfer = sync.OnceValue(func() *transferTables {
	t := new(transferTables)
	for i := range t.decode {
		light, _, _ := colorful.Color{R: float64(i) / 0xFFFF}.LinearRgb()
		t.decode[i] = uint16(math.Round(0xFFFF * light))
		t.encode[i] = uint16(math.Round(0xFFFF * colorful.LinearRgb(float64(i)/0xFFFF, 0, 0).R))
	}
	return t
})

// Shrunk returns part of the photo at the given size, which must be no larger:
// each pixel is the mean of a block. What is transparent shows the background.
func (p *Photo) Shrunk(part image.Rectangle, size image.Point, background color.RGBA) Linear {
	bounds := p.pixels.Bounds()
	source, blocks := p.orientation.stored(part, bounds.Size()).Add(bounds.Min), p.orientation.size(size)
	cut := func(i, pixels, blocks int) int {
		return int((2*int64(i)*int64(pixels) + int64(blocks)) / (2 * int64(blocks)))
	}
	means := image.NewRGBA64(image.Rectangle{Max: blocks})
	parallel.For(blocks.Y, func(y int) {
		top, bottom := cut(y, source.Dy(), blocks.Y), cut(y+1, source.Dy(), blocks.Y)
		sums := make([][4]uint64, source.Dx())
		for row := top; row < bottom; row++ {
			addRow(sums, p.pixels, source.Min.X, source.Min.Y+row, background)
		}
		for x := range blocks.X {
			block := sums[cut(x, len(sums), blocks.X):cut(x+1, len(sums), blocks.X)]
			var r, g, b, a uint64
			for _, sum := range block {
				r, g, b, a = r+sum[0], g+sum[1], b+sum[2], a+sum[3]
			}
			count := uint64(len(block) * (bottom - top))
			means.SetRGBA64(x, y, color.RGBA64{uint16(r / count), uint16(g / count), uint16(b / count), 0xFFFF - uint16(a/count)})
		}
	})
	p.applyProfile(means)
	if p.orientation == (orientation{}) {
		return Linear{means}
	}
	upright := image.NewRGBA64(image.Rectangle{Max: size})
	for y := range size.Y {
		for x := range size.X {
			at := p.orientation.stored(image.Rect(x, y, x+1, y+1), blocks).Min
			upright.SetRGBA64(x, y, means.RGBA64At(at.X, at.Y))
		}
	}
	return Linear{upright}
}

// addRow adds a row's red, green and blue light, and its transparency, to sums.
func addRow(sums [][4]uint64, pixels image.Image, left, y int, background color.RGBA) {
	decode := &transfer().decode
	if p, ok := pixels.(*image.YCbCr); ok { // nearly every camera's photo
		lumas := p.Y[p.YOffset(left, y):][:len(sums)]
		first, perChroma := p.COffset(p.Rect.Min.X, y), uint(0)
		for perChroma < 2 && p.COffset(p.Rect.Min.X+1<<perChroma, y) == first {
			perChroma++
		}
		var light [256]uint32
		for value := range light {
			light[value] = uint32(decode[0x101*value])
		}
		blues, reds, x := p.Cb[first:], p.Cr[first:], left-p.Rect.Min.X
		for i, luma := range lumas {
			chroma := (x + i) >> (perChroma & 3)
			r, g, b := color.YCbCrToRGB(luma, blues[chroma], reds[chroma])
			sum := &sums[i]
			sum[0], sum[1], sum[2] = sum[0]+uint64(light[r]), sum[1]+uint64(light[g]), sum[2]+uint64(light[b])
		}
		return
	}
	at := func(x int) color.RGBA64 { return color.RGBA64Model.Convert(pixels.At(x, y)).(color.RGBA64) }
	if p, ok := pixels.(image.RGBA64Image); ok {
		at = func(x int) color.RGBA64 { return p.RGBA64At(x, y) }
	}
	for i := range sums {
		// Transparency is laid over the background as viewers do it, before decoding.
		c := at(left + i)
		over := func(value uint16, under uint8) uint64 {
			return uint64(decode[min(uint32(value)+uint32(under)*uint32(0xFFFF-c.A)/0xFF, 0xFFFF)])
		}
		sums[i] = [4]uint64{
			sums[i][0] + over(c.R, background.R), sums[i][1] + over(c.G, background.G),
			sums[i][2] + over(c.B, background.B), sums[i][3] + uint64(0xFFFF-c.A),
		}
	}
}

// applyProfile converts from the photo's color space. One that cannot be converted is taken as sRGB.
func (p *Photo) applyProfile(means *image.RGBA64) {
	if p.profile == nil || p.profile.IsSRGB() {
		return
	}
	recode := func(to *image.RGBA64, from image.Image, table *[1 << 16]uint16) {
		for y := range to.Rect.Dy() {
			for x := range to.Rect.Dx() {
				r, g, b, _ := from.At(x, y).RGBA()
				opacity := uint16(0xFFFF)
				if to == means {
					opacity = means.RGBA64At(x, y).A
				}
				to.SetRGBA64(x, y, color.RGBA64{table[r], table[g], table[b], opacity})
			}
		}
	}
	encoded := image.NewRGBA64(means.Rect)
	recode(encoded, means, &transfer().encode)
	if converted, err := toSRGB(p.profile, encoded); err == nil {
		recode(means, converted, &transfer().decode)
	}
}

// Sample returns some of the photo's own pixels, evenly spread over part of it, without averaging.
func (p *Photo) Sample(part image.Rectangle, perSide int, background color.RGBA) []color.RGBA {
	bounds := p.pixels.Bounds()
	source := p.orientation.stored(part, bounds.Size()).Add(bounds.Min)
	across, down := min(perSide, source.Dx()), min(perSide, source.Dy())
	samples := make([]color.RGBA, across*down)
	for i := range samples {
		r, g, b, a := p.pixels.At(source.Min.X+(2*(i%across)+1)*source.Dx()/(2*across), source.Min.Y+(2*(i/across)+1)*source.Dy()/(2*down)).RGBA()
		over := func(value uint32, under uint8) uint8 {
			return uint8(min(value+uint32(under)*(0xFFFF-a)/0xFF, 0xFFFF) >> 8)
		}
		samples[i] = color.RGBA{over(r, background.R), over(g, background.G), over(b, background.B), 0xFF}
	}
	return samples
}
