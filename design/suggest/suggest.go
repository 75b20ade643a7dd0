// Package suggest keeps a design's geometry and searches for colorings that can be built.
package suggest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/allot"
	"github.com/cubeloom/cubeloom/internal/parallel"
	"github.com/cubeloom/cubeloom/internal/words"
)

const (
	defaultLimit = 12
	maxLimit     = 200
	maxColors    = 6
)

// Options narrows the search. The zero value asks for the twelve best colorings.
type Options struct {
	// Limit is the most suggestions to return, up to 200.
	Limit int
	// Colors, unless it is 0, is the exact number of colors to show.
	Colors int
	// Unpair lets paired faces differ. They are also unpaired when nothing else works.
	Unpair bool
	// Progress, unless it is nil, is told from any goroutine how many of the colorings found are laid out and checked.
	Progress func(done, total int)
}

// Result is the best colorings: by fewest mirror cubes, then fewest changes, then fewest colors.
type Result struct {
	Suggestions []Suggestion
	// Unpaired is set if paired faces were let differ.
	Unpaired bool
	// Partial is set if the search stopped at its limit of work, so that there may be better ones.
	Partial bool
	// Advice says what to do if there are no suggestions.
	Advice string
}

// Suggestion is one coloring.
type Suggestion struct {
	// Design differs from the given one in its paintings only. It can be built.
	Design *design.Design
	// Colors are those that it shows.
	Colors      []cube.Color
	MirrorCubes int
	// Changes counts the backgrounds, holes and plain colors that differ from the given ones.
	Changes int
}

// Colorings searches for colorings that the design's inventory can show, without
// its suppressed colors. Finding none is no error.
func Colorings(ctx context.Context, d *design.Design, o Options) (Result, error) {
	switch {
	case d.Layout().Count() == 0:
		return Result{}, errors.New("the design has no cubes; make it with design.New or design.Load")
	case o.Limit < 0 || o.Limit > maxLimit:
		return Result{}, fmt.Errorf("the number of colorings must be from 1 to the limit of %d, not %d", maxLimit, o.Limit)
	case o.Colors < 0 || o.Colors > maxColors:
		return Result{}, fmt.Errorf("the number of colors must be from 1 to 6, not %d", o.Colors)
	}
	o.Limit = cmp.Or(o.Limit, defaultLimit)
	paired := d.Paintings()
	var single []design.Painting
	for _, p := range paired {
		if p.Kind == design.StickerPainting {
			single = append(single, p)
		} else {
			single = append(single, p.Split()...)
		}
	}
	if !o.Unpair {
		result, err := colorings(ctx, d, paired, o)
		if err != nil || len(result.Suggestions) > 0 || len(single) == len(paired) {
			return result, err
		}
	}
	result, err := colorings(ctx, d, single, o)
	result.Unpaired = len(single) > len(paired)
	return result, err
}

func repainted(d *design.Design, paintings []design.Painting) (*design.Design, error) {
	spec := d.Spec()
	spec.Paintings = append([]design.Painting{}, paintings...)
	return design.New(spec)
}

func colorings(ctx context.Context, d *design.Design, paintings []design.Painting, o Options) (Result, error) {
	supply := allot.SupplyOf(d)
	if lacking := supply.Lacks(d.Layout().Count()); lacking > 0 {
		return Result{Advice: fmt.Sprintf("The inventory is %s short, whatever the colors.", words.Count(lacking, "cube"))}, nil
	}
	g, err := geometryOf(ctx, d, paintings)
	if err != nil {
		return Result{}, err
	}
	s := newSearch(g, paintings, supply, d.Suppress, o)
	if err := s.run(ctx); err != nil {
		return Result{}, err
	}
	result := Result{Partial: s.work > maxWork, Advice: "Change single stickers with repair."}
	if slices.Contains(g.shown[cube.White:firstVariable], true) {
		result.Advice = "Stickers that are spelled out keep their colors here; repair changes those."
	} else if d.Inventory != nil || d.Suppress != nil || o.Colors != 0 {
		result.Advice = `Try without "inventory", "suppress" or a number of colors, or change single stickers with repair.`
	}
	result.Suggestions = slices.Grow(result.Suggestions, len(s.best))[:len(s.best)]
	faults, step := make([]error, len(s.best)), parallel.Steps(len(s.best), o.Progress)
	err = parallel.Until(ctx, len(s.best), func(i int) {
		defer step()
		result.Suggestions[i], faults[i] = s.best[i].suggestion(d, paintings)
	})
	if err := cmp.Or(err, cmp.Or(faults...)); err != nil {
		return Result{}, err
	}
	return result, nil
}
