// Package mesh reads surfaces of triangles from STL and OBJ files and fills them with cubes, and writes cubes as STL.
package mesh

import (
	"errors"
	"fmt"
	"image/color"
	"math"
	"slices"

	"github.com/cubeloom/cubeloom/internal/base/pause"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/voxel"
)

const (
	maxTriangles  = 4_000_000
	maxVertices   = 3 * maxTriangles
	maxCoordinate = 1e30
	// Corners are taken for one if they round alike to this share of the model's longest side.
	weldShare = 1.0 / (1 << 20)
)

func pastLimit(limit int, things string) error {
	return fmt.Errorf("the model is past the limit of %s %s; simplify it in the program that made it", words.Number(limit), things)
}

type point [3]float64

func (p point) minus(q point) point { return point{p[0] - q[0], p[1] - q[1], p[2] - q[2]} }

func (p point) dot(q point) float64 {
	return float64(p[0]*q[0]) + float64(p[1]*q[1]) + float64(p[2]*q[2])
}

// normal is twice as long as the triangle is large, and points to the side from which it runs counterclockwise.
func normal(a, b, c point) (n point) {
	u, v := b.minus(a), c.minus(a)
	for axis := range n {
		i, j := (axis+1)%3, (axis+2)%3
		n[axis] = float64(u[i]*v[j]) - float64(u[j]*v[i])
	}
	return n
}

func isCoordinate(x float64) bool { return math.Abs(x) <= maxCoordinate }

// triangle has the indexes of its corners.
type triangle [3]int32

// Mesh is a surface in a design's axes.
type Mesh struct {
	// Materials tells that the file leaves colors to a .mtl file, which is not read.
	Materials bool

	name      string
	points    []point      // from the low corner of the bounding box, with its longest side as 1
	colors    []color.RGBA // of the points, or none
	extent    point
	triangles []triangle // those of the file, and then the patches over its holes
	drawn     int        // how many are the file's
	pieces    []int32    // for each triangle, a number below drawn that is the same throughout a closed surface
	sound     bool       // each edge had two triangles, and no more
}

// prepared returns the mesh ready to fill, once its points and triangles are read.
func (m *Mesh) prepared(up voxel.Up) (*Mesh, error) {
	if up == voxel.ZUp {
		for i, p := range m.points {
			m.points[i] = point{p[0], p[2], -p[1]}
		}
	}
	m.triangles = slices.DeleteFunc(m.triangles, func(t triangle) bool { return m.normal(t) == point{} })
	if len(m.triangles) == 0 {
		return nil, fmt.Errorf("%s: the model has no faces; export its surface as triangles or polygons", m.name)
	}
	if err := m.normalize(); err != nil {
		return nil, fmt.Errorf("%s: %w", m.name, err)
	}
	m.mend(m.weld())
	return m, nil
}

func (m *Mesh) normal(t triangle) point {
	return normal(m.points[t[0]], m.points[t[1]], m.points[t[2]])
}

// normalize measures only the points that a triangle uses.
func (m *Mesh) normalize() error {
	low := m.points[m.triangles[0][0]]
	high := low
	for _, t := range m.triangles {
		for _, i := range t {
			for axis, x := range m.points[i] {
				low[axis], high[axis] = min(low[axis], x), max(high[axis], x)
			}
		}
	}
	extent := high.minus(low)
	longest := slices.Max(extent[:])
	for axis := range extent {
		m.extent[axis] = extent[axis] / longest
		for i := range m.points {
			m.points[i][axis] = min(max((m.points[i][axis]-low[axis])/longest, 0), m.extent[axis])
		}
	}

	var plane, origin point
	for _, t := range m.triangles {
		if n := m.normal(t); n.dot(n) > plane.dot(plane) {
			plane, origin = n, m.points[t[0]]
		}
	}
	least := 8 * weldShare * math.Sqrt(plane.dot(plane))
	for _, t := range m.triangles {
		for _, i := range t {
			if math.Abs(plane.dot(m.points[i].minus(origin))) > least {
				return nil
			}
		}
	}
	return errors.New("the model is flat, so there is nothing to fill; give it a thickness")
}

// weld moves points that are nearly alike to the first of them, and returns the index of that for each.
func (m *Mesh) weld() (first []int32) {
	first = make([]int32, len(m.points))
	seen := make(map[uint64]int32, min(len(m.points), len(m.triangles)/2))
	for i, p := range m.points {
		pause.Tick()
		var key uint64
		for _, x := range p {
			key = key<<21 | uint64(math.Round(x/weldShare))
		}
		j, ok := seen[key]
		if !ok {
			j, seen[key] = int32(i), int32(i)
		}
		first[i], m.points[i] = j, m.points[j]
	}
	return first
}
