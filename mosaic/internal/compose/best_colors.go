package compose

import (
	"context"
	"math/bits"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/mosaic/internal/dither"
	"github.com/cubeloom/cubeloom/mosaic/internal/graphic"
	"github.com/cubeloom/cubeloom/mosaic/internal/lab"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
	"github.com/cubeloom/cubeloom/mosaic/internal/subject"
)

// BestColors makes the front with all the colors that may be used, and returns
// the ColorCount of them that could stand in for the rest with the least loss. The front must have a photo.
func (j Job) BestColors(ctx context.Context) (best []cube.Color) {
	p, side := j.picture(ctx, cube.Front)
	var counts [7]int
	for i, c := range p.Colors {
		if !p.IsFixed(i) {
			counts[c]++
		}
	}
	offered := p.Palette.All
	if onlyFront := j.Photos == [6]*subject.Source{cube.Front: j.Photos[cube.Front]}; onlyFront && len(side.Colors) >= j.ColorCount {
		offered = side.Colors
	}
	if len(offered) <= j.ColorCount {
		return j.Colors
	}
	var lowest float32
	bestFits := false
	for set := range uint(1 << len(offered)) {
		if bits.OnesCount(set) != j.ColorCount {
			continue
		}
		chosen := slices.DeleteFunc(slices.Clone(offered), func(c cube.Color) bool { return set>>slices.Index(offered, c)&1 == 0 })
		if side.Logo != nil && slices.ContainsFunc(j.Recolor, func(r graphic.Recolor) bool { return !slices.Contains(chosen, r.Color) }) {
			continue
		}
		// If no set fits, the best one is still taken, and fitting the cubes then says what is wrong.
		loss, fits := lossWith(p.Palette, chosen, &counts, side.Style), j.hasCentersIn(chosen)
		if best == nil || fits && !bestFits || fits == bestFits && loss < lowest {
			best, lowest, bestFits = chosen, loss, fits
		}
	}
	return best
}

// hasCentersIn reports whether every cube can be held so that the centers that it shows are among some colors.
// The cubes at a box's corners show the most sides, so only they are tried.
func (j *Job) hasCentersIn(colors []cube.Color) bool {
	holds := j.Scheme.Holds()
	corners := Job{Shape: j.Shape, Size: [3]int{min(j.Size[0], 2), min(j.Size[1], 2), min(j.Size[2], 2)}}
	for _, open := range corners.surface() {
		faces := cube.Faces()
		if !slices.ContainsFunc(holds[:], func(held cube.Scheme) bool {
			lacks := func(f cube.Face) bool {
				return j.Photos[f] != nil && open>>f&1 != 0 && !slices.Contains(colors, held.Color(f))
			}
			return !slices.ContainsFunc(faces[:], lacks)
		}) {
			return false
		}
	}
	return true
}

// The weights in lossWith.
const lostHueShare, darkestWeight, lightestWeight = 0.3, 0.7, 0.25

// lossWith is the mean squared distance from so many stickers of each color to the nearest of those chosen.
func lossWith(k *lab.Palette, chosen []cube.Color, counts *[7]int, style dither.Style) (loss float32) {
	var hueShare float32
	if !style.FollowsTones() {
		hueShare = lostHueShare
	}
	total := 1
	for c, count := range counts {
		distance := func(other cube.Color) float32 { return k.Shades[c].Distance(k.Shades[other], hueShare) }
		loss, total = loss+float32(float32(count)*distance(num.Least(chosen, distance))), total+count
	}
	loss /= float32(total)
	if style.IsFlat() {
		return loss
	}
	// The few darkest and lightest stickers are the eyes and their glints, and count for more than their number.
	darkest, lightest := k.Span(k.All)
	dark, light := k.Span(chosen)
	return loss + float32(darkestWeight*num.Square(dark-darkest)) + float32(lightestWeight*num.Square(lightest-light))
}
