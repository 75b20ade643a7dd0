package mosaic

import (
	"context"
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/canvas"
	"github.com/cubeloom/cubeloom/internal/describe"
	"github.com/cubeloom/cubeloom/internal/words"
	"github.com/cubeloom/cubeloom/render"
)

// The pixels along a design's longest edge, in a preview and on a sheet of candidates.
const previewPixels, candidatePixels = 900, 540

// Preview draws every side that has a picture, above the mosaic's name and size.
func (m *Mosaic) Preview() (image.Image, error) {
	if m == nil || m.Design == nil || m.Report == nil {
		return nil, errors.New("there is no mosaic to draw; get one from Make")
	}
	sides := m.Design.Paintings()
	sheet := canvas.Sheet{Columns: canvas.ColumnsFor(len(sides)), Title: m.Design.Name, Lines: []canvas.Line{
		{Text: words.Count(m.Report.Cubes, "cube") + "  ·  " + describe.Size(m.Report), Color: canvas.Muted},
	}}
	if m.Report.Size[0] > 2*m.Report.Size[1] {
		sheet.Columns = 1
	}
	for _, side := range sides {
		panel, err := m.panel(side.Faces[0], previewPixels)
		if err != nil {
			return nil, err
		}
		if len(sides) > 1 {
			panel.Label = words.Capital(side.Faces[0].String())
		}
		sheet.Panels = append(sheet.Panels, panel)
	}
	return sheet.Draw(), nil
}

func (m *Mosaic) panel(f cube.Face, pixels int) (canvas.Panel, error) {
	o := render.Options{View: render.Up + render.View(f), NoCaption: true, Sticker: pixels / (3 * slices.Max(m.Report.Size[:]))}
	if o.Sticker == 0 {
		o.Size = 2 * pixels
	}
	picture, err := render.Image(m.Design, o)
	return canvas.Panel{Image: picture}, err
}

// Candidates returns variations of the options that differ enough to choose among by eye.
func Candidates(o Options) []Options {
	var candidates []Options
	given := o.Look
	for _, o.Look = range []Look{
		{Style: Portrait}, {Style: Portrait, Strength: new(90)},
		{Style: Portrait, Brightness: 20}, {Style: Portrait, Contrast: 40, Sharpen: 30},
		{Style: Bands}, {Style: Diffusion}, {Style: Diffusion, Strength: new(90)}, {Style: Ordered},
		{Style: Ordered, Strength: new(100)}, {Style: Color}, {Style: Nearest}, {Style: Graphic},
	} {
		o.Brightness, o.Contrast = min(o.Brightness+given.Brightness, 100), min(o.Contrast+given.Contrast, 100)
		o.Sharpen = min(o.Sharpen+given.Sharpen, 100)
		if o.Strength == nil && o.Style.mixes() {
			o.Strength = given.Strength
		}
		candidates = append(candidates, o)
	}
	return candidates
}

// Sheet draws the front of each of the Candidates, numbered from 1. Caption,
// unless it is nil, gives the words under each. The notes hold for all of them.
func Sheet(ctx context.Context, o Options, caption func(Options) string) (image.Image, []Note, error) {
	resolved := o
	notes, err := resolved.resolve()
	if err != nil {
		return nil, nil, err
	}
	sheet := canvas.Sheet{Columns: 4, Title: o.Name}
	o.Progress = nil
	for i, candidate := range Candidates(o) {
		m, err := Make(ctx, candidate)
		if err != nil {
			return nil, nil, err
		}
		panel, err := m.panel(cube.Front, candidatePixels)
		if err != nil {
			return nil, nil, err
		}
		panel.Label = fmt.Sprint(i + 1)
		if caption != nil {
			panel.Notes = []string{caption(candidate)}
		}
		sheet.Panels = append(sheet.Panels, panel)
	}
	if caption != nil {
		sheet.Lines = []canvas.Line{{Text: "Add the settings under a picture to get it.", Color: canvas.Muted}}
	}
	return sheet.Draw(), notes, nil
}
