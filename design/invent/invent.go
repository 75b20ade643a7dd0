// Package invent makes new designs that can be built.
//
// A figure, such as stars or a knot, gives a tone to each piece of the surface rather than to each
// sticker, so it runs on across joints and around edges. Each tone is then colored as a solved cube
// held some way. Many figures are drawn and scored; the best that real cubes can show is kept.
package invent

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/parity"
)

var defaultSize = [3]int{5, 5, 5}

// Options says what to invent. The zero value asks for a cube of 5×5×5 in three colors, with mirrors.
type Options struct {
	// Like, unless it is nil, gives the shape, scheme, palette, inventory and suppressed colors. If it paints its top
	// but not its underside, the new design's underside is left free too.
	Like *design.Design
	// Size is a box's width, height and depth in cubes, in place of the shape of Like.
	// With a depth of 1 or 0 it is a wall, and only its front is painted.
	Size [3]int
	// Scheme is the scheme of the cubes. If it is zero, it is that of Like, or western without Like.
	Scheme cube.Scheme
	// MirrorCubes, unless it is nil, replaces the inventory with that many mirror cubes and enough standard ones.
	MirrorCubes *int
	// Colors is exactly how many colors show, from 2 to 6. Zero means all of Among, or else a
	// number that suits the shape.
	Colors int
	// Among, unless it is empty, lists the colors to choose from.
	Among    []cube.Color
	Symmetry Symmetry
	// Dimension, unless it is 0, asks for a fractal whose seed has about that dimension, from 1 to 2.
	// Without Like or Size, it is a wall that holds two iterations.
	Dimension float64
	// Seed picks the design. The same options give the same one on every machine.
	Seed uint64
}

// Result is an invention.
type Result struct {
	Design *design.Design
	// Report is the check of Design, which can always be built.
	Report *parity.Report
	// Symmetry is the one that was asked for, or that Auto chose.
	Symmetry Symmetry
	Seed     uint64
}

// ErrNoDesign is wrapped by the error when the options are valid, but no design meets them or none was found.
var ErrNoDesign = errors.New("no design")

func noDesign(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrNoDesign, fmt.Sprintf(format, args...))
}

// New invents a design, and checks that it can be built. If none is found, the error wraps ErrNoDesign.
func New(ctx context.Context, o Options) (*Result, error) {
	if o.Size != [3]int{} {
		o.Size[2] = cmp.Or(o.Size[2], 1)
	}
	if o.Dimension != 0 {
		return newFractal(ctx, o)
	}
	j, err := newJob(o)
	if err != nil {
		return nil, err
	}
	return j.inventWith(ctx, (*search).figured)
}

// finder searches for a design, and returns nil if it finds none.
type finder func(*search, context.Context) (*Result, error)

// inventWith searches with the symmetry that was asked for, or with each that Auto stands for. The search does not count
// how many of a scarce kind of cube it uses, so if nothing fits the inventory, it tries the commonest kind alone.
func (j *job) inventWith(ctx context.Context, find finder) (*Result, error) {
	jobs := []*job{j}
	if j.base.Inventory != nil && j.hasBothHands() {
		if plain, err := j.withOneKind(); err == nil {
			jobs = append(jobs, plain)
		}
	}
	symmetries := []Symmetry{j.Symmetry}
	if j.Symmetry == Auto {
		symmetries = []Symmetry{Mirrors, UprightMirrors, Cycle, HalfTurns, None}
	}
	var refusal error
	for _, symmetry := range symmetries {
		for _, attempt := range jobs {
			if j.Symmetry == Auto && !attempt.suits(symmetry) {
				continue
			}
			result, err := attempt.try(ctx, symmetry, find)
			if !errors.Is(err, ErrNoDesign) {
				return result, err
			}
			if attempt == j {
				refusal = err
			}
		}
	}
	return nil, refusal
}

// suits reports whether Auto should try a symmetry. It leaves out those that would need mending, or a counterchange
// where six colors do without. On a rugged shape, a mirror would take a mirror cube at every other corner.
func (j *job) suits(symmetry Symmetry) bool {
	if j.surface.isRugged {
		return symmetry == None
	}
	switch symmetry {
	case Cycle:
		return !j.needsCounterchange(None)
	case HalfTurns:
		return j.needsCounterchange(None) || j.needsCounterchange(HalfTurns) && j.surface.isBox && !j.surface.isThin()
	}
	return true
}

func (j *job) try(ctx context.Context, symmetry Symmetry, find finder) (*Result, error) {
	g, err := j.groupFor(symmetry)
	if err != nil {
		return nil, err
	}
	if result, err := find(j.newSearch(g), ctx); result != nil || err != nil {
		return result, err
	}
	return nil, noDesign("none was found in %d colors with the symmetry %q that these cubes can show; "+
		"try other colors, another symmetry, more mirror cubes or a larger shape", j.Colors, symmetry)
}
