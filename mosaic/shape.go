package mosaic

import (
	"cmp"
	"fmt"
	"image"
	"iter"
	"math"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/voxel"
	"github.com/cubeloom/cubeloom/mosaic/internal/compose"
)

// maxZigzagPlaces bounds a zigzag's bounding box, since its design has a letter for each place.
const maxZigzagPlaces = 4_000_000

// isBox reports whether the cubes are a wall or a box.
func (o *Options) isBox() bool { return o.Shape == nil && !o.Zigzag }

// isZigzag reports whether a zigzag was asked for, or given as a shape that stays one.
func (o *Options) isZigzag() bool {
	return o.Zigzag || o.Shape != nil && o.hasOnly(cube.Front, cube.Right) && o.Shape.Layout().IsZigzag()
}

// checkShape refuses the options that do not go with a shape or a zigzag, and takes the size of a shape.
func (o *Options) checkShape() error {
	const notForShapes = "it is for a wall, and not for a shape or a zigzag; leave out one of the two"
	size := o.Shape.Layout().Size()
	switch {
	case o.isBox():
		return nil
	case o.Shaped:
		return badOption("Shaped", notForShapes)
	case o.OppositeBack:
		return badOption("OppositeBack", notForShapes)
	case o.Turns != nil:
		return badOption("Turns", notForShapes)
	case o.Zigzag && o.Shape != nil:
		return badOption("Zigzag", "it is a shape of its own; leave out one of the two")
	case o.Zigzag && (o.Photos[cube.Right] == nil || !o.hasOnly(cube.Front, cube.Right)):
		return badOption("Zigzag", "it needs a second photo, on the right, and takes none for any other side")
	case o.Zigzag:
		return nil
	case size == [3]int{}:
		return badOption("Shape", "it has no cubes; get a design from package design")
	case o.Cubes != 0 || o.SizeMM != [2]float64{} || o.Size != [3]int{} && o.Size != size:
		return badOption("Shape", "it has a size of its own; leave out the cubes or the lengths")
	}
	o.Size = size
	faces := 0
	for _, open := range o.surface() {
		for _, f := range cube.Faces() {
			faces += int(open >> f & 1)
		}
		if faces > maxFaces {
			return errTooLarge
		}
	}
	return nil
}

// columnMM is the width that a column takes. In a zigzag that is a cube's diagonal.
func (o *Options) columnMM() float64 {
	if o.Zigzag {
		return math.Sqrt2 * o.CubeSizeMM
	}
	return o.CubeSizeMM
}

// resolveZigzag makes a zigzag's bounding box as deep as it is wide.
func (o *Options) resolveZigzag() error {
	switch width, depth := o.Size[0], o.Size[2]; {
	case !o.Zigzag:
		return nil
	case depth != 1 && depth != width:
		return badOption("Size", "a zigzag has only columns and rows, such as 20 by 30; leave out the depth")
	case width < 2:
		return badOption("Zigzag", "it needs at least two columns")
	case float64(width)*float64(width)*float64(o.Size[1]) > maxZigzagPlaces:
		return badOption("Zigzag", "its columns times its cubes are past the limit of %s; use fewer columns", words.Number(maxZigzagPlaces))
	}
	o.Size[2] = o.Size[0]
	return nil
}

// surface yields the cubes in sight, each with the faces to paint. A zigzag and a flat shape stand
// before a wall, so only the sides with a picture are painted. It needs the size resolved.
func (o *Options) surface() iter.Seq2[space.Vec, voxel.Sides] {
	if o.isBox() {
		return voxel.Box(o.Size).Surface()
	}
	size, shape, painted := o.Size, o.Shape, voxel.Sides(1<<cube.Front)
	isZigzag := o.isZigzag()
	for f, p := range o.Photos {
		if p != nil || !isZigzag && size[2] > 1 {
			painted |= 1 << f
		}
	}
	if o.Zigzag {
		return func(yield func(space.Vec, voxel.Sides) bool) {
			for i := range size[0] * size[1] {
				if x := i % size[0]; !yield(space.Vec{x, i / size[0], size[0] - 1 - x}, painted) {
					return
				}
			}
		}
	}
	onTable := shape.Spec().OnTable
	return func(yield func(space.Vec, voxel.Sides) bool) {
		for c := range shape.Layout().Surface() {
			var open voxel.Sides
			for _, f := range cube.Faces() {
				if c.Exposed(f) && !(onTable && f == cube.Down && c.At[1] == 0) {
					open |= 1 << f
				}
			}
			if !yield(space.Vec(c.At), open&painted) {
				return
			}
		}
	}
}

// setShape gives a spec the options' shape.
func (o *Options) setShape(spec *design.Spec) {
	spec.Shape = design.Shape{Kind: design.BoxShape, Size: o.Size}
	if own := o.Shape.Spec(); o.Zigzag {
		layer := make([][]bool, o.Size[0])
		for z := range layer {
			layer[z] = make([]bool, len(layer))
			layer[z][len(layer)-1-z] = true
		}
		spec.Shape = design.Shape{Kind: design.LayersShape, Layers: slices.Repeat([][][]bool{layer}, o.Size[1])}
	} else if o.Shape != nil {
		spec.Hollow, spec.OnTable, spec.CubeWeightG = own.Hollow, own.OnTable, own.CubeWeightG
		if own.Shape.Kind != design.WallShape && own.Shape.Kind != design.CubeShape { // those take their size from the paintings
			spec.Shape = own.Shape
		}
	}
}

// cutToShape leaves free the stickers of each picture that no cube shows. It is an error if that
// would take a whole picture, or a part of the text or the border.
func (o *Options) cutToShape(shape *compose.Shape, sides *[6]compose.Side) error {
	for _, f := range sideOrder {
		side, isShown := &sides[f], false
		for y, row := range side.Rows {
			for x := range row {
				if i := y*len(row) + x; shape.Covers(f, image.Pt(x, y)) {
					isShown = true
				} else if row[x] = cube.Free; side.Trim != nil && side.Trim[i] != cube.Free && !side.Bare[i] {
					field := "Text"
					if min(x, y, len(row)-1-x, len(side.Rows)-1-y) < o.Border {
						field = "Border"
					}
					return badOption(field, "the shape's %s has no cubes under a part of it; leave it out", f)
				}
			}
		}
		if side.Rows != nil && !isShown {
			return badOption("Shape", "all of its %s face rests on the table, so nobody would see that photo", f)
		}
	}
	return nil
}

// gapNotes says of each photo how much has no cubes, if that is a fifth or more. Its background does not count.
func (o *Options) gapNotes(shape *compose.Shape, sides *[6]compose.Side) (notes remarks) {
	for _, f := range sideOrder {
		if shape == nil || o.Photos[f] == nil {
			continue
		}
		side, kept, all := &sides[f], 0, 0
		for i, isBare := range side.Bare {
			if isBare {
				continue
			}
			all++
			if width := len(side.Rows[0]); shape.Covers(f, image.Pt(i%width, i/width)) {
				kept++
			}
		}
		if all > 0 && 5*kept <= 4*all {
			notes.add("The %s photo: %d%% of it falls where the shape has no cubes, so check the preview", f, percentLost(kept, all))
		}
	}
	return notes
}

// plainNotes says what the sides without a picture show.
func plainNotes(sides *[6]compose.Side) (notes remarks) {
	var plain []string
	for _, f := range sideOrder {
		if sides[f].Plain != cube.Free {
			plain = append(plain, fmt.Sprint(f, " ", sides[f].Plain))
		}
	}
	notes.addIf(plain != nil, "The sides without a photo are plain, as far as the cubes allow: %s", words.List(plain, "and"))
	return notes
}

// takeCubes gives the options that describe the cubes the values of the shape's design, where they have none.
func (o *Options) takeCubes() {
	if d := o.Shape; d != nil {
		o.Scheme, o.CubeSizeMM = cmp.Or(o.Scheme, d.Scheme), cmp.Or(o.CubeSizeMM, d.CubeSizeMM)
		if o.Palette == (cube.Palette{}) {
			o.Palette, o.Labels, o.Stickerless = d.Palette, cmp.Or(o.Labels, d.Labels), o.Stickerless || d.Stickerless
		}
	}
}
