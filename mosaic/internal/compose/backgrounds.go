package compose

// A cube's two centers are opposite colors, and no piece has a color twice. So sides that share
// cubes can all have a plain background only in the colors of a solved cube: white and yellow on a wall, say.

import (
	"context"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/parallel"
	"github.com/cubeloom/cubeloom/mosaic/internal/dither"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
	"github.com/cubeloom/cubeloom/mosaic/internal/subject"
)

func (j *Job) opposite(c cube.Color) cube.Color { return j.Scheme.Color(j.Scheme.Face(c).Opposite()) }

// hasGround reports whether a side's subject gets a plain ground, in the style that the side has.
func (j *Job) hasGround(f cube.Face, v subject.View, style dither.Style) bool {
	if e := j.drawn(f); e != nil {
		return e.HasGround
	}
	return !j.KeepBackground && (j.setsOffSubjects() || v.Source.Strokes != nil) && !style.IsFlat() && v.ShowsSubject()
}

// setsOffSubjects reports whether the style that was asked for gives a ground without strokes.
func (j *Job) setsOffSubjects() bool {
	return j.Style == dither.Auto || j.Style == dither.Face || j.Style == dither.Subject
}

// addGround makes all but the subject bare, and leaves its color to the painting.
func (j *Job) addGround(f cube.Face, p *dither.Picture, side *Side) {
	for i, share := range side.Covered(p.Bounds().Size()).Values {
		if share < 0.5 {
			p.Fixed[i], side.Bare[i] = j.Background, true
		}
	}
	offered := slices.DeleteFunc(slices.Clone(j.Grounds[f]), func(c cube.Color) bool {
		isBorder := f != cube.Front && j.Trims[f] != nil && c == j.Trims[f].BorderColor
		return isBorder || !slices.Contains(p.Palette.All, c)
	})
	if len(offered) == 0 {
		offered = []cube.Color{j.Background}
	}
	p.Ground, side.Asked.HasGround = &dither.Ground{Bare: side.Bare, Offered: offered}, true
}

// GroundColors returns the color of each side's ground, or Free where it has none.
func (j Job) GroundColors(ctx context.Context) (colors [6]cube.Color) {
	b, _, err := j.paint(ctx)
	for f, p := range b.pictures {
		if err == nil && p != nil && p.Ground != nil {
			colors[f] = p.Ground.Color
		}
	}
	return colors
}

// matchBackgrounds makes sides again whose backgrounds do not fit together.
func (b *box) matchBackgrounds(ctx context.Context, sides *[6]Side) error {
	front, back := b.pictures[cube.Front], b.pictures[cube.Back]
	var bareOnBoth, bareOnBack int
	if b.Size[2] == 1 && b.Photos[cube.Back] != nil {
		front.PriceCrowding(back, b.opposite(cube.Green))
		back.PriceCrowding(front, b.opposite(cube.Green))
		for i, isBare := range sides[cube.Back].Bare {
			if isBare && sides[cube.Front].Bare[back.Behind(i)] {
				bareOnBoth++
			} else if isBare {
				bareOnBack++
			}
		}
	}
	wanted, held := b.cheapestGrounds(sides)
	for _, f := range cube.Faces() {
		b.Plain[f] = held.Color(f)
	}
	// A narrow strip that both leave bare is not worth another color on all of the back.
	if other := b.opposite(wanted[cube.Front]); 2*bareOnBoth > bareOnBack && b.drawn(cube.Back) == nil && slices.Contains(back.Palette.All, other) {
		wanted[cube.Back] = other
	}
	return parallel.Until(ctx, len(sides), func(f int) {
		if wanted[f] == sides[f].Background {
			return
		}
		job := b.Job
		job.Background, job.Grounds[f] = wanted[f], nil
		// A new remark means that a shape would be lost on the other color.
		if p, side := job.picture(ctx, cube.Face(f)); len(side.Remarks) <= len(sides[f].Remarks) {
			b.pictures[f], sides[f] = p, side
		}
	})
}

// cheapestGrounds returns each side's background, with the grounds in those colors of a solved cube that suit their subjects best.
// It also returns that cube, whose other colors are for a shape's plain sides.
func (b *box) cheapestGrounds(sides *[6]Side) (best [6]cube.Color, solved cube.Scheme) {
	const notOffered = 100
	var lowest float32
	hasCorners := b.Photos[cube.Up] != nil || b.Photos[cube.Down] != nil || b.isPlain(cube.Up)
	crowding := b.crowding()
	for n, held := range b.Scheme.Holds() {
		var colors [6]cube.Color
		var total float32
		for f, p := range b.pictures {
			if b.Plain[f] != cube.Free && b.Plain[f] != held.Color(cube.Face(f)) {
				total += recolorPrice
			}
			if colors[f] = sides[f].Background; p == nil || p.Ground == nil {
				total += crowding[f][held.Color(cube.Face(f))]
				continue
			}
			cost := func(c cube.Color) float32 {
				if slices.Contains(p.Ground.Offered, c) {
					return p.Ground.Costs[c] + crowding[f][c]
				}
				return notOffered
			}
			c := held.Color(cube.Face(f))
			if !hasCorners && min(b.Size[0], b.Size[2]) > 1 { // opposite sides then have nothing to do with each other
				c = num.Least([]cube.Color{c, b.opposite(c)}, cost)
			}
			if total += cost(c); cost(c) < notOffered {
				colors[f] = c
			}
		}
		if n == 0 || total < lowest {
			best, solved, lowest = colors, held, total
		}
	}
	return best, solved
}
