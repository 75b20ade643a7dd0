package testkit

import (
	"image"
	"image/color"
	"image/jpeg"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// PigoFile returns the path of a file in the module of the face finder.
func PigoFile(t testing.TB, name string) string {
	t.Helper()
	folder, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "github.com/esimov/pigo").Output()
	if err != nil {
		t.Fatal(err)
	}
	return filepath.Join(strings.TrimSpace(string(folder)), name)
}

// Sitter is a head to put in a picture: that of pigo's own sample, which is not copied here.
type Sitter struct {
	// Middle is where the bridge of the nose goes, and Height that of the head from hair to chin.
	Middle image.Point
	Height int
	// Tilt is in degrees, clockwise.
	Tilt float64
	// Light multiplies the sample's values; 0 means 1.
	Light float64
}

// In the sample: the bridge of the nose, the head's height, and the least green of its backdrop.
const sampleX, sampleY, sampleHeight, sampleBackdrop = 160, 195, 330, 215

// Features returns where the sitter's eyes are, and a cheek.
func (s Sitter) Features() (eyes [2]image.Point, cheek image.Point) {
	at := func(x, y float64) image.Point {
		sin, cos := math.Sincos(s.Tilt * math.Pi / 180)
		scale := float64(s.Height) / sampleHeight
		return s.Middle.Add(image.Pt(int(scale*(x*cos-y*sin)), int(scale*(x*sin+y*cos))))
	}
	return [2]image.Point{at(-47, -9), at(45, -11)}, at(-50, 38)
}

// Portrait returns a picture of some heads before a background, which may be transparent.
func Portrait(t testing.TB, width, height int, background func(x, y int) color.RGBA, sitters ...Sitter) *image.RGBA {
	t.Helper()
	file, err := os.Open(PigoFile(t, "testdata/sample.jpg"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	sample, err := jpeg.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	return Drawn(width, height, func(x, y int) color.RGBA {
		for _, s := range sitters {
			sin, cos := math.Sincos(s.Tilt * math.Pi / 180)
			scale := sampleHeight / float64(s.Height)
			dx, dy := scale*float64(x-s.Middle.X), scale*float64(y-s.Middle.Y)
			at := image.Pt(sampleX+int(dx*cos+dy*sin), sampleY+int(dy*cos-dx*sin))
			if !at.In(sample.Bounds()) {
				continue
			}
			c := color.RGBAModel.Convert(sample.At(at.X, at.Y)).(color.RGBA)
			if s.Light != 0 && c.G < sampleBackdrop {
				return color.RGBA{uint8(s.Light * float64(c.R)), uint8(s.Light * float64(c.G)), uint8(s.Light * float64(c.B)), 255}
			} else if c.G < sampleBackdrop {
				return c
			}
		}
		return background(x, y)
	})
}

// Plain is a background of one color.
func Plain(c color.RGBA) func(x, y int) color.RGBA { return func(int, int) color.RGBA { return c } }
