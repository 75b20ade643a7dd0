package dither

// The eye is a model of how wrong a picture looks, kept in a form that prices
// one sticker's change in a few multiplications. Near the present stickers each of
// its senses is a quadratic in their values, so a change by d costs
//
//	d·slope + d²·curvature/2
//
// and moves the slopes of the stickers around it by d times a kernel. That is how
// an error at one sticker is passed on to its neighbors.

import (
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/parallel"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
)

const KernelReach = 4

// kernel is how much two stickers' errors add up, by the rows and columns between them.
type kernel [2*KernelReach + 1][2*KernelReach + 1]float32

// minus takes a share of another kernel away.
func (k kernel) minus(other kernel, share float32) kernel {
	for y := range k {
		for x := range k[y] {
			k[y][x] -= float32(share * other[y][x])
		}
	}
	return k
}

// overlap is the kernel of two stickers that are both seen through the blurs.
func overlap(blurs ...[]float32) (k kernel) {
	const side = 8*KernelReach + 1
	dot := num.NewPlane(side, side)
	dot.Values[side*side/2] = 1
	for _, weights := range slices.Concat(blurs, blurs) {
		dot = dot.Blurred(weights)
	}
	for y := range k {
		copy(k[y][:], dot.Values[(side/2-KernelReach+y)*side+side/2-KernelReach:])
	}
	return k
}

// Sense is one way in which a picture can be wrong.
type Sense struct {
	Levels [7]float32 // each color's value
	Kernel kernel
	Slope  num.Plane
	Weight num.Plane // the curvature between two stickers is their weights times the kernel
	// refresh works out the slopes and weights anew from the stickers' values, and returns the error.
	refresh func(values num.Plane) float64
}

// newSense gives each sticker the weight that its importance asks for.
func newSense(like num.Plane, levels [7]float32, k kernel, importance func(i int) float32) *Sense {
	s := &Sense{Levels: levels, Kernel: k, Slope: like.Blank(), Weight: like.Blank()}
	for i := range s.Weight.Values {
		s.Weight.Values[i] = num.Sqrt(2 * importance(i))
	}
	return s
}

// Eye is the senses, and further prices for single stickers and their neighbors.
type Eye struct {
	Senses []*Sense
	// Prices is a flat cost for each color, high for one that is a last resort.
	Prices [7]float32
	// Bias, unless it is nil, is a further cost for each color on each sticker.
	Bias [][7]float32
	// EdgePrices, unless it is nil, is what each sticker pays for each neighbor of another color.
	EdgePrices []float32
	// speck is what a sticker pays for having no neighbor of its color. Only improve minds it.
	speck float32
}

// Refresh returns how wrong the picture looks.
func (p *Picture) Refresh() (wrongness float64) {
	errors := make([]float64, len(p.Eye.Senses))
	parallel.For(len(errors), func(n int) {
		s := p.Eye.Senses[n]
		// The slopes are about to be replaced, so their room can carry the values in.
		for i, c := range p.Colors {
			s.Slope.Values[i] = s.Levels[c]
		}
		errors[n] = s.refresh(s.Slope)
	})
	for _, e := range errors {
		wrongness += e
	}
	for i, c := range p.Colors {
		wrongness += float64(p.Eye.Prices[c] + p.BiasOn(i, c) + float32(p.edgeCost(i, c)/2))
	}
	return wrongness
}

// Price returns what it costs to give sticker i another color.
func (p *Picture) Price(i int, c cube.Color) float32 {
	old := p.Colors[i]
	price := p.Eye.Prices[c] - p.Eye.Prices[old] + p.localPrice(i, c)
	for _, s := range p.Eye.Senses {
		d, w := s.Levels[c]-s.Levels[old], s.Weight.Values[i]
		price += float32(d * (s.Slope.Values[i] + float32(d*w*w*s.Kernel[KernelReach][KernelReach]/2)))
	}
	return price
}

// localPrice is the part of a change's price that does not come from the senses.
func (p *Picture) localPrice(i int, c cube.Color) float32 {
	if p.Eye.Bias == nil && p.Eye.EdgePrices == nil {
		return 0
	}
	return p.BiasOn(i, c) - p.BiasOn(i, p.Colors[i]) + p.edgeCost(i, c) - p.edgeCost(i, p.Colors[i])
}

func (p *Picture) BiasOn(i int, c cube.Color) float32 {
	if p.Eye.Bias == nil {
		return 0
	}
	return p.Eye.Bias[i][c]
}

// edgeCost is what sticker i and its four neighbors would pay for differing, if it had a color.
func (p *Picture) edgeCost(i int, c cube.Color) (cost float32) {
	calm := p.Eye.EdgePrices
	if calm == nil {
		return 0
	}
	x := i % p.Width
	if x > 0 && p.Colors[i-1] != c {
		cost += calm[i] + calm[i-1]
	}
	if x+1 < p.Width && p.Colors[i+1] != c {
		cost += calm[i] + calm[i+1]
	}
	if above := i - p.Width; above >= 0 && p.Colors[above] != c {
		cost += calm[i] + calm[above]
	}
	if below := i + p.Width; below < len(p.Colors) && p.Colors[below] != c {
		cost += calm[i] + calm[below]
	}
	return cost
}

// swapPrice returns what it costs to exchange the colors of sticker i and the one dx, dy from it.
func (p *Picture) swapPrice(i, dx, dy int) (price float32) {
	j := i + dy*p.Width + dx
	price = p.localPrice(i, p.Colors[j]) + p.localPrice(j, p.Colors[i])
	if p.Eye.EdgePrices != nil && dx*dy == 0 { // each was priced as if it would then match the other
		price += 2 * (p.Eye.EdgePrices[i] + p.Eye.EdgePrices[j])
	}
	for _, s := range p.Eye.Senses {
		d, v, w := s.Levels[p.Colors[j]]-s.Levels[p.Colors[i]], s.Weight.Values[i], s.Weight.Values[j]
		curvature := float32((float32(v*v)+float32(w*w))*s.Kernel[KernelReach][KernelReach]/2) - float32(v*w*s.Kernel[KernelReach+dy][KernelReach+dx])
		price += float32(d * (s.Slope.Values[i] - s.Slope.Values[j] + float32(d*curvature)))
	}
	return price
}

// Set changes a sticker, and passes its error on.
func (p *Picture) Set(i int, c cube.Color) {
	if p.Colors[i] == c {
		return
	}
	x, y := i%p.Width, i/p.Width
	left, right := max(x-KernelReach, 0), min(x+KernelReach+1, p.Width)
	for _, s := range p.Eye.Senses {
		d := (s.Levels[c] - s.Levels[p.Colors[i]]) * s.Weight.Values[i]
		for row := max(y-KernelReach, 0); row <= min(y+KernelReach, p.Height-1); row++ {
			slopes := s.Slope.Values[row*p.Width+left : row*p.Width+right]
			weights, shares := s.Weight.Values[row*p.Width+left:][:len(slopes)], s.Kernel[row-y+KernelReach][left-x+KernelReach:][:len(slopes)]
			for j := range slopes {
				slopes[j] += float32(d * weights[j] * shares[j])
			}
		}
	}
	p.Colors[i] = c
}

// meanSense minds the squared difference from the wanted values, as seen through a blur.
func meanSense(wanted num.Plane, levels [7]float32, sigma float64, importance func(i int) float32) *Sense {
	blur, seen := num.Gaussian(sigma), wanted.Blank()
	s := newSense(wanted, levels, overlap(blur), importance)
	s.refresh = func(values num.Plane) (wrongness float64) {
		for i := range values.Values {
			values.Values[i] -= wanted.Values[i]
		}
		for i, e := range values.BlurInto(seen, blur).Values {
			seen.Values[i] = s.Weight.Values[i] * s.Weight.Values[i] * e
			wrongness += float64(float32(seen.Values[i] * e / 2))
		}
		seen.BlurInto(s.Slope, blur)
		return wrongness
	}
	return s
}
