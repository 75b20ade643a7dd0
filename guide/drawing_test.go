package guide

// These helpers see a page as a child does: shapes and their colors, and no words but a strip's title.

import (
	"bytes"
	"compress/zlib"
	"image/color"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
)

// point is in a PDF's own units, with y up.
type point struct{ x, y float64 }

func (p point) minus(q point) point { return point{p.x - q.x, p.y - q.y} }
func (p point) length() float64     { return math.Hypot(p.x, p.y) }

type shape struct {
	corners []point
	filled  bool
	color   color.RGBA
}

func (s shape) middle() (m point) {
	for _, p := range s.corners {
		m = point{m.x + p.x/float64(len(s.corners)), m.y + p.y/float64(len(s.corners))}
	}
	return m
}

// size is that of a rectangle.
func (s shape) size() point { return s.corners[2].minus(s.corners[0]) }

// has reports whether a point is within a convex shape.
func (s shape) has(p point) bool {
	turns := 0
	for i, a := range s.corners {
		along, to := s.corners[(i+1)%len(s.corners)].minus(a), p.minus(a)
		if along.x*to.y > along.y*to.x {
			turns++
		}
	}
	return turns == 0 || turns == len(s.corners)
}

type drawing []shape

// drawings returns each page's rectangles and filled polygons, in the order in which they are drawn.
func drawings(t *testing.T, p *Plan, printing PDFOptions) (pages []drawing) {
	var file bytes.Buffer
	if err := p.WritePDF(t.Context(), &file, printing); err != nil {
		t.Fatal(err)
	}
	for _, match := range stream.FindAllSubmatch(file.Bytes(), -1) {
		inflater, err := zlib.NewReader(bytes.NewReader(match[1]))
		if err != nil {
			continue
		}
		if content, _ := io.ReadAll(inflater); shownText.Match(content) {
			pages = append(pages, drawingOf(string(shownText.ReplaceAll(content, nil))))
		}
	}
	return pages
}

func drawingOf(content string) (page drawing) {
	var numbers []float64
	var path []point
	var fill, saved color.RGBA
	level := func(i int) uint8 { return uint8(math.Round(255 * numbers[i])) }
	for word := range strings.FieldsSeq(content) {
		if n, err := strconv.ParseFloat(word, 64); err == nil {
			numbers = append(numbers, n)
			continue
		}
		switch word {
		case "q":
			saved = fill
		case "Q":
			fill = saved
		case "g":
			fill = color.RGBA{level(0), level(0), level(0), 0xFF}
		case "rg":
			fill = color.RGBA{level(0), level(1), level(2), 0xFF}
		case "m":
			path = []point{{numbers[0], numbers[1]}}
		case "l":
			if p := (point{numbers[0], numbers[1]}); p.minus(path[0]).length() > 0.05 {
				path = append(path, p)
			}
		case "re":
			x, y, w, h := numbers[0], numbers[1], numbers[2], numbers[3]
			path = []point{{x, y + h}, {x + w, y + h}, {x + w, y}, {x, y}}
			page = append(page, shape{corners: path})
		case "f":
			if len(page) > 0 && &page[len(page)-1].corners[0] == &path[0] {
				page = page[:len(page)-1] // that rectangle is no outline
			}
			page = append(page, shape{path, true, fill})
		}
		numbers = numbers[:0]
	}
	return page
}

var paper = color.RGBA{0xFF, 0xFF, 0xFF, 0xFF}

func (d drawing) colorAt(p point) color.RGBA {
	for _, s := range slices.Backward(d) {
		if s.filled && len(s.corners) == 4 && s.has(p) {
			return s.color
		}
	}
	return paper
}

func (d drawing) within(frame shape) drawing {
	return slices.DeleteFunc(slices.Clone(d), func(s shape) bool { return !frame.has(s.middle()) })
}

// squares returns those that are large enough to be a cube's face, filled or in outline, in the order of reading.
func (d drawing) squares(filled bool) drawing {
	found := slices.DeleteFunc(slices.Clone(d), func(s shape) bool {
		if len(s.corners) != 4 || s.filled != filled {
			return true
		}
		return s.size().x < 30 || math.Abs(s.size().x-s.size().y) > 0.1
	})
	slices.SortStableFunc(found, func(a, b shape) int {
		if apart := b.middle().y - a.middle().y; math.Abs(apart) > 30 {
			return int(apart)
		}
		return int(a.middle().x - b.middle().x)
	})
	return found
}

// sticker returns the middle of one of a face's nine stickers.
func (s shape) sticker(i int) point {
	pitch := s.size().x / 3
	return point{s.middle().x + float64(i%3-1)*pitch, s.middle().y - float64(i/3-1)*pitch}
}

func (d drawing) stickerColor(p point) cube.Color {
	palette := cube.DefaultPalette()
	return cube.Color(max(slices.Index(palette[:], d.colorAt(p)), 0))
}

func (d drawing) face(square shape) (colors [9]cube.Color) {
	for i := range colors {
		colors[i] = d.stickerColor(square.sticker(i))
	}
	return colors
}

// topCenter returns the color in the middle of the slanting stickers that lie above a front.
func (d drawing) topCenter(front shape) cube.Color {
	var top shape
	for _, s := range d {
		m := s.middle().minus(front.middle())
		slants := len(s.corners) == 4 && math.Abs(s.corners[0].x-s.corners[3].x) > 1
		if s.filled && slants && m.y > front.size().y/2 && m.length() < 1.3*front.size().x {
			top.corners = append(top.corners, s.middle())
		}
	}
	return d.stickerColor(top.middle())
}

// turn reads the picture with this front: which stickers are gray, and where the arrowheads on them point.
func (d drawing) turn(t *testing.T, front shape) cube.Move {
	gray := ""
	for i := range 9 {
		if d.colorAt(front.sticker(i)) != paper {
			gray += strconv.Itoa(i)
		}
	}
	layers := map[string]struct {
		face      cube.Face
		clockwise point
	}{
		"012": {cube.Up, point{-1, 0}}, "678": {cube.Down, point{1, 0}},
		"258": {cube.Right, point{0, 1}}, "036": {cube.Left, point{0, -1}}, "012345678": {face: cube.Front},
	}
	layer, ok := layers[gray]
	if !ok {
		t.Fatalf("the stickers %q are gray, which are no layer", gray)
	}
	quarters := 0
	for _, head := range d.within(front) {
		if len(head.corners) != 3 {
			continue
		}
		if d.colorAt(head.middle()) == paper {
			t.Fatal("an arrow is beside the gray layer")
		}
		// The point of an arrowhead is the corner farthest from its middle.
		tip := slices.MaxFunc(head.corners, func(a, b point) int {
			return int(1000 * (a.minus(head.middle()).length() - b.minus(head.middle()).length()))
		})
		way, clockwise := tip.minus(head.middle()), layer.clockwise
		if layer.face == cube.Front {
			out := head.middle().minus(front.middle())
			clockwise = point{out.y / out.length(), -out.x / out.length()}
		}
		quarters += int(math.Round((way.x*clockwise.x + way.y*clockwise.y) / way.length()))
	}
	if quarters == 0 {
		t.Fatal("a picture has no arrow along its layer")
	}
	return cube.NewMove(layer.face, quarters)
}

// seenStrip is one strip of a guide for beginners.
type seenStrip struct {
	title, note string
	up, front   cube.Color
	held        [9]cube.Color // the front of the picture for the hold
	moves       cube.Moves
	// before is the face to the left of the hold, if any, and after those to the right.
	before, after [][9]cube.Color
}

// stripsOf reads the strips, which are the frames as wide as the page after the cover.
func stripsOf(t *testing.T, p *Plan, printing PDFOptions) (strips []seenStrip) {
	texts, _ := printed(t, p, printing)
	for n, page := range drawings(t, p, printing) {
		for _, frame := range page {
			if n == 0 || frame.filled || frame.size().x < 500 {
				continue
			}
			d := page.within(frame)
			words := slices.DeleteFunc(slices.Clone(texts[n]), func(p piece) bool {
				return !frame.has(point{p.x, p.y}) || p.x > 400
			})
			cubes := d.squares(false)
			hold := cubes[0]
			s := seenStrip{title: words[0].text, note: words[1].text, up: d.topCenter(hold), held: d.face(hold)}
			s.front = s.held[4]
			for _, front := range cubes[1:] {
				s.moves = append(s.moves, d.turn(t, front))
			}
			for _, face := range d.squares(true) {
				switch {
				case face.color.R > 0x40 && d.face(face) == [9]cube.Color{}: // a gray layer, or a side that does not matter
				case face.middle().x < hold.middle().x:
					s.before = append(s.before, d.face(face))
				default:
					s.after = append(s.after, d.face(face))
				}
			}
			strips = append(strips, s)
		}
	}
	return strips
}
