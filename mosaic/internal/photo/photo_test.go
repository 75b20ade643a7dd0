package photo

import (
	"bytes"
	"image"
	"image/color"
	"image/color/palette"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"
)

var (
	white     = color.RGBA{255, 255, 255, 255}
	quadrants = map[rune]color.RGBA{'R': {255, 0, 0, 255}, 'G': {0, 255, 0, 255}, 'B': {0, 0, 255, 255}, 'W': white}
)

// card has red, green, blue and white quadrants, in reading order.
func card(to draw.Image) draw.Image {
	for i, letter := range "RGBW" {
		draw.Draw(to, image.Rect(0, 0, 48, 32).Add(image.Pt(i%2*48, i/2*32)), image.NewUniform(quadrants[letter]), image.Point{}, draw.Src)
	}
	return to
}

var cardSize = image.Rect(0, 0, 96, 64)

func decode(t *testing.T, file []byte) *Photo {
	t.Helper()
	p, err := Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func letters(l Linear) (text string) {
	for i := range l.Size().X * l.Size().Y {
		c, name := l.At(i%l.Size().X, i/l.Size().X), "?"
		for letter, want := range quadrants {
			if (c.R > 0.6) == (want.R > 0) && (c.G > 0.6) == (want.G > 0) && (c.B > 0.6) == (want.B > 0) {
				name = string(letter)
			}
		}
		text += name
	}
	return text
}

func quartered(p *Photo) string {
	return letters(p.shrink(image.Rectangle{Max: p.Size()}, image.Pt(2, 2), white))
}

func TestFormatsAreKnownByContent(t *testing.T) {
	rgba := card(image.NewRGBA(cardSize))
	for name, encode := range map[string]func(io.Writer) error{
		"jpeg":         func(w io.Writer) error { return jpeg.Encode(w, rgba, nil) },
		"png":          func(w io.Writer) error { return png.Encode(w, rgba) },
		"16-bit png":   func(w io.Writer) error { return png.Encode(w, card(image.NewNRGBA64(cardSize))) },
		"paletted png": func(w io.Writer) error { return png.Encode(w, card(image.NewPaletted(cardSize, palette.WebSafe))) },
		"gif":          func(w io.Writer) error { return gif.Encode(w, rgba, nil) },
		"bmp":          func(w io.Writer) error { return bmp.Encode(w, rgba) },
		"tiff":         func(w io.Writer) error { return tiff.Encode(w, rgba, nil) },
	} {
		var file bytes.Buffer
		encode(&file)
		if got := quartered(decode(t, file.Bytes())); got != "RGBW" {
			t.Errorf("%s reads as %s", name, got)
		}
		if _, err := Decode(bytes.NewReader(file.Bytes()[:file.Len()/2])); err == nil || !strings.Contains(err.Error(), "damaged") {
			t.Errorf("half a %s: %v", name, err)
		}
	}
}

func TestShrinkingMixesLight(t *testing.T) {
	stripes := image.NewGray(image.Rect(0, 0, 60, 60))
	for i := range stripes.Pix {
		stripes.Pix[i] = uint8(255 * (i % 2))
	}
	p := &Photo{pixels: stripes}
	for _, small := range []Linear{p.shrink(stripes.Rect, image.Pt(3, 3), white), p.shrink(stripes.Rect, image.Pt(60, 60), white).Resized(image.Pt(6, 7))} {
		if r, _, _ := small.At(1, 1).RGB255(); r != 188 && r != 187 { // half the light of white; 128 would be a fifth
			t.Errorf("black and white mix to %d", r)
		}
	}
}

func TestTheFastPathAgreesWithReadingEachPixel(t *testing.T) {
	for ratio := range image.YCbCrSubsampleRatio410 + 1 {
		for _, corner := range []image.Point{{0, 0}, {3, 5}, {-7, -3}} {
			pixels := image.NewYCbCr(image.Rect(0, 0, 23, 9).Add(corner), ratio)
			for _, plane := range [][]uint8{pixels.Y, pixels.Cb, pixels.Cr} {
				for i := range plane {
					plane[i] = uint8(i * 37 % len(plane) * 255 / (len(plane) - 1))
				}
			}
			part := image.Rect(3, 1, 22, 8)
			fast := (&Photo{pixels: pixels}).shrink(part, part.Size(), white)
			plain := (&Photo{pixels: struct{ image.Image }{pixels}}).shrink(part, part.Size(), white)
			for i := range part.Dx() * part.Dy() {
				if a, b := fast.At(i%19, i/19), plain.At(i%19, i/19); a.DistanceRgb(b) > 0.01 {
					t.Fatalf("%v from %v: pixel %d is %v, want %v", ratio, corner, i, a, b)
				}
			}
		}
	}
}

func TestTransparencyShowsTheBackground(t *testing.T) {
	p := &Photo{pixels: image.NewNRGBA(cardSize)}
	if got := letters(p.shrink(cardSize, image.Pt(1, 1), quadrants['B'])); got != "B" || p.sampleOver(cardSize, 1, quadrants['B'])[0] != quadrants['B'] {
		t.Errorf("got %s", got)
	}
}

func TestOpacityIsKeptBesideTheLight(t *testing.T) {
	pixels := image.NewNRGBA(image.Rect(0, 0, 4, 1))
	pixels.Set(0, 0, quadrants['R'])
	for _, p := range []*Photo{{pixels: pixels}, {pixels: struct{ image.Image }{pixels}}} {
		halves := p.shrink(pixels.Rect, image.Pt(2, 1), quadrants['B'])
		whole := halves.Resized(image.Pt(1, 1))
		r, g, b := whole.Light(0, 0)
		got := []float32{halves.Opacity(0, 0), halves.Opacity(1, 0), whole.Opacity(0, 0), r, g, b}
		near := func(a, b float32) bool { return max(a-b, b-a) < 1e-4 }
		if want := []float32{0.5, 0, 0.25, 0.25, 0, 0.75}; !slices.EqualFunc(got, want, near) || p.Opaque() {
			t.Errorf("got %v, want %v; opaque: %v", got, want, p.Opaque())
		}
	}
	camera := &Photo{pixels: image.NewYCbCr(cardSize, image.YCbCrSubsampleRatio420)}
	if !camera.Opaque() || camera.shrink(cardSize, image.Pt(1, 1), white).Opacity(0, 0) != 1 {
		t.Error("a JPEG is not opaque")
	}
}
