// Package project writes stickers that were chosen cube by cube as a design's paintings.
package project

import (
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/space"
)

// Paintings takes every painted face of a shape of the given size. A direction's painting is what one sees from there.
// The overrides are the faces that lie behind another and differ from it, in their order.
func Paintings(size space.Vec, faces []design.Override) (paintings []design.Painting, overrides []design.Override) {
	var views [6]view
	for i := range faces {
		views[faces[i].Face].add(&faces[i], size)
	}
	for _, f := range cube.Faces() {
		if v := &views[f]; v.nearest != nil {
			paintings = addPainting(paintings, v.painting(f))
		}
	}
	for i, face := range faces {
		if (*views[face.Face].place(&faces[i], size)).Stickers != face.Stickers {
			overrides = append(overrides, face)
		}
	}
	return paintings, overrides
}

// view is the cube faces that one sees from one direction, row by row, with nil where there is none.
type view struct {
	nearest []*design.Override
	columns int
}

func (v *view) place(face *design.Override, size space.Vec) **design.Override {
	col, row, _ := space.Frames[face.Face].Project(space.Vec(face.At), size)
	return &v.nearest[row*v.columns+col]
}

func (v *view) add(face *design.Override, size space.Vec) {
	frame := &space.Frames[face.Face]
	if v.nearest == nil {
		columns, rows := frame.Extent(size)
		*v = view{make([]*design.Override, columns*rows), columns}
	}
	seen := v.place(face, size)
	if *seen == nil || frame.Normal.Dot(space.Vec(face.At)) > frame.Normal.Dot(space.Vec((*seen).At)) {
		*seen = face
	}
}

func (v *view) painting(f cube.Face) design.Painting {
	var colors []cube.Color
	grid := make([][]cube.Color, 3*len(v.nearest)/v.columns)
	for row := range grid {
		grid[row] = make([]cube.Color, 3*v.columns)
	}
	for place, face := range v.nearest {
		if face == nil {
			continue
		}
		for i, c := range face.Stickers {
			grid[place/v.columns*3+i/3][place%v.columns*3+i%3] = c
			if !slices.Contains(colors, c) {
				colors = append(colors, c)
			}
		}
	}
	if len(colors) == 1 {
		return design.Painting{Kind: design.PlainPainting, Faces: []cube.Face{f}, Colors: colors}
	}
	return design.Painting{Kind: design.StickerPainting, Faces: []cube.Face{f}, Rows: grid}
}

// addPainting joins a face to its opposite if that one's painting passes straight through to it.
func addPainting(paintings []design.Painting, far design.Painting) []design.Painting {
	f := far.Faces[0]
	for i, near := range paintings {
		if near.Faces[0] == f.Opposite() && near.Kind == far.Kind && slices.Equal(near.Colors, far.Colors) &&
			passesThrough(near.Rows, far.Rows, f) {
			paintings[i].Faces = append(near.Faces, f)
			return paintings
		}
	}
	return append(paintings, far)
}

func passesThrough(near, far [][]cube.Color, farFace cube.Face) bool {
	for row := range near {
		for col, c := range near[row] {
			behind := far[row][len(near[row])-1-col]
			if farFace == cube.Down {
				behind = far[len(near)-1-row][col]
			}
			if behind != c {
				return false
			}
		}
	}
	return true
}
