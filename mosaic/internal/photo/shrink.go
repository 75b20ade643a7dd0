package photo

import (
	"image"
	"image/color"

	"github.com/cubeloom/cubeloom/internal/base/parallel"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
)

// sum adds up the light and the transparency of pixels.
type sum struct{ r, g, b, clear uint64 }

// shrink returns part of the photo at the given size, which must be no larger:
// each pixel is the mean of a block. What is transparent shows the background.
func (p *Photo) shrink(part image.Rectangle, size image.Point, background color.RGBA) Linear {
	bounds := p.pixels.Bounds()
	source, blocks := p.orientation.stored(part, bounds.Size()).Add(bounds.Min), p.orientation.size(size)
	cut := func(i, pixels, blocks int) int {
		return int((2*int64(i)*int64(pixels) + int64(blocks)) / (2 * int64(blocks)))
	}
	addRow := p.rowAdder(background)
	means := image.NewRGBA64(image.Rectangle{Max: size})
	parallel.For(blocks.Y, func(y int) {
		top, bottom := cut(y, source.Dy(), blocks.Y), cut(y+1, source.Dy(), blocks.Y)
		sums := make([]sum, source.Dx())
		for row := top; row < bottom; row++ {
			addRow(sums, source.Min.X, source.Min.Y+row)
		}
		for x, left := 0, 0; x < blocks.X; x++ {
			var total sum
			block := sums[left:cut(x+1, len(sums), blocks.X)]
			left += len(block)
			for _, column := range block {
				total.add(column, 1)
			}
			p.setMean(means, x, y, total, uint64(len(block)*(bottom-top)))
		}
	})
	return Linear{means}
}

// rowAdder returns a function that adds the pixels from left, y onward to sums.
func (p *Photo) rowAdder(background color.RGBA) func(sums []sum, left, y int) {
	decode := &transfer().decode
	if pixels, ok := p.pixels.(*image.YCbCr); ok && pixels.Rect.Min.X >= 0 { // nearly every camera's photo
		light := new(lightOfLevels)
		for channel := range light {
			curve := decode
			if p.space != nil {
				curve = p.space.curves[channel]
			}
			for value := -512; value < 512; value++ {
				light[channel][value&1023] = curve[0x101*min(max(value, 0), 0xFF)]
			}
		}
		return func(sums []sum, left, y int) { addCameraRow(sums, pixels, left, y, light) }
	}
	at := reader(p.pixels)
	return func(sums []sum, left, y int) {
		for i := range sums {
			c, s := over(at(left+i, y), background), &sums[i]
			s.r, s.g, s.b = s.r+uint64(decode[c.R]), s.g+uint64(decode[c.G]), s.b+uint64(decode[c.B])
			s.clear += uint64(0xFFFF - c.A)
		}
	}
}

// lightOfLevels has each channel's light at every level that JFIF's formula can give, so that none needs clipping.
// Negative levels count from the end.
type lightOfLevels [3][1024]uint16

func addCameraRow(sums []sum, p *image.YCbCr, left, y int, light *lightOfLevels) {
	lumas := p.Y[p.YOffset(left, y):][:len(sums)]
	first, perChroma := p.COffset(p.Rect.Min.X, y), uint(0)
	for perChroma < 2 && p.COffset(1<<perChroma, y) == p.COffset(0, y) {
		perChroma++
	}
	first -= p.Rect.Min.X >> perChroma
	for i := 0; i < len(sums); i++ {
		chroma := first + (left+i)>>(perChroma&3)
		if perChroma == 1 && (left+i)%2 == 0 && i+1 < len(sums) { // as in most photos, two pixels share a chroma
			i += light.addPairs(sums[i:], lumas[i:], p.Cb[chroma:], p.Cr[chroma:]) - 1
			continue
		}
		r, g, b := fromLumaChroma(lumas[i], p.Cb[chroma], p.Cr[chroma])
		light.add(&sums[i], r>>16, g>>16, b>>16)
	}
}

func (l *lightOfLevels) addPairs(sums []sum, lumas, blues, reds []uint8) (added int) {
	blues, reds = blues[:len(sums)/2], reds[:len(sums)/2]
	for i, blue := range blues {
		luma, pair := (*[2]uint8)(lumas[2*i:2*i+2]), (*[2]sum)(sums[2*i:2*i+2])
		r, g, b := fromLumaChroma(luma[0], blue, reds[i])
		r, g, b = r>>16, g>>16, b>>16
		l.add(&pair[0], r, g, b)
		brighter := int32(luma[1]) - int32(luma[0])
		l.add(&pair[1], r+brighter, g+brighter, b+brighter)
	}
	return 2 * len(blues)
}

func (l *lightOfLevels) add(s *sum, r, g, b int32) {
	s.r, s.g, s.b = s.r+uint64(l[0][r&1023]), s.g+uint64(l[1][g&1023]), s.b+uint64(l[2][b&1023])
}

// fromLumaChroma is JFIF's formula in 65536ths, with a half added so that level rounds as viewers do.
// color.YCbCrToRGB makes shadows up to a level darker.
func fromLumaChroma(luma, cb, cr uint8) (r, g, b int32) {
	gray, blue, red := int32(luma)<<16+1<<15, int32(cb)-128, int32(cr)-128
	return gray + 91881*red, gray - 22554*blue - 46802*red, gray + 116130*blue
}

// level clips a value that is given in 65536ths, and widens it to 16 bits.
func level(value int32) uint16 { return 0x101 * uint16(min(max(value>>16, 0), 0xFF)) }

// reader returns the quickest general way to read a picture's pixels.
func reader(pixels image.Image) func(x, y int) color.RGBA64 {
	switch p := pixels.(type) {
	case *image.YCbCr:
		return func(x, y int) color.RGBA64 {
			c := p.YCbCrAt(x, y)
			r, g, b := fromLumaChroma(c.Y, c.Cb, c.Cr)
			return color.RGBA64{level(r), level(g), level(b), 0xFFFF}
		}
	case image.RGBA64Image:
		return p.RGBA64At
	}
	return func(x, y int) color.RGBA64 {
		r, g, b, a := pixels.At(x, y).RGBA()
		return color.RGBA64{uint16(r), uint16(g), uint16(b), uint16(a)}
	}
}

// everyPixel reports whether all of a picture's pixels pass a test.
func everyPixel(pixels image.Image, passes func(color.RGBA64) bool) bool {
	bounds, at := pixels.Bounds(), reader(pixels)
	return num.Every(bounds.Size(), func(x, y int) bool { return passes(at(bounds.Min.X+x, bounds.Min.Y+y)) })
}

// over lays c over the background as viewers do, in sRGB values and not in light. A stays c's own.
func over(c color.RGBA64, background color.RGBA) color.RGBA64 {
	if c.A == 0xFFFF {
		return c
	}
	mix := func(value uint16, under uint8) uint16 {
		return uint16(min(uint32(value)+uint32(under)*uint32(0xFFFF-c.A)/0xFF, 0xFFFF))
	}
	return color.RGBA64{mix(c.R, background.R), mix(c.G, background.G), mix(c.B, background.B), c.A}
}

// sampleOver returns some of the photo's own pixels, evenly spread over part of it, without averaging.
func (p *Photo) sampleOver(part image.Rectangle, perSide int, background color.RGBA) []color.RGBA {
	bounds, at := p.pixels.Bounds(), reader(p.pixels)
	source := p.orientation.stored(part, bounds.Size()).Add(bounds.Min)
	across, down := min(perSide, source.Dx()), min(perSide, source.Dy())
	samples := make([]color.RGBA, across*down)
	for i := range samples {
		x := source.Min.X + (2*(i%across)+1)*source.Dx()/(2*across)
		y := source.Min.Y + (2*(i/across)+1)*source.Dy()/(2*down)
		c := over(at(x, y), background)
		values := rgb{c.R, c.G, c.B}
		if p.space != nil {
			values = encoded(p.space.light(values))
		}
		samples[i] = color.RGBA{toByte(values[0]), toByte(values[1]), toByte(values[2]), 0xFF}
	}
	return samples
}
