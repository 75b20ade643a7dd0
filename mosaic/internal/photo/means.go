package photo

import (
	"context"
	"image"
	"image/color"

	"github.com/cubeloom/cubeloom/internal/base/parallel"
)

// Fine is how many steps a pixel has in the parts that Means takes.
const Fine = 64

// Means is Shrunk for a part whose edges, and those of its blocks, may cut through pixels. So the
// same part of a photo gives the same means at any resolution. The part must lie in the photo.
// It averages the square root of light, much as JPEG and most editors do, so that those hardly move a mean.
func (p *Photo) Means(finePart image.Rectangle, size image.Point) Linear {
	means, _ := p.means.Get(context.Background(), scaledPart{finePart, size}, 6, func() (Linear, error) {
		return p.meansOf(finePart, size), nil
	})
	return means
}

func (p *Photo) meansOf(finePart image.Rectangle, size image.Point) Linear {
	bounds, addRow, root := p.pixels.Bounds(), p.rowAdder(neutral), &transfer().root
	part, blocks := p.orientation.stored(finePart, bounds.Size().Mul(Fine)), p.orientation.size(size)
	// each calls add for the pixels under block i of so many, with the steps that they have in it.
	each := func(i, blocks, from, length int, add func(pixel, steps int)) (total int) {
		start := from + int(int64(i)*int64(length)/int64(blocks))
		end := max(from+int(int64(i+1)*int64(length)/int64(blocks)), start+1)
		for pixel := start / Fine; pixel*Fine < end; pixel++ {
			add(pixel, min(end, (pixel+1)*Fine)-max(start, pixel*Fine))
		}
		return end - start
	}
	left, means := part.Min.X/Fine, image.NewRGBA64(image.Rectangle{Max: size})
	parallel.For(blocks.Y, func(y int) {
		width := (part.Max.X+Fine-1)/Fine - left
		row, columns := make([]sum, width), make([]sum, width)
		height := each(y, blocks.Y, part.Min.Y, part.Dy(), func(pixel, steps int) {
			clear(row)
			addRow(row, bounds.Min.X+left, bounds.Min.Y+pixel)
			for x, s := range row {
				columns[x].add(sum{uint64(root[uint16(s.r)]), uint64(root[uint16(s.g)]), uint64(root[uint16(s.b)]), s.clear}, steps)
			}
		})
		for x := range blocks.X {
			var total sum
			width := each(x, blocks.X, part.Min.X, part.Dx(), func(pixel, steps int) { total.add(columns[pixel-left], steps) })
			count := uint64(width) * uint64(height)
			light := func(roots uint64) uint64 { return (roots / count) * (roots / count) / 0xFFFF }
			p.setMean(means, x, y, sum{light(total.r), light(total.g), light(total.b), total.clear / count}, 1)
		}
	})
	return Linear{means}
}

func (s *sum) add(other sum, times int) {
	n := uint64(times)
	*s = sum{s.r + n*other.r, s.g + n*other.g, s.b + n*other.b, s.clear + n*other.clear}
}

// setMean sets the pixel of an upright picture for block x, y of the stored one.
func (p *Photo) setMean(means *image.RGBA64, x, y int, total sum, count uint64) {
	light := rgb{uint16(total.r / count), uint16(total.g / count), uint16(total.b / count)}
	if p.space != nil {
		light = p.space.mixed(light)
	}
	at := p.orientation.upright(image.Pt(x, y), means.Rect.Max)
	means.SetRGBA64(at.X, at.Y, color.RGBA64{light[0], light[1], light[2], 0xFFFF - uint16(total.clear/count)})
}
