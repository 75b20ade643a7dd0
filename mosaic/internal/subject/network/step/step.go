// Package step has the form in which the network is stored, which its generator writes and its evaluator reads.
//
// The file is a list of steps. Each is a Step, little-endian, followed by its weights and then its biases, as half floats.
package step

// Kind is what a step does.
type Kind uint8

// The kinds of step.
const (
	Convolve  Kind = iota // weights by output channel, row, column and input channel
	Depthwise             // convolves each channel alone; weights by row, column and channel
	Mean                  // of each channel, as one pixel
	Add                   // From and With
	Scale                 // each channel of From by that of With, which is one pixel
	Double                // the width and the height, bilinearly
	Unfold                // four channels into two by two pixels
)

// Activation is what a convolution does last to each of its values.
type Activation uint8

// The activations.
const (
	Linear Activation = iota
	ReLU
	HardSwish
	Logistic
)

// Step makes one result from one or two earlier ones.
type Step struct {
	Kind       Kind
	Activation Activation
	// From and With count results: 0 is the picture, and 1 what the first step made.
	From, With uint8
	// Side is that of a convolution's window, which moves by Stride.
	Side, Stride    uint8
	Weights, Biases uint16
}
