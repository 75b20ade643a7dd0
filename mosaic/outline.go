package mosaic

import (
	"image"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
	"github.com/cubeloom/cubeloom/mosaic/internal/subject"
)

// Stroke is a line on an upright photo that mends the outline of its subject. What lies under it is kept or dropped,
// with all around that looks the same. Its measures are in percent, so that it fits the photo at any resolution.
type Stroke struct {
	// Keep adds to the subject. A stroke without it takes away.
	Keep bool `json:"keep,omitempty"`
	// Width is in percent of the photo's longer side, above 0 and at most 50.
	Width float32 `json:"width"`
	// Points, 1 to 200 of them, run from 0, 0 at the photo's top left corner to 100, 100 at its bottom right.
	Points [][2]float32 `json:"points"`
}

const mostStrokes, mostPoints, widestStroke = 100, 200, 50

func checkStrokes(f cube.Face, strokes []Stroke) error {
	if len(strokes) > mostStrokes {
		return badOption("Strokes", "the %s photo has %d, past the limit of %d; take some away", f, len(strokes), mostStrokes)
	}
	isOutside := func(p [2]float32) bool { return !(min(p[0], p[1]) >= 0 && max(p[0], p[1]) <= 100) }
	for n, k := range strokes {
		const about = "stroke %d of the %s photo "
		switch {
		case !(k.Width > 0 && k.Width <= widestStroke):
			return badOption("Strokes", about+"is %v percent wide; it must be above 0, up to the limit of %d", n+1, f, k.Width, widestStroke)
		case len(k.Points) == 0 || len(k.Points) > mostPoints:
			return badOption("Strokes", about+"has %d points; it must have from 1 to the limit of %d", n+1, f, len(k.Points), mostPoints)
		case slices.ContainsFunc(k.Points, isOutside):
			return badOption("Strokes", about+"leaves it; points are in percent, from 0 to 100", n+1, f)
		}
	}
	return nil
}

// mended returns a photo with these strokes in place of its own.
func mended(s *subject.Source, strokes []Stroke) *subject.Source {
	converted := make([]subject.Stroke, len(strokes))
	for n, k := range strokes {
		converted[n] = subject.Stroke(k)
	}
	return s.Mended(converted)
}

// mendPhotos puts each photo's strokes on it.
func (o *Options) mendPhotos() error {
	for f, p := range o.Photos {
		if err := checkStrokes(cube.Face(f), o.Strokes[f]); err != nil {
			return err
		}
		if p == nil {
			continue
		}
		if source := mended(p.source, o.Strokes[f]); source != p.source {
			o.Photos[f] = &Photo{source}
		}
	}
	return nil
}

// Outline returns a mask that is opaque where a face's photo was taken to show the subject. It covers the whole
// photo, at a lower resolution. It is nil if no subject was taken, as when the outline is unsure.
func (m *Mosaic) Outline(f cube.Face) *image.Alpha {
	if m == nil || f > cube.Back || m.Options.Photos[f] == nil {
		return nil
	}
	source, style := m.Options.Photos[f].source, Style(m.record.Sides[f].Style)
	find := source.Outline
	if m.Options.CutOut {
		find = source.CutOut
	} else if source.Strokes == nil && (style == Auto || style == Graphic) {
		return nil
	}
	outline := find()
	if !outline.IsSure {
		return nil
	}
	mask := image.NewAlpha(image.Rectangle{Max: outline.Size()})
	for i, v := range outline.Values {
		mask.Pix[i] = uint8(255 * num.Clamp(v, 0, 1))
	}
	return mask
}
