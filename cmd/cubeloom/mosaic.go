package main

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/canvas"
	"github.com/cubeloom/cubeloom/internal/describe"
	"github.com/cubeloom/cubeloom/internal/words"
	"github.com/cubeloom/cubeloom/mosaic"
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

// advice names the flags that overrule each choice of a note.
var advice = map[mosaic.Topic]string{
	mosaic.Cropped:     "; --fit keeps it whole, and --crop chooses the part",
	mosaic.StyleChosen: "; --style portrait follows light and dark only",
	mosaic.OnFourSides: "; --back, --right, --left, --up and --down choose for each face",
}

func printNotes(notes []mosaic.Note, shades cube.Palette) {
	for _, n := range notes {
		if n.Topic == mosaic.OtherShades {
			n.Text += "; if they are the shades of your cubes, add --palette " + paletteFlag(shades)
		}
		note("%s%s.", n.Text, advice[n.Topic])
	}
}

func (f *mosaicFlags) run() error {
	if err := cmp.Or(f.readOptions(), f.checkOutputs()); err != nil {
		return err
	}
	f.noteIdleFlags()
	if err := f.loadPhotos(); err != nil {
		return err
	}
	if f.sheet != "" {
		if err := f.drawSheet(); err != nil || f.output.path == "" {
			return err
		}
	}
	f.options.Name, f.options.Progress = filepath.Base(stem(f.output.path)), newProgress("Fitting cubes")
	m, err := mosaic.Make(f.cmd.Context(), f.options)
	if err != nil {
		return err
	}
	printNotes(m.Notes, m.Shades)
	return f.write(m)
}

func (f *mosaicFlags) checkOutputs() error {
	if err := checkOptionalPNG(f.sheet, f.paths[:]...); err != nil || f.sheet != "" && f.output.path == "" {
		return err
	}
	return f.output.check(f.paths[:]...)
}

func (f *mosaicFlags) write(m *mosaic.Mosaic) error {
	preview, err := m.Preview()
	if err != nil {
		return err
	}
	heading := fmt.Sprintf("A mosaic of %s, made with %s. Each letter is a sticker, and may be edited.",
		filepath.Base(f.paths[cube.Front]), lookFlags(f.options))
	spec := m.Design.Spec()
	spec.Name = "" // the file's name serves, also after it is renamed
	if err := f.output.writeSpec("# "+words.OneLine(heading)+"\n", spec); err != nil {
		return err
	}
	encode := func(w io.Writer) error { return canvas.EncodePNG(w, preview) }
	previewPath, err := writeDefaultPNG(stem(f.output.path)+"-preview", encode, append(f.paths[:], f.sheet)...)
	if err != nil {
		return err
	}
	r := m.Report
	say("%s, %d wide and %d high: %s, about %s", words.Count(r.Cubes, "cube"), r.Size[0], r.Size[1], describe.Size(r), describe.Weight(r))
	say("Wrote %s and %s", f.output.path, previewPath)
	return nil
}

func (f *mosaicFlags) drawSheet() error {
	o := f.options
	o.Name = filepath.Base(f.paths[cube.Front])
	sheet, notes, err := mosaic.Sheet(f.cmd.Context(), o, lookFlags)
	if err != nil {
		return err
	}
	if f.output.path == "" { // otherwise they come with the design
		printNotes(notes, cube.Palette{})
	}
	if err := writePNG(f.sheet, sheet); err != nil {
		return err
	}
	say("Wrote %s", f.sheet)
	return nil
}

// lookFlags returns the flags that give a look.
func lookFlags(o mosaic.Options) string {
	flags := "--style " + o.Style.String()
	if o.Strength != nil {
		flags += fmt.Sprint(" --strength ", *o.Strength)
	}
	for _, setting := range []struct {
		name  string
		value int
	}{{"brightness", o.Brightness}, {"contrast", o.Contrast}, {"sharpen", o.Sharpen}} {
		if setting.value != 0 {
			flags += fmt.Sprintf(" --%s %d", setting.name, setting.value)
		}
	}
	return flags
}
