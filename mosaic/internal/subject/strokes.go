package subject

import (
	"image"
	"reflect"
	"slices"
	"sync"

	"github.com/cubeloom/cubeloom/mosaic/internal/num"
)

// Stroke is a mosaic.Stroke: a line on the upright photo, with its width and its points in percent.
type Stroke struct {
	Keep   bool
	Width  float32
	Points [][2]float32
}

// Mended returns the same photo with an outline that follows some strokes in turn, in place of any earlier ones.
// The outline is then sure, unless nothing is left of the subject, and a head that was dropped is no longer
// among Heads. It does no work yet, and remembers each step of the last strokes, so that one more costs little.
func (s *Source) Mended(strokes []Stroke) *Source {
	s.mending.Lock()
	defer s.mending.Unlock()
	m := s.unmended
	for n, k := range strokes {
		if n == len(s.mended) || !reflect.DeepEqual(s.mended[n].Strokes[n], k) {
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
	inCells := func(p [2]float32) num.Point { return num.Pt(p[0]*float32(grid.X)/100, p[1]*float32(grid.Y)/100) }
	radius, isUnder := max(k.Width*float32(max(grid.X, grid.Y))/200, 1), make([]bool, grid.X*grid.Y)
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
	before, guess, value := s.Outline(), s.unmended.Outline(), float32(0)
	if k.Keep {
		value = 1
	}
	mask := num.Overlay{Plane: before.Clone(), Part: before.Part}
	if s.Strokes == nil && !before.IsSure { // the first stroke starts afresh
		mask = s.mask(func(int) float32 { return 1 - value })
	}
	// The region grows from the stroke's middle, since a broad brush often spills over an edge.
	line, under := Stroke{Points: k.Points}.cells(mask.Size()), k.cells(mask.Size())
	own, marked := s.costsFrom(line), slices.Clone(under)
	isOther := func(i int) bool { return mask.Values[i] > 0.5 != k.Keep }
	// It stops where a stroke of the other kind is nearer, so more strokes always settle a doubt. Nor does it drop a face by the way.
	for _, h := range s.Heads() {
		if !slices.ContainsFunc(cellsOf(mask, FeaturesOval, h), func(i int) bool { return own[i] == 0 }) {
			marked = append(marked, cellsOf(mask, midface, h)...)
		}
	}
	for _, earlier := range s.Strokes {
		marked = append(marked, earlier.cells(mask.Size())...)
	}
	isUnder := mask.Blank()
	fill(isUnder, under, 1)
	rival := s.costsFrom(slices.DeleteFunc(slices.Clone(marked), func(i int) bool { return isUnder.Values[i] == 1 || !isOther(i) }))
	// The colors along the photo's rim are those of the ground, even if a subject has them too, as a car has in its tires.
	rimColors := s.shares(func(i int) bool { return k.Keep && isOnRim(mask.Plane, i) && isOther(i) })
	prior := s.mask(func(i int) float32 { return 1 / (1 + strokeDoubt + num.Square(own[i]/strokeReach)) })
	region := s.mask(func(int) float32 { return 0 })
	fill(region.Plane, line, 1)
	for range strokeRounds {
		votes := s.vote(region, prior, rimColors)
		clear(region.Values)
		fill(region.Plane, num.Flood(line, mask.Size(), nil, func(_, to int) bool {
			wasGuessed := k.Keep && !guess.IsSure && guess.Values[to] > 0.5 // and rightly, since the stroke meets it
			return own[to] < rival[to] && isOther(to) && (votes.Values[to] > 0.5 || wasGuessed)
		}), 1)
	}
	for i, share := range region.Blurred(num.Gaussian(1)).Values {
		if own[i] < rival[i] {
			mask.Values[i] = num.Mix(mask.Values[i], value, num.Ramp(share, 0, 0.6))
		}
	}
	fill(mask.Plane, under, value)
	dropCrumbs(mask.Plane, marked)
	return outlineOf(mask, true)
}
