package dither

// In a scene, hue says what a thing is and lightness says what shape it has.
// Matching the mean hue, as the Color style does, takes a speckle of opposite
// colors. Here a sticker only pays for being of a wrong hue: blue and white make
// any sky, and blue, green and yellow any tree. Among those, light and dark decide.

import (
	"context"
	"image"
	"math"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
)

// A shade has no hue up to faintChroma, and a clear one from clearChroma on.
const faintChroma, clearChroma = 4, 13

// What a sticker pays, against 1 for a window that has lost all its structure.
const (
	wrongHueCost   = 2
	whiteCost      = 0.15 // in place of a vivid hue
	blackCost      = 0.2  // for blue in place of a dark shade of another hue
	blueInSkyCost  = 0.9
	greenInSkyCost = 0.3
	sceneCalm      = 0.006 // for a neighbor of another color, at half strength
)

// inGray is what each color pays where the photo has no hue.
var inGray = [7]float32{cube.Red: 0.15, cube.Orange: 0.25, cube.Yellow: 0.15, cube.Green: 0.2}

// hueOf returns the direction of a shade's hue, as a point on the unit circle.
func hueOf(v lab) point {
	chroma := max(v.chroma(), 1e-3)
	return point{v[1] / chroma, v[2] / chroma}
}

// hueAt returns the hue at an angle in degrees.
func hueAt(degrees float64) point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return point{float32(math.Round(1024*cos) / 1024), float32(math.Round(1024*sin) / 1024)}
}

// likeness is 1 for the same hue, 0 for one at right angles, and -1 for its opposite.
func (h point) likeness(other point) float32 { return float32(h.x*other.x) + float32(h.y*other.y) }

// namedHues is where people would put each color's name.
// A sky is far greener than a blue sticker, and a leaf yellower than a green one.
var namedHues = [7]point{
	cube.Yellow: hueAt(92), cube.Red: hueAt(22), cube.Orange: hueAt(52), cube.Blue: hueAt(258), cube.Green: hueAt(135),
}

// hasHues reports whether enough of a part of the photo has hues that the ramp of tones would falsify.
func (s *Source) hasHues(part image.Rectangle) bool {
	const side = 48
	warm, wrong, seen := hueAt(55), 0, 0
	for _, c := range s.ownSamples(part, side) {
		if c.A == 0 {
			continue
		}
		shade := labOfShade(c)
		if seen++; shade.chroma() >= 10 && hueOf(shade).likeness(warm) < 0.72 {
			wrong++
		}
	}
	return wrong > seen/8
}

// paintScene takes the stretched lightness in t, and the photo's own in photo.
func (p *picture) paintScene(ctx context.Context, t target, photo plane, strength float32) {
	soft := target{photo.blurred(bell(0.5)), t[1].blurred(bell(0.6)), t[2].blurred(bell(0.6))}
	skies := blueness(soft)
	texture := textureOf(t[0], skies)
	p.deepenSkies(t[0], skies, texture)
	silhouettes := p.liftSilhouettes(t[0], skies)
	e := p.toneEye(t, 0.7*strength)
	e.bias, e.calm = make([][7]float32, len(p.colors)), make([]float32, len(p.colors))
	levels := p.inks.levels(0)
	for i := range p.colors {
		e.bias[i], e.calm[i] = p.inks.hueCosts(soft.at(i)), float32(2*sceneCalm*(1-strength))
		e.bias[i][cube.Blue] += float32(blueInSkyCost * silhouettes.values[i])
		// Green is the only middle tone that does not spoil a painted sky or the sea. A smooth sky needs none.
		e.bias[i][cube.Green] = mix(e.bias[i][cube.Green], greenInSkyCost, skies.values[i]*ramp(texture.values[i], 1.5, 3.5))
		p.colors[i] = least(p.inks.all, func(c cube.Color) float32 {
			return e.bias[i][c] + float32(0.0003*square(levels[c]-t[0].values[i]))
		})
	}
	e.senses = append(e.senses, p.tintSenses(soft)...)
	p.restoreFixed()
	p.improve(ctx, e, calmPasses)
	p.removeSpecks(func(i int) bool { return e.bias[i][p.colors[i]] < 0.1 })
}

// liftSilhouettes lightens dark things before a blue sky to the tone of red, and
// returns where it did. Blue is also the black of these pictures, so they would be lost.
func (p *picture) liftSilhouettes(lightness, skies plane) (silhouettes plane) {
	silhouettes = skies.blurred(bell(5))
	red := p.inks.shades[cube.Red][0]
	for i, nearSky := range silhouettes.values {
		silhouettes.values[i] = (1 - skies.values[i]) * ramp(nearSky, 0.1, 0.4)
		if !p.isFixed(i) && slices.Contains(p.inks.all, cube.Red) {
			lightness.values[i] = mix(lightness.values[i], max(lightness.values[i], red+2), silhouettes.values[i])
		}
	}
	return silhouettes
}

// textureOf returns how far the lightness strays from its close surroundings, within a mask.
func textureOf(lightness, mask plane) plane {
	strays := lightness.blank()
	for i, mean := range lightness.blurredWithin(mask, bell(1.5)).values {
		strays.values[i] = abs(lightness.values[i] - mean)
	}
	return strays.blurredWithin(mask, bell(4))
}

// deepenSkies darkens smooth blue areas to near a blue sticker's tone. A pale sky
// would otherwise come out white, or as a speckle. Its clouds and swirls stay lighter.
func (p *picture) deepenSkies(lightness, skies, texture plane) {
	usual := lightness.blurredWithin(skies, bell(4))
	for i, sky := range skies.values {
		highest := p.inks.shades[cube.Blue][0] + 3 + float32(10*texture.values[i])
		if !p.isFixed(i) && slices.Contains(p.inks.all, cube.Blue) {
			lightness.values[i] -= float32(sky * max(usual.values[i]-highest, 0))
		}
	}
}

// blueness is 1 where a picture is clearly blue, and 0 where it is gray or of another hue.
func blueness(t target) plane {
	blue := t[0].blank()
	for i := range blue.values {
		v := t.at(i)
		blue.values[i] = ramp(v.chroma(), 8, 12) * ramp(hueOf(v).likeness(namedHues[cube.Blue]), 0.2, 0.6)
	}
	return blue
}

// hueCosts returns what each color pays on a sticker of some shade.
func (k *inks) hueCosts(v lab) (costs [7]float32) {
	hue, clear := hueOf(v), ramp(v.chroma(), faintChroma, clearChroma)
	for _, c := range k.all {
		wrong := float32(wrongHueCost * square(ramp(hue.likeness(namedHues[c]), 0.95, -0.2)))
		switch c {
		case cube.White:
			wrong = float32(whiteCost * ramp(v.chroma(), 0, 45))
		case cube.Blue:
			wrong = min(wrong, mix(blackCost, wrong, ramp(v[0], 20, 50)))
		}
		costs[c] = mix(inGray[c], wrong, clear)
	}
	return costs
}
