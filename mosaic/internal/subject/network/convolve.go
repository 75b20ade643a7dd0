package network

// Nearly all of the time goes here. Every layer has a multiple of four output channels,
// so the loops keep the sums of four in registers.

// window returns where a convolution's window starts for an output at i,
// and from where to where in the window it lies on an input of so many pixels. Beyond those are zeros.
func (l *layer) window(i, pixels int) (start, from, to int) {
	start = i*int(l.Stride) - int(l.Side-l.Stride)/2
	return start, max(-start, 0), min(int(l.Side), pixels-start)
}

// windows returns the inputs for each pixel in a row of the result.
func (l *layer) windows(in tensor, y int) []float32 {
	if l.Side == 1 {
		return in.row(y)
	}
	side, n, width := int(l.Side), in.channels, in.width/int(l.Stride)
	inputs := make([]float32, width*side*side*n)
	top, fromRow, toRow := l.window(y, in.height)
	for x := range width {
		left, from, to := l.window(x, in.width)
		for row := fromRow; row < toRow; row++ {
			copy(inputs[((x*side+row)*side+from)*n:], in.row(top + row)[(left+from)*n:(left+to)*n])
		}
	}
	return inputs
}

func (l *layer) pack() {
	inputs := len(l.weights) / len(l.biases)
	l.packed = make([][4]float32, len(l.weights)/4)
	for i, weight := range l.weights {
		channel := i / inputs
		l.packed[channel/4*inputs+i%inputs][channel%4] = weight
	}
}

// mix sets each channel of some pixels to a weighted sum of that pixel's inputs, two pixels at a time.
func (l *layer) mix(out, in []float32) {
	channels, inputs := len(l.biases), len(l.weights)/len(l.biases)
	for x, pixels := 0, len(out)/channels; x < pixels; x += 2 {
		next := min(x+1, pixels-1)
		first, second := in[x*inputs:][:inputs], in[next*inputs:][:inputs]
		for c := 0; c < channels; c += 4 {
			weigh((*[4]float32)(out[x*channels+c:]), (*[4]float32)(out[next*channels+c:]), (*[4]float32)(l.biases[c:]), l.packed[c/4*inputs:], first, second)
		}
	}
}

func weigh(outA, outB, bias *[4]float32, weights [][4]float32, a, b []float32) {
	a0, a1, a2, a3 := bias[0], bias[1], bias[2], bias[3]
	b0, b1, b2, b3 := a0, a1, a2, a3
	weights, b = weights[:len(a)], b[:len(a)]
	for i, u := range a {
		w, v := &weights[i], b[i]
		a0, b0 = a0+float32(w[0]*u), b0+float32(w[0]*v)
		a1, b1 = a1+float32(w[1]*u), b1+float32(w[1]*v)
		a2, b2 = a2+float32(w[2]*u), b2+float32(w[2]*v)
		a3, b3 = a3+float32(w[3]*u), b3+float32(w[3]*v)
	}
	outA[0], outA[1], outA[2], outA[3] = a0, a1, a2, a3
	outB[0], outB[1], outB[2], outB[3] = b0, b1, b2, b3
}

// depthwise fills a row of the result.
func (l *layer) depthwise(out []float32, in tensor, y int) {
	side, n := int(l.Side), in.channels
	top, fromRow, toRow := l.window(y, in.height)
	for x := range len(out) / n {
		left, from, to := l.window(x, in.width)
		for c := 0; c < n; c += 4 {
			bias := (*[4]float32)(l.biases[c:])
			s0, s1, s2, s3 := bias[0], bias[1], bias[2], bias[3]
			for row := fromRow; row < toRow; row++ {
				values, weights := in.values[((top+row)*in.width+left+from)*n:], l.weights[(row*side+from)*n:]
				for at := c; at < (to-from)*n; at += n {
					v, w := values[at:at+4:at+4], weights[at:at+4:at+4]
					s0, s1, s2, s3 = s0+float32(v[0]*w[0]), s1+float32(v[1]*w[1]), s2+float32(v[2]*w[2]), s3+float32(v[3]*w[3])
				}
			}
			sums := (*[4]float32)(out[x*n+c:])
			sums[0], sums[1], sums[2], sums[3] = s0, s1, s2, s3
		}
	}
}
