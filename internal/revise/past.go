package revise

import (
	"cmp"
	"context"
	"image"
	"maps"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/revise/handedit"
	"github.com/cubeloom/cubeloom/internal/settings"
	"github.com/cubeloom/cubeloom/mosaic"
)

// past is what the old file was drawn as, and how it was edited since. It is zero for a first mosaic.
type past struct {
	drawing *Drawing
	edits   handedit.Edits
	// isGuess is set if the drawing was made today, and differs too much from the file to tell what was painted.
	isGuess bool
	// earlier is nil if there is no drawing to keep.
	earlier *mosaic.Earlier
	// crop, unless it is empty, becomes a setting, to hold the frame that an earlier release chose.
	crop string
}

// follow draws the new mosaic, and returns the past that it follows from. Where the old stickers may hide
// hand painting, it keeps them all if the change is small, since nothing need be told then.
func (r Request) follow(ctx context.Context) (p past, m *mosaic.Mosaic, err error) {
	var guessed past
	switch {
	case r.Old == nil:
	case r.Old.Drawing != nil:
		p = r.recall(ctx)
	default:
		if guessed, err = r.guess(ctx); err != nil {
			return p, nil, err
		}
		p = r.adopt(guessed)
	}
	if m, err = r.draw(ctx, p); err != nil || p.drawing == nil || !p.drawing.MayBePainted {
		return p, m, err
	}
	if r.Hand != DropHandEdits && hasNote(m, mosaic.Revised) {
		return p, m, nil
	}
	if guessed.drawing == nil {
		if guessed, err = r.guess(ctx); err != nil {
			return p, nil, err
		}
	}
	m, err = r.draw(ctx, guessed)
	return guessed, m, err
}

func hasNote(m *mosaic.Mosaic, topic mosaic.Topic) bool {
	return slices.ContainsFunc(m.Notes, func(n mosaic.Note) bool { return n.Topic == topic })
}

// recall compares the old design with the drawing that it holds.
func (r Request) recall(ctx context.Context) past {
	p := past{drawing: r.Old.Drawing}
	p.edits, _ = r.Old.HandEdits()
	record := p.drawing.Record
	if record == "" && !r.Fresh {
		record = r.recordAgain(ctx)
	}
	if record != "" {
		p.earlier = &mosaic.Earlier{Design: r.Old.drawn, Record: record}
	}
	return p
}

// recordAgain returns a Record for a drawing that has none, as after Upgrade. It is empty unless the
// drawing's own photos are at hand, and are still framed as they were.
func (r Request) recordAgain(ctx context.Context) string {
	was, same := r.Old.Drawing, r
	same.Settings, same.Photos, same.Refit = was.Settings, [6]Photo{}, false
	for f, side := range was.Sides {
		if f == cube.Back && was.Settings.OppositeBack {
			continue
		}
		given := slices.Concat(r.Photos[:], r.OldPhotos[:])
		at := slices.IndexFunc(given, func(photo Photo) bool { return photo.Photo != nil && photo.Fingerprint == side.Photo })
		if at < 0 || int(f) >= len(same.Photos) {
			return ""
		}
		same.Photos[f] = given[at]
	}
	m, err := same.draw(ctx, past{})
	if err != nil || !handedit.IsSameShape(m.Design.Layout(), r.Old.drawn.Layout()) {
		return ""
	}
	again, err := drawingOf(m, same.Settings, same.Photos)
	if err != nil || !maps.EqualFunc(was.Sides, again.Sides, Side.liesLike) {
		return ""
	}
	return again.Record
}

// withScaledCrops scales each crop that is the old one, if its photo now has another resolution.
func (p past) withScaledCrops(s settings.Mosaic, photos [6]Photo) settings.Mosaic {
	s.Crop = cmp.Or(s.Crop, p.crop)
	for f, text := range s.Crops() {
		if p.drawing == nil || !isSameCrop(*text, *p.drawing.Settings.Crops()[f]) {
			continue
		}
		old, photo := parseCrop(*text), cmp.Or(photos[f].Photo, photos[cube.Front].Photo)
		if crop := resized(old, p.drawing.Sides[cube.Face(f)].Pixels, photo.Size()); !crop.Empty() && crop != old {
			*text = settings.Crop(crop)
		}
	}
	return s
}

// resized returns a part of a photo at another resolution. It is empty if the two sizes differ in their proportions.
func resized(part image.Rectangle, was, is image.Point) image.Rectangle {
	if was.X == 0 || was.Y == 0 || !space.IsResized(was, is) {
		return image.Rectangle{}
	}
	return space.Mapped(part, image.Rectangle{Max: was}, image.Rectangle{Max: is})
}
