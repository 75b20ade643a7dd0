package mosaic

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

var (
	inkBlack, inkWhite = color.RGBA{0, 0, 0, 255}, color.RGBA{255, 255, 255, 255}
	inkRed, inkYellow  = color.RGBA{221, 0, 0, 255}, color.RGBA{255, 221, 0, 255}
	inkBlue, noInk     = color.RGBA{21, 101, 192, 255}, color.RGBA{}
)

// ring is a band of one ink, from the one before it out to a radius.
type ring struct {
	radius float64
	ink    color.RGBA
}

// rings draws anti-aliased rings around the middle of 301×301 pixels.
func rings(outside color.RGBA, bands ...ring) *image.RGBA {
	return testkit.Drawn(301, 301, func(x, y int) color.RGBA {
		var r, g, b, a int
		for i := range 16 {
			radius := math.Hypot(float64(x-150)+float64(i%4)/4-0.375, float64(y-150)+float64(i/4)/4-0.375)
			c := outside
			if n := slices.IndexFunc(bands, func(band ring) bool { return radius < band.radius }); n >= 0 {
				c = bands[n].ink
			}
			r, g, b, a = r+int(c.R), g+int(c.G), b+int(c.B), a+int(c.A)
		}
		return color.RGBA{uint8(r / 16), uint8(g / 16), uint8(b / 16), uint8(a / 16)}
	})
}

func compressed(t *testing.T, picture image.Image) image.Image {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, picture, &jpeg.Options{Quality: 40}); err != nil {
		t.Fatal(err)
	}
	decoded, err := jpeg.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	return decoded
}

// outward returns the colors from the middle of a side to its right edge, each run once.
func (s side) outward() string {
	row := []byte(s.String()[s.height/2*s.width:][s.width/2 : s.width])
	return string(slices.Compact(row))
}

func (r result) remarksText() (text string) {
	for _, n := range r.Notes {
		if n.Topic == Remark {
			text += n.Text + "\n"
		}
	}
	return text
}

func TestFlatPicturesKeepTheirOwnColors(t *testing.T) {
	testkit.Long(t)
	gray, orange, darkRed := color.RGBA{128, 128, 128, 255}, color.RGBA{238, 110, 0, 255}, color.RGBA{160, 0, 0, 255}
	for name, c := range map[string]struct {
		picture      image.Image
		want, remark string
	}{
		"red on yellow":        {rings(inkYellow, ring{95, inkRed}), "RY", ""},
		"compressed":           {compressed(t, rings(inkWhite, ring{50, inkYellow}, ring{95, inkRed})), "YRW", ""},
		"red on clear":         {rings(noInk, ring{95, inkRed}), "RW", ""},
		"a silhouette":         {rings(inkWhite, ring{95, inkBlack}), "BW", ""},
		"the gray of neutral":  {rings(noInk, ring{95, gray}), "BW", ""},
		"shading":              {rings(inkWhite, ring{60, inkRed}, ring{95, darkRed}), "RW", ""},
		"orange of its own":    {rings(inkYellow, ring{30, orange}, ring{60, inkWhite}, ring{95, inkRed}), "OWRY", ""},
		"black apart":          {rings(inkBlue, ring{50, inkBlack}, ring{95, inkWhite}), "BWB", ""},
		"black on blue":        {rings(inkBlue, ring{95, inkBlack}), "RB", "its black becomes red, or it would merge with its blue"},
		"white on clear":       {rings(noInk, ring{95, inkWhite}), "BW", "on the white background, its white becomes blue"},
		"white in and outside": {rings(noInk, ring{30, inkWhite}, ring{60, inkRed}, ring{95, inkWhite}), "WRBW", "its white becomes blue"},
	} {
		for _, cubes := range []int{7, 33} {
			m := made(t, options(load(t, c.picture), cubes, cubes))
			front, remarks := m.pictures[cube.Front], m.remarksText()
			strays := strings.Trim(front.String(), c.want)
			if m.Chosen.Style != Graphic || front.outward() != c.want || strays != "" {
				t.Errorf("%s on %d cubes: the %s style gives %s and the strays %.9q", name, cubes, m.Chosen.Style, front.outward(), strays)
			}
			if !strings.Contains(remarks, c.remark) || c.remark == "" && remarks != "" {
				t.Errorf("%s has the remarks %q", name, remarks)
			}
		}
	}
}

func TestAWhiteLogoStaysWhiteOnAnotherBackground(t *testing.T) {
	for _, outside := range []color.RGBA{noInk, inkBlue} {
		o := options(load(t, rings(outside, ring{95, inkWhite})), 7, 7)
		o.Background, o.CutOut = cube.DefaultPalette()[cube.Green], outside != noInk
		m := made(t, o)
		if front := m.pictures[cube.Front]; front.outward() != "WG" || slices.Contains(front.colors, cube.Blue) || m.remarksText() != "" {
			t.Errorf("on %v: %s, %q", outside, front, m.remarksText())
		}
	}
}

func TestAShapeThatIsLostGetsANote(t *testing.T) {
	o := options(load(t, rings(inkWhite, ring{40, inkBlack}, ring{95, inkBlue})), 7, 7)
	o.Colors = []cube.Color{cube.Blue, cube.White}
	if m := made(t, o); !strings.Contains(m.remarksText(), "its black") {
		t.Errorf("in two colors: %q", m.remarksText())
	}
	sprite := testkit.Drawn(6, 6, func(x, _ int) color.RGBA { return []color.RGBA{noInk, inkWhite}[x%2] })
	if m := made(t, options(load(t, sprite), 2, 2)); !strings.Contains(m.remarksText(), "merges with the white background") {
		t.Errorf("a white sprite: %q", m.remarksText())
	}
}

func TestAThinCircleStaysClosed(t *testing.T) {
	for _, paper := range []color.RGBA{inkWhite, noInk} {
		front := made(t, options(load(t, rings(paper, ring{110, paper}, ring{112, inkBlack})), 10, 10)).pictures[cube.Front]
		stickers := []byte(front.String())
		for queue := []int{15*30 + 15}; len(queue) > 0; queue = queue[1:] {
			if i := queue[0]; i < 30 || i >= 29*30 {
				t.Fatalf("on %v the circle leaks: %s", paper, front)
			} else if stickers[i] == 'W' {
				stickers[i], queue = '.', append(queue, i-1, i+1, i-30, i+30)
			}
		}
		if drawn := bytes.Count(stickers, []byte("B")); drawn > 90 { // it is 70 stickers long
			t.Errorf("on %v the circle takes %d stickers", paper, drawn)
		}
	}
}

func TestAFittedSpriteGetsWholeStickersToAPixel(t *testing.T) {
	for _, c := range []struct{ pixels, enlarged, cubes, stickers int }{{4, 1, 2, 1}, {4, 1, 5, 3}, {10, 7, 8, 2}} {
		side := c.pixels * c.enlarged
		sprite := testkit.Drawn(side, side, func(x, y int) color.RGBA {
			return []color.RGBA{inkRed, inkBlue}[(x/c.enlarged+y/c.enlarged)%2]
		})
		o := options(load(t, sprite), c.cubes, c.cubes)
		o.Fit = true
		front := made(t, o).pictures[cube.Front]
		place := image.Rect(0, 0, c.pixels*c.stickers, c.pixels*c.stickers)
		margin := (front.width - place.Dx()) / 2
		for i, got := range front.colors {
			at, want := image.Pt(i%front.width-margin, i/front.width-margin), cube.White
			if at.In(place) {
				want = []cube.Color{cube.Red, cube.Blue}[(at.X/c.stickers+at.Y/c.stickers)%2]
			}
			if got != want {
				t.Fatalf("%+v gives %s", c, front)
			}
		}
	}
}

func TestAnEdgeWithinAStickerIsNoPixelArt(t *testing.T) {
	flag := testkit.Drawn(60, 60, func(x, _ int) color.RGBA { return []color.RGBA{inkRed, inkYellow}[x/37] })
	if got := made(t, options(load(t, flag), 2, 2)).pictures[cube.Front].String(); got != strings.Repeat("RRRRYY", 6) {
		t.Errorf("got %s", got)
	}
}

func TestAPhotoOnAPlainGroundIsNotFlat(t *testing.T) {
	photo := testkit.Scene(5, 300, 300)
	for _, outside := range []color.RGBA{inkWhite, inkBlue, noInk} {
		picture := testkit.Drawn(300, 300, func(x, y int) color.RGBA {
			if (x-150)*(x-150)+(y-150)*(y-150) > 80*80 {
				return outside
			}
			return photo.RGBAAt(x, y)
		})
		if made(t, options(load(t, picture), 4, 4)).Chosen.Style == Graphic {
			t.Errorf("on %v it is taken for flat art", outside)
		}
	}
}
