package dither

import (
	"fmt"
	"image"
	"image/color"

	"github.com/lucasb-eyer/go-colorful"

	"github.com/cubeloom/cubeloom/internal/photo"
)

// view is part of a photo, placed on a face.
type view struct {
	photo      *photo.Photo
	part       image.Rectangle // in the photo's pixels
	place      image.Rectangle // in stickers; the rest of the face is background
	background color.RGBA
}

// scaled returns a·b/c, rounded, and at least 1.
func scaled(a, b, c int) int { return max(int((2*int64(a)*int64(b)+int64(c))/(2*int64(c))), 1) }

// largestWithin returns the largest rectangle of some proportions in the middle of another.
func largestWithin(r image.Rectangle, proportions image.Point) image.Rectangle {
	size := image.Pt(min(r.Dx(), scaled(r.Dy(), proportions.X, proportions.Y)), min(r.Dy(), scaled(r.Dx(), proportions.Y, proportions.X)))
	return image.Rectangle{Max: size}.Add(r.Min.Add(r.Size().Sub(size).Div(2)))
}

func (f Framing) frame(p *photo.Photo, stickers image.Point) (v view, side Side) {
	v = view{p, f.Crop, image.Rectangle{Max: stickers}, f.Background}
	if v.part.Empty() {
		v.part = image.Rectangle{Max: p.Size()}
	}
	if given := v.part; f.Whole {
		v.place = largestWithin(v.place, v.part.Size())
	} else if v.part = largestWithin(given, stickers); v.part != given {
		sides, lost := "the left and right", 1-float64(v.part.Dx())/float64(given.Dx())
		if v.part.Dy() < given.Dy() {
			sides, lost = "the top and bottom", 1-float64(v.part.Dy())/float64(given.Dy())
		}
		side.Cropped = fmt.Sprintf("cropped by %.0f%% at %s to fill the cubes", max(100*lost, 1), sides)
	}
	if v.part.Dx() < v.place.Dx() && v.part.Dy() < v.place.Dy() {
		side.Remarks = append(side.Remarks, fmt.Sprintf("it has only %d×%d pixels for %d×%d stickers", v.part.Dx(), v.part.Dy(), v.place.Dx(), v.place.Dy()))
	}
	return v, side
}

// detailed returns the view's part with a few pixels to a sticker, or as many as it has.
func (v view) detailed() photo.Linear {
	perSticker := 3
	if v.place.Dx()*v.place.Dy() > 200_000 {
		perSticker = 2
	}
	side := func(pixels, stickers int) int {
		if pixels < 2*perSticker*stickers && pixels%stickers != 0 { // blocks of one or two pixels would be uneven
			return pixels
		}
		return min(pixels, perSticker*stickers)
	}
	return v.photo.Shrunk(v.part, image.Pt(side(v.part.Dx(), v.place.Dx()), side(v.part.Dy(), v.place.Dy())), v.background)
}

// stickerColor returns the color of a sticker, given the view's part at one pixel a sticker.
func (v view) stickerColor(small photo.Linear, x, y int) colorful.Color {
	if image.Pt(x, y).In(v.place) {
		return small.At(x-v.place.Min.X, y-v.place.Min.Y)
	}
	background, _ := colorful.MakeColor(v.background)
	return background
}
