package design

import (
	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/space"
)

// picture gives the color of each sticker on one side of the bounding box.
type picture func(col, row int) cube.Color

// picture returns the painting as seen on its first face, which is width×height stickers.
func (r *recipe) picture(p *Painting, width, height int) picture {
	switch p.Kind {
	case PlainPainting:
		return func(int, int) cube.Color { return p.Colors[0] }
	case StickerPainting:
		return func(col, row int) cube.Color { return p.Rows[row%len(p.Rows)][col%len(p.Rows[0])] }
	}
	background, hole := p.Colors[0], p.Colors[1]
	seeds, iterations := r.fractalOf(p)
	grid, _ := seeds.Grow(iterations)
	side, _, _ := r.extent(p)
	left, top := (width-side)/2, (height-side)/2
	return func(col, row int) cube.Color {
		if p.Repeat {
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
