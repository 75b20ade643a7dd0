package subject

// The network looks at the whole photo, and then at the mirror image of the part where it saw something.
// It was made for people, and sees subjects in some rocks and clouds too, but seldom the same one twice.
// So an outline is sure if a face confirms it, or if two looks agree.

import (
	"cmp"
	"image"
	"slices"

	"github.com/cubeloom/cubeloom/mosaic/internal/num"
	"github.com/cubeloom/cubeloom/mosaic/internal/photo"
	"github.com/cubeloom/cubeloom/mosaic/internal/subject/network"
)

// Outline is where the subject of a photo is.
type Outline struct {
	// Overlay covers the whole photo, and is 1 on the subject and 0 on the ground. The subject ends at a half.
	num.Overlay
	// Bounds holds the subject, in the photo's pixels. It is empty if there is none.
	Bounds image.Rectangle
	// CutBy has the edges of the photo beyond which the subject goes on, as shoulders do below a portrait.
	CutBy Edges
	// IsSure is set if the outline is good enough to cut by. Otherwise it is only a guess.
	IsSure bool
}

// Edges is a choice among the edges of a photo.
type Edges struct{ Left, Top, Right, Bottom bool }

// outlineOf measures a mask.
func outlineOf(mask num.Overlay, isSure bool) *Outline {
	var cells image.Rectangle
	for i, v := range mask.Values {
		if x, y := i%mask.Width, i/mask.Width; v > 0.5 {
			cells = cells.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	if cells.Empty() {
		return &Outline{Overlay: mask}
	}
	cutBy := Edges{cells.Min.X == 0, cells.Min.Y == 0, cells.Max.X == mask.Width, cells.Max.Y == mask.Height}
	return &Outline{mask, Mapped(cells, image.Rectangle{Max: mask.Size()}, mask.Part), cutBy, isSure}
}

func (s *Source) findOutline() *Outline {
	mask, agreement := s.lookAgain()
	heads, share := s.Heads(), meanOf(mask.Plane)
	agrees := agreement > leastAgreement && share > leastShare && share < mostShare
	if len(heads) != 1 || !agrees || mask.At(heads[0].middle) < firm {
		s.lookAtHeads(mask)
	}
	s.fitToEdges(mask)
	isSure, faces := agrees, cellsOf(mask, midface, heads...)
	for _, h := range heads {
		if mask.At(h.middle) > 0.5 {
			isSure = true
		} else { // nobody is left out
			fill(mask.Plane, cellsOf(mask, HeadOval, h), 1)
		}
	}
	if faces != nil && !agrees { // only the people are beyond doubt
		people := mask.Blank()
		fill(people, flood(faces, mask.Size(), nil, func(from, _ int) bool { return mask.Values[from] > 0.5 }), 1)
		mask = s.mask(func(i int) float32 { return min(mask.Values[i], people.Values[i]) })
	}
	dropCrumbs(mask.Plane, faces)
	opacity := s.mask(func(i int) float32 { return s.cells().Opacity(i%mask.Width, i/mask.Width) })
	mask = s.mask(func(i int) float32 { return min(mask.Values[i], opacity.Values[i]) })
	if opaque := meanOf(opacity.Plane); opaque < mostShare && (!isSure || meanOf(mask.Plane) > cutOutShare*opaque) {
		return outlineOf(opacity, true)
	}
	return outlineOf(mask, isSure)
}

// look runs the network on a part of the photo.
func (s *Source) look(part image.Rectangle, isMirrored bool) num.Overlay {
	pixels := s.overview()
	if small := Mapped(part, s.Bounds(), image.Rectangle{Max: pixels.Size()}); min(small.Dx(), small.Dy()) >= network.Side {
		pixels = pixels.Part(small)
	} else if part != s.Bounds() {
		pixels = s.Shrunk(part, photo.Fitted(part.Size(), 2*network.Side))
	}
	pixels = pixels.Resized(image.Pt(network.Side, network.Side))
	seen := network.Run(pixels.Size(), func(x, y int) [3]float32 {
		if isMirrored {
			x = network.Side - 1 - x
		}
		c := pixels.At(x, y)
		return [3]float32{float32(c.R), float32(c.G), float32(c.B)}
	})
	for row := range slices.Chunk(seen.Values, seen.Width) {
		if isMirrored {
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

// lookAgain returns the mean of two looks at what the first one saw, and the share of that which both see.
func (s *Source) lookAgain() (mask num.Overlay, agreement float32) {
	first, second, near := s.firstLook(), s.firstLook(), s.around(s.firstLook(), 4)
	if !near.Empty() {
		if 2*near.Dx()*near.Dy() < s.Size().X*s.Size().Y {
			if closer := s.look(near, false); s.around(closer, 50).In(near) { // or else the subject goes on beyond it
				first = closer
			}
		}
		second = s.look(first.Part, true)
		var both, either float32
		for i, v := range first.Values {
			both, either = both+min(v, second.Values[i]), either+max(v, second.Values[i])
			second.Values[i] = num.Mix(v, second.Values[i], 0.5)
		}
		agreement = both / max(either, 1)
	}
	mask = s.mask(func(int) float32 { return 0 })
	for i := range cellsIn(mask, second.Part) {
		mask.Values[i] = second.At(mask.PlaceOf(i))
	}
	return mask, agreement
}

// lookAtHeads mends a mask by a closer look at each head. The network knows one person best, and takes in what is between several.
func (s *Source) lookAtHeads(mask num.Overlay) {
	heads := s.Heads()
	for _, h := range heads[:min(len(heads), mostHeadLooks)] {
		closer := s.look(h.around(1.5, 1.6, 1.5, 2).Intersect(s.Bounds()), false)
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

// midface lies on a face, however that is turned.
var midface = oval{0.09, 0.15, 0.25}

// cellsOf returns the cells of a mask that lie in an oval on some heads.
func cellsOf(mask num.Overlay, o oval, heads ...*Head) (cells []int) {
	for _, h := range heads {
		for i := range cellsIn(mask, h.around(1, 1, 1, 1)) {
			if o.Reach(h.Local(mask.PlaceOf(i))) < 1 {
				cells = append(cells, i)
			}
		}
	}
	return cells
}
