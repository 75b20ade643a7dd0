package dither

import (
	"context"
	"image"

	"github.com/cubeloom/cubeloom/internal/parallel"
)

// Style is a way to choose stickers.
type Style uint8

// The styles. Portrait, Bands, Diffusion and Ordered follow light and dark only.
const (
	Auto      Style = iota // Graphic, Color or Portrait, whichever suits the photo
	Portrait               // improved against a model of the eye
	Bands                  // a band of tones for each color
	Diffusion              // damped error diffusion
	Ordered                // a regular pattern of dots
	Nearest                // the nearest color, by CIEDE2000
	Color                  // like Portrait, and keeping the hues too
	Graphic                // flat areas in the color of the same name
)

// Look is a style and its adjustments.
type Look struct {
	Style Style
	// Strength, from 0 to 100, is how freely colors are mixed to make the ones between.
	Strength int
	// Brightness and Contrast run from -100 to 100, and Sharpen from 0 to 100.
	Brightness, Contrast, Sharpen int
}

// target is the picture to be matched: lightness and the two coordinates of hue.
type target [3]plane

func (t target) at(i int) lab { return lab{t[0].values[i], t[1].values[i], t[2].values[i]} }

// saturate brings the photo's hues near to those of stickers, which are all vivid.
// A muted hue could only be mixed from opposite ones, as speckle.
func (t target) saturate() {
	const gain, stickerChroma = 3, 70
	for i := range t[0].values {
		k := max(min(gain, stickerChroma/max(t.at(i).chroma(), 1)), 1)
		t[1].values[i] *= k
		t[2].values[i] *= k
	}
}

// paint chooses a picture's stickers, and returns the style that it used.
func (l Look) paint(ctx context.Context, p *picture, v view) Style {
	k := p.inks
	detailed := v.detailed()
	small, t := detailed.Resized(v.place.Size()), target{newPlane(p.width, p.height), newPlane(p.width, p.height), newPlane(p.width, p.height)}
	parallel.For(p.height, func(y int) {
		for x := range p.width {
			for i, value := range labOf(v.stickerColor(small, x, y)) {
				t[i].values[y*p.width+x] = value
			}
		}
	})
	if l.Style == Auto {
		l.Style = styleFor(v, t)
	}
	if l.Style != Graphic && l.Style != Nearest {
		stretch(t[0], v.place, k.shades[k.all[0]][0], k.shades[k.all[len(k.all)-1]][0])
	}
	l.adjust(t[0])
	strength := float32(l.Strength) / 100
	switch l.Style {
	case Graphic:
		p.vote(v, detailed, l.toned)
	case Nearest:
		p.nearest(t)
	case Color:
		t.saturate()
		p.diffuse(t, k.all, max(strength+strength-1, 0), 0.15)
		p.improve(ctx, t, strength, true)
	case Portrait:
		p.usable = k.ramp
		p.diffuse(t, k.ramp, max(strength+strength-1, 0), 0) // from a calm start, flat areas stay flat
		p.improve(ctx, t, strength, false)
	case Bands:
		p.bands(t[0])
	case Diffusion:
		p.diffuse(t, k.ramp, strength, 0)
	case Ordered:
		p.ordered(t[0], strength)
	}
	return l.Style
}

// stretch spreads the photo's own tones over the stickers', so that a dark or a flat photo still shows.
func stretch(lightness plane, place image.Rectangle, darkest, lightest float32) {
	var own []float32
	for y := place.Min.Y; y < place.Max.Y; y++ {
		own = append(own, lightness.values[y*lightness.width+place.Min.X:][:place.Dx()]...)
	}
	low, high := percentiles(own)
	if high-low < 4 { // a blank, whose noise is not worth showing
		low, high = 0, 100
	}
	for i, value := range lightness.values {
		lightness.values[i] = darkest + float32((lightest-darkest)*min(max((value-low)/(high-low), 0), 1))
	}
}

func (l Look) adjust(lightness plane) {
	if l.Sharpen > 0 {
		for i, soft := range lightness.blurred(bell(1.2)).values {
			lightness.values[i] += float32(float32(l.Sharpen) / 50 * (lightness.values[i] - soft))
		}
	}
	for i, value := range lightness.values {
		lightness.values[i] = l.toned(value)
	}
}

// toned applies the brightness and the contrast, about the middle of the stickers' tones.
func (l Look) toned(lightness float32) float32 {
	const middle = 66
	change := float32(float32(l.Contrast)/100*(lightness-middle)) + float32(0.4*float32(l.Brightness))
	return min(max(lightness+change, 0), 100)
}
