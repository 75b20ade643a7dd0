package render

import (
	"context"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/parity"
)

// MarkKind says why a cube is marked.
type MarkKind uint8

// The kinds of mark. Each has a shape and a letter of its own.
const (
	// MirrorCube is a place that takes only a mirror cube.
	MirrorCube MarkKind = iota
	// StandardCube is a place that takes only a standard cube.
	StandardCube
	// ImpossibleCube is a place that no cube can fill.
	ImpossibleCube
	// PastedCube is a place whose cube gets pasted stickers.
	PastedCube
)

// Mark singles out a cube in the Parity view.
type Mark struct {
	At   design.Position
	Kind MarkKind
	// Pair numbers the parity pair that the cube is in, from 1; 0 is none.
	Pair int
}

// Marks lists the cubes that must be standard, those that must be mirror cubes, those that cannot be made, and those
// that get pasted stickers. It checks the design itself unless r is its report (see parity.Report.IsFor).
func Marks(d *design.Design, r *parity.Report) []Mark {
	marks, _ := findMarks(context.Background(), d, r)
	return marks
}

func findMarks(ctx context.Context, d *design.Design, r *parity.Report) (marks []Mark, err error) {
	if !r.IsFor(d) {
		if r, err = parity.CheckContext(ctx, d); err != nil {
			return nil, err
		}
	}
	if r.Fits.Either == r.Cubes && r.Pasted == 0 {
		return nil, nil
	}
	pairAt, pastes := map[design.Position]int{}, r.PastedByCube()
	for i, pair := range r.Pairs() {
		if r.Pasted > 0 { // stickers take the place of some pairs, or of all
			break
		}
		pairAt[pair.Standard], pairAt[pair.Mirror] = i+1, i+1
	}
	for c := range surface(ctx, d.Layout()) {
		switch fit := r.Fit(c); {
		case pastes[c.At] > 0:
			marks = append(marks, Mark{At: c.At, Kind: PastedCube})
		case r.Pasted > 0 && len(r.Uses) == 1: // all cubes are alike
		case fit == parity.Mirror:
			marks = append(marks, Mark{At: c.At, Kind: MirrorCube, Pair: pairAt[c.At]})
		case fit == parity.Standard:
			marks = append(marks, Mark{At: c.At, Kind: StandardCube, Pair: pairAt[c.At]})
		case fit == parity.Neither && !r.Possible(c):
			marks = append(marks, Mark{At: c.At, Kind: ImpossibleCube})
		}
	}
	return marks, ctx.Err()
}
