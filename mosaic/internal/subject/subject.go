// Package subject finds who or what is in a photo, and chooses the frame for it.
package subject

import (
	"context"
	"image"
	"sync"

	"github.com/cubeloom/cubeloom/internal/base/lazy"
	"github.com/cubeloom/cubeloom/mosaic/internal/graphic"
	"github.com/cubeloom/cubeloom/mosaic/internal/lab"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
	"github.com/cubeloom/cubeloom/mosaic/internal/photo"
	"github.com/cubeloom/cubeloom/mosaic/internal/subject/faces"
)

// Source is a photo and what has been found out about it, so that another look
// costs little. It is safe for concurrent use.
type Source struct {
	*photo.Photo
	// Heads returns those of the people whom the photo is of, the largest first.
	Heads func() []*Head
	// Everyone returns those, and after them any whose face was not found.
	Everyone func() []*Head
	// Outline returns where the subject is. It is never nil, but may be unsure.
	Outline func() *Outline
	// CutOut returns the outline to cut by when the user asks for a cut: Outline if that is sure,
	// or else that of all that stands on a plain backdrop, as a logo does. It is unsure if there is neither.
	CutOut func() *Outline
	// Strokes are those that mended the outline. See Mended.
	Strokes []Stroke

	*findings
}

// findings are what no stroke changes.
type findings struct {
	// overview is the whole photo at the size at which it is searched, and cells and colors are it at the size of its masks.
	overview, cells func() photo.Linear
	colors          func() lab.Image
	steps           func() [2]num.Plane
	binOf           func() []int
	firstLook       func() num.Overlay
	flatness        lazy.Recent[image.Rectangle, bool]
	drawings        lazy.Recent[image.Rectangle, graphic.Drawing]

	unmended *Source
	mended   []*Source // after each of the last strokes
	mending  sync.Mutex
}

// NewSource does no work yet.
func NewSource(p *photo.Photo) *Source {
	s := &Source{Photo: p}
	s.findings = &findings{unmended: s, cells: sync.OnceValue(s.findCells), steps: sync.OnceValue(s.findSteps), binOf: sync.OnceValue(s.findBins)}
	s.overview = sync.OnceValue(func() photo.Linear { return s.Shrunk(s.Bounds(), photo.Fitted(s.Size(), faces.Side)) })
	s.colors = sync.OnceValue(func() lab.Image { return lab.ImageOf(s.cells()) })
	s.firstLook = sync.OnceValue(func() num.Overlay { return s.look(s.Bounds(), 0) })
	s.Heads, s.Outline, s.CutOut = sync.OnceValue(s.findHeads), sync.OnceValue(s.findOutline), sync.OnceValue(s.findCutOut)
	s.Everyone = sync.OnceValue(s.findEveryone)
	return s
}

// keptParts is 2, since a frame is chosen in one part of a photo and then shows another.
const keptParts = 2

// IsFlat reports whether a part of the photo is drawn in a few shades.
func (s *Source) IsFlat(part image.Rectangle) bool {
	isFlat, _ := s.flatness.Get(context.Background(), part, keptParts, func() (bool, error) {
		return graphic.IsFlat(s.Photo, part, func() bool { return len(s.unmended.HeadsIn(part)) > 0 }), nil
	})
	return isFlat
}

// Drawing returns the logo and the lettering in a flat part of the photo.
func (s *Source) Drawing(part image.Rectangle) graphic.Drawing {
	d, _ := s.drawings.Get(context.Background(), part, keptParts, func() (graphic.Drawing, error) { return graphic.Examine(s.Photo, part), nil })
	return d
}
