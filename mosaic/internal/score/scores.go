package main

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/lucasb-eyer/go-colorful"
)

// A score is one of the measures that docs/performance.md defines. They share no code with the styles that they judge.
type score string

const (
	calm     score = "calm"
	outline  score = "outline"
	size     score = "size"
	detail   score = "detail"
	clean    score = "clean"
	tone     score = "tone"
	hue      score = "hue"
	distance score = "distance"
	contrast score = "contrast"
)

var allScores = []score{calm, outline, size, detail, clean, tone, hue, distance, contrast}

// scores has those that were taken. One that has nothing to measure, such as the hue of a gray photo, is NaN.
type scores map[score]float64

const (
	cleanCalm, cleanOutline = 0.95, 0.80
	// blueLightness is that of the darkest sticker.
	blueLightness = 32
)

// subjectScores says how well the subject stands out. All three pictures have one pixel a sticker.
func subjectScores(photo, mask, wall *image.RGBA) scores {
	subject := planeOf(mask, func(c colorful.Color) float64 { return oneIf(c.G > 0.5) })
	wanted, shown := lightness(photo).blurred(1), lightness(wall).blurred(1)

	var groundColor color.RGBA // stays no sticker's if there is no ground
	var ground, rim []color.RGBA
	var wantedInside, shownInside []float64
	counts := map[color.RGBA]int{}
	for i := range subject.values {
		c := pixel(wall, i)
		if subject.allAround(i, 1, 0) {
			ground = append(ground, c)
			if counts[c]++; counts[c] > counts[groundColor] {
				groundColor = c
			}
		}
		if subject.allAround(i, 1, 1) && !subject.allAround(i, 3, 1) {
			rim = append(rim, c)
		}
		if subject.allAround(i, 2, 1) {
			wantedInside, shownInside = append(wantedInside, wanted.values[i]), append(shownInside, shown.values[i])
		}
	}
	s := scores{calm: 1, outline: 1 - share(rim, groundColor), size: mean(subject.values), detail: correlation(wantedInside, shownInside)}
	if ground != nil {
		s[calm] = share(ground, groundColor)
	}
	s[clean] = oneIf(s[calm] >= cleanCalm && s[outline] >= cleanOutline)
	return s
}

func share(stickers []color.RGBA, of color.RGBA) float64 {
	count := 0.0
	for _, c := range stickers {
		count += oneIf(c == of)
	}
	return count / float64(len(stickers))
}

// correlation is Pearson's, or 0 if a or b is flat.
func correlation(a, b []float64) float64 {
	if len(a) == 0 {
		return math.NaN()
	}
	meanA, meanB := mean(a), mean(b)
	var aa, bb, ab float64
	for i := range a {
		u, v := a[i]-meanA, b[i]-meanB
		aa, bb, ab = aa+u*u, bb+v*v, ab+u*v
	}
	if min(aa, bb) < 1e-9 {
		return 0
	}
	return ab / math.Sqrt(aa*bb)
}

// toneScore is the structural similarity of lightness, from near and from afar.
func toneScore(photo, wall *image.RGBA) float64 {
	wanted, shown := lightness(photo), lightness(wall)
	sorted := slices.Sorted(slices.Values(wanted.values))
	low, high := sorted[len(sorted)/100], sorted[99*len(sorted)/100]
	for i, l := range wanted.values {
		wanted.values[i] = blueLightness + (100-blueLightness)*min(max((l-low)/(high-low), 0), 1)
	}
	return (similarity(wanted.blurred(0.5), shown.blurred(0.5)) + similarity(wanted.blurred(1), shown.blurred(1))) / 2
}

// similarity is the SSIM of Wang, Bovik, Sheikh and Simoncelli (2004), with their constants for a range of 100.
func similarity(a, b plane) float64 {
	const window, c1, c2 = 1.5, 1, 9
	local := func(p plane) []float64 { return p.blurred(window).values }
	meanA, meanB, aa, bb, ab := local(a), local(b), local(a.times(a)), local(b.times(b)), local(a.times(b))
	return mean(newPlane(a.size, func(i int) float64 {
		product, squares := meanA[i]*meanB[i], meanA[i]*meanA[i]+meanB[i]*meanB[i]
		return (2*product + c1) / (squares + c1) * (2*(ab[i]-product) + c2) / (aa[i] + bb[i] - squares + c2)
	}).values)
}

// hueScore is the share of the photo's colored places where the wall has about the same hue.
func hueScore(photo, wall *image.RGBA) float64 {
	const colored, gray, mostDegrees = 0.035, 0.01, 45 // the first two are chromas in Oklab
	wanted, shown := mixedLight(photo), mixedLight(wall)
	var kept []float64
	for i := range wanted {
		_, wantedChroma, wantedHue := wanted[i].OkLch()
		_, shownChroma, shownHue := shown[i].OkLch()
		if wantedChroma > colored {
			kept = append(kept, oneIf(shownChroma > gray && math.Abs(math.Remainder(shownHue-wantedHue, 360)) < mostDegrees))
		}
	}
	return mean(kept)
}

// mixedLight blurs a picture by one sticker, in linear light.
func mixedLight(picture *image.RGBA) (colors []colorful.Color) {
	var channels [3][]float64
	for k := range channels {
		channels[k] = planeOf(picture, func(c colorful.Color) float64 {
			r, g, b := c.LinearRgb()
			return [3]float64{r, g, b}[k]
		}).blurred(1).values
	}
	for i := range channels[0] {
		colors = append(colors, colorful.LinearRgb(channels[0][i], channels[1][i], channels[2][i]))
	}
	return colors
}
