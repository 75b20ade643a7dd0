package dither

import (
	"context"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/parallel"
	"github.com/cubeloom/cubeloom/mosaic/internal/lab"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
)

func (w *painter) choosePortrait(ctx context.Context) {
	w.Usable = w.Palette.Tones
	w.diffuse(w.wanted, w.Usable, w.diffusedShare(), 0)
	w.improve(ctx, w.toneEye(w.wanted, w.strength()), improvingPasses)
}

func (w *painter) chooseColor(ctx context.Context) {
	saturate(w.wanted)
	w.diffuse(w.wanted, w.Palette.All, w.diffusedShare(), diffusedHueShare)
	w.improve(ctx, w.ColorEye(w.wanted, w.strength()), improvingPasses)
}

// saturate brings the photo's hues near to those of stickers, which are all vivid.
// A muted hue could only be mixed from opposite ones, as speckle.
func saturate(t lab.Image) {
	for i := range t[0].Values {
		k := max(min(saturationGain, stickerChroma/max(t.At(i).Chroma(), 1)), 1)
		t[1].Values[i] *= k
		t[2].Values[i] *= k
	}
}

func (w *painter) chooseNearest(ctx context.Context) {
	_ = parallel.Until(ctx, len(w.Colors), func(i int) {
		wanted := w.wanted.At(i).Colorful()
		w.Colors[i] = num.Least(w.Palette.All, func(c cube.Color) float32 { return float32(wanted.DistanceCIEDE2000(w.Palette.Shades[c].Colorful())) })
	})
}

// chooseBands gives each tone an equal share of the range of lightness.
func (w *painter) chooseBands(context.Context) {
	tones := w.Palette.Tones
	darkest, lightest := w.Palette.Span(tones)
	for i, value := range w.wanted[0].Values {
		w.Colors[i] = tones[min(max(int(float32(len(tones))*(value-darkest)/max(lightest-darkest, 1)), 0), len(tones)-1)]
	}
}

var bayer = [4][4]float32{{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}

func (w *painter) chooseOrdered(context.Context) {
	tones, levels := w.Palette.Tones, w.Palette.Levels(0)
	for i, value := range w.wanted[0].Values {
		threshold := 0.5 + float32(w.strength()*(bayer[i/w.Width%4][i%w.Width%4]-7.5)/16)
		step := 0
		for step+1 < len(tones) && value > levels[tones[step]]+float32(threshold*(levels[tones[step+1]]-levels[tones[step]])) {
			step++
		}
		w.Colors[i] = tones[step]
	}
}

func (w *painter) chooseDiffusion(context.Context) {
	w.diffuse(w.wanted, w.Palette.Tones, w.strength(), 0)
}

// diffuse is Floyd and Steinberg's error diffusion, to and fro, passing on only
// a share of each error: all of it would turn a face into speckle.
func (p *Picture) diffuse(t lab.Image, colors []cube.Color, share, hueShare float32) {
	here, below := make([]lab.Color, p.Width+2), make([]lab.Color, p.Width+2)
	for y := range p.Height {
		x, step := 0, 1
		if y%2 == 1 {
			x, step = p.Width-1, -1
		}
		for ; x >= 0 && x < p.Width; x += step {
			wanted := t.At(y*p.Width + x)
			for i := range wanted {
				wanted[i] += here[x+1][i]
			}
			chosen := num.Least(colors, func(c cube.Color) float32 { return wanted.Distance(p.Palette.Shades[c], hueShare) })
			if p.IsFixed(y*p.Width + x) {
				p.Colors[y*p.Width+x] = p.Fixed[y*p.Width+x]
				continue
			}
			p.Colors[y*p.Width+x] = chosen
			for i := range wanted {
				sixteenth := float32(share * min(max(wanted[i]-p.Palette.Shades[chosen][i], -mostError), mostError) / 16)
				here[x+1+step][i] += float32(7 * sixteenth)
				below[x+1-step][i] += float32(3 * sixteenth)
				below[x+1][i] += float32(5 * sixteenth)
				below[x+1+step][i] += sixteenth
			}
		}
		here, below = below, here
		clear(below)
	}
}
