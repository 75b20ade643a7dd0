// Package repair finds the nearest design that can be built.
package repair

import (
	"context"
	"errors"
	"fmt"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/parity"
)

// ErrBeyondRepair is wrapped by the error for a design that no change of stickers can help.
var ErrBeyondRepair = errors.New("no change of stickers can make this design buildable")

// Options says how to repair. The zero value changes the fewest stickers.
type Options struct {
	// Progress, unless it is nil, is told from any goroutine how many of the design's different patterns are done.
	Progress func(done, total int)
}

// Change is one cube before and after.
type Change struct {
	At     design.Position `json:"at"`
	Before cube.Stickers   `json:"before"`
	After  cube.Stickers   `json:"after"`
}

// Result is a repaired design.
type Result struct {
	// Design is the given one with overrides for the changes. Report is its verdict.
	Design  *design.Design
	Report  *parity.Report
	Changes []Change
}

// Nearest makes a design buildable from its inventory, without its suppressed colors.
// It changes the fewest stickers, then takes the closest colors, then the fewest mirror cubes.
func Nearest(ctx context.Context, d *design.Design, o Options) (*Result, error) {
	if d.Layout().Count() == 0 {
		return nil, errors.New("the design has no cubes; make it with design.New or design.Load")
	}
	spec := d.Spec()
	d, err := design.New(spec) // its fields may have been changed, to wrong values or to zero
	if err != nil {
		return nil, err
	}
	changes, err := nearest(ctx, d, o)
	if err != nil {
		return nil, err
	}
	spec.Overrides = withChanges(spec.Overrides, changes)
	repaired, err := design.New(spec)
	if err != nil {
		return nil, err
	}
	report, err := parity.CheckContext(ctx, repaired)
	if err != nil {
		return nil, err
	}
	if !report.Buildable {
		return nil, fmt.Errorf(`%w: some cubes have too many painted stickers to do without the colors in "suppress"`, ErrBeyondRepair)
	}
	return &Result{repaired, report, changes}, nil
}

// withChanges overrides every face that changes, in place of any override that it had.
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
			after := change.After.Face(f)
			if i, had := old[cubeFace{change.At, f}]; had {
				overrides[i].Stickers = after
			} else if after != change.Before.Face(f) {
				overrides = append(overrides, design.Override{At: change.At, Face: f, Stickers: after})
			}
		}
	}
	return overrides
}
