package render

import (
	"bytes"
	"image"
	"image/color"
	"testing"

	"github.com/cubeloom/cubeloom/design"
)

// blackShare is the share of a picture that is opaque and nearly black.
func blackShare(picture image.Image) float64 {
	black, size := 0, picture.Bounds().Size()
	for i := range size.X * size.Y {
		if c := at(picture, i%size.X, i/size.X); c.A == 0xFF && max(c.R, c.G, c.B) < 60 {
			black++
		}
	}
	return float64(black) / float64(size.X*size.Y)
}

func TestStickerlessCubesHaveNoBlackGrid(t *testing.T) {
	const box = "shape: {box: [2, 2, 2]}\nfaces: {front: yellow, up: white, right: orange}\n"
	stickered, stickerless := parse(t, box), parse(t, box+"cube: {stickerless: true}\n")
	for name, draw := range map[string]func(d *design.Design) image.Image{
		"side": func(d *design.Design) image.Image {
			return readBack(t, d, Options{View: Front, Size: 200, NoCaption: true})
		},
		"iso": func(d *design.Design) image.Image { return readBack(t, d, Options{Size: 200, NoCaption: true}) },
		"GIF": func(d *design.Design) image.Image {
			return animation(t, d, Options{Size: 120, NoCaption: true}).Image[0]
		},
		"SVG figure": func(d *design.Design) image.Image {
			return rasterized(t, svgOf(t, d, Options{View: Iso, Size: 300, NoCaption: true}))
		},
		"SVG side": func(d *design.Design) image.Image { return rasterized(t, svgOf(t, d, Options{View: Front})) },
	} {
		t.Run(name, func(t *testing.T) {
			if with, without := blackShare(draw(stickered)), blackShare(draw(stickerless)); with < 0.005 || without > 0 {
				t.Errorf("%.3f is black with stickers, and %.3f without", with, without)
			}
		})
	}
}

func TestASeamIsADarkerShadeOfItsPiece(t *testing.T) {
	d := parse(t, "shape: {box: [1, 1, 1]}\nfaces: {front: yellow}\ncube: {stickerless: true}\n")
	picture := readBack(t, d, Options{View: Front, Sticker: 100, NoCaption: true})
	if piece := at(picture, 150, 150); piece != (color.RGBA{0xFF, 0xD5, 0, 0xFF}) {
		t.Errorf("the piece is %v", piece)
	}
	if seam := at(picture, 100, 150); seam.R < 170 || seam.R > 230 || seam.G < 140 || seam.B != 0 {
		t.Errorf("the seam is %v", seam)
	}
	text, err := d.Spec().Encode()
	if err != nil || !bytes.Contains(text, []byte("cube: {stickerless: true}")) {
		t.Errorf("it is written as %s (%v)", text, err)
	}
}
