package dither

import "github.com/cubeloom/cubeloom/mosaic/internal/num"

// The constants of structural similarity (Wang, Bovik, Sheikh and Simoncelli, 2004), for lightness from 0 to 100.
const (
	windowSigma   = 1.5
	meanFloor     = 1
	varianceFloor = 9
)

// structureSense minds whether light and dark vary together with the photo's, in
// each small window, when both are seen through a blur. It forgives a wrong tone
// more than a lost edge or a speckled cheek, as people do.
func structureSense(wanted num.Plane, levels [7]float32, sigma float64) *Sense {
	blur, window := num.Gaussian(sigma), num.Gaussian(windowSigma)
	// A window's mean is no part of its structure. The weights come with each refresh.
	s := &Sense{Levels: levels, Kernel: overlap(blur).minus(overlap(blur, window), 1), Slope: wanted.Blank(), Weight: wanted.Blank()}
	photo, spare := wanted.Blurred(blur), wanted.Blank()
	product := func(a, b num.Plane) num.Plane {
		for i := range spare.Values {
			spare.Values[i] = a.Values[i] * b.Values[i]
		}
		return spare
	}
	photoMean, photoSquare := photo.Blurred(window), product(photo, photo).Blurred(window)
	seen, first, second, third := wanted.Blank(), wanted.Blank(), wanted.Blank(), wanted.Blank()
	bend, fourth := wanted.Blank(), wanted.Blank()
	s.refresh = func(values num.Plane) {
		values.BlurInto(seen, blur)
		mean, square, both := seen.BlurInto(first, window), product(seen, seen).BlurInto(second, window), product(photo, seen).BlurInto(third, window)
		// A window's similarity changes with a pixel by pull·photo - push·seen + rest.
		pull, push, rest := first, second, third
		for i, b := range mean.Values {
			a := photoMean.Values[i]
			means := float32(a*a) + float32(b*b)
			spread := max(photoSquare.Values[i]+square.Values[i]-means, 0) + varianceFloor
			tone := (float32(2*a*b) + meanFloor) / (means + meanFloor)
			structure := (float32(2*(both.Values[i]-float32(a*b))) + varianceFloor) / spread
			pull.Values[i] = 2 * tone / spread
			push.Values[i] = pull.Values[i] * structure
			bend.Values[i] = pull.Values[i] * max(structure, leastStructure)
			rest.Values[i] = float32(push.Values[i]*b) - float32(pull.Values[i]*a) + float32(2*structure*(a-float32(tone*b))/(means+meanFloor))
		}
		pull, push = pull.BlurInto(spare, window), push.BlurInto(fourth, window)
		bend.BlurInto(s.Weight, window)
		rest = rest.BlurInto(first, window)
		for i := range second.Values {
			second.Values[i] = float32(push.Values[i]*seen.Values[i]) - float32(pull.Values[i]*photo.Values[i]) - rest.Values[i]
			s.Weight.Values[i] = num.Sqrt(s.Weight.Values[i])
		}
		second.BlurInto(s.Slope, blur)
	}
	return s
}
