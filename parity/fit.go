// Package parity says exactly what real cubes can show: first one cube, and
// from that a whole design, with its parity pairs, colors and inventory.
//
// [FitOf] answers for one cube, and [Check] for a design. A parity pair is a place that takes only a
// standard cube and one that takes only a mirror cube, whose right and left colors are swapped.
package parity

import (
	"fmt"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/solver/pieces"
)

// Fit says which of a scheme and its mirror can show a pattern.
type Fit uint8

// The four fits.
const (
	Neither Fit = iota
	Standard
	Mirror
	Either
)

var fitNames = []string{"neither", "standard", "mirror", "either"}

// String returns "neither", "standard", "mirror" or "either".
func (f Fit) String() string { return words.Name("Fit", f, fitNames) }

// MarshalText writes the fit as String does.
func (f Fit) MarshalText() ([]byte, error) {
	if f > Either {
		return nil, fmt.Errorf("%v is not a fit", f)
	}
	return []byte(f.String()), nil
}

// UnmarshalText reads what MarshalText writes.
func (f *Fit) UnmarshalText(text []byte) error {
	i := slices.Index(fitNames, string(text))
	if i < 0 {
		return fmt.Errorf("%q is not a fit; use neither, standard, mirror or either", text)
	}
	*f = Fit(i)
	return nil
}

func hasColors(scheme cube.Scheme) bool { return scheme.Color(cube.Up) != cube.Free }

// invalidInput says what is wrong with a scheme without colors or a sticker that is no color. It
// returns "" for valid input.
func invalidInput(pattern *cube.Stickers, scheme cube.Scheme) string {
	switch {
	case !hasColors(scheme):
		return "the scheme has no colors"
	case slices.Max(pattern[:]) > cube.Green:
		return "a sticker is none of the six colors"
	}
	return ""
}

// FitOf tests whether a cube of the scheme, or of its mirror, can be turned to
// show every sticker of the pattern that is not Free. The answer is exact.
// A scheme without colors, such as the zero Scheme, shows nothing.
func FitOf(pattern cube.Stickers, scheme cube.Scheme) Fit {
	fit := Neither
	if invalidInput(&pattern, scheme) != "" {
		return fit
	}
	if pieces.Fits(&pattern, scheme) {
		fit |= Standard
	}
	if pieces.Fits(&pattern, scheme.Mirror()) {
		fit |= Mirror
	}
	return fit
}

// Complete fills in a pattern's Free stickers as a real cube of the scheme could
// have them, as near to a solved cube as possible. It reports false if the cube
// cannot show the pattern.
func Complete(pattern cube.Stickers, scheme cube.Scheme) (cube.Stickers, bool) {
	if invalidInput(&pattern, scheme) != "" {
		return pattern, false
	}
	var solved cube.Stickers
	for held := range pieces.Holds(&pattern, scheme) {
		if solved = held.Solved(); solved.Shows(pattern) {
			return solved, true
		}
	}
	const wrong = 100 // more than all the Free stickers together
	var costs pieces.Costs
	for i, wanted := range pattern {
		if wanted == cube.Free {
			costs.Prefer(i, solved[i], 1)
		} else {
			costs.Prefer(i, wanted, wrong)
		}
	}
	if state, cost := pieces.Cheapest(&costs, scheme); cost < wrong {
		return state, true
	}
	return pattern, false
}
