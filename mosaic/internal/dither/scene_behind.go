package dither

import (
	"context"
	"slices"

	"github.com/cubeloom/cubeloom/mosaic/internal/num"
	"github.com/cubeloom/cubeloom/mosaic/internal/subject"
)

// PaintOnScene is Paint for a subject whose ground is what the photo has behind it, as a scene of flat areas.
func (p *Picture) PaintOnScene(ctx context.Context, v subject.View, l Look) {
	fixed := slices.Clone(p.Fixed)
	p.Ground = &Ground{Bare: make([]bool, len(fixed)), Offered: p.Palette.All}
	for i, share := range v.Covered(p.Bounds().Size()).Values {
		if share < 0.5 && !p.IsFixed(i) {
			p.Ground.Bare[i], p.Fixed[i] = true, p.Palette.All[0]
		}
	}
	// A trial on a plain ground tells which colors the subject is mixed from.
	trial := NewPicture(p.Bounds().Size(), p.Palette)
	trial.Ground, trial.Fixed = p.Ground, slices.Clone(p.Fixed)
	trial.Paint(ctx, v, l)
	p.Ground.subject = trial.Colors
	p.Paint(ctx, v, l)
	p.Ground, p.Fixed = nil, fixed
}

// setScene fixes the ground's stickers. Each color pays for being near to where the subject's rim has it.
func (w *painter) setScene(ctx context.Context) {
	scene := &painter{Picture: NewPicture(w.Bounds().Size(), w.Palette), Look: w.Look, view: w.view}
	scene.Strength, scene.Sharpen = 0, 0
	if scene.readPhoto(ctx) != nil {
		return
	}
	scene.setTonesWithHues()
	behind := w.where(func(i int) bool { return w.Ground.Bare[i] })
	for n, plane := range scene.wanted {
		scene.wanted[n] = plane.BlurredWithin(behind, num.Gaussian(behindBlur))
	}
	bias := make([][7]float32, len(w.Colors))
	for _, c := range w.Palette.All {
		own := w.where(func(i int) bool { return w.Ground.subject[i] == c && w.onRim(i) })
		for i, share := range own.Blurred(num.Gaussian(rimReach)).Values {
			bias[i][c] = rimColorCost * num.Ramp(share, 0, rimShare)
		}
	}
	scene.paintScene(ctx, bias)
	for i, isBare := range w.Ground.Bare {
		if isBare {
			w.Fixed[i] = scene.Colors[i]
		}
	}
}
