// Package lab has colors and pictures in CIELAB, and the sticker colors that a picture may use.
package lab

import (
	"image/color"
	"math"
	"sync"

	"github.com/lucasb-eyer/go-colorful"

	"github.com/cubeloom/cubeloom/internal/base/parallel"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
	"github.com/cubeloom/cubeloom/mosaic/internal/photo"
)

// Color is a color in CIELAB: lightness from 0 to 100, green to red, blue to yellow.
type Color [3]float32

// Of converts a color. It rounds, which hides the last bits in which processors differ.
func Of(c colorful.Color) (v Color) {
	l, a, b := c.Lab()
	for i, value := range [3]float64{l, a, b} {
		v[i] = float32(math.Round(6400*value) / 64)
	}
	return v
}

func OfShade(c color.RGBA) Color {
	converted, _ := colorful.MakeColor(c)
	return Of(converted)
}

func (v Color) Colorful() colorful.Color {
	return colorful.Lab(float64(v[0])/100, float64(v[1])/100, float64(v[2])/100)
}

// Distance is the square of the distance, with hue and chroma counting by the given share.
func (v Color) Distance(w Color, hueShare float32) float32 {
	l, a, b := v[0]-w[0], v[1]-w[1], v[2]-w[2]
	return float32(l*l) + float32(hueShare*(float32(a*a)+float32(b*b)))
}

func (v Color) Chroma() float32 { return num.Sqrt(v.Distance(Color{v[0]}, 1)) }

// Hue returns the direction of a shade's hue, as a point on the unit circle.
func (v Color) Hue() num.Point {
	chroma := max(v.Chroma(), 1e-3)
	return num.Pt(v[1]/chroma, v[2]/chroma)
}

// A shade has a hue from huedChroma on, and a vivid one from vividChroma on.
const HuedChroma, VividChroma = 28, 45

const rootSteps = 4096

// roots is CIELAB's cube root of an amount of light, rounded so that every processor has the same.
var roots = sync.OnceValue(func() num.Plane {
	table := num.NewPlane(rootSteps+1, 1)
	for i := range table.Values {
		root := math.Cbrt(float64(i) / rootSteps)
		if knee := 6.0 / 29; root < knee {
			root = float64(float64(i)/rootSteps/(3*knee*knee)) + 4.0/29
		}
		table.Values[i] = float32(math.Round(root*(1<<16)) / (1 << 16))
	}
	return table
})

// OfLight is Of for linear light, and many times quicker.
func OfLight(light [3]float32) Color {
	table := roots().Values
	root := func(r, g, b float32) float32 {
		at := float32(rootSteps * num.Clamp(float32(r*light[0])+float32(g*light[1])+float32(b*light[2]), 0, 0.99999))
		return num.Mix(table[int(at)], table[int(at)+1], at-float32(int(at)))
	}
	x, y, z := root(0.4339, 0.3762, 0.1899), root(0.2126, 0.7152, 0.0722), root(0.0178, 0.1094, 0.8728)
	return Color{float32(116*y) - 16, 500 * (x - y), 200 * (y - z)}
}

// Image is a picture as three planes: lightness and the two coordinates of hue.
type Image [3]num.Plane

func NewImage(width, height int) Image {
	return Image{num.NewPlane(width, height), num.NewPlane(width, height), num.NewPlane(width, height)}
}

func (t Image) At(i int) Color { return Color{t[0].Values[i], t[1].Values[i], t[2].Values[i]} }

func (t Image) Set(i int, v Color) { t[0].Values[i], t[1].Values[i], t[2].Values[i] = v[0], v[1], v[2] }

// ImageOf converts every pixel.
func ImageOf(pixels photo.Linear) Image {
	size := pixels.Size()
	t := NewImage(size.X, size.Y)
	parallel.For(size.Y, func(y int) {
		for x := range size.X {
			t.Set(y*size.X+x, OfLight(pixels.OwnLight(x, y)))
		}
	})
	return t
}

func (t Image) Blurred(weights []float32) Image {
	return Image{t[0].Blurred(weights), t[1].Blurred(weights), t[2].Blurred(weights)}
}
