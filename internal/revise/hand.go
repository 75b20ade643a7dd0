package revise

import (
	"context"
	"fmt"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/revise/handedit"
	"github.com/cubeloom/cubeloom/mosaic"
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
		return "the file does not say what was edited by hand, and its settings now give a wall of another size or outline"
	case c.Cause == Untold:
		return fmt.Sprintf("the file does not say which stickers were painted by hand. It differs in %s from what its settings now draw, "+
			"which may be painting, another photo, or the way that an earlier release drew", words.Count(c.Edits.Stickers(), "sticker"))
	case c.Edits.Reshaped:
		return "cubes were added or removed by hand, and that cannot be carried over to a new mosaic"
	case c.Cause == NoPlace:
		return "the new mosaic has another size, outline or sides, with no place for the " + painted
	case c.Cause == Moved:
		return "the picture would move or be replaced beneath the " + painted
	}
	return fmt.Sprintf("%s with hand painting could not show the new picture too, or only as a mirror cube", words.Count(c.Cubes, "cube"))
}

// carryHandEdits returns the old design with the new drawing, and sets all of the result that follows from that.
func (r Request) carryHandEdits(ctx context.Context, p past, result *Result) (spec design.Spec, err error) {
	edits, next := p.edits, result.Mosaic.Design
	settle := func(from design.Spec) (err error) {
		spec = from
		spec.Scheme, spec.CubeSizeMM = next.Scheme, next.CubeSizeMM // Read has put the file's own among the settings
		spec.Stickerless = next.Stickerless
		if old := r.Old.Design; slices.Equal(r.Settings.Palette, p.drawing.Settings.Palette) {
			spec.Palette, spec.Labels = old.Palette, old.Labels
		}
		if result.Design, err = design.New(spec); err == nil {
			result.Report, err = parity.CheckContext(ctx, result.Design)
		}
		return err
	}
	switch fits, asks := edits.Fits(next), r.Hand != KeepHandEdits; {
	case r.Hand == DropHandEdits || r.Old.isBlank():
		err = settle(edits.Without(next))
		return spec, err
	case p.isGuess && asks:
		return spec, &Conflict{Cause: Untold, Edits: edits, CanKeep: fits}
	case !fits:
		return spec, &Conflict{Cause: NoPlace, Edits: edits}
	case asks && movesBeneath(edits, p.drawing, result, r.Fresh):
		return spec, &Conflict{Cause: Moved, Edits: edits, CanKeep: true}
	}
	if err := settle(edits.Onto(next)); err != nil {
		return spec, err
	}
	if spoiled := spoiledCubes(edits, r.Old.Design, result.Design); spoiled != nil {
		if r.Hand != KeepHandEdits {
			return spec, &Conflict{Cause: Unbuildable, Edits: edits, CanKeep: true, Cubes: len(spoiled)}
		}
		edits, result.WholeCubes = edits.WithWholeCubes(spoiled, next), len(spoiled)
		err = settle(edits.Onto(next))
	}
	result.Kept, result.Drawing.Painted = edits, edits.Hidden(next)
	return spec, err
}

// movesBeneath reports whether a painted side shows another photo, or shows its own elsewhere.
func movesBeneath(edits handedit.Edits, was *Drawing, next *Result, isFresh bool) bool {
	isAnew := isFresh || hasNote(next.Mosaic, mosaic.DrawnAnew)
	for _, f := range cube.Faces() {
		a, b := was.Sides[f], next.Drawing.Sides[f]
		if edits.Touches(f) && (isAnew && a.Photo != b.Photo || !a.liesLike(b)) {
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
