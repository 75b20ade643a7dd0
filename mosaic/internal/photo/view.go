package photo

import (
	"context"
	"image"
	"image/color"
	"sync"

	"github.com/lucasb-eyer/go-colorful"

	"github.com/cubeloom/cubeloom/internal/base/shade"
)

// View is part of a photo, placed on stickers.
type View struct {
	Photo *Photo
	Part  image.Rectangle // in the photo's pixels
	Place image.Rectangle // in stickers
	// Small returns the part at one pixel a sticker.
	Small func() Linear
}

// View does no work yet.
func (p *Photo) View(part, place image.Rectangle) View {
	v := View{Photo: p, Part: part, Place: place}
	v.Small = sync.OnceValue(func() Linear { return v.Detailed().Resized(place.Size()) })
	return v
}

// Detailed returns the view's part with a few pixels to a sticker, or as many as it has.
func (v View) Detailed() Linear {
	perSticker := 3
	if v.Place.Dx()*v.Place.Dy() > 200_000 {
		perSticker = 2
	}
	side := func(pixels, stickers int) int {
		if pixels < 2*perSticker*stickers && pixels%stickers != 0 { // blocks of one or two pixels would be uneven
			return pixels
		}
		return min(pixels, perSticker*stickers)
	}
	return v.Photo.Shrunk(v.Part, image.Pt(side(v.Part.Dx(), v.Place.Dx()), side(v.Part.Dy(), v.Place.Dy())))
}

// StickersOf returns how many stickers a length in the photo takes.
func (v View) StickersOf(pixels float32) float32 {
	return float32(pixels*float32(v.Place.Dx())) / float32(v.Part.Dx())
}

// neutral lies under a photo's transparent parts while it is shrunk. OwnLight takes it out again.
var neutral = color.RGBA{0x80, 0x80, 0x80, 0xFF}

type scaledPart struct {
	part image.Rectangle
	size image.Point
}

// Shrunk returns part of the photo at a size that is no larger. It remembers the last few, so that another look costs little.
func (p *Photo) Shrunk(part image.Rectangle, size image.Point) Linear {
	const keep = 10
	small, _ := p.recent.Get(context.Background(), scaledPart{part, size}, keep, func() (Linear, error) {
		return p.shrink(part, size, neutral), nil
	})
	return small
}

// Scaled returns a·b/c, rounded, and at least 1.
func Scaled(a, b, c int) int { return max(int((2*int64(a)*int64(b)+int64(c))/(2*int64(c))), 1) }

// Fitted shrinks a size, if it must, so that neither side is longer than the given one.
func Fitted(size image.Point, side int) image.Point {
	if longer := max(size.X, size.Y); longer > side {
		return image.Pt(Scaled(size.X, side, longer), Scaled(size.Y, side, longer))
	}
	return size
}

// Thumbnail returns the whole photo, with at most so many pixels on a side.
func (p *Photo) Thumbnail(side int) *image.NRGBA {
	small := p.shrink(p.Bounds(), Fitted(p.Size(), side), neutral)
	return painted(image.Rectangle{Max: small.Size()}, func(x, y int) color.NRGBA {
		c := small.OwnShade(x, y)
		return color.NRGBA{c.R, c.G, c.B, uint8(float32(255*small.Opacity(x, y)) + 0.5)}
	})
}

// OwnLight returns a pixel's linear light without the neutral gray that shows through it.
func (l Linear) OwnLight(x, y int) (light [3]float32) {
	light[0], light[1], light[2] = l.Light(x, y)
	if opacity := l.Opacity(x, y); opacity < 1 && opacity > 0.1 {
		for i := range light {
			light[i] = min(max((light[i]-float32((1-opacity)*shade.Linear(neutral.R)))/opacity, 0), 1)
		}
	}
	return light
}

// OwnShade is OwnLight in sRGB.
func (l Linear) OwnShade(x, y int) color.RGBA {
	light := l.OwnLight(x, y)
	return color.RGBA{shade.Encode(light[0]), shade.Encode(light[1]), shade.Encode(light[2]), 0xFF}
}

// OwnColor is OwnShade, with 16 bits a channel where the photo is opaque.
func (l Linear) OwnColor(x, y int) colorful.Color {
	if l.Opacity(x, y) == 1 {
		return l.At(x, y)
	}
	c, _ := colorful.MakeColor(l.OwnShade(x, y))
	return c
}

// Samples returns single pixels, evenly spread over a part of the photo. What is mostly transparent is the zero color.
func (p *Photo) Samples(part image.Rectangle, perSide int) []color.RGBA {
	samples := p.sampleOver(part, perSide, color.RGBA{A: 0xFF})
	if p.Opaque() {
		return samples
	}
	for i, onWhite := range p.sampleOver(part, perSide, color.RGBA{0xFF, 0xFF, 0xFF, 0xFF}) {
		c := samples[i]
		opacity := 0xFF - (int(onWhite.G) - int(c.G))
		own := func(level uint8) uint8 { return uint8(min(int(level)*0xFF/opacity, 0xFF)) }
		samples[i] = color.RGBA{}
		if opacity >= 0x80 {
			samples[i] = color.RGBA{own(c.R), own(c.G), own(c.B), 0xFF}
		}
	}
	return samples
}
