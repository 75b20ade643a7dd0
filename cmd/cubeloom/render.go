package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/canvas"
	"github.com/cubeloom/cubeloom/internal/describe"
	"github.com/cubeloom/cubeloom/internal/viewer"
	"github.com/cubeloom/cubeloom/parity"
	"github.com/cubeloom/cubeloom/render"
)

type renderFlags struct {
	*designFlags
	options            render.Options
	output             *output
	view, corner, only string
	from               string
	camera             render.Camera
}

func renderCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "render DESIGN...",
		Short: "Draw a design, or several in one figure",
		Long: `Render draws a design and prints in a few lines what it is. A design that
cannot be built is drawn too, and its caption says so. Several designs make one
figure: side by side, a row of iterations each, or a line each in a plot.
With --from, a .png shows before, after and the cubes that change. A zigzag is
drawn from the left, from straight ahead and from the right.

Views:
  iso         from a corner (the default for a sculpture)
  front       one side, straight on (the default for a wall); also up, down,
              left, right and back
  net         all six sides, unfolded
  iterations  iterations 0 to n, side by side, with their cells counted
  box-counts  a log-log plot of the boxes that a fractal fills
  exploded    the cubes pulled apart, with inner faces as the turns leave them
  parity      the mirror cubes, their partners and the impossible ones, marked
  sheet       a whole wall with a letter on every sticker, and counts by color

Formats, by the extension of -o:
  .png   a picture in any view
  .gif   a turntable (iso or exploded), or the fractal growing (iterations);
         for a zigzag, the walk from its one picture to the other
  .svg   a figure for print (iso, iterations, box-counts or several designs);
         one side or the net at true size, to print or cut; or the sheet
  .glb   a 3D model at true size, for Blender and phones
  .vox   a voxel for each cube, to edit in MagicaVoxel and import again
  .stl   the bare shape in millimeters, to print in 3D
  .html  the 3D viewer as one file, to send to someone`,
		Example: `  cubeloom render sponge.yaml
  cubeloom render sponge.yaml --iteration 3 --corner up-back-left -o back.png
  cubeloom render sponge.yaml -o turntable.gif
  cubeloom render sponge.yaml --only corners -o corners.png
  cubeloom render june.yaml --from may.yaml -o changes.png
  cubeloom render first.yaml second.yaml --view iterations --bw -o figure.svg
  cubeloom render wall.yaml --view front --plain --sticker 1 -o stickers.png`,
		Args: arguments(1, math.MaxInt, "one or more design files"),
	}
	f := renderFlags{designFlags: addDesignFlags(cmd)}
	flags := cmd.Flags()
	f.output = addOutput(cmd, "write to `FILE` (default: DESIGN.png or figure.png, in the current folder)")
	flags.StringVar(&f.view, "view", "", "draw this `VIEW`, from the list above")
	flags.StringVar(&f.only, "only", "", "draw only these `CUBES`, pushed together: corners or edges")
	flags.StringVar(&f.from, "from", "", "draw what changes from `OLD`, a design or its guide")
	flags.StringVar(&f.corner, "corner", "up-front-right", "look from this `CORNER`")
	flags.Float64Var(&f.camera.Azimuth, "azimuth", 36, "look from so many `DEGREES` around: 0 is the front, 90 the right")
	flags.Float64Var(&f.camera.Elevation, "elevation", 27, "look from so many `DEGREES` above, from -90 to 90")
	flags.IntVar(&f.options.Size, "size", 0, "make the drawing about `PX` pixels across (default: 1400)")
	flags.IntVar(&f.options.Sticker, "sticker", 0, "give each sticker `PX` pixels, in place of --size")
	flags.BoolVar(&f.options.Plain, "plain", false, "draw one side as bare stickers in their exact colors")
	flags.BoolVar(&f.options.NoCaption, "no-caption", false, "leave out the caption and the background")
	flags.BoolVar(&f.options.BlackAndWhite, "bw", false, "draw in black, white and grays, for print")
	cmd.MarkFlagsMutuallyExclusive("size", "sticker")
	cmd.MarkFlagsMutuallyExclusive("corner", "azimuth")
	cmd.MarkFlagsMutuallyExclusive("corner", "elevation")
	groupFlags(cmd, "What to draw", "view", "from", "only", "plain", "no-caption", "bw")
	groupFlags(cmd, "From where", "corner", "azimuth", "elevation")
	groupFlags(cmd, "How large", "size", "sticker")
	choices(cmd, "view", "iso", "net", "iterations", "box-counts", "exploded", "parity", "up", "down", "front", "back", "left", "right", "sheet")
	choices(cmd, "only", "corners", "edges")
	cmd.RunE = func(cmd *cobra.Command, args []string) error { return f.render(args) }
	return cmd
}

func (f *renderFlags) render(paths []string) error {
	if err := f.readOptions(); err != nil {
		return err
	}
	if f.cmd.Flags().Changed("from") {
		return f.renderChange(paths)
	}
	whole, drawn := make([]*design.Design, len(paths)), make([]*design.Design, len(paths))
	for i, path := range paths {
		var err error
		if whole[i], err = f.load(path); err != nil {
			return err
		}
		if drawn[i], err = f.part(whole[i]); err != nil {
			return err
		}
	}
	f.options.Beside = drawn[1:]
	extension, err := f.checkOutput(paths)
	if err != nil {
		return err
	}
	// The check can take seconds, so it waits until nothing is left to refuse.
	check := sync.OnceValue(func() *parity.Report { return parity.Check(drawn[0]) })
	draw := func(w io.Writer) error { return f.write(w, extension, drawn[0], check) }
	switch {
	case f.output.path != "":
		err = f.output.write(draw)
	case len(paths) == 1:
		f.output.path, err = writeDefaultPNG(filepath.Base(stem(paths[0])), draw, paths...)
	default:
		f.output.path, err = writeDefaultPNG("figure", draw, paths...)
	}
	if err != nil {
		return err
	}
	f.noteIdleFlags(extension)
	for i, d := range whole {
		if f.drawsName(extension) {
			noteBoxes(d.Name)
		}
		report := check()
		if i > 0 {
			report = parity.Check(drawn[i])
			say("")
		}
		if drawn[i] == d {
			summarize(d, report)
		} else {
			summarize(d, parity.Check(d))
			say("Drawn are only the %s, %s: %s", strings.ToLower(f.only), words.Count(report.Cubes, "cube"), report.Verdict())
		}
	}
	say("Wrote %s", f.output.path)
	return nil
}

// checkOutput returns the output's extension, or an error if the flags or the number of designs do not suit it.
func (f *renderFlags) checkOutput(inputs []string) (extension string, err error) {
	if f.output.path == "" {
		noteIdle(f.cmd, "without -o the picture gets a name that is free", "force")
		return ".png", nil
	}
	if extension := strings.ToLower(filepath.Ext(f.output.path)); extension == ".vox" || extension == ".stl" {
		f.output.keep = keepOthersModel
	}
	if extension, err = f.output.check([]string{".png", ".gif", ".svg", ".glb", ".vox", ".stl", ".html"}, inputs...); err != nil {
		return "", err
	}
	if len(inputs) > 1 && extension != ".png" && extension != ".svg" {
		return "", fmt.Errorf("a %s file holds one design; for several, write a .png or .svg file", extension)
	}
	if extension == ".svg" && f.isFigure() {
		return extension, nil
	}
	for _, flag := range flagsNotFor[extension] {
		if !f.cmd.Flags().Changed(flag) {
			continue
		}
		if extension == ".svg" {
			return "", fmt.Errorf("--%s does not apply to a .svg file of a side, the net or the sheet; leave it out, or add --view iso", flag)
		}
		return "", fmt.Errorf("--%s does not apply to a %s file; leave it out", flag, extension)
	}
	return extension, nil
}

// isFigure reports whether an SVG is laid out like a PNG, and not at true size.
func (f *renderFlags) isFigure() bool {
	view := f.options.View
	return len(f.options.Beside) > 0 || view == render.Iso || view == render.Iterations || view == render.BoxCounts
}

func (f *renderFlags) mayHaveCaption(extension string) bool {
	return extension == ".png" || extension == ".gif" || extension == ".svg" && f.isFigure()
}

// part returns what --only leaves of a design.
func (f *renderFlags) part(d *design.Design) (*design.Design, error) {
	if !f.cmd.Flags().Changed("only") {
		return d, nil
	}
	which, err := render.ParseCubes(f.only)
	if err == nil {
		d, err = render.Only(d, which)
	}
	if err != nil {
		return nil, fmt.Errorf("--only: %w", err)
	}
	if f.options.View == render.Iterations || f.options.View == render.BoxCounts {
		return nil, errors.New("--only shows one iteration; choose it with --iteration, and use another view")
	}
	return d, nil
}

// flagsNotFor lists the flags that each format refuses. An SVG that is a figure takes them all.
var flagsNotFor = map[string][]string{
	".svg":  {"size", "sticker", "corner", "azimuth", "elevation"},
	".glb":  {"size", "sticker", "corner", "azimuth", "elevation", "view", "plain", "bw"},
	".vox":  {"size", "sticker", "corner", "azimuth", "elevation", "view", "plain", "bw", "no-caption"},
	".stl":  {"size", "sticker", "corner", "azimuth", "elevation", "view", "plain", "bw", "no-caption"},
	".html": {"size", "sticker", "corner", "azimuth", "elevation", "view", "plain", "bw"},
}

func (f *renderFlags) noteIdleFlags(extension string) {
	noteEmpty(f.cmd, "view", "output")
	if f.options.View.IsFlat() || f.options.Plain {
		noteIdle(f.cmd, "a side, a net or a plot is seen straight on", "corner", "azimuth", "elevation")
	}
	if !f.mayHaveCaption(extension) {
		noteIdle(f.cmd, "this file has no caption", "no-caption")
	} else if f.options.View == render.Sheet {
		noteIdle(f.cmd, "a lettered sheet always has its name and counts", "no-caption")
	} else if f.options.Plain {
		noteIdle(f.cmd, "a plain picture has no caption", "no-caption")
	}
}

func (f *renderFlags) drawsName(extension string) bool {
	hasCaption := f.mayHaveCaption(extension) && !f.options.NoCaption && !f.options.Plain
	return hasCaption || f.options.View == render.Sheet || f.options.View == render.BoxCounts
}

func (f *renderFlags) write(w io.Writer, extension string, d *design.Design, check func() *parity.Report) error {
	ctx := f.cmd.Context()
	switch extension {
	case ".svg":
		if !f.isFigure() {
			return render.SVG(w, d, f.options)
		}
		if err := render.CheckImage(d, f.options); err != nil {
			return err
		}
		return render.SVG(w, d, f.optionsWith(d, check()))
	case ".glb":
		return viewer.WriteGLB(w, d)
	case ".vox", ".stl":
		return writeShape(w, extension, d)
	case ".html":
		if err := viewer.CheckSize(d); err != nil {
			return err
		}
		return viewer.WriteHTML(ctx, w, d, check(), newProgress("Finding turns"))
	case ".gif":
		if err := render.CheckGIF(d, f.options); err != nil {
			return err
		}
		return render.GIFContext(ctx, w, d, f.optionsWith(d, check()))
	}
	if err := render.CheckImage(d, f.options); err != nil {
		return err
	}
	picture, err := render.ImageContext(ctx, d, f.optionsWith(d, check()))
	if err != nil {
		return err
	}
	return canvas.EncodePNG(w, picture)
}

func (f *renderFlags) optionsWith(d *design.Design, report *parity.Report) render.Options {
	o := f.options
	o.Report, o.Whole = report, plan.WholeForPicture(f.cmd.Context(), d, report, nil)
	o.Progress = newProgress("Drawing frames")
	return o
}

func (f *renderFlags) readOptions() (err error) {
	if f.view != "" {
		if f.options.View, err = render.ParseView(f.view); err != nil {
			return err
		}
	}
	changed := f.cmd.Flags().Changed
	if changed("corner") {
		if f.camera, err = cameraAt(f.corner, f.camera); err != nil {
			return err
		}
	}
	if changed("corner") || changed("azimuth") || changed("elevation") {
		f.options.Camera = &f.camera
	}
	return cmp.Or(checkRange(f.cmd, "size", f.options.Size, 16, 16_000), checkRange(f.cmd, "sticker", f.options.Sticker, 1, 2_000))
}

// cameraAt mirrors the camera at the up, front, right corner to another corner.
func cameraAt(corner string, camera render.Camera) (render.Camera, error) {
	var named [6]bool
	names := strings.FieldsFunc(corner, func(r rune) bool { return strings.ContainsRune("-_, ", r) })
	for _, name := range names {
		f, err := cube.ParseFace(name)
		if err != nil {
			return camera, fmt.Errorf("--corner: %w", err)
		}
		named[f] = true
	}
	if named[cube.Front] == named[cube.Back] || named[cube.Left] == named[cube.Right] || named[cube.Up] && named[cube.Down] {
		return camera, fmt.Errorf("%s is not a corner; name the faces that meet there, as in up-back-left", words.Quote(corner))
	}
	if named[cube.Back] {
		camera.Azimuth = 180 - camera.Azimuth
	}
	if named[cube.Left] {
		camera.Azimuth = -camera.Azimuth
	}
	if named[cube.Down] {
		camera.Elevation = -camera.Elevation
	}
	return camera, nil
}

// summarize says in a few lines what a design is.
func summarize(d *design.Design, report *parity.Report) {
	line := words.OneLine(d.Name) + ": " + words.Count(report.Cubes, "cube")
	if seeds, _ := d.Fractal(); seeds != nil {
		line += ", D = " + seeds.Dimension().String()
	}
	if dimension, ok := d.ShapeDimension(); ok {
		line += ", shape D = " + dimension.String()
	}
	say("%s\nIt shows %s\nVerdict: %s", line, describe.Colors(report), report.Verdict())
	for _, problem := range describe.Problems(report) {
		say("  %s", problem)
	}
}
