// Package num has the arithmetic that mosaics share: single numbers, points, and planes of them.
//
// Go may fuse a multiplication with an addition on some processors, which changes the last bit, and dithering
// turns a last bit into other stickers. So products here, and in the packages that use this one, are wrapped
// in float32(), which forbids that. A test reads the compiled code for any that is not.
package num

import (
	"image"
	"math"
	"slices"
)

func Abs(x float32) float32 { return max(x, -x) }

func Clamp(x, low, high float32) float32 { return min(max(x, low), high) }

func Square(x float32) float32 { return float32(x * x) }

func Sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// Mix goes a share of the way from a to b.
func Mix(a, b, share float32) float32 { return a + float32(share*(b-a)) }

// Ramp is 0 up to from, 1 from to on, and straight between. To may be the smaller.
func Ramp(x, from, to float32) float32 { return Clamp((x-from)/(to-from), 0, 1) }

// Curve is straight between its pairs of x and y, whose x must rise, and level beyond them.
type Curve [][2]float32

func (c Curve) At(x float32) float32 {
	for i := 1; i < len(c); i++ {
		if x < c[i][0] {
			return Mix(c[i-1][1], c[i][1], Ramp(x, c[i-1][0], c[i][0]))
		}
	}
	return c[len(c)-1][1]
}

// Least returns the item with the least cost, the first of equals.
func Least[T any](items []T, cost func(T) float32) T {
	best, lowest := items[0], float32(math.Inf(1))
	for _, item := range items {
		if value := cost(item); value < lowest {
			best, lowest = item, value
		}
	}
	return best
}

// Overlap is for a row of from cells that is cut anew into to cells. It returns how much new cell i has of an old one, in units of 1/to of that.
func Overlap(i, old, from, to int) int { return min((i+1)*from, (old+1)*to) - max(i*from, old*to) }

// AppendNew appends an item, unless it is there already.
func AppendNew[T comparable](items []T, item T) []T {
	if slices.Contains(items, item) {
		return items
	}
	return append(items, item)
}

// Point is a place in a picture, or a direction.
type Point struct{ X, Y float32 }

func Pt(x, y float32) Point { return Point{x, y} }

// Direction returns the point on the unit circle at an angle, rounded so that every processor has the same.
func Direction(degrees float64) Point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return Point{float32(math.Round(1024*cos) / 1024), float32(math.Round(1024*sin) / 1024)}
}

// Dot is the dot product: for two directions 1 if they are the same, 0 at right angles, and -1 if they are opposite.
func (p Point) Dot(q Point) float32 { return float32(p.X*q.X) + float32(p.Y*q.Y) }

// Mapped returns where a point of one rectangle lands if that is stretched onto another.
func (p Point) Mapped(from, to image.Rectangle) Point {
	return Point{
		float32(to.Min.X) + float32((p.X-float32(from.Min.X))*float32(to.Dx()))/float32(from.Dx()),
		float32(to.Min.Y) + float32((p.Y-float32(from.Min.Y))*float32(to.Dy()))/float32(from.Dy()),
	}
}

func (p Point) In(r image.Rectangle) bool { return image.Pt(int(p.X), int(p.Y)).In(r) }

// MiddleOf returns the middle of cell i, in rows of so many cells.
func MiddleOf(i, width int) Point { return Point{float32(i%width) + 0.5, float32(i/width) + 0.5} }

// Centered returns a rectangle of a size in the middle of another.
func Centered(size image.Point, in image.Rectangle) image.Rectangle {
	return image.Rectangle{Max: size}.Add(in.Min.Add(in.Size().Sub(size).Div(2)))
}
