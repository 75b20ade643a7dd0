package proof

import (
	"image"
	"math"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/shade"
	"github.com/cubeloom/cubeloom/internal/base/space"
)

// noCube stands where one sees past the design.
const noCube = cube.Green + 1

// stickers are the nearest that are seen from one side, row by row.
type stickers struct {
	columns, rows int
	colors        []cube.Color
}

func stickersOf(l *design.Layout, f cube.Face) stickers {
	frame, size := &space.Frames[f], l.Size()
	width, height := frame.Extent(size)
	s := stickers{3 * width, 3 * height, slices.Repeat([]cube.Color{noCube}, 9*width*height)}
	depths := slices.Repeat([]int{math.MaxInt}, width*height)
	for c := range l.Surface() {
		if column, row, depth := frame.Project(space.Vec(c.At), size); depth < depths[row*width+column] {
			depths[row*width+column] = depth
			for i, color := range c.Face(f) {
				s.colors[(3*row+i/3)*s.columns+3*column+i%3] = color
			}
		}
	}
	return s
}

func (s stickers) at(x, y int) cube.Color { return s.colors[y*s.columns+x] }

func (s stickers) isPainted() bool {
	return slices.ContainsFunc(s.colors, func(c cube.Color) bool { return c != cube.Free && c != noCube })
}

// light is red, green and blue in linear light, and how much of it there is.
type light [4]float32

func (l *light) add(other *light, weight float32) {
	for i := range l {
		l[i] += float32(other[i] * weight)
	}
}

// taps are the weights of the stickers in a line, from the first on, for one pixel.
type taps struct {
	first   int
	weights []float32
}

// tapsOf lets each sticker spill over to its neighbors, and then weighs them under a tent that is a sticker or a pixel wide.
func tapsOf(pixel, pixels, stickers int) (t taps) {
	per := float64(stickers) / float64(pixels)
	middle, reach := (float64(pixel)+0.5)*per-0.5, max(per, 1)
	tent := func(i int) float64 { return max(1-math.Abs(float64(i)-middle)/reach, 0) }
	t.first = max(int(middle-reach)-1, 0)
	for i := t.first; i < min(int(middle+reach)+2, stickers); i++ {
		t.weights = append(t.weights, float32((1-2*spill)*tent(i)+spill*(tent(i-1)+tent(i+1))))
	}
	return t
}

// fromAfar merges the stickers as the eye does. Light is mixed, and not the levels of a screen, which would come out too dark.
func (s stickers) fromAfar(palette *cube.Palette, size image.Point) *image.RGBA {
	var lights [noCube + 1]light
	for c, rgb := range palette {
		lights[c] = light{shade.Linear(rgb.R), shade.Linear(rgb.G), shade.Linear(rgb.B), 1}
	}
	across := make([]taps, size.X)
	for x := range across {
		across[x] = tapsOf(x, size.X, s.columns)
	}
	picture, line := image.NewRGBA(image.Rectangle{Max: size}), make([]light, s.columns)
	for y := range size.Y {
		clear(line)
		down := tapsOf(y, size.Y, s.rows)
		for i, weight := range down.weights {
			for x := range line {
				line[x].add(&lights[s.at(x, down.first+i)], weight)
			}
		}
		for x, t := range across {
			if s.at((2*x+1)*s.columns/(2*size.X), (2*y+1)*s.rows/(2*size.Y)) == noCube { // the outline stays sharp
				continue
			}
			var sum light
			for i, weight := range t.weights {
				sum.add(&line[t.first+i], weight)
			}
			copy(picture.Pix[picture.PixOffset(x, y):], []uint8{shade.Encode(sum[0] / sum[3]), shade.Encode(sum[1] / sum[3]), shade.Encode(sum[2] / sum[3]), 0xFF})
		}
	}
	return picture
}
