// Package retouch finds where a photo was changed, when only a sample of the old one is left.
//
// A sample is the photo's mean color under each sticker. Saving a photo again or resizing it moves every
// mean a little, and most where the picture has contrast. So each difference is measured against the contrast
// around it, and counts as a change only if it stands well out from those of the rest of the photo.
package retouch

import (
	"image"
	"slices"

	"github.com/cubeloom/cubeloom/mosaic/internal/lab"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
	"github.com/cubeloom/cubeloom/mosaic/internal/photo"
)

// Channels is how many bytes a sample has for a sticker: lightness, the two coordinates of hue, and opacity.
const Channels = 4

// steps is what one unit of a stored byte stands for in each channel. Stored samples depend on it.
var steps = [Channels]float32{2, 4, 4, 10}

// Sample has each channel in turn, row by row, as signed bytes.
type Sample []byte

// These are in steps. They were set so that portraits and logos show no change when they
// are saved as JPEG of quality 45, or at a third of their size, and do when they are made 3% lighter.
const (
	leastChange   = 1.25 // in a photo without noise
	noiseFactor   = 4    // how far a change stands out from the noise
	resizingNoise = 0.3  // what resizing adds on the sharpest edges, while it leaves the rest
	mostNoise     = 1.5  // more than this is no longer noise
	mostShift     = 0.5  // how far noise moves the mean of a few cubes
	usualContrast = 10   // it doubles how far a sticker's mean may move
)

func planesOf(means photo.Linear) [Channels]num.Plane {
	colors := lab.ImageOf(means)
	planes := [Channels]num.Plane{colors[0], colors[1], colors[2], colors[0].Blank()}
	for i := range planes[3].Values {
		planes[3].Values[i] = 100 * means.Opacity(i%means.Size().X, i/means.Size().X)
	}
	for n, plane := range planes {
		for i := range plane.Values {
			plane.Values[i] /= steps[n]
		}
	}
	return planes
}

// SampleOf takes a photo at one pixel a sticker.
func SampleOf(means photo.Linear) (s Sample) {
	for _, plane := range planesOf(means) {
		for _, value := range plane.Values {
			s = append(s, byte(int(value+256.5)))
		}
	}
	return s
}

// Changes returns the stickers under which a photo differs from the sample, which must be of its size.
// It reports false if the photo is another, or was edited all over.
func (s Sample) Changes(means photo.Linear, isResized bool) (changed []bool, isSame bool) {
	size := means.Size()
	count := size.X * size.Y
	changed, hasDetail := make([]bool, count), make([]bool, count)
	for n, moved := range planesOf(means) {
		old, contrast := s[n*count:][:count], moved.Blank()
		for i := range moved.Values {
			moved.Values[i] -= float32(int8(old[i]))
			contrast.Values[i] = contrastAround(old, i, size)
			hasDetail[i] = hasDetail[i] || contrast.Values[i] > 1
		}
		noise := noiseOf(moved, contrast)
		if noise > mostNoise || shiftOf(moved) > mostShift {
			return nil, false
		}
		if isResized {
			noise += resizingNoise
		}
		for i, by := range moved.Values {
			changed[i] = changed[i] || beyondRounding(by) > leastChange+float32(noiseFactor*noise*leeway(contrast.Values[i]))
		}
	}
	// A plain ground is left out, or any two logos on white would be much the same.
	const smallPatch = 36
	changes, telling := 0, 0
	for i := range changed {
		if changed[i] {
			changes++
		}
		if changed[i] || hasDetail[i] {
			telling++
		}
	}
	return changed, changes <= max(telling/3, min(smallPatch, count/2))
}

func beyondRounding(moved float32) float32 { return max(num.Abs(moved)-0.5, 0) }

// shiftOf returns how far most of a photo has moved, once its noise is blurred away.
func shiftOf(moved num.Plane) float32 {
	shifts := moved.Blurred(num.Gaussian(2)).Values
	for i, shift := range shifts {
		shifts[i] = num.Abs(shift)
	}
	slices.Sort(shifts)
	return shifts[len(shifts)/2]
}

func leeway(contrast float32) float32 { return 1 + contrast/usualContrast }

// contrastAround returns the range of the values of a sticker and its eight neighbors.
func contrastAround(values []byte, i int, size image.Point) float32 {
	least, most := int8(values[i]), int8(values[i])
	for y := max(i/size.X-1, 0); y <= min(i/size.X+1, size.Y-1); y++ {
		for _, value := range values[y*size.X+max(i%size.X-1, 0) : y*size.X+min(i%size.X+2, size.X)] {
			least, most = min(least, int8(value)), max(most, int8(value))
		}
	}
	return float32(most) - float32(least)
}

// noiseOf returns how far the means have moved all over a photo. It takes the middle one of
// the figures for its blocks, so that a retouch in some of them does not count. Plain blocks have no say.
func noiseOf(moved, contrast num.Plane) float32 {
	const side = 6
	var figures []float32
	for top := 0; top < moved.Height; top += side {
		for left := 0; left < moved.Width; left += side {
			var most, detail float32
			for y := top; y < min(top+side, moved.Height); y++ {
				for i := y*moved.Width + left; i < y*moved.Width+min(left+side, moved.Width); i++ {
					most, detail = max(most, beyondRounding(moved.Values[i])/leeway(contrast.Values[i])), max(detail, contrast.Values[i])
				}
			}
			if detail > 2 {
				figures = append(figures, most)
			}
		}
	}
	if len(figures) < 8 { // one retouch may lie in most of them
		return 0
	}
	slices.Sort(figures)
	return figures[(len(figures)-1)/2]
}
