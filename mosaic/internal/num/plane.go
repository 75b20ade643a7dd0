package num

import (
	"image"
	"iter"
	"math"
	"slices"
)

// Plane is one number for each cell of a grid, row by row.
type Plane struct {
	Width, Height int
	Values        []float32
}

func NewPlane(width, height int) Plane { return Plane{width, height, make([]float32, width*height)} }

func (p Plane) Blank() Plane { return NewPlane(p.Width, p.Height) }

func (p Plane) Clone() Plane { return Plane{p.Width, p.Height, slices.Clone(p.Values)} }

func (p Plane) Size() image.Point { return image.Pt(p.Width, p.Height) }

// Beside yields the cells of a grid that share a side with cell i: right, below, left and above.
func Beside(i int, grid image.Point) iter.Seq[int] {
	return func(yield func(int) bool) {
		x := i % grid.X
		_ = (x+1 == grid.X || yield(i+1)) && (i+grid.X >= grid.X*grid.Y || yield(i+grid.X)) &&
			(x == 0 || yield(i-1)) && (i < grid.X || yield(i-grid.X))
	}
}

// Flood returns some cells and all that can be reached from them by allowed steps. Seen may be nil.
// Otherwise Flood marks the cells there, and enters none that is marked.
func Flood(cells []int, grid image.Point, seen []bool, allows func(from, to int) bool) []int {
	if cells = slices.Clone(cells); seen == nil {
		seen = make([]bool, grid.X*grid.Y)
	}
	for _, i := range cells {
		seen[i] = true
	}
	for next := 0; next < len(cells); next++ {
		for j := range Beside(cells[next], grid) {
			if !seen[j] && allows(cells[next], j) {
				cells, seen[j] = append(cells, j), true
			}
		}
	}
	return cells
}

// Every reports whether all the cells of a grid pass a test.
func Every(grid image.Point, passes func(x, y int) bool) bool {
	for y := range grid.Y {
		for x := range grid.X {
			if !passes(x, y) {
				return false
			}
		}
	}
	return true
}

// Gaussian returns a Gaussian's weights from its middle out to three sigmas.
func Gaussian(sigma float64) []float32 {
	weights, sum := make([]float32, max(int(math.Ceil(3*sigma)), 2)+1), float32(0)
	for d := range weights {
		weights[d] = float32(math.Exp(-float64(d*d) / (2 * sigma * sigma)))
		sum += float32(weights[d] * float32(min(d+1, 2)))
	}
	for d := range weights {
		weights[d] /= sum
	}
	return weights
}

// BlurInto writes the blurred plane, with its edges continued outward, to another.
func (p Plane) BlurInto(out Plane, weights []float32) Plane {
	reach := len(weights) - 1
	padded := make([]float32, p.Width+2*reach)
	middle, lines := padded[reach:][:p.Width], make([][]float32, 2*reach+1)
	row := func(y int) []float32 { return p.Values[min(max(y, 0), p.Height-1)*p.Width:][:p.Width] }
	for y := range p.Height {
		lines[0] = row(y)
		for d := 1; d <= reach; d++ {
			lines[2*d-1], lines[2*d] = row(y-d), row(y+d)
		}
		weigh(middle, lines, weights)
		for d := range reach {
			padded[d], padded[reach+p.Width+d] = middle[0], middle[p.Width-1]
		}
		lines[0] = middle
		for d := 1; d <= reach; d++ {
			lines[2*d-1], lines[2*d] = padded[reach-d:], padded[reach+d:]
		}
		weigh(out.Values[y*p.Width:][:p.Width], lines, weights)
	}
	return out
}

// weigh sums a middle line and the pairs of lines around it, two pairs a pass. It needs at least two pairs.
func weigh(sums []float32, lines [][]float32, weights []float32) {
	n := len(sums)
	middle, a, b, c, d := lines[0][:n], lines[1][:n], lines[2][:n], lines[3][:n], lines[4][:n]
	own, near, far := weights[0], weights[1], weights[2]
	for i := range sums {
		sums[i] = float32(own*middle[i]) + float32(near*(a[i]+b[i])) + float32(far*(c[i]+d[i]))
	}
	for pair := 3; pair < len(weights); pair += 2 {
		a, b, near = lines[2*pair-1][:n], lines[2*pair][:n], weights[pair]
		if c, d, far = a, b, 0; pair+1 < len(weights) {
			c, d, far = lines[2*pair+1][:n], lines[2*pair+2][:n], weights[pair+1]
		}
		for i := range sums {
			sums[i] += float32(near*(a[i]+b[i])) + float32(far*(c[i]+d[i]))
		}
	}
}

func (p Plane) Blurred(weights []float32) Plane { return p.BlurInto(p.Blank(), weights) }

// BlurredWithin blurs as if the plane had values only where the mask is, by its share.
func (p Plane) BlurredWithin(mask Plane, weights []float32) Plane {
	const unmasked = 1e-4 // far from the mask, the plain blur is left
	masked := p.Blank()
	for i, share := range mask.Values {
		masked.Values[i] = p.Values[i] * (share + unmasked)
	}
	masked = masked.Blurred(weights)
	for i, share := range mask.Blurred(weights).Values {
		masked.Values[i] /= share + unmasked
	}
	return masked
}

// Interpolated reads the plane at a place measured from its top left corner, with its edges continued outward.
func (p Plane) Interpolated(at Point) float32 {
	split := func(t float32, count int) (first, second int, share float32) {
		t = Clamp(t-0.5, 0, float32(count-1))
		return int(t), min(int(t)+1, count-1), t - float32(int(t))
	}
	left, right, u := split(at.X, p.Width)
	top, bottom, v := split(at.Y, p.Height)
	above, below := p.Values[top*p.Width:], p.Values[bottom*p.Width:]
	return Mix(Mix(above[left], above[right], u), Mix(below[left], below[right], u), v)
}

// Sorted returns the values of the chosen cells, in order.
func (p Plane) Sorted(chosen func(i int) bool) (values Sorted) {
	for i, value := range p.Values {
		if chosen(i) {
			values = append(values, value)
		}
	}
	slices.Sort(values)
	return values
}

// Sorted is values in ascending order.
type Sorted []float32

// Percentile returns the value that so many in a hundred lie below. There must be some.
func (r Sorted) Percentile(percent int) float32 {
	if percent > 50 {
		return r[len(r)-1-len(r)*(100-percent)/100]
	}
	return r[len(r)*percent/100]
}

// Overlay is a plane that covers part of a photo.
type Overlay struct {
	Plane
	Part image.Rectangle
}

// At reads the plane at a place in the photo.
func (o Overlay) At(p Point) float32 {
	return o.Interpolated(p.Mapped(o.Part, image.Rectangle{Max: o.Size()}))
}

// PlaceOf returns where the middle of cell i is in the photo.
func (o Overlay) PlaceOf(i int) Point {
	return MiddleOf(i, o.Width).Mapped(image.Rectangle{Max: o.Size()}, o.Part)
}
