package subject

import (
	"image"
	"slices"

	"github.com/cubeloom/cubeloom/mosaic/internal/num"
)

// findEveryone adds to the heads those that show only in the outline, such as one in profile. They are taken to be as large as the smallest.
func (s *Source) findEveryone() []*Head {
	heads := slices.Clone(s.Heads())
	if len(heads) == 0 || !s.Outline().IsSure {
		return heads
	}
	outline, size := s.Outline(), heads[len(heads)-1].Size
	var middles []num.Point
	for i, share := range outline.Values {
		if place := outline.PlaceOf(i); share > 0.5 && s.looksLikeHead(place, size) {
			middles = append(middles, place)
		}
	}
	for len(middles) > 0 {
		first, sum, count := middles[0], num.Point{}, float32(0)
		middles = slices.DeleteFunc(middles, func(p num.Point) bool {
			isNear := max(num.Abs(p.X-first.X), p.Y-first.Y) < size
			if isNear {
				sum, count = num.Pt(sum.X+p.X, sum.Y+p.Y), count+1
			}
			return isNear
		})
		h := Head{middle: num.Pt(sum.X/count, sum.Y/count), Size: size, cos: 1}
		h.isFurry = s.showsSkin(heads[0]) && !s.showsSkin(&h)
		heads = append(heads, s.withOutline(h))
	}
	return heads
}

// looksLikeHead reports whether the outline has a head's shape around a place, apart from the heads that were found.
func (s *Source) looksLikeHead(middle num.Point, size float32) bool {
	at := func(local num.Point) num.Point {
		return num.Pt(middle.X+float32(size*local.X), middle.Y+float32(size*local.Y))
	}
	isKnown := func(place num.Point) bool {
		return HeadOval.Reach(NearestHead(s.Heads(), place).Local(place)) < hairReach
	}
	for _, local := range onHead {
		if place := at(local); !place.In(s.Bounds()) || s.Outline().At(place) < 0.5 || isKnown(place) {
			return false
		}
	}
	isBody := func(h *Head) bool { return num.Abs(h.Local(middle).X) < shoulderReach && h.Local(middle).Y > 0.5 }
	isTaken := func(local num.Point) bool { return s.Outline().At(at(local)) > 0.5 && !isKnown(at(local)) }
	return !slices.ContainsFunc(s.Heads(), isBody) && !slices.ContainsFunc(besideHead, isTaken)
}

// companions returns what holds the parts of the outline that stand apart from everyone, such as a pet, if they are of some size.
func (s *Source) companions() image.Rectangle {
	outline := s.Outline()
	apart := num.Overlay{Plane: outline.Clone(), Part: outline.Part}
	people := num.Flood(cellsOf(apart, midface, s.HeadsIn(s.Bounds())...), apart.Size(), nil, func(from, _ int) bool { return apart.Values[from] > 0.5 })
	fill(apart.Plane, people, 0)
	if area := meanOf(apart.Plane) * float32(s.Size().X*s.Size().Y); !outline.IsSure || area < leastCompanion*num.Square(s.Heads()[0].Size) {
		return image.Rectangle{}
	}
	return s.boundsOf(apart, 25)
}
