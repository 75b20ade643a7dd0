package mosaic

import (
	"image/color"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

// shareIn returns the share of a part of the side that has one of some colors.
func (s side) shareIn(letters string, left, top, right, bottom int) (found float64) {
	for y := top; y < bottom; y++ {
		for _, c := range s.colors[y*s.width+left : y*s.width+right] {
			if strings.ContainsRune(letters, c.Letter()) {
				found++
			}
		}
	}
	return found / float64((right-left)*(bottom-top))
}

// rough adds seeded noise of up to so many levels either way, in squares of four pixels.
func rough(c color.RGBA, x, y, levels int) color.RGBA {
	by := rand.New(rand.NewPCG(uint64(x/4), uint64(y/4))).IntN(2*levels+1) - levels
	return color.RGBA{uint8(int(c.R) + by), uint8(int(c.G) + by), uint8(int(c.B) + by), 255}
}

var grass = color.RGBA{85, 130, 50, 255}

func TestALawnIsCalmAndNoFurIsGreen(t *testing.T) {
	for name, fur := range map[string]color.RGBA{"golden": {160, 120, 60, 255}, "gray": {115, 115, 115, 255}, "dun": {125, 115, 85, 255}} {
		o := options(load(t, testkit.Drawn(180, 120, func(x, y int) color.RGBA {
			switch {
			case y < 12:
				return []color.RGBA{inkBlack, inkWhite}[x/90]
			case x >= 120 && y >= 48:
				return rough(fur, x, y, 25)
			}
			return rough(grass, x, y, 14)
		})), 15, 10)
		o.Style = Scene
		share := made(t, o).pictures[cube.Front].shareIn
		if lawn, coat := share("G", 0, 6, 28, 30), share("G", 31, 13, 45, 30); lawn < 0.98 || coat > 0 {
			t.Errorf("the lawn is %.2f green, and the %s coat %.2f", lawn, name, coat)
		}
	}
}

func TestALightRedStaysRed(t *testing.T) {
	o := options(load(t, testkit.Drawn(120, 120, func(x, y int) color.RGBA {
		if y > 40 && y < 90 {
			return rough(color.RGBA{220, 70, 70, 255}, x, y, 12)
		}
		return rough(color.RGBA{40, 40, 40, 255}, x+y, y, 30)
	})), 6, 6)
	o.Style = Scene
	if red := made(t, o).pictures[cube.Front].shareIn("R", 0, 8, 18, 12); red < 0.8 {
		t.Errorf("it is %.2f red", red)
	}
}

func TestWhatIsBehindASubjectCanBeKept(t *testing.T) {
	garden := func(x, y int) color.RGBA {
		if x < 150 {
			return rough(grass, x, y, 45)
		}
		return rough(color.RGBA{60, 110, 200, 255}, x, y, 45)
	}
	o := options(load(t, testkit.Portrait(t, 300, 450, garden, sitter)), 10, 15)
	o.KeepBackground, o.Frame = true, MiddleFrame
	// Saving turns must not take the green for a last resort.
	for _, turns := range []*int{nil, new(400)} {
		o.Turns = turns
		share := made(t, o).pictures[cube.Front].shareIn
		if hedge, sky, face := share("G", 0, 0, 4, 12), share("B", 26, 0, 30, 12), share("G", 11, 15, 19, 26); hedge < 0.95 || sky < 0.95 || face > 0 {
			t.Errorf("the hedge is %.2f green, the sky %.2f blue, and the face %.2f green", hedge, sky, face)
		}
	}
}

func TestASubjectDoesNotMeltIntoWhatIsKeptBehindIt(t *testing.T) {
	dark := sitter
	dark.Light = 0.6
	sky := func(x, y int) color.RGBA { return rough(color.RGBA{30, 60, 160, 255}, x, y, 20) }
	o := options(load(t, testkit.Portrait(t, 300, 450, sky, dark)), 10, 15)
	o.Frame, o.Background = MiddleFrame, cube.DefaultPalette()[cube.Green]
	plain := made(t, o).pictures[cube.Front]
	o.KeepBackground, o.Background = true, nil
	kept, edge, melted := made(t, o).pictures[cube.Front], 0, 0
	for i, c := range plain.colors[1:] {
		if pair := []cube.Color{plain.colors[i], c}; (i+1)%plain.width > 0 && slices.Contains(pair, cube.Green) && slices.Contains(pair, cube.Blue) {
			if edge++; kept.colors[i+slices.Index(pair, cube.Green)] == cube.Blue {
				melted++
			}
		}
	}
	if edge < 12 || melted > edge/10 {
		t.Errorf("the ground is blue beside %d of the %d blue stickers on the subject's edge", melted, edge)
	}
}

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
	share := m.pictures[cube.Front].shareIn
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

func TestALevelWireShowsInTheSkyAndAThinCloudIsNotRed(t *testing.T) {
	o := options(load(t, testkit.Drawn(180, 120, func(_, y int) color.RGBA {
		switch {
		case y < 12:
			return inkWhite
		case y >= 108:
			return inkBlack
		case y == 40 || y == 41: // half a sticker
			return color.RGBA{50, 50, 50, 255}
		case y == 72:
			return color.RGBA{190, 200, 215, 255}
		}
		return color.RGBA{80, 130, 210, 255}
	})), 15, 10)
	o.Style = Scene
	share := made(t, o).pictures[cube.Front].shareIn
	if wire, cloud, sky := share("R", 0, 10, 45, 11), share("R", 0, 17, 45, 20), share("B", 0, 12, 45, 17); wire < 0.9 || cloud > 0 || sky < 0.95 {
		t.Errorf("the wire is %.2f red, the cloud %.2f, and the sky between them %.2f blue", wire, cloud, sky)
	}
}

func TestARedCarKeepsItsGlossyHoodAndGetsNoHaloFromItsWindow(t *testing.T) {
	o := options(load(t, testkit.Drawn(180, 120, func(x, y int) color.RGBA {
		switch {
		case x < 20 || x >= 160 || y < 40 || y >= 108:
			return color.RGBA{45, 42, 40, 255}
		case y < 44:
			return inkWhite
		case y < 60 && x >= 40 && x < 140:
			return color.RGBA{95, 115, 150, 255}
		case y < 84:
			return color.RGBA{228, 150, 143, 255}
		}
		return color.RGBA{200, 30, 40, 255}
	})), 15, 10)
	o.Style = Scene
	share := made(t, o).pictures[cube.Front].shareIn
	if hood, above := share("R", 8, 17, 37, 20), share("B", 0, 0, 45, 9); hood < 0.7 || above < 0.95 {
		t.Errorf("the hood is %.2f red, and the dark ground above the car %.2f blue", hood, above)
	}
}
