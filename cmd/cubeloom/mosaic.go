package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/atomicfile"
	"github.com/cubeloom/cubeloom/internal/canvas"
	"github.com/cubeloom/cubeloom/internal/describe"
	"github.com/cubeloom/cubeloom/internal/mosaic"
	"github.com/cubeloom/cubeloom/internal/words"
	"github.com/cubeloom/cubeloom/parity"
	"github.com/cubeloom/cubeloom/render"
)

func mosaicCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "mosaic PHOTO --cubes WxH -o FILE",
		Short: "Turn a photo into a design",
		Long: `Mosaic writes an ordinary design with every sticker spelled out, and a picture of
it beside that as FILE-preview.png. Standard cubes can always show the result,
also with photos on the back or around a box.

Styles:
  auto       portrait, or graphic or color where hue is the point
  portrait   light and dark, improved against a model of the eye
  color      the same, keeping the hues too
  graphic    flat areas in the color of the same name, for flags and logos
  bands      a band of tones for each color
  diffusion  damped error diffusion
  ordered    a regular pattern of dots
  nearest    the nearest color to the eye`,
		Example: `  cubeloom mosaic me.jpg --cubes 20x30 -o me.yaml
  cubeloom mosaic me.jpg --cubes 400 --sheet choices.png
  cubeloom mosaic me.jpg --back cat.jpg --cubes 20x30 -o both.yaml`,
		Args: arguments(1, 1, "one photo"),
	}
	f := addMosaicFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		f.paths[cube.Front] = args[0]
		return f.run()
	}
	return cmd
}

func (f *mosaicFlags) run() error {
	if err := cmp.Or(f.readOptions(), f.checkOutputs()); err != nil {
		return err
	}
	if err := f.loadPhotos(); err != nil {
		return err
	}
	if f.sheet != "" {
		if err := f.drawSheet(); err != nil || f.output == "" {
			return err
		}
	}
	f.options.Progress = newProgress("Fitting cubes")
	m, err := mosaic.Make(f.options)
	if err != nil {
		return err
	}
	for _, text := range m.Notes {
		note("%s", text)
	}
	d, err := m.Design(f.output)
	if err != nil {
		return err
	}
	report := parity.Check(d)
	if !report.Buildable || report.Fits.Mirror > 0 {
		return errors.New("internal error, please report it: standard cubes cannot show this mosaic")
	}
	preview, err := drawPreview(d, report, m.Painted())
	if err != nil {
		return err
	}
	comment := fmt.Sprintf("A mosaic of %s, made with %s. Each letter is a sticker, and may be edited.", filepath.Base(f.paths[cube.Front]), f.options.Look.Flags())
	if err := atomicfile.WriteBytes(f.output, m.YAML(comment)); err != nil {
		return err
	}
	previewPath := defaultPNG(stem(f.output)+"-preview", append(f.paths[:], f.sheet)...)
	if err := writePNG(previewPath, preview.Draw()); err != nil {
		return err
	}
	say("%s, %d wide and %d high: %s, about %s", words.Count(report.Cubes, "cube"), report.Size[0], report.Size[1], describe.Size(report), describe.Weight(report))
	say("Wrote %s and %s", f.output, previewPath)
	return nil
}

func (f *mosaicFlags) checkOutputs() error {
	if err := checkOptionalPNG(f.sheet, f.paths[:]...); err != nil || f.sheet != "" && f.output == "" {
		return err
	}
	return (&yamlOutput{f.output, f.force}).check(f.paths[:]...)
}

// mosaicPanel draws one side, at the scale that makes the design's longest edge about so many pixels.
func mosaicPanel(d *design.Design, face cube.Face, pixels int) (canvas.Panel, error) {
	size := d.Layout().Size()
	o := render.Options{View: render.Up + render.View(face), NoCaption: true, Sticker: pixels / (3 * slices.Max(size[:]))}
	if o.Sticker == 0 {
		o.Size = 2 * pixels
	}
	picture, err := render.Image(d, o)
	return canvas.Panel{Image: picture}, err
}

func drawPreview(d *design.Design, report *parity.Report, faces []cube.Face) (canvas.Sheet, error) {
	sheet := canvas.Sheet{Columns: canvas.ColumnsFor(len(faces)), Title: d.Name, Lines: []canvas.Line{
		{Text: words.Count(report.Cubes, "cube") + "  ·  " + describe.Size(report), Color: canvas.Muted},
	}}
	if report.Size[0] > 2*report.Size[1] {
		sheet.Columns = 1
	}
	for _, face := range faces {
		panel, err := mosaicPanel(d, face, 900)
		if err != nil {
			return sheet, err
		}
		if len(faces) > 1 {
			panel.Label = words.Capital(face.String())
		}
		sheet.Panels = append(sheet.Panels, panel)
	}
	return sheet, nil
}

// drawSheet shows the front in each candidate look.
func (f *mosaicFlags) drawSheet() error {
	sheet := canvas.Sheet{Columns: 4, Title: filepath.Base(f.paths[cube.Front]), Lines: []canvas.Line{
		{Text: "Add the flags under a picture to get it.", Color: canvas.Muted},
	}}
	for i, look := range mosaic.Candidates() {
		o := f.options
		o.Look = look
		m, err := mosaic.Make(o)
		if err != nil {
			return err
		}
		d, err := m.Design(f.sheet)
		if err != nil {
			return err
		}
		panel, err := mosaicPanel(d, cube.Front, 540)
		if err != nil {
			return err
		}
		panel.Label, panel.Notes = fmt.Sprint(i+1), []string{look.Flags()}
		sheet.Panels = append(sheet.Panels, panel)
	}
	if err := writePNG(f.sheet, sheet.Draw()); err != nil {
		return err
	}
	say("Wrote %s", f.sheet)
	return nil
}
