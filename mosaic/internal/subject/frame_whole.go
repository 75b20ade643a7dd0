package subject

import (
	"image"

	"github.com/cubeloom/cubeloom/internal/base/space"
)

// withAir returns what holds the subject and a little of the photo around it.
func (s *Source) withAir() image.Rectangle {
	r := s.Outline().Bounds
	return r.Inset(-int(airShare * float32(max(r.Dx(), r.Dy())))).Intersect(s.Bounds())
}

// holdSubject frames all of the subject, with margins where the photo falls short. Where the photo cuts
// the subject, it runs off the wall. Only such a subject is cropped, and only so that it can do that on every side.
func (v *View) holdSubject() {
	wanted, whole, cut, stickers := v.Source.withAir(), v.Source.Bounds(), v.Source.Outline().CutBy, v.Place.Size()
	width, height := matching(wanted, stickers)
	room := image.Rect(0, 0, max(wanted.Dx(), width), max(wanted.Dy(), height))
	// The air may give way to a wall whose proportions are nearly right.
	filling := largestWithin(whole, stickers)
	isNear := filling.Dx() >= wanted.Dx()-wanted.Dx()/nearlyFills && filling.Dy() >= wanted.Dy()-wanted.Dy()/nearlyFills
	if isNear || cut.Left && cut.Right && cut.Bottom {
		room.Max.X = min(room.Max.X, whole.Dx())
	}
	if isNear || cut.Top && cut.Bottom && cut.Left && cut.Right {
		room.Max.Y = min(room.Max.Y, whole.Dy())
	}
	size := largestWithin(room, stickers).Size()
	frame := image.Rectangle{Max: size}.Add(image.Pt(
		frameStart(size.X, wanted.Min.X, wanted.Max.X, whole.Dx(), cut.Left, cut.Right),
		frameStart(size.Y, wanted.Min.Y, wanted.Max.Y, whole.Dy(), cut.Top, cut.Bottom)))
	v.Part = frame.Intersect(whole)
	if place := space.Mapped(v.Part, frame, v.Place); !place.Empty() {
		v.Place = place
	}
}

// frameStart returns where a frame begins along one axis of a photo, for a subject that reaches from and to.
func frameStart(length, from, to, photo int, isCutBefore, isCutAfter bool) int {
	spare := length - (to - from)
	switch overhang := (photo - length) / 2; {
	case isCutBefore == isCutAfter:
		return min(max(from-spare/2, min(0, overhang)), max(photo-length, overhang))
	case isCutAfter == (spare > 0): // room is added at the whole end, and taken from the cut one
		return from - spare
	}
	return from
}
