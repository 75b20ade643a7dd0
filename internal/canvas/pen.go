package canvas

import (
	"image"
	"image/color"
	"image/draw"

	"github.com/fogleman/gg"
)

// Point is a place on a page, in pixels from the top left.
type Point struct{ X, Y float64 }

// Anchor says which part of a text lies at its place.
type Anchor uint8

// The anchors.
const (
	Start Anchor = iota
	Middle
	End
)

// Pen draws the same in pixels and in SVG.
type Pen interface {
	Fill(c color.RGBA, corners ...Point)
	// Stroke draws a line with round ends. Dashes are the lengths of its strokes and gaps, or nil.
	Stroke(c color.RGBA, width float64, dashes []float64, points ...Point)
	// Text writes one line, whose capitals are centered on the height of a point.
	Text(text string, f Font, size float64, c color.RGBA, at Point, anchor Anchor)
}

// page is what a montage is drawn on.
type page interface {
	Pen
	place(p Panel, at image.Point)
}

// Pixels is a Pen that draws on a picture.
type Pixels struct{ dc *gg.Context }

// PenOn returns a Pen for a picture.
func PenOn(picture *image.RGBA) Pixels { return Pixels{gg.NewContextForRGBA(picture)} }

func (p Pixels) trace(c color.RGBA, points []Point) {
	p.dc.SetColor(c)
	for _, at := range points {
		p.dc.LineTo(at.X, at.Y)
	}
}

// Fill is that of Pen.
func (p Pixels) Fill(c color.RGBA, corners ...Point) {
	p.trace(c, corners)
	p.dc.Fill()
}

// Stroke is that of Pen.
func (p Pixels) Stroke(c color.RGBA, width float64, dashes []float64, points ...Point) {
	p.trace(c, points)
	p.dc.SetLineWidth(width)
	p.dc.SetDash(dashes...)
	p.dc.Stroke()
}

// Text is that of Pen.
func (p Pixels) Text(text string, f Font, size float64, c color.RGBA, at Point, anchor Anchor) {
	f.Use(p.dc, size)
	p.dc.SetColor(c)
	p.dc.DrawStringAnchored(text, at.X, at.Y+ToBaseline*size, float64(anchor)/2, 0)
}

func (p Pixels) place(panel Panel, at image.Point) {
	if panel.Image != nil {
		draw.Draw(p.dc.Image().(*image.RGBA), image.Rectangle{Max: panel.Size()}.Add(at), panel.Image, panel.Image.Bounds().Min, draw.Over)
	}
}
