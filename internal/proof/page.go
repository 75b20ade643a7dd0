package proof

import (
	"image"
	"image/color"
	"io"
	"math"

	"golang.org/x/image/draw"

	"github.com/cubeloom/cubeloom/internal/build/pdffile"
	"github.com/cubeloom/cubeloom/internal/canvas"
)

// All lengths on the page are in millimeters, and font sizes in points.
const (
	margin = 16.0
	point  = inchMM / 72
	// pixelsPerMM is that of the pictures, about 300 to the inch, and pngPixelsPerMM that of the page as a PNG.
	pixelsPerMM, pngPixelsPerMM = 12, 8
	ruleWidth                   = 0.2
)

var ruleColor = color.RGBA{0xC9, 0xC6, 0xBF, 0xFF}

// box is a rectangle on the page.
type box struct{ x, y, w, h float64 }

func (b box) pixels(perMM float64) image.Rectangle {
	at := func(mm float64) int { return int(math.Round(mm * perMM)) }
	return image.Rect(0, 0, max(at(b.w), 1), max(at(b.h), 1)).Add(image.Pt(at(b.x), at(b.y)))
}

// Page is a proof that is laid out, and can be written in either format.
type Page struct {
	title, paper  string
	width, height float64
	pictures      []picture
	// rules are outlines. One without height is a line.
	rules []box
	texts []text
}

type picture struct {
	image.Image
	box
	// isPhoto allows a format with loss.
	isPhoto bool
}

// text is one line, whose capitals are centered on y.
type text struct {
	line   string
	font   canvas.Font
	size   float64
	color  color.RGBA
	x, y   float64
	anchor canvas.Anchor
}

func newPage(title string, letter bool) *Page {
	if letter {
		return &Page{title: title, paper: "Letter", width: 8.5 * inchMM, height: 11 * inchMM}
	}
	return &Page{title: title, paper: "A4", width: 210, height: 297}
}

func (p *Page) write(line string, f canvas.Font, size float64, c color.RGBA, x, y float64, anchor canvas.Anchor) {
	p.texts = append(p.texts, text{line, f, size, c, x, y, anchor})
}

// WritePDF writes the page with its text as text. The file holds nothing but what the page shows.
func (p *Page) WritePDF(w io.Writer) error {
	pdf := pdffile.New(p.title, p.paper)
	pdf.AddPage()
	for _, picture := range p.pictures {
		place := pdffile.DrawImage
		if picture.isPhoto {
			place = pdffile.DrawPhoto
		}
		place(pdf, picture.Image, picture.x, picture.y, picture.w, picture.h)
	}
	pdf.SetDrawColor(int(ruleColor.R), int(ruleColor.G), int(ruleColor.B))
	pdf.SetLineWidth(ruleWidth)
	for _, r := range p.rules {
		pdf.Rect(r.x, r.y, r.w, r.h, "D")
	}
	for _, t := range p.texts {
		pdf.SetFont(pdffile.FontName(t.font), "", t.size)
		pdf.SetTextColor(int(t.color.R), int(t.color.G), int(t.color.B))
		pdf.Text(t.x-float64(t.anchor)/2*pdf.GetStringWidth(t.line), t.y+canvas.ToBaseline*t.size*point, t.line)
	}
	return pdf.Output(w)
}

// WritePNG writes the page at about 200 pixels to the inch.
func (p *Page) WritePNG(w io.Writer) error {
	paper := image.NewRGBA(box{w: p.width, h: p.height}.pixels(pngPixelsPerMM))
	draw.Draw(paper, paper.Rect, image.White, image.Point{}, draw.Src)
	for _, picture := range p.pictures {
		draw.CatmullRom.Scale(paper, picture.pixels(pngPixelsPerMM), picture.Image, picture.Bounds(), draw.Over, nil)
	}
	pen := canvas.PenOn(paper)
	at := func(x, y float64) canvas.Point { return canvas.Point{X: x * pngPixelsPerMM, Y: y * pngPixelsPerMM} }
	for _, r := range p.rules {
		pen.Stroke(ruleColor, ruleWidth*pngPixelsPerMM, nil, at(r.x, r.y), at(r.x+r.w, r.y), at(r.x+r.w, r.y+r.h), at(r.x, r.y+r.h), at(r.x, r.y))
	}
	for _, t := range p.texts {
		pen.Text(t.line, t.font, t.size*point*pngPixelsPerMM, t.color, at(t.x, t.y), t.anchor)
	}
	return canvas.EncodePNG(w, paper)
}
