package voxel

import (
	"context"
	"image/color"

	"github.com/cubeloom/cubeloom/internal/base/shade"
	"github.com/cubeloom/cubeloom/internal/base/space"
)

// Resized returns the figure at another size, with its thin parts and its colors. The zero Target leaves it as it is.
func (f Figure) Resized(ctx context.Context, target Target) (Figure, error) {
	if target == (Target{}) {
		return f, nil
	}
	extent := [3]float64{float64(f.size[0]), float64(f.size[1]), float64(f.size[2])}
	return Fit(ctx, extent, target, func(size space.Vec) (Figure, error) {
		var resized Figure
		var err error
		if size[0] >= f.size[0] && size[1] >= f.size[1] && size[2] >= f.size[2] {
			// No cell is lost, so none need be added.
			resized.Solid = FromCells(size, func(p space.Vec) bool { return f.Has(f.middleOf(p, size)) })
			resized.Color = func(p space.Vec) color.RGBA { return f.Color(f.middleOf(p, size)) }
		} else {
			resized.Solid, err = f.sampled(size).Solid(ctx)
			resized.Color = func(p space.Vec) color.RGBA { return f.colorOver(p, size) }
		}
		if f.Color == nil {
			resized.Color = nil
		}
		return resized, err
	})
}

// middleOf returns the cell in which the middle of cell p of the resized figure lies.
// A middle that is just between two cells goes inward, so that symmetry is kept.
func (f Figure) middleOf(p, size space.Vec) (middle space.Vec) {
	for axis := range p {
		middle[axis] = ((2*p[axis]+1)*f.size[axis] - 2*p[axis]/size[axis]) / (2 * size[axis])
	}
	return middle
}

// sampled stretches the solid over a box of the given size.
func (s *Solid) sampled(size space.Vec) *Samples {
	samples := NewSamples(size)
	fine := size.Scale(Fine)
	// The parts from first(i) to first(i+1) have their middles in cell i.
	first := func(axis, i int) int { return (2*i*fine[axis] + s.size[axis] - 1) / (2 * s.size[axis]) }
	for y, z := range s.rows() {
		for _, run := range s.row(y, z) {
			for fy := first(1, y); fy < first(1, y+1); fy++ {
				for fz := first(2, z); fz < first(2, z+1); fz++ {
					samples.Inside(first(0, int(run.From)), first(0, int(run.To)), fy, fz)
				}
			}
		}
	}
	for p := range s.Surface() {
		var low, high space.Vec
		for axis := range p {
			low[axis], high[axis] = p[axis]*fine[axis]/s.size[axis], ((p[axis]+1)*fine[axis]-1)/s.size[axis]
		}
		for part := range Between(low, high) {
			samples.Touch(part)
		}
	}
	return samples
}

// colorOver returns the color of cell p of the shrunken figure: the one that most of the cells there have.
// Only what can be seen counts, and a cell with no surface of its own takes that of its surroundings.
func (f Figure) colorOver(p, size space.Vec) color.RGBA {
	for reach := range 2 {
		var low, high space.Vec
		for axis := range p {
			low[axis], high[axis] = max(p[axis]-reach, 0)*f.size[axis]/size[axis], ((p[axis]+reach+1)*f.size[axis]-1)/size[axis]
		}
		votes := map[color.RGBA]int64{}
		var best color.RGBA
		for q := range Between(low, high) {
			if !f.Has(q) || f.Open(q) == 0 {
				continue
			}
			overlap := int64(1)
			for axis := range q {
				from := max(q[axis]*size[axis], (p[axis]-reach)*f.size[axis])
				overlap *= int64(min((q[axis]+1)*size[axis], (p[axis]+reach+1)*f.size[axis]) - from)
			}
			c := f.Color(q)
			// A tie goes to the darker color, such as an eye's, on the left side as on the right.
			if votes[c] += overlap; votes[c] > votes[best] || votes[c] == votes[best] && shade.Luminance(c) < shade.Luminance(best) {
				best = c
			}
		}
		if len(votes) > 0 {
			return best
		}
	}
	return f.Color(f.middleOf(p, size))
}
