package main

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/shade"
	"github.com/cubeloom/cubeloom/internal/words"
	"github.com/cubeloom/cubeloom/mosaic"
)

type mosaicFlags struct {
	cmd     *cobra.Command
	options mosaic.Options
	paths   [6]string
	output  *yamlOutput

	sheet, cubes, style, crop, background, scheme string
	colors, palette                               []string
	strength                                      int
}

func addMosaicFlags(cmd *cobra.Command) *mosaicFlags {
	f := &mosaicFlags{cmd: cmd}
	flags, look := cmd.Flags(), &f.options.Look
	flags.SortFlags = false
	flags.StringVar(&f.cubes, "cubes", "", "the `SIZE`: WxH for a wall, WxHxD for a box, or the number of cubes you own")
	f.output = addYAMLOutput(cmd, "write the design to `FILE`")
	flags.StringVar(&f.sheet, "sheet", "", "draw a dozen candidates, each with its flags, in `FILE` (.png)")
	flags.StringVar(&f.style, "style", "auto", "the `STYLE`, from the list above")
	flags.IntVar(&f.strength, "strength", 0, "mix colors by `N`, from 0 (flat areas) to 100 (fine speckle) (default 50)")
	flags.IntVar(&look.Brightness, "brightness", 0, "lighten by `N`, from -100 to 100")
	flags.IntVar(&look.Contrast, "contrast", 0, "raise the contrast by `N`, from -100 to 100")
	flags.IntVar(&look.Sharpen, "sharpen", 0, "sharpen by `N`, from 0 to 100")
	flags.StringSliceVar(&f.colors, "colors", nil, "use only these `COLORS`, as in blue,orange,white")
	flags.StringSliceVar(&f.palette, "palette", nil, "the `SHADES` of your cubes, as in red=E8112D,blue=1E6FD9, or a design to take them from")
	flags.BoolVar(&f.options.Fit, "fit", false, "keep the whole photo, with margins, and do not crop it to fill")
	flags.StringVar(&f.crop, "crop", "", "use this `PART` of the photo: left,top,width,height in pixels")
	flags.StringVar(&f.background, "background", "white", "the `COLOR` (a name or hex) of margins and of what is transparent")
	flags.StringVar(&f.scheme, "scheme", "western", "the `SCHEME` of your cubes")
	for _, face := range []cube.Face{cube.Back, cube.Right, cube.Left, cube.Up, cube.Down} {
		flags.StringVar(&f.paths[face], face.String(), "", "put this `PHOTO` on the "+face.String()+" face")
	}
	flags.BoolVar(&f.options.OppositeBack, "opposite-back", false, "give a wall's back the mirror image in opposite colors")
	var styles []string
	for _, style := range mosaic.Styles() {
		styles = append(styles, style.String())
	}
	choices(cmd, "style", styles...)
	return f
}

func (f *mosaicFlags) readOptions() error {
	o := &f.options
	var styleErr, schemeErr error
	o.Style, styleErr = mosaic.ParseStyle(f.style)
	o.Scheme, schemeErr = cube.ParseScheme(f.scheme)
	if f.cmd.Flags().Changed("strength") {
		o.Strength = &f.strength
	}
	return cmp.Or(f.readSize(), styleErr, schemeErr, f.readColors(), f.readCrop())
}

func (f *mosaicFlags) readSize() error {
	if f.cubes == "" {
		return errors.New("say how many cubes, as in --cubes 20x30 or --cubes 600")
	}
	sides, err := parseSize(f.cubes)
	if err != nil || len(sides) > 3 {
		return fmt.Errorf("--cubes: %w", cmp.Or(err, errors.New("a size has at most three numbers")))
	}
	if len(sides) == 1 {
		f.options.Cubes = sides[0]
	} else {
		copy(f.options.Size[:], sides)
	}
	return nil
}

func (f *mosaicFlags) readColors() (err error) {
	o := &f.options
	if o.Palette, err = parsePalette(f.palette); err != nil {
		return err
	}
	if f.cmd.Flags().Changed("colors") {
		o.Colors = []cube.Color{}
	}
	for _, name := range f.colors {
		c, err := cube.ParseColor(strings.TrimSpace(name))
		if err != nil {
			return fmt.Errorf("--colors: %w", err)
		}
		o.Colors = append(o.Colors, c)
	}
	if !f.cmd.Flags().Changed("background") {
		return nil
	}
	if c, err := cube.ParseColor(f.background); err == nil {
		o.Background = o.Palette[c]
	} else if strings.EqualFold(f.background, "black") {
		o.Background = color.RGBA{A: 0xFF}
	} else if o.Background, err = shade.Parse(f.background); err != nil {
		return fmt.Errorf("--background is a sticker color, black or six hex digits, not %s", words.Quote(f.background))
	}
	return nil
}

func (f *mosaicFlags) readCrop() error {
	if f.crop == "" {
		return nil
	}
	var numbers []int
	parts := strings.Split(f.crop, ",")
	for _, part := range parts {
		if n, err := strconv.ParseUint(strings.TrimSpace(part), 10, 30); err == nil {
			numbers = append(numbers, int(n))
		}
	}
	if len(parts) != 4 || len(numbers) != 4 || numbers[2] == 0 || numbers[3] == 0 {
		return fmt.Errorf("--crop is left,top,width,height in pixels, as in 100,0,800,1200; not %s", words.Quote(f.crop))
	}
	f.options.Crop = image.Rect(0, 0, numbers[2], numbers[3]).Add(image.Pt(numbers[0], numbers[1]))
	return nil
}

// noteIdleFlags names the flags that were given and change nothing.
func (f *mosaicFlags) noteIdleFlags() {
	f.cmd.Flags().Visit(func(flag *pflag.Flag) {
		if text := flag.Value.String(); text == "" || text == "[]" {
			note("--%s is empty, so it does nothing.", flag.Name)
		}
	})
	if f.output.force && f.output.path == "" {
		note("--force does nothing without -o.")
	}
}

func (f *mosaicFlags) loadPhotos() (err error) {
	o := &f.options
	for face, path := range f.paths {
		if first := slices.Index(f.paths[:], path); path == "" || first < face {
			o.Photos[face] = o.Photos[first]
		} else if o.Photos[face], err = mosaic.LoadPhoto(path); err != nil {
			return err
		}
	}
	if o.Photos[cube.Front] == nil {
		return errors.New("the photo's name is empty")
	}
	return nil
}
