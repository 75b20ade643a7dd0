package graphic

import (
	"image"
	"slices"

	"github.com/cubeloom/cubeloom/mosaic/internal/lab"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
	"github.com/cubeloom/cubeloom/mosaic/internal/photo"
)

// IsFlat reports whether a part of a photo is drawn in a few shades. It asks for a face only if it is in doubt.
func IsFlat(p *photo.Photo, part image.Rectangle, hasFace func() bool) bool {
	samples := survey(p, part)
	shades := shadesOf(samples)
	if shades == nil {
		return false
	}
	// A photo on a plain backdrop is not flat art, so the largest area is left out.
	largest := commonest(shades, samples)
	subject := slices.DeleteFunc(slices.Clone(samples), func(x sample) bool { return x.isWithin(nearShade, largest) })
	if len(subject) <= len(samples)/rarestSubject {
		return !p.Opaque() || len(shades) > 1 || largest.lab.Chroma() >= lab.HuedChroma
	}
	m := measure(subject, shades, largest)
	if p.Opaque() && m.dull > mostlyAll { // a dim photo has few shades too
		return false
	}
	if len(subject) > len(samples)/2 && m.still < fewStill && m.vivid < someVivid && m.exact < nearlyAll { // grass is all edges
		return false
	}
	flatness := m.exact + m.still + float32(edgeWeight*m.onEdges)
	isCartoon := flatness >= possible && m.vivid > someVivid && (m.onEdges > cartoonEdges || !p.Opaque())
	// Compression may leave no pixel of a few inks exact. One must be vivid, since any gray photo is a mix of two.
	isSmudged := len(shades) <= fewInks && m.vivid > someVivid && m.onEdges > smudgedEdges && m.strays < fewStrays
	return flatness >= sure || (flatness >= likely || isCartoon || isSmudged) && !hasFace()
}

// commonest returns the shade that is the nearest to most samples.
func commonest(shades []swatch, samples []sample) swatch {
	counts := make([]int, len(shades))
	for _, x := range samples {
		nearest, _ := x.nearestShade(shades)
		counts[nearest]++
	}
	return shades[slices.Index(counts, slices.Max(counts))]
}

// measures are shares of a picture's samples.
type measures struct {
	exact   float32 // of one of its shades
	strays  float32 // not even a mix of two
	still   float32 // the same as their neighbors
	onEdges float32 // very unlike a neighbor
	vivid   float32
	dull    float32 // without a hue, and much like the backdrop
}

func measure(samples []sample, shades []swatch, backdrop swatch) (m measures) {
	count := func(share *float32, counts bool) {
		if counts {
			*share += 1 / float32(len(samples))
		}
	}
	for _, x := range samples {
		nearest, distance := x.nearestShade(shades)
		_, miss := x.levels.along(shades[nearest].levels, backdrop.levels)
		count(&m.exact, distance < num.Square(sameShade))
		count(&m.strays, miss > num.Square(mixReach) && x.missOfMixes(shades) > num.Square(mixReach))
		count(&m.still, x.step < num.Square(stillStep))
		count(&m.onEdges, x.step >= num.Square(edgeStep))
		count(&m.vivid, x.lab.Chroma() >= lab.VividChroma)
		count(&m.dull, x.isWithin(dullReach, backdrop) && x.lab.Chroma() < lab.HuedChroma)
	}
	return m
}
