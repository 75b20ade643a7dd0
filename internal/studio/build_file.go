package studio

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"strings"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/guide"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/guidefile"
	"github.com/cubeloom/cubeloom/render"
)

func init() { offer("build.file", buildFile) }

// buildFormat is a guidefile.Format, or else the lettered sheet, which needs no plan.
type buildFormat string

const (
	buildPDF   buildFormat = "pdf"
	buildHTML  buildFormat = "html"
	buildJSON  buildFormat = "json"
	buildCSV   buildFormat = "csv"
	buildSheet buildFormat = "sheet"
)

var buildMediaTypes = map[buildFormat]string{
	buildPDF: "application/pdf", buildHTML: "text/html", buildJSON: "application/json", buildCSV: "text/csv",
	buildSheet: "application/pdf",
}

type buildFileRequest struct {
	buildRequest
	Format buildFormat `json:"format"`
}

// check returns what is known to stand in the way of a file before any turns are searched.
func (f buildFormat) check(d *design.Design, choices buildChoices) error {
	switch {
	case f == buildSheet:
		return render.CheckImage(d, render.Options{View: render.Sheet})
	case choices.Scrambled && choices.Old != buildGuideFile{}:
		return errors.New("scrambled cubes are in no known state, so they do not go with an old guide")
	case choices.Scrambled && f != buildPDF && f != buildHTML:
		return errBuildScrambled
	case choices.Scrambled:
		return cmp.Or(guidefile.Format(f).Check(d, choices.printing()), plan.CheckScrambled(d.Layout()))
	}
	return guidefile.Format(f).Check(d, choices.printing())
}

// buildFile names the file after the source that came with the job, so that no later edit can misname it.
func buildFile(c *call, r buildFileRequest) (file, error) {
	d, err := c.buildDesign(r.buildRequest)
	if err != nil {
		return file{}, err
	}
	if !r.Choices.isGiven() {
		report, err := c.reportOf(r.source)
		if err != nil {
			return file{}, err
		}
		if !report.Buildable {
			return file{}, &guide.UnbuildableError{Report: report}
		}
	}
	printing := r.Choices.printing()
	if err := r.Format.check(d, r.Choices); err != nil {
		return file{}, err
	}
	var content bytes.Buffer
	var ending string
	switch {
	case r.Format == buildSheet:
		var paper string
		o := guide.SheetOptions{Paper: printing.Paper, BlackAndWhite: printing.BlackAndWhite}
		paper, err = guide.WriteSheet(c.ctx, &content, d, o)
		ending = "-sheet-" + strings.ReplaceAll(paper, " ", "-") + ".pdf"
	case r.Choices.Scrambled && r.Format == buildHTML:
		ending, err = "-patterns.html", guide.WritePatternsHTML(c.ctx, &content, d, guide.HTMLOptions{Builders: printing.Builders})
	case r.Choices.Scrambled:
		ending, err = "-patterns.pdf", guide.WritePatterns(c.ctx, &content, d, printing)
	default:
		ending, err = "-guide."+string(r.Format), c.buildWrite(&content, r)
	}
	stem := r.stem()
	if r.Choices.isGiven() {
		stem = strings.TrimSuffix(stem, "-guide")
	}
	return file{stem + ending, buildMediaTypes[r.Format], content.Bytes()}, err
}

func (c *call) buildWrite(w io.Writer, r buildFileRequest) error {
	found, err := c.buildPlan(r.buildRequest)
	if err != nil {
		return err
	}
	c.progress("Writing the guide")(0, 0)
	return guidefile.Format(r.Format).Write(c.ctx, w, found.plan, r.Choices.printing())
}
