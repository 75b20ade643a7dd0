// Package network runs MediaPipe's selfie segmenter, a small neural network that tells people,
// and most animals, from what is behind them.
//
// Every sum is taken in one order and every product is rounded, so the result is the same on every machine.
package network

import (
	_ "embed"
	"encoding/binary"
	"image"
	"math"
	"slices"
	"sync"

	"github.com/cubeloom/cubeloom/internal/base/parallel"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
	"github.com/cubeloom/cubeloom/mosaic/internal/subject/network/step"
)

//go:generate go run ./gen

//go:embed segmenter.bin
var file []byte

// The network was trained on squares of Side pixels. It takes any width and height that are multiples of Grain.
const Side, Grain = 256, 16

// layer is a step with its numbers.
type layer struct {
	step.Step
	weights, biases []float32
	// packed has a convolution's weights for four output channels side by side.
	packed [][4]float32
}

var layers = sync.OnceValue(func() (all []layer) {
	rest := file
	halves := func(count uint16) []float32 {
		values := make([]float32, count)
		for i := range values {
			values[i], rest = fromHalf(binary.LittleEndian.Uint16(rest)), rest[2:]
		}
		return values
	}
	for len(rest) > 0 {
		var l layer
		length, _ := binary.Decode(rest, binary.LittleEndian, &l.Step) // a test checks the file
		rest = rest[length:]
		l.weights = halves(l.Weights)
		l.biases = halves(l.Biases)
		if l.Kind == step.Convolve {
			l.pack()
		}
		all = append(all, l)
	}
	return all
})

// fromHalf converts a finite half float.
func fromHalf(bits uint16) float32 {
	return math.Float32frombits(uint32(bits>>15)<<31|uint32(bits&0x7FFF)<<13) * 0x1p112
}

// tensor is a picture with any number of channels, which lie side by side for each pixel.
type tensor struct {
	width, height, channels int
	values                  []float32
}

func (t tensor) row(y int) []float32 { return t.values[y*t.width*t.channels:][:t.width*t.channels] }

// memory has the values of tensors that are no longer needed.
type memory [][]float32

// tensor returns one with any values.
func (m *memory) tensor(width, height, channels int) tensor {
	t := tensor{width, height, channels, nil}
	if at := slices.IndexFunc(*m, func(values []float32) bool { return len(values) == width*height*channels }); at >= 0 {
		t.values = (*m)[at]
		*m = slices.Delete(*m, at, at+1)
	} else {
		t.values = make([]float32, width*height*channels)
	}
	return t
}

// Run returns how surely each pixel is of the subject, from 0 to 1. At returns a pixel's sRGB values, from 0 to 1.
func Run(size image.Point, at func(x, y int) [3]float32) num.Plane {
	var free memory
	results := []tensor{free.tensor(size.X, size.Y, 3)}
	parallel.For(size.X*size.Y, func(i int) { *(*[3]float32)(results[0].values[3*i:]) = at(i%size.X, i/size.X) })
	lastUse := make([]int, len(layers()))
	for i, l := range layers() {
		lastUse[l.From], lastUse[l.With] = i, i
	}
	for i, l := range layers() {
		results = append(results, l.apply(results[l.From], results[l.With], &free))
		for n, last := range lastUse[:i+1] {
			if last == i {
				free = append(free, results[n].values)
			}
		}
	}
	return num.Plane{Width: size.X, Height: size.Y, Values: results[len(results)-1].values}
}
