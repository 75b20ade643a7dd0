package paint

import (
	"image/color"

	"github.com/cubeloom/cubeloom/cube"
)

// People name a shade by its hue before its lightness: a dark green is green, though a blue sticker may measure nearer.
// The tables here were set by eye. They give a miss, from 0 for the same color to about 100 for one that is plainly wrong.

// ramp gives a value at some points, in rising order, with straight lines between them.
type ramp [][2]int

func (r ramp) at(x int) int {
	for i, to := range r[1:] {
		if from := r[i]; x <= to[0] {
			return from[1] + (to[1]-from[1])*max(x-from[0], 0)/(to[0]-from[0])
		}
	}
	return r[len(r)-1][1]
}

// likenesses say how far each sticker color misses a gray of some lightness, and a shade of some hue and lightness.
// Hue is in degrees from red, and lightness from 0 to 255.
var likenesses = [7]struct{ gray, hue, lightness ramp }{
	cube.White: {
		gray:      ramp{{0, 100}, {70, 60}, {150, 22}, {200, 0}},
		hue:       ramp{{0, 30}, {360, 30}},
		lightness: ramp{{60, 70}, {150, 35}, {230, 0}},
	},
	cube.Yellow: {
		gray:      ramp{{0, 130}, {130, 80}, {230, 50}},
		hue:       ramp{{0, 70}, {25, 32}, {42, 0}, {62, 0}, {100, 50}, {180, 100}, {300, 110}, {360, 70}},
		lightness: ramp{{40, 80}, {120, 30}, {180, 0}},
	},
	cube.Orange: {
		gray:      ramp{{0, 100}, {130, 80}, {230, 90}},
		hue:       ramp{{0, 25}, {18, 0}, {34, 0}, {60, 45}, {120, 110}, {240, 110}, {320, 55}, {360, 25}},
		lightness: ramp{{30, 50}, {90, 30}, {130, 0}, {180, 0}, {240, 30}},
	},
	cube.Red: {
		gray:      ramp{{0, 45}, {70, 50}, {130, 75}, {230, 110}},
		hue:       ramp{{8, 0}, {35, 20}, {60, 60}, {120, 110}, {220, 90}, {280, 35}, {325, 0}},
		lightness: ramp{{100, 0}, {160, 20}, {240, 50}},
	},
	cube.Blue: {
		gray:      ramp{{0, 0}, {70, 5}, {150, 20}, {230, 55}},
		hue:       ramp{{0, 80}, {40, 100}, {120, 55}, {165, 25}, {195, 0}, {260, 0}, {310, 35}, {360, 80}},
		lightness: ramp{{130, 0}, {240, 30}},
	},
	cube.Green: {
		gray:      ramp{{0, 250}, {255, 250}},
		hue:       ramp{{0, 150}, {35, 130}, {55, 45}, {80, 0}, {160, 0}, {200, 45}, {260, 120}, {360, 150}},
		lightness: ramp{{170, 0}, {240, 25}},
	},
}

// colorfulness says how much of a hue a shade has, in hundredths, by the spread of its red, green and blue.
var colorfulness = ramp{{12, 0}, {45, 100}}

// dullOrange is a further miss for orange, by that spread: a dull orange is brown or tan.
var dullOrange = ramp{{50, 35}, {130, 0}}

// miss returns how badly a sticker color stands for a shade.
func miss(shade color.RGBA, c cube.Color) int {
	r, g, b := int(shade.R), int(shade.G), int(shade.B)
	spread, lightness := max(r, g, b)-min(r, g, b), (30*r+59*g+11*b)/100
	hue := 0
	switch max(r, g, b) {
	case min(r, g, b):
	case r:
		hue = (360 + 60*(g-b)/spread) % 360
	case g:
		hue = 120 + 60*(b-r)/spread
	default:
		hue = 240 + 60*(r-g)/spread
	}
	like, share := &likenesses[c], colorfulness.at(spread)
	asColor := like.hue.at(hue) + like.lightness.at(lightness)
	if c == cube.Orange {
		asColor += dullOrange.at(spread)
	}
	return (share*asColor + (100-share)*like.gray.at(lightness)) / 100
}
