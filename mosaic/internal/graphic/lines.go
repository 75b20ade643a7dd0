package graphic

import (
	"image"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
)

// scan is a row or a column of stickers, with the pixels along its middle.
type scan struct {
	first, step image.Point
	length      int
	pixels      []region
}

// keepLines puts back what is too thin to win a vote, much as a font's rasterizer prevents dropouts.
func (s *grid) keepLines() {
	kept := make([]bool, len(s.colors))
	for y := range s.stickers.Y {
		row := s.pixelUnder(image.Pt(0, y)).Y
		s.keepLinesAcross(scan{image.Pt(0, y), image.Pt(1, 0), s.stickers.X, s.pixels[row*s.size.X:][:s.size.X]}, kept)
	}
	pixels := make([]region, s.size.Y)
	for x := range s.stickers.X {
		column := s.pixelUnder(image.Pt(x, 0)).X
		for y := range pixels {
			pixels[y] = s.pixels[y*s.size.X+column]
		}
		s.keepLinesAcross(scan{image.Pt(x, 0), image.Pt(0, 1), s.stickers.Y, pixels}, kept)
	}
}

// run is a stretch of a scan that has one color.
type run struct {
	color       cube.Color
	from, to    int // in pixels
	first, last int // the stickers that it touches
}

func (s *grid) runsOf(line scan) (runs []run) {
	for i, r := range line.pixels {
		if i == 0 || s.names[r] != runs[len(runs)-1].color {
			runs = append(runs, run{color: s.names[r], from: i, first: i * line.length / len(line.pixels)})
		}
		last := &runs[len(runs)-1]
		last.to, last.last = i+1, ((i+1)*line.length-1)/len(line.pixels)
	}
	return runs
}

// keepLinesAcross gives a sticker to each run that has none, unless that is the last one of another run.
func (s *grid) keepLinesAcross(line scan, kept []bool) {
	place := func(k int) image.Point { return line.first.Add(line.step.Mul(k)) }
	index := func(k int) int { return place(k).Y*s.stickers.X + place(k).X }
	has := func(k int, c cube.Color) bool { return k >= 0 && k < line.length && s.colors[index(k)] == c }
	for _, r := range s.runsOf(line) {
		if r.from == 0 || r.to == len(line.pixels) || r.last > r.first+1 || has(r.first, r.color) || has(r.last, r.color) {
			continue
		}
		k := (r.from + r.to) * line.length / (2 * len(line.pixels))
		old, own := s.colors[index(k)], line.pixels[(r.from+r.to)/2]
		if kept[index(k)] || !has(k-1, old) && !has(k+1, old) || has(k-1, r.color) || has(k+1, r.color) {
			continue
		}
		contrast := min(s.contrast(own, line.pixels[r.from-1]), s.contrast(own, line.pixels[r.to]))
		width := s.cover(place(r.first))[r.color]
		if r.last != r.first {
			width += s.cover(place(r.last))[r.color]
		}
		if r.color == cube.Free || width*contrast < faintestLine {
			continue
		}
		// The tip of a corner or a curve is no line, and a dot needs only one sticker.
		if s.goesOn(line, r, 1) && s.goesOn(line, r, -1) || !s.isNear(place(k), r.color) {
			s.colors[index(k)], kept[index(k)] = r.color, true
		}
	}
}

// goesOn reports whether a run's color can be followed for most of a sticker to one side, 1 or -1, of its scan.
func (s *grid) goesOn(line scan, r run, side int) bool {
	across := image.Pt(line.step.Y, line.step.X)
	middle, perSticker := s.pixelUnder(line.first), max(s.size.X/s.stickers.X, 1)
	origin := image.Pt(middle.X*across.X, middle.Y*across.Y)
	from, to := r.from, r.to
	for distance := 1; distance <= max(followedThirds*perSticker/3, 1); distance++ {
		has := func(i int) bool {
			at := origin.Add(line.step.Mul(i)).Add(across.Mul(side * distance))
			return at.In(image.Rectangle{Max: s.size}) && s.names[s.pixels[at.Y*s.size.X+at.X]] == r.color
		}
		from, to = from-1, to+1
		for from < to && !has(from) {
			from++
		}
		for from < to && !has(to-1) {
			to--
		}
		if from == to {
			return false
		}
	}
	return true
}

// isNear reports whether a sticker or one of its eight neighbors has a color.
func (s *grid) isNear(at image.Point, c cube.Color) bool {
	around := image.Rect(-1, -1, 2, 2).Add(at).Intersect(image.Rectangle{Max: s.stickers})
	return !num.Every(around.Size(), func(x, y int) bool { return s.colors[(around.Min.Y+y)*s.stickers.X+around.Min.X+x] != c })
}

// contrast is how far apart two regions are, mostly in lightness.
func (t *tracing) contrast(a, b region) float32 {
	if a == transparent || b == transparent {
		return clearContrast
	}
	return num.Sqrt(t.shades[a].lab.Distance(t.shades[b].lab, lineHueShare))
}
