package guide

import (
	"encoding/json"
	"errors"
	"unicode/utf8"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/plan"
	"github.com/cubeloom/cubeloom/internal/shade"
)

// look is a plan.Look as a JSON guide has it: with a design file's keys, and without what is usual.
type look struct {
	Palette map[cube.Color]string `json:"palette,omitempty"`
	Labels  map[cube.Color]label  `json:"labels,omitempty"`
	Cube    measures              `json:"cube,omitzero"`
}

type label struct {
	Name   string `json:"name"`
	Letter string `json:"letter"`
}

type measures struct {
	SizeMM  float64 `json:"size_mm"`
	WeightG float64 `json:"weight_g"`
}

// oneCube makes a design of a look, which checks it and fills in what is usual.
func oneCube(l plan.Look) (*design.Design, error) {
	spec := l.Spec()
	spec.Shape = design.Shape{Kind: design.LayersShape, Layers: [][][]bool{{{true}}}}
	return design.New(spec)
}

// headOf returns the members of a JSON guide that come before its cubes, without the closing brace.
func headOf(d *design.Design) ([]byte, error) {
	usual, err := oneCube(plan.Look{})
	if err != nil {
		return nil, err
	}
	l := look{Palette: map[cube.Color]string{}, Labels: map[cube.Color]label{}}
	for _, c := range cube.Colors() {
		if d.Palette[c] != usual.Palette[c] {
			l.Palette[c] = shade.Hex(d.Palette[c])
		}
		if d.Labels[c] != usual.Labels[c] {
			l.Labels[c] = label{d.Labels.Name(c), string(d.Labels.Letter(c))}
		}
	}
	if d.CubeSizeMM != usual.CubeSizeMM || d.CubeWeightG != usual.CubeWeightG {
		l.Cube = measures{d.CubeSizeMM, d.CubeWeightG}
	}
	head, err := json.Marshal(struct {
		Name string `json:"name"`
		look
	}{d.Name, l})
	if err != nil {
		return nil, err
	}
	return head[:len(head)-1], nil
}

// checked holds a look to the rules of a design file.
func (l look) checked() (checked plan.Look, err error) {
	checked.SizeMM, checked.WeightG = l.Cube.SizeMM, l.Cube.WeightG
	for _, c := range cube.Colors() {
		if hex, ok := l.Palette[c]; ok {
			if checked.Palette[c], err = shade.Parse(hex); err != nil {
				return checked, err
			}
		}
		checked.Labels[c].Name = l.Labels[c].Name
		switch letter := l.Labels[c].Letter; utf8.RuneCountInString(letter) {
		case 0:
		case 1:
			checked.Labels[c].Letter = []rune(letter)[0]
		default:
			return checked, errors.New(`a label's "letter" is one letter`)
		}
	}
	_, err = oneCube(checked)
	return checked, err
}
