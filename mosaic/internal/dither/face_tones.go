package dither

// A face is read by its eyes, brows and mouth, which in a photo are only a little
// darker than the skin. Stickers have five tones, so the face's own range is spread
// over all of them, with its skin at a tone that suits the person.

import (
	"image"

	"github.com/cubeloom/cubeloom/mosaic/internal/lab"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
	"github.com/cubeloom/cubeloom/mosaic/internal/subject"
)

// Shares of the way from the darkest sticker to the lightest. A dark skin's
// middle is drawn toward orange, and a fair one's toward a little below yellow.
const (
	darkFeature, fairFeature = 0.02, 0.1
	darkSkin, fairSkin       = 0.42, 0.72
	darkShine, fairShine     = 0.91, 0.99
	// overshoot is how far a face may ask beyond either end. The stickers around then make up for it.
	overshoot = 0.15
)

// How far the skin is drawn from where an even spread would put it. That bends the
// face's shading, but without it a dark skin would come out as light as a fair one.
const darkPull, fairPull = 0.7, 0.3

// tones returns the lightness that each sticker should have.
func (s *people) tones() num.Plane {
	lightness := s.sharpened()
	all := lightness.Sorted(func(i int) bool { return !s.IsFixed(i) })
	if all == nil {
		return lightness
	}
	curves, seen := map[*subject.Head]num.Curve{}, lightness.Blurred(num.Gaussian(roomBlur))
	for _, h := range s.heads {
		curves[h] = s.curveOf(h, seen, all)
	}
	darkest, lightest := s.Palette.Span(s.Palette.Tones)
	for i, value := range lightness.Values {
		// Where two heads meet, their curves are blended, or there would be a seam.
		var ofFaces, weights float32
		for _, h := range s.heads {
			weight := 1 / num.Square(num.Square(0.1+num.Square(subject.HeadOval.Reach(h.Local(num.MiddleOf(i, s.Width).Mapped(s.view.Place, s.view.Part))))))
			ofFaces, weights = ofFaces+float32(weight*curves[h].At(value)), weights+weight
		}
		// Hair and clothes are often darker or lighter than any of the face, and keep some detail.
		ofAll := num.Ramp(value, all.Percentile(2), max(all.Percentile(99), all.Percentile(2)+1))
		share := num.Mix(0.72, 1, s.face.Values[i])
		beyond := float32(overshoot * s.face.Values[i])
		lightness.Values[i] = num.Mix(darkest, lightest, num.Mix(ofAll, num.Clamp(ofFaces/weights, -beyond, 1+beyond), share))
	}
	return lightness
}

// sharpened strengthens what is as thin as an eyelid and as large as an eye. What
// is between, such as wrinkles, is weakened: it would make a person look older.
func (s *people) sharpened() num.Plane {
	const lineGain, wrinkleGain, featureGain, thinGain = 3.1, -0.95, 0.36, 1.2
	lightness := s.meanLightness()
	lines := lightness.Blurred(num.Gaussian(0.6))
	wrinkles := lightness.BlurredWithin(s.person, num.Gaussian(1.2))
	features := lightness.BlurredWithin(s.person, num.Gaussian(float64(num.Clamp(s.size/10, 1, 30))))
	for i, value := range lightness.Values {
		change := float32(lineGain * (value - lines.Values[i]))
		change += float32(wrinkleGain * (value - wrinkles.Values[i]))
		change += float32(featureGain * (value - features.Values[i]))
		// The two means differ where something dark is thinner than a sticker.
		change += float32(thinGain * (value - s.original[0].Values[i]))
		lightness.Values[i] += float32(change * s.detail(i))
	}
	return lightness
}

// meanLightness is each sticker's mean of lightness, and not of light, in which thin dark lines would fade.
func (s *people) meanLightness() num.Plane {
	place, lightness := s.view.Place, s.original[0].Blank()
	fine := lab.ImageOf(s.view.Detailed().Resized(place.Size().Mul(2)))[0]
	copy(lightness.Values, s.original[0].Values)
	for i := range lightness.Values {
		if at := image.Pt(i%s.Width, i/s.Width).Sub(place.Min); !s.IsFixed(i) {
			lightness.Values[i] = fine.Interpolated(num.Pt(float32(2*at.X+1), float32(2*at.Y+1)))
		}
	}
	s.dropHalo(lightness)
	return lightness
}

// curveOf returns the share of the way from the darkest sticker to the lightest for each lightness on a head.
func (s *people) curveOf(h *subject.Head, lightness num.Plane, all num.Sorted) num.Curve {
	own := lightness.Sorted(s.onFeaturesOf(h))
	if len(own) < 4 { // too small to have features
		return num.Curve{{all.Percentile(1), 0}, {all.Percentile(99) + 1, 1}}
	}
	const leastStep = 4
	middle := own.Percentile(50)
	dark, bright := s.rangeOf(h, lightness)
	dark, bright = min(dark, middle-leastStep), max(bright, middle+leastStep)
	fairness := s.fairnessOf(h)
	feature, shine := num.Mix(darkFeature, fairFeature, fairness), num.Mix(darkShine, fairShine, fairness)
	even := num.Mix(feature, shine, num.Ramp(middle, dark, bright))
	skin := num.Mix(even, num.Mix(darkSkin, fairSkin, fairness), num.Mix(darkPull, fairPull, fairness))
	// Both slopes go on beyond the face's range.
	return num.Curve{
		{dark - (middle - dark), feature - (skin - feature)},
		{middle, skin},
		{bright + (bright - middle), shine + (shine - skin)},
	}
}

// rangeOf returns the dark and the bright end of a head's features. Beside a turned face there is
// hair or sky, which must not take up the range, so an end counts only if it is there without either side.
func (s *people) rangeOf(h *subject.Head, lightness num.Plane) (dark, bright float32) {
	onFeatures := s.onFeaturesOf(h)
	dark, bright = 0, 100
	for _, side := range [3]float32{-1, 0, 1} {
		if most := lightness.Sorted(func(i int) bool { return onFeatures(i) && side*s.local[i].X < 0.15 }); most != nil {
			dark, bright = max(dark, most.Percentile(4)), min(bright, most.Percentile(96))
		}
	}
	return dark, bright
}

// fairnessOf is 0 for a dark skin and 1 for a fair one. It judges the lit skin
// against the photo's white, so that a dim photo does not darken a person.
func (s *people) fairnessOf(h *subject.Head) float32 {
	white := max(s.original[0].Sorted(func(i int) bool { return !s.IsFixed(i) }).Percentile(99), 70)
	return num.Ramp(s.original[0].Sorted(s.onFeaturesOf(h)).Percentile(65)/white, 0.55, 0.8)
}
