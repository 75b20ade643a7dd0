package canvas

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/fogleman/gg"

	"github.com/cubeloom/cubeloom/internal/base/words"
)

const maxPixels = 64_000_000

// CheckSize refuses a picture that would take too much memory.
func CheckSize(width, height float64) error {
	if width*height > maxPixels {
		return fmt.Errorf("a picture of %.0f×%.0f is past the limit of %s pixels; ask for a smaller one", width, height, words.Number(maxPixels))
	}
	return nil
}

// Montage is a picture made of panels in a grid, with a legend and a caption beneath.
type Montage struct {
	Panels  []Panel
	Columns int
	Legend  []Key
	Title   string
	Lines   []Line
	// Headings stand above the rows of panels.
	Headings []Heading
	// BlackOnWhite writes all text in black, on white paper.
	BlackOnWhite bool
}

// Heading is the caption of one row.
type Heading struct {
	Title string
	Lines []Line
}

// Panel is a picture with a label and notes under it. Draw shows its Image, and Vector its Vector. The zero Panel is a gap.
type Panel struct {
	Image  image.Image
	Vector Vector
	Label  string
	Notes  []string
}

// Size returns that of the picture.
func (p Panel) Size() image.Point {
	if p.Image == nil {
		return p.Vector.Size
	}
	return p.Image.Bounds().Size()
}

// Key is an entry of a legend. Draw paints its symbol, in pixels only. Without Draw, the symbol is a square of Swatch.
type Key struct {
	Draw   func(dc *gg.Context, x, y, radius float64)
	Swatch color.RGBA
	Text   string
}

// Line is a line of a caption.
type Line struct {
	Text  string
	Color color.RGBA
}

// TextUnit is the scale of the lettering that suits a picture of this size.
func TextUnit(width, height int) float64 {
	return min(max(float64(max(width, height*3/4))/1400, 0.55), 5)
}

var black, white = color.RGBA{A: 0xFF}, color.RGBA{0xFF, 0xFF, 0xFF, 0xFF}

// CheckSize refuses a montage that would take too much memory to draw.
func (s Montage) CheckSize() error {
	size := s.layOut(nil)
	return CheckSize(float64(size.X), float64(size.Y))
}

// Draw lays the montage out on paper.
func (s Montage) Draw() *image.RGBA {
	picture, paper := image.NewRGBA(image.Rectangle{Max: s.layOut(nil)}), Paper
	if s.BlackOnWhite {
		paper = white
	}
	draw.Draw(picture, picture.Rect, image.NewUniform(paper), image.Point{}, draw.Src)
	s.layOut(PenOn(picture))
	return picture
}

// Vector is Draw for SVG. It is meant for print, so its paper is white.
func (s Montage) Vector() Vector {
	size := s.layOut(nil)
	return Vector{size, func(out *SVG) {
		out.Fill(white, Point{}, Point{X: float64(size.X)}, Point{float64(size.X), float64(size.Y)}, Point{Y: float64(size.Y)})
		s.layOut(out)
	}}
}

// typesetter writes centered text down a page.
type typesetter struct {
	page    page // nil while the size is being found
	ruler   *gg.Context
	unit    float64
	isBlack bool
}

func (t typesetter) text(text string, f Font, size float64, c color.RGBA, at Point, anchor Anchor) {
	if t.isBlack {
		c = black
	}
	if t.page != nil {
		t.page.Text(text, f, size, c, at, anchor)
	}
}

// write returns the y below the text.
func (t typesetter) write(text string, f Font, size float64, c color.RGBA, x, y, width float64) float64 {
	size *= t.unit
	f.Use(t.ruler, size)
	for _, line := range Wrap(text, width, 3, t.width) {
		t.text(line, f, size, c, Point{x, y + 0.7*size}, Middle)
		y += 1.4 * size
	}
	return y
}

func (t typesetter) width(text string) float64 {
	width, _ := t.ruler.MeasureString(text)
	return width
}

func (t typesetter) symbol(key Key, x, y, radius float64) {
	if pixels, ok := t.page.(Pixels); ok && key.Draw != nil {
		key.Draw(pixels.dc, x, y, radius)
	} else if r := 0.8 * radius; t.page != nil {
		square := []Point{{x - r, y - r}, {x + r, y - r}, {x + r, y + r}, {x - r, y + r}, {x - r, y - r}}
		t.page.Fill(key.Swatch, square...)
		t.page.Stroke(black, 1.5*t.unit, nil, square...)
	}
}

// layOut draws the montage and returns its size. With a nil page it only finds the size.
func (s Montage) layOut(on page) image.Point {
	columns := min(max(s.Columns, 1), max(len(s.Panels), 1))
	var cell image.Point
	for _, p := range s.Panels {
		size := p.Size()
		if p.Label != "" {
			size.X = max(size.X, 240)
		}
		cell = image.Pt(max(cell.X, size.X), max(cell.Y, size.Y))
	}
	t := typesetter{on, gg.NewContext(1, 1), TextUnit(columns*cell.X, cell.Y), s.BlackOnWhite}
	labels := t
	labels.unit = min(t.unit, max(float64(cell.X)/330, 0.7))
	margin, gap := int(64*t.unit), int(44*labels.unit)
	gridWidth := columns*(cell.X+gap) - gap
	width := gridWidth + 2*margin
	if s.Title != "" || s.Legend != nil || s.Headings != nil {
		width = max(width, int(1100*t.unit)+2*margin)
	}

	y, middle, textWidth := float64(margin), float64(width)/2, float64(width-2*margin)
	for first := 0; first < len(s.Panels); first += columns {
		row := s.Panels[first:min(first+columns, len(s.Panels))]
		if i := first / columns; i < len(s.Headings) {
			y = labels.write(s.Headings[i].Title, Bold, 34, Ink, middle, y, textWidth)
			for _, line := range s.Headings[i].Lines {
				y = labels.write(line.Text, Regular, 23, line.Color, middle, y, textWidth)
			}
			y += 16 * labels.unit
		}
		floor := int(y) + cell.Y
		if columns == 1 { // there is nothing to line up with
			floor = int(y) + row[0].Size().Y
		}
		y = float64(floor)
		for i, p := range row {
			center, size := (width-gridWidth)/2+i*(cell.X+gap)+cell.X/2, p.Size()
			if on != nil {
				on.place(p, image.Pt(center-size.X/2, floor-size.Y))
			}
			if p.Label == "" {
				continue
			}
			below := labels.write(p.Label, Bold, 25, Ink, float64(center), float64(floor)+12*labels.unit, float64(cell.X+gap/2))
			for _, note := range p.Notes {
				below = labels.write(note, Regular, 21, Muted, float64(center), below, float64(cell.X+gap/2))
			}
			y = max(y, below)
		}
		y += float64(gap)
	}
	y = s.layOutLegend(t, middle, y, textWidth)
	y = t.write(s.Title, Bold, 46, Ink, middle, y, textWidth)
	for _, line := range s.Lines {
		y = t.write(line.Text, Regular, 27, line.Color, middle, y+4*t.unit, textWidth)
	}
	return image.Pt(width, int(math.Ceil(y))+margin*7/8)
}

func (s Montage) layOutLegend(t typesetter, middle, y, width float64) float64 {
	size, radius, gap := 24*t.unit, 19*t.unit, 44*t.unit
	Regular.Use(t.ruler, size)
	widths := make([]float64, len(s.Legend))
	for i, key := range s.Legend {
		widths[i] = 2.6*radius + t.width(key.Text) + gap
	}
	for first := 0; first < len(s.Legend); {
		end, total := first+1, widths[first]-gap
		for ; end < len(s.Legend) && total+widths[end] <= width; end++ {
			total += widths[end]
		}
		for x := middle - total/2; first < end; first++ {
			t.symbol(s.Legend[first], x+radius, y+radius, radius)
			t.text(Drawable(s.Legend[first].Text), Regular, size, Ink, Point{x + 2.6*radius, y + radius}, Start)
			x += widths[first]
		}
		y += 3.4 * radius
	}
	return y
}

// ColumnsFor returns the number of columns that makes a montage of these panels a little wider than high.
func ColumnsFor(panels int) int {
	if panels <= 4 {
		return panels
	}
	return int(math.Ceil(math.Sqrt(float64(panels) * 4 / 3)))
}
