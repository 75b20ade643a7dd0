package describe

import (
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/parity"
	"github.com/cubeloom/cubeloom/render"
)

// Picture adds to a picture's options what the report has to tell it.
func Picture(o render.Options, d *design.Design, r *parity.Report) render.Options {
	o.Verdict, o.Unbuildable, o.Whole = r.Verdict(), !r.Buildable, r.Completed()
	if o.View == render.Parity {
		o.Marks = Marks(d, r)
	}
	return o
}

// Marks lists the cubes that must be of one form, and those that cannot be made.
func Marks(d *design.Design, r *parity.Report) (marks []render.Mark) {
	if r.Fits.Either == r.Cubes {
		return nil
	}
	pairAt := map[design.Position]int{}
	for i, pair := range r.Pairs() {
		pairAt[pair.Standard], pairAt[pair.Mirror] = i+1, i+1
	}
	for c := range d.Layout().Surface() {
		switch fit := r.Fit(c); {
		case fit == parity.Mirror:
			marks = append(marks, render.Mark{At: c.At, Kind: render.MirrorCube, Pair: pairAt[c.At]})
		case fit == parity.Standard:
			marks = append(marks, render.Mark{At: c.At, Kind: render.StandardCube, Pair: pairAt[c.At]})
		case fit == parity.Neither && !r.Possible(c):
			marks = append(marks, render.Mark{At: c.At, Kind: render.ImpossibleCube})
		}
	}
	return marks
}
