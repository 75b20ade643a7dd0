package quote

// Turns are counted here without any search. One whole face is looked up, and its count is the
// guide's. A cube with several faces is estimated from what those would take on cubes of their own.

import (
	"context"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/pieces"
	"github.com/cubeloom/cubeloom/internal/search"
	"github.com/cubeloom/cubeloom/parity"
)

// WorkOf counts or estimates the turns from solved cubes, for a buildable design.
func WorkOf(ctx context.Context, r *parity.Report) (Work, error) {
	work, hundredths := Work{Cubes: r.Cubes}, 0
	costs := map[cube.Scheme]*search.FaceCosts{}
	for pattern, scheme := range r.Patterns() {
		if err := ctx.Err(); err != nil {
			return Work{}, err
		}
		if costs[scheme] == nil {
			costs[scheme] = search.NewFaceCosts(scheme)
		}
		each, isExact := hundredthsOf(&pattern.Stickers, costs[scheme])
		hundredths += each * pattern.Cubes
		work.Estimated = work.Estimated || !isExact
	}
	work.Turns = (hundredths + 50) / 100
	if work.Estimated {
		work.Turns = Roughly(work.Turns)
	}
	return work, nil
}

func hundredthsOf(pattern *cube.Stickers, costs *search.FaceCosts) (hundredths int, isExact bool) {
	faces := pieces.Painted(pattern)
	apart, isWhole, isRegular := 0, true, true
	for _, f := range faces {
		face := pattern.Face(f)
		isWhole = isWhole && !slices.Contains(face[:], cube.Free)
		face, colors := filled(face)
		isRegular = isRegular && colors <= 2
		apart += costs.Turns(face)
	}
	switch {
	case len(faces) < 2:
		return 100 * apart, isWhole || apart == 0
	case apart == 0:
		return 0, isWhole
	case isRegular: // as fractals are, whose faces help each other along
		return 450 + 25*apart, false
	}
	return HundredthsOfPhotos(len(faces), apart), false
}

// filled gives a face's Free stickers its commonest color, and counts its colors.
func filled(face [9]cube.Color) (_ [9]cube.Color, colors int) {
	var counts [7]int
	commonest := cube.White
	for _, c := range face {
		counts[c]++
	}
	for _, c := range cube.Colors() {
		colors += min(counts[c], 1)
		if counts[c] > counts[commonest] {
			commonest = c
		}
	}
	for i, c := range face {
		if c == cube.Free {
			face[i] = commonest
		}
	}
	return face, colors
}

// HundredthsOfPhotos returns the mean turns that guides gave a cube with several faces of photos,
// given what those would take apart. docs/performance.md says how near that comes.
func HundredthsOfPhotos(faces, apart int) int {
	switch faces {
	case 2:
		return 760 + 28*apart
	case 3:
		return 1500
	}
	return 1800
}

// Roughly rounds to two digits, so that an estimate looks like one.
func Roughly(n int) int {
	unit := 1
	for n >= 100*unit {
		unit *= 10
	}
	return (n + unit/2) / unit * unit
}
