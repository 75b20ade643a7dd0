package model

// Cutting away a backdrop leaves what a letter encloses, such as the middle of an O. The same color may also be
// meant, as for a white word on a badge or the white of an eye. So an area is opened only in a piece of one color,
// and only if all other areas of that piece look like holes too.

import (
	"image"
	"image/color"
	"maps"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/shade"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/mosaic"
)

// Both were set by eye.
const (
	// A hole fills holePercent of its box. The triangle of an A fills about half.
	holePercent = 45
	// backdropDistance allows for the noise of a JPEG file.
	backdropDistance = 8
)

// backdropTest tells whether the picture has the shade of one of its corners beneath a sticker of the wall.
// A picture with transparent parts has no backdrop.
func (s silhouette) backdropTest(m *mosaic.Mosaic) func(sticker image.Point) bool {
	crop, place := m.Placement(cube.Front)
	bounds, isOpaque := s.thumbnail.Bounds(), s.thumbnail.Opaque()
	last := bounds.Max.Sub(image.Pt(1, 1))
	return func(sticker image.Point) bool {
		inPhoto := space.Mapped(image.Rectangle{sticker, sticker.Add(image.Pt(1, 1))}, place, crop)
		r := space.Mapped(inPhoto, image.Rectangle{Max: s.photo.Size()}, bounds)
		return isOpaque && slices.ContainsFunc([]image.Point{{}, {X: last.X}, {Y: last.Y}, last}, func(corner image.Point) bool {
			return shade.Distance(s.shadeAt(r.Min.Add(r.Max).Div(2)), s.shadeAt(corner)) < backdropDistance
		})
	}
}

func (s silhouette) shadeAt(p image.Point) color.RGBA {
	return color.RGBA(s.thumbnail.NRGBAAt(p.X, p.Y))
}

// openHoles makes background of the holes in letters and rings.
func (ink inks) openHoles(isBackdrop func(sticker image.Point) bool) {
	for _, p := range ink.pieces() {
		others := inks{}
		for _, s := range p.stickers {
			if ink[s] != ink[p.stickers[0]] {
				others[s] = ink[s]
			}
		}
		if !slices.ContainsFunc(others.pieces(), func(area piece) bool { return !ink.isHole(area, isBackdrop) }) {
			for s := range others {
				delete(ink, s)
			}
		}
	}
}

// isHole reports whether an area is an enclosed, plain blob of the backdrop's shade that would empty a cube.
func (ink inks) isHole(area piece, isBackdrop func(sticker image.Point) bool) bool {
	middle, runs := area.box.Min.Add(area.box.Max).Div(2), 0
	for _, s := range area.stickers {
		if ink[s] != ink[middle] || ink.countsNear(s, 1)[cube.Free] > 0 {
			return false
		}
		for _, before := range []image.Point{{X: -1}, {Y: -1}} {
			if ink[s.Add(before)] != ink[s] {
				runs++
			}
		}
	}
	// With one run in each row and column, it has no island and no deep bay.
	return runs == area.box.Dx()+area.box.Dy() && 100*len(area.stickers) >= holePercent*area.box.Dx()*area.box.Dy() &&
		slices.Max(slices.Collect(maps.Values(area.cubes))) > 4 && isBackdrop(middle)
}
