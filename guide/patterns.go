package guide

import (
	"context"
	"errors"
	"io"
	"slices"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/booklet"
	"github.com/cubeloom/cubeloom/internal/pieces"
	"github.com/cubeloom/cubeloom/internal/plan"
	"github.com/cubeloom/cubeloom/parity"
)

// WritePatterns writes a PDF for scrambled cubes whose state is not known: the faces of a wall without
// turns, and a page that teaches how to make any face. It searches for nothing and carries no plan.
// The wall must be painted on one side. Builders share the cubes evenly, and Beginner changes nothing.
// Its errors are those of New and WritePDF.
func WritePatterns(ctx context.Context, w io.Writer, d *design.Design, o PDFOptions) error {
	o.Beginner = false
	if w == nil {
		return errors.New("the writer is nil")
	}
	if err := CheckPDF(d, o); err != nil {
		return err
	}
	if !isOneSidedWall(d.Layout()) {
		return errors.New("patterns without turns are for a wall that is painted on one side; " +
			"for any other design, solve the cubes first")
	}
	report, err := parity.CheckContext(ctx, d)
	if err != nil {
		return err
	}
	if !report.Buildable {
		return &UnbuildableError{report}
	}
	unsolved, err := plan.New(ctx, d, report)
	if err != nil {
		return err
	}
	layout := o.forBooklet()
	layout.Scrambled = true
	return booklet.Write(ctx, w, unsolved, layout)
}

func isOneSidedWall(l *design.Layout) bool {
	side, isWall := l.Wall()
	return isWall && !slices.ContainsFunc(l.Patterns(), func(p design.Pattern) bool {
		return slices.Contains(pieces.Painted(&p.Stickers), side.Opposite())
	})
}
