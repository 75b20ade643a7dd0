package mesh

import (
	"context"
	"errors"
	"fmt"
	"image/color"
	"math"
	"slices"

	"github.com/cubeloom/cubeloom/internal/base/pause"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/voxel"
)

const (
	// Points are rounded to a grid with so many steps along a part of a cell, and all the rest is exact.
	steps = 64
	// maxArea limits the work, as the parts of cells that all the triangles pass through.
	maxArea = 60_000_000
)

// Fill returns the mesh as solid cubes. Its errors start with the file's name.
func (m *Mesh) Fill(ctx context.Context, target voxel.Target) (voxel.Figure, error) {
	figure, err := voxel.Fit(ctx, m.extent, target, func(size space.Vec) (voxel.Figure, error) { return m.fill(ctx, size) })
	if err != nil {
		return voxel.Figure{}, fmt.Errorf("%s: %w", m.name, err)
	}
	return figure, nil
}

// filling is a mesh stretched over a box of cells.
type filling struct {
	*Mesh
	size    space.Vec
	grid    []space.Vec // the points, in steps
	samples *voxel.Samples
	paint   []color.RGBA // for each cell, the surface's color nearest its middle, with that nearness as alpha
}

func (m *Mesh) fill(ctx context.Context, size space.Vec) (voxel.Figure, error) {
	f := &filling{Mesh: m, size: size, grid: make([]space.Vec, len(m.points))}
	for i, p := range m.points {
		for axis, x := range p {
			f.grid[i][axis] = int(math.Round(x / m.extent[axis] * float64(size[axis]*voxel.Fine*steps)))
		}
	}
	if f.area() > maxArea {
		return voxel.Figure{}, errors.New("at this size the model has too much surface to fill; ask for a smaller one")
	}
	f.samples = voxel.NewSamples(size)
	f.castRays()
	var colorOf func(space.Vec) color.RGBA
	if m.colors != nil {
		f.paint, colorOf = make([]color.RGBA, size[0]*size[1]*size[2]), f.colorOf
	}
	for _, t := range m.triangles[:m.drawn] {
		if err := ctx.Err(); err != nil {
			return voxel.Figure{}, err
		}
		corners := f.corners(t)
		f.touch(t, outline{[12]space.Vec{corners[0], corners[1], corners[2]}, 3}, 2, space.Vec{}, space.Vec{})
	}
	if !m.sound {
		f.samples.Seal()
	}
	solid, err := f.samples.Solid(ctx)
	if err != nil {
		return voxel.Figure{}, err
	}
	f.samples, f.grid = nil, nil
	return voxel.Figure{Solid: solid.Filled(), Color: colorOf}, nil
}

func (f *filling) corners(t triangle) [3]space.Vec {
	return [3]space.Vec{f.grid[t[0]], f.grid[t[1]], f.grid[t[2]]}
}

func across(a, b, c space.Vec) space.Vec { return b.Add(a.Scale(-1)).Cross(c.Add(a.Scale(-1))) }

// area estimates how many parts the triangles pass through, from their shadows and their lengths.
func (f *filling) area() (parts int) {
	for _, t := range f.triangles {
		c := f.corners(t)
		for axis, n := range across(c[0], c[1], c[2]) {
			parts += max(n, -n)/(2*steps*steps) + (max(c[0][axis], c[1][axis], c[2][axis])-min(c[0][axis], c[1][axis], c[2][axis]))/(2*steps)
		}
	}
	return parts
}

// firstMiddle returns the first part whose middle is not before n/d steps, which is not negative.
func firstMiddle(n, d int) int {
	if d < 0 {
		n, d = -n, -d
	}
	return (n + d*steps/2 - 1) / (d * steps)
}

// crossing is where a ray along x meets a triangle. From the highest bits down it holds the ray's y and z, the
// triangle's piece, the first part beyond it, and which way the triangle faces. So crossings sort by ray, piece and x.
type crossing uint64

const (
	xShift     = 1
	pieceShift = xShift + 13
	zShift     = pieceShift + 22
	yShift     = zShift + 13
)

func (c crossing) part(shift int) int { return int(c >> shift & (1<<13 - 1)) }

// castRays sends a ray through the middles of each row of parts. It is inside a piece wherever it has
// not crossed that as often one way as the other. A ray that meets an edge passes just beyond it.
func (f *filling) castRays() {
	var crossings []crossing
	for i, t := range f.triangles {
		pause.Tick()
		c := f.corners(t)
		n := across(c[0], c[1], c[2])
		if n[0] == 0 {
			continue
		}
		kind := crossing(f.pieces[i]) << pieceShift
		if n[0] > 0 {
			kind |= 1
		}
		for y, end := firstMiddle(min(c[0][1], c[1][1], c[2][1]), 1), firstMiddle(max(c[0][1], c[1][1], c[2][1]), 1); y < end; y++ {
			atY, from, to := y*steps+steps/2, math.MaxInt, 0
			for k, a := range c {
				if b := c[(k+1)%3]; a[1] <= atY != (b[1] <= atY) {
					z := firstMiddle(a[2]*(b[1]-atY)+b[2]*(atY-a[1]), b[1]-a[1])
					from, to = min(from, z), max(to, z)
				}
			}
			for z := from; z < to; z++ {
				x := firstMiddle(n.Dot(c[0])-n[1]*atY-n[2]*(z*steps+steps/2), n[0])
				crossings = append(crossings, crossing(y)<<yShift|crossing(z)<<zShift|kind|crossing(x)<<xShift)
			}
		}
	}
	slices.Sort(crossings)
	winding := 0
	for i, c := range crossings {
		if winding != 0 {
			pause.Tick()
			f.samples.Inside(crossings[i-1].part(xShift), c.part(xShift), c.part(yShift), c.part(zShift))
		}
		winding += 2*int(c&1) - 1
	}
}

// outline is what is left of a triangle between planes.
type outline struct {
	corners [12]space.Vec
	n       int
}

func (o *outline) add(p space.Vec) {
	if o.n < len(o.corners) {
		o.corners[o.n] = p
		o.n++
	}
}

// between returns the share of the outline that lies in part i along an axis.
func (o *outline) between(axis, i int) (cut outline) {
	for k, a := range o.corners[:o.n] {
		b := o.corners[(k+1)%o.n]
		planes := [2]int{i * steps, (i + 1) * steps}
		if planes[0] <= a[axis] && a[axis] <= planes[1] {
			cut.add(a)
		}
		if a[axis] > b[axis] {
			a, b, planes = b, a, [2]int{planes[1], planes[0]}
		}
		for _, at := range planes {
			if length := b[axis] - a[axis]; a[axis] < at && at < b[axis] {
				p := a.Scale(b[axis] - at).Add(b.Scale(at - a[axis]))
				cut.add(space.Vec{(p[0] + length/2) / length, (p[1] + length/2) / length, (p[2] + length/2) / length})
			}
		}
	}
	return cut
}

// touch records the parts that an outline passes through, by cutting it along each axis from this one down.
// Along the higher axes it lies in the parts from low to high: in one, or just between two.
func (f *filling) touch(t triangle, o outline, axis int, low, high space.Vec) {
	if axis < 0 {
		f.touchPart(t, low, high)
		return
	}
	from, to := math.MaxInt, 0
	for _, p := range o.corners[:o.n] {
		from, to = min(from, p[axis]), max(to, p[axis])
	}
	if n := across(f.grid[t[0]], f.grid[t[1]], f.grid[t[2]]); n[axis] != 0 && (n[(axis+1)%3] != 0 || n[(axis+2)%3] != 0) {
		// A slope that runs just through the edges of parts touches those beside them too, which join the others.
		from, to = max(from-1, 0), min(to+1, f.size[axis]*voxel.Fine*steps)
	}
	first, end := from/steps, (to+steps-1)/steps
	if first == end {
		low[axis], high[axis] = max(first-1, 0), min(first, f.size[axis]*voxel.Fine-1)
		f.touch(t, o, axis-1, low, high)
	}
	for i := first; i < end; i++ {
		low[axis], high[axis] = i, i
		switch {
		case axis == 0:
			f.touchPart(t, low, high)
		case end-first == 1:
			f.touch(t, o, axis-1, low, high)
		default:
			pause.Tick()
			f.touch(t, o.between(axis, i), axis-1, low, high)
		}
	}
}

// touchPart gives a surface that lies just between two parts to the one that has matter, or else to both.
func (f *filling) touchPart(t triangle, low, high space.Vec) {
	taken := false
	if low != high {
		for part := range voxel.Between(low, high) {
			taken = taken || f.samples.Touches(part)
		}
	}
	for part := range voxel.Between(low, high) {
		if !taken {
			f.samples.Touch(part)
		}
		if f.paint != nil {
			f.paintPart(t, part)
		}
	}
}
