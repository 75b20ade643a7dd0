package render

import (
	"image"
	"math"
)

// raster records the nearest facet at each pixel of some rows of a projection.
type raster struct {
	projection *projection
	rect       image.Rectangle
	facets     []int32 // 1 + the facet's index, or 0 for none
	depths     []float32
}

func newRaster(p *projection, rows int) *raster {
	return &raster{p, image.Rect(0, 0, p.size.X, rows), make([]int32, p.size.X*rows), make([]float32, p.size.X*rows)}
}

// moveTo empties the raster and has it start at another row.
func (r *raster) moveTo(top int) {
	r.rect = r.rect.Add(image.Pt(0, top-r.rect.Min.Y))
	clear(r.facets)
}

// overlap widens each facet a hair, so that rounding leaves no crack between two.
const overlap = 1e-6

// pixelsWithin returns the first and the last pixel whose middle lies in a range.
func pixelsWithin(from, to float64) (first, last int) {
	return int(math.Ceil(from - 0.5 - overlap)), int(math.Floor(to - 0.5 + overlap))
}

// span returns the first and the last pixel that a facet covers, in the row dy below its corner.
func (p *plane) span(corner point, dy float64) (left, right int) {
	from, to := p.u.narrow(p.low.x, p.high.x, dy)
	from, to = p.v.narrow(from, to, dy)
	return pixelsWithin(corner.x+from, corner.x+to)
}

func (r *raster) fill(f *facet, index int) {
	corner, plane := r.projection.corner(f), &r.projection.planes[f.face]
	width := r.rect.Max.X
	top, bottom := pixelsWithin(corner.y+plane.low.y, corner.y+plane.high.y)
	for y := max(top, r.rect.Min.Y); y <= min(bottom, r.rect.Max.Y-1); y++ {
		dy := float64(y) + 0.5 - corner.y
		left, right := plane.span(corner, dy)
		left, right = max(left, 0), min(right, width-1)
		if left > right {
			continue
		}
		start := (y-r.rect.Min.Y)*width + left
		facets, depths := r.facets[start:][:right-left+1], r.depths[start:][:right-left+1]
		z := corner.z + plane.z.at(float64(left)+0.5-corner.x, dy)
		for i := range facets {
			if facets[i] == 0 || float32(z) > depths[i] {
				facets[i], depths[i] = int32(index+1), float32(z)
			}
			z += plane.z.x
		}
	}
}

// narrow cuts a range of x down to where the value lies from 0 to 1 on row y.
func (g gradient) narrow(from, to, y float64) (float64, float64) {
	if math.Abs(g.x) < 1e-12 { // the value is level along the row, and the facet's bounds hold it in range
		return from, to
	}
	step := 1 / g.x
	first := -g.y * y * step
	last := first + step
	if step < 0 {
		first, last = last, first
	}
	if first > from {
		from = first
	}
	if last < to {
		to = last
	}
	return from, to
}

// overview is the whole scene at a low resolution, for shadows and visibility.
func (s *scene) overview(p *projection) (r *raster, shrink float64) {
	shrink = min(1, 600/float64(max(p.size.X, p.size.Y)))
	small := p.scaled(shrink)
	r = newRaster(small, small.size.Y)
	for i := range s.facets {
		r.fill(&s.facets[i], i)
	}
	return r, shrink
}
