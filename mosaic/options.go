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
	"github.com/cubeloom/cubeloom/internal/settings"
	"github.com/cubeloom/cubeloom/mosaic/internal/compose"
	"github.com/cubeloom/cubeloom/mosaic/internal/dither"
	"github.com/cubeloom/cubeloom/mosaic/internal/subject"
)

// Options says what to make. It needs a photo for the front or a text, and one of
// Size, Cubes, SizeMM and Shape; every other field has a default.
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
	// Cubes asks for a wall of at most so many, in the proportions of what is framed.
	Cubes int
	// SizeMM asks for a wall of at most this width and height. One that is 0 follows from what is framed.
	SizeMM [2]float64
	// Zigzag sets the columns of such a wall corner to corner, so that it shows the front photo from one side and the
	// right photo from the other. A column is then √2 cubes wide. The depth of Size is left out, or is its width.
	Zigzag bool
	// Shape, unless it is nil, is a design whose cubes are painted, in place of a wall or a box. If it is more than
	// one cube deep, the sides without a photo get plain colors. Its scheme, palette and cube size are the defaults.
	Shape *design.Design
	// CubeSizeMM is the edge of one cube, 57 by default.
	CubeSizeMM float64

	Frame Frame
	// Crop, unless it is empty, is the part of the front photo to use, in pixels. It overrules Frame.
	Crop image.Rectangle
	// Crops is Crop for the photos of the other sides, by cube.Face. It is an error to give the front's here.
	Crops [6]image.Rectangle
	// Strokes mend the outline of the subject in each side's photo, by cube.Face. A photo takes up to 100,
	// and a later one overrules an earlier one.
	Strokes [6][]Stroke
	// Fit keeps all of a photo, with margins, where its proportions differ from the face's. It overrules Frame.
	Fit bool

	// Background is for the plain ground behind a subject, for margins and for what is transparent. They get the one
	// sticker color that is most like it. If it is nil, a subject gets the color that sets it off best, and the rest is white.
	Background color.Color
	// KeepBackground keeps what the photo has behind its subject, in place of a plain ground.
	KeepBackground bool
	// CutOut takes all but a photo's subject for transparent, or else its plain backdrop, if it has one.
	CutOut bool
	// Shaped leaves out the cubes of a wall that show only background.
	Shaped bool

	// Text is written on the front, on the background: as large as fits, or as a caption if the front has
	// a photo. It wraps at spaces, and a line ends at a newline or at the two characters \n.
	Text string
	// TextColor is taken as Background is. If it is nil, the color that stands out most is used.
	TextColor color.Color
	// Border is the width in stickers of a border around each side. It follows the outline of a shaped wall.
	Border int
	// BorderColor is that of the front's border, by default the text's. Other sides get those of a solved cube.
	BorderColor color.Color

	Look

	// Scheme is that of the cubes, western by default.
	Scheme cube.Scheme
	// Palette is the shades of the cubes. It has the default wherever an entry is zero.
	Palette cube.Palette
	// Stickerless is passed on to the design, for cubes of colored plastic.
	Stickerless bool
	// Labels are passed on to the design, for cubes with odd stickers.
	Labels cube.Labels
	// Tones, unless it is nil, lists the colors that stand for light and dark, darkest first.
	// By default they are all but green, in the order of their shades' lightness.
	Tones []cube.Color
	// Thresholds moves the boundary between each of the tones and the next, darkest first, by -100 to 100.
	// Above 0 the darker color gets more of the picture. Those that are left out are 0.
	Thresholds []int
	// Colors, unless it is nil, lists the only colors to use, at least two.
	Colors []cube.Color
	// ColorCount, unless it is 0, asks for the best so many of those, from 2 to 6.
	ColorCount int
	// Recolor chooses the sticker colors of some shades, in pixel art and in the Graphic style. A later
	// entry overrules an earlier one. It is an error if the picture has shades, and an entry means none of them.
	Recolor []Recolor

	// Turns, unless it is nil, is the most turns that all cubes may take together, as package guide
	// counts them. It is an error where a cube shows several faces.
	Turns *int

	// Earlier, unless it is nil, is a mosaic of which to keep as much as can be kept.
	Earlier *Earlier

	// Progress, unless it is nil, is called during the slow steps: fitting cubes that show several faces, and
	// keeping within Turns.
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

// OptionError is the error for one field of Options.
type OptionError struct {
	// Field is its name, such as "Strength".
	Field  string
	Reason string
}

func (e *OptionError) Error() string { return e.Field + ": " + e.Reason }

func badOption(field, format string, args ...any) error {
	return &OptionError{field, fmt.Sprintf(format, args...)}
}

func (l Look) strength() int {
	if l.Strength == nil {
		return settings.DefaultStrength
	}
	return *l.Strength
}

func (l Look) check() error {
	if int(l.Style) >= len(styleNames) {
		return badOption("Style", "there is no such style")
	}
	return cmp.Or(checkRange("Strength", l.strength(), 0, 100), checkRange("Sharpen", l.Sharpen, 0, 100),
		checkRange("Brightness", l.Brightness, -100, 100), checkRange("Contrast", l.Contrast, -100, 100))
}

func (o *Options) checkThresholds() error {
	if most := len(dither.Thresholds{}); len(o.Thresholds) > most {
		return badOption("Thresholds", "six colors have at most %d between them, not %d", most, len(o.Thresholds))
	}
	for _, shift := range o.Thresholds {
		if err := checkRange("Thresholds", shift, -100, 100); err != nil {
			return err
		}
	}
	return nil
}

func checkRange(field string, value, least, most int) error {
	if value < least || value > most {
		return badOption(field, "it must be from %d to the limit of %d, not %d", least, most, value)
	}
	return nil
}

// resolve checks the options and fills in the size, the photos, the scheme and
// the palette, with a note on each choice that it makes.
func (o *Options) resolve() ([]Note, error) {
	o.takeCubes()
	if err := cmp.Or(o.checkPhotos(), o.checkShape(), o.Look.check(), o.checkThresholds(), o.resolveCubes(), o.resolveColors(), o.checkRecolor()); err != nil {
		return nil, err
	}
	if err := o.mendPhotos(); err != nil {
		return nil, err
	}
	notes, err := o.resolveSize()
	if err != nil {
		return nil, err
	}
	switch isBox, onlyFront := o.Size[2] > 1 && o.isBox(), o.hasOnly(cube.Front); {
	case o.KeepBackground && o.CutOut:
		return nil, badOption("CutOut", "it cuts away the photo's own background, which is to be kept; leave out one of the two")
	case o.OppositeBack && (isBox || !onlyFront):
		return nil, badOption("OppositeBack", "it is for a wall with one photo; leave out the depth and the other photos")
	case o.Shaped && (isBox || !o.hasOnly(cube.Front, cube.Back)):
		return nil, badOption("Shaped", "it is for a wall; leave out the depth, and the photos on its edges")
	case onlyFront && isBox && o.Photos[cube.Front] != nil:
		notes = append(notes, Note{OnFourSides, "The photo goes on all four sides"})
		for _, f := range []cube.Face{cube.Right, cube.Back, cube.Left} {
			o.Photos[f], o.Strokes[f] = o.Photos[cube.Front], slices.Concat(o.Strokes[cube.Front], o.Strokes[f])
		}
	}
	return notes, cmp.Or(o.mendPhotos(), o.checkSides(), o.checkLimit(), o.checkTurns())
}

// hasOnly reports whether no face but these has a photo.
func (o *Options) hasOnly(faces ...cube.Face) bool {
	return !slices.ContainsFunc(sideOrder, func(f cube.Face) bool { return o.Photos[f] != nil && !slices.Contains(faces, f) })
}

// allCrops puts the front's crop among those of the other faces.
func allCrops(front image.Rectangle, crops [6]image.Rectangle) [6]image.Rectangle {
	crops[cube.Front] = front
	return crops
}

func (o *Options) crop(f cube.Face) image.Rectangle { return allCrops(o.Crop, o.Crops)[f] }

// checkSides needs the photos of all sides filled in.
func (o *Options) checkSides() error {
	for _, f := range sideOrder {
		switch crop, size, field := o.Crops[f], o.Photos[f].Size(), fmt.Sprintf("Crops[%s]", f); {
		case o.Photos[f] == nil && len(o.Strokes[f]) > 0:
			return badOption("Strokes", "the %s has no photo to mend", f)
		case f == cube.Front && !crop.Empty():
			return badOption(field, "the front's crop is given as Crop")
		case o.Photos[f] == nil && !crop.Empty():
			return badOption(field, "the %s has no photo", f)
		case !crop.In(image.Rectangle{Max: size}):
			return badOption(field, "it reaches outside the photo, which is %d×%d", size.X, size.Y)
		}
	}
	return nil
}

func (o *Options) checkPhotos() error {
	if o.Photos[cube.Front] == nil && o.Text == "" {
		return errors.New("a mosaic needs a photo for its front, or a text")
	}
	for f, p := range o.Photos {
		if p != nil && p.source == nil {
			return fmt.Errorf("the %s photo is empty; get it from LoadPhoto, ParsePhoto or NewPhoto", cube.Face(f))
		}
	}
	if size := o.Photos[cube.Front].Size(); o.Photos[cube.Front] != nil && !o.Crop.In(image.Rectangle{Max: size}) {
		return badOption("Crop", "it reaches outside the photo, which is %d×%d", size.X, size.Y)
	}
	if int(o.Frame) >= len(frameNames) {
		return badOption("Frame", "there is no such frame")
	}
	return nil
}

func (o *Options) framing() subject.Framing {
	return subject.Framing{Frame: subject.Frame(o.Frame), Crop: o.Crop, Whole: o.Fit}
}

// job converts resolved options for package compose.
func (o *Options) job() compose.Job {
	job := compose.Job{
		Size: o.Size, OppositeBack: o.OppositeBack, Framing: o.framing(), Background: o.background(), CutOut: o.CutOut,
		Crops: allCrops(o.Crop, o.Crops), Scheme: o.Scheme, Palette: o.Palette, Colors: o.Colors, ColorCount: o.ColorCount, Tones: o.Tones,
		Recolor: o.recolor(), Turns: o.Turns, Progress: o.Progress, KeepBackground: o.KeepBackground,
		Look: dither.Look{
			Style: dither.Style(o.Style), Strength: o.strength(),
			Brightness: o.Brightness, Contrast: o.Contrast, Sharpen: o.Sharpen,
		},
	}
	if !o.isBox() {
		job.Shape, job.IsZigzag = compose.NewShape(o.Size, o.surface()), o.isZigzag()
	}
	copy(job.Thresholds[:], o.Thresholds)
	job.KeepPixelArt = job.Look == dither.Look{Strength: settings.DefaultStrength}
	for f, p := range o.Photos {
		if p != nil {
			job.Photos[f], job.Grounds[f] = p.source, o.grounds(cube.Face(f))
		}
	}
	return job
}
