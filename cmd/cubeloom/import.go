package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design/model"
	"github.com/cubeloom/cubeloom/internal/base/shell"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/canvas"
	"github.com/cubeloom/cubeloom/internal/describe"
	"github.com/cubeloom/cubeloom/render"
)

type importFlags struct {
	cmd                           *cobra.Command
	output                        *output
	options                       model.Options
	text, up, side, color, scheme string
}

func importCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "import [MODEL|PICTURE] -o FILE",
		Short: "Turn a 3D model, a silhouette or a name into a sculpture",
		Long: `Import writes a design of layers, and a picture of it beside that as
FILE-preview.png. Standard cubes can always build the result. It says what
"hollow: true" would save, and what will not stand by itself.

What it takes:
  .vox        a MagicaVoxel figure; a voxel is a cube unless you give a size
  .stl, .obj  a mesh, which is filled solid and needs --height or --cubes
  a picture   a silhouette, which gets a base and needs --height or --cubes
  a text      letters, which stand on a base in one piece

No cube shows one color on two whole sides. So a model keeps its colors on the
side that is looked at, and the other sides stand for light and shade.`,
		Example: `  cubeloom import knight.vox -o knight.yaml
  cubeloom import cow.stl --height 20 -o cow.yaml
  cubeloom import teapot.obj --cubes 500 --color blue -o teapot.yaml
  cubeloom import logo.png --height 20 --depth 3 -o logo.yaml
  cubeloom import --text ANNA --height 8 --depth 2 -o anna.yaml`,
	}
	f := &importFlags{cmd: cmd, output: addOutput(cmd, "write the design to `FILE`")}
	flags, o := cmd.Flags(), &f.options
	flags.SortFlags = false
	flags.StringVar(&f.text, "text", "", "make letters of this `TEXT`; \\n starts a new line")
	flags.IntVar(&o.Height, "height", 0, "make it `N` cubes high, counting its base")
	flags.IntVar(&o.Cubes, "cubes", 0, "or make it as large as `N` cubes allow")
	flags.IntVar(&o.Depth, "depth", 0, "make letters or a silhouette `N` cubes deep (default: a sixth of the silhouette's or of one line's height, and at least 2)")
	flags.StringVar(&f.up, "up", "", "take this `AXIS` of the model as up: y or z (default: z for .vox and .stl, y for .obj)")
	flags.StringVar(&f.side, "side", "", "keep a model's colors on this `FACE`, the side that is looked at (default: front, or right if the model is much deeper than wide)")
	flags.StringVar(&f.color, "color", "", "give that side, or the letters, this one `COLOR` (default: its own colors, if it has any)")
	flags.StringVar(&f.scheme, "scheme", "", "use cubes of this `SCHEME` (default: western)")
	groupFlags(cmd, "Shape", "text", "height", "cubes", "depth", "up")
	groupFlags(cmd, "Color", "side", "color", "scheme")
	choices(cmd, "up", "y", "z")
	choices(cmd, "side", "front", "right", "back", "left", "up", "down")
	choices(cmd, "color", "white", "yellow", "red", "orange", "blue", "green")
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		files := 1
		if flags.Changed("text") {
			files = 0
		}
		return arguments(files, files, "one model, one picture or --text")(cmd, args)
	}
	cmd.RunE = func(_ *cobra.Command, args []string) error { return f.run(args) }
	return cmd
}

// parse fills in the options that are given by name, and refuses a size of 0, which would mean none.
func (f *importFlags) parse() (err error) {
	o := &f.options
	f.cmd.Flags().Visit(func(flag *pflag.Flag) {
		var wrong error
		switch flag.Name {
		case "height", "cubes", "depth":
			if flag.Value.String() == "0" {
				wrong = errors.New("it must be 1 or more")
			}
		case "up":
			o.Up, wrong = model.ParseUpAxis(f.up)
		case "side":
			o.Side = new(cube.Face)
			*o.Side, wrong = cube.ParseFace(f.side)
		case "color":
			if o.Color, wrong = cube.ParseColor(f.color); wrong == nil && o.Color == cube.Free {
				wrong = errors.New("it must be the color of a sticker")
			}
		case "scheme":
			o.Scheme, wrong = cube.ParseScheme(f.scheme)
		}
		if wrong != nil && err == nil {
			err = fmt.Errorf("--%s: %w", flag.Name, wrong)
		}
	})
	return err
}

func (f *importFlags) run(inputs []string) error {
	if err := cmp.Or(f.parse(), f.output.checkYAML(inputs...)); err != nil {
		return err
	}
	made, err := f.make(inputs)
	if wrong, ok := errors.AsType[*model.OptionError](err); ok {
		if wrong.Field == "Height" && f.options.Height == 0 {
			return fmt.Errorf("%s, with --height or --cubes", wrong.Reason)
		}
		return fmt.Errorf("--%s: %s", strings.ToLower(wrong.Field), wrong.Reason)
	} else if errors.Is(err, model.ErrNoSize) {
		return fmt.Errorf("%s has no size in cubes; add one, as in --height 20 or --cubes 1000", words.OneLine(inputs[0]))
	} else if err != nil {
		return err
	}
	d, r := made.Design, made.Report
	preview, err := render.Image(d, render.Options{Report: r, Camera: cameraOn(made.Side)})
	if err != nil {
		return err
	}
	// As in mosaic and invent, the file calls the scheme by the name that the user gave.
	key := func(name string) []byte { return []byte("\nscheme: " + name + "\n") }
	content := bytes.Replace(made.File, key(d.Scheme.String()), key(cube.SchemeNames{f.scheme}.Of(d.Scheme)), 1)
	if err := f.output.writeYAML(content); err != nil {
		return err
	}
	encode := func(w io.Writer) error { return canvas.EncodePNG(w, preview) }
	previewPath, err := writeDefaultPNG(stem(f.output.path)+"-preview", encode, inputs...)
	if err != nil {
		return err
	}
	for _, text := range made.Notes {
		note("%s.", text)
	}
	if f.options.Side == nil && made.Side != cube.Front {
		note("Its colors are on the %s, where it is broadest; --side chooses another.", made.Side)
	}
	noteBoxes(d.Name)
	say("%s: %s", words.OneLine(d.Name), r.Verdict())
	say("%s, %d wide, %d high and %d deep: %s, about %s",
		words.Count(r.Cubes, "cube"), r.Size[0], r.Size[1], r.Size[2], describe.Size(r), describe.Weight(r))
	for _, fact := range describe.Holding(d, r, made.HollowSaves) {
		say("  %-10s %s", fact.Label, fact.Text)
	}
	say("Wrote %s and %s", f.output.path, previewPath)
	return nil
}

func (f *importFlags) make(inputs []string) (*model.Sculpture, error) {
	f.options.Progress = newProgress("Importing")
	if len(inputs) == 0 {
		return model.Lettering(f.cmd.Context(), f.text, f.options)
	}
	file, err := openModel(inputs[0])
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return model.Import(f.cmd.Context(), inputs[0], file, f.options)
}

func openModel(path string) (file *os.File, err error) {
	info, err := os.Stat(path)
	switch {
	case path == standardInput:
		return nil, errors.New("import tells a model's kind by its name, so it cannot read standard input; name a file")
	case err != nil:
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not an ordinary file; name a model or a picture", words.OneLine(path))
	default:
		file, err = os.Open(path)
	}
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = fmt.Errorf("cannot read %s: %w", words.OneLine(path), pathError.Err)
	}
	return file, err
}

// cameraOn looks at a side from a little above it and to one side.
func cameraOn(side cube.Face) *render.Camera {
	return new([6]render.Camera{
		cube.Front: {Azimuth: 24, Elevation: 20}, cube.Right: {Azimuth: 66, Elevation: 20},
		cube.Back: {Azimuth: 156, Elevation: 20}, cube.Left: {Azimuth: -66, Elevation: 20},
		cube.Up: {Azimuth: 24, Elevation: 60}, cube.Down: {Azimuth: 24, Elevation: -60},
	}[side])
}

// refuseModels sends a model to import, if any command that cannot read one was given one as an argument or by a flag.
func refuseModels(cmd *cobra.Command, args []string) error {
	if cmd.Hidden || cmd.Name() == "import" || cmd.Name() == "studio" { // completion is hidden
		return nil
	}
	paths := slices.Clone(args)
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		if !slices.Contains([]string{"output", "text", "title", "note"}, flag.Name) {
			paths = append(paths, flag.Value.String())
		}
	})
	i := slices.IndexFunc(paths, model.IsModel)
	if i < 0 {
		return nil
	}
	command := []string{"import", shell.Path(paths[i])}
	if !strings.HasSuffix(strings.ToLower(paths[i]), ".vox") {
		command = append(command, "--height", "20")
	}
	return fmt.Errorf("%s is a 3D model; make a design of it first: %s",
		words.OneLine(paths[i]), shell.Command(append(command, "-o", shell.Path(stem(paths[i])+".yaml"))...))
}
