// Package retouch finds where a photo was changed, from checksums of the old one that bear a little noise.
//
// Designs are shared, so these must not be a copy of the photo. A checksum is four sums over a zone's
// stickers, with weights that look random, and each is kept only modulo a small range: 16 bits in all.
//
//	. . c . .    A cube that shows some of the picture is a zone of its own.
//	r r X r r    One of a single color is not, since it may hide a room or a shadow. But every cube
//	. . c . .    is in a row and a column of 12, and a change lies where two of those strips cross.
//
// Saving a photo again or resizing it moves every sum a little, and most where the picture has
// contrast. So a zone has changed only if its sums have moved well beyond those of the rest.
package retouch

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/mosaic/internal/lab"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
	"github.com/cubeloom/cubeloom/mosaic/internal/photo"
)

// Checksums stands for a photo under some stickers. Its JSON is stored in designs.
type Checksums struct {
	// Hues is set if the stickers follow the photo's hues. Otherwise the sums know nothing of those.
	Hues bool `json:"hues,omitempty"`
	// Plain has, for each cube, whether it has a single color.
	Plain []bool `json:"plain"`
	// Sums has two bytes for each zone, but for plain cubes.
	Sums []byte `json:"sums"`
}

// Stored sums depend on these. A step is in units of lightness, of which white has 100.
const (
	stripLength              = 12
	levels                   = 16
	cubeStep, stripStep      = 4, 12
	hueWeight, opacityWeight = 0.4, 30
)

// These are in lightness, for one sticker. They were set so that portraits and logos show no change
// when they are saved as JPEG of quality 75, or at half their size, and do when they get a gamma of 1.15.
const (
	leastChange   = 2.5 // in a photo without noise
	sureChange    = 9   // in any photo. With more, sums that wrap around would too often seem to be the same
	noiseFactor   = 3.5 // how far a change stands out from the noise
	resizingNoise = 0.4 // what resizing adds on the sharpest edges, while it leaves the rest
	mostNoise     = 2.2 // more than this is no longer noise
	usualContrast = 15  // it doubles how far a sticker may move
)

// cubesOf returns the cubes that have some of the stickers of a place.
func cubesOf(place image.Rectangle) image.Rectangle {
	return image.Rectangle{place.Min.Div(3), place.Max.Add(image.Pt(2, 2)).Div(3)}
}

// CubeAt returns the number of a sticker's cube. Those of a place are counted row by row.
func CubeAt(place image.Rectangle, sticker image.Point) int {
	cubes := cubesOf(place)
	at := sticker.Div(3).Sub(cubes.Min)
	return at.Y*cubes.Dx() + at.X
}

// Plain returns, for each cube of a place, whether its stickers there have a single color. The stickers are those of a whole side.
func Plain(stickers []cube.Color, width int, place image.Rectangle) []bool {
	plain := slices.Repeat([]bool{true}, cubesOf(place).Dx()*cubesOf(place).Dy())
	for i, c := range stickers {
		at := image.Pt(i%width, i/width)
		if first := at.Div(3).Mul(3); at.In(place) && c != stickers[max(first.Y, place.Min.Y)*width+max(first.X, place.Min.X)] {
			plain[CubeAt(place, at)] = false
		}
	}
	return plain
}

// zone is a cube or a strip.
type zone struct {
	sums [4]float32
	step float32
	// leeway is the square of how far noise moves the sums, as a multiple of that for a cube without contrast.
	leeway float32
}

// stripsOf returns the zones of a cube's row and column. Zones are counted from the cubes on.
func stripsOf(i int, cubes image.Point) (row, column int) {
	x, y, rows := i%cubes.X, i/cubes.X, cubes.Y*((cubes.X+stripLength-1)/stripLength)
	return cubes.X*cubes.Y + x/stripLength*cubes.Y + y, cubes.X*cubes.Y + rows + y/stripLength*cubes.X + x
}

func countZones(cubes image.Point) int {
	_, last := stripsOf(cubes.X*cubes.Y-1, cubes)
	return last + 1
}

// measure adds up a photo that has one pixel for each sticker of a place.
func (c Checksums) measure(means photo.Linear, place image.Rectangle) []zone {
	cubes, colors, random := cubesOf(place).Size(), lab.ImageOf(means), rand.NewPCG(1, 2)
	zones := make([]zone, countZones(cubes))
	for n, plane := range colors { // resizing changes the finest detail
		colors[n] = plane.Blurred([]float32{0.6, 0.2, 0})
	}
	for i, lightness := range colors[0].Values {
		at := image.Pt(i%place.Dx(), i/place.Dx())
		values := []float32{lightness - 50, float32(opacityWeight * (1 - means.Opacity(at.X, at.Y)))}
		if c.Hues {
			values = append(values, hueWeight*colors[1].Values[i], hueWeight*colors[2].Values[i])
		}
		var contrast float32
		for j := range num.Beside(i, place.Size()) {
			contrast = max(contrast, num.Sqrt(colors.At(i).Distance(colors.At(j), hueWeight)))
		}
		own := CubeAt(place, at.Add(place.Min))
		row, column := stripsOf(own, cubes)
		zones[own].step, zones[row].step, zones[column].step = cubeStep, stripStep, stripStep
		for _, n := range [...]int{own, row, column} {
			zones[n].leeway += float32(num.Square(1+contrast/usualContrast) / 9)
			for _, value := range values {
				zones[n].add(value, random.Uint64())
			}
		}
	}
	return zones
}

// add gives a value four weights from some random bits. Their squares have a mean of 1, so that every sticker counts alike.
func (z *zone) add(value float32, bits uint64) {
	var weights [4]float32
	var squares float32
	for k := range weights {
		weights[k] = float32(int8(bits>>(8*k))) + 0.5
		squares += num.Square(weights[k])
	}
	for k, weight := range weights {
		z.sums[k] += float32(2 * value / num.Sqrt(squares) * weight)
	}
}

// level returns a sum in steps, from 0 up to levels.
func (z *zone) level(k int) float32 { return wrapped(z.sums[k] / z.step) }

func wrapped(steps float32) float32 {
	return steps - float32(levels*float32(math.Floor(float64(float32(steps/levels)))))
}

// moved returns how far one sticker would have to move to bring the sums from the stored ones to these.
func (z *zone) moved(stored []byte) float32 {
	var squares float32
	for k := range z.sums {
		was := float32(stored[k/2]>>(k%2*4)%levels) + 0.5
		squares += num.Square(wrapped(z.level(k)-was+levels/2) - levels/2)
	}
	const rounding = 4.0 / 12
	return z.step * num.Sqrt(max(squares-rounding, 0)) / 2
}

func (c Checksums) hasSums(zone int) bool { return zone >= len(c.Plain) || !c.Plain[zone] }

// Of returns c with the Sums of a photo that has one pixel for each sticker of a place.
func (c Checksums) Of(means photo.Linear, place image.Rectangle) Checksums {
	c.Sums = nil
	for n, z := range c.measure(means, place) {
		if level := func(k int) byte { return byte(z.level(k)) % levels }; c.hasSums(n) {
			c.Sums = append(c.Sums, level(0)|level(1)<<4, level(2)|level(3)<<4)
		}
	}
	return c
}

// Fits reports whether the checksums are whole, for a place that is not empty.
func (c Checksums) Fits(place image.Rectangle) bool {
	cubes, length := cubesOf(place).Size(), 0
	for n := range countZones(cubes) {
		if c.hasSums(n) {
			length += 2
		}
	}
	return len(c.Plain) == cubes.X*cubes.Y && len(c.Sums) == length
}

// Changes returns, for each cube of a place, whether a photo has changed under it.
// It reports false if the photo is another, or was edited all over.
func (c Checksums) Changes(means photo.Linear, place image.Rectangle, isResized bool) (changed []bool, isSame bool) {
	zones, stored, cubes := c.measure(means, place), c.Sums, cubesOf(place).Size()
	moves := make([]float32, len(zones))
	var noises []float32
	for n, z := range zones {
		if c.hasSums(n) {
			moves[n], stored = z.moved(stored), stored[2:]
			if n < len(c.Plain) {
				noises = append(noises, moves[n]/num.Sqrt(z.leeway))
			}
		}
	}
	const smallPatch = 6 // cubes
	noise, telling := float32(0), len(c.Plain)
	if len(noises) > 2*smallPatch { // or else one retouch may lie in most of them
		slices.Sort(noises)
		noise, telling = noises[len(noises)/2], len(noises)
	}
	if noise > mostNoise {
		return nil, false
	}
	if isResized {
		noise += resizingNoise
	}
	hasMoved := func(n int) bool {
		scale := zones[n].step / cubeStep
		return moves[n] > min(float32(leastChange*scale)+float32(noiseFactor*noise*num.Sqrt(zones[n].leeway)), sureChange*scale)
	}
	// A cube's own sums may come round to where they were. Its strips then show a change that no cube explains.
	isExplained := make([]bool, len(zones))
	for i := range c.Plain {
		if row, column := stripsOf(i, cubes); hasMoved(i) {
			isExplained[row], isExplained[column] = true, true
		}
	}
	changed, changes := make([]bool, len(c.Plain)), 0
	for i, isPlain := range c.Plain {
		row, column := stripsOf(i, cubes)
		around := 0
		for j := range num.Beside(i, cubes) {
			if hasMoved(j) {
				around++
			}
		}
		isCrossing := hasMoved(row) && hasMoved(column)
		changed[i] = hasMoved(i) || isCrossing && (isPlain || around > 1 || !isExplained[row] && !isExplained[column])
		// A plain ground is left out, or any two logos on white would be much the same.
		if changed[i] && (!isPlain || telling == len(c.Plain)) {
			changes++
		}
	}
	return changed, changes <= max(telling/3, min(smallPatch, len(c.Plain)/2))
}
