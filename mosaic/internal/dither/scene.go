package dither

// In a scene, hue says what a thing is and lightness says what shape it has.
// Matching the mean hue, as the Color style does, takes a speckle of opposite
// colors. Here a sticker only pays for being of a wrong hue: blue and white make
// any sky, and blue, green and yellow any tree. Among those, light and dark decide.
//
// They decide less, the smoother the photo is. A smooth area is known by its hue
// alone, so it is drawn toward one color, and each change of color in it costs more.
// Grass and water count as smooth wherever the picture has something else to show.

import (
	"context"
	"image"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/mosaic/internal/lab"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
	"github.com/cubeloom/cubeloom/mosaic/internal/photo"
)

// styleByHues returns Portrait for a part of a photo, unless the warm scale of tones would falsify its hues or its grays.
func styleByHues(p *photo.Photo, part image.Rectangle) Style {
	var wrong, gray, seen float32
	for _, c := range p.Samples(part, surveySide) {
		if c.A == 0 {
			continue
		}
		shade := lab.OfShade(c)
		if seen++; shade.Chroma() < someChroma {
			gray++
		} else if shade.Hue().Dot(namedHues[cube.Orange]) < nearHue || isRed(shade) {
			wrong++
		}
	}
	switch {
	case wrong > huedShare*seen:
		return Scene
	case gray > grayShare*seen:
		return Subject
	}
	return Portrait
}

func (w *painter) chooseScene(ctx context.Context) {
	w.paintScene(ctx, make([][7]float32, len(w.Colors)))
}

// paintScene adds its own prices to those that each color already has on each sticker.
func (w *painter) paintScene(ctx context.Context, bias [][7]float32) {
	lightness, soft := w.wanted[0], w.wanted.Blurred(num.Gaussian(grain))
	areas := areasOf(soft)
	area := lab.Image{areas.mean(soft[0]), areas.mean(soft[1]), areas.mean(soft[2])}
	strays := planeOf(lightness.Size(), func(i int) float32 { return num.Abs(lightness.Values[i] - area[0].Values[i]) })
	shifts, edges := lightness.Blank(), make([]float32, len(bias))
	nearby, originalNearby := lightness.Blurred(num.Gaussian(nearbyBlur)), w.original.Blurred(num.Gaussian(nearbyBlur))
	depths := planeOf(lightness.Size(), func(i int) float32 { return originalNearby.Values[i] - w.original.Values[i] })
	spare, silhouettes := w.spareTexture(area[0], strays), w.silhouettes(depths, soft[2], areas)
	for i, texture := range areas.mean(strays.Blurred(num.Gaussian(grain))).Values {
		shade, tone := lab.Color{w.original.Values[i], area[1].Values[i], area[2].Values[i]}, area[0].Values[i]
		// Below half strength, all of the picture turns into flat areas.
		costs, calm, flat := hueCosts(w.Palette, shade), num.Ramp(texture, busyTexture, smoothTexture), num.Ramp(w.strength(), 0.5, 0)
		if isCool(shade) {
			flat = max(flat, spare.Values[i])
			smooth := max(calm, flat)
			calm = max(calm*calm, flat) // brushwork and waves may be mixed before they may lose their hue
			// Green is the only middle tone that does not spoil the waves of a sea or a painted sky.
			costs[cube.Green] = min(costs[cube.Green], num.Mix(greenInBlueCost, wrongHueCost, calm))
			costs[cube.Yellow] += float32(yellowLawnCost * flat * num.Ramp(-shade[1], coolChroma, clearChroma))
			for c := range costs {
				costs[c] *= num.Mix(1, calmHueGain, smooth)
			}
			shifts.Values[i] = hueToneShare * smooth * (w.Palette.Shades[w.cheapest(costs, tone, areaToneCost)][0] - tone)
		} else if isRed(shade) && slices.Contains(w.Palette.All, cube.Red) {
			shifts.Values[i] = redToneShare * (w.Palette.Shades[cube.Red][0] - tone)
		} else { // warm hues and grays have a whole scale of tones to shade with
			calm = max(warmCalmShare*calm, flat)
		}
		lightness.Values[i] = num.Mix(lightness.Values[i], tone, flat)
		if lost := silhouettes.Values[i]; lost > 0 && slices.Contains(w.Palette.All, cube.Red) {
			costs[cube.Blue] = max(costs[cube.Blue], lost*lostInSkyCost)
			if soft[2].Values[i] > -coolChroma {
				costs[cube.Red] *= num.Ramp(shade.Chroma(), coolChroma, clearChroma)
			} else { // the hue is still that of the sky, and so is the calm
				costs[cube.Red], calm = float32(costs[cube.Red]*(1-lost)), calm*(1-lost)
				costs[cube.Green] = max(costs[cube.Green], costs[cube.Blue])
				// Red is lighter than blue, so the eye would rather lose a dark line than draw it so.
				lightness.Values[i] = num.Mix(lightness.Values[i], nearby.Values[i]+redOverBlue, lost*num.Ramp(depths.Values[i], hazeDepth, lineDepth))
			}
		}
		for c, cost := range costs {
			bias[i][c] += cost
		}
		edges[i] = 2 * (1 - w.strength()) * areaCalm * calm
	}
	for i, shift := range areas.mean(shifts).Values {
		lightness.Values[i] += shift
		w.Colors[i] = w.cheapest(bias[i], lightness.Values[i], firstToneCost)
	}
	e := w.toneEye(w.wanted, w.strength())
	// A blue area stays blue from afar if other hues are spread thinly in it, and not if they gather.
	otherHues := [7]float32{cube.Red: 1, cube.Orange: 1, cube.Yellow: 1, cube.Green: 1}
	e.Senses = append(e.Senses, meanSense(planeOf(lightness.Size(), func(int) float32 { return otherHueShare }), otherHues, farBlur, 0, func(i int) float32 {
		return otherHueImportance * num.Ramp(-soft[2].Values[i], coolChroma, clearChroma) * (1 - silhouettes.Values[i])
	}))
	e.Bias, e.EdgePrices, e.speck = bias, edges, sceneSpeckPrice
	w.RestoreFixed()
	w.improve(ctx, e, scenePasses)
}

// silhouettes is 1 for what stands before a blue sky or sea, and would be lost in it if blue stood for black there.
// What is narrow fills only part of its stickers, so it need only lose more of the blue around it than is usual in the picture.
func (w *painter) silhouettes(depths, yellowness num.Plane, a areas) num.Plane {
	sky := w.where(func(i int) bool { return yellowness.Values[i] < -clearChroma }).Blurred(num.Gaussian(skyReach))
	behind := a.negatedLeast(a.negatedLeast(yellowness))
	losses := planeOf(sky.Size(), func(i int) float32 {
		return (w.wanted[2].Values[i] - behind.Values[i]) / max(-behind.Values[i], clearChroma)
	})
	inBlue := losses.Sorted(func(i int) bool { return yellowness.Values[i] <= -coolChroma })
	return planeOf(sky.Size(), func(i int) float32 {
		switch {
		case sky.Values[i] <= skyShare || float32(len(inBlue)) < leastSky*float32(len(sky.Values)):
			return 0
		case yellowness.Values[i] > -coolChroma:
			return 1
		case w.original.Values[i] > hazeTone && depths.Values[i] < hazeDepth: // haze, or a thin cloud
			return 0
		}
		return num.Ramp(losses.Values[i]-float32(usualLosses*inBlue.Percentile(50)), faintLoss, clearLoss)
	})
}

// spareTexture is the share of its texture that a picture can do without: all over if that is
// faint beside the tones of its areas, and around whatever may be its subject.
func (w *painter) spareTexture(tones, strays num.Plane) num.Plane {
	ofPhoto := func(i int) bool { return !w.IsFixed(i) }
	covered, ownTones := w.view.Covered(tones.Size()), tones.Sorted(ofPhoto)
	share := float32(1)
	if ownTones != nil && covered.Sorted(ofPhoto).Percentile(100-leastSubjectPercent) <= 0.5 {
		share = num.Ramp(strays.Sorted(ofPhoto).Percentile(50)/max(ownTones.Percentile(95)-ownTones.Percentile(5), 1), neededTexture, faintTexture)
	}
	return planeOf(tones.Size(), func(i int) float32 { return mostSpared * share * (1 - covered.Values[i]) })
}

// cheapest returns the color that pays least for its hue and for missing a tone.
func (p *Picture) cheapest(costs [7]float32, tone, toneCost float32) cube.Color {
	return num.Least(p.Palette.All, func(c cube.Color) float32 {
		return costs[c] + float32(toneCost*num.Square(p.Palette.Shades[c][0]-tone))
	})
}

// isCool reports whether a shade is clearly green or blue. No skin or fur is.
// What is light must be further from yellow, since pale fur takes a tint from the lawn.
func isCool(v lab.Color) bool {
	return v.Chroma() > coolChroma && v.Hue().Dot(teal) > num.Mix(coolHue, paleCoolHue, num.Ramp(v[0], middleTone, paleTone))
}

// isRed reports whether a shade is as red as paint is, and no skin or fur. Where gloss pales it, its hue must be closer.
func isRed(v lab.Color) bool {
	return v.Chroma() >= lab.HuedChroma && v.Hue().Dot(namedHues[cube.Red]) > num.Mix(closeHue, sameHue, num.Ramp(v.Chroma(), paleChroma, lab.VividChroma))
}

// hueCosts returns what each color pays on a sticker of some shade.
func hueCosts(k *lab.Palette, v lab.Color) (costs [7]float32) {
	hue, clear, cool := v.Hue(), num.Ramp(v.Chroma(), faintChroma, clearChroma), isCool(v)
	for _, c := range k.All {
		gray, wrong := inGray[c], float32(wrongHueCost*num.Square(num.Ramp(hue.Dot(namedHues[c]), sameHue, otherHue)))
		switch {
		case c == cube.White:
			wrong = float32(whiteCost * num.Ramp(v.Chroma(), 0, lab.HuedChroma))
		case c == cube.Blue:
			wrong = min(wrong, num.Mix(blackCost, wrong, num.Ramp(v[0], blackTone, middleTone)))
		case c == cube.Green && !cool && !slices.Contains(k.Tones, c):
			gray, wrong = greenPrice, greenPrice
		case (c == cube.Red || c == cube.Orange) && cool, (c == cube.Orange || c == cube.Yellow) && isRed(v):
			wrong = wrongHueCost
		}
		costs[c] = num.Mix(gray, wrong, clear)
	}
	return costs
}
