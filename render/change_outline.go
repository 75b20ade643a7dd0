package render

import (
	"context"
	"image"
	"image/color"
	"image/draw"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/canvas"
)

// outlined is some cubes to draw a line around.
type outlined struct {
	cubes     map[design.Position]bool
	shade     color.RGBA
	fadesRest bool
}

// onSide draws one side of a wall.
func (m outlined) onSide(ctx context.Context, d *design.Design, f cube.Face, cubePixels float64) *image.RGBA {
	s := sideOf(ctx, d.Layout(), f)
	picture := s.draw(ctx, d, cubePixels)
	mask, size := image.NewAlpha(picture.Rect), picture.Rect.Size()
	for at := range m.cubes {
		if _, isThere := d.Layout().At(at); !isThere {
			continue
		}
		col, row, _ := space.Frames[f].Project(space.Vec(at), d.Layout().Size())
		from, to := image.Pt(col*size.X/s.columns, row*size.Y/s.rows), image.Pt((col+1)*size.X/s.columns, (row+1)*size.Y/s.rows)
		draw.Draw(mask, image.Rect(from.X, from.Y, max(to.X, from.X+1), max(to.Y, from.Y+1)), image.Opaque, image.Point{}, draw.Src)
	}
	return m.over(picture, mask)
}

// onScene finds where the cubes are in sight by painting the scene again, with them white and the rest black.
func (m outlined) onScene(ctx context.Context, s *scene, f fit) (*image.RGBA, error) {
	p, err := s.frame(ctx, f)
	if err != nil {
		return nil, err
	}
	picture := s.paint(ctx, p)
	mask := image.NewAlpha(picture.Rect)
	if len(m.cubes) > 0 {
		s.palette, s.stickerless = &cube.Palette{cube.White: {0xFF, 0xFF, 0xFF, 0xFF}}, true
		for i := range s.facets {
			s.facets[i].stickers = [9]cube.Color{}
			if m.cubes[design.Position(s.facets[i].position())] {
				s.facets[i].stickers = [9]cube.Color(slices.Repeat([]cube.Color{cube.White}, 9))
			}
		}
		const darkestWhite = 40
		for i, coded := 0, s.paint(ctx, p); i < len(mask.Pix); i++ {
			if coded.Pix[4*i] >= darkestWhite {
				mask.Pix[i] = 0xFF
			}
		}
	}
	return m.over(picture, mask), nil
}

// over returns a picture with the line around a mask. It is a little larger, to have room for the line.
func (m outlined) over(picture *image.RGBA, mask *image.Alpha) *image.RGBA {
	width := max(max(picture.Rect.Dx(), picture.Rect.Dy())/150, 2)
	framed := image.NewRGBA(picture.Rect.Inset(-width))
	draw.Draw(framed, picture.Rect, picture, image.Point{}, draw.Src)
	if m.fadesRest {
		const veil = 0xC4
		paper := color.NRGBA{canvas.Paper.R, canvas.Paper.G, canvas.Paper.B, veil}
		draw.Draw(framed, picture.Rect, image.NewUniform(paper), image.Point{}, draw.Over)
	}
	// The mask is widened across, and then down.
	wide, line := image.NewAlpha(framed.Rect), image.NewAlpha(framed.Rect)
	for y := range mask.Rect.Dy() {
		for x, level := range mask.Pix[y*mask.Stride:][:mask.Rect.Dx()] {
			for i := 0; level != 0 && i <= 2*width; i++ {
				wide.Pix[wide.PixOffset(x-width+i, y)] = level
			}
		}
	}
	for at, level := range wide.Pix {
		for i := -width; level != 0 && i <= width; i++ {
			line.Pix[at+i*line.Stride] = level
		}
	}
	draw.DrawMask(framed, framed.Rect, image.NewUniform(m.shade), image.Point{}, line, framed.Rect.Min, draw.Over)
	draw.DrawMask(framed, picture.Rect, picture, image.Point{}, mask, image.Point{}, draw.Over)
	return framed
}
