package main

import (
	"image"
	"image/color"
	"math"
	"sort"

	"github.com/lucasb-eyer/go-colorful"
)

// plane has a number for each pixel or sticker, row by row.
type plane struct {
	size   image.Point
	values []float64
}

func newPlane(size image.Point, value func(i int) float64) plane {
	p := plane{size, make([]float64, size.X*size.Y)}
	for i := range p.values {
		p.values[i] = value(i)
	}
	return p
}

// planeOf measures each pixel of a picture.
func planeOf(picture *image.RGBA, measure func(colorful.Color) float64) plane {
	return newPlane(picture.Rect.Size(), func(i int) float64 {
		c := pixel(picture, i)
		return measure(colorful.Color{R: float64(c.R) / 255, G: float64(c.G) / 255, B: float64(c.B) / 255})
	})
}

func pixel(picture *image.RGBA, i int) color.RGBA {
	r := picture.Rect
	return picture.RGBAAt(r.Min.X+i%r.Dx(), r.Min.Y+i/r.Dx())
}

// lightness is CIE's, from 0 to 100.
func lightness(picture *image.RGBA) plane {
	return planeOf(picture, func(c colorful.Color) float64 {
		l, _, _ := c.Lab()
		return 100 * l
	})
}

// near returns the value so far from cell i. The edges continue outward.
func (p plane) near(i, right, down int) float64 {
	x, y := min(max(i%p.size.X+right, 0), p.size.X-1), min(max(i/p.size.X+down, 0), p.size.Y-1)
	return p.values[y*p.size.X+x]
}

// allAround reports whether every cell of the square that reaches so far from cell i has a value.
func (p plane) allAround(i, reach int, value float64) bool {
	for down := -reach; down <= reach; down++ {
		for right := -reach; right <= reach; right++ {
			if p.near(i, right, down) != value {
				return false
			}
		}
	}
	return true
}

func gaussian(distance, sigma float64) float64 {
	return math.Exp(-distance * distance / (2 * sigma * sigma))
}

func (p plane) blurred(sigma float64) plane {
	reach := int(math.Ceil(3 * sigma))
	var weights []float64
	total := 0.0
	for d := -reach; d <= reach; d++ {
		weights = append(weights, gaussian(float64(d), sigma))
		total += weights[d+reach]
	}
	for _, step := range []image.Point{{1, 0}, {0, 1}} {
		p = newPlane(p.size, func(i int) (sum float64) {
			for k, weight := range weights {
				sum += weight * p.near(i, (k-reach)*step.X, (k-reach)*step.Y)
			}
			return sum / total
		})
	}
	return p
}

func (p plane) times(q plane) plane {
	return newPlane(p.size, func(i int) float64 { return p.values[i] * q.values[i] })
}

// mean leaves out what is NaN, and is NaN if nothing is left.
func mean(values []float64) float64 {
	sum, count := 0.0, 0.0
	for _, v := range values {
		if !math.IsNaN(v) {
			sum, count = sum+v, count+1
		}
	}
	return sum / count
}

func oneIf(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

// mixing is what each level of a channel stands for when pixels are averaged.
type mixing [256]float64

var byLevel, byLight = func() (levels, light mixing) {
	for v := range levels {
		levels[v] = float64(v)
		light[v], _, _ = colorful.Color{R: float64(v) / 255}.LinearRgb()
	}
	return levels, light
}()

// level returns the one that is nearest to a value.
func (m *mixing) level(value float64) uint8 {
	return uint8(sort.Search(255, func(v int) bool { return value < (m[v]+m[v+1])/2 }))
}

// framed returns the mean of a picture under each sticker of a wall. The frame is in the picture's pixels,
// and is black where it reaches past the edges.
func (m *mixing) framed(picture *image.RGBA, frame image.Rectangle, stickers image.Point) *image.RGBA {
	span := func(sticker, count, length int) (from, to int) {
		from, to = (2*sticker*length+count)/(2*count), (2*(sticker+1)*length+count)/(2*count)
		if length < count {
			from = (2*sticker + 1) * length / (2 * count)
			to = from + 1
		}
		return from, to
	}
	small := image.NewRGBA(image.Rectangle{Max: stickers})
	for i := range stickers.X * stickers.Y {
		left, right := span(i%stickers.X, stickers.X, frame.Dx())
		top, bottom := span(i/stickers.X, stickers.Y, frame.Dy())
		count := float64((right - left) * (bottom - top))
		var r, g, b float64
		for y := top; y < bottom; y++ {
			for x := left; x < right; x++ {
				c := picture.RGBAAt(frame.Min.X+x, frame.Min.Y+y)
				r, g, b = r+m[c.R], g+m[c.G], b+m[c.B]
			}
		}
		small.SetRGBA(i%stickers.X, i/stickers.X, color.RGBA{m.level(r / count), m.level(g / count), m.level(b / count), 255})
	}
	return small
}
