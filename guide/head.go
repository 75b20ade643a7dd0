package guide

import (
	"errors"
	"unicode/utf8"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/shade"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/plan"
)

// head is the fields of a JSON guide that come before its cubes, which are needed to print it again. The keys are
// those of a design file, and defaults are left out.
type head struct {
	Name        string `json:"name"`
	Description string `json:"description,omitempty"`
	// Scheme is always written. A guide that lacks it comes from an earlier release, which did not
	// write Avoid either.
	Scheme      string                `json:"scheme"`
	SchemeNames cube.SchemeNames      `json:"scheme_names,omitempty"`
	Palette     map[cube.Color]string `json:"palette,omitempty"`
	Labels      map[cube.Color]label  `json:"labels,omitempty"`
	Cube        measures              `json:"cube,omitzero"`
	Suppress    []cube.Color          `json:"suppress,omitempty"`
	Hollow      bool                  `json:"hollow,omitempty"`
	OnTable     bool                  `json:"on_table,omitempty"`
	Avoid       string                `json:"avoid,omitempty"`
	FromName    string                `json:"from_name,omitempty"`
}

type label struct {
	Name   string `json:"name"`
	Letter string `json:"letter"`
}

type measures struct {
	SizeMM      float64 `json:"size_mm"`
	WeightG     float64 `json:"weight_g"`
	Stickerless bool    `json:"stickerless,omitempty"`
}

// oneCube makes a design of one cube from a spec without a shape. That checks the spec and fills in its defaults.
func oneCube(spec design.Spec) (*design.Design, error) {
	spec.Shape, spec.Paintings = design.Shape{Kind: design.LayersShape, Layers: [][][]bool{{{true}}}}, []design.Painting{}
	return design.New(spec)
}

func headOf(p *plan.Plan) (head, error) {
	usual, err := oneCube(design.Spec{})
	if err != nil {
		return head{}, err
	}
	d, spec := p.Design, p.Design.Spec()
	h := head{
		Name: d.Name, Description: d.Description, Scheme: d.Scheme.String(),
		Palette: map[cube.Color]string{}, Labels: map[cube.Color]label{},
		SchemeNames: d.SchemeNames, Suppress: d.Suppress, Hollow: spec.Hollow, OnTable: spec.OnTable,
	}
	for _, c := range cube.Colors() {
		if d.Palette[c] != usual.Palette[c] {
			h.Palette[c] = shade.Hex(d.Palette[c])
		}
		if d.Labels[c] != usual.Labels[c] {
			h.Labels[c] = label{d.Labels.Name(c), string(d.Labels.Letter(c))}
		}
	}
	if d.CubeSizeMM != usual.CubeSizeMM || d.CubeWeightG != usual.CubeWeightG || d.Stickerless {
		h.Cube = measures{d.CubeSizeMM, d.CubeWeightG, d.Stickerless}
	}
	if p.Avoid != nil {
		h.Avoid = p.Avoid.String()
	}
	if p.From != nil {
		h.FromName = p.From.Spec.Name
	}
	return h, nil
}

// spec converts a head, and checks it by the rules of a design file. The spec has no shape, paintings or scheme.
func (h head) spec() (spec design.Spec, err error) {
	spec = design.Spec{
		Name: h.Name, Description: h.Description, CubeSizeMM: h.Cube.SizeMM, CubeWeightG: h.Cube.WeightG, Stickerless: h.Cube.Stickerless,
		SchemeNames: h.SchemeNames, Suppress: h.Suppress, Hollow: h.Hollow, OnTable: h.OnTable,
	}
	for _, c := range cube.Colors() {
		if hex, ok := h.Palette[c]; ok {
			if spec.Palette[c], err = shade.Parse(hex); err != nil {
				return spec, err
			}
		}
		spec.Labels[c].Name = h.Labels[c].Name
		switch letter := h.Labels[c].Letter; utf8.RuneCountInString(letter) {
		case 0:
		case 1:
			spec.Labels[c].Letter = []rune(letter)[0]
		default:
			return spec, errors.New(`a label's "letter" is one letter`)
		}
	}
	_, err = oneCube(spec)
	return spec, err
}

// avoided returns the face that a guide was told to avoid. An earlier release's guide does not say, so any face that
// it never turns is taken; then no card of a sculpture turns that face when the guide is printed again.
func (h head) avoided(cubes []plan.Recorded) (*cube.Face, error) {
	var isTurned [6]bool
	for i := range cubes {
		for _, m := range cubes[i].Turns.Moves {
			isTurned[m.Face()] = true
		}
	}
	isUntold := h.Scheme == "" && isTurned != [6]bool{}
	for _, f := range []cube.Face{cube.Back, cube.Down, cube.Left, cube.Right, cube.Up, cube.Front} {
		if !isTurned[f] && (isUntold || h.Avoid == f.String()) {
			return &f, nil
		}
	}
	if h.Avoid != "" {
		return nil, errors.New(`"avoid" is ` + words.Quote(h.Avoid) + ", which is no face that the turns spare")
	}
	return nil, nil
}
