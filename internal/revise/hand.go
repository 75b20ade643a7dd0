package revise

import (
	"context"
	"fmt"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/revise/handedit"
	"github.com/cubeloom/cubeloom/parity"
)

// HandRule says what becomes of stickers and cubes that were edited by hand. Other edits, such as a name, always stay.
type HandRule string

// The rules.
const (
	AskAboutHandEdits HandRule = ""     // keep them where that is safe, and else return a *Conflict
	KeepHandEdits     HandRule = "keep" // keep them wherever they have a place
	DropHandEdits     HandRule = "drop"
)

// Cause is why hand edits are not simply kept.
type Cause string

// The causes.
const (
	Untold      Cause = "untold"      // the file has no drawing, and differs too much from what its settings draw
	NoPlace     Cause = "noPlace"     // the wall or its sides change, or cubes were added or removed by hand
	Moved       Cause = "moved"       // the picture moves beneath them
	Unbuildable Cause = "unbuildable" // painted cubes could not show their other, new stickers too
)

// Conflict is the error for hand edits that a new mosaic would spoil. DropHandEdits always settles it.
type Conflict struct {
	Cause Cause
	Edits handedit.Edits
	// CanKeep is set if KeepHandEdits settles it too.
	CanKeep bool
	// Cubes counts those that are Unbuildable.
	Cubes int
}

func (c *Conflict) Error() string {
	painted := words.Count(c.Edits.Stickers(), "sticker") + " painted by hand"
	switch {
	case c.Cause == Untold && c.Edits.Reshaped:
		return "the file does not say what was drawn, and its settings now give another wall, so hand edits cannot be told"
	case c.Cause == Untold:
		return fmt.Sprintf("the file does not say what was drawn, and differs in %s from what its settings now draw, "+
			"so hand painting cannot be told", words.Count(c.Edits.Stickers(), "sticker"))
	case c.Edits.Reshaped:
		return "cubes were added or removed by hand, and that cannot be carried over to a new mosaic"
	case c.Cause == NoPlace:
		return "the new mosaic has another size, outline or sides, with no place for the " + painted
	case c.Cause == Moved:
		return "the picture would move or be replaced beneath the " + painted
	}
	return fmt.Sprintf("with the %s and the new picture, %s could no longer be built from the same cubes", painted, words.Count(c.Cubes, "cube"))
}

// carryHandEdits returns the old design with the new drawing, and sets all of the result that follows from that.
func (r Request) carryHandEdits(ctx context.Context, result *Result) (spec design.Spec, err error) {
	edits, was, isTold, err := r.handEdits(ctx)
	if err != nil {
		return spec, err
	}
	next := result.Mosaic.Design
	settle := func(from design.Spec) (err error) {
		spec = from
		spec.Scheme, spec.CubeSizeMM = next.Scheme, next.CubeSizeMM // Read has put the file's own among the settings
		if result.Design, err = design.New(spec); err == nil {
			result.Report, err = parity.CheckContext(ctx, result.Design)
		}
		return err
	}
	switch fits, asks := edits.Fits(next), r.Hand != KeepHandEdits; {
	case r.Hand == DropHandEdits:
		err = settle(edits.Without(next))
		return spec, err
	case !isTold && asks:
		return spec, &Conflict{Cause: Untold, Edits: edits, CanKeep: fits}
	case !fits:
		return spec, &Conflict{Cause: NoPlace, Edits: edits}
	case asks && movesBeneath(edits, was, result.Drawing):
		return spec, &Conflict{Cause: Moved, Edits: edits, CanKeep: true}
	}
	if err := settle(edits.Onto(next)); err != nil {
		return spec, err
	}
	if spoiled := spoiledCubes(edits, r.Old.Design, result.Design); spoiled != nil {
		if r.Hand != KeepHandEdits {
			return spec, &Conflict{Cause: Unbuildable, Edits: edits, CanKeep: true, Cubes: len(spoiled)}
		}
		edits, result.WholeCubes = edits.WithWholeCubes(spoiled), len(spoiled)
		err = settle(edits.Onto(next))
	}
	result.Kept, result.Drawing.Painted = edits, edits.Hidden(next)
	return spec, err
}

// handEdits compares the old design with its drawing. A file that has none is drawn again from its settings, and
// isTold says whether that gave the same drawing, as far as one can know.
func (r Request) handEdits(ctx context.Context) (edits handedit.Edits, was *Drawing, isTold bool, err error) {
	if edits, ok := r.Old.HandEdits(); ok {
		return edits, r.Old.Drawing, true, nil
	}
	s, photos := r.Old.recorded.Mosaic, r.OldPhotos
	for f, name := range s.Photos() {
		if name != "" && photos[f].Photo == nil {
			photos[f] = r.Photos[f]
		}
	}
	same := r
	same.Settings, same.Photos, same.Refit = s, photos, false
	m, err := same.Mosaic(ctx)
	couldDraw := err == nil
	if !couldDraw { // a flag may have mended a setting
		if m, err = r.Mosaic(ctx); err != nil {
			return edits, nil, false, err
		}
	}
	edits = handedit.Find(m.Design, r.Old.Design, nil)
	was, err = drawingOf(m, s, photos)
	// Another way of drawing changes most cubes of a picture, and a hand few. Without "came_to"
	// the settings too may have been edited, so that no difference can be put down to a hand.
	most := 0
	if r.Old.headingLine != 0 && couldDraw {
		most = max(3, m.Report.Cubes/10)
	}
	return edits, was, !edits.Reshaped && len(edits.Painted) <= most, err
}

// movesBeneath reports whether a painted side shows another part of its photo, or shows it elsewhere.
func movesBeneath(edits handedit.Edits, was, next *Drawing) bool {
	for _, f := range cube.Faces() {
		a, b := was.Sides[f], next.Sides[f]
		if edits.Touches(f) && (a.Pixels != b.Pixels || a.Crop != b.Crop || a.Place != b.Place) {
			return true
		}
	}
	return false
}

// spoiledCubes returns the painted cubes that a kind of cube could show before, and that neither it nor a standard one can now.
func spoiledCubes(edits handedit.Edits, old, next *design.Design) (spoiled []design.Position) {
	for i, p := range edits.Painted {
		if next.Paste || i > 0 && edits.Painted[i-1].At == p.At {
			continue
		}
		before, _ := old.Layout().At(p.At)
		after, _ := next.Layout().At(p.At)
		was, is := parity.FitOf(before.Stickers(), next.Scheme), parity.FitOf(after.Stickers(), next.Scheme)
		if is != was && (is == parity.Neither || is == parity.Mirror && was != parity.Neither) {
			spoiled = append(spoiled, p.At)
		}
	}
	return spoiled
}
