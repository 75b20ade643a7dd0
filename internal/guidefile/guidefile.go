// Package guidefile picks the writer of package guide for a file's extension, for the command and the studio.
package guidefile

import (
	"context"
	"fmt"
	"io"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/guide"
	"github.com/cubeloom/cubeloom/internal/build/plan"
)

// Format is a kind of file that a plan can be written as. Its value is the file's extension, without the dot.
type Format string

// The formats.
const (
	PDF  Format = "pdf"
	HTML Format = "html"
	JSON Format = "json"
	CSV  Format = "csv"
)

// Check returns the error with which guide.New or Write would refuse a design's size or
// the options. It lets a caller find that out before the turns are searched.
func (f Format) Check(d *design.Design, o guide.PDFOptions) error {
	switch f {
	case PDF:
		return guide.CheckPDF(d, o)
	case HTML:
		return guide.CheckHTML(d, guide.HTMLOptions{Builders: o.Builders})
	case JSON, CSV:
		return plan.CheckSize(d, guide.MaxCubes)
	}
	return f.unknown()
}

// Write writes a plan. Of the options, a web page takes only Builders, and JSON and CSV take none.
func (f Format) Write(ctx context.Context, w io.Writer, p *guide.Plan, o guide.PDFOptions) error {
	switch f {
	case PDF:
		return p.WritePDF(ctx, w, o)
	case HTML:
		return p.WriteHTML(w, guide.HTMLOptions{Builders: o.Builders})
	case JSON:
		return p.WriteJSON(w)
	case CSV:
		return p.WriteCSV(w)
	}
	return f.unknown()
}

func (f Format) unknown() error {
	return fmt.Errorf("there is no guide of the kind %q; choose pdf, html, json or csv", string(f))
}
