package mosaic

import (
	"image"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/dither"
)

// shaped leaves out the cubes of a wall that are bare on every side that has a
// photo, and cuts the paintings down to what is left. It moves each side's Place to match.
func shaped(spec design.Spec, sides *[6]dither.Side) (design.Spec, error) {
	width, height := spec.Shape.Size[0], spec.Shape.Size[1]
	rows := make([][]bool, height) // of cubes, from the top
	for y := range rows {
		rows[y] = make([]bool, width)
	}
	var kept image.Rectangle
	for _, f := range []cube.Face{cube.Front, cube.Back} {
		for i, bare := range sides[f].Bare {
			x, y := i%(3*width)/3, i/(3*width)/3
			if f == cube.Back {
				x = width - 1 - x
			}
			if !bare {
				rows[y][x], kept = true, kept.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	if kept.Empty() {
		return spec, badOption("Shaped", "all of the picture is background, so no cube would be left")
	}
	spec.Shape = design.Shape{Kind: design.LayersShape}
	for _, row := range slices.Backward(rows[kept.Min.Y:kept.Max.Y]) {
		spec.Shape.Layers = append(spec.Shape.Layers, [][]bool{row[kept.Min.X:kept.Max.X]})
	}
	for i, p := range spec.Paintings {
		left := kept.Min.X
		if p.Faces[0] == cube.Back {
			left = width - kept.Max.X
		}
		side := &sides[p.Faces[0]]
		side.Place = side.Place.Sub(image.Pt(left, kept.Min.Y).Mul(3))
		spec.Paintings[i].Rows = nil
		for _, row := range p.Rows[3*kept.Min.Y : 3*kept.Max.Y] {
			spec.Paintings[i].Rows = append(spec.Paintings[i].Rows, row[3*left:][:3*kept.Dx()])
		}
	}
	return spec, nil
}
