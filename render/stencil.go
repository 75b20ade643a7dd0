package render

import (
	"image"
	"image/color"

	"github.com/fogleman/gg"
)

// The measures of a cube's face, in units of its edge.
const (
	rim          = 0.024 // between the outer pieces and the joint with the next cube
	piecePitch   = (1 - 2*rim) / 3
	stickerInset = 0.021
	stickerRound = 0.050
	bodyGray     = 27
)

// The pieces of a stickerless cube fill its face, but for seams of their own color. A seam keeps seamShare of a shade's levels.
const (
	seamInset = 0.010
	seamShare = 0.80
)

// stickerSpan returns where sticker i of three starts and ends.
func stickerSpan(i int, stickerless bool) (from, to float64) {
	if stickerless {
		return float64(i)/3 + seamInset, float64(i+1)/3 - seamInset
	}
	return rim + float64(i)*piecePitch + stickerInset, rim + float64(i+1)*piecePitch - stickerInset
}

func seamOf(c color.RGBA) color.RGBA {
	return color.RGBA{uint8(seamShare * float64(c.R)), uint8(seamShare * float64(c.G)), uint8(seamShare * float64(c.B)), c.A}
}

// stencil is one cube face without its colors, so that it is drawn once however
// many cubes there are. A pixel's red says how much of the sticker's color
// shows there, and its green how much gray plastic or gloss is added.
type stencil struct{ *image.RGBA }

func newStencil(width, height int, stickerless bool) stencil {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	dc := gg.NewContextForRGBA(picture)
	w, h := float64(width), float64(height)
	dc.Scale(w, h)
	square := func(x, y, side, radius float64) {
		dc.DrawRoundedRectangle(x, y, side, side, radius)
		dc.Fill()
	}
	if stickerless {
		drawPieces(dc, square)
		return stencil{picture}
	}
	plastic := func(gray uint8) { dc.SetColor(color.RGBA{0, gray, 0, 0xFF}) }
	plastic(3)
	dc.Clear()
	plastic(78) // light caught by the cube's rounded edge
	square(0.010, 0.010, 0.980, 0.045)
	plastic(9)
	square(0.019, 0.019, 0.962, 0.040)
	for i := range 9 {
		const groove = 0.004
		plastic(bodyGray)
		square(rim+float64(i%3)*piecePitch+groove, rim+float64(i/3)*piecePitch+groove, piecePitch-2*groove, 0.036)

		left, right := stickerSpan(i%3, false)
		top, bottom := stickerSpan(i/3, false)
		gloss := gg.NewLinearGradient(left*w, top*h, (left+right)/2*w, bottom*h) // gradients ignore the scale
		gloss.AddColorStop(0, color.RGBA{0xFF, 20, 0, 0xFF})
		gloss.AddColorStop(0.35, color.RGBA{0xFF, 0, 0, 0xFF})
		gloss.AddColorStop(0.65, color.RGBA{0xFF, 0, 0, 0xFF})
		gloss.AddColorStop(1, color.RGBA{0xF2, 0, 0, 0xFF})
		dc.SetFillStyle(gloss)
		square(left, top, right-left, stickerRound)
	}
	return stencil{picture}
}

// drawPieces draws a stickerless face. Each piece rises from its seam in a few steps, and the joint between cubes is a little deeper.
func drawPieces(dc *gg.Context, square func(x, y, side, radius float64)) {
	const jointShare, steps = 0.66, 3
	share := func(of float64) { dc.SetColor(color.RGBA{uint8(0xFF * of), 0, 0, 0xFF}) }
	share(jointShare)
	dc.Clear()
	share(seamShare - 0.04)
	square(0.006, 0.006, 0.988, 0.03)
	for i := range 9 {
		for step := 1.0; step <= steps; step++ {
			inset := 1.6 * seamInset * step / steps
			share(seamShare + (1-seamShare)*step/steps)
			square(float64(i%3)/3+inset, float64(i/3)/3+inset, 1.0/3-2*inset, 0.04)
		}
	}
}

// tint returns the color at a pixel of the stencil, over a sticker of shade c.
func (s stencil) tint(x, y int, c color.RGBA) (r, g, b uint32) {
	pixel := s.Pix[y*s.Stride+4*x:]
	share, gray := uint32(pixel[0]), uint32(pixel[1])
	mix := func(value uint8) uint32 { return min(uint32(value)*share/255+gray, 255) }
	return mix(c.R), mix(c.G), mix(c.B)
}
