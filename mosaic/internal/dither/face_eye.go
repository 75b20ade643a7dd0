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
	e := &Eye{Senses: []*Sense{meanSense(wanted, s.Palette.Levels(0), blur, forgiven, importance)}, speck: speckPrice}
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
