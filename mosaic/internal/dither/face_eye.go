package dither

// From across a room each sticker runs a little into its neighbors. A portrait's
// stickers are chosen for that view: errors count as they would then be seen.

import (
	"context"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/mosaic/internal/lab"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
	"github.com/cubeloom/cubeloom/mosaic/internal/subject"
)

// roomBlur is how far, in stickers, each is seen to spread.
const roomBlur = 0.55

// calmPasses is enough for an eye that wants flat areas: they settle sooner than a speckle does.
const calmPasses = 12

// greenPrice keeps green out of the picture where cubes force a change. This eye sees no hue, and would take it for orange.
const greenPrice = 4

// choose gives the picture the stickers for the tones in t.
func (s *people) choose(ctx context.Context, t lab.Image, strength, diffused float32) {
	s.diffuse(t, s.Palette.Tones, diffused, 0)
	s.improve(ctx, s.eye(t[0], strength), calmPasses)
}

// eye minds the middle of each face most. Elsewhere it favors flat areas.
func (s *people) eye(wanted num.Plane, strength float32) *Eye {
	importance := func(i int) float32 {
		inMiddle := num.Ramp(subject.FeaturesOval.Reach(s.local[i]), 1, 0.2)
		return 0.01 * num.Mix(1, middleMatters, inMiddle)
	}
	blur := num.Mix(roomBlur, 0.8, num.Ramp(strength, 0.5, 1))
	forgiven := float32(0.8 * num.Ramp(strength, 1, 0.5))
	e := &Eye{Senses: []*Sense{lineSense(wanted, s.Palette.Levels(0), blur, forgiven, importance)}, speck: speckPrice}
	if !slices.Contains(s.Usable, cube.Green) {
		e.Prices[cube.Green] = greenPrice
	}
	flatness := float32(0.1 * num.Ramp(strength, 0.5, 0)) // for the look of a poster
	e.EdgePrices, e.Bias = make([]float32, len(s.Colors)), make([][7]float32, len(s.Colors))
	for i := range e.EdgePrices {
		// The darkest colors differ little, so the full price for edges would wipe out all shape in dark hair and clothes.
		calm := float32(hairCalm * min(num.Ramp(wanted.Values[i], 42, 60), 1-s.nearFeatures(i)))
		e.EdgePrices[i] = float32(calm*2*(1-strength)) + flatness
		if s.Ground != nil && s.onRim(i) { // it may need a pencil line
			continue
		}
		for _, c := range s.Palette.Tones[1 : len(s.Palette.Tones)-1] {
			e.Bias[i][c] = grayPrice * s.gray.Values[i]
		}
	}
	return e
}

// lineSense minds the squared difference from the wanted values as seen through a blur, but forgives
// a share of what is wrong over a wide area. So a cheek may stay one color that is nearly right.
func lineSense(wanted num.Plane, levels [7]float32, blur, forgiven float32, importance func(i int) float32) *Sense {
	near, wide := num.Gaussian(float64(blur)), num.Gaussian(1.25)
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
