package subject

// A mask is an overlay of the whole photo that is above a half on the subject.

import (
	"image"
	"iter"
	"slices"

	"github.com/cubeloom/cubeloom/internal/base/parallel"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
)

// mask returns one with a value for each of the photo's cells.
func (s *Source) mask(value func(i int) float32) num.Overlay {
	m := num.Overlay{Plane: s.colors()[0].Blank(), Part: s.Bounds()}
	parallel.For(len(m.Values), func(i int) { m.Values[i] = value(i) })
	return m
}

// cellsIn yields the cells of a mask that lie in a part of the photo.
func cellsIn(mask num.Overlay, part image.Rectangle) iter.Seq[int] {
	r := space.Mapped(part.Intersect(mask.Part), mask.Part, image.Rectangle{Max: mask.Size()})
	return func(yield func(int) bool) {
		for n := 0; n < r.Dx()*r.Dy() && yield((r.Min.Y+n/r.Dx())*mask.Width+r.Min.X+n%r.Dx()); n++ {
		}
	}
}

func meanOf(p num.Plane) (mean float32) {
	for _, v := range p.Values {
		mean += v
	}
	return mean / float32(len(p.Values))
}

func fill(p num.Plane, cells []int, value float32) {
	for _, i := range cells {
		p.Values[i] = value
	}
}

// flood returns some cells and all that can be reached from them by allowed steps. Seen may be nil.
// Otherwise flood marks the cells there, and enters none that is marked.
func flood(cells []int, grid image.Point, seen []bool, allows func(from, to int) bool) []int {
	if cells = slices.Clone(cells); seen == nil {
		seen = make([]bool, grid.X*grid.Y)
	}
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

// dropCrumbs turns each small or faint island of the subject into ground, and each small hole into subject, unless it has a spared cell.
func dropCrumbs(mask num.Plane, spared []int) {
	seen, subject := make([]bool, len(mask.Values)), float32(meanOf(mask)*float32(len(mask.Values)))
	alike := func(from, to int) bool { return mask.Values[from] > 0.5 == (mask.Values[to] > 0.5) }
	flood(spared, mask.Size(), seen, alike)
	for first, v := range mask.Values {
		if seen[first] {
			continue
		}
		area, sum := flood([]int{first}, mask.Size(), seen, alike), float32(0)
		for _, i := range area {
			sum += mask.Values[i]
		}
		if size := float32(len(area)); v > 0.5 && (size < islandShare*subject || sum < firm*size) {
			fill(mask, area, 0)
		} else if v <= 0.5 && size < holeShare*subject {
			fill(mask, area, 1)
		}
	}
}
