// Package handedit keeps a user's edits to a mosaic when the mosaic is made again with other settings.
//
//	photo → made → edited by the user
//	photo → next → next with the same edits
//
// Find takes the difference between made and edited, and Onto applies it to next.
package handedit

import (
	"math/bits"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/space"
)

// Patch is some stickers of one cube's face.
type Patch struct {
	At   design.Position `json:"at"`
	Face cube.Face       `json:"face"`
	// Mask has a bit for each sticker, the lowest for the top left.
	Mask uint16 `json:"mask"`
}

// Edits are the differences between an edited mosaic and the one that was made from the photo.
type Edits struct {
	// Painted has the stickers that were painted by hand, in the order of Layout.Surface.
	Painted []Patch
	// Reshaped is set if cubes were added or removed. Nothing then counts as painted, since places may have shifted.
	Reshaped bool

	made, edited *design.Design
}

// Find compares two designs. Known is what was painted by hand on earlier mosaics. It counts as painted even
// where the two designs agree; otherwise a stroke would be lost as soon as one mosaic happened to have its color.
func Find(made, edited *design.Design, known []Patch) Edits {
	// To hollow a box or stand it on a table paints nothing.
	if spec, its := made.Spec(), edited.Spec(); its.Hollow != spec.Hollow || its.OnTable != spec.OnTable {
		spec.Hollow, spec.OnTable = its.Hollow, its.OnTable
		if alike, err := design.New(spec); err == nil {
			return find(made, alike, edited, known)
		}
	}
	return find(made, made, edited, known)
}

func find(made, alike, edited *design.Design, known []Patch) Edits {
	h := Edits{made: made, edited: edited, Reshaped: !IsSameShape(alike.Layout(), edited.Layout())}
	if h.Reshaped {
		return h
	}
	masks := masksOf(known)
	for now := range edited.Layout().Surface() {
		before, _ := alike.Layout().At(now.At)
		for _, f := range cube.Faces() {
			p, old := Patch{At: now.At, Face: f}, before.Face(f)
			mask := masks[p]
			for i, c := range now.Face(f) {
				if c != old[i] {
					mask |= 1 << i
				}
			}
			if p.Mask = mask; mask != 0 {
				h.Painted = append(h.Painted, p)
			}
		}
	}
	return h
}

// Stickers counts the stickers that were painted by hand.
func (h Edits) Stickers() (count int) {
	for _, p := range h.Painted {
		count += bits.OnesCount16(p.Mask)
	}
	return count
}

// Touches reports whether any sticker on this side was painted by hand.
func (h Edits) Touches(f cube.Face) bool {
	return slices.ContainsFunc(h.Painted, func(p Patch) bool { return p.Face == f })
}

// Hidden returns the painted stickers that Find would miss on the next design, since that has their colors already.
func (h Edits) Hidden(next *design.Design) (hidden []Patch) {
	for _, p := range h.Painted {
		painted, _ := h.edited.Layout().At(p.At)
		drawn, _ := next.Layout().At(p.At)
		for i, c := range drawn.Face(p.Face) {
			if c != painted.Face(p.Face)[i] {
				p.Mask &^= 1 << i
			}
		}
		if p.Mask != 0 {
			hidden = append(hidden, p)
		}
	}
	return hidden
}

// WithWholeCubes returns the edits with every sticker that the next design has on some cubes counted as painted,
// so that those cubes stay as they are.
func (h Edits) WithWholeCubes(places []design.Position, next *design.Design) Edits {
	known := slices.Clone(h.Painted)
	for _, at := range places {
		for f, has := range sidesWithPicture(next) {
			if c, _ := h.edited.Layout().At(at); has && c.Exposed(cube.Face(f)) {
				known = append(known, Patch{at, cube.Face(f), 1<<9 - 1})
			}
		}
	}
	return Find(h.made, h.edited, known)
}

// Fits reports whether the next design has a place for all the edits.
func (h Edits) Fits(next *design.Design) bool {
	if h.Reshaped || len(h.Painted) > 0 && !IsSameShape(h.made.Layout(), next.Layout()) {
		return false
	}
	stays := sidesWithPicture(next)
	for f, was := range sidesWithPicture(h.made) {
		if was && !stays[f] && h.Touches(cube.Face(f)) {
			return false
		}
	}
	return true
}

// sidesWithPicture says which sides of a mosaic have a picture.
func sidesWithPicture(d *design.Design) (faces [6]bool) {
	for _, p := range d.Paintings() {
		for _, f := range p.Faces {
			faces[f] = true
		}
	}
	return faces
}

// Without returns the next design without the edits to stickers and cubes. It keeps the others, such as a new name.
func (h Edits) Without(next *design.Design) design.Spec {
	made, spec, fresh := h.made.Spec(), h.edited.Spec(), next.Spec()
	follow(&spec.Scheme, made.Scheme, fresh.Scheme)
	follow(&spec.CubeSizeMM, made.CubeSizeMM, fresh.CubeSizeMM)
	follow(&spec.Hollow, made.Hollow, fresh.Hollow)
	follow(&spec.OnTable, made.OnTable, fresh.OnTable)
	for c := range spec.Palette {
		follow(&spec.Palette[c], made.Palette[c], fresh.Palette[c])
		follow(&spec.Labels[c], made.Labels[c], fresh.Labels[c])
	}
	spec.Shape, spec.Paintings, spec.Overrides = fresh.Shape, fresh.Paintings, fresh.Overrides
	return spec
}

// follow keeps the user's value, unless the next mosaic has another than the one before.
func follow[Value comparable](edited *Value, made, next Value) {
	if made != next {
		*edited = next
	}
}

// Onto returns the next design with all the edits. Call it only if Fits is true.
func (h Edits) Onto(next *design.Design) design.Spec {
	spec, had, has := h.Without(next), sidesWithPicture(h.made), sidesWithPicture(next)
	for _, painting := range spec.Paintings {
		h.paint(painting.Faces[0], painting.Rows)
	}
	spec.Overrides = h.overrides(spec, next)
	// A side that no photo is on stays as it was written.
	isOwn := func(f cube.Face) bool { return !had[f] && !has[f] && h.Touches(f) }
	for _, painting := range h.edited.Paintings() {
		for _, single := range painting.Split() {
			if isOwn(single.Faces[0]) {
				spec.Paintings = append(spec.Paintings, single)
			}
		}
	}
	own := slices.DeleteFunc(h.edited.Spec().Overrides, func(o design.Override) bool { return !isOwn(o.Face) })
	spec.Overrides = append(spec.Overrides, own...)
	return spec
}

// overrides returns what a spec's paintings need besides, to be the next design with the painted stickers.
// On a shape, a painting may be plain, or fall on several cubes of which only one was painted.
func (h Edits) overrides(spec design.Spec, next *design.Design) (overrides []design.Override) {
	if len(h.Painted) == 0 {
		return spec.Overrides
	}
	spec.Overrides = nil
	bare, err := design.New(spec)
	if err != nil {
		return nil
	}
	masks, has := masksOf(h.Painted), sidesWithPicture(next)
	for _, f := range cube.Faces() {
		for c := range bare.Layout().Surface() {
			drawn, _ := next.Layout().At(c.At)
			painted, _ := h.edited.Layout().At(c.At)
			wanted, mask := drawn.Face(f), masks[Patch{At: c.At, Face: f}]
			for i := range wanted {
				if mask>>i&1 == 1 {
					wanted[i] = painted.Face(f)[i]
				}
			}
			if isOnTable := spec.OnTable && f == cube.Down && c.At[1] == 0; has[f] && wanted != c.Face(f) && !isOnTable {
				overrides = append(overrides, design.Override{At: c.At, Face: f, Stickers: wanted})
			}
		}
	}
	return overrides
}

// masksOf returns the mask of each patch, under that patch without its mask.
func masksOf(patches []Patch) map[Patch]uint16 {
	masks := map[Patch]uint16{}
	for _, p := range patches {
		masks[Patch{At: p.At, Face: p.Face}] = p.Mask & (1<<9 - 1)
	}
	return masks
}

func (h Edits) paint(f cube.Face, rows [][]cube.Color) {
	layout := h.edited.Layout()
	for _, p := range h.Painted {
		if p.Face != f || rows == nil {
			continue
		}
		painted, _ := layout.At(p.At)
		column, row, _ := space.Frames[f].Project(space.Vec(p.At), layout.Size())
		for i, c := range painted.Face(f) {
			if p.Mask>>i&1 == 1 {
				rows[3*row+i/3][3*column+i%3] = c
			}
		}
	}
}

// IsSameShape reports whether two layouts have their cubes in the same places.
func IsSameShape(a, b *design.Layout) bool {
	if a.Size() != b.Size() || a.Count() != b.Count() {
		return false
	}
	for c := range a.Surface() {
		if _, isThere := b.At(c.At); !isThere {
			return false
		}
	}
	return true
}
