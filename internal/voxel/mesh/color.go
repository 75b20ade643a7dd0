package mesh

import (
	"image/color"

	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/voxel"
)

func (f *filling) paintAt(p space.Vec) *color.RGBA {
	return &f.paint[(p[1]*f.size[2]+p[2])*f.size[0]+p[0]]
}

// paintPart gives a cell the color that a triangle has in one of its parts, unless it has one from nearer its middle.
func (f *filling) paintPart(t triangle, part space.Vec) {
	var cell, offset, middle space.Vec
	for axis, i := range part {
		cell[axis], offset[axis], middle[axis] = i/voxel.Fine, i%voxel.Fine-1, i*steps+steps/2
	}
	paint, nearness := f.paintAt(cell), uint8(4-offset.Dot(offset))
	if paint.A >= nearness {
		return
	}
	c := f.corners(t)
	n, axis := across(c[0], c[1], c[2]), 0
	for i := range n {
		if max(n[i], -n[i]) > max(n[axis], -n[axis]) {
			axis = i
		}
	}
	// A corner weighs as much as the share of the triangle that lies opposite it.
	var sum space.Vec
	total := 0
	for k, i := range t {
		weight := across(middle, c[(k+1)%3], c[(k+2)%3])[axis]
		if n[axis] < 0 {
			weight = -weight
		}
		weight = max(weight, 1)
		sum, total = sum.Add(space.Vec{int(f.colors[i].R), int(f.colors[i].G), int(f.colors[i].B)}.Scale(weight)), total+weight
	}
	*paint = color.RGBA{uint8((sum[0] + total/2) / total), uint8((sum[1] + total/2) / total), uint8((sum[2] + total/2) / total), nearness}
}

// colorOf gives a cell that the surface does not pass through the color of the nearest in line with it that it does.
func (f *filling) colorOf(p space.Vec) color.RGBA {
	for reach := range max(f.size[0], f.size[1], f.size[2]) {
		for face := range space.Frames {
			q := p.Add(space.Frames[face].Normal.Scale(reach))
			if min(q[0], q[1], q[2]) < 0 || q[0] >= f.size[0] || q[1] >= f.size[1] || q[2] >= f.size[2] {
				continue
			}
			if c := *f.paintAt(q); c.A > 0 {
				return color.RGBA{c.R, c.G, c.B, 255}
			}
		}
	}
	return f.colors[f.triangles[0][0]]
}
