package subject

import (
	"cmp"
	"image"

	"github.com/cubeloom/cubeloom/mosaic/internal/lab"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
	"github.com/cubeloom/cubeloom/mosaic/internal/photo"
	"github.com/cubeloom/cubeloom/mosaic/internal/subject/faces"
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

// outlineOf measures a mask of the whole photo.
func (s *Source) outlineOf(mask num.Plane, isSure bool) *Outline {
	cells, all := boundsAbove(mask, 0.5), image.Rectangle{Max: mask.Size()}
	o := &Outline{Overlay: num.Overlay{Plane: mask, Part: s.Bounds()}}
	if !cells.Empty() {
		o.Bounds, o.IsSure = Mapped(cells, all, s.Bounds()), isSure
		o.CutBy = Edges{cells.Min.X == 0, cells.Min.Y == 0, cells.Max.X == all.Max.X, cells.Max.Y == all.Max.Y}
	}
	return o
}

// colors returns the photo at the size of its outline.
func (s *Source) colors() lab.Image {
	return lab.ImageOf(s.overview().Resized(photo.Fitted(s.Size(), outlineSide)))
}

// look runs the network on a part of the photo.
func (s *Source) look(part image.Rectangle, isMirrored bool) num.Overlay {
	pixels := s.Shrunk(part, photo.Fitted(part.Size(), faces.Side)).Resized(image.Pt(network.Side, network.Side))
	seen := network.Run(pixels.Size(), func(x, y int) [3]float32 {
		if isMirrored {
			x = network.Side - 1 - x
		}
		c := pixels.At(x, y)
		return [3]float32{float32(c.R), float32(c.G), float32(c.B)}
	})
	if isMirrored {
		mirror(seen)
	}
	return num.Overlay{Plane: seen, Part: part}
}

func (s *Source) findOutline() *Outline {
	pixels := s.overview().Resized(photo.Fitted(s.Size(), outlineSide))
	mask := num.Overlay{Plane: num.NewPlane(pixels.Size().X, pixels.Size().Y), Part: s.Bounds()}
	var closer image.Rectangle
	for _, h := range s.Heads() {
		closer = closer.Union(h.around(1.7, 1.4, 1.7, 2)).Intersect(s.Bounds())
	}
	first, second, opacity := s.look(s.Bounds(), false), s.look(cmp.Or(closer, s.Bounds()), true), mask.Blank()
	var both, either float32
	for i := range mask.Values {
		place := mask.PlaceOf(i)
		a, b := first.At(place), second.At(place)
		if !place.In(second.Part) {
			b = a
		} else if !closer.Empty() {
			a = b
		}
		both, either = both+min(a, b, num.Ramp(a+b, 1, 1.6)), either+max(a, b)
		mask.Values[i] = num.Mix(a, b, 0.5)
		for _, h := range s.Heads() {
			mask.Values[i] = max(mask.Values[i], num.Ramp(FeaturesOval.Reach(h.Local(place)), 1.2, 1))
		}
		opacity.Values[i] = pixels.Opacity(i%mask.Width, i/mask.Width)
		mask.Values[i] = min(mask.Values[i], opacity.Values[i])
	}
	dropCrumbs(mask.Plane)
	share := meanOf(mask.Plane)
	isSure := s.Heads() != nil || both > agreement*either && share > leastShare && share < mostShare
	if opaque := meanOf(opacity); opaque < mostShare && (!isSure || share > cutOutShare*opaque) {
		return s.outlineOf(opacity, true)
	}
	return s.outlineOf(mask.Plane, isSure)
}
