package render

import (
	"context"
	"fmt"
	"image"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/canvas"
	"github.com/cubeloom/cubeloom/internal/words"
)

// stageSize is shared by all iterations, so that the detail grows and the figure does
// not. It gives each sticker of a 3×3 seed whole pixels up to iteration 5.
const stageSize = 486

func iterationsSheet(ctx context.Context, d *design.Design, o Options) (canvas.Sheet, error) {
	stages, err := stagesOf(ctx, d)
	sheet := canvas.Sheet{Columns: len(stages)}
	if len(stages) > 6 {
		sheet.Columns = (len(stages) + 1) / 2
	}
	f := fit{size: stageSize, sticker: o.Sticker}
	if o.Size > 0 {
		f.size = max(o.Size/max(sheet.Columns, 1), 1)
	}
	for i := len(stages) - 1; i >= 0 && err == nil; i-- { // the largest first, in case it is too large
		panel := canvas.Panel{Label: fmt.Sprintf("Iteration %d", i), Notes: []string{words.Count(stages[i].Layout().Count(), "cube")}}
		if seeds, _ := d.Fractal(); seeds == nil {
			panel.Label, panel.Notes[0] = "The only iteration", "the design has no seed"
		}
		var drawing *image.RGBA
		if drawing, err = drawStage(ctx, stages[i], o, f); err == nil {
			panel.Image = drawing
			sheet.Panels = append([]canvas.Panel{panel}, sheet.Panels...)
			err = canvas.CheckSize(float64(drawing.Rect.Dx()*len(stages)), float64(drawing.Rect.Dy()))
		}
	}
	return sheet, err
}

// stagesOf returns the design at each iteration up to its own.
func stagesOf(ctx context.Context, d *design.Design) ([]*design.Design, error) {
	seeds, last := d.Fractal()
	if seeds == nil {
		return []*design.Design{d}, nil
	}
	stages := make([]*design.Design, last+1)
	for i := range stages {
		err := ctx.Err()
		if err != nil {
			return nil, err
		}
		if stages[i], err = d.Stage(i); err != nil {
			return nil, fmt.Errorf("iteration %d cannot be drawn:\n%w", i, err)
		}
	}
	return stages, nil
}

func drawStage(ctx context.Context, d *design.Design, o Options, f fit) (*image.RGBA, error) {
	face, isWall := d.Layout().Wall()
	if o.Camera != nil || !isWall {
		return surfaceScene(ctx, d, o.camera()).draw(ctx, f)
	}
	side := sideOf(ctx, d.Layout(), face)
	pixels := f.cubePixels(float64(max(side.columns, side.rows)))
	if err := side.checkSize(pixels); err != nil {
		return nil, err
	}
	return side.draw(ctx, &d.Palette, pixels), nil
}
