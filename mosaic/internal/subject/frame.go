package subject

import (
	"cmp"
	"image"

	"github.com/cubeloom/cubeloom/mosaic/internal/graphic"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
	"github.com/cubeloom/cubeloom/mosaic/internal/photo"
)

// Frame is a way to choose the part of a photo.
type Frame uint8

// The frames.
const (
	AutoFrame   Frame = iota // as the Focus says
	FaceFrame                // close in on the heads
	MiddleFrame              // fill the wall from the middle
)

// Framing says which part of a photo goes where.
type Framing struct {
	Frame Frame
	// Crop, unless it is empty, is the part of the front photo to use. It overrules Frame.
	Crop image.Rectangle
	// Whole keeps all of a photo, with margins, where its proportions differ from the face's. It overrules Frame.
	Whole bool
	// HasCaption is set if there is lettering under the photo.
	HasCaption bool
	// HasGround is set if margins would continue a plain ground behind the subject.
	HasGround bool
}

// Focus is what a style wants AutoFrame to favor.
type Focus uint8

// The choices of focus.
const (
	WholePhoto Focus = iota // fill the wall, and keep heads whole
	OnHeads                 // close in on the heads
	OnSubject               // close in on all of the subject
	OnLogo                  // crop nothing but a logo's ground
)

// View is the part of a photo that was chosen, on its stickers.
type View struct {
	photo.View
	Source *Source
	// ClosedIn is set if the part frames heads, or all of a subject.
	ClosedIn bool
	// KeptWhole is set if nothing but ground was cropped from a flat picture, and ContinuesGround if that fills its margins.
	KeptWhole, ContinuesGround bool
}

// matching returns the width that goes with a rectangle's height in some proportions, and the height for its width.
func matching(r image.Rectangle, proportions image.Point) (width, height int) {
	return photo.Scaled(r.Dy(), proportions.X, proportions.Y), photo.Scaled(r.Dx(), proportions.Y, proportions.X)
}

// largestWithin returns the largest rectangle of some proportions in the middle of another.
func largestWithin(r image.Rectangle, proportions image.Point) image.Rectangle {
	width, height := matching(r, proportions)
	return num.Centered(image.Pt(min(r.Dx(), width), min(r.Dy(), height)), r)
}

// slidOver moves a rectangle as little as it takes to hold another, or else to have the same middle.
func slidOver(r, held image.Rectangle) image.Rectangle {
	slide := func(from, to, heldFrom, heldTo int) int {
		if heldTo-heldFrom > to-from {
			return (heldFrom + heldTo - from - to) / 2
		}
		return min(heldFrom-from, 0) + max(heldTo-to, 0)
	}
	return r.Add(image.Pt(slide(r.Min.X, r.Max.X, held.Min.X, held.Max.X), slide(r.Min.Y, r.Max.Y, held.Min.Y, held.Max.Y)))
}

// slidInto moves a rectangle as little as it takes to lie in a larger one.
func slidInto(r, room image.Rectangle) image.Rectangle {
	return r.Add(room.Min.Sub(slidOver(room, r).Min))
}

// Offered returns the part of the photo from which to choose.
func (f Framing) Offered(s *Source) image.Rectangle {
	if f.Crop.Empty() {
		return s.Bounds()
	}
	return f.Crop
}

// aim returns what the frame closes in on: OnHeads, OnSubject, or else WholePhoto.
func (f Framing) aim(s *Source, focus Focus) Focus {
	switch {
	case !f.Crop.Empty() || f.Whole || f.Frame == MiddleFrame:
	case (f.Frame == FaceFrame || focus == OnHeads) && s.Heads() != nil:
		return OnHeads
	case (f.Frame == FaceFrame || focus == OnSubject) && s.Outline().IsSure:
		return OnSubject
	}
	return WholePhoto
}

// View puts the photo in an area of stickers.
func (f Framing) View(s *Source, area image.Rectangle, focus Focus) View {
	aim := f.aim(s, focus)
	v := View{Source: s, ClosedIn: aim != WholePhoto}
	v.Part, v.Place = f.Offered(s), area
	switch filling := largestWithin(v.Part, area.Size()); {
	case f.Whole:
		v.fitWhole()
	case aim == OnHeads:
		v.holdHeads(f.HasGround)
	case aim == OnSubject:
		v.holdSubject(f.HasGround)
	case focus == OnLogo && (f.Frame != MiddleFrame || !f.Crop.Empty()) && filling != v.Part && s.IsFlat(v.Part):
		v.holdLogo(filling, f.HasCaption)
	case f.Crop.Empty() && f.Frame != MiddleFrame && filling != v.Part && s.Heads() != nil:
		hair, faces := boundsOf(s.Everyone())
		v.Part = slidInto(slidOver(slidOver(filling, hair), faces), v.Part)
	default:
		v.Part = filling
	}
	if (aim == OnSubject || f.HasGround && focus == OnHeads) && s.Outline().IsSure {
		v.stand(area)
	}
	v.View = s.View(v.Part, v.Place)
	return v
}

// stand moves the place to the area's foot, or to a side at which the photo cuts the subject, so that nothing ends in the air.
func (v *View) stand(area image.Rectangle) {
	cut, before, after := v.Source.Outline().CutBy, area.Min.Sub(v.Place.Min), area.Max.Sub(v.Place.Max)
	move := image.Pt(0, after.Y)
	if cut.Top && !cut.Bottom {
		move.Y = before.Y
	}
	if cut.Left && !cut.Right {
		move.X = before.X
	} else if cut.Right && !cut.Left {
		move.X = after.X
	}
	v.Place = v.Place.Add(move)
}

// fitWhole narrows the place to the part's proportions.
func (v *View) fitWhole() {
	if place, ok := graphic.SpritePlace(v.Source.Photo, v.Part, v.Place); ok {
		v.Place = place
	} else {
		v.Place = largestWithin(v.Place, v.Part.Size())
	}
}

// holding returns the smallest size in the place's proportions that holds a rectangle.
func (v *View) holding(r image.Rectangle) image.Point {
	width, height := matching(r, v.Place.Size())
	return image.Pt(max(r.Dx(), width), max(r.Dy(), height))
}

// hold narrows the part to a frame of some size, about what is wanted and over what is needed. If the part is too small for that,
// the frame shrinks to fill the place. But if more than a share of what is needed would then be lost, margins make up the rest.
func (v *View) hold(size image.Point, wanted, needed image.Rectangle, mayLose float32) {
	room, filling, least := v.Part, largestWithin(v.Part, v.Place.Size()).Size(), needed.Intersect(v.Part).Size()
	if (size.X >= filling.X || size.Y >= filling.Y) && max(float32(least.X)/float32(filling.X), float32(least.Y)/float32(filling.Y)) <= 1+mayLose {
		size = filling
	}
	shown := image.Pt(min(size.X, room.Dx()), min(size.Y, room.Dy()))
	spare := shown.Sub(wanted.Size()) // most of it goes below
	frame := image.Rectangle{Max: shown}.Add(wanted.Min.Sub(image.Pt(spare.X/2, spare.Y/4)))
	if v.Part = slidInto(slidOver(frame, needed), room); shown != size {
		v.fitWhole()
	}
}

// holdLogo crops a flat picture only as far as that leaves its logo and a little air. Above a caption, a picture without a ground stays whole.
func (v *View) holdLogo(filling image.Rectangle, hasCaption bool) {
	needed, l := v.Part, v.Source.Drawing(v.Part).Logo
	switch {
	case l != nil && !l.Bounds.Empty():
		needed, v.ContinuesGround = withAir(l.Bounds, logoAir).Intersect(v.Part), l.IsSurrounded
	case l != nil || !hasCaption:
		v.Part = filling
		return
	}
	v.KeptWhole = true
	v.hold(v.holding(slidOver(filling, needed).Union(needed)), filling, needed, 0)
}

// withAir adds a share of a rectangle's length on each side.
func withAir(r image.Rectangle, share float32) image.Rectangle {
	return r.Inset(-int(share * float32(max(r.Dx(), r.Dy()))))
}

// holdSubject frames all of the subject. But what runs off the photo's foot and side may run off the wall sooner,
// as shoulders or a blanket do, so long as the subject's upper part, which has the head, stays whole.
func (v *View) holdSubject(hasGround bool) {
	outline := v.Source.Outline()
	wanted, cut := withAir(outline.Bounds, subjectAir).Intersect(v.Part), outline.CutBy
	var upper image.Rectangle
	for i, share := range outline.Values {
		if at := outline.PlaceOf(i); share > 0.5 && num.Ramp(at.Y, float32(wanted.Min.Y), float32(wanted.Max.Y)) < upperShare {
			upper = upper.Union(image.Rect(int(at.X), int(at.Y), int(at.X)+1, int(at.Y)+1))
		}
	}
	upper = cmp.Or(withAir(upper, 2*subjectAir).Intersect(wanted), wanted)
	if cut.Bottom && cut.Left {
		wanted.Min.X = upper.Min.X
	}
	if cut.Bottom && cut.Right {
		wanted.Max.X = upper.Max.X
	}
	needed := wanted
	if cut.Bottom && cut.Left && cut.Right {
		needed = upper
	}
	if hasGround && !cut.Top { // it stands on the wall's foot
		v.Part.Max.Y = wanted.Max.Y
	}
	v.hold(v.holding(wanted), wanted, needed, slightCrop)
}

// boundsOf returns what holds all the heads, and what holds just their faces.
func boundsOf(heads []*Head) (hair, faces image.Rectangle) {
	for _, h := range heads {
		hair, faces = hair.Union(h.bounds()), faces.Union(h.face())
	}
	return hair, faces
}

// holdHeads frames the heads with a little room around them. On a small wall it cuts the hair, so that the faces are larger.
func (v *View) holdHeads(hasGround bool) {
	heads, stickers, companions := v.Source.Everyone(), v.Place.Size(), v.Source.companions()
	wanted, faces := boundsOf(heads)
	room := headRoom.At(float32(min(stickers.X, stickers.Y)))
	for _, h := range heads {
		wanted = wanted.Union(h.measured().Inset(-int(room * heads[0].Size)))
	}
	wanted = wanted.Union(companions).Intersect(v.Part)
	if hasGround && (len(heads) > 1 || !companions.Empty()) { // margins are then more ground, and better than a cut ear
		faces = wanted
	}
	smallest := num.Least(heads, func(h *Head) float32 { return h.Size }).Size
	width := min(v.holding(wanted).X, max(v.holding(faces).X, int(smallest*float32(stickers.X)/GoodFace)))
	v.hold(v.holding(image.Rect(0, 0, width, 1)), wanted, faces, slightCrop)
}

// Proportions returns a width and a height in the proportions that would suit the frame.
func (f Framing) Proportions(s *Source, focus Focus) image.Point {
	wanted := f.Offered(s)
	switch f.aim(s, focus) {
	case OnHeads:
		wanted, _ = boundsOf(s.Everyone())
		wanted.Max.Y += int(neck * s.Heads()[0].Size)
		wanted = wanted.Union(s.companions())
	case OnSubject:
		wanted = withAir(s.Outline().Bounds, subjectAir)
	}
	return wanted.Intersect(s.Bounds()).Size()
}

// Covered returns how much of each sticker of a side the subject covers, smoothed so that no sticker is a crumb.
func (v View) Covered(stickers image.Point) num.Plane {
	covered, outline := num.NewPlane(stickers.X, stickers.Y), v.Source.Outline()
	for i := range covered.Values {
		covered.Values[i] = outline.At(num.MiddleOf(i, stickers.X).Mapped(v.Place, v.Part))
	}
	return covered.Blurred(num.Gaussian(0.7))
}

// ShowsSubject reports whether the outline is sure, and the frame has not left the subject out.
func (v View) ShowsSubject() bool {
	return v.Source.Outline().IsSure && meanOf(v.Covered(v.Place.Max)) > leastShare/2
}

// logo returns the room that one needs in a flat picture, if the style looks for that. It may be empty.
func (v View) logo(focus Focus) image.Rectangle {
	if focus != OnLogo || !v.Source.IsFlat(v.Part) || v.Source.Drawing(v.Part).Logo == nil {
		return image.Rectangle{}
	}
	return withAir(v.Source.Drawing(v.Part).Logo.Bounds, logoRoom)
}

// HasSubject reports whether some of the view matters more than the rest.
func (v View) HasSubject(focus Focus) bool {
	if focus == OnLogo {
		return !v.logo(focus).Empty()
	}
	return len(v.Source.HeadsIn(v.Part)) > 0 || v.Source.Outline().IsSure
}

// Worth returns a function that says how much a sticker would be missed. What is behind a subject has no worth.
func (v View) Worth(focus Focus) func(sticker image.Point) int {
	heads, logo, outline := v.Source.HeadsIn(v.Part), v.logo(focus), v.Source.Outline()
	return func(sticker image.Point) int {
		at := num.Pt(float32(sticker.X)+0.5, float32(sticker.Y)+0.5).Mapped(v.Place, v.Part)
		switch {
		case !sticker.In(v.Place), !logo.Empty() && !at.In(logo):
			return 0
		case len(heads) > 0 && FeaturesOval.Reach(NearestHead(heads, at).Local(at)) < 1:
			return featuresWorth
		case len(heads) > 0 && FaceOval.Reach(NearestHead(heads, at).Local(at)) < 1:
			return faceWorth
		case focus != OnLogo && outline.IsSure && outline.At(at) < 0.5:
			return 0
		}
		return 1
	}
}
