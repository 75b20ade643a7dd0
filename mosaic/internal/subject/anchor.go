package subject

import (
	"image"

	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/mosaic/internal/photo"
)

// Anchor is where a photo lay on a side when it was framed. It holds the photo there, at any
// resolution, while a caption or a border covers more or less of the side. Its JSON is stored in designs.
type Anchor struct {
	// Part is in the pixels of a photo of size Photo, and Place in stickers.
	Photo image.Point     `json:"photo"`
	Part  image.Rectangle `json:"part"`
	Place image.Rectangle `json:"place"`
	// Fills is set if the photo had no margins.
	Fills           bool `json:"fills,omitempty"`
	ClosedIn        bool `json:"closed_in,omitempty"`
	KeptWhole       bool `json:"kept_whole,omitempty"`
	ContinuesGround bool `json:"continues_ground,omitempty"`
}

// Anchor returns the anchor of a view that was framed for an area.
func (v View) Anchor(area image.Rectangle) Anchor {
	return Anchor{v.Source.Size(), v.Part, v.Place, v.Place == area, v.ClosedIn, v.KeptWhole, v.ContinuesGround}
}

// finePart returns the photo's part in steps of photo.Fine.
func (a Anchor) finePart(s *Source) image.Rectangle {
	return space.Mapped(a.Part, image.Rectangle{Max: a.Photo}, image.Rectangle{Max: s.Size().Mul(photo.Fine)})
}

// under returns the part of the photo that lies under some stickers, with so many steps to a pixel. It is never empty.
func (a Anchor) under(s *Source, place image.Rectangle, steps int) image.Rectangle {
	whole := image.Rectangle{Max: s.Size().Mul(steps)}
	r := space.Mapped(space.Mapped(place, a.Place, a.finePart(s)), image.Rectangle{Max: s.Size().Mul(photo.Fine)}, whole)
	r.Min = image.Pt(min(max(r.Min.X, 0), whole.Max.X-1), min(max(r.Min.Y, 0), whole.Max.Y-1))
	r.Max = image.Pt(max(r.Max.X, r.Min.X+1), max(r.Max.Y, r.Min.Y+1))
	return r.Intersect(whole)
}

// over returns the stickers over a part of the photo.
func (a Anchor) over(s *Source, part image.Rectangle) image.Rectangle {
	return space.Mapped(image.Rectangle{part.Min.Mul(photo.Fine), part.Max.Mul(photo.Fine)}, a.finePart(s), a.Place)
}

// Means returns the photo under some stickers, at one pixel each.
func (a Anchor) Means(s *Source, place image.Rectangle) photo.Linear {
	return s.Means(a.under(s, place, photo.Fine), place.Size())
}

// PlaceIn returns the stickers of an area that the photo covers. A photo that had no margins goes on as far as it is offered.
func (a Anchor) PlaceIn(area image.Rectangle, s *Source, f Framing) image.Rectangle {
	if a.Fills {
		return a.over(s, f.Offered(s)).Union(a.Place).Intersect(area)
	}
	return a.Place.Intersect(area)
}

// View shows the photo on a place from PlaceIn, which must not be empty.
func (a Anchor) View(s *Source, place image.Rectangle) View {
	return View{s.View(a.under(s, place, 1), place), s, a.ClosedIn, a.KeptWhole, a.ContinuesGround}
}

// Essential returns the stickers that no caption or border should cover: those of the logo or the faces,
// or nearly all of a picture that is to stay whole. It may be empty.
func (a Anchor) Essential(s *Source, isFlat, isWhole bool) (essential image.Rectangle) {
	part := a.under(s, a.Place, 1)
	if isFlat && s.IsFlat(part) {
		if logo := s.Drawing(part).Logo; logo != nil {
			return a.over(s, logo.Bounds).Inset(-1).Intersect(a.Place) // with air around it
		}
		isWhole = true
	}
	if isWhole {
		return a.Place.Inset(min(a.Place.Dx(), a.Place.Dy()) / 15)
	}
	for _, h := range s.HeadsIn(part) {
		essential = essential.Union(a.over(s, h.face()))
	}
	return essential.Intersect(a.Place)
}
