package subject

import (
	"image"
	"slices"
	"sync"

	"github.com/cubeloom/cubeloom/internal/base/shade"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
	"github.com/cubeloom/cubeloom/mosaic/internal/subject/faces"
)

// Head is a person's head in a photo.
type Head struct {
	// middle is that of the face, between the eyes and the tip of the nose, in the photo's pixels.
	middle num.Point
	// Size runs from just above the brows to the chin, and is about the face's width. It is the unit of local places.
	Size     float32
	sin, cos float32 // of the tilt
	// isFurry is set if it was found by its shape, and shows no skin. It is framed, but is not drawn or counted as a face.
	isFurry bool
	// measured returns what holds the hair and the chin, by the outline. It may reach outside the photo.
	measured func() image.Rectangle
}

// Local returns where a place of the photo is on the head, as if that were upright and of size 1.
func (h *Head) Local(p num.Point) num.Point {
	x, y := (p.X-h.middle.X)/h.Size, (p.Y-h.middle.Y)/h.Size
	return num.Pt(float32(x*h.cos)+float32(y*h.sin), float32(y*h.cos)-float32(x*h.sin))
}

// oval is an upright ellipse on a head.
type oval struct{ Y, across, down float32 }

var (
	FeaturesOval = oval{0.09, 0.3, 0.33} // from the brows to the lips
	FaceOval     = oval{0.03, 0.42, 0.54}
	HeadOval     = oval{-0.14, 0.58, 0.76} // with hair of a usual cut
)

// Reach is 0 in the oval's middle, 1 on its edge, and more outside.
func (o oval) Reach(local num.Point) float32 {
	return num.Sqrt(num.Square(local.X/o.across) + num.Square((local.Y-o.Y)/o.down))
}

// around returns the rectangle of the photo that reaches so many sizes from the head's middle.
func (h *Head) around(left, top, right, bottom float32) image.Rectangle {
	at := func(middle, sizes float32) int { return int(middle + float32(sizes*h.Size)) }
	return image.Rect(at(h.middle.X, -left), at(h.middle.Y, -top), at(h.middle.X, right), at(h.middle.Y, bottom))
}

// face is the part that must never be cut.
func (h *Head) face() image.Rectangle { return h.around(0.45, 0.5, 0.45, 0.6) }

// bounds holds the hair, and the ears even where they were taken for background.
func (h *Head) bounds() image.Rectangle { return h.measured().Union(h.around(0.5, 0.5, 0.5, 0.65)) }

// findHeads returns the heads of those whom the photo is of, the largest first.
func (s *Source) findHeads() (heads []*Head) {
	var beside sync.WaitGroup
	defer beside.Wait()
	beside.Go(func() { s.firstLook() }) // the outline is nearly always next, and neither keeps two cores busy alone
	overview := s.overview()
	gray := image.NewGray(image.Rectangle{Max: overview.Size()})
	for i := range gray.Pix {
		r, g, b := overview.Light(i%gray.Stride, i/gray.Stride)
		gray.Pix[i] = shade.Encode(float32(0.3*r) + float32(0.59*g) + float32(0.11*b))
	}
	found := humans(faces.Find(gray), overview)
	scale := float32(s.Size().X) / float32(gray.Stride)
	for _, f := range found {
		if 5*f.Size < 2*found[0].Size { // someone in the distance
			break
		}
		tilt := num.Direction(float64(f.Tilt))
		h := Head{middle: num.Pt(scale*float32(f.Middle.X), scale*float32(f.Middle.Y)), Size: scale * float32(f.Size), sin: tilt.Y, cos: tilt.X}
		heads = append(heads, s.withOutline(h))
	}
	return heads
}

// withOutline returns a head that is measured by this source's outline.
func (s *Source) withOutline(h Head) *Head {
	h.measured = sync.OnceValue(func() image.Rectangle { return h.measure(s.Outline().Overlay, s.Everyone()) })
	return &h
}

// aboveBody is how far below a face's middle, in its sizes, there is only head.
const aboveBody = 0.15

// measure finds how far the hair reaches, within what hair usually does.
func (h *Head) measure(person num.Overlay, all []*Head) image.Rectangle {
	const chin = 0.62
	var xs, ys num.Sorted
	for i, sure := range person.Values {
		place := person.PlaceOf(i)
		if sure > 0.6 && place.Y < h.middle.Y+float32(aboveBody*h.Size) && NearestHead(all, place) == h {
			xs, ys = append(xs, (place.X-h.middle.X)/h.Size), append(ys, (place.Y-h.middle.Y)/h.Size)
		}
	}
	if xs == nil {
		return h.around(0.6, 0.9, 0.6, chin)
	}
	slices.Sort(xs)
	slices.Sort(ys)
	const beyond = 0.05 // the outermost hundredth is left out as stray, and made up for
	left, right := num.Clamp(beyond-xs.Percentile(1), h.jawReach(-1), 0.95), num.Clamp(beyond+xs.Percentile(99), h.jawReach(1), 0.95)
	return h.around(left, num.Clamp(beyond-ys.Percentile(1), 0.72, 1.2), right, chin)
}

// jawReach is how far the jaw goes to the left (-1) or the right (1). A tilt swings the chin out to one side.
func (h *Head) jawReach(side float32) float32 {
	const cheek, beard = 0.44, 0.8
	if side*h.sin >= 0 {
		return cheek
	}
	return num.Sqrt(num.Square(cheek*h.cos) + num.Square(beard*h.sin))
}

// NearestHead returns the head to which a place of the photo belongs.
func NearestHead(heads []*Head, place num.Point) *Head {
	return num.Least(heads, func(h *Head) float32 { return HeadOval.Reach(h.Local(place)) })
}

// HeadsIn returns the heads whose faces have their middle in a part of the photo.
func (s *Source) HeadsIn(part image.Rectangle) []*Head {
	return slices.DeleteFunc(slices.Clone(s.Everyone()), func(h *Head) bool { return h.isFurry || !h.middle.In(part) })
}
