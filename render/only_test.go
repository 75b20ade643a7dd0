package render_test

import (
	"maps"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/render"
)

func TestOnlyHasJustTheCornerOrEdgeCubes(t *testing.T) {
	const motif = "{stickers: [RWGBY, WGBYO, GBYOR, BYORW, YORWW, RRWGB, OOWRG], repeat: true}"
	d, err := design.Parse("", []byte("shape: 4x5x3\nfaces: {up-down: &m "+motif+", front-back: *m, right-left: *m}"))
	if err != nil {
		t.Fatal(err)
	}
	for which, faces := range map[render.Cubes]int{render.CornerCubes: 3, render.EdgeCubes: 2} {
		want, got := map[cube.Stickers]int{}, map[cube.Stickers]int{}
		for c := range d.Layout().Surface() {
			if strings.Count(c.Stickers().String(), ".") == 54-9*faces {
				want[c.Stickers()]++
			}
		}
		only, err := render.Only(d, which)
		if err != nil {
			t.Fatal(err)
		}
		for c := range only.Layout().All() {
			got[c.Stickers()]++
		}
		if parts, _ := only.Layout().Parts(); !maps.Equal(got, want) || parts != map[int]int{3: 1, 2: 3}[faces] {
			t.Errorf("%s has %d parts and %v, want %v", only.Name, parts, got, want)
		}
	}
}

func TestOnlyRefusesShapesWithoutSuchCubes(t *testing.T) {
	for shape, want := range map[string]string{
		"{pyramid: {steps: [5, 3, 1]}}": "no cube at [1, 2, 0]",
		"900x900x900":                   "limit",
		"2x2x2":                         "no edge cubes",
		"5x1x1":                         "single row",
	} {
		d, _ := design.Parse("", []byte("shape: "+shape))
		if _, err := render.Only(d, render.EdgeCubes); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", shape, err)
		}
	}
	if _, err := render.Only(nil, render.CornerCubes); err == nil {
		t.Error("no design has corners")
	}
}
