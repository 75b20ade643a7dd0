package dither

// A face is read by its eyes, brows and mouth, which in a photo are only a little
// darker than the skin. Stickers have five tones, so the face's own range is spread
// over all of them, with its skin at a tone that suits the person. Whatever is
// behind the head gives up its detail, and its tone if that is the head's.

import (
	"image"
)

// calmPasses is enough for an eye that wants flat areas: they settle sooner than a speckle does.
const calmPasses = 16

// The gains of what is the size of an eyelid and of an eye, and the share of uneven light that is taken out.
const fineGain, coarseGain, evening = 0.8, 0.2, 0.2

// Shares of the way from the darkest sticker to the lightest. A dark skin's middle is a
// little above orange, and a fair one's is yellow.
const (
	featureTone          = 0.05
	darkSkin, fairSkin   = 0.5, 0.78
	darkShine, fairShine = 0.9, 0.97
)

// What a sticker pays for a neighbor of another color, at half strength.
const faceCalm, personCalm, backgroundCalm = 0.0015, 0.012, 0.04

// sitting is the people of a picture, sticker by sticker.
type sitting struct {
	*picture
	view  view
	heads []*head
	// nearest is the head that each sticker is nearest to, and local where it is on that one.
	nearest []*head
	local   []point
	// Each of these is 1 in a part and 0 outside it: the features, the whole face, all of a person.
	features, face, person plane
	// size is the largest face's, in stickers.
	size float32
	// photo is the photo's own colors, one a sticker.
	photo target
}

func newSitting(p *picture, v view, photo target) *sitting {
	blank := newPlane(p.width, p.height)
	s := &sitting{picture: p, view: v, heads: v.source.headsIn(v.part)}
	s.features, s.face, s.person = blank, blank.blank(), blank.blank()
	s.photo, s.size = photo, v.stickersOf(s.heads[0].size)
	for i := range p.colors {
		place := v.inPhoto(blank.middleOf(i))
		h := nearestHead(s.heads, place)
		local := h.local(place)
		s.nearest, s.local = append(s.nearest, h), append(s.local, local)
		if p.isFixed(i) {
			continue
		}
		s.person.values[i] = ramp(h.person.at(place), 0.35, 0.6)
		if !image.Pt(int(place.x), int(place.y)).In(h.person.part) { // nothing is known there
			s.person.values[i] = 1
		}
		s.features.values[i] = ramp(featuresOval.reach(local), 1.25, 1) * s.person.values[i]
		s.face.values[i] = ramp(faceOval.reach(local), 1.5, 1) * s.person.values[i]
	}
	return s
}

// tones returns the lightness that each sticker should have.
func (s *sitting) tones() plane {
	lightness := s.shapely(s.photo[0])
	all := lightness.sorted(func(i int) bool { return !s.isFixed(i) })
	if all == nil {
		return lightness
	}
	curves := map[*head]curve{}
	for _, h := range s.heads {
		curves[h] = s.curveOf(h, s.photo[0], lightness, all)
	}
	darkest, lightest := s.inks.span(s.inks.ramp)
	for i, value := range lightness.values {
		// Where two heads meet, their curves are blended, or there would be a seam.
		var ofFaces, weights float32
		for _, h := range s.heads {
			weight := 1 / square(square(0.1+square(headOval.reach(h.local(s.view.inPhoto(lightness.middleOf(i)))))))
			ofFaces, weights = ofFaces+float32(weight*curves[h].at(value)), weights+weight
		}
		// Hair and clothes are often darker or lighter than any of the face, and keep some detail.
		ofAll := ramp(value, all.at(2), max(all.at(99), all.at(2)+1))
		share := mix(0.72, 1, s.face.values[i])
		lightness.values[i] = mix(darkest, lightest, mix(ofAll, ofFaces/weights, share))
	}
	return lightness
}

// shapely evens out the light across the faces, and strengthens what is the size of a feature.
func (s *sitting) shapely(photo plane) plane {
	lightness := s.meanLightness(photo)
	fine := lightness.blurredWithin(s.person, bell(float64(max(s.size/42, 0.8))))
	coarse := lightness.blurredWithin(s.person, bell(float64(clamp(s.size/10, 1, 30))))
	light := lightness.blurredWithin(s.face, bell(float64(clamp(s.size/4, 1, 60))))
	usual := map[*head]float32{}
	for _, h := range s.heads {
		if own := light.sorted(s.onFeaturesOf(h)); own != nil {
			usual[h] = own.at(50)
		}
	}
	for i, value := range lightness.values {
		detail := float32(fineGain*(value-fine.values[i])) + float32(coarseGain*(value-coarse.values[i]))
		uneven := float32(evening*s.face.values[i]) * (light.values[i] - usual[s.nearest[i]])
		lightness.values[i] += float32(detail*mix(0.3, 1, s.face.values[i])*s.person.values[i]) - float32(uneven)
	}
	return lightness
}

// meanLightness is each sticker's mean of lightness, and not of light, in which thin dark lines would fade.
func (s *sitting) meanLightness(photo plane) plane {
	place, lightness := s.view.place, photo.blank()
	fine := targetOf(s.view.detailed().Resized(place.Size().Mul(2)))[0]
	copy(lightness.values, photo.values)
	for i := range lightness.values {
		if at := image.Pt(i%s.width, i/s.width).Sub(place.Min); !s.isFixed(i) {
			lightness.values[i] = fine.between(point{float32(2*at.X + 1), float32(2*at.Y + 1)})
		}
	}
	return lightness
}

func (s *sitting) onFeaturesOf(h *head) func(i int) bool {
	return func(i int) bool { return s.nearest[i] == h && s.features.values[i] > 0.9 }
}

// curveOf returns the share of the way from the darkest sticker to the lightest for each lightness on a head.
func (s *sitting) curveOf(h *head, photo, lightness plane, all ranking) curve {
	own := lightness.sorted(s.onFeaturesOf(h))
	if len(own) < 4 { // too small to have features
		return curve{{all.at(1), 0}, {all.at(99) + 1, 1}}
	}
	// The lit skin is judged against the photo's white, so that a dim photo does not darken a person.
	white := max(photo.sorted(func(i int) bool { return !s.isFixed(i) }).at(99), 70)
	fairness := ramp(photo.sorted(s.onFeaturesOf(h)).at(65)/white, 0.55, 0.8)
	dark, middle, bright := own.at(6), own.at(50), own.at(93)
	const leastStep = 4
	dark, bright = min(dark, middle-leastStep), max(bright, middle+leastStep)
	skin, shine := mix(darkSkin, fairSkin, fairness), mix(darkShine, fairShine, fairness)
	shadow := clamp(mix(mix(dark, middle, 0.6), own.at(22), 0.45), dark+0.5, middle-0.5)
	return curve{
		{dark - (middle-dark)/5, 0}, {dark, featureTone}, {shadow, mix(featureTone, skin, 0.5)},
		{middle, skin}, {bright, shine}, {bright + float32((bright-middle)/2), 1},
	}
}

// eye minds the faces most, and wants all else calm.
func (s *sitting) eye(t target, strength float32) *eye {
	lightness := s.inks.levels(0)
	importance := toneImportance * curve{{0, 0}, {0.5, 0.3}, {1, 12}}.at(strength)
	e := &eye{senses: []*sense{
		structureSense(t[0], lightness, 0.5),
		structureSense(t[0], lightness, 0.9),
		meanSense(t[0], lightness, 0.9, func(i int) float32 { return importance * mix(0.5, 2, s.face.values[i]) }),
	}}
	flatness := float32(0.04 * ramp(strength, 0.5, 0)) // for the look of a poster
	e.calm = make([]float32, len(s.colors))
	for i := range e.calm {
		calm := mix(backgroundCalm, mix(personCalm, faceCalm, s.face.values[i]), s.person.values[i])
		e.calm[i] = float32(calm*2*(1-strength)) + flatness
	}
	return e
}

// allowsSpeck reports whether a lone sticker may stay: in an eye it is the pupil or its glint.
func (s *sitting) allowsSpeck(i int) bool {
	inEye := abs(s.local[i].y+0.08) < 0.07 && abs(abs(s.local[i].x)-0.19) < 0.08
	return inEye && (s.colors[i] == s.inks.ramp[0] || s.colors[i] == s.inks.ramp[len(s.inks.ramp)-1])
}
