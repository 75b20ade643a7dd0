package subject

import (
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

func (k Stroke) equal(other Stroke) bool {
	return k.Keeps == other.Keeps && k.Radius == other.Radius && slices.Equal(k.Points, other.Points)
}

// Mended returns the same photo with an outline that follows some strokes in turn, in place of any earlier ones.
// The outline is then sure, unless nothing is left of the subject, and a head that was dropped is no longer
// among Heads. It does no work yet, and remembers each step of the last strokes, so that one more costs little.
func (s *Source) Mended(strokes []Stroke) *Source {
	s.mending.Lock()
	defer s.mending.Unlock()
	m := s.unmended
	for n, k := range strokes {
		if n == len(s.mended) || !s.mended[n].Strokes[n].equal(k) {
			k.Points = slices.Clone(k.Points)
			before, after := m, &Source{Photo: s.Photo, Strokes: append(slices.Clip(m.Strokes), k), findings: s.findings}
			after.Heads, after.Everyone, after.CutOut = sync.OnceValue(after.keptHeads), sync.OnceValue(after.findEveryone), sync.OnceValue(after.findCutOut)
			after.Outline = sync.OnceValue(func() *Outline { return before.follow(k) })
			s.mended = append(s.mended[:n], after)
		}
		m = s.mended[n]
	}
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

// follow returns the outline after one more stroke.
func (s *Source) follow(k Stroke) *Outline {
	before, found, value := s.Outline(), s.unmended.Outline(), float32(0)
	if k.Keeps {
		value = 1
	}
	mask := s.mask(func(i int) float32 {
		if s.Strokes == nil && !before.IsSure { // the first stroke starts afresh
			return 1 - value
		}
		return before.Values[i]
	})
	// The region grows from the stroke's middle, since a broad brush often spills over an edge.
	line, under := Stroke{Points: k.Points}.cells(mask.Size()), k.cells(mask.Size())
	// It stops where a stroke of the other kind is nearer, so more strokes always settle a doubt. Nor does it drop a face by the way.
	own, rivals, spared := s.mask(func(int) float32 { return never }), s.mask(func(int) float32 { return never }), cellsOf(mask, midface, s.Heads()...)
	fill(own.Plane, line, 0)
	for _, h := range s.Heads() {
		if face := cellsOf(mask, FeaturesOval, h); !k.Keeps && !slices.ContainsFunc(face, func(i int) bool { return own.Values[i] == 0 }) {
			fill(rivals.Plane, cellsOf(mask, midface, h), 0)
		}
	}
	for _, earlier := range s.Strokes {
		cells, start := earlier.cells(mask.Size()), float32(0)
		if spared = append(spared, cells...); earlier.Keeps == k.Keeps {
			start = never
		}
		fill(rivals.Plane, cells, start)
	}
	fill(rivals.Plane, under, never)
	s.spreadCosts(own)
	s.spreadCosts(rivals)
	isOpen := func(i int) bool { return own.Values[i] < rivals.Values[i] && mask.Values[i] > 0.5 != k.Keeps }
	changed := mask.Blank()
	fill(changed, s.regionUnder(line, own.Plane, isOpen), 1)
	if k.Keeps && !found.IsSure { // the guess was right where the stroke meets it
		fill(changed, flood(line, mask.Size(), nil, func(_, to int) bool { return isOpen(to) && found.Values[to] > 0.5 }), 1)
	}
	for i, share := range changed.Blurred(num.Gaussian(1)).Values {
		if own.Values[i] < rivals.Values[i] {
			mask.Values[i] = num.Mix(mask.Values[i], value, num.Ramp(share, 0, 0.6))
		}
	}
	fill(mask.Plane, under, value)
	dropCrumbs(mask.Plane, append(spared, under...))
	return outlineOf(mask, true)
}
