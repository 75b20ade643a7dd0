package paint

import (
	"math"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
)

// A color can face the side that is looked at in four holds, and all ways to choose them are tried. A face in another
// direction pays for being unlike its cube's color, and for being dark on top or light on a side. It also pays for the
// share of the faces in its direction that have another tone, so that tops agree, or else sides.

// inSight says how much one sees of each direction. Pictures are drawn from above, the front and the right.
var inSight = [6]int{cube.Up: 6, cube.Right: 4, cube.Front: 4, cube.Left: 3, cube.Back: 1}

// darkness is how dark each sticker color looks, from 0 to 100.
var darkness = [7]int{cube.White: 0, cube.Yellow: 10, cube.Orange: 50, cube.Green: 70, cube.Red: 85, cube.Blue: 100}

// discord is what a face pays if all others in its direction have another tone.
const discord = 100

func toneCost(c, tone cube.Color, f cube.Face) int {
	unlike := min(miss(cube.DefaultPalette()[c], tone), 150) / 2
	if f == cube.Up {
		return unlike + darkness[tone]
	}
	return unlike + (100-darkness[tone])/2
}

// chooseHolds returns a hold for each color that a cell has.
func (s *surface) chooseHolds(scheme cube.Scheme, side cube.Face) (best [7]cube.Scheme) {
	var areas [7][6]int64
	var totals [6]int64
	for _, c := range s.cells {
		for f := range c.faces {
			areas[c.color][f]++
			totals[f]++
		}
	}
	all := scheme.Holds()
	least := int64(math.MaxInt64)
	var holds [7]cube.Scheme
	var try func(c cube.Color, cost int64)
	try = func(c cube.Color, cost int64) {
		switch {
		case cost >= least:
			return
		case c > cube.Green:
			best, least = holds, cost
			return
		case areas[c] == [6]int64{}:
			try(c+1, cost)
			return
		}
		for _, hold := range slices.DeleteFunc(slices.Clone(all[:]), func(h cube.Scheme) bool { return h.Color(side) != c }) {
			holds[c] = hold
			more := int64(0)
			for _, f := range cube.Faces() {
				var others int64
				for earlier := cube.White; earlier < c; earlier++ {
					if holds[earlier].Color(f) != hold.Color(f) {
						others += areas[earlier][f]
					}
				}
				more += int64(inSight[f]) * areas[c][f] * (int64(toneCost(c, hold.Color(f), f)) + 2*discord*others/totals[f])
			}
			try(c+1, cost+more)
		}
	}
	try(cube.White, 0)
	return best
}
