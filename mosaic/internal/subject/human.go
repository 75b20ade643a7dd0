package subject

import (
	"image"

	"github.com/cubeloom/cubeloom/mosaic/internal/lab"
	"github.com/cubeloom/cubeloom/mosaic/internal/photo"
	"github.com/cubeloom/cubeloom/mosaic/internal/subject/faces"
)

// isHuman reports whether a face is clear, or else has the color of skin. A dog's can score
// as high as a turned person's, but white, gray, black and golden fur are all less red than any skin.
func isHuman(f faces.Face, pixels photo.Linear) bool {
	middle := image.Rectangle{f.Middle, f.Middle}.Inset(-f.Size / 4).Intersect(image.Rectangle{Max: pixels.Size()})
	var sum lab.Color
	for i := range middle.Dx() * middle.Dy() {
		c := lab.OfLight(pixels.OwnLight(middle.Min.X+i%middle.Dx(), middle.Min.Y+i/middle.Dx()))
		sum[1], sum[2] = sum[1]+c[1], sum[2]+c[2]
	}
	return f.Score >= clearFace || sum[1] > max(skinRed*float32(middle.Dx()*middle.Dy()), skinRedToYellow*sum[2])
}
