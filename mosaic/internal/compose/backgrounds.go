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

// CanMeet reports whether a piece has both colors. Any color can meet Free.
func CanMeet(s cube.Scheme, a, b cube.Color) bool {
	return b == cube.Free || a != b && s.Face(a) != s.Face(b).Opposite()
}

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

// GroundColors returns the color of each side's ground, or Free where it has none. On a zigzag, any background counts as one.
func (j Job) GroundColors(ctx context.Context) (colors [6]cube.Color) {
	b, sides, err := j.paint(ctx)
	for f, p := range b.pictures {
		if err == nil && p != nil && p.Ground != nil {
			colors[f] = p.Ground.Color
		} else if j.IsZigzag && slices.Contains(sides[f].Bare, true) {
			colors[f] = sides[f].Background
		}
	}
	return colors
}

// matchBackgrounds makes sides again whose backgrounds do not fit together.
func (b *box) matchBackgrounds(ctx context.Context, sides *[6]Side) error {
	front, back := b.pictures[cube.Front], b.pictures[cube.Back]
	isTwoSided := b.Size[2] == 1 && b.Photos[cube.Back] != nil
	if isTwoSided {
		front.PriceCrowding(back, b.opposite(cube.Green))
		back.PriceCrowding(front, b.opposite(cube.Green))
	}
	wanted, held := b.cheapestGrounds(sides)
	for _, f := range cube.Faces() {
		b.Plain[f] = held.Color(f)
	}
	if other := b.opposite(wanted[cube.Front]); isTwoSided && b.givesWay(sides, cube.Back, back.Behind) && slices.Contains(back.Palette.All, other) {
		wanted[cube.Back] = other
	}
	if b.IsZigzag && b.Photos[cube.Right] != nil && !CanMeet(b.Scheme, wanted[cube.Front], wanted[cube.Right]) &&
		b.givesWay(sides, cube.Right, func(i int) int { return i }) {
		wanted[cube.Right] = b.rightBackground(sides, wanted[cube.Front])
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

// givesWay reports whether a side that shares the front's cubes may get another background. A narrow strip that
// both leave bare is not worth another color on all of that side. inFront gives the front's sticker for one of its own.
func (b *box) givesWay(sides *[6]Side, f cube.Face, inFront func(int) int) bool {
	var onBoth, onItsOwn int
	for i, isBare := range sides[f].Bare {
		if isBare && sides[cube.Front].Bare[inFront(i)] {
			onBoth++
		} else if isBare {
			onItsOwn++
		}
	}
	return 2*onBoth > onItsOwn && b.drawn(f) == nil
}

// rightBackground returns the color for a zigzag's right that can meet the front's, and that the pictures use least.
func (b *box) rightBackground(sides *[6]Side, front cube.Color) cube.Color {
	var uses [7]float32
	for _, f := range []cube.Face{cube.Front, cube.Right} {
		for i, c := range b.pictures[f].Colors {
			if !sides[f].Bare[i] {
				uses[c]++
			}
		}
	}
	fitting := slices.DeleteFunc(slices.Clone(b.pictures[cube.Right].Palette.All), func(c cube.Color) bool { return !CanMeet(b.Scheme, c, front) })
	if len(fitting) == 0 {
		return sides[cube.Right].Background
	}
	return num.Least(fitting, func(c cube.Color) float32 { return uses[c] })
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
