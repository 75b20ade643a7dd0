package mesh

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"math"
	"math/bits"

	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/voxel"
)

// EncodeSTL returns a solid as a binary STL file with z up, in which a cell is side long.
// Each open face is two triangles of its own, so no corner lies on another triangle's edge.
func EncodeSTL(solid *voxel.Solid, side float64) ([]byte, error) {
	count := 0
	for _, open := range solid.Surface() {
		if count += 2 * bits.OnesCount8(uint8(open)); count > maxTriangles {
			return nil, fmt.Errorf("this design is past the limit of %s open cube faces for an STL file", words.Number(maxTriangles/2))
		}
	}
	content := binary.LittleEndian.AppendUint32(make([]byte, stlHeader, stlStart+stlTriangle*count), uint32(count))
	add := func(x, y, z int, scale float64) {
		for _, n := range [3]int{x, y, z} {
			content = binary.LittleEndian.AppendUint32(content, math.Float32bits(float32(float64(n)*scale)))
		}
	}
	for p, open := range solid.Surface() {
		for face, frame := range space.Frames {
			if open>>face&1 == 0 {
				continue
			}
			// The corners are in halves of a cell, counterclockwise from outside.
			middle := p.Scale(2).Add(space.Vec{1, 1, 1}).Add(frame.Normal)
			for _, corners := range [2][3][2]int{{{-1, -1}, {-1, 1}, {1, 1}}, {{-1, -1}, {1, 1}, {1, -1}}} {
				add(frame.Normal[0], -frame.Normal[2], frame.Normal[1], 1)
				for _, corner := range corners {
					at := middle.Add(frame.Right.Scale(corner[0])).Add(frame.Down.Scale(corner[1]))
					add(at[0]/2, solid.Size()[2]-at[2]/2, at[1]/2, side)
				}
				content = append(content, 0, 0)
			}
		}
	}
	copy(content, header(content))
	return content, nil
}

func header(content []byte) []byte {
	return fmt.Appendf(nil, "%-*s", stlHeader, fmt.Sprintf("cubeloom, in millimeters, %08x", crc32.ChecksumIEEE(content[stlHeader:])))
}

// IsOurs reports whether a file is just as EncodeSTL made it.
func IsOurs(content []byte) bool {
	return len(content) >= stlStart && bytes.HasPrefix(content, header(content))
}
