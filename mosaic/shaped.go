package mosaic

import (
	"image"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/mosaic/internal/compose"
)

// cubeUnder returns the column and row, seen from the front, of the cube that has a side's sticker i.
func cubeUnder(f cube.Face, i, width int) image.Point {
	at := image.Pt(i%(3*width)/3, i/(3*width)/3)
	if f == cube.Back {
		at.X = width - 1 - at.X
	}
	return at
}

// keptCubes marks, row by row from the top, the cubes of a wall that show more than background, and returns their bounds.
func keptCubes(width, height int, sides *[6]compose.Side) (rows [][]bool, bounds image.Rectangle) {
	for range height {
		rows = append(rows, make([]bool, width))
	}
	for _, f := range []cube.Face{cube.Front, cube.Back} {
		for i, bare := range sides[f].Bare {
			if at := cubeUnder(f, i, width); !bare {
				rows[at.Y][at.X], bounds = true, bounds.Union(image.Rect(at.X, at.Y, at.X+1, at.Y+1))
			}
		}
	}
	return rows, bounds
}

// shaped leaves out the cubes of a wall that are bare on every side that has a
// photo, and cuts the paintings down to what is left. It moves each side's Place to match.
// It also returns where the first cube of the new shape was in the wall.
func shaped(spec design.Spec, sides *[6]compose.Side) (_ design.Spec, corner space.Vec, _ error) {
	width := spec.Shape.Size[0]
	rows, kept := keptCubes(width, spec.Shape.Size[1], sides)
	if kept.Empty() {
		return spec, corner, badOption("Shaped", "all of the picture is background, so no cube would be left")
	}
	corner = space.Vec{kept.Min.X, len(rows) - kept.Max.Y, 0}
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
	return spec, corner, nil
}
