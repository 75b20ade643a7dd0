package studio

import (
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/parity"
)

// designsKept covers the design on screen, a few steps of undo and another tab.
const designsKept = 6

// source is a design file as the page holds it.
type source struct {
	FileName string `json:"fileName"`
	Text     string `json:"text"`
}

// designOf reads a source. Jobs share the design, so none may change it.
func (c *call) designOf(s source) (*design.Design, error) {
	return c.designs.Get(c.ctx, s, designsKept, func() (*design.Design, error) {
		return design.Parse(s.FileName, []byte(s.Text))
	})
}

// reportOf checks a source. The report has its Design.
func (c *call) reportOf(s source) (*parity.Report, error) {
	d, err := c.designOf(s)
	if err != nil {
		return nil, err
	}
	return c.reports.Get(c.ctx, s, designsKept, func() (*parity.Report, error) { return parity.CheckContext(c.ctx, d) })
}

// edit returns the source's text changed to say what the spec does, with its comments kept.
// It remembers the new design, since the page asks about that next.
func (c *call) edit(s source, spec design.Spec) (string, error) {
	d, err := c.designOf(s)
	if err != nil {
		return "", err
	}
	next, content, err := d.Edit(spec)
	if err != nil {
		return "", err
	}
	s.Text = string(content)
	c.rememberDesign(s, next)
	return s.Text, nil
}

// rememberDesign saves reading a source again.
func (c *call) rememberDesign(s source, d *design.Design) {
	_, _ = c.designs.Get(c.ctx, s, designsKept, func() (*design.Design, error) { return d, nil }) // it fails only if the job has ended
}
