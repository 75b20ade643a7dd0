// Package suggest keeps a design's geometry and searches for colorings that can be built. A coloring gives each
// painting its colors, and may turn or flip it.
package suggest

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/parallel"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/solver/allot"
)

const (
	defaultLimit = 12
	maxLimit     = 200
	maxColors    = 6
)

// Options narrows the search. The zero value asks for the twelve best colorings.
type Options struct {
	// Limit is the most suggestions to return, up to 200; 0 means 12.
	Limit int
	// Colors, unless it is 0, is the exact number of colors to show.
	Colors int
	// Unpair lets paired faces differ. They are also unpaired when nothing else works, and when pairs
	// would have to be turned and would still take more mirror cubes.
	Unpair bool
	// NoTurn leaves every painting the way up that it is. Otherwise paintings may be turned and flipped.
	NoTurn bool
	// RecolorOverrides recolors an override with its side's painting if the face lies behind another cube, as many
	// do in an imported figure. Other overrides always stay. Paintings are then turned only if that saves mirror
	// cubes or nothing else works, and in that case all overrides stay.
	RecolorOverrides bool
	// Quick gives an answer sooner, by limiting the search to a twentieth of the work. It is CutShort more often.
	Quick bool
	// Pins are colors and faces that must stay, or become what is asked.
	Pins []Pin
	// Progress, unless it is nil, is called with the number of found colorings that have been laid out and checked.
	// It may be called from any goroutine.
	Progress func(done, total int)
}

// Result is the best colorings: by fewest mirror cubes, then fewest changes, then most symmetry, then fewest colors.
//
// If the design has a drawing (stickers, rules, or several hole colors), its own symmetry counts more. Colorings that lose the
// fewest color-keeping motions come first, and lost exchanges of colors count after mirror cubes. If the design also
// has a seed in two colors, the colorings that leave every drawing unchanged come before all others, and symmetry
// does not count among them.
type Result struct {
	Suggestions []Suggestion
	// Unpaired is set if the search allowed paired faces to differ.
	Unpaired bool
	// CutShort is set if the search stopped at its limit of work, so that there may be better ones.
	CutShort bool
	// Motions is the symmetry of a design with a drawing, and nil for any other.
	Motions []design.Motion
	// Tried says what was searched, if there are no suggestions. Unless CutShort is set, no such
	// coloring can be built.
	Tried string
	// Advice says what to do if there are no suggestions.
	Advice string
}

// Suggestion is one coloring.
type Suggestion struct {
	// Design differs from the given one in its paintings only, or with RecolorOverrides in its overrides too. It can be built.
	Design *design.Design
	// Colors lists the colors that the design shows.
	Colors      []cube.Color
	MirrorCubes int
	// Changes counts, painting by painting, the colors that differ from the given ones, and one more if it is turned or flipped.
	Changes int
	// Turned counts the paintings that are turned or flipped.
	Turned int
	// Lost lists the result's Motions that this coloring lacks. A motion that kept every color
	// counts as lost if it now exchanges some.
	Lost []design.Motion
}

// Colorings searches for colorings that the design's inventory can show, without
// its suppressed colors. Two colors of one painting never become one. Finding none is no error.
func Colorings(ctx context.Context, d *design.Design, o Options) (*Result, error) {
	switch {
	case d.Layout().Count() == 0:
		return nil, errors.New("the design has no cubes; make it with design.New or design.Load")
	case o.Limit < 0 || o.Limit > maxLimit:
		return nil, fmt.Errorf("the number of colorings must be from 1 to the limit of %d, not %d", maxLimit, o.Limit)
	case o.Colors < 0 || o.Colors > maxColors:
		return nil, fmt.Errorf("the number of colors must be from 1 to 6, not %d", o.Colors)
	}
	o.Limit = cmp.Or(o.Limit, defaultLimit)
	if lacking := allot.SupplyOf(d).Lacks(d.Layout().Count()); lacking > 0 {
		advice := fmt.Sprintf("The inventory is %s short, whatever the colors.", words.Count(lacking, "cube"))
		return &Result{Advice: advice}, nil
	}
	s, err := searchOverridesFirst(ctx, d, o)
	if err != nil {
		return nil, err
	}
	return s.result(ctx, d)
}

// searchOverridesFirst recolors overrides if it may. That rules out turning, so it turns instead where that does better.
func searchOverridesFirst(ctx context.Context, d *design.Design, o Options) (*search, error) {
	recolored, err := searchPairedFirst(ctx, d, o)
	if err != nil || !recolored.recolorsOverrides || o.NoTurn || len(recolored.best) > 0 && recolored.best[0].mirrors == 0 {
		return recolored, err
	}
	o.RecolorOverrides = false
	turned, err := searchPairedFirst(ctx, d, o)
	if err != nil || len(turned.best) > 0 && (len(recolored.best) == 0 || turned.best[0].mirrors < recolored.best[0].mirrors) {
		return turned, err
	}
	if len(recolored.best) == 0 { // so that it says what both have tried
		recolored.cutShort = recolored.cutShort || turned.cutShort
		recolored.tooVaried, recolored.hidesColors = turned.tooVaried, turned.hidesColors
	}
	return recolored, nil
}

func searchPairedFirst(ctx context.Context, d *design.Design, o Options) (*search, error) {
	paired := d.Paintings()
	var single []design.Painting
	for _, p := range paired {
		single = append(single, p.Split()...)
	}
	if o.Unpair || len(single) == len(paired) {
		return searched(ctx, d, single, o, false)
	}
	alike, err := searched(ctx, d, paired, o, false)
	if err != nil {
		return nil, err
	}
	// In a design that also has a seed, letting paired faces differ is better than changing a drawing.
	hasFallback := len(alike.best) > 0
	redraws := hasFallback && alike.best[0].redrawn > alike.start.redrawn
	if hasFallback && !redraws && (alike.best[0].mirrors == 0 || alike.hasUnturned) {
		return alike, nil
	}
	apart, err := searched(ctx, d, single, o, redraws)
	if err != nil || hasFallback && (len(apart.best) == 0 || !redraws && apart.best[0].mirrors >= alike.best[0].mirrors) {
		return alike, err
	}
	apart.cutShort = apart.cutShort || alike.cutShort && len(apart.best) > 0
	return apart, nil
}

func searched(ctx context.Context, d *design.Design, paintings []design.Painting, o Options, keepDrawings bool) (*search, error) {
	g, err := geometryOf(ctx, d, paintings, o)
	if err != nil {
		return nil, err
	}
	for _, pin := range o.Pins {
		if err := pin.check(g); err != nil {
			return nil, err
		}
	}
	s := newSearch(ctx, g, d, o)
	s.run(keepDrawings)
	return s, ctx.Err()
}

func repainted(d *design.Design, paintings []design.Painting) (*design.Design, error) {
	spec := d.Spec()
	spec.Paintings = append([]design.Painting{}, paintings...)
	return design.New(spec)
}

func (s *search) result(ctx context.Context, d *design.Design) (*Result, error) {
	result := &Result{Unpaired: len(s.paintings) > len(d.Paintings()), CutShort: s.cutShort || s.tooVaried}
	for _, m := range s.motions {
		result.Motions = append(result.Motions, m.Motion)
	}
	if len(s.best) == 0 {
		result.Tried, result.Advice = s.tried(d), s.advice(d)
		return result, nil
	}
	result.Suggestions = make([]Suggestion, len(s.best))
	faults, step := make([]error, len(s.best)), parallel.Steps(len(s.best), s.options.Progress)
	err := parallel.Until(ctx, len(s.best), func(i int) {
		defer step()
		result.Suggestions[i], faults[i] = s.best[i].suggestion(d, s.geometry)
	})
	if err := cmp.Or(err, cmp.Or(faults...)); err != nil {
		return nil, err
	}
	return result, nil
}
