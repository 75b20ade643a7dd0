package design

import (
	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/fractal"
	"github.com/cubeloom/cubeloom/internal/space"
	"github.com/cubeloom/cubeloom/internal/yamlfile"
)

// Painting is one entry of a design's "faces".
type Painting struct {
	// Faces is one face, or two opposite ones. The painting is written as seen
	// on the first and passes straight through to the second.
	Faces []cube.Face
	// Colors is one color for a plain painting, the background and the hole for
	// a fractal, and empty for stickers that are spelled out.
	Colors []cube.Color

	seeds      fractal.Fractal // nil for the design's
	iterations *int            // nil for the design's
	rows       [][]cube.Color
	repeat     bool
	mirrored   bool // shown as if it had passed through from the opposite face
	lopsided   bool // whether that makes a difference; set for a pair by Paintings
	at         yamlfile.Pos
}

func (p *Painting) isFractal() bool { return len(p.Colors) == 2 }

// picture gives the color of each sticker on one side of the bounding box.
type picture func(col, row int) cube.Color

// picture returns the painting as seen on its first face, which is width×height stickers.
func (r *recipe) picture(p *Painting, width, height int) picture {
	if !p.isFractal() && p.rows == nil {
		return func(int, int) cube.Color { return p.Colors[0] }
	}
	if p.rows != nil {
		return func(col, row int) cube.Color { return p.rows[row%len(p.rows)][col%len(p.rows[0])] }
	}
	background, hole := p.Colors[0], p.Colors[1]
	seeds, iterations := r.fractalOf(p)
	grid, _ := seeds.Grow(iterations)
	side, _, _ := r.extent(p)
	left, top := (width-side)/2, (height-side)/2
	return func(col, row int) cube.Color {
		if p.repeat {
			col, row = col%side, row%side
		} else if col, row = col-left, row-top; col < 0 || row < 0 || col >= side || row >= side {
			return hole
		}
		if iterations == 0 || grid.Background(col, row) {
			return background
		}
		return hole
	}
}

// through returns the picture as seen on the opposite face.
func (p picture) through(from cube.Face, width, height int) picture {
	if space.Frames[from].Right == space.Frames[from.Opposite()].Right {
		return func(col, row int) cube.Color { return p(col, height-1-row) }
	}
	return func(col, row int) cube.Color { return p(width-1-col, row) }
}
