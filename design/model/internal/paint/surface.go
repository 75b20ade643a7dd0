package paint

import (
	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/voxel"
)

// surface is the cells of a solid that touch the open air.
type surface struct {
	size  space.Vec
	cells []cell
}

type cell struct {
	at   space.Vec
	open voxel.Sides
	tint *tint
	// color is the sticker color that stands for the cell's shade.
	color cube.Color
	group *group
}

func surfaceOf(solid *voxel.Solid) *surface {
	s := &surface{size: solid.Size()}
	for p, open := range solid.Filled().Surface() {
		s.cells = append(s.cells, cell{at: p, open: open})
	}
	return s
}

func (c *cell) shows(f cube.Face) bool { return c.open>>f&1 != 0 }

// faces yields the faces that the cell shows.
func (c *cell) faces(yield func(cube.Face) bool) {
	for _, f := range cube.Faces() {
		if c.shows(f) && !yield(f) {
			return
		}
	}
}

// view returns the cells that one sees from a direction, row by row, with nil where there is none.
func (s *surface) view(f cube.Face) (seen []*cell, columns int) {
	frame := &space.Frames[f]
	columns, rows := frame.Extent(s.size)
	seen = make([]*cell, columns*rows)
	for i := range s.cells {
		c := &s.cells[i]
		col, row, _ := frame.Project(c.at, s.size)
		if other := &seen[row*columns+col]; *other == nil || frame.Normal.Dot(c.at) > frame.Normal.Dot((*other).at) {
			*other = c
		}
	}
	return seen, columns
}
