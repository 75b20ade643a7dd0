package subject

import (
	"image"
	"slices"

	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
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
	return &Outline{mask, space.Mapped(cells, image.Rectangle{Max: mask.Size()}, mask.Part), cutBy, isSure}
}

func (s *Source) findOutline() *Outline {
	mask, agreement := s.lookAgain()
	heads, share := s.Heads(), meanOf(mask.Plane)
	agrees := agreement > leastAgreement && share > leastShare && share < mostShare
	if len(heads) != 1 || !agrees || mask.At(heads[0].middle) < firm {
		s.lookAtHeads(mask)
	}
	if seen := mask; len(heads) > 0 || !agrees {
		mask = s.fitToColors(seen)
	} else {
		mask = s.fitToColors(s.withoutFloor(seen))
		_, kept := s.compare(seen, mask)
		agrees = kept > someAgreement
	}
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
		fill(people, num.Flood(faces, mask.Size(), nil, func(from, _ int) bool { return mask.Values[from] > 0.5 }), 1)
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

// midface lies on a face, however that is turned.
var midface = oval{0.09, 0.15, 0.25}

// cellsOf returns the cells of a mask that lie in an oval on some heads.
func cellsOf(mask num.Overlay, o oval, heads ...*Head) (cells []int) {
	for _, h := range heads {
		isOutside := func(i int) bool { return o.Reach(h.Local(mask.PlaceOf(i))) >= 1 }
		cells = append(cells, slices.DeleteFunc(cellsIn(mask, h.around(1, 1, 1, 1)), isOutside)...)
	}
	return cells
}
