package revise

import (
	"context"
	"image"
	"maps"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/revise/handedit"
	"github.com/cubeloom/cubeloom/internal/settings"
	"github.com/cubeloom/cubeloom/mosaic"
)

// past is what the old file was drawn as, and how it was edited since. It is zero for a first mosaic.
type past struct {
	drawing *Drawing
	edits   handedit.Edits
	// isTold is unset if the drawing is only a guess.
	isTold bool
	// earlier is nil if there is no drawing to keep.
	earlier *mosaic.Earlier
}

// recall compares the old design with its drawing. A file that has none is drawn again from its settings.
func (r Request) recall(ctx context.Context) (p past, err error) {
	if r.Old == nil {
		return p, nil
	}
	if edits, ok := r.Old.HandEdits(); ok {
		p = past{drawing: r.Old.Drawing, edits: edits, isTold: true}
		record := p.drawing.Record
		if record == "" && !r.Fresh {
			record = r.recordAgain(ctx)
		}
		if record != "" {
			p.earlier = &mosaic.Earlier{Design: r.Old.drawn, Record: record}
		}
		return p, ctx.Err()
	}
	s, photos := r.Old.recorded.Mosaic, r.OldPhotos
	for f, name := range s.Photos() {
		if name != "" && photos[f].Photo == nil {
			photos[f] = r.Photos[f]
		}
	}
	same := r
	same.Settings, same.Photos, same.Refit = s, photos, false
	m, err := same.draw(ctx, past{})
	couldDraw := err == nil
	if !couldDraw { // a flag may have mended a setting
		if m, err = r.draw(ctx, past{}); err != nil {
			return p, err
		}
	}
	p.edits = handedit.Find(m.Design, r.Old.Design, nil)
	if p.drawing, err = drawingOf(m, s, photos); err != nil {
		return p, err
	}
	// Another way of drawing changes most cubes of a picture, and a hand few. Without "came_to"
	// the settings too may have been edited, so that no difference can be put down to a hand.
	most := 0
	if r.Old.headingLine != 0 && couldDraw {
		most = max(3, m.Report.Cubes/10)
	}
	if p.isTold = !p.edits.Reshaped && len(p.edits.Painted) <= most; p.isTold {
		p.earlier = &mosaic.Earlier{Design: m.Design, Record: p.drawing.Record}
	}
	return p, nil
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

// scaledCrop returns the crop of some settings. If it is the old one, and the photo now has another resolution, it is scaled to match.
func (p past) scaledCrop(s settings.Mosaic, front Photo) string {
	var o mosaic.Options
	if p.drawing == nil || s.Crop == "" || s.Crop != p.drawing.Settings.Crop || chosen(s).readCrop(&o) != nil {
		return s.Crop
	}
	was, is := p.drawing.Sides[cube.Front].Pixels, front.Size()
	if was == is || was.X == 0 || was.Y == 0 {
		return s.Crop
	}
	scaled := func(at image.Point) image.Point {
		return image.Pt((2*at.X*is.X+was.X)/(2*was.X), (2*at.Y*is.Y+was.Y)/(2*was.Y))
	}
	const rounding = 2 // pixels of the larger photo
	if skew := was.X*is.Y - was.Y*is.X; max(skew, -skew) > rounding*max(was.X, was.Y, is.X, is.Y) {
		return s.Crop
	}
	return settings.Crop(image.Rectangle{scaled(o.Crop.Min), scaled(o.Crop.Max)})
}
