package lettering

import (
	"image"
	"slices"
)

// Line is one line of letters that stand on a base.
type Line struct{ text *Text }

// ParseLine is Parse for a line. Its letters are further apart, since their sides fill a narrow gap.
func ParseLine(text string) (Line, error) {
	t, err := parse(text, 2)
	return Line{t}, err
}

const anyWidth = 1 << 30

func (b Block) baseline() int { return b.scale*b.lines[0].y + b.Height }

// Heights returns the fewest rows that hold the line, and those that it takes in the middle font on a base.
func (l Line) Heights() (least, usual int) {
	small, _ := l.text.drafts[0].set(anyWidth, 1)
	middle, _ := l.text.drafts[1].set(anyWidth, 1)
	return small.Size.Y, max(middle.Size.Y, middle.baseline()+1)
}

// Block sets the line in the tallest letters that fit a height, which must be at least its least.
func (l Line) Block(height int) Block {
	// A bolder font comes before an enlarged one: the strokes of a thin one meet at corners, and would hang by them.
	for _, d := range slices.Backward(l.text.drafts) {
		if b, _ := d.set(anyWidth, 1); b.Size.Y <= height {
			b, _ = d.set(anyWidth, height/b.Size.Y)
			return b
		}
	}
	return Block{}
}

// Rows stretches a Line's block to its height, and returns the rows from the top down. It leaves foot of them beneath
// the baseline, or as many as there is room for, or more for the tails of letters, and says how many.
func (b Block) Rows(height, foot int) (rows [][]bool, beneath int) {
	beneath = max(b.Size.Y-b.baseline(), min(foot, height-b.baseline()))
	for range b.baseline() + beneath {
		rows = append(rows, make([]bool, b.Size.X))
	}
	for _, dot := range b.Stickers(image.Rectangle{Max: b.Size}) {
		rows[dot.Y][dot.X] = true
	}
	return stretched(rows, b.baseline()-b.Height, b.baseline(), height), beneath
}

// stretched repeats some of the rows from top to baseline until there are as many as height. It takes those that
// cross the fewest bars and ends of strokes, so that the stems grow and the bars stay as thick as they are.
func stretched(rows [][]bool, top, baseline, height int) (taller [][]bool) {
	stroke := max((baseline-top+2)/6, 1)
	ends := make([]int, baseline-top)
	for i := range ends {
		ends[i] = 1
		for x, isInk := range rows[top+i] {
			for _, y := range [2]int{top + i - stroke, top + i + stroke} {
				if isInk && (y < 0 || y >= len(rows) || !rows[y][x]) {
					ends[i]++
				}
			}
		}
	}
	repeats, costs := make([]int, len(rows)), slices.Clone(ends)
	for range height - len(rows) {
		i := slices.Index(costs, slices.Min(costs))
		repeats[top+i]++
		costs[i] += ends[i] + len(rows[0])/2 // so that small letters grow too, and not only the capitals above them
	}
	for y, row := range rows {
		taller = append(taller, slices.Repeat([][]bool{row}, 1+repeats[y])...)
	}
	return taller
}
