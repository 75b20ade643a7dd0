package mosaic

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/mosaic/internal/dither"
)

// maxFaces bounds the cube faces that photos cover.
const maxFaces = 250_000

var errTooLarge = fmt.Errorf("this mosaic is past the limit of %s cube faces; use fewer cubes", words.Number(maxFaces))

// resolveSize works out Size from Cubes or SizeMM, if one of them is given, and clears both.
func (o *Options) resolveSize() (notes remarks, err error) {
	hasSize, hasCubes, hasMM := o.Size != [3]int{}, o.Cubes != 0, o.SizeMM != [2]float64{}
	suited := "the photo"
	switch {
	case hasSize && hasCubes, hasMM && (hasSize || hasCubes):
		return nil, badOption("Size", "give the size in one way, not both")
	case o.Cubes > maxFaces:
		return nil, errTooLarge
	case o.Cubes > 0 && o.hasTrim():
		suited, err = "it", o.sizeFromCountWithTrim()
	case o.Cubes > 0:
		o.Size[0], o.Size[1] = wallOf(o.Cubes, o.proportions())
	case hasMM:
		err = o.sizeFromLengths()
	}
	if err != nil {
		return nil, err
	}
	spare := o.Cubes - o.Size[0]*o.Size[1]
	notes.addIf(o.Cubes > 0 && spare > 0, "%d×%d suits %s best, and leaves %s over", o.Size[0], o.Size[1], suited, words.Count(spare, "cube"))
	o.Cubes, o.SizeMM, o.Size[2] = 0, [2]float64{}, cmp.Or(o.Size[2], 1)
	if slices.Min(o.Size[:]) < 1 {
		return nil, badOption("Size", "a mosaic needs a size of whole cubes from 1 up, such as 20 by 30")
	}
	return notes, o.resolveZigzag()
}

// proportions returns the size of the part of the front photo that would be framed on a wall of any shape.
func (o *Options) proportions() image.Point {
	framing, source := o.framing(), o.Photos[cube.Front].source
	return framing.Proportions(source, dither.Style(o.Style).For(source, framing).Focus())
}

func (o *Options) sizeFromLengths() error {
	const slack = 1e-6 // 171 cm is 30 cubes, however it was rounded
	for axis, length := range o.SizeMM {
		each := [2]float64{o.columnMM(), o.CubeSizeMM}[axis]
		cubes := length/each + slack
		if cubes > maxFaces {
			return errTooLarge
		}
		if length != 0 && !(cubes >= 1) {
			return badOption("SizeMM", "%v mm is less than one cube, which is %.4g mm", length, each)
		}
		o.Size[axis] = int(cubes)
	}
	if o.hasTrim() {
		return o.completeSizeWithTrim()
	}
	for axis := range o.SizeMM {
		if o.Size[axis] == 0 {
			proportions := o.proportions()
			sides := [2]float64{float64(proportions.X), float64(proportions.Y)}
			cubes := math.Round(float64(o.Size[1-axis]) * sides[axis] / sides[1-axis])
			o.Size[axis] = int(min(max(cubes, 1), maxFaces+1))
		}
	}
	return nil
}

func (o *Options) checkLimit() error {
	var total int64
	for f, p := range o.Photos {
		if columns, rows := space.Frames[f].Extent(o.Size); p != nil || cube.Face(f) == cube.Front {
			total += int64(columns) * int64(rows)
		}
	}
	if slices.Max(o.Size[:]) > maxFaces || total > maxFaces {
		return errTooLarge
	}
	return nil
}

// wallOf returns the columns and rows of a wall of at most so many cubes, with
// nearly the given proportions. Cropping the photo counts twice as much against a wall as unused cubes do.
func wallOf(cubes int, proportions image.Point) (columns, rows int) {
	best, wanted := -1.0, float64(proportions.X)/float64(proportions.Y)
	for across := 1; across <= cubes; across++ {
		ideal := float64(across) / wanted
		for _, down := range [2]float64{math.Floor(ideal), math.Ceil(ideal)} {
			down = max(min(down, float64(cubes/across)), 1)
			kept := min(down/ideal, ideal/down)
			if score := float64(across) * down * kept * kept; score > best {
				best, columns, rows = score, across, int(down)
			}
		}
	}
	return columns, rows
}
