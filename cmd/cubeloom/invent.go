package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/design/invent"
	"github.com/cubeloom/cubeloom/internal/base/measure"
	"github.com/cubeloom/cubeloom/internal/base/shell"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/revise/locate"
)

type inventFlags struct {
	*designFlags
	output, sheet                   *output
	cubes, colors, symmetry, scheme string
	mirrorCubes, count              int
	dimension                       float64
	seed                            uint64
}

func inventCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "invent [DESIGN] -o FILE",
		Short: "Make a new design that can be built, or a sheet of them",
		Long: `Invent draws stars, bands, rosettes and knots that run across the joints and around
the edges, in colors that real cubes can show. It paints a box or a wall, or takes the
shape, scheme and inventory of a design file. The same flags give the same design.`,
		Example: `  cubeloom invent --cubes 5x5x5 --colors 3 --sheet ideas.png
  cubeloom invent --cubes 5x5x5 --colors 3 --seed 7 -o mine.yaml
  cubeloom invent sponge.yaml --symmetry cycle -o repainted.yaml
  cubeloom invent --dimension 1.7 -o fractal.yaml`,
		Args: arguments(0, 1, "at most one design file"),
	}
	f := &inventFlags{designFlags: addDesignFlags(cmd), output: addOutput(cmd, "write the design to `FILE`")}
	var symmetries []string
	for s := range invent.None + 1 {
		symmetries = append(symmetries, s.String())
	}
	flags := cmd.Flags()
	flags.StringVar(&f.cubes, "cubes", "", "paint this `SIZE` in cubes: WxH for a wall, or WxHxD for a box (default: 5x5x5)")
	flags.StringVar(&f.colors, "colors", "", "show exactly these `COLORS`, as in white,red,blue, or so many, from 2 to 6")
	flags.StringVar(&f.symmetry, "symmetry", "auto", "keep this `SYMMETRY`: "+words.List(symmetries, "or"))
	flags.Uint64Var(&f.seed, "seed", 1, "invent from the random seed `N`")
	flags.StringVar(&f.scheme, "scheme", "", "use cubes of this `SCHEME` (default: the design's, or western)")
	flags.IntVar(&f.mirrorCubes, "mirror-cubes", 0, "use at most `N` mirror cubes (default: as many as it takes)")
	flags.Float64Var(&f.dimension, "dimension", 0, "invent a fractal of about dimension `D`, from 1 to 2")
	f.sheet = f.output.addSheet(cmd, "draw the designs of several seeds, from --seed on, in `FILE` (.png)")
	flags.IntVar(&f.count, "count", 0, "put `N` designs on the sheet (default: 12)")
	groupFlags(cmd, "Your cubes", "cubes", "scheme", "mirror-cubes")
	groupFlags(cmd, "Look", "colors", "symmetry", "dimension", "seed")
	groupFlags(cmd, "Many at once", "sheet", "count")
	choices(cmd, "symmetry", symmetries...)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		err := f.invent(args)
		if errors.Is(err, invent.ErrNoDesign) {
			note("%v", err)
			return statusUnbuildable
		}
		return err
	}
	return cmd
}

func (f *inventFlags) invent(inputs []string) error {
	if err := f.checkOutputs(inputs); err != nil {
		return err
	}
	o, err := f.inventOptions(inputs)
	if err != nil {
		return err
	}
	if f.sheet.path == "" {
		result, err := invent.New(f.cmd.Context(), o)
		if err != nil {
			return err
		}
		return f.writeDesign(result, inputs)
	}
	picture, results, err := invent.Sheet(f.cmd.Context(), o, f.count)
	if err != nil {
		return err
	}
	if err := f.sheet.writePNG(picture); err != nil {
		return err
	}
	say("Wrote %s, with %s; --seed N -o FILE.yaml writes one", f.sheet.path, words.Count(len(results), "design"))
	if f.output.path == "" {
		return nil
	}
	return f.writeDesign(results[0], inputs)
}

func (f *inventFlags) checkOutputs(inputs []string) error {
	if f.sheet.path == "" && strings.HasSuffix(strings.ToLower(f.output.path), ".png") {
		f.sheet.path, f.output.path = f.output.path, ""
	}
	if f.sheet.path == "" {
		noteIdle(f.cmd, "there is no --sheet", "count")
	}
	if err := f.sheet.checkOptionalPNG(inputs...); err != nil {
		return err
	}
	if f.sheet.path != "" && f.output.path == "" {
		return nil
	}
	return f.output.checkYAML(inputs...)
}

func (f *inventFlags) inventOptions(inputs []string) (o invent.Options, err error) {
	given := f.cmd.Flags().Changed
	o.Seed, o.Dimension = f.seed, f.dimension
	for _, flag := range []string{"dimension", "count"} {
		if given(flag) && f.cmd.Flags().Lookup(flag).Value.String() == "0" {
			return o, fmt.Errorf("--%s must be at least 1, not 0", flag)
		}
	}
	if given("mirror-cubes") {
		o.MirrorCubes = &f.mirrorCubes
	}
	if o.Symmetry, err = invent.ParseSymmetry(f.symmetry); err != nil {
		return o, err
	}
	if given("scheme") {
		if o.Scheme, err = cube.ParseScheme(f.scheme); err != nil {
			return o, err
		}
	}
	if given("colors") {
		if o.Colors, o.Among, err = parseColorChoice(f.colors); err != nil {
			return o, fmt.Errorf("--colors: %w", err)
		}
	}
	if given("cubes") {
		if o.Size, err = parseBox(f.cubes); err != nil {
			return o, fmt.Errorf("--cubes: %w", err)
		}
	}
	if len(inputs) == 0 {
		noteIdle(f.cmd, "there is no design file", "iteration")
		return o, nil
	}
	file, err := f.read(inputs[0])
	if err == nil && given("iteration") {
		f.noteIdleIteration(file)
	}
	o.Like = file.Design
	return o, err
}

// noteIdleIteration prints a note if --iteration does nothing. Invent drops the paintings, so an iteration can change
// only the size that they gave the shape.
func (f *inventFlags) noteIdleIteration(file designFile) {
	asWritten, err := design.Parse(file.name, file.content)
	if f.cmd.Flags().Changed("cubes") {
		noteIdle(f.cmd, "--cubes gives the shape", "iteration")
	} else if err == nil && asWritten.Layout().Size() == file.Layout().Size() {
		noteIdle(f.cmd, "invent takes the shape of "+words.OneLine(file.name)+", which is the same without it", "iteration")
	}
}

// parseBox reads WxHxD, or WxH for a wall.
func parseBox(text string) ([3]int, error) {
	sides, err := measure.ParseSize(text)
	if err != nil {
		return [3]int{}, err
	}
	if len(sides) != 2 && len(sides) != 3 {
		return [3]int{}, fmt.Errorf("write a box as 5x5x5 or a wall as 8x6, not %s", words.Quote(text))
	}
	return [3]int(append(sides, 1)), nil
}

// parseColorChoice reads a number of colors, or their names with commas between them.
func parseColorChoice(text string) (count int, colors []cube.Color, err error) {
	if count, err = strconv.Atoi(text); err == nil {
		if count == 0 {
			return 0, nil, errors.New("a design cannot have 0 colors")
		}
		return count, nil, nil
	}
	for name := range strings.SplitSeq(text, ",") {
		c, err := cube.ParseColor(strings.TrimSpace(name))
		if err != nil {
			return 0, nil, err
		}
		colors = append(colors, c)
	}
	return 0, colors, nil
}

func (f *inventFlags) writeDesign(result *invent.Result, inputs []string) error {
	heading := "# Made by: " + f.commandLine(inputs) + "\n"
	spec := result.Design.Spec()
	spec.SchemeNames = append(spec.SchemeNames, f.scheme)
	if err := f.output.writeSpec(heading, spec); err != nil {
		return err
	}
	var colors []string
	for _, c := range result.Report.Colors {
		colors = append(colors, result.Design.Labels.Name(c))
	}
	say("%s: An invention of %s in %s", result.Design.Name, words.Count(result.Report.Cubes, "cube"), words.List(colors, "and"))
	if seeds, _ := result.Design.Fractal(); seeds != nil {
		say("Dimension %v, for the %v asked", seeds.Dimension(), f.dimension)
	}
	say("Symmetry: %v. The design is %s", result.Symmetry, result.Report.Verdict())
	say("Wrote %s", f.output.path)
	warn(f.output.path, result.Report)
	return nil
}

// commandLine returns the command with the flags that decide the design, as it is run in the new design's folder.
// It names no folder outside that one, since the design may be shared.
func (f *inventFlags) commandLine(inputs []string) string {
	args := []string{"invent"}
	for _, path := range inputs {
		if path != standardInput {
			path = locate.Name(f.output.path, path)
		}
		args = append(args, shell.Path(path))
	}
	f.cmd.Flags().Visit(func(flag *pflag.Flag) {
		switch flag.Name {
		case "output", "force", "sheet", "count", "seed":
		default:
			args = append(args, "--"+flag.Name, flag.Value.String())
		}
	})
	return shell.Command(append(args, "--seed", fmt.Sprint(f.seed))...)
}
