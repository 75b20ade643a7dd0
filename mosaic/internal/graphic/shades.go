package graphic

// A flat picture's own few shades are found from single pixels, since shrinking
// would mix them. Those of its areas come first. Then come those of its thin
// lines, which are whatever no mix of two others explains.

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/cubeloom/cubeloom/internal/base/shade"
	"github.com/cubeloom/cubeloom/mosaic/internal/lab"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
	"github.com/cubeloom/cubeloom/mosaic/internal/photo"
)

// swatch is a shade in each of the forms that are needed.
type swatch struct {
	lab    lab.Color
	levels triple // sRGB, from 0 to 255
	light  triple
}

func swatchOf(c color.RGBA) swatch {
	light := triple{shade.Linear(c.R), shade.Linear(c.G), shade.Linear(c.B)}
	return swatch{lab.OfLight(light), triple{float32(c.R), float32(c.G), float32(c.B)}, light}
}

func (s swatch) isWithin(reach float32, other swatch) bool {
	return s.lab.Distance(other.lab, 1) < num.Square(reach)
}

// triple is red, green and blue.
type triple [3]float32

// along returns the share of the way from a to b that comes nearest, and the square of what is left.
func (t triple) along(a, b triple) (share, miss float32) {
	var reach, length float32
	for i := range t {
		reach, length = reach+float32((t[i]-a[i])*(b[i]-a[i])), length+num.Square(b[i]-a[i])
	}
	share = num.Clamp(reach/max(length, 1e-9), 0, 1)
	for i := range t {
		miss += num.Square(t[i] - num.Mix(a[i], b[i], share))
	}
	return share, miss
}

// missOfMixes returns the square of the distance to the nearest mix of two shades.
func (s swatch) missOfMixes(shades []swatch) float32 {
	lowest := float32(math.Inf(1))
	for i, a := range shades {
		for _, b := range shades[:i+1] {
			_, miss := s.levels.along(a.levels, b.levels)
			lowest = min(lowest, miss)
		}
	}
	return lowest
}

// nearestShade returns the index of the nearest of some shades, and the square of its distance.
func (s swatch) nearestShade(shades []swatch) (index int, lowest float32) {
	lowest = float32(math.Inf(1))
	for i, other := range shades {
		if distance := s.lab.Distance(other.lab, 1); distance < lowest {
			index, lowest = i, distance
		}
	}
	return index, lowest
}

// sample is one pixel of a survey.
type sample struct {
	swatch
	// step is the square of the largest distance to a neighboring sample.
	step float32
}

// survey returns opaque pixels from all over a part of a photo.
func survey(p *photo.Photo, part image.Rectangle) (samples []sample) {
	// In a square, neighbors are neighbors however the file is turned. A strip is read as one row.
	side := min(surveySide, part.Dx(), part.Dy())
	if side < narrowestSurvey {
		side = surveySide
	}
	colors := p.Samples(part, side)
	all := make([]sample, len(colors))
	for i, c := range colors {
		all[i].swatch = swatchOf(c)
		for _, j := range [2]int{i - 1, i - side} {
			if j >= 0 && (j != i-1 || i%side != 0) && c.A != 0 && colors[j].A != 0 {
				step := all[i].lab.Distance(all[j].lab, 1)
				all[i].step, all[j].step = max(all[i].step, step), max(all[j].step, step)
			}
		}
	}
	for i, c := range colors {
		if c.A != 0 {
			samples = append(samples, all[i])
		}
	}
	return samples
}

// cluster is the samples of nearly one shade.
type cluster struct {
	swatch
	count, inAreas int
}

func clustersOf(samples []sample) (heaps []cluster) {
	var index [1 << 15]uint16 // by five bits of each level; 0 for none yet
	var sums []triple
	for _, s := range samples {
		key := int(s.levels[0])>>3<<10 | int(s.levels[1])>>3<<5 | int(s.levels[2])>>3
		if index[key] == 0 {
			heaps, sums = append(heaps, cluster{}), append(sums, triple{})
			index[key] = uint16(len(heaps))
		}
		n := index[key] - 1
		heaps[n].count++
		if s.step < num.Square(nearShade) {
			heaps[n].inAreas++
		}
		for i, level := range s.levels {
			sums[n][i] += level
		}
	}
	for n, sum := range sums {
		mean := func(i int) uint8 { return uint8(sum[i]/float32(heaps[n].count) + 0.5) }
		heaps[n].swatch = swatchOf(color.RGBA{mean(0), mean(1), mean(2), 0xFF})
	}
	return heaps
}

// shadesOf returns a picture's own shades, those of large areas first.
func shadesOf(samples []sample) (shades []swatch) {
	fewest := len(samples)/rarestShade + 1
	heaps := clustersOf(samples)
	slices.SortStableFunc(heaps, func(a, b cluster) int { return b.inAreas - a.inAreas })
	for _, h := range heaps {
		if h.inAreas == 0 || len(shades) == mostShades-lineShades {
			break
		}
		if _, distance := h.nearestShade(shades); distance < num.Square(otherShade) {
			continue
		}
		needed := fewest
		if h.missOfMixes(shades) < num.Square(closeMix) { // a soft edge has a few calm pixels too
			needed = softEdgeFactor * fewest
		}
		if h.gathered(heaps).inAreas >= needed {
			shades = append(shades, h.swatch)
		}
	}
	return withLineShades(shades, heaps, lineFactor*fewest)
}

// gathered returns the heap with the counts of all that are near it.
func (h cluster) gathered(heaps []cluster) cluster {
	sum := cluster{swatch: h.swatch}
	for _, other := range heaps {
		if h.isWithin(gatheredReach, other.swatch) {
			sum.count, sum.inAreas = sum.count+other.count, sum.inAreas+other.inAreas
		}
	}
	return sum
}

// withLineShades adds the shades that at least so many samples need. The one that is least like a mix comes first,
// so that a thin line gets its ink and not its blurred edge.
func withLineShades(shades []swatch, heaps []cluster, fewest int) []swatch {
	for len(shades) < mostShades {
		heaps = slices.DeleteFunc(heaps, func(h cluster) bool { return h.missOfMixes(shades) < num.Square(mixReach) })
		if len(heaps) == 0 {
			break
		}
		best, highest := heaps[0], float32(0)
		for _, h := range heaps {
			if worth := float32(min(h.count, fewest)) * h.missOfMixes(shades); worth > highest {
				best, highest = h, worth
			}
		}
		with, explained := append(slices.Clone(shades), best.swatch), 0
		for _, h := range heaps {
			if h.missOfMixes(with) < num.Square(closeMix) {
				explained += h.count
			}
		}
		if explained < fewest && shades != nil {
			break
		}
		shades = with
	}
	return shades
}
