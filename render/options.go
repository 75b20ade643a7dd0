// Package render draws designs as pictures, animations and SVG.
//
// [Image], [GIF] and [SVG] take the same [Options], whose View says what is drawn. [Compare] finds what
// differs between two designs, for a picture of the change.
package render

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/parity"
)

// View is a kind of picture.
type View uint8

// The views.
const (
	// Auto is the painted side of a wall (see design.Layout.Wall), Front with Plain, and Iso otherwise. A zigzag is
	// shown from the left, from ahead and from the right, or with NoCaption or Beside from nearly the left alone.
	Auto View = iota
	// Iso shows the design from the Camera.
	Iso
	// Net shows all six sides, unfolded.
	Net
	// Iterations shows the design at each iteration from 0 to its own.
	Iterations
	// Exploded pulls the cubes apart.
	Exploded
	// Parity shows the Marks, from the Camera and from the opposite side.
	Parity
	// Up and the five views after it each show one side, straight on.
	Up
	Right
	Front
	Down
	Left
	Back
	// Sheet shows a whole wall with a letter on every sticker, under its name and its counts by color.
	// It has no caption, and is never so small that the letters cannot be read.
	Sheet
	// BoxCounts plots design.Design.BoxCounts on logarithmic axes.
	BoxCounts
)

var viewNames = []string{
	"auto", "iso", "net", "iterations", "exploded", "parity", "up", "right", "front", "down", "left", "back", "sheet",
	"box-counts",
}

// ParseView reads a view's name in any letter case.
func ParseView(name string) (View, error) {
	if f, err := cube.ParseFace(name); err == nil {
		return Up + View(f), nil
	}
	if i := slices.Index(viewNames, strings.ToLower(name)); i >= 0 {
		return View(i), nil
	}
	return Auto, errors.New(words.Unknown("view", name, viewNames[1:]))
}

// String returns the view's name.
func (v View) String() string { return words.Name("View", v, viewNames) }

// IsFlat reports whether the view is the Net, the Sheet, the BoxCounts or that of one side, which have no Camera.
func (v View) IsFlat() bool { return v == Net || v >= Up && v <= BoxCounts }

func (v View) face() (cube.Face, bool) { return cube.Face(v - Up), v >= Up && v <= Back }

// Camera is the direction from which a design is seen, in degrees.
type Camera struct {
	// Azimuth is 0 from the front and 90 from the right.
	Azimuth float64
	// Elevation is 0 from the side, 90 from above and -90 from below.
	Elevation float64
}

// defaultCamera is a little off the true diagonal, along which the edges of
// near and far cubes would line up and steps could not be told from hollows.
var defaultCamera = Camera{36, 27}

// Options says what to draw. The zero value gives a captioned picture in the Auto view.
type Options struct {
	View View
	// Camera is for the views that are not flat (see View.IsFlat). Nil looks from above the front right corner.
	Camera *Camera
	// Size is roughly the longer side of the drawing in pixels; 0 means 1,400.
	// Sticker, if it is not 0, sets the pixels of one sticker's edge instead.
	Size, Sticker int
	// Plain draws one side as bare stickers in their exact shades, with nothing
	// around them. Where there is no cube or a Free sticker it is transparent.
	Plain bool
	// NoCaption leaves the caption out; a single drawing then has a transparent background.
	NoCaption bool
	// Beside are up to 11 further designs for the same figure. Iterations gives each a row, and BoxCounts a line. The
	// other views put them side by side, except Exploded, Parity and Sheet, which refuse them. Report and Verdict are
	// of the first design. If there is a verdict, the others are checked for theirs.
	Beside []*design.Design
	// BlackAndWhite draws on white paper, with the colors in sight as grays that are far apart, and a key to them.
	// It is not for the Parity view, the Sheet or an animation.
	BlackAndWhite bool
	// Report is the design's report. It gives the Verdict and the Marks, unless those are set.
	// If it is not for the design as it is now (see parity.Report.IsFor), the design is checked anew.
	Report *parity.Report
	// Verdict is the caption's last line. It is red if Unbuildable is set, and amber if it says ", but would …".
	// If there is one, the Iterations view checks the earlier iterations, and gives each its own.
	Verdict     string
	Unbuildable bool
	// Marks are for the Parity view. If they are nil it shows those of the
	// Report, and without a Report it checks the design itself.
	Marks []Mark
	// Whole gives the Exploded view all 54 stickers of every cube. Without it the hidden stickers are gray. To show
	// them as a guide's turns leave them, use guide.Plan.Whole. With it, the Parity view also rings the stickers to paste.
	Whole iter.Seq2[design.Position, cube.Stickers]
	// Progress, unless it is nil, is called with the number of frames of an animation that have been drawn.
	Progress func(done, total int)

	// asVectors has the panels drawn for SVG.
	asVectors bool
	// isWalk shows a zigzag as someone sees it who walks past.
	isWalk bool
}

const (
	defaultSize = 1400
	wideSize    = 1800 // for the Net and the Parity view
	maxSize     = 16_000
	maxExploded = 1_000_000
)

var (
	errNoCubes  = errors.New("there are no cubes to draw")
	errNoWriter = errors.New("the writer is nil")
)

// resolved checks the options and fills in their defaults.
func (o Options) resolved(d *design.Design) (Options, error) {
	switch {
	case d.Layout().Count() == 0:
		return o, errNoCubes
	case o.View > BoxCounts:
		return o, errors.New("there is no such view")
	case o.Size < 0 || o.Size > maxSize || o.Sticker < 0 || o.Sticker > maxSize:
		return o, fmt.Errorf("a size in pixels is from 1 to the limit of %s", words.Number(maxSize))
	case o.Camera != nil && !(math.Abs(o.Camera.Elevation) <= 90 && math.Abs(o.Camera.Azimuth) <= 3600):
		return o, errors.New("the camera's elevation is from -90 to 90 degrees, and its azimuth from -3600 to 3600")
	}
	if count := d.Layout().Count(); o.View == Exploded && count > maxExploded {
		return o, fmt.Errorf("the exploded view draws every cube, and %s are past its limit of %s; use a lower iteration or another view",
			words.Number(count), words.Number(maxExploded))
	}
	if err := o.checkFigure(); err != nil {
		return o, err
	}
	if o.View == Auto && len(o.Beside) == 0 { // several designs each get their own
		switch side, isWall := d.Layout().Wall(); {
		case isWall && o.Camera == nil && !o.Plain:
			o.View = Up + View(side)
		case o.Plain:
			o.View = Front
		case o.Camera == nil && d.Layout().IsZigzag():
			o.View, o.Camera, o.isWalk = Iso, new(zigzagCamera), true
		default:
			o.View = Iso
		}
	}
	if _, isFace := o.View.face(); o.Plain && !isFace {
		return o, fmt.Errorf("a plain picture shows one side, such as front, and not the %s view", o.View)
	}
	return o, nil
}

// withVerdict fills in the verdict from the Report, if there is one.
func (o Options) withVerdict(ctx context.Context, d *design.Design) (_ Options, err error) {
	if o.Verdict != "" || o.Report == nil {
		return o, nil
	}
	if !o.Report.IsFor(d) {
		if o.Report, err = parity.CheckContext(ctx, d); err != nil {
			return o, err
		}
	}
	o.Verdict, o.Unbuildable = o.Report.Verdict(), !o.Report.Buildable
	return o, nil
}

func (o Options) camera() Camera {
	if o.Camera != nil {
		return *o.Camera
	}
	return defaultCamera
}

func (o Options) fit(size int) fit {
	if o.Size > 0 {
		size = o.Size
	}
	return fit{size: size, sticker: o.Sticker}
}

// fit is how large to draw: sticker is the pixels of one sticker or, if that is 0, size is the
// pixels of the whole drawing.
type fit struct{ size, sticker int }

// cubePixels returns the pixels of a cube's edge, for a drawing that is extent cubes across.
func (f fit) cubePixels(extent float64) float64 {
	if f.sticker > 0 {
		return 3 * float64(f.sticker)
	}
	return float64(f.size) / extent
}
