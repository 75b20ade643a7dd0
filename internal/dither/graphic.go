package dither

// A flat picture is traced into its own few shades (shades.go, tracing.go), each
// of those gets a sticker color (naming.go), and each sticker takes the color that
// covers most of it. Lines too thin for that are then put back, much as a font's
// rasterizer prevents dropouts.

import (
	"context"
	"image"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
)

// A thin line is kept if its width in stickers times its contrast in CIELAB comes to this.
const faintestLine = 6

// stencil lays a named tracing over the stickers of its place. The ground's color is Free.
type stencil struct {
	*tracing
	names    naming
	stickers image.Point
	colors   []cube.Color
}

// paintFlat chooses the stickers of the Graphic style, and so also which are bare. It paints over any trim.
func (j *Job) paintFlat(ctx context.Context, p *picture, v view, side *Side) {
	t, err := v.trace(ctx)
	if err != nil {
		return
	}
	if j.CutOut && v.source.Opaque() && v.source.backdrop() != nil {
		t.cutAway(v, v.source.backdrop())
	}
	// A white letter on a badge can stay white, even if those beside the badge cannot.
	for r, own := range t.shades {
		if p.inks.nameOf(own.lab) == j.Background {
			t.splitAtGround(region(r))
		}
	}
	n := newNamer(t, p.inks, j.toned)
	nearest := n.nearest(j.Background)
	s := stencil{tracing: t, names: n.apart(nearest), stickers: v.place.Size()}
	side.Remarks = append(side.Remarks, n.remarks(nearest, s.names)...)
	s.names[ground] = cube.Free
	s.vote()
	s.keepLines()
	for i := range p.colors {
		p.colors[i], p.fixed[i] = cube.Free, cube.Free
		if at := image.Pt(i%p.width, i/p.width); at.In(v.place) {
			p.colors[i] = s.colors[(at.Y-v.place.Min.Y)*s.stickers.X+at.X-v.place.Min.X]
		}
		side.Bare[i] = p.colors[i] == cube.Free
		if side.Bare[i] {
			p.fixed[i] = j.Background
		}
	}
}

// cover returns how much each color has of a sticker.
func (s *stencil) cover(at image.Point) (shares [7]float32) {
	// In units of 1/stickers of a pixel, sticker i runs from i·pixels to (i+1)·pixels.
	overlap := func(i, pixel, pixels, stickers int) float32 {
		return float32(min((i+1)*pixels, (pixel+1)*stickers)-max(i*pixels, pixel*stickers)) / float32(pixels)
	}
	for y := at.Y * s.size.Y / s.stickers.Y; y*s.stickers.Y < (at.Y+1)*s.size.Y; y++ {
		height := overlap(at.Y, y, s.size.Y, s.stickers.Y)
		for x := at.X * s.size.X / s.stickers.X; x*s.stickers.X < (at.X+1)*s.size.X; x++ {
			shares[s.names[s.pixels[y*s.size.X+x]]] += float32(height * overlap(at.X, x, s.size.X, s.stickers.X))
		}
	}
	return shares
}

// pixelUnder returns the pixel under the middle of a sticker.
func (s *stencil) pixelUnder(at image.Point) image.Point {
	return image.Pt((2*at.X+1)*s.size.X/(2*s.stickers.X), (2*at.Y+1)*s.size.Y/(2*s.stickers.Y))
}

func (s *stencil) vote() {
	s.colors = make([]cube.Color, s.stickers.X*s.stickers.Y)
	for i := range s.colors {
		at := image.Pt(i%s.stickers.X, i/s.stickers.X)
		shares, middle := s.cover(at), s.pixelUnder(at)
		shares[s.names[s.pixels[middle.Y*s.size.X+middle.X]]] += 0.01 // the middle breaks a tie
		s.colors[i] = cube.Color(slices.Index(shares[:], slices.Max(shares[:])))
	}
}

// scan is a row or a column of stickers, with the pixels along its middle.
type scan struct {
	first, step image.Point
	length      int
	pixels      []region
}

func (s *stencil) keepLines() {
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

func (s *stencil) runsOf(line scan) (runs []run) {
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
func (s *stencil) keepLinesAcross(line scan, kept []bool) {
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
		if r.color != cube.Free && width*contrast >= faintestLine && !s.isStub(place(k), line.step, r.color) {
			s.colors[index(k)], kept[index(k)] = r.color, true
		}
	}
}

// isStub reports whether a color only pokes into a scan, from stickers on one side that already have it.
// That is the tip of a corner or a curve, and no line.
func (s *stencil) isStub(at, along image.Point, c cube.Color) bool {
	across := image.Pt(along.Y, along.X)
	share := func(near image.Point) float32 {
		if !near.In(image.Rectangle{Max: s.stickers}) {
			return 0
		}
		return s.cover(near)[c]
	}
	const none, most, solid = 0.05, 0.5, 0.7
	for _, toward := range [2]image.Point{across, across.Mul(-1)} {
		behind, ahead := at.Sub(toward), at.Add(toward)
		source := max(share(behind.Sub(along)), share(behind), share(behind.Add(along)))
		sequel := max(share(ahead.Sub(along)), share(ahead), share(ahead.Add(along)))
		if source >= most && sequel < none || source >= solid && share(ahead) < none && sequel < most/2 {
			return true
		}
	}
	return false
}

// contrast is how far apart two regions are, mostly in lightness.
func (t *tracing) contrast(a, b region) float32 {
	if a == ground || b == ground {
		return 70
	}
	return root(t.shades[a].lab.distance(t.shades[b].lab, 0.3))
}
