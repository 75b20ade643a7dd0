package subject

// The network was made for people. It sees most animals too, and a subject in some rocks and clouds, but seldom
// the same one twice. So it looks at the photo, more closely if the subject is small, and then at the mirror image.
// If those two nearly agree, two more looks, closer and brighter, decide. An outline is sure if the looks
// agree, or if it holds a face.

import (
	"cmp"
	"image"
	"slices"

	"github.com/cubeloom/cubeloom/internal/base/parallel"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
	"github.com/cubeloom/cubeloom/mosaic/internal/photo"
	"github.com/cubeloom/cubeloom/mosaic/internal/subject/network"
)

// changes is a set of ways to show the network a photo differently.
type changes uint8

const (
	mirrored changes = 1 << iota
	brightened
)

// look runs the network on a part of the photo.
func (s *Source) look(part image.Rectangle, c changes) num.Overlay {
	pixels := s.overview()
	if small := space.Mapped(part, s.Bounds(), image.Rectangle{Max: pixels.Size()}); min(small.Dx(), small.Dy()) >= network.Side {
		pixels = pixels.Part(small)
	} else if part != s.Bounds() {
		pixels = s.Shrunk(part, photo.Fitted(part.Size(), 2*network.Side))
	}
	pixels = pixels.Resized(image.Pt(network.Side, network.Side))
	seen := network.Run(pixels.Size(), func(x, y int) [3]float32 {
		if c&mirrored != 0 {
			x = network.Side - 1 - x
		}
		pixel := pixels.At(x, y)
		values := [3]float32{float32(pixel.R), float32(pixel.G), float32(pixel.B)}
		for i, v := range values {
			if c&brightened != 0 {
				values[i] = v * num.Mix(1.5, 1, v)
			}
		}
		return values
	})
	for row := range slices.Chunk(seen.Values, seen.Width) {
		if c&mirrored != 0 {
			slices.Reverse(row)
		}
	}
	return num.Overlay{Plane: seen, Part: part}
}

// around returns what a look saw firmly, with a margin of one part in so many.
func (s *Source) around(seen num.Overlay, parts int) image.Rectangle {
	seen.Plane = seen.Clone()
	dropCrumbs(seen.Plane, nil)
	r := outlineOf(seen, false).Bounds
	return r.Inset(-max(r.Dx(), r.Dy()) / parts).Intersect(s.Bounds())
}

// findCells returns the photo at the size of its masks, which is larger where a frame will close in.
func (s *Source) findCells() photo.Linear {
	photoSide, near := max(s.Size().X, s.Size().Y), s.around(s.firstLook(), 4)
	for _, h := range s.Heads()[:min(len(s.Heads()), 1)] {
		near = h.around(1.5, 1.6, 1.5, 2)
	}
	cells := photo.Scaled(subjectCells, photoSide, cmp.Or(max(near.Dx(), near.Dy()), photoSide))
	return s.overview().Resized(photo.Fitted(s.overview().Size(), max(cells, photoCells)))
}

// lookAgain returns the mean of some looks at what the first one saw, and how well they agree.
func (s *Source) lookAgain() (mask num.Overlay, agreement float32) {
	first, near := s.firstLook(), s.around(s.firstLook(), 4)
	if near.Empty() {
		return s.mask(func(int) float32 { return 0 }), 0
	}
	if 2*near.Dx()*near.Dy() < s.Size().X*s.Size().Y {
		if closer := s.look(near, 0); s.around(closer, 50).In(near) { // or else the subject goes on beyond it
			first = closer
		}
	}
	mask, agreement = s.compare(first, s.look(first.Part, mirrored))
	if near = s.around(mask, 8); agreement > someAgreement && agreement <= leastAgreement && !near.Empty() {
		other, _ := s.compare(s.look(near, brightened), s.look(near, brightened|mirrored))
		return s.compare(mask, other)
	}
	return mask, agreement
}

// compare returns the mean of two looks as a mask, and the share that both see of what either sees.
func (s *Source) compare(first, second num.Overlay) (mean num.Overlay, agreement float32) {
	mean = s.mask(func(int) float32 { return 0 })
	cells := slices.Collect(cellsIn(mean, first.Part))
	seen := make([][2]float32, len(cells))
	parallel.For(len(cells), func(n int) {
		place := mean.PlaceOf(cells[n])
		seen[n] = [2]float32{first.At(place), second.At(place)}
	})
	var both, either float32
	for n, i := range cells {
		a, b := seen[n][0], seen[n][1]
		mean.Values[i], both, either = num.Mix(a, b, 0.5), both+min(a, b), either+max(a, b)
	}
	return mean, both / max(either, 1)
}

// lookAtHeads mends a mask by a closer look at each head. The network knows one person best, and takes in what is between several.
func (s *Source) lookAtHeads(mask num.Overlay) {
	heads := s.Heads()
	for _, h := range heads[:min(len(heads), mostHeadLooks)] {
		closer := s.look(h.around(1.5, 1.6, 1.5, 2).Intersect(s.Bounds()), 0)
		if closer.At(h.middle) <= 0.5 {
			continue
		}
		for i := range cellsIn(mask, closer.Part) {
			if place := mask.PlaceOf(i); NearestHead(heads, place) == h {
				mask.Values[i] = closer.At(place)
			}
		}
	}
}
