package mosaic

import (
	"errors"
	"image"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/canvas"
	"github.com/cubeloom/cubeloom/internal/describe"
	"github.com/cubeloom/cubeloom/render"
)

// previewPixels is the length of a design's longest edge in its preview.
const previewPixels = 900

// Preview draws every side that has a picture, and a shape from a corner too, above the mosaic's name and size.
func (m *Mosaic) Preview() (image.Image, error) {
	if m == nil || m.Design == nil || m.Report == nil {
		return nil, errors.New("there is no mosaic to draw; get one from Make")
	}
	sides := slices.DeleteFunc(m.Design.Paintings(), func(p design.Painting) bool { return m.Options.Shape != nil && p.Rows == nil })
	isZigzag := m.Design.Layout().IsZigzag()
	hasCorner := m.Options.Shape != nil && m.Report.Size[2] > 1 && !isZigzag
	sheet := canvas.Montage{Title: m.Design.Name, Lines: []canvas.Line{
		{Text: words.Count(m.Report.Cubes, "cube") + "  ·  " + describe.Size(m.Report), Color: canvas.Muted},
	}}
	for _, side := range sides {
		panel, err := m.panel(side.Faces[0], previewPixels)
		if err != nil {
			return nil, err
		}
		switch f := side.Faces[0]; {
		case isZigzag && f == cube.Front:
			panel.Label = "From the left"
		case isZigzag:
			panel.Label = "From the right"
		case len(sides) > 1 || hasCorner:
			panel.Label = words.Capital(f.String())
		}
		sheet.Panels = append(sheet.Panels, panel)
	}
	if hasCorner {
		picture, err := render.Image(m.Design, render.Options{View: render.Iso, NoCaption: true, Size: previewPixels})
		if err != nil {
			return nil, err
		}
		sheet.Panels = append(sheet.Panels, canvas.Panel{Image: picture, Label: "From a corner"})
	}
	if sheet.Columns = canvas.ColumnsFor(len(sheet.Panels)); m.Report.Size[0] > 2*m.Report.Size[1] {
		sheet.Columns = 1
	}
	return sheet.Draw(), nil
}

func (m *Mosaic) panel(f cube.Face, pixels int) (canvas.Panel, error) {
	size := m.Design.Layout().Size()
	o := render.Options{View: render.Up + render.View(f), NoCaption: true, Sticker: pixels / (3 * slices.Max(size[:]))}
	if o.Sticker == 0 {
		o.Size = 2 * pixels
	}
	picture, err := render.Image(m.Design, o)
	return canvas.Panel{Image: picture}, err
}
