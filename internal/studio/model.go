package studio

import (
	"bytes"
	"errors"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design/model"
	"github.com/cubeloom/cubeloom/internal/describe"
)

func init() { offer("model.import", modelImport) }

// modelRequest asks for a file's model or silhouette, or without an upload for lettering. The rest is as in model.Options.
type modelRequest struct {
	Name      string       `json:"name,omitzero"`
	Upload    uploadID     `json:"upload,omitzero"`
	Lettering string       `json:"lettering,omitzero"`
	Height    int          `json:"height,omitzero"`
	Cubes     int          `json:"cubes,omitzero"`
	Depth     int          `json:"depth,omitzero"`
	Up        model.UpAxis `json:"up,omitzero"`
	Side      *cube.Face   `json:"side,omitzero"`
	Color     cube.Color   `json:"color,omitzero"`
}

type modelMade struct {
	Text string `json:"text"`
	// Request has the size that was chosen, if one was needed.
	Request modelRequest    `json:"request"`
	Size    [3]int          `json:"size"`
	Side    cube.Face       `json:"side"`
	Notes   []string        `json:"notes"`
	Facts   []describe.Fact `json:"facts"`
}

// firstCubes is enough to know a figure by, and quick to make on a phone.
const firstCubes = 1500

func modelImport(c *call, r modelRequest) (modelMade, error) {
	made, err := c.sculptureOf(r)
	// Without a size, a mesh has none and a scene of voxels may be too large.
	wrong, _ := errors.AsType[*model.OptionError](err)
	if r.Height == 0 && r.Cubes == 0 && (errors.Is(err, model.ErrNoSize) || wrong != nil && wrong.Field == "Height") {
		r.Cubes = firstCubes
		made, err = c.sculptureOf(r)
	}
	if err != nil {
		return modelMade{}, err
	}
	return modelMade{
		Text: string(made.File), Request: r, Size: made.Report.Size, Side: made.Side,
		Notes: append([]string{}, made.Notes...), Facts: describe.Holding(made.Design, made.Report, made.HollowSaves),
	}, nil
}

func (c *call) sculptureOf(r modelRequest) (*model.Sculpture, error) {
	o := model.Options{
		Height: r.Height, Cubes: r.Cubes, Depth: r.Depth, Up: r.Up, Side: r.Side, Color: r.Color,
		Progress: c.progress("Making the sculpture"),
	}
	if r.Upload == "" {
		return model.Lettering(c.ctx, r.Lettering, o)
	}
	content, err := c.contentOf(r.Upload)
	if err != nil {
		return nil, err
	}
	return model.Import(c.ctx, r.Name, bytes.NewReader(content), o)
}
