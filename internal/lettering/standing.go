package lettering

import (
	"image"
	"slices"
	"strings"
)

// standingGap is the least room between letters that stand. Their sides would fill a narrower one.
const standingGap = 2

// Line is one line of letters that stand on a base.
type Line struct {
	text string
	// drafts has the fonts whose strokes are one sticker thick, the smaller first.
	drafts []draft
}

// ParseLine is Parse for a line.
func ParseLine(text string) (Line, error) {
	t, err := Parse(text)
	if err != nil {
		return Line{}, err
	}
	return Line{t.plain, t.drafts[:2]}, nil
}

// extent returns the rows that a line takes above its baseline and beneath it.
func (d draft) extent(p pen) (above, beneath int) {
	for _, w := range d.paragraphs[0] {
		above, beneath = max(above, p.capital-p.y(w.top)), max(beneath, p.y(w.bottom-1)+p.thickness-p.capital)
	}
	return above, beneath
}

// Heights returns the fewest rows that hold the line, and those that it takes with lower case on a base.
func (l Line) Heights() (least, usual int) {
	small, middle := l.drafts[0], l.drafts[1]
	above, beneath := small.extent(small.pen(small.height))
	least = above + beneath
	above, beneath = middle.extent(middle.pen(middle.height))
	return least, above + max(beneath, 1)
}

// Standing is a Line in one size.
type Standing struct {
	Width int
	// Foot is the number of rows beneath the baseline.
	Foot int
	// LostCase is set if the text has lower case, and the font has none.
	LostCase bool

	height, thickness int
	strokes           []stroke // from the top left
}

// Stand sets the line as large as fits a height, which must be at least its least. It leaves foot rows beneath
// the baseline, or more for the tails of letters, or fewer if the font would not fit otherwise.
func (l Line) Stand(height, foot int) Standing {
	fits := func(d draft, capital, foot int) bool {
		above, beneath := d.extent(d.pen(capital))
		return above+max(beneath, foot) <= height
	}
	d := l.drafts[1]
	if !fits(d, d.height, 0) {
		d = l.drafts[0]
	}
	capital := height
	for capital > d.height && !fits(d, capital, foot) {
		capital--
	}
	p := d.pen(capital)
	above, _ := d.extent(p)
	s := Standing{Foot: height - above, LostCase: d.losesCase, height: height, thickness: p.thickness}
	corner, gap := image.Pt(0, above-capital), max(p.thickness, standingGap)
	for _, r := range strings.Join(strings.Fields(l.text), " ") {
		if r == ' ' {
			corner.X += (d.space - 1) * capital / d.height
			continue
		}
		strokes, width := p.write(r)
		for _, part := range strokes {
			s.strokes = append(s.strokes, stroke{part.from.Add(corner), part.to.Add(corner)})
		}
		s.Width, corner.X = corner.X+width, corner.X+width+gap
	}
	return s
}

// Rows draws the letters, from the top down.
func (s Standing) Rows() [][]bool {
	rows := slices.Collect(slices.Chunk(make([]bool, s.Width*s.height), s.Width))
	for _, part := range s.strokes {
		part.draw(rows, s.thickness)
	}
	return rows
}
