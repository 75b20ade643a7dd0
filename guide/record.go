package guide

import (
	"errors"
	"fmt"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/solver/pieces"
	"github.com/cubeloom/cubeloom/solve"
)

const (
	maxCoordinate = 5_000_000 // no design is longer
	maxMoves      = 100
	maxSchemeName = 100
)

// record is one cube's entry in a guide file, as it was read. Any field may be missing or wrong.
type record struct {
	At       []int          `json:"at"`
	Stickers cube.Stickers  `json:"stickers"`
	Scheme   string         `json:"scheme"`
	Hold     *solve.Hold    `json:"hold"`
	Moves    *cube.Moves    `json:"moves"`
	Before   *cube.Stickers `json:"before"`
	State    *cube.Stickers `json:"state"`
	Paste    *cube.Stickers `json:"paste"`
	Peel     *cube.Stickers `json:"peel"`
	From     []int          `json:"from"`
	Shown    cube.Stickers  `json:"shown"`
	Shortest bool           `json:"shortest"`
	Unbuilt  bool           `json:"unbuilt"`

	line int
}

// check finds every fault that does not depend on the scheme's colors. It also fills in a missing
// scheme from the state.
func (r *record) check() error {
	isOutside := func(n int) bool { return n < 0 || n >= maxCoordinate }
	isPosition := func(at []int) bool { return len(at) == 3 && !slices.ContainsFunc(at, isOutside) }
	switch {
	case !isPosition(r.At), r.From != nil && !isPosition(r.From):
		return fmt.Errorf(`a cube's "at" and "from" are three whole numbers from 0, below %s`, words.Number(maxCoordinate))
	case (r.Hold == nil) != (r.Moves == nil), r.Moves == nil && r.State == nil:
		return errors.New(`a cube needs both "hold" and "moves", or else "state" alone`)
	case r.Moves != nil && len(*r.Moves) > maxMoves:
		return fmt.Errorf("a cube has more than %d moves", maxMoves)
	case r.State == nil && (r.From != nil || r.Before != nil || r.Stickers == cube.Stickers{} && len(*r.Moves) > 0):
		return errors.New(`a cube lacks its "state"`)
	case r.Scheme != words.Shorten(words.OneLine(r.Scheme), maxSchemeName), r.Scheme == "" && r.State == nil:
		return fmt.Errorf(`a cube's "scheme" is a name of one line, up to %d characters`, maxSchemeName)
	case r.Peel != nil && r.From == nil:
		return errors.New(`a cube has "peel", and comes "from" nowhere`)
	case r.Unbuilt && r.From != nil:
		return errors.New(`a cube is "unbuilt", and yet comes "from" an old place`)
	case r.State == nil:
		return nil
	}
	scheme, err := solve.SchemeOf(*r.State)
	if err != nil {
		return fmt.Errorf(`the "state" at %v is %w`, r.position(), err)
	}
	if r.Scheme == "" {
		r.Scheme = scheme.String()
	}
	return nil
}

func (r *record) position() design.Position { return design.Position(r.At) }

// canReplay reports whether the record has turns, and says what state they start from.
func (r *record) canReplay() bool { return r.Moves != nil && (r.From == nil || r.Before != nil) }

// replay returns the cube as the record's turns leave it. It fails if the record's fields contradict each other.
func (r *record) replay(scheme cube.Scheme) (plan.OldCube, error) {
	c := Cube{At: r.position(), Stickers: r.Stickers, Turns: solve.Turns{Scheme: scheme}}
	if r.Before != nil {
		c.Before = *r.Before
	}
	if r.Paste != nil {
		c.Paste = *r.Paste
	}
	if r.canReplay() {
		c.Hold, c.Moves = *r.Hold, *r.Moves
		made, err := c.Result()
		if err != nil {
			return plan.OldCube{}, err
		}
		c.State = made
		if r.State != nil && *r.State != made {
			return plan.OldCube{}, errors.New(`its turns do not lead to its "state"`)
		}
	} else {
		c.State = *r.State
	}
	centers, _ := cube.NewScheme("", pieces.Centers(&c.State))
	switch {
	case !scheme.SameCube(centers):
		return plan.OldCube{}, fmt.Errorf("its centers are not those of a %s cube", scheme)
	case r.Paste != nil && r.Moves != nil && c.Paste != pieces.Misses(c.Stickers, c.State):
		return plan.OldCube{}, fmt.Errorf(`its "paste" is not what its turns on a %s cube leave wrong of its "stickers"`, scheme)
	case !pieces.Covered(c.State, c.Paste).Shows(c.Stickers):
		return plan.OldCube{}, fmt.Errorf(`its turns on a %s cube do not make its "stickers"`, scheme)
	}
	old := c.asOld()
	if !r.canReplay() {
		old.Undo = nil
	}
	if r.From != nil {
		old.Was = &plan.OldCube{At: design.Position(r.From), Scheme: scheme, State: c.Before, Shown: r.Shown}
		if r.Peel != nil {
			old.Was.Paste = *r.Peel
		}
	}
	return old, nil
}

// turns returns the turns of a record that has some.
func (r *record) turns(scheme cube.Scheme) solve.Turns {
	turns := solve.Turns{Scheme: scheme, Hold: *r.Hold, Moves: *r.Moves, Shortest: r.Shortest}
	if r.Before != nil {
		turns.Before = *r.Before
	}
	return turns
}
