package subject

import (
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

func (f Framing) closesIn(s *Source, focus Focus) bool {
	return f.Crop.Empty() && !f.Whole && (f.Frame == FaceFrame || f.Frame == AutoFrame && focus == OnHeads) && s.Heads() != nil
}

func (f Framing) holdsSubject(s *Source, focus Focus) bool {
	isAsked := f.Frame == FaceFrame && s.Heads() == nil || f.Frame == AutoFrame && focus == OnSubject
	return f.Crop.Empty() && !f.Whole && isAsked && s.Outline().IsSure
}

// View puts the photo in an area of stickers.
func (f Framing) View(s *Source, area image.Rectangle, focus Focus) View {
	v := View{Source: s, ClosedIn: f.closesIn(s, focus)}
	v.Part, v.Place = f.Offered(s), area
	switch filling := largestWithin(v.Part, area.Size()); {
	case f.Whole:
		v.fitWhole()
	case v.ClosedIn:
		v.closeIn(f.HasGround)
	case f.holdsSubject(s, focus):
		v.ClosedIn = true
		v.holdSubject()
	case focus == OnLogo && (f.Frame != MiddleFrame || !f.Crop.Empty()) && filling != v.Part && s.IsFlat(v.Part):
		v.keepWhole(filling, f.HasCaption)
	case f.Crop.Empty() && f.Frame != MiddleFrame && filling != v.Part && s.Heads() != nil:
		hair, faces := boundsOf(s.Everyone())
		v.Part = slidInto(slidOver(slidOver(filling, hair), faces), v.Part)
	default:
		v.Part = filling
	}
	if f.HasGround && focus == OnHeads && s.Outline().IsSure { // or shoulders would end in the air
		v.Place = v.Place.Add(image.Pt(0, area.Max.Y-v.Place.Max.Y))
	}
	v.View = s.View(v.Part, v.Place)
	return v
}

// fitWhole narrows the place to the part's proportions.
func (v *View) fitWhole() {
	if place, ok := graphic.SpritePlace(v.Source.Photo, v.Part, v.Place); ok {
		v.Place = place
	} else {
		v.Place = largestWithin(v.Place, v.Part.Size())
	}
}

// keepWhole crops a flat picture to a filling part only as far as that spares its logo and a little
// air around it, and leaves margins for the rest. Above a caption, a picture without a ground stays whole too.
func (v *View) keepWhole(filling image.Rectangle, hasCaption bool) {
	wanted, l := v.Part, v.Source.Drawing(v.Part).Logo
	switch {
	case l != nil && !l.Bounds.Empty():
		wanted = l.Bounds.Inset(-max(l.Bounds.Dx(), l.Bounds.Dy()) / 30).Intersect(v.Part)
		v.ContinuesGround = l.IsSurrounded
	case l != nil || !hasCaption:
		v.Part = filling
		return
	}
	size := image.Pt(max(filling.Dx(), wanted.Dx()), max(filling.Dy(), wanted.Dy()))
	v.Part, v.KeptWhole = slidInto(slidOver(num.Centered(size, v.Part), wanted), v.Part), true
	if size != filling.Size() {
		v.fitWhole()
	}
}

// boundsOf returns what holds all the heads, and what holds just their faces.
func boundsOf(heads []*Head) (hair, faces image.Rectangle) {
	for _, h := range heads {
		hair, faces = hair.Union(h.bounds()), faces.Union(h.face())
	}
	return hair, faces
}

// closeIn frames the heads with a little room around them. On a small wall it cuts the hair, so that the faces are larger.
func (v *View) closeIn(hasGround bool) {
	heads, whole, stickers := v.Source.Everyone(), v.Source.Bounds(), v.Place.Size()
	wanted, faces := boundsOf(heads)
	room := headRoom.At(float32(min(stickers.X, stickers.Y)))
	for _, h := range heads {
		wanted = wanted.Union(h.measured().Inset(-int(room * heads[0].Size)))
	}
	companions := v.Source.companions()
	wanted = wanted.Union(companions).Intersect(whole)
	if hasGround && (len(heads) > 1 || !companions.Empty()) { // margins are then more ground, and better than a cut ear
		faces = wanted
	}
	holding := func(r image.Rectangle) int {
		width, _ := matching(r, stickers)
		return max(r.Dx(), width)
	}
	smallest := num.Least(heads, func(h *Head) float32 { return h.Size }).Size
	width := min(holding(wanted), max(holding(faces), int(smallest*float32(stickers.X)/GoodFace)))
	size := image.Pt(width, photo.Scaled(width, stickers.Y, stickers.X))
	if largest := largestWithin(whole, stickers).Size(); size.X > largest.X || size.Y > largest.Y {
		size = largest
	}
	// Margins are better than a face that is cut by more than a twentieth.
	if needed := faces.Intersect(whole).Size(); needed.X > size.X*21/20 || needed.Y > size.Y*21/20 {
		size = image.Pt(min(width, whole.Dx()), min(photo.Scaled(width, stickers.Y, stickers.X), whole.Dy()))
		v.Place = largestWithin(v.Place, size)
	}
	// Of the room to spare, most goes below the chin.
	spare := size.Sub(wanted.Size())
	v.Part = image.Rectangle{Max: size}.Add(wanted.Min.Sub(image.Pt(spare.X/2, spare.Y/4)))
	v.Part = slidInto(slidOver(v.Part, faces), whole)
}

// Proportions returns a width and a height in the proportions that would suit the frame.
func (f Framing) Proportions(s *Source, focus Focus) image.Point {
	if f.closesIn(s, focus) {
		hair, _ := boundsOf(s.Everyone())
		hair.Max.Y += int(0.35 * s.Heads()[0].Size) // the neck
		return hair.Union(s.companions()).Intersect(s.Bounds()).Size()
	}
	if f.holdsSubject(s, focus) {
		return s.withAir().Size()
	}
	return f.Offered(s).Size()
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
