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
	k, lightness, inside := w.Palette, w.wanted[0], w.wanted[0].Blank()
	hasOutline := w.view.ShowsSubject()
	for i, share := range w.view.Covered(lightness.Size()).Values {
		if !w.IsFixed(i) && (!hasOutline || share > 0.5) {
			inside.Values[i] = 1
		}
	}
	own := lightness.Sorted(func(i int) bool { return inside.Values[i] > 0 })
	if own == nil {
		return
	}
	middle := own.Percentile(50)
	dark, bright := min(own.Percentile(1), middle-leastRange), max(own.Percentile(96), middle+leastRange)
	coat := coatTones.At(middle / max(own.Percentile(99), dimmestWhite))
	curve := num.Curve{{dark, 0}, {middle, coat}, {bright, min(coat+sheen, 1)}, {bright + leastRange, 1}}
	near := lightness.BlurredWithin(inside, num.Gaussian(0.8))
	far := lightness.BlurredWithin(inside, num.Gaussian(float64(num.Clamp(num.Sqrt(float32(len(own)))/eyesAcross, 1, 30))))
	darkest, lightest := k.Span(k.Tones)
	for i, value := range lightness.Values {
		name, vividness := vividColor(k.All, w.wanted.At(i))
		tone := num.Mix(num.Mix(darkest, lightest, curve.At(value)), k.Shades[name][0]+value-far.Values[i], vividPull*vividness)
		// A difference counts against the light around it, so it shows in black fur too.
		detail := (value - near.Values[i] + value - far.Values[i]) / (far.Values[i] + detailFloor)
		lightness.Values[i] = tone + float32(detailGain*detail*(lightest-darkest))
	}
	w.adjust()
	w.moveThresholds(midwayThresholds(k))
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

// subjectCosts returns what each color pays on a sticker of the subject, for its hue.
func (w *painter) subjectCosts(i int) (costs [7]float32) {
	shade, tones := lab.Color{w.original.Values[i], w.wanted[1].Values[i], w.wanted[2].Values[i]}, w.Palette.Tones
	warmth := num.Pt(shade[1], shade[2]).Dot(furHue) / (shade[0] + hueFloor)
	name, vividness := vividColor(w.Palette.All, shade)
	for _, c := range tones[1:max(len(tones)-1, 1)] {
		costs[c] = float32(warmInGrayCost * num.Ramp(warmth, warmFur, grayFur))
	}
	costs[cube.White] += float32(whiteInFurCost * num.Ramp(warmth, warmFur, goldenFur))
	if !slices.Contains(tones, cube.Green) {
		costs[cube.Green] = greenPrice
	}
	if vividness > 0.5 {
		for c := range costs {
			costs[c] += float32(otherColorCost * vividness)
		}
		costs[name] = 0
	}
	return costs
}

// addMixedColors adds to each color's cost the share of some stickers on which it may be mixed in.
func (w *painter) addMixedColors(costs *[7]float32, stickers []int) {
	for _, i := range stickers {
		for c, cost := range w.subjectCosts(i) {
			costs[c] += num.Ramp(cost, whiteInFurCost, 0) / float32(len(stickers))
		}
	}
}

func (w *painter) chooseSubject(ctx context.Context) {
	levels, strength := w.Palette.Levels(0), w.strength()
	blur := num.Mix(flatBlur, fineBlur, strength)
	e := &Eye{
		Senses:     []*Sense{meanSense(w.wanted[0], levels, float64(blur), func(int) float32 { return coatImportance })},
		EdgePrices: slices.Repeat([]float32{coatCalm * (1 - strength)}, len(w.Colors)),
	}
	if len(w.Palette.Tones) < len(w.Palette.All)-1 { // the tones were chosen
		w.Usable = w.Palette.Tones
	}
	for i, wanted := range w.wanted[0].Values {
		costs := w.subjectCosts(i)
		e.Bias = append(e.Bias, costs)
		w.Colors[i] = num.Least(w.Usable, func(c cube.Color) float32 { return costs[c] + float32(coatImportance*num.Square(levels[c]-wanted)) })
	}
	w.RestoreFixed()
	w.improve(ctx, e, calmPasses)
}
