// Package solve finds short turns that make a pattern on a solved cube.
//
// A pattern on one face gets the fewest turns possible, from a table. One on several
// faces takes a search of a fraction of a second, and the first that needs more than
// four turns also builds about 200 MB of tables, which are kept. A search is bounded
// by work and never by the clock, so an answer is the same on every machine.
package solve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/pieces"
	"github.com/cubeloom/cubeloom/internal/search"
)

// MaxEffort is the highest Options.Effort.
const MaxEffort = 1000

// ErrImpossible is wrapped by the error for a pattern that the cube cannot show.
// Package parity tells that beforehand, and explains it.
var ErrImpossible = errors.New("impossible pattern")

// Request is a pattern and the cube to make it on. It may gain fields, so name those that you set.
type Request struct {
	// Pattern is what the cube must show. Free stickers may end up as any color.
	Pattern cube.Stickers
	// Scheme is that of the cube. The zero Scheme means western.
	Scheme cube.Scheme
	// AllowMirror takes the scheme's mirror for a pattern that the scheme itself cannot show.
	AllowMirror bool
}

// Options says how to search. The zero value is the default.
type Options struct {
	// Effort, up to MaxEffort, makes a search so many times as long, for shorter
	// turns; 0 means 1. It makes no difference to a pattern on one face.
	Effort int
	// Progress, unless it is nil, is told after each distinct request how many are done,
	// and how many there are. Calls come one at a time, from any goroutine.
	Progress func(done, total int)
}

func (o Options) check() error {
	if o.Effort < 0 || o.Effort > MaxEffort {
		return fmt.Errorf("the effort must be from 1 to the limit of %d, not %d", MaxEffort, o.Effort)
	}
	return nil
}

// One returns turns for a request, having replayed them. If the context ends first, it returns its error.
func One(ctx context.Context, r Request, o Options) (Turns, error) {
	answers, err := All(ctx, []Request{r}, o)
	if err != nil {
		return Turns{}, err
	}
	return answers[0], nil
}

func answer(ctx context.Context, r Request, effort int) (Turns, error) {
	scheme, err := r.fittingScheme()
	if err != nil {
		return Turns{}, err
	}
	found, err := search.Find(ctx, search.Request{Pattern: r.Pattern, Scheme: scheme}, cmp.Or(effort, 1))
	if err != nil {
		return Turns{}, err
	}
	hold := Hold{Up: found.Held.Color(cube.Up), Front: found.Held.Color(cube.Front)}
	turns := Turns{Scheme: scheme, Hold: hold, Moves: found.Moves, Shortest: found.Shortest}
	if made, err := turns.Result(); err != nil || !made.Shows(r.Pattern) {
		return Turns{}, fmt.Errorf("internal error, please report it: %q on a %s cube, %s, does not make %s",
			turns.Moves, scheme, hold, r.Pattern)
	}
	return turns, nil
}

// fittingScheme returns the scheme of the cube to turn.
func (r Request) fittingScheme() (cube.Scheme, error) {
	if highest := slices.Max(r.Pattern[:]); highest > cube.Green {
		return cube.Scheme{}, fmt.Errorf("a pattern has the value %d, which is not a color", highest)
	}
	scheme := cmp.Or(r.Scheme, cube.Western())
	switch {
	case scheme.Color(cube.Up) == cube.Free:
		return cube.Scheme{}, fmt.Errorf("the scheme %q has a name but no colors", scheme)
	case pieces.Fits(&r.Pattern, scheme):
		return scheme, nil
	case r.AllowMirror && pieces.Fits(&r.Pattern, scheme.Mirror()):
		return scheme.Mirror(), nil
	}
	return cube.Scheme{}, fmt.Errorf("%w: a %s cube cannot show %s", ErrImpossible, scheme, r.Pattern)
}
