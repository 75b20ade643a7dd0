package dither

// From across a room each sticker runs a little into its neighbors. A portrait's
// stickers are chosen for that view: errors count as they would then be seen.

import (
	"context"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/mosaic/internal/lab"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
)

// choose gives the picture the stickers for the tones in t.
func (s *people) choose(ctx context.Context, t lab.Image, hueCosts [][7]float32, strength, diffused float32) {
	s.diffuse(t, s.Palette.Tones, diffused, 0)
	for i, costs := range hueCosts {
		if costs[s.Colors[i]] == grayPrice { // no single change would lead out of a warm area, so gray starts as a checkerboard
			s.Colors[i] = s.Palette.Tones[(i%s.Width+i/s.Width)%2*(len(s.Palette.Tones)-1)]
		}
	}
	s.improve(ctx, s.eye(t[0], hueCosts, strength), calmPasses)
}

// eye minds the middle of each face most. Elsewhere it favors flat areas.
func (s *people) eye(wanted num.Plane, hueCosts [][7]float32, strength float32) *Eye {
	importance := func(i int) float32 {
		return faceImportance * num.Mix(1, middleMatters, s.onFeatures(i, 1, middleReach))
	}
	blur := num.Mix(roomBlur, fineBlur, num.Ramp(strength, 0.5, 1))
	forgiven := float32(mostForgiven * num.Ramp(strength, 1, 0.5))
	e := &Eye{Senses: []*Sense{lineSense(wanted, s.Palette.Levels(0), blur, forgiven, importance)}, speck: speckPrice}
	if !slices.Contains(s.Usable, cube.Green) {
		e.Prices[cube.Green] = greenPrice
	}
	flatness := float32(posterCalm * num.Ramp(strength, 0.5, 0))
	e.EdgePrices, e.Bias = make([]float32, len(s.Colors)), hueCosts
	for i := range e.EdgePrices {
		// The darkest colors differ little, so the full price for edges would wipe out all shape in dark hair and clothes.
		calm := float32(hairCalm * min(num.Ramp(wanted.Values[i], darkHair, calmHair), 1-s.onFeatures(i, hairStart, featuresEnd)))
		e.EdgePrices[i] = float32(calm*2*(1-strength)) + flatness
	}
	return e
}

// lineSense minds the squared difference from the wanted values as seen through a blur, but forgives
// a share of what is wrong over a wide area. So a cheek may stay one color that is nearly right.
func lineSense(wanted num.Plane, levels [7]float32, blur, forgiven float32, importance func(i int) float32) *Sense {
	near, wide := num.Gaussian(float64(blur)), num.Gaussian(areaBlur)
	s := newSense(wanted, levels, overlap(near).minus(overlap(wide), forgiven), importance)
	errors, once, fromNear, overWide := wanted.Blank(), wanted.Blank(), wanted.Blank(), wanted.Blank()
	s.refresh = func(values num.Plane) (wrongness float64) {
		for i, value := range values.Values {
			errors.Values[i] = s.Weight.Values[i] * (value - wanted.Values[i])
		}
		errors.BlurInto(once, near).BlurInto(fromNear, near)
		errors.BlurInto(once, wide).BlurInto(overWide, wide)
		for i, e := range errors.Values {
			minded := fromNear.Values[i] - float32(forgiven*overWide.Values[i])
			s.Slope.Values[i] = s.Weight.Values[i] * minded
			wrongness += float64(float32(e * minded / 2))
		}
		return wrongness
	}
	return s
}
