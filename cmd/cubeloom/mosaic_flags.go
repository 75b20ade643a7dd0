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

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/mosaic"
	"github.com/cubeloom/cubeloom/internal/photo"
	"github.com/cubeloom/cubeloom/internal/shade"
	"github.com/cubeloom/cubeloom/internal/words"
)

type mosaicFlags struct {
	cmd                                           *cobra.Command
	options                                       mosaic.Options
	paths                                         [6]string
	output, sheet, cubes, style, crop, background string
	scheme                                        string
	colors, palette                               []string
	force                                         bool
	owned                                         int // the number of cubes, if the size is to follow from it
}

func addMosaicFlags(cmd *cobra.Command) *mosaicFlags {
	f := &mosaicFlags{cmd: cmd}
	flags, look := cmd.Flags(), &f.options.Look
	flags.SortFlags = false
	flags.StringVar(&f.cubes, "cubes", "", "the `SIZE`: WxH for a wall, WxHxD for a box, or the number of cubes you own")
	flags.StringVarP(&f.output, "output", "o", "", "write the design to `FILE`")
	flags.BoolVar(&f.force, "force", false, "replace the design if it exists")
	flags.StringVar(&f.sheet, "sheet", "", "draw a dozen candidates, each with its flags, in `FILE` (.png)")
	flags.StringVar(&f.style, "style", "auto", "the `STYLE`, from the list above")
	flags.IntVar(&look.Strength, "strength", mosaic.DefaultLook.Strength, "mix colors by `N`, from 0 (flat areas) to 100 (fine speckle)")
	flags.IntVar(&look.Brightness, "brightness", 0, "lighten by `N`, from -100 to 100")
	flags.IntVar(&look.Contrast, "contrast", 0, "raise the contrast by `N`, from -100 to 100")
	flags.IntVar(&look.Sharpen, "sharpen", 0, "sharpen by `N`, from 0 to 100")
	flags.StringSliceVar(&f.colors, "colors", nil, "use only these `COLORS`, as in blue,orange,white")
	flags.StringSliceVar(&f.palette, "palette", nil, "the `SHADES` of your cubes, as in red=E8112D,blue=1E6FD9")
	flags.BoolVar(&f.options.Whole, "fit", false, "keep the whole photo, with margins, and do not crop it to fill")
	flags.StringVar(&f.crop, "crop", "", "use this `PART` of the photo: left,top,width,height in pixels")
	flags.StringVar(&f.background, "background", "white", "the `COLOR` (a name or hex) of margins and of what is transparent")
	flags.StringVar(&f.scheme, "scheme", "western", "the `SCHEME` of your cubes")
	for _, face := range []cube.Face{cube.Back, cube.Right, cube.Left, cube.Up, cube.Down} {
		flags.StringVar(&f.paths[face], face.String(), "", "put this `PHOTO` on the "+face.String()+" face")
	}
	flags.BoolVar(&f.options.OppositeBack, "opposite-back", false, "give a wall's back the mirror image in opposite colors")
	choices(cmd, "style", mosaic.StyleNames...)
	return f
}

func (f *mosaicFlags) readOptions() error {
	o := &f.options
	var styleErr, schemeErr error
	o.Style, styleErr = mosaic.ParseStyle(f.style)
	o.Scheme, schemeErr = cube.ParseScheme(f.scheme)
	return cmp.Or(f.readSize(), styleErr, schemeErr, f.readColors(), f.readCrop(),
		checkRange(f.cmd, "strength", o.Strength, 0, 100), checkRange(f.cmd, "sharpen", o.Sharpen, 0, 100),
		checkRange(f.cmd, "brightness", o.Brightness, -100, 100), checkRange(f.cmd, "contrast", o.Contrast, -100, 100))
}

func (f *mosaicFlags) readSize() error {
	if f.cubes == "" {
		return errors.New("say how many cubes, as in --cubes 20x30 or --cubes 600")
	}
	sides, err := parseSize(f.cubes)
	if err != nil || len(sides) > 3 {
		return fmt.Errorf("--cubes: %w", cmp.Or(err, errors.New("a size has at most three numbers")))
	}
	f.options.Size = [3]int{1, 1, 1}
	if copy(f.options.Size[:], sides); len(sides) == 1 {
		f.owned = sides[0]
	}
	onlyFront := f.paths == [6]string{cube.Front: f.paths[cube.Front]}
	if f.options.OppositeBack && (!onlyFront || f.options.Size[2] > 1) {
		return errors.New("--opposite-back is for a wall with one photo; leave out the depth and the other photos")
	}
	if onlyFront && f.options.Size[2] > 1 {
		note("The photo goes on all four sides; --back, --right, --left, --up and --down choose for each face.")
		f.paths[cube.Right], f.paths[cube.Back], f.paths[cube.Left] = f.paths[cube.Front], f.paths[cube.Front], f.paths[cube.Front]
	}
	faces := cube.Faces()
	return mosaic.CheckSize(f.options.Size, slices.DeleteFunc(faces[:], func(face cube.Face) bool { return f.paths[face] == "" }))
}

func (f *mosaicFlags) readColors() (err error) {
	o := &f.options
	o.Palette = cube.DefaultPalette()
	for _, entry := range f.palette {
		name, hex, _ := strings.Cut(strings.ReplaceAll(entry, ":", "="), "=")
		c, nameErr := cube.ParseColor(strings.TrimSpace(name))
		if o.Palette[c], err = shade.Parse(strings.TrimSpace(hex)); nameErr != nil || err != nil {
			return fmt.Errorf("--palette takes entries such as red=E8112D: %w", cmp.Or(nameErr, err))
		}
	}
	for _, name := range f.colors {
		c, err := cube.ParseColor(strings.TrimSpace(name))
		if err != nil {
			return fmt.Errorf("--colors: %w", err)
		}
		if !slices.Contains(o.Colors, c) {
			o.Colors = append(o.Colors, c)
		}
	}
	if f.cmd.Flags().Changed("colors") && len(o.Colors) < 2 {
		return errors.New("--colors needs at least two colors, as in blue,white")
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

func (f *mosaicFlags) loadPhotos() (err error) {
	o := &f.options
	for face, path := range f.paths {
		if first := slices.Index(f.paths[:], path); path == "" || first < face {
			o.Photos[face] = o.Photos[first]
		} else if o.Photos[face], err = photo.Load(path); err != nil {
			return err
		}
	}
	if o.Photos[cube.Front] == nil {
		return errors.New("the photo's name is empty")
	}
	if f.owned > 0 {
		o.Size[0], o.Size[1] = mosaic.WallOf(f.owned, o.Proportions())
		if spare := f.owned - o.Size[0]*o.Size[1]; spare > 0 {
			note("%d×%d suits the photo best, and leaves %s over.", o.Size[0], o.Size[1], words.Count(spare, "cube"))
		}
	}
	return nil
}
