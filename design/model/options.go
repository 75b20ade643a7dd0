package model

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/words"
)

// Options says how large to make a sculpture, and how to color it. A mesh or a picture needs Height or Cubes.
type Options struct {
	// Name is the design's name. By default it is the text, or the file's name without its folder and extension.
	Name string
	// Height is in cubes, and counts the base. Cubes asks instead for the largest sculpture of at most that many.
	// With neither, each voxel of a .vox file is a cube, and lettering is about 8 cubes high.
	Height, Cubes int
	// Depth is that of lettering or a silhouette, in cubes. By default it is a sixth of the height,
	// or of one line's if there are several, and at least 2.
	Depth int
	// Up is a model's upward axis.
	Up UpAxis
	// Side is the side of a model that is looked at, and so gets its colors. If it is nil, that is the front, or the
	// right if the model is much deeper than it is wide.
	Side *cube.Face
	// Color, unless it is Free, is the color of the letters, or replaces all those of a model or a picture.
	Color cube.Color
	// Scheme is that of the cubes, western by default.
	Scheme cube.Scheme
	// Progress, unless it is nil, is called with the number of stages of the work that are done.
	Progress func(done, total int)
}

// UpAxis says which axis of a model's file points up.
type UpAxis uint8

// The upward axes.
const (
	AutoUp UpAxis = iota // ZUp for .vox and .stl files, and YUp for .obj files
	YUp                  // the model's (x, y, z) is the design's
	ZUp                  // the model's (x, y, z) is the design's (x, z, -y)
)

var upNames = []string{AutoUp: "auto", YUp: "y", ZUp: "z"}

// ParseUpAxis reads "auto", "y" or "z", in any letter case.
func ParseUpAxis(name string) (UpAxis, error) { return words.Parse[UpAxis]("axis", name, upNames) }

// String returns the name that ParseUpAxis reads.
func (u UpAxis) String() string { return words.Name("UpAxis", u, upNames) }

// ErrNoSize is the error for a mesh or a picture that was given neither Height nor Cubes.
var ErrNoSize = errors.New("a mesh or a picture has no size in cubes; give a height, or a number of cubes")

// OptionError is the error for one field of Options, or for the Text.
type OptionError struct {
	// Field is its name, such as "Height".
	Field  string
	Reason string
}

func (e *OptionError) Error() string { return e.Field + ": " + e.Reason }

func badOption(field, format string, args ...any) error {
	return &OptionError{field, fmt.Sprintf(format, args...)}
}

func (o Options) hasSize() bool { return o.Height > 0 || o.Cubes > 0 }

// badSize blames the field that gave the size, or Height if none did.
func (o Options) badSize(format string, args ...any) error {
	if o.Cubes > 0 {
		return badOption("Cubes", format, args...)
	}
	return badOption("Height", format, args...)
}

// stage is how far the work is.
type stage int

const (
	reading stage = iota
	sizing
	painting
	checking
	done
)

func (o Options) report(s stage) {
	if o.Progress != nil {
		o.Progress(int(s), int(done))
	}
}

const maxHeight, maxDepth, maxCubes = 2000, 2000, 1_000_000

func (o Options) check() error {
	switch {
	case o.Height != 0 && o.Cubes != 0:
		return badOption("Cubes", "give a height or a number of cubes, not both")
	case o.Up > ZUp:
		return badOption("Up", "there is no such axis")
	case o.Side != nil && *o.Side > cube.Back:
		return badOption("Side", "there is no such side")
	case o.Color > cube.Green:
		return badOption("Color", "there is no such color")
	}
	return cmp.Or(checkRange("Height", o.Height, maxHeight), checkRange("Cubes", o.Cubes, maxCubes), checkRange("Depth", o.Depth, maxDepth))
}

func checkRange(field string, value, most int) error {
	if value < 0 || value > most {
		return badOption(field, "it must be from 1 to the limit of %s, not %d", words.Number(most), value)
	}
	return nil
}

// checkFlat refuses the options that mean nothing for lettering or a silhouette.
func (o Options) checkFlat() error {
	switch {
	case o.Up != AutoUp:
		return badOption("Up", "it is for a 3D model; lettering and pictures stand upright")
	case o.Side != nil && *o.Side != cube.Front:
		return badOption("Side", "it is for a 3D model; lettering and pictures face the front")
	}
	return nil
}

func (o Options) depthAt(height int) int { return cmp.Or(o.Depth, max(height/6, 2)) }
