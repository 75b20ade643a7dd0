package subject

// The network was made for people. It sees most animals too, and a subject in some rocks and clouds, but seldom
// the same one twice. So it looks at the photo, more closely if the subject is small, and then at the mirror image.
// If those two nearly agree, two more looks, closer and brighter, decide. An outline is sure if the looks
// agree with each other and with the photo's colors, or if it holds a face.
//
// It also takes a floor or a sofa for shoulders, but only while that is at the bottom. So what it sees
// neither upside down nor sideways is left to the photo's colors.

import (
	"cmp"
	"image"

	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
	"github.com/cubeloom/cubeloom/mosaic/internal/photo"
	"github.com/cubeloom/cubeloom/mosaic/internal/subject/network"
)

// changes is a set of ways to show the network a photo differently.
type changes uint8

const (
	mirrored changes = 1 << iota
	upsideDown
	sideways
	brightened
)

// moved returns the pixel that the network is shown in place of one. Any one change, made twice, is undone.
func (c changes) moved(x, y int) (int, int) {
	switch c &^ brightened {
	case mirrored:
		return network.Side - 1 - x, y
	case upsideDown:
		return x, network.Side - 1 - y
	case sideways:
		return y, x
	}
	return x, y
}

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
		pixel := pixels.At(c.moved(x, y))
		values := [3]float32{float32(pixel.R), float32(pixel.G), float32(pixel.B)}
		for i, v := range values {
			if c&brightened != 0 {
				values[i] = v * num.Mix(1.5, 1, v)
			}
		}
		return values
	})
	upright := seen.Blank()
	for i := range upright.Values {
		x, y := c.moved(i%seen.Width, i/seen.Width)
		upright.Values[i] = seen.Values[y*seen.Width+x]
	}
	return num.Overlay{Plane: upright, Part: part}
}

// boundsOf returns what a look saw firmly, with a margin of one part in so many.
func (s *Source) boundsOf(seen num.Overlay, parts int) image.Rectangle {
	seen.Plane = seen.Clone()
	dropCrumbs(seen.Plane, nil)
	r := outlineOf(seen, false).Bounds
	return r.Inset(-max(r.Dx(), r.Dy()) / parts).Intersect(s.Bounds())
}

// findCells returns the photo at the size of its masks, which is larger where a frame will close in.
func (s *Source) findCells() photo.Linear {
	photoSide, near := max(s.Size().X, s.Size().Y), s.boundsOf(s.firstLook(), 4)
	for _, h := range s.Heads()[:min(len(s.Heads()), 1)] {
		near = h.around(1.5, 1.6, 1.5, 2)
	}
	cells := photo.Scaled(subjectCells, photoSide, cmp.Or(max(near.Dx(), near.Dy()), photoSide))
	return s.overview().Resized(photo.Fitted(s.overview().Size(), max(cells, photoCells)))
}

// lookAgain returns the mean of some looks at what the first one saw, and how well they agree.
func (s *Source) lookAgain() (mask num.Overlay, agreement float32) {
	first, near := s.firstLook(), s.boundsOf(s.firstLook(), 4)
	if near.Empty() {
		return s.mask(func(int) float32 { return 0 }), 0
	}
	if 2*near.Dx()*near.Dy() < s.Size().X*s.Size().Y {
		if closer := s.look(near, 0); s.boundsOf(closer, 50).In(near) { // or else the subject goes on beyond it
			first = closer
		}
	}
	mask, agreement = s.compare(first, s.look(first.Part, mirrored))
	if near = s.boundsOf(mask, 8); agreement > someAgreement && agreement <= leastAgreement && !near.Empty() {
		other, _ := s.compare(s.look(near, brightened), s.look(near, brightened|mirrored))
		return s.compare(mask, other)
	}
	return mask, agreement
}

// compare returns the mean of two looks as a mask, and the share that both see of what either sees.
func (s *Source) compare(first, second num.Overlay) (mean num.Overlay, agreement float32) {
	mean, other := s.asMask(first), s.asMask(second)
	var both, either float32
	for i, a := range mean.Values {
		b := other.Values[i]
		mean.Values[i], both, either = num.Mix(a, b, 0.5), both+min(a, b), either+max(a, b)
	}
	return mean, both / max(either, 1)
}

// asMask returns a look as a mask, with ground wherever it did not look.
func (s *Source) asMask(look num.Overlay) num.Overlay {
	grid := num.Overlay{Plane: s.colors()[0], Part: s.Bounds()}
	return s.mask(func(i int) float32 {
		if place := grid.PlaceOf(i); place.In(look.Part) {
			return look.At(place)
		}
		return 0
	})
}

// withoutFloor casts doubt on what the network sees only upright, if a mask runs off the photo as shoulders would.
func (s *Source) withoutFloor(mask num.Overlay) num.Overlay {
	if cut := outlineOf(mask, false).CutBy; !cut.Bottom || !cut.Left && !cut.Right {
		return mask
	}
	a, b := s.asMask(s.look(s.Bounds(), upsideDown)), s.asMask(s.look(s.Bounds(), sideways))
	return s.mask(func(i int) float32 { return mask.Values[i] * num.Mix(uprightOnly, 1, max(a.Values[i], b.Values[i])) })
}

// lookAtHeads mends a mask by a closer look at each head. The network knows one person best, and takes in what is between several.
func (s *Source) lookAtHeads(mask num.Overlay) {
	heads := s.Heads()
	for _, h := range heads[:min(len(heads), mostHeadLooks)] {
		closer := s.look(h.around(1.5, 1.6, 1.5, 2).Intersect(s.Bounds()), 0)
		if closer.At(h.middle) <= 0.5 {
			continue
		}
		for _, i := range cellsIn(mask, closer.Part) {
			if place := mask.PlaceOf(i); NearestHead(heads, place) == h {
				mask.Values[i] = closer.At(place)
			}
		}
	}
}
