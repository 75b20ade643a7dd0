package dither

import (
	"image"

	"github.com/cubeloom/cubeloom/mosaic/internal/lab"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
)

// areaSide is that of the square of samples around a sticker. They are two stickers apart.
const areaSide = 5

// areas is a bilateral filter (Tomasi and Manduchi, 1998): it says how much each sample around
// a sticker is of the same thing. So a mean over a lawn takes nothing from the dog on it.
type areas struct {
	size   image.Point
	shares [][areaSide * areaSide]float32
}

func areasOf(t lab.Image) areas {
	a := areas{t[0].Size(), make([][areaSide * areaSide]float32, len(t[0].Values))}
	for i := range a.shares {
		for n, j := range a.samples(i) {
			a.shares[i][n] = num.Square(num.Ramp(t.At(i).Distance(t.At(j), areaHueShare), areaReach*areaReach, 0))
		}
	}
	return a
}

func (a areas) samples(i int) (samples [areaSide * areaSide]int) {
	left, top := i%a.size.X-(areaSide-1), i/a.size.X-(areaSide-1)
	for n := range samples {
		samples[n] = min(max(top+2*(n/areaSide), 0), a.size.Y-1)*a.size.X + min(max(left+2*(n%areaSide), 0), a.size.X-1)
	}
	return samples
}

// mean gives each sticker the mean of its area.
func (a areas) mean(p num.Plane) num.Plane {
	means := p.Blank()
	for i := range means.Values {
		var sum, total float32
		for n, j := range a.samples(i) {
			sum, total = sum+float32(a.shares[i][n]*p.Values[j]), total+a.shares[i][n]
		}
		means.Values[i] = sum / total
	}
	return means
}
