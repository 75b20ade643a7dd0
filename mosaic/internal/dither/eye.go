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
	// refresh works out the slopes and weights anew from the stickers' values.
	refresh func(values num.Plane)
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

// Refresh works out every sense anew, since Set keeps them only nearly right.
func (p *Picture) Refresh() {
	parallel.For(len(p.Eye.Senses), func(n int) {
		s := p.Eye.Senses[n]
		// The slopes are about to be replaced, so their room can carry the values in.
		for i, c := range p.Colors {
			s.Slope.Values[i] = s.Levels[c]
		}
		s.refresh(s.Slope)
	})
}

// Price returns what it costs to give sticker i another color.
func (p *Picture) Price(i int, c cube.Color) float32 {
	old := p.Colors[i]
	price := p.Eye.Prices[c] - p.Eye.Prices[old] + p.BiasOn(i, c) - p.BiasOn(i, old) + p.edgeCost(i, c) - p.edgeCost(i, old)
	for _, s := range p.Eye.Senses {
		d, w := s.Levels[c]-s.Levels[old], s.Weight.Values[i]
		price += float32(d * (s.Slope.Values[i] + float32(d*w*w*s.Kernel[KernelReach][KernelReach]/2)))
	}
	return price
}

func (p *Picture) BiasOn(i int, c cube.Color) float32 {
	if p.Eye.Bias == nil {
		return 0
	}
	return p.Eye.Bias[i][c]
}

// edgeCost is what sticker i and its four neighbors would pay for differing, if it had a color.
func (p *Picture) edgeCost(i int, c cube.Color) (cost float32) {
	if prices := p.Eye.EdgePrices; prices != nil {
		for j := range num.Beside(i, p.Bounds().Max) {
			if p.Colors[j] != c {
				cost += prices[i] + prices[j]
			}
		}
	}
	return cost
}

// swapExtra is what exchanging the colors of sticker i and the one dx, dy from it costs beyond the prices of the two changes.
func (p *Picture) swapExtra(i, dx, dy int) (price float32) {
	j := i + dy*p.Width + dx
	if p.Eye.EdgePrices != nil && dx*dy == 0 { // each was priced as if it would then match the other
		price = 2 * (p.Eye.EdgePrices[i] + p.Eye.EdgePrices[j])
	}
	for _, s := range p.Eye.Senses {
		d := s.Levels[p.Colors[j]] - s.Levels[p.Colors[i]]
		price -= float32(d * d * s.Weight.Values[i] * s.Weight.Values[j] * s.Kernel[KernelReach+dy][KernelReach+dx])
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

// meanSense minds the squared difference from the wanted values as seen through a blur, but forgives
// a share of what is wrong over a wide area. So a cheek may stay one color that is nearly right.
func meanSense(wanted num.Plane, levels [7]float32, blur, forgiven float32, importance func(i int) float32) *Sense {
	near, wide := num.Gaussian(float64(blur)), num.Gaussian(areaBlur)
	s := &Sense{Levels: levels, Kernel: overlap(near).minus(overlap(wide), forgiven), Slope: wanted.Blank()}
	s.Weight = planeOf(wanted.Size(), func(i int) float32 { return num.Sqrt(2 * importance(i)) })
	once, overWide := wanted.Blank(), wanted.Blank()
	s.refresh = func(errors num.Plane) {
		for i, value := range errors.Values {
			errors.Values[i] = s.Weight.Values[i] * (value - wanted.Values[i])
		}
		if forgiven > 0 {
			errors.BlurInto(once, wide).BlurInto(overWide, wide)
		}
		for i, e := range errors.BlurInto(once, near).BlurInto(s.Slope, near).Values {
			s.Slope.Values[i] = s.Weight.Values[i] * (e - float32(forgiven*overWide.Values[i]))
		}
	}
	return s
}
