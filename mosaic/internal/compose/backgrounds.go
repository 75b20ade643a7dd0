package compose

// A cube's two centers are opposite colors. So the two sides of a wall can both
// have a plain background only in such a pair: white and yellow, or red and orange, say.

import (
	"context"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/parallel"
)

var wallSides = [2]cube.Face{cube.Front, cube.Back}

func (j *Job) opposite(c cube.Color) cube.Color { return j.Scheme.Color(j.Scheme.Face(c).Opposite()) }

// pairBackgrounds makes the sides of a two-sided wall again where their backgrounds do not fit together.
func (b *box) pairBackgrounds(ctx context.Context, sides *[6]Side) error {
	if b.Size[2] > 1 || b.pictures[cube.Front] == nil || b.pictures[cube.Back] == nil {
		return nil
	}
	jobs := [2]Job{b.Job, b.Job}
	bare := [2]int{sides[cube.Front].bareStickers(), sides[cube.Back].bareStickers()}
	// A narrow strip that both leave bare is not worth another color on all of the back.
	conflicts := 3*bareOnBoth(sides, b.pictures[cube.Front].Width) > bare[1]
	if other := b.opposite(b.Background); conflicts && slices.Contains(b.pictures[cube.Back].Palette.All, other) {
		jobs[1].Background = other
	}
	if b.drawn(cube.Back) != nil {
		jobs[1].Background = sides[cube.Back].Background
	}
	var costs [2]map[cube.Color]float32
	var isMostlyBare [2]bool
	for n, f := range wallSides {
		costs[n], isMostlyBare[n] = b.pictures[f].Background.Costs, bare[n] > b.pictures[f].Background.Stickers
		if isMostlyBare[n] {
			costs[n] = map[cube.Color]float32{jobs[n].Background: 0}
		}
	}
	pair := b.cheapestPair(costs)
	return parallel.Until(ctx, len(jobs), func(n int) {
		f, calm := wallSides[n], b.pictures[wallSides[n]].Background
		if pair[n] != calm.Color && !isMostlyBare[n] {
			jobs[n].behindPeople = pair[n]
		}
		if b.drawn(f) != nil || jobs[n].behindPeople == cube.Free && jobs[n].Background == b.Background {
			return
		}
		// A new remark means that a shape would be lost on the other color.
		if p, side := jobs[n].picture(ctx, f); len(side.Remarks) <= len(sides[f].Remarks) {
			b.pictures[f], sides[f] = p, side
		}
	})
}

func (s *Side) bareStickers() (count int) {
	for _, isBare := range s.Bare {
		if isBare {
			count++
		}
	}
	return count
}

// bareOnBoth counts the places of a wall, so many stickers wide, where both sides show the background.
func bareOnBoth(sides *[6]Side, width int) (count int) {
	for i, isBare := range sides[cube.Front].Bare {
		x := i % width
		if isBare && sides[cube.Back].Bare[i-x+width-1-x] {
			count++
		}
	}
	return count
}

// cheapestPair returns opposite colors for the front and the back, or Free if no such pair is on offer.
func (j *Job) cheapestPair(costs [2]map[cube.Color]float32) (pair [2]cube.Color) {
	var lowest float32
	for _, front := range cube.Colors() {
		back := j.opposite(front)
		frontCost, onFront := costs[0][front]
		backCost, onBack := costs[1][back]
		if cost := frontCost + backCost; onFront && onBack && (pair[0] == cube.Free || cost < lowest) {
			pair, lowest = [2]cube.Color{front, back}, cost
		}
	}
	return pair
}
