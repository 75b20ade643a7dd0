package compose

// A side that was drawn before is painted again as a whole, with its old frame, style and background. Then
// it gets its old stickers back wherever it is asked to show the same as then: the same color of trim or
// margin, or a photo that has not changed there. So nothing here depends on how a style draws.

import (
	"context"
	"image"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/mosaic/internal/dither"
	"github.com/cubeloom/cubeloom/mosaic/internal/retouch"
	"github.com/cubeloom/cubeloom/mosaic/internal/subject"
)

// Asked is what a side was asked to show, and what was chosen for it. Its JSON is stored in designs.
type Asked struct {
	// Anchor is zero on a side without a photo.
	Anchor subject.Anchor `json:"anchor,omitzero"`
	// Pixels is the size of the photo.
	Pixels image.Point `json:"pixels,omitzero"`
	// Area is what the trim left to the photo, and Place what the photo covered of that.
	Area       image.Rectangle `json:"area"`
	Place      image.Rectangle `json:"place"`
	Style      dither.Style    `json:"style"`
	Background cube.Color      `json:"background"`
	// HasGround is set if the background took the place of all but the subject.
	HasGround bool `json:"ground,omitempty"`

	// Fixed has, row by row, the color of trim and background, and Free where the
	// photo decides. It has bareBit too where the background showed before the trim was drawn.
	Fixed []byte `json:"fixed"`
	// Checksums are of the photo on Place.
	Checksums retouch.Checksums `json:"checksums,omitzero"`
}

const bareBit = 8

// Fits reports whether a stored side's measures fit each other, and a side of so many stickers.
func (a *Asked) Fits(stickers image.Point) bool {
	within := func(r, room image.Rectangle) bool { return !r.Empty() && r.In(room) }
	if int64(len(a.Fixed)) != int64(stickers.X)*int64(stickers.Y) || int(a.Style) >= len(dither.StyleNames()) || a.Background == cube.Free {
		return false
	}
	whole := image.Rectangle{Max: stickers}
	return a.Place == image.Rectangle{} || within(a.Place, a.Area) && within(a.Area, whole) && a.Checksums.Fits(a.Place) &&
		within(a.Anchor.Place, whole) && within(a.Anchor.Part, image.Rectangle{Max: a.Anchor.Photo})
}

// Earlier is a side of the mosaic that a job makes again.
type Earlier struct {
	Asked
	// Stickers has those that were drawn, row by row, and Free on cubes that were left out.
	// If it is nil, only the frame is kept.
	Stickers []cube.Color
	// Retouched has, for each cube of Place, whether the photo has changed there.
	Retouched []bool
	// IsUnchanged keeps all the stickers, whatever is asked of them now.
	IsUnchanged bool
}

// drawn returns the earlier side if its stickers are to be kept, and otherwise nil.
func (j *Job) drawn(f cube.Face) *Earlier {
	if e := j.Earlier[f]; e != nil && e.Stickers != nil {
		return e
	}
	return nil
}

func (e *Earlier) isRetouched(at image.Point) bool {
	return at.In(e.Place) && e.Retouched != nil && e.Retouched[retouch.CubeAt(e.Place, at)]
}

// withChoicesOf returns the job with what was chosen when a side was drawn.
func (j Job) withChoicesOf(f cube.Face) *Job {
	e := j.Earlier[f]
	j.KeepPixelArt = e.Style == dither.Auto
	// The back's, or that of a zigzag's right, may have given way to the front's: see matchBackgrounds.
	if f == cube.Back || f == cube.Right && j.IsZigzag || e.HasGround && slices.Contains(j.Grounds[f], e.Background) {
		j.Background, j.Grounds[f] = e.Background, nil
	}
	return &j
}

// view frames a side's photo, or holds it where it was.
func (j *Job) view(f cube.Face, framing subject.Framing, focus subject.Focus) subject.View {
	if e := j.Earlier[f]; e != nil {
		return e.Anchor.View(j.Photos[f], e.Anchor.PlaceIn(j.area(f), j.Photos[f], framing))
	}
	if j.Shape != nil {
		return j.Shape.view(f, j.Photos[f], j.area(f), framing, focus)
	}
	return framing.View(j.Photos[f], j.area(f), focus)
}

// Essential returns the stickers of an earlier side that its trim should not cover.
func (j *Job) Essential(f cube.Face) image.Rectangle {
	e := j.Earlier[f]
	return e.Anchor.Essential(j.Photos[f], e.Style == dither.Graphic, j.Whole).Intersect(e.Area)
}

// Misfit says why a side's photo cannot stay where it was under the new trim, in words that follow "the photo", or returns "".
func (j *Job) Misfit(f cube.Face) string {
	e, area := j.Earlier[f], j.area(f)
	if e == nil || e.IsUnchanged || j.Photos[f] == nil || area == e.Area {
		return ""
	}
	place := e.Anchor.PlaceIn(area, j.Photos[f], j.framing(f))
	if place.Empty() || !j.Essential(f).In(area) {
		return "would lose too much under the caption or the border"
	}
	// A narrow strip beyond the photo's edge can be filled with its mirror image.
	if strip := max(min(area.Dx(), area.Dy())/stripShare, 3); e.Anchor.Fills && !area.In(place.Inset(-strip)) {
		return "does not reach across the room that was freed"
	}
	return ""
}

// stripShare bounds such a strip, as a share of the side. In a wider one the eye sees things twice.
const stripShare = 8

// mirrored calls fill for each sticker of a side that lies beyond the edge of a photo without margins, with the one that it mirrors.
func (j *Job) mirrored(f cube.Face, p *dither.Picture, side *Side, fill func(i, from int)) {
	if !side.Asked.Anchor.Fills {
		return
	}
	reflect := func(at, from, to int) int { return min(max(min(max(at, 2*from-1-at), 2*to-1-at), from), to-1) }
	area, place := j.area(f), side.Place
	for i := range p.Colors {
		if at := p.PlaceOf(i); at.In(area) && !at.In(place) {
			fill(i, reflect(at.Y, place.Min.Y, place.Max.Y)*p.Width+reflect(at.X, place.Min.X, place.Max.X))
		}
	}
}

// settleBackground keeps the outline of what is bare wherever the photo has not changed, and notes it for a later job.
func (j *Job) settleBackground(f cube.Face, p *dither.Picture, side *Side) {
	if e := j.drawn(f); e != nil && j.Photos[f] != nil {
		both := e.Area.Intersect(j.area(f))
		for i, fixed := range e.Fixed {
			if at := p.PlaceOf(i); at.In(both) && !e.isRetouched(at) {
				side.setBare(p, i, fixed&bareBit != 0)
			}
		}
	}
	j.mirrored(f, p, side, func(i, from int) { side.setBare(p, i, side.Bare[from]) })
	side.Asked.Fixed = make([]byte, len(side.Bare))
	for i, isBare := range side.Bare {
		if isBare {
			side.Asked.Fixed[i] = bareBit
		}
	}
}

// keep gives a painted side its earlier stickers back, and notes what it was asked for a later job.
func (j *Job) keep(ctx context.Context, f cube.Face, p *dither.Picture, side *Side) {
	a := &side.Asked
	a.Area, a.Place = j.area(f), side.Place
	for i, fixed := range p.Fixed {
		a.Fixed[i] |= byte(fixed)
	}
	a.Style, a.Background = side.Style, side.Background
	if j.Photos[f] != nil {
		a.Pixels, a.Checksums = j.Photos[f].Size(), retouch.Checksums{Hues: !side.Style.FollowsTones() || side.Style == dither.Subject, Plain: retouch.Plain(p.Colors, p.Width, a.Place)}
	}
	if e := j.drawn(f); e != nil {
		a.Style = e.Style
		kept := slices.Clone(e.Stickers)
		for i, fixed := range p.Fixed {
			if !e.IsUnchanged && (byte(fixed) != e.Fixed[i]&^bareBit || fixed == cube.Free && e.isRetouched(p.PlaceOf(i))) {
				kept[i] = cube.Free
			}
		}
		p.Keep(ctx, kept)
		if e.IsUnchanged { // a new photo on another side must give way
			p.Fixed = kept
		}
		for n, isPlain := range retouch.Plain(p.Colors, p.Width, a.Place) { // the kept stickers may hide more than new ones would
			a.Checksums.Plain[n] = a.Checksums.Plain[n] || isPlain
		}
	}
	j.mirrored(f, p, side, func(i, from int) {
		p.Eye = nil // it knows nothing of these stickers
		if p.IsKept(i) {
			p.Colors[i] = p.Kept[i]
		} else if !p.IsFixed(i) {
			p.Colors[i] = p.Colors[from]
		}
	})
}
