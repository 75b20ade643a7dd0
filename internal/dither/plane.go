package dither

import (
	"math"
	"slices"
)

// plane is one number for each sticker of a picture.
type plane struct {
	width, height int
	values        []float32
}

func newPlane(width, height int) plane { return plane{width, height, make([]float32, width*height)} }

func (p plane) blank() plane { return newPlane(p.width, p.height) }

// bell returns a Gaussian's weights from its middle out to three sigmas.
func bell(sigma float64) []float32 {
	weights, sum := make([]float32, max(int(math.Ceil(3*sigma)), 2)+1), float32(0)
	for d := range weights {
		weights[d] = float32(math.Exp(-float64(d*d) / (2 * sigma * sigma)))
		sum += float32(weights[d] * float32(min(d+1, 2)))
	}
	for d := range weights {
		weights[d] /= sum
	}
	return weights
}

// blurInto writes the blurred plane, with its edges continued outward, to another.
func (p plane) blurInto(out plane, weights []float32) plane {
	reach := len(weights) - 1
	padded := make([]float32, p.width+2*reach)
	middle, lines := padded[reach:][:p.width], make([][]float32, 2*reach+1)
	row := func(y int) []float32 { return p.values[min(max(y, 0), p.height-1)*p.width:][:p.width] }
	for y := range p.height {
		lines[0] = row(y)
		for d := 1; d <= reach; d++ {
			lines[2*d-1], lines[2*d] = row(y-d), row(y+d)
		}
		weigh(middle, lines, weights)
		for d := range reach {
			padded[d], padded[reach+p.width+d] = middle[0], middle[p.width-1]
		}
		lines[0] = middle
		for d := 1; d <= reach; d++ {
			lines[2*d-1], lines[2*d] = padded[reach-d:], padded[reach+d:]
		}
		weigh(out.values[y*p.width:][:p.width], lines, weights)
	}
	return out
}

// weigh sums a middle line and the pairs of lines around it, two pairs a pass. It needs at least two pairs.
func weigh(sums []float32, lines [][]float32, weights []float32) {
	n := len(sums)
	middle, a, b, c, d := lines[0][:n], lines[1][:n], lines[2][:n], lines[3][:n], lines[4][:n]
	own, near, far := weights[0], weights[1], weights[2]
	for i := range sums {
		sums[i] = float32(own*middle[i]) + float32(near*(a[i]+b[i])) + float32(far*(c[i]+d[i]))
	}
	for pair := 3; pair < len(weights); pair += 2 {
		a, b, near = lines[2*pair-1][:n], lines[2*pair][:n], weights[pair]
		if c, d, far = a, b, 0; pair+1 < len(weights) {
			c, d, far = lines[2*pair+1][:n], lines[2*pair+2][:n], weights[pair+1]
		}
		for i := range sums {
			sums[i] += float32(near*(a[i]+b[i])) + float32(far*(c[i]+d[i]))
		}
	}
}

func (p plane) blurred(weights []float32) plane { return p.blurInto(p.blank(), weights) }

// percentiles returns the values that one in a hundred lie below and above.
func percentiles(values []float32) (low, high float32) {
	sorted := slices.Sorted(slices.Values(values))
	return sorted[len(sorted)/100], sorted[len(sorted)-1-len(sorted)/100]
}
