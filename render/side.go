package render

import (
	"context"
	"math"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/parallel"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/canvas"
)

// noCube stands in a side's stickers where one sees past the design.
const noCube = cube.Green + 1

// side is what is seen of a design from straight ahead.
type side struct {
	columns, rows int          // in cubes
	stickers      []cube.Color // row by row, three to a cube
	depths        []int32      // for each cube, how far back it is; nil if all are level
}

func newSide(columns, rows int) *side {
	return &side{columns: columns, rows: rows, stickers: slices.Repeat([]cube.Color{noCube}, 9*columns*rows)}
}

func sideOf(ctx context.Context, l *design.Layout, f cube.Face) *side {
	size, frame := space.Vec(l.Size()), &space.Frames[f]
	s := newSide(frame.Extent(size))
	if l.IsBox() {
		parallel.Until(ctx, s.rows, func(row int) {
			start, step := frame.Cell(0, row, 0, size), frame.Right
			for col := range s.columns {
				c, _ := l.At(design.Position{start[0] + col*step[0], start[1], start[2] + col*step[2]})
				s.set(col, row, c.Face(f))
			}
		})
		return s
	}
	s.depths = make([]int32, s.columns*s.rows)
	for c := range surface(ctx, l) {
		if !c.Exposed(f) {
			continue
		}
		col, row, depth := frame.Project(space.Vec(c.At), size)
		if nearest := &s.depths[row*s.columns+col]; !s.has(col, row) || int32(depth) < *nearest {
			*nearest = int32(depth)
			s.set(col, row, c.Face(f))
		}
	}
	if l.IsZigzag() { // its faces make one picture, which no shadow should cut up
		s.depths = nil
	}
	return s
}

func (s *side) line(stickerRow int) []cube.Color {
	return s.stickers[stickerRow*3*s.columns:][:3*s.columns]
}

func (s *side) set(col, row int, face [9]cube.Color) {
	for i := range 3 {
		*(*[3]cube.Color)(s.line(3*row + i)[3*col:]) = [3]cube.Color(face[3*i:])
	}
}

func (s *side) face(col, row int) (face [9]cube.Color) {
	for i := range 3 {
		copy(face[3*i:][:3], s.line(3*row + i)[3*col:])
	}
	return face
}

// has reports whether a cube is seen at a place, which may be outside the side.
func (s *side) has(col, row int) bool {
	return col >= 0 && row >= 0 && col < s.columns && row < s.rows && s.line(3 * row)[3*col] != noCube
}

// sidePixels returns the pixels of a cube's edge in the view of one side.
func sidePixels(d *design.Design, f cube.Face, o Options) (float64, error) {
	columns, rows := space.Frames[f].Extent(d.Layout().Size())
	pixels := o.fit(defaultSize).wholePixels(max(columns, rows), o.Plain)
	return pixels, canvas.CheckSize(float64(columns)*pixels, float64(rows)*pixels)
}

// wholePixels is cubePixels for a flat view. It rounds so that a sticker is a whole number of pixels, or a pixel a
// whole number of cubes, which gives the sharpest picture.
func (f fit) wholePixels(cubes int, plain bool) float64 {
	sticker := f.cubePixels(float64(cubes)) / 3
	if plain || sticker >= 0.6 {
		return 3 * max(math.Round(sticker), 1)
	}
	return 1 / math.Ceil(0.6/(3*sticker))
}
