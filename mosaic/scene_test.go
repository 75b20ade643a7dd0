package mosaic

import (
	"image/color"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

func TestASkyStaysBlueAndATreeGreen(t *testing.T) {
	leaves := testkit.Scene(3, 360, 240)
	landscape := testkit.Drawn(360, 240, func(x, y int) color.RGBA {
		switch light := leaves.RGBAAt(x, y).R / 3; {
		case (x-280)*(x-280)+(y-50)*(y-50) < 30*30:
			return color.RGBA{250, 250, 250, 255}
		case x >= 60 && x < 84 && y > 30 && y < 140:
			return color.RGBA{30, 26, 24, 255}
		case x >= 180 && x < 183 && y > 20 && y < 140: // thinner than a sticker
			return color.RGBA{70, 66, 64, 255}
		case y < 140:
			return color.RGBA{uint8(95 + y/3), uint8(150 + y/4), 225, 255}
		default:
			return color.RGBA{20 + light, 70 + light, 20 + light/2, 255}
		}
	})
	m := made(t, options(load(t, landscape), 30, 20))
	share := func(letters string, left, top, right, bottom int) (found float64) {
		for y := top; y < bottom; y++ {
			for _, c := range m.pictures[cube.Front].colors[y*90+left : y*90+right] {
				if strings.ContainsRune(letters, c.Letter()) {
					found++
				}
			}
		}
		return found / float64((right-left)*(bottom-top))
	}
	sky, cloud, trees, tower := share("B", 25, 0, 42, 32), share("W", 66, 8, 74, 16), share("G", 0, 37, 90, 60), share("B", 16, 10, 20, 30)
	if m.Chosen.Style != Scene || sky < 0.95 || cloud < 0.95 || trees < 0.6 || share("GYB", 0, 37, 90, 60) < 0.97 || tower > 0.3 {
		t.Errorf("in the %s style the sky is %.2f blue, the cloud %.2f white, the trees %.2f green and the dark tower %.2f blue",
			m.Chosen.Style, sky, cloud, trees, tower)
	}
	if tower, mast := share("R", 16, 10, 20, 30), share("R", 45, 8, 46, 30); tower < 0.9 || mast < 0.8 {
		t.Errorf("the tower is %.2f red and the thin mast %.2f", tower, mast)
	}
	if style := made(t, options(load(t, leaves), 6, 4)).Chosen.Style; style != Portrait {
		t.Errorf("a brown picture gets the %s style", style)
	}
}
