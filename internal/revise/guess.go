package revise

// These functions serve a file that does not say what was drawn, such as one of an earlier release.

import (
	"context"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/revise/handedit"
	"github.com/cubeloom/cubeloom/internal/settings"
	"github.com/cubeloom/cubeloom/mosaic"
	"github.com/cubeloom/cubeloom/parity"
)

// guess draws the old file again from its settings, and takes what differs for hand painting.
func (r Request) guess(ctx context.Context) (p past, err error) {
	same := r
	same.Settings, same.Photos, same.Shape, same.Refit = r.Old.recorded.Mosaic, r.OldPhotos, nil, false
	for f, name := range same.Settings.Photos() {
		if name != "" && same.Photos[f].Photo == nil {
			same.Photos[f] = r.Photos[f]
		}
	}
	if d := r.Old.Drawing; d != nil { // the file's settings may have been edited since
		names := same.Settings.Photos()
		same.Settings = d.Settings
		for f, name := range names {
			same.Settings.SetPhoto(cube.Face(f), name)
		}
	}
	m, err := same.draw(ctx, past{})
	isAsRecorded := err == nil && (r.Old.headingLine != 0 || r.Old.Drawing != nil)
	if err != nil { // a flag may have mended a setting
		if m, err = r.draw(ctx, past{}); err != nil {
			return p, err
		}
	}
	if crop := r.Old.headingCrop; isAsRecorded && r.hasOldPhotos() && crop != "" && crop != settings.Crop(m.Chosen.Crop) && r.keepsFrame() {
		if held, err := same.draw(ctx, past{crop: crop}); err == nil {
			m, same.Settings.Crop, p.crop = held, crop, crop
		}
	}
	p.edits = handedit.Find(m.Design, r.Old.Design, nil)
	if p.drawing, err = drawingOf(m, same.Settings, same.Photos); err != nil {
		return p, err
	}
	// Another way of drawing changes most cubes of a picture, and a hand few. Without "came_to"
	// the settings too may have been edited, so that no difference can be put down to a hand.
	most := 0
	if isAsRecorded {
		most = max(3, m.Report.Cubes/10)
	}
	if p.isGuess = p.edits.Reshaped || len(p.edits.Painted) > most; !p.isGuess {
		p.earlier = &mosaic.Earlier{Design: m.Design, Record: p.drawing.Record}
	}
	return p, ctx.Err()
}

// hasOldPhotos reports whether the request has all the photos that the old file names.
func (r Request) hasOldPhotos() bool {
	for f, name := range r.Old.recorded.Photos() {
		if name != "" && r.OldPhotos[f].Photo == nil {
			return false
		}
	}
	return true
}

// keepsFrame reports whether the old file left its frame to cubeloom, and nothing asks for another.
func (r Request) keepsFrame() bool {
	was, is := r.Old.recorded, r.Settings
	front, oldFront := r.Photos[cube.Front], r.OldPhotos[cube.Front]
	return !r.Fresh && r.keptSize() != [3]int{} && was.Crop == "" && is.Crop == "" && is.Frame == was.Frame && is.Fit == was.Fit &&
		is.Style == was.Style && front.Photo != nil && oldFront.Photo != nil && front.Size() == oldFront.Size()
}

// adopt takes the stickers of a released file for its drawing, if its painting cannot be told. It returns
// the guess itself where mosaic.Make could not keep them all.
func (r Request) adopt(guessed past) past {
	isOwn := r.hasOldPhotos() || r.Hand == KeepHandEdits
	if !guessed.isGuess || guessed.edits.Reshaped || r.Old.headingLine == 0 || !isOwn || r.Hand == DropHandEdits {
		return guessed
	}
	made, err := design.Parse(r.Old.fileName, []byte(guessed.drawing.Design))
	if err != nil {
		return guessed
	}
	spec := made.Spec()
	for i, painting := range guessed.edits.Onto(made).Paintings[:len(spec.Paintings)] {
		staysSet := func(was, is cube.Color) bool { return (was == cube.Free) == (is == cube.Free) }
		if !slices.EqualFunc(slices.Concat(spec.Paintings[i].Rows...), slices.Concat(painting.Rows...), staysSet) {
			return guessed
		}
		spec.Paintings[i] = painting
	}
	if made, err = design.New(spec); err != nil {
		return guessed
	}
	if report := parity.Check(made); !report.Buildable || report.Fits.Mirror > 0 {
		return guessed
	}
	drawing := *guessed.drawing
	drawing.MayBePainted = true
	return past{
		drawing: &drawing, edits: handedit.Find(made, r.Old.Design, nil), crop: guessed.crop,
		earlier: &mosaic.Earlier{Design: made, Record: drawing.Record},
	}
}
