package canvas

import (
	"image"
	"image/color"
	"math"

	"github.com/cubeloom/cubeloom/internal/parallel"
)

// Colors are gathered in bins of six bits a channel.
const binCount = 1 << 18

func binOf(pixel []uint8) int { return int(pixel[0]>>2)<<12 | int(pixel[1]>>2)<<6 | int(pixel[2]>>2) }

// Paletted gives opaque frames one size and one palette of their own colors. It
// does not dither, which would shimmer. A smaller frame is centered at the top, on paper.
func Paletted(frames []*image.RGBA) []*image.Paletted {
	var bounds image.Rectangle
	for _, frame := range frames {
		bounds = bounds.Union(frame.Rect)
	}
	palette, indexOf := choosePalette(frames)
	paletted := make([]*image.Paletted, len(frames))
	parallel.For(len(frames), func(i int) {
		frame, out := frames[i], image.NewPaletted(bounds, palette)
		for y := range frame.Rect.Dy() {
			row := out.Pix[y*out.Stride+(bounds.Dx()-frame.Rect.Dx())/2:]
			for x := range frame.Rect.Dx() {
				row[x] = indexOf[binOf(frame.Pix[y*frame.Stride+4*x:])]
			}
		}
		paletted[i] = out
	})
	return paletted
}

// choosePalette starts from the paper, and keeps adding the color that is worst
// served: common, and far from all so far. It also returns each bin's nearest.
func choosePalette(frames []*image.RGBA) (palette color.Palette, indexOf []uint8) {
	sums := make([][4]int, binCount)
	for _, frame := range frames {
		for at := 0; at < len(frame.Pix); at += 4 {
			sum, pixel := &sums[binOf(frame.Pix[at:])], frame.Pix[at:]
			*sum = [4]int{sum[0] + int(pixel[0]), sum[1] + int(pixel[1]), sum[2] + int(pixel[2]), sum[3] + 1}
		}
	}
	type bin struct {
		index, weight, distance int
		mean                    color.RGBA
	}
	var bins []bin
	for i, sum := range sums {
		if n := sum[3]; n > 0 {
			bins = append(bins, bin{i, int(math.Sqrt(float64(n))), math.MaxInt32, color.RGBA{uint8(sum[0] / n), uint8(sum[1] / n), uint8(sum[2] / n), 0xFF}})
		}
	}
	indexOf = make([]uint8, binCount)
	for next, worst := Paper, 1; len(palette) < 256 && worst > 0; {
		added := next
		palette, worst = append(palette, added), 0
		for i := range bins {
			b := &bins[i]
			r, g, bl := int(b.mean.R)-int(added.R), int(b.mean.G)-int(added.G), int(b.mean.B)-int(added.B)
			if distance := r*r + g*g + bl*bl; distance < b.distance {
				b.distance, indexOf[b.index] = distance, uint8(len(palette)-1)
			}
			if b.weight*b.distance > worst && b.index != binOf([]uint8{Paper.R, Paper.G, Paper.B}) {
				next, worst = b.mean, b.weight*b.distance
			}
		}
	}
	return palette, indexOf
}
