// Package paint colors a model with solved cubes.
//
// A cube has nine stickers of each color, so it cannot show one color on two whole sides. The model therefore keeps its
// colors on the side that is looked at, and the other sides stand for light and shade:
//
//  1. Each of the model's shades gets a sticker color (stickers.go).
//  2. Each sticker color gets one hold, which turns it to the side that is looked at (holds.go).
//
// A patch of one color is held alike, whichever faces its cubes show, so a rim never differs from the surface behind it.
// Turning would gain nothing: a face of one color has that of its center, and turns do not move the centers.
package paint

import (
	"cmp"
	"image/color"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/design/internal/project"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/voxel"
)

// Look says how to color a model. The zero value is a good look for western cubes.
type Look struct {
	Scheme cube.Scheme
	// Color, unless it is Free, replaces all of the model's colors.
	Color cube.Color
	// Side is the side that is looked at. If it is nil, that is the front, or the right if that is much broader.
	Side *cube.Face
}

// plainColor is the color of a model that has none. Its sides are then orange and red, like its own shade.
const plainColor = cube.Yellow

// Spec returns the design of a solid, which must have a cell, and the side that has the model's colors.
// shadeAt gives the shade of a cell, and is nil for a model without colors. Solved standard cubes build the design.
func Spec(solid *voxel.Solid, shadeAt func(space.Vec) color.RGBA, look Look) (design.Spec, cube.Face) {
	low, size := solid.Bounds()
	solid = solid.Trimmed()
	s := surfaceOf(solid)
	side := cube.Face(solid.BroadSide())
	if look.Side != nil {
		side = *look.Side
	}
	if shadeAt == nil || look.Color != cube.Free {
		for i := range s.cells {
			s.cells[i].color = cmp.Or(look.Color, plainColor)
		}
	} else {
		s.chooseStickers(func(p space.Vec) color.RGBA { return shadeAt(p.Add(low)) }, side)
	}
	s.chooseHolds(cmp.Or(look.Scheme, cube.Western()), side)

	var faces []design.Override
	for _, c := range s.cells {
		for f := range c.faces {
			face := design.Override{At: design.Position(c.at), Face: f}
			for i := range face.Stickers {
				face.Stickers[i] = c.group.hold.Color(f)
			}
			faces = append(faces, face)
		}
	}
	spec := design.Spec{Scheme: look.Scheme, Shape: design.Shape{Kind: design.LayersShape, Layers: layersOf(solid)}}
	spec.Paintings, spec.Overrides = project.Paintings(size, faces)
	return spec, side
}

func layersOf(solid *voxel.Solid) [][][]bool {
	size := solid.Size()
	layers := make([][][]bool, size[1])
	for y := range layers {
		layers[y] = make([][]bool, size[2])
		for z := range layers[y] {
			layers[y][z] = make([]bool, size[0])
		}
	}
	for p := range solid.Cells() {
		layers[p[1]][p[2]][p[0]] = true
	}
	return layers
}
