package main

import (
	"fmt"
	"image/color"
	"io"
	"os"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/voxel"
	"github.com/cubeloom/cubeloom/internal/voxel/mesh"
	"github.com/cubeloom/cubeloom/internal/voxel/vox"
)

// writeShape writes a design's cubes as a .vox or .stl file.
func writeShape(w io.Writer, extension string, d *design.Design) (err error) {
	layout := d.Layout()
	size := space.Vec(layout.Size())
	if err := voxel.CheckSize(size); err != nil {
		return fmt.Errorf("for a %s file, %w", extension, err)
	}
	solid := voxel.FromCells(size, func(p space.Vec) bool {
		_, ok := layout.At(design.Position(p))
		return ok
	})
	var content []byte
	if extension == ".vox" {
		side, isWall := layout.Wall()
		if !isWall {
			side = cube.Face(solid.BroadSide())
		}
		content = vox.Encode(voxel.Figure{Solid: solid, Color: func(p space.Vec) color.RGBA {
			c, _ := layout.At(design.Position(p))
			return d.Palette[colorSeen(c, side)]
		}})
	} else if content, err = mesh.EncodeSTL(solid, d.CubeSizeMM); err != nil {
		return err
	}
	_, err = w.Write(content)
	return err
}

// colorSeen returns the commonest color of a cube's face toward a side or, if that is blank, of another face.
// The center sticker breaks a tie.
func colorSeen(c design.Cube, side cube.Face) cube.Color {
	for _, f := range [...]cube.Face{side, cube.Front, cube.Right, cube.Left, cube.Back, cube.Up, cube.Down} {
		face := c.Face(f)
		var counts [len(cube.Palette{})]int
		for _, sticker := range face {
			counts[sticker]++
		}
		counts[cube.Free] = 0
		best := face[4]
		for _, sticker := range face {
			if counts[sticker] > counts[best] {
				best = sticker
			}
		}
		if best != cube.Free {
			return best
		}
	}
	return cube.Free
}

// keepOthersModel keeps a model that a design may have been imported from, or an export that was edited.
func keepOthersModel(path string) error {
	if content, err := os.ReadFile(path); err == nil && (len(content) == 0 || vox.IsOurs(content) || mesh.IsOurs(content)) {
		return nil
	}
	return fmt.Errorf("%s is a model that cubeloom did not write, or that was changed since; choose another name, or add --force to replace it", path)
}
