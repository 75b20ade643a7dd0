// Package design reads design files and lays out their cubes.
//
// A design is a shape and a painting for each direction. A painting is projected
// straight onto every cube face that looks that way and touches the open air.
package design

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/fractal"
	"github.com/cubeloom/cubeloom/internal/space"
	"github.com/cubeloom/cubeloom/internal/voxel"
	"github.com/cubeloom/cubeloom/internal/yamlfile"
)

// Design is a design file, read and found sound. Get one from Load or Parse.
// Its fields may be changed; none of them affects its Layout.
type Design struct {
	Name        string
	Description string
	// Scheme is the scheme of the design's standard cubes.
	Scheme  cube.Scheme
	Palette cube.Palette
	// Suppress lists the colors that must not show.
	Suppress []cube.Color
	// Inventory lists the cubes at hand. If it is nil, there are as many of
	// Scheme and of its mirror as the design needs.
	Inventory []Stock
	// CubeSizeMM and CubeWeightG are the edge and the weight of one cube.
	CubeSizeMM, CubeWeightG float64

	recipe recipe
	layout *Layout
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

// Load reads a design file. The error lists all of the file's faults, each as
// "file:line:col: message".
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
	base := filepath.Base(fileName)
	r := reader{file: yamlfile.Parse(fileName, content), design: &Design{
		Name:        strings.ToValidUTF8(strings.TrimSuffix(base, filepath.Ext(base)), "?"),
		Scheme:      cube.Western(),
		Palette:     cube.DefaultPalette(),
		CubeSizeMM:  57,
		CubeWeightG: 100,
		recipe:      recipe{fileName: fileName, iterations: 1},
	}}
	for _, option := range options {
		option(&r)
	}
	if r.file.Root != nil {
		r.read()
	}
	if err := r.file.Err(); err != nil {
		return nil, err
	}
	return r.design, nil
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
	return slices.Clone(d.recipe.seeds), d.recipe.iterations
}

// ShapeDimension returns the dimension of a carved shape, and false for any other.
func (d *Design) ShapeDimension() (fractal.Dimension, bool) {
	if d.recipe.shape.carvedBy == nil {
		return fractal.Dimension{}, false
	}
	return d.recipe.shape.carvedBy.CarvedDimension()
}

// Stage returns the design at another iteration, as a step in its growth.
// Overrides are left out there, since they belong to the file's own iteration.
func (d *Design) Stage(iteration int) (*Design, error) {
	if iteration == d.recipe.iterations {
		return d, nil
	}
	stage := *d
	stage.recipe.iterations, stage.recipe.overrides = iteration, nil
	file := yamlfile.Named(d.recipe.fileName)
	stage.layout = stage.recipe.layOut(file)
	if err := file.Err(); err != nil {
		return nil, err
	}
	return &stage, nil
}
