package canvas

import (
	"bufio"
	"fmt"
	"html"
	"image"
	"image/color"
	"io"
	"strings"

	"github.com/cubeloom/cubeloom/internal/base/shade"
	"github.com/cubeloom/cubeloom/internal/base/words"
)

// SVG is a Pen that writes SVG elements. Other elements may be written to it directly.
type SVG struct {
	*bufio.Writer // which keeps its first error for Flush
	ids           int
}

// Vector is a drawing that writes itself as SVG, in pixels from its top left.
type Vector struct {
	Size  image.Point
	Write func(*SVG)
}

// WriteSVG writes the drawing as a file, on a transparent background.
func (v Vector) WriteSVG(w io.Writer, title string) error {
	out := &SVG{Writer: bufio.NewWriter(w)}
	fmt.Fprintf(out, `<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d">
<title>%[3]s</title>
`, v.Size.X, v.Size.Y, XMLText(title))
	v.Write(out)
	out.WriteString("</svg>\n")
	return out.Flush()
}

// XMLText escapes a user's text, and puts it on one line.
func XMLText(text string) string {
	return html.EscapeString(strings.NewReplacer("\uFFFE", "", "\uFFFF", "").Replace(words.OneLine(text)))
}

// NewID returns an id that no other element of the file has.
func (s *SVG) NewID() string {
	s.ids++
	return fmt.Sprint("f", s.ids)
}

func pointList(points []Point) string {
	list := make([]string, len(points))
	for i, p := range points {
		list[i] = fmt.Sprintf("%.2f,%.2f", p.X, p.Y)
	}
	return strings.Join(list, " ")
}

// Fill is that of Pen.
func (s *SVG) Fill(c color.RGBA, corners ...Point) {
	fmt.Fprintf(s, `<polygon fill="%s" points="%s"/>`+"\n", shade.Hex(c), pointList(corners))
}

// Stroke is that of Pen.
func (s *SVG) Stroke(c color.RGBA, width float64, dashes []float64, points ...Point) {
	fmt.Fprintf(s, `<polyline fill="none" stroke="%s" stroke-width="%.2f" stroke-linecap="round" stroke-linejoin="round"`, shade.Hex(c), width)
	if dashes != nil {
		fmt.Fprintf(s, ` stroke-dasharray="%s"`, strings.Trim(fmt.Sprintf("%.2f", dashes), "[]"))
	}
	fmt.Fprintf(s, ` points="%s"/>`+"\n", pointList(points))
}

// Text is that of Pen. The text stays text, so that an editor can change its words and its font.
func (s *SVG) Text(text string, f Font, size float64, c color.RGBA, at Point, anchor Anchor) {
	weight := "normal"
	if f == Bold {
		weight = "bold"
	}
	fmt.Fprintf(s, `<text x="%.2f" y="%.2f" fill="%s" font-family="Helvetica, Arial, sans-serif" font-size="%.2f" font-weight="%s" text-anchor="%s">%s</text>`+"\n",
		at.X, at.Y+ToBaseline*size, shade.Hex(c), size, weight, [...]string{"start", "middle", "end"}[anchor], XMLText(text))
}

func (s *SVG) place(panel Panel, at image.Point) {
	if panel.Vector.Write != nil {
		fmt.Fprintf(s, `<g transform="translate(%d %d)">`+"\n", at.X, at.Y)
		panel.Vector.Write(s)
		s.WriteString("</g>\n")
	}
}
