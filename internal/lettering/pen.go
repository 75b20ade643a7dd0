package lettering

// To enlarge a glyph by any factor, its dots are moved apart and neighbors are joined by a square pen.
// So all strokes have one thickness, and a slope stays a slope.
//
//	.##.        ..####..
//	#..#   →    .######.
//	####        ###..###

import (
	"image"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// stroke is a straight way of the pen's top left corner.
type stroke struct{ from, to image.Point }

// pen writes a font with capitals of a height.
type pen struct {
	font               *font
	capital, thickness int
}

// pen is a sixth of a capital thick, but leaves the eye of an e open.
func (f *font) pen(capital int) pen {
	return pen{f, capital, max(min((capital+3)/6, (capital-3)/4), 1)}
}

// rounded divides, with halves going away from zero, so that mirror images stay alike.
func rounded(n, d int) int {
	if n < 0 {
		return -rounded(-n, d)
	}
	return (2*n + d) / (2 * d)
}

// y returns where a row of the font goes.
func (p pen) y(row int) int { return rounded(row*(p.capital-p.thickness), p.font.height-1) }

// x returns where a column of a glyph goes. Columns move apart as far as whole capitals grow,
// which is a little more than the rows do, and alike on both sides of the middle.
func (p pen) x(column, width int) int {
	span := rounded((width-1)*p.capital, p.font.height)
	if width%2 == 1 {
		span = 2 * rounded((width-1)/2*p.capital, p.font.height)
	}
	if 2*column >= width {
		return span - p.x(width-1-column, width)
	}
	return rounded(column*span, max(width-1, 1))
}

// slanted has the letters of the font of 7 whose dots only hint at their slopes. A space lifts the pen,
// and each two digits are a column and a row.
var slanted = map[rune]string{
	'M': "0600234046", 'N': "06003630", 'V': "002640", 'W': "0006234640", 'X': "0046 4006", 'Y': "002340 2326", 'Z': "00300636",
	'K': "0006 300336", 'v': "022642", 'w': "0206244642", 'z': "02320636", '7': "003016", '/': "2006",
}

// write returns the strokes of a character that the font has, and its width.
func (p pen) write(r rune) (strokes []stroke, width int) {
	g, _ := p.font.glyph(r)
	dots, letter := g.dots, []rune(norm.NFD.String(string(r)))[0]
	if ways, ok := slanted[letter]; ok && p.capital > p.font.height && p.font.hasLowerCase() {
		plain := p.font.glyphs[letter].dots
		corner := dots[0].Sub(plain[0])
		dots = dots[len(plain):] // its marks are left
		for way := range strings.FieldsSeq(ways) {
			at := func(i int) image.Point { return corner.Add(image.Pt(int(way[i]-'0'), int(way[i+1]-'0'))) }
			for i := 2; i < len(way); i += 2 {
				strokes = append(strokes, stroke{at(i - 2), at(i)})
			}
		}
	}
	has := func(x, y int) bool { return slices.Contains(dots, image.Pt(x, y)) }
	for _, from := range dots {
		for _, step := range []image.Point{{0, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}} {
			// A corner that is drawn is not cut as well.
			if to := from.Add(step); has(to.X, to.Y) && has(from.X, to.Y) == has(to.X, from.Y) {
				strokes = append(strokes, stroke{from, to})
			}
		}
	}
	place := func(dot image.Point) image.Point { return image.Pt(p.x(dot.X, g.width), p.y(dot.Y)) }
	for i, s := range strokes {
		strokes[i] = stroke{place(s.from), place(s.to)}
	}
	return strokes, p.x(g.width-1, g.width) + p.thickness
}

func (s stroke) draw(rows [][]bool, thickness int) {
	if s.from.Y > s.to.Y {
		s.from, s.to = s.to, s.from
	}
	way := s.to.Sub(s.from)
	steps := max(way.X, -way.X, way.Y, 1)
	ink := slices.Repeat([]bool{true}, thickness)
	for i := range steps + 1 {
		at := s.from.Add(image.Pt(rounded(i*way.X, steps), rounded(i*way.Y, steps)))
		for _, row := range rows[at.Y:][:thickness] {
			copy(row[at.X:], ink)
		}
	}
}
