package mosaic

import (
	"image"
	"math"
	"testing"

	"github.com/cubeloom/cubeloom/internal/testkit"
)

func TestATiltedHeadIsInTheMiddleOfItsFrame(t *testing.T) {
	for _, tilt := range []float64{-40, 40} {
		s := testkit.Sitter{Middle: image.Pt(300, 280), Height: 220, Tilt: tilt}
		picture := testkit.Portrait(t, 600, 600, wall, s)
		sin, cos := math.Sincos(tilt * math.Pi / 180)
		var head image.Rectangle
		for i := range 600 * 600 {
			at := image.Pt(i%600, i/600)
			belowNose := float64(at.Y-s.Middle.Y)*cos - float64(at.X-s.Middle.X)*sin
			if picture.RGBAAt(at.X, at.Y) != wall(0, 0) && belowNose < 0.42*float64(s.Height) {
				head = head.Union(image.Rectangle{at, at.Add(image.Pt(1, 1))})
			}
		}
		crop := made(t, options(load(t, picture), 20, 30)).Chosen.Crop
		left, right := head.Min.X-crop.Min.X, crop.Max.X-head.Max.X
		if !head.In(crop) || max(left-right, right-left) > crop.Dx()/10 {
			t.Errorf("at %v°, the head %v has the crop %v", tilt, head, crop)
		}
	}
}
