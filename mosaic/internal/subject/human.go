package subject

import (
	"image"
	"slices"

	"github.com/cubeloom/cubeloom/mosaic/internal/lab"
	"github.com/cubeloom/cubeloom/mosaic/internal/photo"
	"github.com/cubeloom/cubeloom/mosaic/internal/subject/faces"
)

// humans keeps the faces that are clear, or else have the color of skin. A dog's can score as high as a turned person's.
// Where even a clear face lacks that color, as in an old photo, color tells nothing and all are kept.
func humans(found []faces.Face, pixels photo.Linear) []faces.Face {
	if slices.ContainsFunc(found, func(f faces.Face) bool { return f.Score >= clearFace && !hasSkin(f, pixels) }) {
		return found
	}
	return slices.DeleteFunc(found, func(f faces.Face) bool { return !hasSkin(f, pixels) })
}

// hasSkin reports whether a face has the color of skin. White, gray, black and golden fur are all less red than any.
func hasSkin(f faces.Face, pixels photo.Linear) bool {
	middle := image.Rectangle{f.Middle, f.Middle}.Inset(-f.Size / 4).Intersect(image.Rectangle{Max: pixels.Size()})
	var sum lab.Color
	for i := range middle.Dx() * middle.Dy() {
		c := lab.OfLight(pixels.OwnLight(middle.Min.X+i%middle.Dx(), middle.Min.Y+i/middle.Dx()))
		sum[1], sum[2] = sum[1]+c[1], sum[2]+c[2]
	}
	return sum[1] > max(skinRed*float32(middle.Dx()*middle.Dy()), skinRedToYellow*sum[2])
}

// showsSkin is hasSkin for a head.
func (s *Source) showsSkin(h *Head) bool {
	scale := float32(s.overview().Size().X) / float32(s.Size().X)
	return hasSkin(faces.Face{Middle: image.Pt(int(scale*h.middle.X), int(scale*h.middle.Y)), Size: int(scale * h.Size)}, s.overview())
}
