package render

import (
	"context"
	"image"
	"math"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/parallel"
)

// A wall may have nine times more stickers than its picture has pixels, and each
// is weighed three times. So the four channels of a light are packed into one
// number, 16 bits each, and added at once.
const (
	packedOne  = 1<<16 - 1
	everyOther = packedOne | packedOne<<32
)

func (l light) packed(weight float32) uint64 {
	k := weight * (packedOne - 1)
	return uint64(l.r*k) | uint64(l.g*k)<<16 | uint64(l.b*k)<<32 | uint64(l.cover*k)<<48
}

// drawAveraged filters the stickers down to the pixels, one axis after the other.
func (s *side) drawAveraged(ctx context.Context, palette *cube.Palette, cubePixels float64) *image.RGBA {
	pixels := func(cubes int) int { return max(int(math.Round(float64(cubes)*cubePixels)), 1) }
	width, height := pixels(s.columns), pixels(s.rows)
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	tapsOf := func(pixel, pixels, cubes int) (t taps) {
		perPixel := 3 * float64(cubes) / float64(pixels)
		t.gather((float64(pixel)+0.5)*perPixel, perPixel, 3*cubes, 0, false)
		t.normalize()
		return t
	}
	firsts, weights := make([]int, width), make([][]uint16, width)
	for x := range width {
		across := tapsOf(x, width, s.columns)
		firsts[x] = across.first
		for _, weight := range across.cell {
			weights[x] = append(weights[x], uint16(weight*packedOne))
		}
	}
	lights := lightsOf(palette)
	parallel.Until(ctx, (height+bandRows-1)/bandRows, func(band int) {
		sums := make([]uint64, 3*s.columns)
		for y := band * bandRows; y < min((band+1)*bandRows, height); y++ {
			s.sumDown(sums, tapsOf(y, height, s.rows), &lights)
			for x, first := range firsts {
				sumAcross((*[4]uint8)(picture.Pix[y*picture.Stride+4*x:]), sums[first:], weights[x])
			}
		}
	})
	return picture
}

// sumDown weighs the rows of stickers under the taps, three rows a pass.
func (s *side) sumDown(sums []uint64, down taps, lights *[noCube + 1]light) {
	clear(sums)
	for i := 0; i < len(down.cell); i += 3 {
		var weighted [3][len(lights)]uint64
		for j, weight := range down.cell[i:min(i+3, len(down.cell))] {
			for c, l := range lights {
				weighted[j][c] = l.packed(weight)
			}
		}
		line := func(j int) []cube.Color { return s.line(min(down.first+i+j, 3*s.rows-1))[:len(sums)] }
		a, b, c := line(0), line(1), line(2)
		for x := range sums {
			sums[x] += weighted[0][a[x]&7] + weighted[1][b[x]&7] + weighted[2][c[x]&7]
		}
	}
}

func sumAcross(pixel *[4]uint8, sums []uint64, weights []uint16) {
	var redBlue, greenCover uint64
	for i, sum := range sums[:len(weights)] {
		redBlue += sum & everyOther * uint64(weights[i])
		greenCover += sum >> 16 & everyOther * uint64(weights[i])
	}
	unpack := func(channel uint64) float32 { return float32(uint32(channel)) * (1.0 / (packedOne * packedOne)) }
	total := light{unpack(redBlue), unpack(greenCover), unpack(redBlue >> 32), unpack(greenCover >> 32)}
	r, g, b := total.encode()
	alpha := min(uint32(total.cover*255+0.9), 255)
	*pixel = [4]uint8{uint8(r * alpha / 255), uint8(g * alpha / 255), uint8(b * alpha / 255), uint8(alpha)}
}
