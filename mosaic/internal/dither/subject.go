package dither

// The subject style is for a pet, a thing, or a person whose face was not found. Its own range is spread over the
// tones, so that eyes and nose show, but it keeps its nature. Its middle stays about as light or dark as it is.
// Warm fur has the warm tones, gray fur is mixed from the darkest and the lightest alone, and what is vivid has its own color.

import (
	"context"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/mosaic/internal/lab"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
)

func (w *painter) setSubjectTones() {
	k, lightness, inside, warmths := w.Palette, w.wanted[0], w.wanted[0].Blank(), w.wanted[0].Blank()
	hasOutline := w.view.ShowsSubject()
	for i, share := range w.view.Covered(lightness.Size()).Values {
		if warmths.Values[i] = warmth(w.wanted.At(i), tanHue); !w.IsFixed(i) && (!hasOutline || share > 0.5) {
			inside.Values[i] = 1
		}
	}
	isInside := func(i int) bool { return inside.Values[i] > 0 }
	own := lightness.Sorted(isInside)
	if w.hueCosts = make([][7]float32, len(w.Colors)); own == nil {
		return
	}
	middle := own.Percentile(50)
	dark, bright := min(own.Percentile(1), middle-leastRange), max(own.Percentile(96), middle+leastRange)
	coat := coatTones.At(middle / max(own.Percentile(99), dimmestWhite))
	curve := num.Curve{{dark, -overshoot}, {middle, coat}, {bright, min(coat+highlight, 1)}, {bright + leastRange, 1}}
	warm := warmFur.At(warmths.Sorted(isInside).Percentile(20) + whiteFurCast.At(coat))
	near := lightness.BlurredWithin(inside, num.Gaussian(strandBlur))
	far := lightness.BlurredWithin(inside, num.Gaussian(float64(num.Clamp(num.Sqrt(float32(len(own)))/eyesAcross, 1, widestBlur))))
	darkest, lightest := k.Span(k.Tones)
	for i, value := range lightness.Values {
		name, vividness := vividColor(k.All, w.wanted.At(i))
		tone := num.Mix(num.Mix(darkest, lightest, curve.At(value)), k.Shades[name][0]+value-far.Values[i], vividPull*vividness)
		// A difference counts against the light around it, so it shows in black fur too.
		detail := (value - near.Values[i] + value - far.Values[i]) / (far.Values[i] + detailFloor)
		lightness.Values[i] = tone + float32(detailGain.At(coat)*detail*(lightest-darkest))

		costs := grayCosts(k, grayness(warmths.Values[i], warm))
		costs[cube.White] += float32(whiteInFurCost * num.Ramp(warmths.Values[i]-warm, 0, goldenWidth))
		if !slices.Contains(k.Tones, cube.Green) {
			costs[cube.Green] = greenPrice
		}
		if vividness > 0.5 {
			for c := range costs {
				costs[c] += float32(otherColorCost * vividness)
			}
			costs[name] = 0
		}
		w.hueCosts[i] = costs
	}
	w.adjust()
	w.moveThresholds()
}

// warmth is how much a shade has of the hue of skin or fur, for its lightness. It is below 0 for blue.
func warmth(c lab.Color, hue num.Point) float32 {
	return num.Pt(c[1], c[2]).Dot(hue) / (max(c[0], darkFur) + hueFloor)
}

// grayness is 0 from a warmth that is clearly warm, and 1 well below it.
func grayness(warmth, warm float32) float32 { return num.Ramp(warmth, warm, warm-grayWidth) }

// grayCosts prices the tones between the darkest and the lightest, in which gray hair would look blond or red.
func grayCosts(k *lab.Palette, grayness float32) (costs [7]float32) {
	for _, c := range k.Tones[1:max(len(k.Tones)-1, 1)] {
		costs[c] = grayPrice * grayness
	}
	return costs
}

// vividColor returns the color whose hue a shade has, and how much that matters, from 0 to 1. It does not for the hue of fur.
func vividColor(usable []cube.Color, shade lab.Color) (cube.Color, float32) {
	hue := shade.Hue()
	name := num.Least([]cube.Color{cube.Red, cube.Yellow, cube.Green, cube.Blue}, func(c cube.Color) float32 { return -hue.Dot(namedHues[c]) })
	if !slices.Contains(usable, name) {
		return name, 0
	}
	return name, float32(num.Ramp(shade.Chroma()/(shade[0]+hueFloor), dull, vivid) * num.Ramp(hue.Dot(furHue), likeFur, unlikeFur))
}

func (w *painter) chooseSubject(ctx context.Context) {
	levels, strength := w.Palette.Levels(0), w.strength()
	blur := num.Mix(flatBlur, fineBlur, strength)
	e := &Eye{
		Senses:     []*Sense{meanSense(w.wanted[0], levels, blur, 0, func(int) float32 { return coatImportance })},
		EdgePrices: slices.Repeat([]float32{coatCalm * (1 - strength)}, len(w.Colors)),
		Bias:       w.hueCosts,
		speck:      coatSpeckPrice,
	}
	if len(w.Palette.Tones) < len(w.Palette.All)-1 { // the tones were chosen
		w.Usable = w.Palette.Tones
	}
	for i, wanted := range w.wanted[0].Values {
		w.Colors[i] = num.Least(w.Usable, func(c cube.Color) float32 { return e.Bias[i][c] + float32(coatImportance*num.Square(levels[c]-wanted)) })
	}
	w.RestoreFixed()
	w.improve(ctx, e, calmPasses)
}
