package dither

// The face style has two steps: tones for the people (face_tones.go), and the stickers that look most like those (face_eye.go).

import (
	"context"
	"slices"

	"github.com/cubeloom/cubeloom/mosaic/internal/lab"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
	"github.com/cubeloom/cubeloom/mosaic/internal/subject"
)

// people is the people of a picture, sticker by sticker.
type people struct {
	*Picture
	view  subject.View
	heads []*subject.Head
	// nearest is the head that each sticker is nearest to, and local where it is on that one.
	nearest []*subject.Head
	local   []num.Point
	// Each of these is 1 in a part and 0 outside it: the features, the whole face, and all of a person.
	features, face, person num.Plane
	// size is the largest face's, in stickers.
	size float32
	// original is the photo's own colors, one a sticker.
	original lab.Image
}

func (w *painter) setFaceTones() {
	w.Usable = w.Palette.Tones
	w.people = newPeople(w.Picture, w.view, lab.Image{w.original, w.wanted[1], w.wanted[2]})
	w.hueCosts = make([][7]float32, len(w.Colors))
	w.wanted[0] = w.people.tones(w.hueCosts)
	w.adjust()
	w.keepDarkClothes()
	w.moveThresholds()
}

func (w *painter) chooseFace(ctx context.Context) {
	w.people.choose(ctx, w.wanted, w.hueCosts, w.strength(), w.diffusedShare())
}

func newPeople(p *Picture, v subject.View, photo lab.Image) *people {
	blank, outline := num.NewPlane(p.Width, p.Height), v.Source.Outline()
	s := &people{Picture: p, view: v, heads: v.Source.HeadsIn(v.Part)}
	s.features, s.face, s.person = blank, blank.Blank(), blank.Blank()
	s.original, s.size, p.Worth = photo, v.StickersOf(s.heads[0].Size), slices.Repeat([]float32{1}, len(p.Colors))
	for i := range p.Colors {
		place := num.MiddleOf(i, p.Width).Mapped(v.Place, v.Part)
		h := subject.NearestHead(s.heads, place)
		local := h.Local(place)
		s.nearest, s.local = append(s.nearest, h), append(s.local, local)
		if p.IsFixed(i) {
			continue
		}
		s.person.Values[i] = num.Ramp(outline.At(place), noPerson, wholePerson)
		s.features.Values[i] = s.onFeatures(i, featuresEnd, 1) * s.person.Values[i]
		s.face.Values[i] = num.Ramp(subject.FaceOval.Reach(local), faceEnd, 1) * s.person.Values[i]
		p.Worth[i] = num.Mix(num.Mix(1, faceWorth, s.face.Values[i]), featuresWorth, s.features.Values[i])
	}
	return s
}

func (s *people) onFeaturesOf(h *subject.Head) func(i int) bool {
	return func(i int) bool { return s.nearest[i] == h && s.features.Values[i] > 0.9 }
}

// onFeatures goes from 0 to 1 between two reaches of the oval around the nearest features.
func (s *people) onFeatures(i int, from, to float32) float32 {
	return num.Ramp(subject.FeaturesOval.Reach(s.local[i]), from, to)
}
