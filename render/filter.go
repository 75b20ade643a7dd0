package render

// When stickers are too small to draw one by one, each pixel averages those
// around it under a bell three pixels wide, in linear light. Picking one sticker
// a pixel instead would beat against the pattern and give moiré.
//
//	         .-.            the pixel's bell
//	      _./   \._
//	|_R_|_W_|_R_|_W_|_R_|   stickers

import (
	"math"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/shade"
)

// light is a sum of weighted shades in linear light, and the sum of the weights.
type light struct{ r, g, b, cover float32 }

func lightsOf(palette *cube.Palette) (lights [noCube + 1]light) {
	for i, c := range palette {
		lights[i] = light{shade.Linear(c.R), shade.Linear(c.G), shade.Linear(c.B), 1}
	}
	return lights
}

func (l *light) add(other *light, weight float32) {
	l.r += other.r * weight
	l.g += other.g * weight
	l.b += other.b * weight
	l.cover += other.cover * weight
}

// encode returns the average shade.
func (l *light) encode() (r, g, b uint32) {
	k := 1 / max(l.cover, 1e-9)
	return uint32(shade.Encode(l.r * k)), uint32(shade.Encode(l.g * k)), uint32(shade.Encode(l.b * k))
}

// taps is the weights of the stickers along one axis under a pixel's bell.
type taps struct {
	first   int
	cell    []float32 // for each sticker from first on, with the plastic around it
	sticker []float32 // without the plastic
}

// bellArea returns the area left of x under a quadratic B-spline three pixels wide.
func bellArea(x float32) float32 {
	switch {
	case x <= -1.5:
		return 0
	case x >= 1.5:
		return 1
	case x < -0.5:
		return (1.5 + x) * (1.5 + x) * (1.5 + x) * (1.0 / 6)
	case x > 0.5:
		return 1 - (1.5-x)*(1.5-x)*(1.5-x)*(1.0/6)
	}
	return 0.5 + x*(0.75-x*x*(1.0/3))
}

// gather computes the weights of the stickers around center, in a line of count stickers. Radius is the width of a
// pixel, in stickers. Detail, from 0 to 1, is how much of the plastic to keep.
func (t *taps) gather(center, radius float64, count int, detail float64, stickerless bool) {
	t.first = max(int(math.Floor(center-1.5*radius)), 0)
	t.cell, t.sticker = t.cell[:0], t.sticker[:0]
	perSticker := 1 / radius
	upTo := func(x float64) float32 { return bellArea(float32((x - center) * perSticker)) }
	before := upTo(float64(t.first))
	for i := t.first; i < count && before < 1; i++ {
		after := upTo(float64(i + 1))
		t.cell = append(t.cell, after-before)
		if detail > 0 {
			from, to := stickerSpan(i%3, stickerless)
			at, within := float64(i), float64(i%3)
			t.sticker = append(t.sticker, upTo(at+1+detail*(3*to-within-1))-upTo(at+detail*(3*from-within)))
		}
		before = after
	}
}

// normalize makes the weights sum to one where the bell overhangs the edge.
func (t *taps) normalize() {
	var sum float32
	for _, weight := range t.cell {
		sum += weight
	}
	for i := range t.cell {
		t.cell[i] /= sum
	}
}

// average returns the shade of a side's stickers under two sets of taps.
func (s *side) average(lights *[noCube + 1]light, across, down *taps, stickerless bool) (r, g, b uint32) {
	var sum light
	var plastic float32
	for j, weight := range down.cell {
		line := s.line(down.first + j)[across.first:][:len(across.cell)]
		var row light
		if len(across.sticker) == 0 {
			for i, c := range line {
				row.add(&lights[c&7], across.cell[i])
			}
			sum.add(&row, weight)
			continue
		}
		for i, c := range line {
			row.add(&lights[c&7], across.sticker[i])
			plastic += lights[c&7].cover * across.cell[i] * weight
		}
		sum.add(&row, down.sticker[j])
		plastic -= row.cover * down.sticker[j]
	}
	if stickerless { // the seams have the color of what lies around them, and so only dim it
		sum.cover += plastic / 2
		return sum.encode()
	}
	gray := shade.Linear(bodyGray)
	sum.add(&light{gray, gray, gray, 1}, plastic)
	return sum.encode()
}
