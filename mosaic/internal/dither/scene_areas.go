package dither

import (
	"github.com/cubeloom/cubeloom/mosaic/internal/lab"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
)

// areaSide is that of the square of samples around a sticker. They are two stickers apart.
const areaSide = 5

// areas is a bilateral filter (Tomasi and Manduchi, 1998): it says how much each sample around
// a sticker is of the same thing. So a mean over a lawn takes nothing from the dog on it.
type areas [][areaSide * areaSide]struct {
	sticker int32
	share   float32
}

func areasOf(t lab.Image) areas {
	a, width, height := make(areas, len(t[0].Values)), t[0].Width, t[0].Height
	for i := range a {
		left, top := i%width-(areaSide-1), i/width-(areaSide-1)
		for n := range a[i] {
			j := min(max(top+2*(n/areaSide), 0), height-1)*width + min(max(left+2*(n%areaSide), 0), width-1)
			a[i][n].sticker, a[i][n].share = int32(j), num.Square(num.Ramp(t.At(i).Distance(t.At(j), areaHueShare), areaReach*areaReach, 0))
		}
	}
	return a
}

// mean gives each sticker the mean of its area.
func (a areas) mean(p num.Plane) num.Plane {
	return planeOf(p.Size(), func(i int) float32 {
		var sum, total float32
		for _, s := range &a[i] {
			sum, total = sum+float32(s.share*p.Values[s.sticker]), total+s.share
		}
		return sum / total
	})
}

// negatedLeast gives each sticker the least of its samples, negated. Done twice, that levels every peak
// which is narrower than the square, and leaves steps and wide things as they are: a morphological opening.
func (a areas) negatedLeast(p num.Plane) num.Plane {
	return planeOf(p.Size(), func(i int) float32 {
		least := p.Values[i]
		for _, s := range &a[i] {
			least = min(least, p.Values[s.sticker])
		}
		return -least
	})
}
