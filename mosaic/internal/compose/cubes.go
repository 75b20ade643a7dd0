package compose

import (
	"context"
	"fmt"
	"image"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/parallel"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/solver/pieces"
	"github.com/cubeloom/cubeloom/internal/voxel"
	"github.com/cubeloom/cubeloom/mosaic/internal/dither"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
)

const (
	// A shape takes more passes than a box, since more of its cubes show faces that share pieces.
	boxPasses, shapePasses = 4, 12

	costsPerPrice = 1000
	mostCost      = 100_000
	forbiddenCost = 60 * mostCost
)

// spot is where a sticker of a cube lies on a side's picture.
type spot struct {
	picture *dither.Picture
	index   int // in the picture
	sticker int // on the cube
}

func (at spot) isNew() bool { return !at.picture.IsKept(at.index) }

func (at spot) isGround() bool { return at.picture.Ground != nil && at.picture.Ground.Bare[at.index] }

// fitter makes one cube at a time possible.
type fitter struct {
	scheme cube.Scheme
	spots  []spot
}

// spotsOf lists the stickers that a cube has in the pictures.
func (b *box) spotsOf(spots []spot, at space.Vec, open voxel.Sides) []spot {
	for f, p := range b.pictures {
		if p == nil || open>>f&1 == 0 {
			continue
		}
		if col, row, depth := space.Frames[f].Project(at, b.Size); b.Shape == nil || b.Shape.nearest[f][image.Pt(col, row)] == depth+1 {
			for i := range 9 {
				spots = append(spots, spot{p, (3*row+i/3)*p.Width + 3*col + i%3, 9*f + i})
			}
		}
	}
	return spots
}

// fitToCubes changes the pictures until a standard cube can show every place.
// After the first pass every cube is possible, and later ones keep it so.
func (b *box) fitToCubes(ctx context.Context) error {
	surface, f := b.surface(), fitter{scheme: b.Scheme}
	cubes, needed := 0, false
	for at, open := range surface {
		f.spots = b.withPlainSpots(b.spotsOf(f.spots[:0], at, open), at, open)
		cubes, needed = cubes+1, needed || !f.possible()
	}
	if !needed {
		return nil
	}
	pictures := b.painted()
	for _, p := range pictures {
		p.IsStrict = b.Shape != nil
		p.PrepareForChanges(dither.MeltPrice)
	}
	done, passes := 0, boxPasses
	if b.Shape != nil {
		passes = shapePasses
	}
	for range passes {
		parallel.For(len(pictures), func(i int) { pictures[i].Refresh() })
		for at, open := range surface {
			if err := ctx.Err(); err != nil {
				return err
			}
			f.spots = b.withPlainSpots(b.spotsOf(f.spots[:0], at, open), at, open)
			if !f.isSettled() && !f.fit() {
				return fmt.Errorf("with only %s, no cube can show the faces that meet at %v; allow more colors "+
					"(centers come in opposite pairs, and a color has four edges and four corners)",
					words.List(b.Colors, "and"), design.Position(at))
			}
			done++
			if b.Progress != nil {
				b.Progress(done, passes*cubes)
			}
		}
	}
	return nil
}

func (f *fitter) pattern() (s cube.Stickers) {
	for _, at := range f.spots {
		s[at.sticker] = at.picture.Colors[at.index]
	}
	return s
}

// isSettled reports whether the cube keeps all its earlier stickers.
func (f *fitter) isSettled() bool {
	return !slices.ContainsFunc(f.spots, spot.isNew) && f.possible()
}

func (f *fitter) possible() bool {
	pattern := f.pattern()
	return pieces.Fits(&pattern, f.scheme)
}

// apply gives the cube's spots the colors of a pattern, and returns the price.
func (f *fitter) apply(pattern cube.Stickers) (price float32) {
	for _, at := range f.spots {
		price += at.picture.Price(at.index, pattern[at.sticker])
		at.picture.Set(at.index, pattern[at.sticker])
	}
	return price
}

// fit takes the best-looking state that a cube can be in, and reports false if the colors allow none.
func (f *fitter) fit() bool {
	old, wasPossible := f.pattern(), f.possible()
	// First the cube takes up its neighbors' errors as if it were free.
	price := f.polish(false)
	if !f.possible() {
		var costs pieces.Costs
		for _, at := range f.spots {
			costs[at.sticker] = at.costs()
		}
		state, cost := pieces.Cheapest(&costs, f.scheme)
		if cost >= forbiddenCost {
			return false
		}
		price += f.apply(state)
		price += f.polish(true)
	}
	if wasPossible && price >= 0 {
		f.apply(old)
	}
	return true
}

// choices returns the colors that the sticker may have. A fixed one's need not be in the palette.
func (at spot) choices() []cube.Color {
	p, i := at.picture, at.index
	if p.IsFixed(i) {
		return num.AppendNew(slices.Clip(p.Palette.All), p.Fixed[i])
	}
	return p.Palette.All
}

// costs prices each color on the spot, from 0 up.
func (at spot) costs() (costs [7]pieces.Cost) {
	var prices [7]float32
	for c := range costs {
		costs[c] = forbiddenCost
	}
	for _, c := range at.choices() {
		prices[c] = at.picture.Price(at.index, c)
	}
	lowest := slices.Min(prices[:])
	for _, c := range at.choices() {
		costs[c] = pieces.Cost(min(costsPerPrice*(prices[c]-lowest), mostCost))
	}
	return costs
}

// polish makes every single change that improves the cube's looks, and returns their price.
func (f *fitter) polish(keepPossible bool) (total float32) {
	for _, at := range f.spots {
		p := at.picture
		for _, c := range at.choices() {
			old := p.Colors[at.index]
			price := p.Price(at.index, c)
			if price >= 0 {
				continue
			}
			p.Colors[at.index] = c
			allowed := !keepPossible || f.possible()
			p.Colors[at.index] = old
			if allowed {
				p.Set(at.index, c)
				total += price
			}
		}
	}
	return total
}
