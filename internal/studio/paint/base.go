// Package paint applies brush strokes to a design, and gives the verdict while a stroke is still being made.
//
// A Base is the design before the strokes. It counts its cubes by the kinds of real cube that can show
// them, and the verdict follows from those counts alone. The strokes go on an Overlay, which holds
// only the cubes that they touched. So judging a stroke takes those cubes out of the
// counts and puts them in again, whatever the design's size.
package paint

import (
	"context"
	"fmt"
	"slices"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/parallel"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/solver/allot"
)

const (
	// maxCubes counts those that touch the open air.
	maxCubes = 100_000
	// maxViews bounds the cube faces of the bounding box's front, top and side together.
	maxViews = 250_000
	maxSide  = 2_000
)

var errTooLarge = fmt.Errorf("this design is past the limit for painting by hand: %s cubes in sight, %s on a side, "+
	"and %s cube faces on the front, top and side together; make it smaller, or edit its YAML",
	words.Number(maxCubes), words.Number(maxSide), words.Number(maxViews))

// Base is a design that is ready to be painted on. It never changes, and is safe for concurrent use.
type Base struct {
	design *design.Design
	supply *allot.Supply
	paster *allot.Paster
	cache  *FitCache
	tally  tally

	joining *design.Joining

	onTable, topples bool
}

// NewBase tests every pattern of a design that the cache does not know.
func NewBase(ctx context.Context, d *design.Design, cache *FitCache) (*Base, error) {
	if isTooLarge(d.Layout()) {
		return nil, errTooLarge
	}
	b := &Base{design: d, supply: allot.SupplyOf(d), paster: allot.PasterOf(d), cache: cache, tally: tally{}, onTable: d.Spec().OnTable}
	b.topples, b.joining = d.Layout().Toppling() != nil, d.Layout().Joining()
	patterns := d.Layout().Patterns()
	classes := make([]class, len(patterns))
	classify := func(i int) { classes[i] = b.classOf(&patterns[i].Stickers) }
	if err := parallel.Until(ctx, len(patterns), classify); err != nil {
		return nil, err
	}
	for i, p := range patterns {
		b.tally[classes[i]] += p.Cubes
	}
	return b, nil
}

func isTooLarge(l *design.Layout) bool {
	size := l.Size()
	if slices.Max(size[:]) > maxSide || size[0]*size[1]+size[1]*size[2]+size[0]*size[2] > maxViews {
		return true
	}
	inSight := 0
	for range l.Surface() {
		if inSight++; inSight > maxCubes {
			return true
		}
	}
	return false
}
