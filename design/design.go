// Package design makes designs, from a file or from a Spec, and lays out their cubes.
//
// A design is a shape and a painting for each direction. A painting is projected
// straight onto every cube face that looks that way and touches the open air.
//
// Get a [Design] from [Load] or [New], and its cubes from [Design.Layout]. Package parity
// says whether real cubes can show it.
package design

import (
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/fractal"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/voxel"
	"github.com/cubeloom/cubeloom/internal/yamlfile"
)

// Design is a valid design. Get one from New, Load or Parse. Its fields may be changed; none of
// them affects its Layout.
type Design struct {
	Name        string
	Description string
	// Scheme is the scheme of the design's standard cubes.
	Scheme cube.Scheme
	// SchemeNames are the names that the file uses for built-in schemes, which text for people then uses too.
	SchemeNames cube.SchemeNames
	Palette     cube.Palette
	// Labels are the names and letters by which people know the colors.
	Labels cube.Labels
	// Suppress lists the colors that must not show.
	Suppress []cube.Color
	// Inventory lists the cubes at hand. If it is nil, there are as many of
	// Scheme and of its mirror as the design needs.
	Inventory []Stock
	// Paste lets stickers be pasted on a cube after it is turned, so that any cube can show any pattern.
	// With it and no Inventory, every cube is of Scheme.
	Paste bool
	// CubeSizeMM and CubeWeightG are the edge and the weight of one cube.
	CubeSizeMM, CubeWeightG float64
	// Stickerless is set for cubes of colored plastic, which pictures draw without a black grid.
	Stickerless bool

	resolved resolvedSpec
	layout   *Layout
	file     *reader // nil unless it came from Parse
}

// Stock is a number of cubes of one scheme.
type Stock struct {
	Scheme cube.Scheme `json:"scheme"`
	Cubes  int         `json:"cubes"`
}

// Option changes how a file is read.
type Option func(*reader)

// WithIteration reads a file as if its top-level "iterations" were n.
func WithIteration(n int) Option { return func(r *reader) { r.iteration = &n } }

// Load reads a design file. If the file has faults, the error is an *Error with all of them.
func Load(path string, options ...Option) (*Design, error) {
	content, err := yamlfile.Read(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, content, options...)
}

// Parse is Load for a file's content. The file name is used in messages, and
// as the design's name if the content gives none.
func Parse(fileName string, content []byte, options ...Option) (*Design, error) {
	return readSpec(fileName, content, options...).design()
}

// design lays out what was read.
func (r *reader) design() (*Design, error) {
	// The sizes are checked even if the file has other faults, so that all faults are reported together.
	var faults specFaults
	var layout *Layout
	resolved := resolvedSpec{Spec: r.spec, source: &r.source}
	if r.shapeIsSound {
		resolved.solid = resolved.Shape.solid(&faults)
	}
	if r.sizesAreSound && len(faults) == 0 {
		layout = resolved.measure(&faults)
	}
	r.source.addFaults(r.file, faults)
	if err := fileError(r.file); err != nil {
		return nil, err
	}
	resolved.paint(layout)
	d := resolved.design(layout)
	d.file = r
	return d, nil
}

// Layout returns the design's cubes. The zero Design has none.
func (d *Design) Layout() *Layout {
	if d == nil || d.layout == nil {
		nothing := voxel.Box(space.Vec{})
		return &Layout{solid: nothing, hull: nothing}
	}
	return d.layout
}

// Fractal returns the top-level seeds, or nil if there are none, and the
// top-level iterations.
func (d *Design) Fractal() (seeds fractal.Fractal, iterations int) {
	if d == nil {
		return nil, 1
	}
	return slices.Clone(d.resolved.Seeds), iterationsOf(d.resolved.Iterations)
}
