package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/revise"
	"github.com/cubeloom/cubeloom/internal/revise/locate"
	"github.com/cubeloom/cubeloom/internal/settings"
	"github.com/cubeloom/cubeloom/mosaic"
)

type mosaicFlags struct {
	cmd      *cobra.Command
	settings settings.Mosaic
	output   *output
	sheet    *output
	hand     string
	fresh    bool

	// These are the design that was given in place of the photo, if one was, and where its photos were found.
	old       *revise.Work
	oldPath   string
	oldPhotos [6]string
	// shapePath is the file of the design to paint, if that is to be read.
	shapePath string
}

func addMosaicFlags(cmd *cobra.Command) *mosaicFlags {
	f := &mosaicFlags{cmd: cmd}
	flags, s := cmd.Flags(), &f.settings
	flags.SortFlags = false
	f.output = addOutput(cmd, "write the design to `FILE`")
	f.sheet = f.output.addSheet(cmd, "draw a dozen candidates, each with its flags, in `FILE` (.png)")
	flags.StringVar(&s.Photo, "photo", "", "make the design again from this `PHOTO`, if its own has moved or was retouched")
	flags.BoolVar(&f.fresh, "fresh", false, "frame and draw all of the picture anew, and not only what has changed")
	flags.StringVar(&f.hand, "hand-edits", "", "your `CHOICE` for stickers that you painted by hand: keep or drop (default: keep them where that is safe, and otherwise stop)")
	flags.StringVar(&s.Cubes, "cubes", "", "paint this `SIZE` in cubes: WxH for a wall, WxHxD for a box, or the number that you own")
	flags.StringVar(&s.Size, "size", "", "or stay within these `LENGTHS`: 100x150cm, 40x60in, or a width alone")
	flags.BoolVar(&s.Zigzag, "zigzag", false, "set the columns corner to corner, to show the photo from the left and that of --right from the right")
	flags.StringVar(&s.Shape, "shape", "", "or paint the shape of this `DESIGN`")
	flags.StringVar(&s.CubeSize, "cube-size", "", "the `LENGTH` of a cube's edge, as in 56mm (default: 57mm)")
	flags.StringVar(&s.Frame, "frame", "",
		"the `FRAME`: face closes in on the heads or else the whole subject, and middle fills the wall from the middle (default: auto)")
	flags.BoolVar(&s.Fit, "fit", false, "keep the whole photo, with margins, and do not crop it to fill")
	flags.StringVar(&s.Crop, "crop", "", "use this `PART` of the photo: left,top,width,height in pixels")
	flags.StringVar(&s.Style, "style", "", "use this `STYLE`, from the list above (default: auto)")
	flags.Var(optionalInt{&s.Strength}, "strength", "mix colors by `N`, from 0 for flat areas to 100 for fine speckle (default: 50)")
	flags.Var(optionalInt{&s.Brightness}, "brightness", "lighten by `N`, from -100 to 100")
	flags.Var(optionalInt{&s.Contrast}, "contrast", "raise the contrast by `N`, from -100 to 100")
	flags.Var(optionalInt{&s.Sharpen}, "sharpen", "sharpen by `N`, from 0 to 100")
	flags.StringVar(&s.Background, "background", "", "put this `COLOR` (a name or hex) behind the subject and in margins; the word photo keeps what is there (default: what sets the subject off)")
	flags.BoolVar(&s.CutOut, "cut-out", false, "replace all but the subject, or else a plain backdrop, by the background")
	flags.StringSliceVar(&s.Strokes, "strokes", nil,
		"mend the subject's outline with these `STROKES`: keep or drop, a width, and points across/down, all in percent, as in \"drop 4 10/20 15/60,back keep 4 50/50\"")
	flags.BoolVar(&s.Shaped, "shaped", false, "leave out the cubes that show only background")
	flags.StringVar(&s.Text, "text", "", "write this `TEXT`, alone or under the photo; \\n starts a new line")
	flags.StringVar(&s.TextColor, "text-color", "", "the `COLOR` of the text (default: what stands out most from the background)")
	flags.Var(optionalInt{&s.Border}, "border", "draw a border `N` stickers wide")
	flags.StringVar(&s.BorderColor, "border-color", "", "the `COLOR` of the border (default: that of the text)")
	flags.StringSliceVar(&s.Colors, "colors", nil,
		"use only these `COLORS`, as in blue,orange,white, or the best so many, as in 3")
	flags.StringSliceVar(&s.Tones, "tones", nil,
		"the `COLORS` for light and dark, darkest first, as in blue,red,orange,yellow,white")
	flags.StringSliceVar(&s.Thresholds, "thresholds", nil,
		"move the boundaries between the tones by these `SHIFTS`, from -100 to 100, as in 20,0,-10")
	flags.StringSliceVar(&s.Recolor, "recolor", nil,
		"give these `SHADES` of a logo or of pixel art a sticker color, as in navy=green,1A1A1A=red")
	flags.StringSliceVar(&s.Palette, "palette", nil,
		"the `SHADES` of your cubes: classic, bright, stickerless, a design, or as in red=E8112D")
	flags.StringVar(&s.Scheme, "scheme", "", "use cubes of this `SCHEME` (default: western)")
	flags.Var(optionalInt{&s.Turns}, "turns", "make the best wall that takes at most `N` turns in all, from solved cubes")
	flags.StringVar(&s.Back, "back", "", "put this `PHOTO` on the back face")
	flags.StringVar(&s.Right, "right", "", "put this `PHOTO` on the right face")
	flags.StringVar(&s.Left, "left", "", "put this `PHOTO` on the left face")
	flags.StringVar(&s.Up, "up", "", "put this `PHOTO` on the up face")
	flags.StringVar(&s.Down, "down", "", "put this `PHOTO` on the down face")
	flags.BoolVar(&s.OppositeBack, "opposite-back", false, "give a wall's back the mirror image in opposite colors")
	for _, side := range []cube.Face{cube.Back, cube.Right, cube.Left, cube.Up, cube.Down} {
		flags.StringVar(s.Crops()[side], settings.CropKey(side), "", "use this `PART` of the "+side.String()+" photo, as with --crop")
	}
	var styles []string
	for _, style := range mosaic.Styles() {
		styles = append(styles, style.String())
	}
	choices(cmd, "style", styles...)
	choices(cmd, "frame", "auto", "face", "middle")
	choices(cmd, "hand-edits", string(revise.KeepHandEdits), string(revise.DropHandEdits))
	return f
}

// optionalInt is a flag for a number that is nil until it is given. An empty value leaves it nil.
type optionalInt struct{ number **int }

func (o optionalInt) Set(text string) error {
	if text == "" {
		*o.number = nil
		return nil
	}
	number, err := strconv.Atoi(text)
	if err != nil {
		return errors.New("give a whole number")
	}
	*o.number = &number
	return nil
}

func (o optionalInt) String() string {
	if *o.number == nil {
		return ""
	}
	return strconv.Itoa(**o.number)
}

func (optionalInt) Type() string { return "optionalInt" }

// needValue lists the flags that may be empty only to take a design's setting away.
var needValue = []string{
	"frame", "style", "strength", "brightness", "contrast", "sharpen", "background", "border", "colors", "scheme",
}

// checkEmptyFlags refuses or notes each flag that was given no value, as by a shell variable that is not set.
func (f *mosaicFlags) checkEmptyFlags() (err error) {
	f.cmd.Flags().Visit(func(flag *pflag.Flag) {
		list, isList := flag.Value.(pflag.SliceValue)
		switch isEmpty := flag.Value.String() == "" || isList && len(list.GetSlice()) == 0; {
		case !isEmpty, f.old != nil:
		case slices.Contains(needValue, flag.Name):
			err = fmt.Errorf("--%s is empty; give it a value, or leave it out", flag.Name)
		default:
			noteIdle(f.cmd, "it is empty", flag.Name)
		}
	})
	return err
}

// loadPhotos reads a photo once, however many sides show it.
func (f *mosaicFlags) loadPhotos() (photos [6]revise.Photo, err error) {
	paths := f.settings.Photos()
	for face, path := range paths {
		if first := slices.Index(paths[:], path); path == "" || first < face {
			photos[face] = photos[first]
		} else if photos[face], err = loadPhoto(path); err != nil {
			return photos, err
		}
	}
	return photos, nil
}

func loadPhoto(path string) (photo revise.Photo, err error) {
	if photo.Photo, err = mosaic.LoadPhoto(path); err == nil {
		photo.Fingerprint, err = locate.Fingerprint(path)
	}
	return photo, err
}
