// Package repair finds the nearest design that can be built: the one with the fewest stickers changed.
// To keep a design's figures whole and change their colors instead, see package suggest.
package repair

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/parity"
)

// ErrBeyondRepair is wrapped by the error for a design that no change of stickers can help.
var ErrBeyondRepair = errors.New("no change of stickers can make this design buildable")

// Options says how to repair. The zero value changes the fewest stickers.
type Options struct {
	// KeepSymmetry changes a cube and its images under Layout.Motions alike. If not all motions can be kept, it keeps
	// as many as it can of those that leave the colors alone. Motions that exchange colors are then kept only if they
	// take no more stickers, or if no other motion can be kept.
	KeepSymmetry bool
	// KeepExchanges is like KeepSymmetry, but keeps the motions that exchange colors however many
	// stickers that takes.
	KeepExchanges bool
	// KeepColors brings in no color that the design does not paint.
	KeepColors bool
	// ClosestColors chooses among equally few changes by how close the colors are, and not by where they lie. Use it
	// when every sticker has a meaning, as in a maze, where continuing a line could close a corridor.
	ClosestColors bool
	// Lock lists directions in which no sticker may change.
	Lock []cube.Face
	// Progress, unless it is nil, is called with the number of the design's distinct patterns that are done. It may
	// be called from any goroutine.
	Progress func(done, total int)
}

// Change is one cube before and after.
type Change struct {
	At     design.Position `json:"at"`
	Before cube.Stickers   `json:"before"`
	After  cube.Stickers   `json:"after"`
}

// Stickers counts the stickers that change.
func (c Change) Stickers() (count int) {
	for i := range c.Before {
		if c.Before[i] != c.After[i] {
			count++
		}
	}
	return count
}

// Result is a repaired design.
type Result struct {
	// Design is the given one with overrides for the changes. Report is its verdict.
	Design  *design.Design
	Report  *parity.Report
	Changes []Change
	// OldOrder and OldColorOrder are what Report.Symmetry.Order and Report.ColorSymmetry.Order were before.
	OldOrder, OldColorOrder int
	// NewColors lists the colors that the design did not paint before.
	NewColors []cube.Color
	// Losses lists the motions that KeepSymmetry could not keep, and why.
	Losses []Loss
	// ExtraStickers is how many more stickers were changed because of KeepSymmetry.
	ExtraStickers int
	// CutShort reports that the search for KeepSymmetry reached its limit,
	// so that more symmetry or fewer changes may be possible.
	CutShort bool
}

// Nearest makes a design buildable from its inventory, without its suppressed colors. It changes
// the fewest stickers that the options allow. Among equally few it prefers the underside, the back,
// changes that continue a line to lone specks, close colors and fewer mirror cubes, in that order.
// The result needs no pasted sticker, even if the design allows them.
// If KeepColors or Lock cannot be met, the error wraps ErrBeyondRepair.
func Nearest(ctx context.Context, d *design.Design, o Options) (*Result, error) {
	if d.Layout().Count() == 0 {
		return nil, errors.New("the design has no cubes; make it with design.New or design.Load")
	}
	if i := slices.IndexFunc(o.Lock, func(f cube.Face) bool { return f > cube.Back }); i >= 0 {
		return nil, fmt.Errorf("%v cannot be locked, since it is not a face", o.Lock[i])
	}
	spec := d.Spec()
	d, err := design.New(spec) // its fields may have been changed, to wrong values or to zero
	if err != nil {
		return nil, err
	}
	j := newJob(d, o)
	r, err := j.run(ctx)
	if err != nil {
		return nil, err
	}
	spec.Overrides = withChanges(spec.Overrides, r.Changes)
	if r.Design, err = design.New(spec); err != nil {
		return nil, err
	}
	if r.Report, err = parity.CheckContext(ctx, r.Design); err != nil {
		return nil, err
	}
	if !r.Report.Buildable || r.Report.Pasted > 0 {
		return nil, fmt.Errorf("the repair failed its own check (%s); please report this", r.Report.Verdict())
	}
	r.OldOrder, r.OldColorOrder = j.layout.Symmetry().Order, len(j.layout.Motions())
	painted := paintedColors(j.patterns)
	r.NewColors = slices.DeleteFunc(slices.Clone(r.Report.Colors), func(c cube.Color) bool { return painted[c] })
	return r, nil
}

// run searches for the changes. It leaves the result's Design and Report for the caller to fill in.
func (j *job) run(ctx context.Context) (*Result, error) {
	if err := j.refusal(ctx); err != nil {
		return nil, err
	}
	d, err := j.fewest(ctx)
	if err != nil {
		return nil, err
	}
	fewest := d.stickers()
	if (j.KeepSymmetry || j.KeepExchanges) && fewest > 0 {
		if d, err = j.mostSymmetric(ctx, d); err != nil {
			return nil, err
		}
	}
	changes, err := j.polish(ctx, d)
	if err != nil {
		return nil, err
	}
	return &Result{Changes: changes, Losses: d.losses, ExtraStickers: d.stickers() - fewest, CutShort: d.cutShort}, nil
}

// withChanges adds an override for every face that changes. If the face has one already, that one is updated.
func withChanges(overrides []design.Override, changes []Change) []design.Override {
	type cubeFace struct {
		at   design.Position
		face cube.Face
	}
	old := make(map[cubeFace]int, len(overrides))
	for i, o := range overrides {
		old[cubeFace{o.At, o.Face}] = i
	}
	for _, change := range changes {
		for _, f := range cube.Faces() {
			before, after := change.Before.Face(f), change.After.Face(f)
			if i, had := old[cubeFace{change.At, f}]; had {
				for j, c := range after {
					if c != before[j] {
						overrides[i].Stickers[j], overrides[i].Keep[j] = c, false
					}
				}
			} else if after != before {
				overrides = append(overrides, design.Override{At: change.At, Face: f, Stickers: after})
			}
		}
	}
	return overrides
}
