package dither

import (
	"context"
	"math/bits"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
)

// bestColors makes the front with all the colors that may be used, and returns
// the ColorCount of them that could stand in for the rest with the least loss.
func (j Job) bestColors(ctx context.Context) (best []cube.Color) {
	p, side := j.picture(ctx, cube.Front)
	var counts [7]int
	for i, c := range p.colors {
		if !p.isFixed(i) {
			counts[c]++
		}
	}
	offered := p.inks.all
	if len(side.Colors) >= j.ColorCount && !j.hasSeveralSides() {
		offered = side.Colors
	}
	if len(offered) <= j.ColorCount {
		return j.Colors
	}
	var lowest float32
	for set := range uint(1 << len(offered)) {
		if bits.OnesCount(set) != j.ColorCount {
			continue
		}
		var chosen []cube.Color
		for i, c := range offered {
			if set>>i&1 != 0 {
				chosen = append(chosen, c)
			}
		}
		if j.hasSeveralSides() && !hasOpposites(chosen, j.Scheme) { // the centers of front and back
			continue
		}
		if loss := p.inks.lossWith(chosen, &counts, side.Style); best == nil || loss < lowest {
			best, lowest = chosen, loss
		}
	}
	if best == nil {
		return j.Colors
	}
	return best
}

func (j *Job) hasSeveralSides() bool { return j.Photos != [6]*Source{cube.Front: j.Photos[cube.Front]} }

func hasOpposites(colors []cube.Color, scheme cube.Scheme) bool {
	return slices.ContainsFunc(colors, func(c cube.Color) bool {
		return slices.Contains(colors, scheme.Color(scheme.Face(c).Opposite()))
	})
}

// lossWith is the mean squared distance from so many stickers of each color to the nearest of those chosen.
func (k *inks) lossWith(chosen []cube.Color, counts *[7]int, style Style) (loss float32) {
	var hueShare float32
	if !style.FollowsTones() {
		hueShare = 0.3
	}
	total := 1
	for c, count := range counts {
		distance := func(other cube.Color) float32 { return k.shades[c].distance(k.shades[other], hueShare) }
		loss, total = loss+float32(float32(count)*distance(least(chosen, distance))), total+count
	}
	loss /= float32(total)
	if style == Graphic || style == Auto {
		return loss
	}
	// The few darkest and lightest stickers are the eyes and their glints, and count for more than their number.
	darkest, lightest := k.span(k.all)
	dark, light := k.span(chosen)
	return loss + float32(0.7*square(dark-darkest)) + float32(0.25*square(lightest-light))
}
