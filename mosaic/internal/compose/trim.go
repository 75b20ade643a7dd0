package compose

import (
	"image"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/mosaic/internal/dither"
)

// Trim is the lettering and the border of one side. All its measures are in stickers.
type Trim struct {
	// Area is where the photo is framed. What the trim leaves of the rest is background.
	Area      image.Rectangle
	Letters   []image.Point
	TextColor cube.Color
	// Caption is the band under the photo, or all of a side without one.
	Caption     image.Rectangle
	Border      int
	BorderColor cube.Color
	// Outline makes the border follow what is not background, and not the side's edge.
	Outline bool
}

// Where cubes cannot show all that is fixed, a background gives way first, and the front's trim last.
const trimPrice, frontTrimPrice = 1.5 * dither.FixedPrice, 3.25 * dither.FixedPrice

// whole returns all the stickers of a side.
func (j *Job) whole(f cube.Face) image.Rectangle {
	columns, rows := space.Frames[f].Extent(j.Size)
	return image.Rect(0, 0, 3*columns, 3*rows)
}

// area returns where a side's photo is framed.
func (j *Job) area(f cube.Face) image.Rectangle {
	if j.Trims[f] != nil {
		return j.Trims[f].Area
	}
	return j.whole(f)
}

// fixTrim draws a side's trim, if it has any, on a picture that has its background.
func (j *Job) fixTrim(f cube.Face, p *dither.Picture, side *Side) {
	j.settleBackground(f, p, side)
	t := j.Trims[f]
	if t == nil {
		return
	}
	side.Trim = make([]cube.Color, len(p.Colors))
	draw := func(i int, c cube.Color) { p.Fixed[i], side.Trim[i], side.Bare[i] = c, c, false }
	for _, at := range t.Letters {
		draw(at.Y*p.Width+at.X, t.TextColor)
	}
	var nearShape []bool
	if t.Outline {
		nearShape = within(p, t.Border, side.Bare)
	}
	inside := j.whole(f).Inset(t.Border)
	for i, bare := range side.Bare {
		switch at := p.PlaceOf(i); {
		case bare && t.Outline && nearShape[i], !t.Outline && !at.In(inside):
			draw(i, t.BorderColor)
		case bare && at.In(t.Caption): // letters are read by their ground, too
			side.Trim[i] = p.Fixed[i]
		}
	}
	p.Trim, p.TrimPrice = side.Trim, trimPrice
	if f == cube.Front {
		p.TrimPrice = frontTrimPrice
	}
}

// within returns which stickers are at most so far, across and down, from one that is not bare.
func within(p *dither.Picture, reach int, bare []bool) []bool {
	// spread widens along the rows whatever has a value, and turns the rows into columns.
	spread := func(cells []bool, value bool, width, height int) []bool {
		near := make([]bool, len(cells))
		for y := range height {
			next := 0
			for x, cell := range cells[y*width:][:width] {
				for next = max(next, x-reach); cell == value && next <= min(x+reach, width-1); next++ {
					near[next*height+y] = true
				}
			}
		}
		return near
	}
	return spread(spread(bare, false, p.Width, p.Height), true, p.Height, p.Width)
}
