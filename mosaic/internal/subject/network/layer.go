package network

import (
	"github.com/cubeloom/cubeloom/internal/base/parallel"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
	"github.com/cubeloom/cubeloom/mosaic/internal/subject/network/step"
)

// apply makes the layer's result, row by row.
func (l *layer) apply(in, with tensor, free *memory) tensor {
	width, height, channels := in.width, in.height, in.channels
	var fill func(row []float32, y int)
	switch l.Kind {
	case step.Convolve:
		width, height, channels = width/int(l.Stride), height/int(l.Stride), len(l.biases)
		fill = func(row []float32, y int) { l.mix(row, l.windows(in, y)) }
	case step.Depthwise:
		width, height = width/int(l.Stride), height/int(l.Stride)
		fill = func(row []float32, y int) { l.depthwise(row, in, y) }
	case step.Mean:
		width, height = 1, 1
		fill = func(row []float32, _ int) { mean(row, in) }
	case step.Add:
		fill = func(row []float32, y int) { add(row, in.row(y), with.row(y)) }
	case step.Scale:
		fill = func(row []float32, y int) { scale(row, in.row(y), with.values) }
	case step.Double:
		width, height = 2*width, 2*height
		fill = func(row []float32, y int) { double(row, in, y) }
	case step.Unfold:
		width, height, channels = 2*width, 2*height, 1
		fill = func(row []float32, y int) {
			for x := range row {
				row[x] = in.row(y / 2)[x/2*4+y%2*2+x%2]
			}
		}
	}
	out := free.tensor(width, height, channels)
	parallel.For(height, func(y int) {
		fill(out.row(y), y)
		activate(out.row(y), l.Activation)
	})
	return out
}

func mean(means []float32, in tensor) {
	clear(means)
	for rest := in.values; len(rest) > 0; rest = rest[len(means):] {
		add(means, means, rest)
	}
	for i := range means {
		means[i] /= float32(in.width * in.height)
	}
}

func add(sums, a, b []float32) {
	a, b = a[:len(sums)], b[:len(sums)]
	for i := range sums {
		sums[i] = a[i] + b[i]
	}
}

func scale(out, in, factors []float32) {
	for at := 0; at < len(out); at += len(factors) {
		out, in := out[at:][:len(factors)], in[at:][:len(factors)]
		for i, factor := range factors {
			out[i] = in[i] * factor
		}
	}
}

// double fills a row of a picture of twice the size. Each new pixel lies a quarter of the way from an old one to its neighbor.
func double(row []float32, in tensor, y int) {
	neighbor := func(i, count int) int { return min(max(i/2-1+i%2*2, 0), count-1) }
	toward := func(out, own, other []float32) {
		own, other = own[:len(out)], other[:len(out)]
		for i := range out {
			out[i] = num.Mix(own[i], other[i], 0.25)
		}
	}
	between, n := make([]float32, len(row)/2), in.channels
	toward(between, in.row(y/2), in.row(neighbor(y, in.height)))
	for x := range 2 * in.width {
		toward(row[x*n:][:n], between[x/2*n:], between[neighbor(x, in.width)*n:])
	}
}

func activate(values []float32, a step.Activation) {
	switch a {
	case step.ReLU:
		for i, v := range values {
			values[i] = max(v, 0)
		}
	case step.HardSwish:
		for i, v := range values {
			values[i] = float32(v*num.Clamp(v+3, 0, 6)) * (1.0 / 6)
		}
	case step.Logistic:
		for i, v := range values {
			values[i] = logistic(v)
		}
	}
}

// logistic is 1/(1+e⁻ˣ). The last bit of math.Exp depends on the processor, so this squares a short series for e^(-x/64) six times.
func logistic(x float32) float32 {
	t := float64(float64(num.Clamp(x, -30, 30)) / -64)
	e := 1 + float64(t*(1+float64(t*(1.0/2+float64(t*(1.0/6+float64(t*(1.0/24))))))))
	for range 6 {
		e = float64(e * e)
	}
	return float32(1 / (1 + e))
}
