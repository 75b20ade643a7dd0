package dither

// A face is read by its eyes, brows and mouth, which in a photo are only a little
// darker than the skin. Stickers have five tones, so the face's own range is spread
// over all of them, with its skin at a tone that suits the person.

import (
	"github.com/cubeloom/cubeloom/mosaic/internal/lab"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
	"github.com/cubeloom/cubeloom/mosaic/internal/subject"
)

// tones returns the lightness that each sticker should have, and prices the warm tones in gray or blue hair and clothes.
func (s *people) tones(hueCosts [][7]float32) num.Plane {
	lightness := s.sharpened(s.meanLightness())
	all := s.original[0].Sorted(func(i int) bool { return !s.IsFixed(i) })
	if all == nil {
		return lightness
	}
	// Skin and hair are judged against the photo's white, so that a dim photo does not darken a person.
	black, white := all.Percentile(2), max(all.Percentile(99), leastWhite)
	curves, skins, seen := map[*subject.Head]num.Curve{}, map[*subject.Head]lab.Color{}, lightness.Blurred(num.Gaussian(roomBlur))
	ofAll := num.Curve{{min(black, white-1), 0}, {white, 1}}
	for _, h := range s.heads {
		if curves[h] = ofAll; len(seen.Sorted(s.onFeaturesOf(h))) >= fewestFeatures { // or else it is too small to have features
			skins[h] = s.skinOf(h)
			curves[h] = s.curveOf(h, seen, num.Ramp(skins[h][0]/white, darkShare, fairShare))
		}
	}
	// Where two heads meet, their curves are blended, or there would be a seam.
	weightAt := func(reach float32) float32 { return 1 / num.Square(num.Square(0.1+num.Square(reach))) }
	darkest, lightest := s.Palette.Span(s.Palette.Tones)
	for i, value := range lightness.Values {
		place, weights := num.MiddleOf(i, s.Width).Mapped(s.view.Place, s.view.Part), weightAt(bodyReach)
		tone := float32(weights * ofAll.At(value))
		for _, h := range s.heads {
			weight := weightAt(subject.HeadOval.Reach(h.Local(place)))
			tone, weights = tone+float32(weight*curves[h].At(value)), weights+weight
		}
		beyond := float32(overshoot * s.face.Values[i])
		tone = num.Clamp(tone/weights, -beyond, 1+beyond)
		if skin, ok := skins[s.nearest[i]]; ok {
			shade := s.original.At(i)
			gray := float32(graynessBeside(skin, shade) * s.person.Values[i] * s.onFeatures(i, featuresEnd, grayStart))
			// Blue clothes count as darker than they are, and so stay blue.
			tone = num.Mix(tone, num.Ramp(value/white+float32(blueDarkening*min(warmth(shade, furHue), 0)), grayDark, grayLight), gray)
			hueCosts[i] = grayCosts(s.Palette, gray)
		}
		lightness.Values[i] = num.Mix(darkest, lightest, tone)
	}
	return lightness
}

// keepDarkClothes takes back what brightness added to the darkest parts outside the faces. The next tones are red and orange, so a black suit would change its color.
func (w *painter) keepDarkClothes() {
	darkest, lightest := w.Palette.Span(w.Palette.Tones)
	for i, before := range w.unadjusted.Values {
		held := num.Ramp(num.Ramp(before, darkest, lightest), liftedTone, heldTone) * (1 - w.people.face.Values[i])
		w.wanted[0].Values[i] = max(w.wanted[0].Values[i]-float32(held*brightnessGain*float32(max(w.Brightness, 0))), 0)
	}
}

// graynessBeside is 1 for a color that has little of a skin's warmth. In a gray photo, it is for one that is much darker or lighter.
func graynessBeside(skin, c lab.Color) float32 {
	byLightness := num.Ramp(num.Abs(c[0]/max(skin[0], 1)-1), grayStep/2, grayStep) * num.Ramp(skin.Chroma(), 2*leastChroma, leastChroma)
	c[0] = max(c[0], skin[0]) // dark hair needs as much chroma as fair hair
	return max(grayness(warmth(c, furHue), float32(warmHair*warmth(skin, furHue))), byLightness)
}

// skinOf returns the color of a face where it is lit.
func (s *people) skinOf(h *subject.Head) (skin lab.Color) {
	for i, plane := range s.original {
		skin[i] = plane.Sorted(s.onFeaturesOf(h)).Percentile(skinPercent)
	}
	return skin
}

// sharpened strengthens what is as thin as an eyelid and as large as an eye. What is between, such as
// wrinkles, is weakened: it would make a person look older. Hair and clothes would turn to clutter, and get little.
func (s *people) sharpened(lightness num.Plane) num.Plane {
	lines := lightness.Blurred(num.Gaussian(lineBlur))
	wrinkles := lightness.BlurredWithin(s.person, num.Gaussian(wrinkleBlur))
	features := lightness.BlurredWithin(s.person, num.Gaussian(float64(num.Clamp(s.size/eyesInFace, 1, widestBlur))))
	for i, value := range lightness.Values {
		change := float32(lineGain*(value-lines.Values[i])) + float32(wrinkleGain*(value-wrinkles.Values[i])) + float32(featureGain*(value-features.Values[i]))
		lightness.Values[i] += float32(change * num.Mix(hairDetail, 1, s.onFeatures(i, hairStart, featuresEnd)) * s.person.Values[i] * detailBySize.At(s.size))
	}
	return lightness
}

// meanLightness is each sticker's mean of lightness, and not of light, in which thin dark lines would fade.
func (s *people) meanLightness() num.Plane {
	place, lightness := s.view.Place, s.original[0].Clone()
	fine := lab.ImageOf(s.view.Detailed().Resized(place.Size().Mul(2)))[0]
	for i := range lightness.Values {
		if at := s.PlaceOf(i).Sub(place.Min); !s.IsFixed(i) {
			lightness.Values[i] = fine.Interpolated(num.Pt(float32(2*at.X+1), float32(2*at.Y+1)))
		}
	}
	s.dropHalo(lightness)
	return lightness
}

// curveOf returns the share of the way from the darkest sticker to the lightest for each lightness on a head.
// Fairness is 0 for a dark skin and 1 for a fair one.
func (s *people) curveOf(h *subject.Head, lightness num.Plane, fairness float32) num.Curve {
	const leastStep = 4
	middle := lightness.Sorted(s.onFeaturesOf(h)).Percentile(50)
	dark, bright := s.rangeOf(h, lightness)
	dark, bright = min(dark, middle-leastStep), max(bright, middle+leastStep)
	shine := num.Mix(darkShine, fairShine, fairness)
	even := num.Mix(featureTone, shine, num.Ramp(middle, dark, bright))
	skin := num.Mix(even, num.Mix(darkSkin, fairSkin, fairness), num.Mix(darkPull, fairPull, fairness))
	// Both slopes go on beyond the face's range.
	return num.Curve{
		{dark - (middle - dark), featureTone - (skin - featureTone)},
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
			dark, bright = max(dark, most.Percentile(strayPercent)), min(bright, most.Percentile(100-strayPercent))
		}
	}
	return dark, bright
}
