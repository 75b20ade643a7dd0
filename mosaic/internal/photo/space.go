package photo

import (
	"image"
	"image/color"
	"math"
	"sync"

	"github.com/lucasb-eyer/go-colorful"

	"github.com/cubeloom/cubeloom/internal/base/parallel"
)

// rgb is three values, or three amounts of light, from 0 to 0xFFFF.
type rgb [3]uint16

// curve maps each value to another.
type curve [1 << 16]uint16

// rounded returns x in units of 1/one. Halves, which a fused multiply-add could tip either way, surely go up.
func rounded(x float64, one int) int32 {
	if math.IsNaN(x) {
		return 0
	}
	const limit, nudge = 1 << 30, 1e-6
	return int32(math.Floor(min(max(float64(x*float64(one)), -limit), limit) + (0.5 + nudge)))
}

func clipped[T int32 | int64](value T) uint16 { return uint16(min(max(value, 0), 0xFFFF)) }

func toByte(value uint16) uint8 { return uint8((uint32(value) + 0x80) / 0x101) }

// srgbLight is the sRGB curve, continued past both ends.
func srgbLight(value float64) float64 {
	light, _, _ := colorful.Color{R: value}.LinearRgb()
	return light
}

// transferTables turn sRGB values into light, and back. Root has the square root of each amount of light.
type transferTables struct{ decode, encode, root curve }

var transfer = sync.OnceValue(func() *transferTables {
	t := new(transferTables)
	for i := range t.decode {
		t.decode[i] = clipped(rounded(srgbLight(float64(i)/0xFFFF), 0xFFFF))
		t.encode[i] = clipped(rounded(colorful.LinearRgb(float64(i)/0xFFFF, 0, 0).R, 0xFFFF))
		t.root[i] = uint16(math.Sqrt(float64(i) * 0xFFFF))
	}
	return t
})

func encoded(light rgb) rgb {
	encode := &transfer().encode
	return rgb{encode[light[0]], encode[light[1]], encode[light[2]]}
}

// curveOf tabulates a smooth function from 0 to 1. It is exact at every 8-bit value.
func curveOf(f func(float64) float64) *curve {
	const steps = 4 * 255
	var knots [steps + 2]int64
	for i := range steps + 1 {
		knots[i] = int64(clipped(rounded(f(float64(i)/steps), 0xFFFF)))
	}
	c := new(curve)
	for value := range c {
		i, past := value*steps/0xFFFF, int64(value*steps%0xFFFF)
		c[value] = uint16((knots[i]*(0xFFFF-past) + knots[i+1]*past + 0x7FFF) / 0xFFFF)
	}
	return c
}

// space is what a file's red, green and blue values mean.
type space interface {
	// light returns a color's light in sRGB, clipped to what sRGB can show.
	light(values rgb) rgb
}

// matrixSpace has a curve from values to light for each channel, and a matrix from that light to sRGB's.
type matrixSpace struct {
	curves [3]*curve
	matrix [3][3]int32 // in units of 1/65536
}

func newMatrixSpace(curves [3]*curve, m matrix) *matrixSpace {
	s := &matrixSpace{curves: curves}
	for row := range 3 {
		for column := range 3 {
			s.matrix[row][column] = rounded(m[row][column], 1<<16)
		}
	}
	return s
}

func (s *matrixSpace) light(values rgb) rgb {
	return s.mixed(rgb{s.curves[0][values[0]], s.curves[1][values[1]], s.curves[2][values[2]]})
}

// mixed applies the matrix alone.
func (s *matrixSpace) mixed(own rgb) (light rgb) {
	r, g, b := int64(own[0]), int64(own[1]), int64(own[2])
	for i, row := range &s.matrix {
		light[i] = clipped((int64(row[0])*r + int64(row[1])*g + int64(row[2])*b + 1<<15) >> 16)
	}
	return light
}

// useSpace brings the pixels into sRGB. A nil space is sRGB.
func (p *Photo) useSpace(s space) {
	if s == nil {
		return
	}
	_, fromCamera := p.pixels.(*image.YCbCr)
	if m, ok := s.(*matrixSpace); ok && fromCamera {
		p.space = m // a matrix can wait until there is little left to convert
		return
	}
	at := reader(p.pixels)
	p.pixels = painted(p.pixels.Bounds(), func(x, y int) color.NRGBA {
		c := at(x, y)
		values := encoded(s.light(rgb{straight(c.R, c.A), straight(c.G, c.A), straight(c.B, c.A)}))
		return color.NRGBA{toByte(values[0]), toByte(values[1]), toByte(values[2]), toByte(c.A)}
	})
}

// straight undoes the scaling of a value by its pixel's opacity.
func straight(value, opacity uint16) uint16 {
	if opacity == 0xFFFF || opacity == 0 {
		return value
	}
	return uint16(min(uint32(value)*0xFFFF/uint32(opacity), 0xFFFF))
}

// painted returns the picture that has the given pixels.
func painted(bounds image.Rectangle, at func(x, y int) color.NRGBA) *image.NRGBA {
	pixels := image.NewNRGBA(bounds)
	parallel.For(bounds.Dy(), func(row int) {
		y := bounds.Min.Y + row
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			pixels.SetNRGBA(x, y, at(x, y))
		}
	})
	return pixels
}
