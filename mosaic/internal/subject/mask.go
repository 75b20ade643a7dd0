package subject

// A mask is an overlay of the whole photo that is above a half on the subject.

import (
	"image"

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

// cellsIn returns the cells of a mask that lie in a part of the photo.
func cellsIn(mask num.Overlay, part image.Rectangle) (cells []int) {
	r := space.Mapped(part.Intersect(mask.Part), mask.Part, image.Rectangle{Max: mask.Size()})
	for n := range r.Dx() * r.Dy() {
		cells = append(cells, (r.Min.Y+n/r.Dx())*mask.Width+r.Min.X+n%r.Dx())
	}
	return cells
}

// isOnRim reports whether a cell lies along the top or a side, where there is mostly ground.
func isOnRim(p num.Plane, i int) bool { return i < p.Width || i%p.Width == 0 || (i+1)%p.Width == 0 }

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

// dropCrumbs turns each small or faint island of the subject into ground, and each small hole into subject, unless it has a marked cell.
func dropCrumbs(mask num.Plane, marked []int) {
	seen, subject := make([]bool, len(mask.Values)), float32(meanOf(mask)*float32(len(mask.Values)))
	alike := func(from, to int) bool { return mask.Values[from] > 0.5 == (mask.Values[to] > 0.5) }
	num.Flood(marked, mask.Size(), seen, alike)
	for first, v := range mask.Values {
		if seen[first] {
			continue
		}
		area, sum := num.Flood([]int{first}, mask.Size(), seen, alike), float32(0)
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
