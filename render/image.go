package render

import (
	"context"
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/canvas"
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
	if o.View == Sheet {
		return drawSheet(ctx, d, o)
	}
	if len(o.Beside) > 0 { // before any of the panels takes memory
		if err := CheckImage(d, o); err != nil {
			return nil, err
		}
	}
	montage, err := montageOf(ctx, d, o)
	if err != nil {
		return nil, err
	}
	if o.isBare() {
		return montage.Panels[0].Image, nil
	}
	return montage.Draw(), nil
}

// drawView makes the views that are one drawing.
func drawView(ctx context.Context, d *design.Design, o Options) (canvas.Panel, error) {
	switch o.View {
	case Net:
		picture, err := drawNet(ctx, d, o.fit(wideSize), o.labelColor())
		return canvas.Panel{Image: picture}, err
	case Iso, Exploded:
		sceneFrom, err := scenesOf(ctx, d, o)
		if err != nil {
			return canvas.Panel{}, err
		}
		return sceneFrom(o.camera()).panel(ctx, o, o.fit(defaultSize))
	}
	f, _ := o.View.face()
	pixels, err := sidePixels(d, f, o)
	if err != nil {
		return canvas.Panel{}, err
	}
	side := sideOf(ctx, d.Layout(), f)
	if o.Plain {
		return canvas.Panel{Image: side.drawPlain(ctx, &d.Palette, int(pixels)/3)}, nil
	}
	return side.panel(ctx, o, d, pixels)
}

func (s *scene) panel(ctx context.Context, o Options, f fit) (panel canvas.Panel, err error) {
	if o.asVectors {
		panel.Vector, err = s.vector(ctx, f)
	} else {
		panel.Image, err = s.draw(ctx, f)
	}
	return panel, err
}

func (s *side) panel(ctx context.Context, o Options, d *design.Design, cubePixels float64) (panel canvas.Panel, err error) {
	if o.asVectors {
		panel.Vector, err = s.vector(d, cubePixels)
	} else {
		panel.Image = s.draw(ctx, d, cubePixels)
	}
	return panel, err
}

// caption adds the title, the facts and, unless the montage has lines of its own, the verdict.
func caption(montage *canvas.Montage, d *design.Design, o Options) {
	montage.Title = d.Name
	if montage.Lines == nil && o.Verdict != "" {
		montage.Lines = []canvas.Line{verdictLine(o.Verdict, o.Unbuildable)}
	}
	montage.Lines = slices.Insert(montage.Lines, 0, canvas.Line{Text: words.Capital(strings.Join(facts(d, o.View), "  ·  ")), Color: canvas.Muted})
}

func verdictLine(verdict string, unbuildable bool) canvas.Line {
	if unbuildable {
		return canvas.Line{Text: words.Capital(verdict), Color: canvas.Bad}
	}
	if strings.Contains(verdict, ", but would ") { // Options has only the text of a verdict that the caller gave
		return canvas.Line{Text: words.Capital(verdict), Color: canvas.Caution}
	}
	return canvas.Line{Text: words.Capital(verdict), Color: canvas.Good}
}

// colorDimensions returns "red and blue D ≈ 1.6309" and the like, leaving out colors that fill the plane.
func colorDimensions(d *design.Design) (parts []string) {
	byColor := d.ColorDimensions()
	names := map[float64][]string{}
	for _, c := range cube.Colors() {
		if dimension, ok := byColor[c]; ok && dimension.Value < 2 {
			names[dimension.Value] = append(names[dimension.Value], d.Labels.Name(c))
		}
	}
	for _, value := range slices.Sorted(maps.Keys(names)) {
		parts = append(parts, fmt.Sprintf("%s D ≈ %.4f", words.List(names[value], "and"), value))
	}
	return parts
}

func facts(d *design.Design, view View) (parts []string) {
	if f, ok := view.face(); ok {
		if _, isWall := d.Layout().Wall(); !isWall || f != cube.Front {
			parts = append(parts, f.String()+" side")
		}
	}
	seeds, iteration := d.Fractal()
	if d.HasStages() {
		parts = append(parts, fmt.Sprintf("iteration %d", iteration))
	}
	parts = append(parts, words.Count(d.Layout().Count(), "cube"))
	if seeds != nil {
		parts = append(parts, "D = "+seeds.Dimension().String())
	}
	parts = append(parts, colorDimensions(d)...)
	if dimension, ok := d.ShapeDimension(); ok {
		parts = append(parts, "shape D = "+dimension.String())
	}
	return parts
}
