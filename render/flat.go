package render

import (
	"context"
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/parallel"
)

// stampPixels is the smallest cube that a flat view draws with its body.
const stampPixels = 12

// draw draws the side with the given pixels to a cube's edge.
func (s *side) draw(ctx context.Context, d *design.Design, cubePixels float64) *image.RGBA {
	var picture *image.RGBA
	switch {
	case cubePixels >= stampPixels:
		cubePixels = math.Floor(cubePixels)
		picture = s.drawStamps(ctx, d, int(cubePixels))
	case math.Mod(cubePixels, 3) == 0:
		picture = s.drawBlocks(ctx, &d.Palette, int(cubePixels)/3)
	default:
		picture = s.drawAveraged(ctx, &d.Palette, cubePixels)
	}
	if cubePixels < stampPixels {
		outline(ctx, picture)
	}
	if s.depths != nil {
		s.shadeByDepth(ctx, picture, cubePixels)
	}
	return picture
}

func (s *side) drawPlain(ctx context.Context, palette *cube.Palette, stickerPixels int) *image.RGBA {
	bare := *palette
	bare[cube.Free] = color.RGBA{}
	return s.drawBlocks(ctx, &bare, stickerPixels)
}

// drawBlocks draws each sticker as a square of one color.
func (s *side) drawBlocks(ctx context.Context, palette *cube.Palette, pixels int) *image.RGBA {
	var shades [noCube + 1][4]uint8
	for i, c := range palette {
		shades[i] = [4]uint8{c.R, c.G, c.B, c.A}
	}
	picture := image.NewRGBA(image.Rect(0, 0, 3*s.columns*pixels, 3*s.rows*pixels))
	parallel.Until(ctx, 3*s.rows, func(row int) {
		band := picture.Pix[row*pixels*picture.Stride:][:pixels*picture.Stride]
		at := 0
		for _, c := range s.line(row) {
			for range pixels {
				*(*[4]uint8)(band[at:]) = shades[c]
				at += 4
			}
		}
		for at < len(band) {
			at += copy(band[at:], band[:at])
		}
	})
	return picture
}

// drawStamps tints one row of the stencil at a time, in each color, and copies
// the pieces of it across every cube.
func (s *side) drawStamps(ctx context.Context, d *design.Design, pixels int) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, s.columns*pixels, s.rows*pixels))
	stencil := newStencil(pixels, pixels, d.Stickerless)
	cuts := [4]int{0, 4 * ((pixels + 1) / 3), 4 * (pixels - (pixels+1)/3), 4 * pixels}
	parallel.Until(ctx, pixels, func(y int) {
		var tinted [noCube][]uint8
		for row := range s.rows {
			out := picture.Pix[(row*pixels+y)*picture.Stride:]
			for i, c := range s.line(3*row + (6*y+3)/(2*pixels)) {
				if c == noCube {
					continue
				}
				if tinted[c] == nil {
					tinted[c] = make([]uint8, 0, 4*pixels)
					for x := range pixels {
						r, g, b := stencil.tint(x, y, d.Palette[c])
						tinted[c] = append(tinted[c], uint8(r), uint8(g), uint8(b), 0xFF)
					}
				}
				copy(out[i/3*4*pixels+cuts[i%3]:], tinted[c][cuts[i%3]:cuts[i%3+1]])
			}
		}
	})
	return picture
}

// shadeByDepth dims cubes that lie further back, and lets nearer neighbors cast
// a shadow on them, so that steps and tunnels can be read from straight ahead.
func (s *side) shadeByDepth(ctx context.Context, picture *image.RGBA, cubePixels float64) {
	farthest := float32(max(slices.Max(s.depths), 3))
	type shadow struct{ dim, left, right, above, below float32 }
	shadowAt := func(col, row int) shadow {
		depth := s.depths[row*s.columns+col]
		castBy := func(col, row int, strength float32) float32 {
			if s.has(col, row) && s.depths[row*s.columns+col] < depth {
				return strength
			}
			return 0
		}
		return shadow{1 - 0.3*float32(depth)/farthest, castBy(col-1, row, 0.55), castBy(col+1, row, 0.35), castBy(col, row-1, 0.55), castBy(col, row+1, 0.35)}
	}
	place := func(pixel, cubes int) (cell int, fromStart, fromEnd float32) {
		at := (float64(pixel) + 0.5) / cubePixels
		cell = min(int(at), cubes-1)
		fade := func(distance float64) float32 { return float32(max(1-2*distance, 0) * max(1-2*distance, 0)) }
		return cell, fade(at - float64(cell)), fade(max(float64(cell)+1-at, 0))
	}
	parallel.Until(ctx, picture.Rect.Dy(), func(y int) {
		row, top, bottom := place(y, s.rows)
		last, cast := -1, shadow{}
		for x := range picture.Rect.Dx() {
			col, left, right := place(x, s.columns)
			if col != last {
				last, cast = col, shadowAt(col, row)
			}
			k := uint32(256 * cast.dim * (1 - cast.left*left - cast.right*right) * (1 - cast.above*top - cast.below*bottom))
			for i, pixel := 0, picture.Pix[y*picture.Stride+4*x:]; i < 3; i++ {
				pixel[i] = uint8(uint32(pixel[i]) * k >> 8)
			}
		}
	})
}
