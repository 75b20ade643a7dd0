package dither

// The styles that mind hue weigh it against light and dark, as suits all six colors. With fewer,
// a hue may be had only at the wrong tone, or not at all, and matching it as well as can be would
// make a night sky white because white is nearer to blue than red is. So such a hue is given up.

import (
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/mosaic/internal/lab"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
)

// spreadTones returns the palette with their lightnesses as far apart as those of all six colors,
// so that the eye minds a wrong tone as much between yellow and white as between blue and white.
func spreadTones(k, six *lab.Palette) *lab.Palette {
	from, to := k.Span(k.All)
	darkest, lightest := six.Span(six.All)
	if from == to || from == darkest && to == lightest {
		return k
	}
	spread := *k
	for _, c := range k.All {
		spread.Shades[c][0] = num.Mix(darkest, lightest, num.Ramp(k.Shades[c][0], from, to))
	}
	return &spread
}

// costOf returns the least that one of the colors pays for the hue and the tone of a shade. White can lighten any other.
func costOf(k *lab.Palette, v lab.Color) float32 {
	const light = 100 // at which blue cannot stand for black
	hues, hasWhite := hueCosts(k, lab.Color{light, v[1], v[2]}), slices.Contains(k.All, cube.White)
	cost := func(c cube.Color) float32 {
		tooLight := k.Shades[c][0] - v[0]
		if hasWhite {
			tooLight = max(tooLight, 0)
		}
		return hues[c] + float32(wrongToneCost*num.Square(tooLight))
	}
	return cost(num.Least(k.All, cost))
}

// dropLostHues makes t gray where the palette shows its hue much worse than all six would.
// Two colors keep no hue, since the tone alone decides their mix.
func dropLostHues(k *lab.Palette, t lab.Image, six *lab.Palette) {
	switch len(k.All) {
	case len(six.All):
		return
	case 2:
		clear(t[1].Values)
		clear(t[2].Values)
		return
	}
	losses := planeOf(t[0].Size(), func(i int) float32 { return costOf(k, t.At(i)) - costOf(six, t.At(i)) })
	for i, nearby := range losses.Blurred(num.Gaussian(1)).Values {
		kept := num.Square(num.Ramp(max(nearby, losses.Values[i]), lostLoss, keptLoss))
		t[1].Values[i] *= kept
		t[2].Values[i] *= kept
	}
}
