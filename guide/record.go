package guide

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/pieces"
	"github.com/cubeloom/cubeloom/internal/plan"
	"github.com/cubeloom/cubeloom/internal/words"
	"github.com/cubeloom/cubeloom/solve"
)

const (
	maxCoordinate  = 5_000_000 // no design is longer
	maxRecordBytes = 1 << 16
	maxMoves       = 100
	maxSchemeName  = 100
)

// record is a Cube as a file has it: any field may be missing, and none is believed yet.
type record struct {
	At       []int          `json:"at"`
	Stickers cube.Stickers  `json:"stickers"`
	Scheme   string         `json:"scheme"`
	Hold     *solve.Hold    `json:"hold"`
	Moves    *cube.Moves    `json:"moves"`
	Before   *cube.Stickers `json:"before"`
	State    *cube.Stickers `json:"state"`
	From     []int          `json:"from"`

	end int64 // its offset in the file
}

// parseRecord checks all that does not depend on the colors of the scheme.
func parseRecord(text []byte) (r record, err error) {
	if len(text) > maxRecordBytes {
		return r, errors.New("this is far too long for a cube")
	}
	if err := json.Unmarshal(text, &r); err != nil {
		return r, err
	}
	isOutside := func(n int) bool { return n < 0 || n >= maxCoordinate }
	switch {
	case len(r.At) != 3 || slices.ContainsFunc(r.At, isOutside):
		return r, fmt.Errorf(`a cube's "at" is three whole numbers from 0, below %s`, words.Number(maxCoordinate))
	case (r.Hold == nil) != (r.Moves == nil), r.Moves == nil && r.State == nil:
		return r, errors.New(`a cube needs both "hold" and "moves", or else "state" alone`)
	case r.Moves != nil && len(*r.Moves) > maxMoves:
		return r, fmt.Errorf("a cube has more than %d moves", maxMoves)
	case r.State == nil && (r.From != nil || r.Before != nil || r.Stickers == cube.Stickers{} && len(*r.Moves) > 0):
		return r, errors.New(`a cube lacks its "state"`)
	case r.Scheme != words.Shorten(words.OneLine(r.Scheme), maxSchemeName), r.Scheme == "" && r.State == nil:
		return r, fmt.Errorf(`a cube's "scheme" is a name of one line, up to %d characters`, maxSchemeName)
	case r.State == nil:
		return r, nil
	}
	scheme, err := solve.SchemeOf(*r.State)
	if err != nil {
		return r, fmt.Errorf(`the "state" at %v is %w`, r.position(), err)
	}
	if r.Scheme == "" {
		r.Scheme = scheme.String()
	}
	return r, nil
}

func (r *record) position() design.Position { return design.Position(r.At) }

// replay returns the cube that the record leaves standing, if all its fields agree on that.
func (r *record) replay(scheme cube.Scheme) (plan.OldCube, error) {
	c := Cube{At: r.position(), Stickers: r.Stickers, Turns: solve.Turns{Scheme: scheme}}
	if r.Before != nil {
		c.Before = *r.Before
	}
	// The turns of a cube that came from elsewhere can be replayed only if it says how it looked.
	canReplay := r.Moves != nil && (r.From == nil || r.Before != nil)
	if canReplay {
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
	case !c.State.Shows(c.Stickers):
		return plan.OldCube{}, fmt.Errorf(`its turns on a %s cube do not make its "stickers"`, scheme)
	}
	old := c.asOld()
	if !canReplay {
		old.Undo = nil
	}
	return old, nil
}
