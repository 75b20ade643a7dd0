package subject

import (
	"context"
	"fmt"
	"image"
	"slices"
	"sync"

	"github.com/cubeloom/cubeloom/mosaic/internal/num"
)

// Stroke is a line that a user drew on the upright photo, to keep or to drop what lies under it.
// Its measures are shares, so that it fits the photo at any resolution.
type Stroke struct {
	Keeps bool
	// Points run from 0, 0 at the photo's top left corner to 1, 1 at its bottom right. One point makes a dot.
	Points []num.Point
	// Radius is a share of the photo's longer side.
	Radius float32
}

// Mended returns the same photo with an outline that follows some strokes, in place of any earlier ones.
// A later stroke overrules an earlier one. The outline is then sure, unless nothing is left of the subject,
// and a head that was dropped is no longer among Heads. It does no work yet, and remembers the last few results.
func (s *Source) Mended(strokes []Stroke) *Source {
	if len(strokes) == 0 {
		return s.unmended
	}
	const keep = 4
	m, _ := s.mended.Get(context.Background(), fmt.Sprint(strokes), keep, func() (*Source, error) {
		m := &Source{Photo: s.Photo, findings: s.findings}
		for _, stroke := range strokes {
			m.Strokes = append(m.Strokes, Stroke{stroke.Keeps, slices.Clone(stroke.Points), stroke.Radius})
		}
		m.Heads, m.Outline, m.CutOut = sync.OnceValue(m.keptHeads), sync.OnceValue(m.mendOutline), sync.OnceValue(m.findCutOut)
		return m, nil
	})
	return m
}

// keptHeads returns the heads that the strokes have left.
func (s *Source) keptHeads() (heads []*Head) {
	for _, h := range s.unmended.Heads() {
		if s.Outline().At(h.middle) > 0.5 {
			heads = append(heads, s.withOutline(*h))
		}
	}
	return heads
}

// cells returns the cells of a grid over the photo that lie under the stroke.
func (k Stroke) cells(grid image.Point) (cells []int) {
	inCells := func(p num.Point) num.Point {
		return num.Pt(float32(p.X*float32(grid.X)), float32(p.Y*float32(grid.Y)))
	}
	radius, isUnder := max(float32(k.Radius*float32(max(grid.X, grid.Y))), 1), make([]bool, grid.X*grid.Y)
	for n, p := range k.Points {
		from, to := inCells(k.Points[max(n-1, 0)]), inCells(p)
		way := num.Pt(to.X-from.X, to.Y-from.Y)
		near := image.Rect(int(from.X), int(from.Y), int(to.X), int(to.Y)).Inset(-int(radius) - 1).Intersect(image.Rectangle{Max: grid})
		for y := near.Min.Y; y < near.Max.Y; y++ {
			for i := y*grid.X + near.Min.X; i < y*grid.X+near.Max.X; i++ {
				at := num.MiddleOf(i, grid.X)
				share := num.Clamp(way.Dot(num.Pt(at.X-from.X, at.Y-from.Y))/max(way.Dot(way), 1e-6), 0, 1)
				if !isUnder[i] && num.Square(at.X-num.Mix(from.X, to.X, share))+num.Square(at.Y-num.Mix(from.Y, to.Y, share)) <= num.Square(radius) {
					cells, isUnder[i] = append(cells, i), true
				}
			}
		}
	}
	return cells
}

func (s *Source) mendOutline() *Outline {
	mask, colors := s.unmended.Outline().Clone(), s.colors()
	for _, k := range s.Strokes {
		value := float32(0)
		if k.Keeps {
			value = 1
		}
		for _, i := range flood(k.cells(mask.Size()), make([]bool, len(mask.Values)), mask.Size(), func(from, to int) bool {
			return mask.Values[to] > 0.5 != k.Keeps && colors.At(from).Distance(colors.At(to), 1) < 2
		}) {
			mask.Values[i] = value
		}
	}
	return s.outlineOf(mask, true)
}
