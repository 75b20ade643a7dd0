package dither

import "github.com/cubeloom/cubeloom/cube"

// The ground. These were chosen by eye, on the tuning halves of the people and the animals in docs/performance.md.
const (
	// rimTrust is how much a sticker on the subject's rim counts toward its own color, against 1 for one inside.
	rimTrust = 0.1
	// Two colors are clearly apart at clearStep in CIELAB, with hue counting by groundHueShare.
	clearStep, groundHueShare = 40, 0.15
)

// groundDislikes is the share of its outline that a subject may lose, to be spared each color. Warm ones look like skin or fur.
var groundDislikes = [7]float32{cube.Green: 0.05, cube.Blue: 0.05, cube.Yellow: 0.15, cube.Red: 0.2, cube.Orange: 0.3}
