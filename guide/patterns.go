package guide

import (
	"context"
	"errors"
	"io"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/build/booklet"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/build/tablet"
	"github.com/cubeloom/cubeloom/parity"
)

// WritePatterns writes a PDF for scrambled cubes whose state is not known. It shows the faces of a wall without
// turns, and has a page that teaches how to make any face. It does no search, and the file has no plan inside. The
// wall must be painted on one side only. Builders get about equal work, in plain blocks where that is fair, and
// Beginner is ignored. Its errors are those of New and WritePDF.
func WritePatterns(ctx context.Context, w io.Writer, d *design.Design, o PDFOptions) error {
	o.Beginner = false
	if err := CheckPDF(d, o); err != nil {
		return err
	}
	unsolved, err := patternsOf(ctx, w, d)
	if err != nil {
		return err
	}
	layout := o.forBooklet()
	layout.Scrambled = true
	return booklet.Write(ctx, w, unsolved, layout)
}

// WritePatternsHTML is WritePatterns for tablets, with the same shares. The page leads through each face, a sticker at
// a time. Its errors are those of New and WriteHTML.
func WritePatternsHTML(ctx context.Context, w io.Writer, d *design.Design, o HTMLOptions) error {
	if err := CheckHTML(d, o); err != nil {
		return err
	}
	unsolved, err := patternsOf(ctx, w, d)
	if err != nil {
		return err
	}
	file, err := d.Spec().Encode()
	if err != nil {
		return err
	}
	job := tablet.NewScrambled(unsolved, o.Builders)
	job.Design = string(file)
	return job.WriteHTML(w)
}

// patternsOf returns the plan, without turns, for a file that is to be written to w.
func patternsOf(ctx context.Context, w io.Writer, d *design.Design) (*plan.Plan, error) {
	if w == nil {
		return nil, errors.New("the writer is nil")
	}
	if err := plan.CheckScrambled(d.Layout()); err != nil {
		return nil, err
	}
	report, err := parity.CheckContext(ctx, d)
	if err != nil {
		return nil, err
	}
	if !report.Buildable {
		return nil, &UnbuildableError{report}
	}
	return plan.New(ctx, d, report)
}
