package vox

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image/color"
	"slices"

	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/voxel"
)

// Encode returns a figure, which must have from 1 to 255 colors, as a file with z up.
// One that is too large for a model becomes a scene of several.
func Encode(f voxel.Figure) []byte {
	size := space.Vec{f.Size()[0], f.Size()[2], f.Size()[1]}
	var corners []space.Vec
	var models []model
	var palette []color.RGBA
	for p := range f.Cells() {
		at := space.Vec{p[0], size[1] - 1 - p[2], p[1]}
		var corner, extent space.Vec
		for axis := range at {
			corner[axis] = at[axis] / modelSide * modelSide
			extent[axis] = min(size[axis]-corner[axis], modelSide)
		}
		i := slices.Index(corners, corner)
		if i < 0 {
			i, corners, models = len(corners), append(corners, corner), append(models, model{size: extent})
		}
		c := f.Color(p)
		if !slices.Contains(palette, c) {
			palette = append(palette, c)
		}
		models[i].voxels = append(models[i].voxels, byte(at[0]), byte(at[1]), byte(at[2]), byte(slices.Index(palette, c)+1))
	}

	var chunks []byte
	for _, m := range models {
		chunks = appendChunk(chunks, "SIZE", ints(m.size[:]...))
		chunks = appendChunk(chunks, "XYZI", ints(len(m.voxels)/4), m.voxels)
	}
	if max(size[0], size[1], size[2]) > modelSide {
		chunks = appendScene(chunks, models, corners, space.Vec{-size[0] / 2, -size[1] / 2, 0})
	}
	// The colors that the figure does not use are there to paint with.
	spare := defaultPalette()
	var colors []byte
	for _, c := range slices.Concat(palette, spare[1:])[:256] {
		colors = append(colors, c.R, c.G, c.B, 255)
	}
	chunks = appendChunk(chunks, "RGBA", colors)
	content := slices.Concat([]byte("VOX "), ints(150), []byte("MAIN"), ints(0, len(chunks)), chunks)
	return signed(content[:len(content)-4])
}

// signed ends a file with its checksum. That takes the last place of the palette, which no voxel can use.
func signed(content []byte) []byte {
	return binary.LittleEndian.AppendUint32(slices.Clip(content), crc32.ChecksumIEEE(content))
}

// IsOurs reports whether a file is just as Encode made it.
func IsOurs(content []byte) bool {
	return len(content) > 4 && bytes.Equal(signed(content[:len(content)-4]), content)
}

// appendScene writes a root, a group, and for each model a transform and a shape.
func appendScene(chunks []byte, models []model, corners []space.Vec, origin space.Vec) []byte {
	const noAttributes, reserved, noLayer, one = 0, -1, -1, 1
	chunks = appendChunk(chunks, "nTRN", ints(0, noAttributes, 1, reserved, noLayer, one, noAttributes))
	group := ints(1, noAttributes, len(models))
	for i := range models {
		group = append(group, ints(2+2*i)...)
	}
	chunks = appendChunk(chunks, "nGRP", group)
	for i, m := range models {
		middle := origin.Add(corners[i]).Add(space.Vec{m.size[0] / 2, m.size[1] / 2, m.size[2] / 2})
		translation := fmt.Appendf(nil, "%d %d %d", middle[0], middle[1], middle[2])
		chunks = appendChunk(chunks, "nTRN", ints(2+2*i, noAttributes, 3+2*i, reserved, 0, one),
			ints(one, len("_t")), []byte("_t"), ints(len(translation)), translation)
		chunks = appendChunk(chunks, "nSHP", ints(3+2*i, noAttributes, one, i, noAttributes))
	}
	return appendChunk(chunks, "LAYR", ints(0, noAttributes, reserved))
}

func appendChunk(chunks []byte, id string, fields ...[]byte) []byte {
	body := slices.Concat(fields...)
	return append(append(append(chunks, id...), ints(len(body), 0)...), body...)
}

func ints(values ...int) (b []byte) {
	for _, v := range values {
		b = binary.LittleEndian.AppendUint32(b, uint32(v))
	}
	return b
}
