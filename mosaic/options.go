package mosaic

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/dither"
	"github.com/cubeloom/cubeloom/internal/space"
	"github.com/cubeloom/cubeloom/internal/words"
)

const (
	// maxFaces bounds the cube faces that photos cover.
	maxFaces        = 250_000
	defaultStrength = 50
)

// Options says what to make. It needs a photo for the front, and Size or Cubes;
// every other field has a default.
type Options struct {
	// Name is the design's name.
	Name string
	// Photos has the photo for each cube.Face, or nil. On a box, a photo
	// for the front alone goes on all four sides.
	Photos [6]*Photo
	// OppositeBack gives a wall's back the front's mirror image in opposite colors.
	OppositeBack bool

	// Size is the width, height and depth in cubes. A depth of 0 means 1, a wall.
	Size [3]int
	// Cubes, in place of Size, asks for a wall of at most so many in the photo's proportions.
	Cubes int

	// Crop, unless it is empty, is the part of the front photo to use, in pixels.
	Crop image.Rectangle
	// Fit keeps all of a photo, with margins, where its proportions differ from the face's.
	Fit bool
	// Background fills those margins, and shows through what is transparent.
	// Nil means the shade of a white sticker.
	Background color.Color

	Look

	// Scheme is that of the cubes, western by default.
	Scheme cube.Scheme
	// Palette is the shades of the cubes. It has the default wherever an entry is zero.
	Palette cube.Palette
	// Colors, unless it is nil, lists the only colors to use, at least two.
	Colors []cube.Color

	// Progress, unless it is nil, is told how far the fitting of cubes with several faces is.
	Progress func(done, total int)
}

// Look is a style and its adjustments.
type Look struct {
	Style Style
	// Strength, from 0 to 100, is how freely colors are mixed to make the ones between. Nil means 50.
	Strength *int
	// Brightness and Contrast run from -100 to 100, and Sharpen from 0 to 100.
	Brightness, Contrast, Sharpen int
}

func (l Look) strength() int {
	if l.Strength == nil {
		return defaultStrength
	}
	return *l.Strength
}

func (l Look) check() error {
	if int(l.Style) >= len(styleNames) {
		return errors.New("there is no such style")
	}
	return cmp.Or(checkRange("strength", l.strength(), 0, 100), checkRange("sharpening", l.Sharpen, 0, 100),
		checkRange("brightness", l.Brightness, -100, 100), checkRange("contrast", l.Contrast, -100, 100))
}

func checkRange(what string, value, least, most int) error {
	if value < least || value > most {
		return fmt.Errorf("the %s must be from %d to the limit of %d, not %d", what, least, most, value)
	}
	return nil
}

// resolve checks the options and fills in their defaults, with a note on each choice that it makes.
func (o *Options) resolve() ([]Note, error) {
	if err := cmp.Or(o.checkPhotos(), o.Look.check(), o.resolveColors()); err != nil {
		return nil, err
	}
	notes, err := o.resolveSize()
	if err != nil {
		return nil, err
	}
	onlyFront := o.Photos == [6]*Photo{cube.Front: o.Photos[cube.Front]}
	switch isBox := o.Size[2] > 1; {
	case o.OppositeBack && (isBox || !onlyFront):
		return nil, errors.New("an opposite back is for a wall with one photo; leave out the depth and the other photos")
	case onlyFront && isBox:
		notes = append(notes, Note{OnFourSides, "The photo goes on all four sides"})
		for _, f := range []cube.Face{cube.Right, cube.Back, cube.Left} {
			o.Photos[f] = o.Photos[cube.Front]
		}
	}
	return notes, o.checkLimit()
}

func (o *Options) checkPhotos() error {
	if o.Photos[cube.Front] == nil {
		return errors.New("a mosaic needs a photo for its front")
	}
	for f, p := range o.Photos {
		if p != nil && p.pixels == nil {
			return fmt.Errorf("the %s photo is empty; get it from LoadPhoto, ParsePhoto or NewPhoto", cube.Face(f))
		}
	}
	if size := o.Photos[cube.Front].Size(); !o.Crop.In(image.Rectangle{Max: size}) {
		return fmt.Errorf("the crop reaches outside the photo, which is %d×%d", size.X, size.Y)
	}
	return nil
}

func (o *Options) resolveColors() error {
	// One cube of the design to be has its scheme and its shades, checked and with their defaults.
	sample, err := design.New(design.Spec{
		Scheme: o.Scheme, Palette: o.Palette, Shape: design.Shape{Kind: design.BoxShape, Size: [3]int{1, 1, 1}},
	})
	if err != nil {
		return err
	}
	o.Scheme, o.Palette = sample.Scheme, sample.Palette
	if o.Colors == nil {
		return nil
	}
	var distinct []cube.Color
	for _, c := range o.Colors {
		if c == cube.Free || c > cube.Green {
			return errors.New("the colors to use must be of the six that stickers have")
		}
		if !slices.Contains(distinct, c) {
			distinct = append(distinct, c)
		}
	}
	if o.Colors = distinct; len(distinct) < 2 {
		return errors.New("a mosaic needs at least two colors, as in blue and white")
	}
	return nil
}

func (o *Options) resolveSize() (notes []Note, err error) {
	switch {
	case o.Cubes != 0 && o.Size != [3]int{}:
		return nil, errors.New("give a size or a number of cubes, not both")
	case o.Cubes > maxFaces:
		return nil, errTooLarge
	case o.Cubes > 0:
		proportions := o.Crop.Size()
		if o.Crop.Empty() {
			proportions = o.Photos[cube.Front].Size()
		}
		o.Size[0], o.Size[1] = wallOf(o.Cubes, proportions)
		if spare := o.Cubes - o.Size[0]*o.Size[1]; spare > 0 {
			notes = []Note{{Text: fmt.Sprintf("%d×%d suits the photo best, and leaves %s over", o.Size[0], o.Size[1], words.Count(spare, "cube"))}}
		}
		o.Cubes = 0
	}
	if o.Size[2] = cmp.Or(o.Size[2], 1); slices.Min(o.Size[:]) < 1 {
		return nil, errors.New("a mosaic needs a size of whole cubes from 1 up, such as 20 by 30")
	}
	return notes, nil
}

var errTooLarge = fmt.Errorf("this mosaic is past the limit of %s cube faces; use fewer cubes", words.Number(maxFaces))

func (o *Options) checkLimit() error {
	if slices.Max(o.Size[:]) > maxFaces {
		return errTooLarge
	}
	var total int64
	for f, p := range o.Photos {
		if columns, rows := space.Frames[f].Extent(o.Size); p != nil {
			total += int64(columns) * int64(rows)
		}
	}
	if total > maxFaces {
		return errTooLarge
	}
	return nil
}

// job puts resolved options as the engine takes them.
func (o *Options) job() dither.Job {
	background := color.NRGBAModel.Convert(cmp.Or[color.Color](o.Background, o.Palette[cube.White])).(color.NRGBA)
	job := dither.Job{
		Size: o.Size, OppositeBack: o.OppositeBack, Scheme: o.Scheme, Palette: o.Palette, Colors: o.Colors, Progress: o.Progress,
		Framing: dither.Framing{Crop: o.Crop, Whole: o.Fit, Background: color.RGBA{background.R, background.G, background.B, 0xFF}},
		Look: dither.Look{
			Style: dither.Style(o.Style), Strength: o.strength(), Brightness: o.Brightness, Contrast: o.Contrast, Sharpen: o.Sharpen,
		},
	}
	job.KeepPixelArt = job.Look == dither.Look{Strength: defaultStrength}
	for f, p := range o.Photos {
		if p != nil {
			job.Photos[f] = p.pixels
		}
	}
	return job
}
