package main

import (
	"bytes"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/voxel"
	"github.com/cubeloom/cubeloom/internal/voxel/vox"
)

func TestAVoxelHasItsCubesColorAsItIsLookedAt(t *testing.T) {
	// The cubes are listed from the bottom, the back and the left.
	for text, want := range map[string]string{
		"shape: 3x1x1\nfaces: {front: {stickers: [RRRWWWBGO, RGRYYYOWG, RRRWBBYRB]}}": "RWB",
		"shape: 2x1x1\nfaces: {back: green}":                                          "GG",
		"shape: 2x1x2\nfaces: {front: red, right: blue}":                              ".BRR",
		"shape: 1x1x3\nfaces: {front: red, right: blue}":                              "BBB",
	} {
		d, err := design.Parse("d.yaml", []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		var file bytes.Buffer
		writeShape(&file, ".vox", d)
		f, err := vox.Read("d.vox", bytes.NewReader(file.Bytes()), voxel.ZUp)
		if err != nil {
			t.Fatal(err)
		}
		got := ""
		for p := range f.Cells() {
			for c, shade := range d.Palette {
				if shade == f.Color(p) {
					got += string(cube.Color(c).Letter())
				}
			}
		}
		if got != want {
			t.Errorf("%s\ngives %s, want %s", text, got, want)
		}
	}
}
