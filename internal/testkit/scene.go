package testkit

import (
	"image"
	"image/color"
	"math"
)

// Drawn returns a picture with the given pixels.
func Drawn(width, height int, at func(x, y int) color.RGBA) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		picture.SetRGBA(i%width, i/width, at(i%width, i/width))
	}
	return picture
}

// Scene is like a photo: waves of many sizes in warm tones, with a little grain.
func Scene(seed uint64, width, height int) *image.RGBA {
	random := Random(seed)
	var waves [10][3]float64
	for i := range waves {
		waves[i] = [3]float64{random.NormFloat64() * float64(4+5*i), random.NormFloat64() * float64(4+5*i), 7 * random.Float64()}
	}
	return Drawn(width, height, func(x, y int) color.RGBA {
		tone := 0.5 + 0.01*random.NormFloat64()
		for i, w := range waves {
			tone += 0.3 / float64(i+2) * math.Sin(w[0]*float64(x)/float64(width)+w[1]*float64(y)/float64(height)+w[2])
		}
		tone = min(max(tone, 0), 1)
		return color.RGBA{uint8(255 * tone), uint8(225 * tone), uint8(190 * tone), 255}
	})
}
