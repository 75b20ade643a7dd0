package guide

import (
	"cmp"
	"io"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/buildmode"
)

// HTMLOptions says how to write a web page. The zero value is the default.
type HTMLOptions struct {
	// Builders is as in PDFOptions, and gives the same shares.
	Builders int
}

// CheckHTML returns the error with which WriteHTML would refuse a design's size or
// the options. It lets a caller find that out before the turns are searched.
func CheckHTML(d *design.Design, o HTMLOptions) error {
	return cmp.Or(checkSize(d, buildmode.MaxCubes), CheckPDF(d, PDFOptions{Builders: o.Builders}))
}

// WriteHTML writes the guide as one web page that needs no server. It shows one cube at a time, plays
// each turn, and keeps the builder's progress in the browser. It takes up to 20,000 cubes. Read cannot take it back.
func (p *Plan) WriteHTML(w io.Writer, o HTMLOptions) error {
	if err := p.checkWriting(w); err != nil {
		return err
	}
	if err := CheckHTML(p.plan.Design, o); err != nil {
		return err
	}
	return buildmode.New(&p.plan, o.Builders).WriteHTML(w)
}
