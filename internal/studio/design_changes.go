package studio

import (
	"bytes"
	"errors"
	"path"
	"strings"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/canvas"
	"github.com/cubeloom/cubeloom/render"
)

func init() {
	offer("design.changePicture", designChangePicture)
	offer("build.changePicture", buildChangePicture)
}

// changeRequest is a design and the one that it was before.
type changeRequest struct {
	source
	Before source `json:"before"`
}

func designChangePicture(c *call, r changeRequest) (file, error) {
	before, err := c.designOf(r.Before)
	if err != nil {
		return file{}, err
	}
	return c.comparisonPicture(before, r.source)
}

func (c *call) comparisonPicture(before *design.Design, s source) (file, error) {
	after, err := c.designOf(s)
	if err != nil {
		return file{}, err
	}
	change, err := render.Compare(before, after)
	if err != nil {
		return file{}, err
	}
	return c.changePicture(change, s)
}

// buildChangePicture marks the cubes that the plan on the Build screen changes. With SoFar it marks those in which the
// design differs from that guide's, whether they were built or not.
func buildChangePicture(c *call, r buildRequest) (file, error) {
	if r.SoFar != nil {
		old, err := c.buildGiven(r.SoFar.Guide)
		if err != nil {
			return file{}, err
		}
		return c.comparisonPicture(old.Report().Design(), r.source)
	}
	if r.Choices.Old == (buildGuideFile{}) || r.Choices.isGiven() {
		return file{}, errors.New("there is no change to draw; start from an old guide first")
	}
	old, err := c.buildGiven(r.Choices.Old)
	if err != nil {
		return file{}, err
	}
	found, err := c.buildFromChoices(r)
	if err != nil {
		return file{}, err
	}
	p := found.plan
	return c.changePicture(render.Change{Before: old.Report().Design(), After: p.Report().Design(), Cubes: p.Changes()}, r.source)
}

func (c *call) changePicture(change render.Change, s source) (file, error) {
	picture, err := change.Image(c.ctx, render.Options{})
	if err != nil {
		return file{}, err
	}
	var encoded bytes.Buffer
	err = canvas.EncodePNG(&encoded, picture)
	return file{s.stem() + "-changes.png", "image/png", encoded.Bytes()}, err
}

// stem is the file's name without its folder and its extension.
func (s source) stem() string { return strings.TrimSuffix(path.Base(s.FileName), path.Ext(s.FileName)) }
