package mosaic

import (
	"image"
	"math"
)

// wallOf returns the columns and rows of a wall of at most so many cubes, with
// nearly the given proportions. It would sooner leave a cube unused than crop one's worth.
func wallOf(cubes int, proportions image.Point) (columns, rows int) {
	best, wanted := -1.0, float64(proportions.X)/float64(proportions.Y)
	for across := 1; across <= cubes; across++ {
		ideal := float64(across) / wanted
		for _, down := range [2]float64{math.Floor(ideal), math.Ceil(ideal)} {
			down = max(min(down, float64(cubes/across)), 1)
			kept := min(down/ideal, ideal/down)
			if merit := float64(across) * down * kept * kept; merit > best {
				best, columns, rows = merit, across, int(down)
			}
		}
	}
	return columns, rows
}
