package compose

import (
	"image"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
	"github.com/cubeloom/cubeloom/mosaic/internal/retouch"
	"github.com/cubeloom/cubeloom/mosaic/internal/subject"
)

// MarkMended counts each cube as retouched where a side's outline differs from that of the photo with its earlier
// strokes. It returns false if the subject has become another, which wants a frame and tones of its own.
func (j *Job) MarkMended(f cube.Face, e *Earlier, before *subject.Source) bool {
	now := j.Photos[f]
	was, is := before.Outline(), now.Outline()
	if j.CutOut {
		was, is = before.CutOut(), now.CutOut()
	}
	isCutByStrokes := !j.CutOut && !j.KeepBackground && !(e.HasGround && j.setsOffSubjects())
	if isCutByStrokes && (before.Strokes == nil) != (now.Strokes == nil) || was.IsSure != is.IsSure || len(before.Heads()) != len(now.Heads()) {
		return false
	}
	// The frame stays if it holds what a new one would, to within a tenth, and is not twice as large.
	framed := func(s *subject.Source) image.Rectangle {
		return j.framing(f).View(s, e.Anchor.Place, e.Style.Focus()).Part
	}
	old, wanted := framed(before), framed(now)
	held := space.Mapped(e.Anchor.Part, image.Rectangle{Max: e.Anchor.Photo}, now.Bounds()).Union(old)
	if !wanted.In(held.Inset(-min(held.Dx(), held.Dy())/10)) || 2*wanted.Dx()*wanted.Dy() < old.Dx()*old.Dy() {
		return false
	}
	part := e.Anchor.View(now, e.Place).Part
	for i := range e.Place.Dx() * e.Place.Dy() {
		at := num.MiddleOf(i, e.Place.Dx()).Mapped(image.Rectangle{Max: e.Place.Size()}, part)
		if num.Square(was.At(at)-is.At(at)) > 0.25 {
			e.Retouched[retouch.CubeAt(e.Place, e.Place.Min.Add(image.Pt(i%e.Place.Dx(), i/e.Place.Dx())))] = true
		}
	}
	return true
}
