// Package parity says exactly what real cubes can show: first one cube, and
// from that a whole design, with its parity pairs, colors and inventory.
package parity

import (
	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/pieces"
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

// String returns "neither", "standard", "mirror" or "either".
func (f Fit) String() string { return [...]string{"neither", "standard", "mirror", "either"}[f] }

// MarshalText writes the fit as String does.
func (f Fit) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// FitOf tests whether a cube of the scheme, or of its mirror, can be turned to
// show every sticker of the pattern that is not Free. The answer is exact.
func FitOf(pattern cube.Stickers, scheme cube.Scheme) Fit {
	fit := Neither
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
