// Package compose makes the stickers of all the sides of a wall, a box or another shape (shape.go).
//
// Each photo becomes a picture with its background and trim, as if every sticker were free to choose (side.go).
// Where cubes show more than one face that is not so, and the pictures are then
// changed, cube by cube, to what standard cubes can show (cubes.go).
package compose

import (
	"context"
	"image"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/parallel"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/mosaic/internal/budget"
	"github.com/cubeloom/cubeloom/mosaic/internal/dither"
	"github.com/cubeloom/cubeloom/mosaic/internal/graphic"
	"github.com/cubeloom/cubeloom/mosaic/internal/subject"
)

// Job says what to make of the photos. Every field has been checked, and none has a default.
type Job struct {
	// Size is the box's width, height and depth in cubes.
	Size [3]int
	// Shape, unless it is nil, has the cubes in that box.
	Shape *Shape
	// IsZigzag says that each of its cubes shows the same place of the front and of the right.
	IsZigzag bool
	// Plain has the earlier colors of a shape's grounds and of its sides without a picture. They stay if they still fit.
	Plain [6]cube.Color
	// Photos has the photo for each Face, or nil.
	Photos [6]*subject.Source
	// Trims has the lettering and the border for each Face, or nil.
	Trims [6]*Trim
	// OppositeBack gives a wall's back the front's mirror image in opposite colors.
	OppositeBack bool
	subject.Framing
	// Crops has the crop of each Face, in place of the Framing's.
	Crops [6]image.Rectangle
	// Background is the color of margins and of what is transparent.
	Background cube.Color
	// Grounds lists for each Face the colors that a plain ground behind its subject may have. Where it is nil, that is Background.
	Grounds [6][]cube.Color
	// KeepBackground gives no subject a plain ground.
	KeepBackground bool
	// CutOut takes all but the subject, or else a plain backdrop, for transparent.
	CutOut bool
	dither.Look
	// KeepPixelArt takes a picture over as it is, if it already is one of stickers.
	KeepPixelArt bool
	Scheme       cube.Scheme
	Palette      cube.Palette
	// Colors, unless it is nil, lists the only colors to use.
	Colors []cube.Color
	// ColorCount is how many of those BestColors chooses.
	ColorCount int
	// Tones, unless it is nil, lists the colors for light and dark, darkest first.
	Tones []cube.Color
	// Recolor chooses the colors of some shades, in pixel art and in the Graphic style.
	Recolor []graphic.Recolor
	// Turns, unless it is nil, is the most that all cubes may take together. Each must then show one face at most.
	Turns *int
	// Progress, unless it is nil, is told how far the cubes with several faces, or the saving of turns, are.
	Progress func(done, total int)
	// Earlier has, for each Face, what to keep of the mosaic that is made again, or nil. Misfit must find no fault.
	Earlier [6]*Earlier
}

// Side is the stickers of one side, and how they came about.
type Side struct {
	// Rows is nil for a side without a picture.
	Rows [][]cube.Color
	// Plain is the color of such a side of a shape, or Free.
	Plain cube.Color
	// Overrides are for the cubes of a shape that cannot show what Rows or Plain has for them.
	Overrides []design.Override
	// Style is the one that was used; it is Auto for pixel art.
	Style dither.Style
	// View is what was used of the photo, and where that went.
	subject.View
	// LetterSize is that of the smallest lettering in stickers, in the Graphic style. It is 0 if none is found.
	LetterSize float32
	// Faces has the size in stickers of each face, largest first, in the Face style or if ClosedIn is set.
	Faces []float32
	// Bare has, row by row, where the background shows.
	Bare []bool
	// Background is the color of what is bare.
	Background cube.Color
	// Trim is nil, or has row by row the color that the trim asks for, and Free elsewhere.
	Trim []cube.Color
	// Remarks are further things to know, each about "it", the photo.
	Remarks []string
	// Shades has, for pixel art, the shade that stood for each color.
	Shades cube.Palette
	// Logo has the picture's own shades, for pixel art and in the Graphic style.
	Logo []graphic.Shade
	// HasMargins is set if the photo does not fill its room.
	HasMargins bool
	// Colors are those that the picture could use, darkest first.
	Colors []cube.Color
	// Savings, on the front, is for all the sides.
	Savings budget.Savings
	// Asked is what a later job must know of this side. Its checksums have no sums yet.
	Asked Asked
}

// box is the pictures of a job's sides.
type box struct {
	Job
	pictures [6]*dither.Picture
	// plain has the plain faces of each cube that also shows a picture.
	plain map[space.Vec]*dither.Picture
}

func (b *box) painted() []*dither.Picture {
	return slices.DeleteFunc(slices.Clone(b.pictures[:]), func(p *dither.Picture) bool { return p == nil })
}

// paint makes each side's picture, as if its stickers were free to choose.
func (j Job) paint(ctx context.Context) (b *box, sides [6]Side, err error) {
	b = &box{Job: j, plain: map[space.Vec]*dither.Picture{}}
	err = parallel.Until(ctx, len(sides), func(f int) {
		if j.Photos[f] != nil {
			b.pictures[f], sides[f] = j.picture(ctx, cube.Face(f))
		} else if j.Trims[f] != nil {
			b.pictures[f], sides[f] = j.withoutPhoto(ctx, cube.Face(f))
		}
	})
	if err == nil {
		err = b.matchBackgrounds(ctx, &sides)
	}
	return b, sides, err
}

// Run makes the stickers of each side.
func Run(ctx context.Context, job Job) ([6]Side, error) {
	b, sides, err := job.paint(ctx)
	if err != nil {
		return sides, err
	}
	if job.OppositeBack {
		b.pictures[cube.Back] = b.pictures[cube.Front].Mirrored(job.opposite)
	} else if err := b.fitToCubes(ctx); err != nil {
		return sides, err
	}
	if job.Turns != nil {
		sides[cube.Front].Savings, err = budget.Meet(ctx, b.painted(), job.Scheme, *job.Turns, job.Progress)
	}
	for f, p := range b.pictures {
		if p != nil {
			sides[f].Rows = slices.Collect(slices.Chunk(p.Colors, p.Width))
		} else if b.isPlain(cube.Face(f)) {
			sides[f].Plain = b.Plain[f]
		}
	}
	if job.Shape != nil && err == nil {
		err = b.addOverrides(ctx, &sides)
	}
	return sides, err
}
