package subject

// A mask is a plane that is over a half on the subject.

import (
	"image"
	"slices"

	"github.com/cubeloom/cubeloom/mosaic/internal/num"
)

func meanOf(p num.Plane) (mean float32) {
	for _, v := range p.Values {
		mean += v
	}
	return mean / float32(len(p.Values))
}

func mirror(p num.Plane) {
	for row := range slices.Chunk(p.Values, p.Width) {
		slices.Reverse(row)
	}
}

// boundsAbove returns what holds the cells above a level.
func boundsAbove(p num.Plane, level float32) (bounds image.Rectangle) {
	for i, v := range p.Values {
		if x, y := i%p.Width, i/p.Width; v > level {
			bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return bounds
}

// flood returns some cells and all that can be reached from them by allowed steps. It marks them as seen, and enters none that is.
func flood(cells []int, seen []bool, grid image.Point, allows func(from, to int) bool) []int {
	for _, i := range cells {
		seen[i] = true
	}
	for next := 0; next < len(cells); next++ {
		for j := range num.Beside(cells[next], grid) {
			if !seen[j] && allows(cells[next], j) {
				cells, seen[j] = append(cells, j), true
			}
		}
	}
	return cells
}

// dropCrumbs turns each small or faint island of the subject into ground, and each small hole into subject.
func dropCrumbs(mask num.Plane) {
	seen, small := make([]bool, len(mask.Values)), int(crumbShare*meanOf(mask)*float32(len(mask.Values)))
	for first, v := range mask.Values {
		if seen[first] {
			continue
		}
		area := flood([]int{first}, seen, mask.Size(), func(_, to int) bool { return mask.Values[to] > 0.5 == (v > 0.5) })
		var sum float32
		for _, i := range area {
			sum += mask.Values[i]
		}
		for _, i := range area {
			if len(area) < small || v > 0.5 && sum < firm*float32(len(area)) {
				mask.Values[i] = num.Ramp(v, 0.5001, 0.5)
			}
		}
	}
}
