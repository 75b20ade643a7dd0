package render

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"strings"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/canvas"
	"github.com/cubeloom/cubeloom/internal/words"
)

// Image draws a design. It fails only for a design without cubes, options that
// make no sense or a picture past the limits of size.
func Image(d *design.Design, o Options) (image.Image, error) {
	return ImageContext(context.Background(), d, o)
}

// ImageContext is Image that stops when ctx ends, and then returns its error.
func ImageContext(ctx context.Context, d *design.Design, o Options) (image.Image, error) {
	o, err := o.resolved(d)
	if err != nil {
		return nil, err
	}
	var sheet canvas.Sheet
	switch o.View {
	case Iterations:
		sheet, err = iterationsSheet(ctx, d, o)
	case Parity:
		sheet, err = paritySheet(ctx, d, o)
	default:
		drawing, err := drawView(ctx, d, o)
		if err := cmp.Or(ctx.Err(), err); err != nil {
			return nil, err
		}
		if o.Plain || o.NoCaption {
			return drawing, nil
		}
		sheet.Panels = []canvas.Panel{{Image: drawing}}
	}
	if err := cmp.Or(ctx.Err(), err); err != nil {
		return nil, err
	}
	if !o.NoCaption {
		caption(&sheet, d, o)
	}
	return sheet.Draw(), nil
}

// drawView makes the views that are one drawing.
func drawView(ctx context.Context, d *design.Design, o Options) (*image.RGBA, error) {
	switch o.View {
	case Net:
		return drawNet(ctx, d, o.fit(1800))
	case Iso, Exploded:
		s, err := sceneFor(ctx, d, o, o.camera())
		if err != nil {
			return nil, err
		}
		return s.draw(ctx, o.fit(defaultSize))
	}
	f, _ := o.View.face()
	side := sideOf(ctx, d.Layout(), f)
	pixels := o.fit(defaultSize).wholePixels(max(side.columns, side.rows), o.Plain)
	if err := side.checkSize(pixels); err != nil {
		return nil, err
	}
	if o.Plain {
		return side.drawPlain(ctx, &d.Palette, int(pixels)/3), nil
	}
	return side.draw(ctx, &d.Palette, pixels), nil
}

func caption(sheet *canvas.Sheet, d *design.Design, o Options) {
	sheet.Title = d.Name
	sheet.Lines = []canvas.Line{{Text: facts(d, o.View), Color: canvas.Muted}}
	if o.Verdict != "" {
		line := canvas.Line{Text: words.Capital(o.Verdict), Color: canvas.Good}
		if o.Unbuildable {
			line.Color = canvas.Bad
		}
		sheet.Lines = append(sheet.Lines, line)
	}
}

func facts(d *design.Design, view View) string {
	var parts []string
	if f, ok := view.face(); ok {
		if _, isWall := d.Layout().Wall(); !isWall || f != cube.Front {
			parts = append(parts, f.String()+" side")
		}
	}
	seeds, iteration := d.Fractal()
	if seeds != nil {
		parts = append(parts, fmt.Sprintf("iteration %d", iteration))
	}
	parts = append(parts, words.Count(d.Layout().Count(), "cube"))
	if seeds != nil {
		parts = append(parts, "D = "+seeds.Dimension().String())
	}
	if dimension, ok := d.ShapeDimension(); ok {
		parts = append(parts, "shape D = "+dimension.String())
	}
	return words.Capital(strings.Join(parts, "  ·  "))
}
