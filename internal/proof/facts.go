package proof

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/extra"
	"github.com/cubeloom/cubeloom/internal/canvas"
)

const inchMM, poundG = 25.4, 453.59237

// fact is a figure under its label, with a second way to say it.
type fact struct{ label, figure, other string }

func (w *work) measures() (width, height, depth float64) {
	mm := space.Measures(w.Layout().Size(), w.CubeSizeMM, w.isZigzag)
	return mm[0], mm[1], mm[2]
}

func (w *work) facts() []fact {
	size, cubes := w.Layout().Size(), w.Layout().Count()
	width, height, depth := w.measures()
	grams := float64(cubes) * w.CubeWeightG
	weight := fact{"Weight, about", decimal(grams/1000) + " kg", decimal(grams/poundG) + " lb"}
	if grams >= 10_000 {
		weight.other = decimal(math.Round(grams/poundG)) + " lb"
	} else if grams < 1000 {
		weight.figure = decimal(grams) + " g"
	}
	count := fact{"Cubes", words.Number(cubes), arrangement(size, w.isWall || w.isZigzag)}
	if more := extra.OfLayout(w.Layout()).Count(); more > 0 {
		count.label, count.figure = "Cubes + extra, to hold them", count.figure+" + "+words.Number(more)
	}
	return []fact{
		{"Width × height", metric(width, height), inches(width, height)},
		{"Depth", metric(depth), inches(depth)},
		count,
		weight,
	}
}

func arrangement(size [3]int, isWall bool) string {
	if isWall {
		return fmt.Sprintf("%s across, %s high", words.Number(size[0]), words.Number(size[1]))
	}
	return fmt.Sprintf("%d × %d × %d", size[0], size[1], size[2])
}

// decimal has one place, unless that is 0 or the number is in the thousands.
func decimal(value float64) string {
	if value >= 999.95 {
		return words.Number(int(math.Round(value)))
	}
	return strconv.FormatFloat(math.Round(10*value)/10, 'f', -1, 64)
}

func metric(mm ...float64) string {
	return metricBeside(slices.Max(mm), mm...)
}

// metricBeside writes lengths in the unit that suits another.
func metricBeside(longest float64, mm ...float64) string {
	if longest >= 10_000 {
		return lengths(mm, "m", func(mm float64) string { return strconv.FormatFloat(math.Round(mm/10)/100, 'f', -1, 64) })
	}
	return lengths(mm, "cm", func(mm float64) string { return decimal(mm / 10) })
}

func inches(mm ...float64) string {
	return lengths(mm, "in", func(mm float64) string { return decimal(mm / inchMM) })
}

func lengths(mm []float64, unit string, write func(mm float64) string) string {
	var texts []string
	for _, length := range mm {
		texts = append(texts, write(length))
	}
	return strings.Join(texts, " × ") + " " + unit
}

// writeHead returns the y at which the pictures start.
func (p *Page) writeHead(summary, note string) float64 {
	const titleSize, smallestTitle, noteSize = 26, 15, 10
	room, y := p.width-2*margin, margin+4
	lines := func(text string, f canvas.Font, size float64) []string {
		return canvas.Wrap(text, room, 2, func(line string) float64 { return f.Width(line) * size * point })
	}
	size := max(min(titleSize, 0.99*room/point/canvas.Bold.Width(p.title)), smallestTitle)
	for _, line := range lines(p.title, canvas.Bold, size) {
		p.write(line, canvas.Bold, size, canvas.Ink, margin, y, canvas.Start)
		y += 1.2 * size * point
	}
	y += 4.2 - 0.7*size*point
	p.write(summary, canvas.Regular, 11.5, canvas.Muted, margin, y, canvas.Start)
	p.write("Design proof", canvas.Regular, 11.5, canvas.Muted, p.width-margin, y, canvas.End)
	for _, line := range lines(note, canvas.Regular, noteSize) {
		y += 5.4
		p.write(line, canvas.Regular, noteSize, canvas.Ink, margin, y, canvas.Start)
	}
	return y + 7.5
}

// writeFacts spreads the facts along the foot of the page, and returns the y at which the pictures end.
func (p *Page) writeFacts(facts []fact) float64 {
	const figureSize, otherSize = 15, 10
	top := p.height - margin - 27
	widths, spare := make([]float64, len(facts)), p.width-2*margin
	for i, f := range facts {
		widths[i] = point * max(figureSize*canvas.Bold.Width(f.figure), otherSize*canvas.Regular.Width(f.other), otherSize*canvas.Regular.Width(f.label))
		spare -= widths[i]
	}
	p.rules = append(p.rules, box{margin, top, p.width - 2*margin, 0})
	x := margin
	for i, f := range facts {
		p.write(f.label, canvas.Regular, 8.5, canvas.Muted, x, top+5, canvas.Start)
		p.write(f.figure, canvas.Bold, figureSize, canvas.Ink, x, top+11.2, canvas.Start)
		p.write(f.other, canvas.Regular, otherSize, canvas.Muted, x, top+17.2, canvas.Start)
		x += widths[i] + spare/(float64(len(facts))-0.7)
	}
	const smallPrint = "Size and weight are those of the cubes, without a frame. Real cubes may differ a little from the colors shown."
	p.write(smallPrint, canvas.Regular, 7.5, canvas.Muted, margin, top+26, canvas.Start)
	return top - 1
}
