// Package dither chooses the stickers that look most like a photo.
//
// Each photo becomes a picture in some Style, as if every sticker were free to
// choose. Where cubes show more than one face that is not so, and the pictures
// are then bent, cube by cube, to what standard cubes can show (cubes.go).
//
// Go may fuse a multiplication with an addition on some processors, which changes
// the last bit, and dithering turns a last bit into other stickers. So products
// here are wrapped in float32(), which forbids that.
package dither

import (
	"context"
	"image"
	"image/color"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/parallel"
	"github.com/cubeloom/cubeloom/internal/photo"
	"github.com/cubeloom/cubeloom/internal/space"
)

// Job says what to make of the photos. Every field is sound, and none has a default.
type Job struct {
	// Size is the box's width, height and depth in cubes.
	Size [3]int
	// Photos has the photo for each Face, or nil.
	Photos [6]*photo.Photo
	// OppositeBack gives a wall's back the front's mirror image in opposite colors.
	OppositeBack bool
	Framing
	Look
	// KeepPixelArt takes a picture over as it is, if it already is one of stickers.
	KeepPixelArt bool
	Scheme       cube.Scheme
	Palette      cube.Palette
	// Colors, unless it is nil, lists the only colors to use.
	Colors []cube.Color
	// Progress, unless it is nil, is told how far the cubes with several faces are.
	Progress func(done, total int)
}

// Framing says which part of a photo goes where.
type Framing struct {
	// Crop, unless it is empty, is the part of the front photo to use.
	Crop image.Rectangle
	// Whole keeps all of a photo, with margins, where its proportions differ from the face's.
	Whole bool
	// Background fills those margins, and shows through what is transparent.
	Background color.RGBA
}

// Side is the stickers of one side, and how they came about.
type Side struct {
	// Rows is nil for a side without a picture.
	Rows [][]cube.Color
	// Style is the one that was used; it is Auto for pixel art.
	Style Style
	// Cropped says what was left out of the photo, if anything was.
	Cropped string
	Remarks []string
	// Shades has, for pixel art, the shade that stood for each color.
	Shades cube.Palette
	// HasBackground is set where there are margins, or the photo has transparent parts.
	HasBackground bool
}

// box is the pictures of a job's sides.
type box struct {
	Job
	pictures [6]*picture
}

// Run makes the stickers of each side.
func Run(ctx context.Context, job Job) (sides [6]Side, err error) {
	b := &box{Job: job}
	err = parallel.Until(ctx, len(sides), func(f int) {
		if job.Photos[f] != nil {
			b.pictures[f], sides[f] = job.picture(ctx, cube.Face(f))
		}
	})
	if err != nil {
		return sides, err
	}
	if job.OppositeBack {
		b.pictures[cube.Back] = b.pictures[cube.Front].opposite(job.Scheme)
	} else if err := b.fitToCubes(ctx); err != nil {
		return sides, err
	}
	for f, p := range b.pictures {
		if p != nil {
			sides[f].Rows = slices.Collect(slices.Chunk(p.colors, p.width))
		}
	}
	return sides, nil
}

// picture makes the picture for one face, as if its stickers were free to choose.
func (j *Job) picture(ctx context.Context, f cube.Face) (*picture, Side) {
	columns, rows := space.Frames[f].Extent(j.Size)
	framing := j.Framing
	if f != cube.Front {
		framing.Crop = image.Rectangle{}
	}
	view, side := framing.frame(j.Photos[f], image.Pt(3*columns, 3*rows))
	side.Remarks = slices.Concat(j.Photos[f].Notes, side.Remarks)
	inks := newInks(&j.Palette, j.Colors)
	p := &picture{width: 3 * columns, height: 3 * rows, colors: make([]cube.Color, 9*columns*rows), inks: inks, usable: inks.all}
	side.HasBackground = view.place.Size() != image.Pt(p.width, p.height) || !view.photo.Opaque()
	if !j.KeepPixelArt || !p.copyPixelArt(view, &side.Shades) {
		side.Style = j.Look.paint(ctx, p, view)
	}
	return p, side
}
