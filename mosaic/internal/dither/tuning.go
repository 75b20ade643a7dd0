package dither

import (
	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
)

// The ground. These were chosen by eye, on the tuning halves of the people and the animals in docs/performance.md.
const (
	// rimTrust is how much a sticker on the subject's rim counts toward its own color, against 1 for one inside.
	rimTrust = 0.1
	// Two colors are clearly apart at clearStep in CIELAB, with hue counting by groundHueShare.
	clearStep, groundHueShare = 40, 0.15
)

// groundDislikes is the share of its outline that a subject may lose, to be spared each color. Warm ones look like skin or fur.
var groundDislikes = [7]float32{cube.Green: 0.05, cube.Blue: 0.05, cube.Yellow: 0.15, cube.Red: 0.2, cube.Orange: 0.3}

// The subject style. These were chosen by eye, on the tuning half of the animals, and those for vivid shades on a parrot and two cars.
const (
	// A subject's range is taken to reach leastRange to either side of its middle, and its white to be no darker than dimmestWhite.
	leastRange, dimmestWhite = 12, 80
	// sheen is how far above its middle the brightest of it may get, as a share of the way from the darkest tone to the lightest.
	sheen = 0.7
	// Details are strengthened up to the size of an eye, of which about eyesAcross would span the subject.
	eyesAcross, detailGain, detailFloor = 14, 0.35, 15
	// These are chromas, divided by the lightness plus hueFloor. Those of fur count only along furHue.
	hueFloor                    = 30
	grayFur, warmFur, goldenFur = 0.055, 0.13, 0.3
	dull, vivid                 = 0.2, 0.45
	// These are cosines of the angle to furHue.
	likeFur, unlikeFur = 0.965, 0.925
	// vividPull is how far a vivid shade is drawn toward the tone of its own color.
	vividPull = 0.8
	// What a sticker pays for its hue, for each step of lightness squared, and for a neighbor of another color at no strength.
	warmInGrayCost, whiteInFurCost, otherColorCost = 1.6, 0.3, 0.3
	coatImportance, coatCalm                       = 0.003, 0.02
	// How far each sticker is taken to spread, at no strength and at full strength.
	flatBlur, fineBlur = 0.4, 0.75
)

var (
	furHue = num.Direction(61)
	// coatTones gives the tone for a subject's middle, from its share of white.
	coatTones = num.Curve{{0.1, 0.1}, {0.3, 0.22}, {0.8, 0.93}}
)
