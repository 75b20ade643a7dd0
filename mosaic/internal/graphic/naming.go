package graphic

// Each shade of a flat picture would like the sticker color of its own name. But
// black and blue are both blue, and where they touch a shape would be lost. So a
// naming pays for each shade that takes another color and for each outline that it
// loses, and the cheapest is taken.

import (
	"fmt"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/mosaic/internal/lab"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
)

// naming is a sticker color for each region.
type naming [transparent + 1]cube.Color

// namer holds what namings cost.
type namer struct {
	palette *lab.Palette
	shades  []lab.Color
	// weights say how much each shade matters, which grows slowly with its area.
	weights [transparent + 1]float32
	costs   [transparent][7]float32
	// losses is the share of the lesser one's outline that is lost if two regions merge.
	losses [transparent + 1][transparent + 1]float32
	// isChosen is set for a shade whose color the user chose, and isSettled for any that must keep its color.
	isChosen, isSettled [transparent + 1]bool
}

func newNamer(t *tracing, k *lab.Palette, toned func(float32) float32) *namer {
	n := &namer{palette: k}
	var areas, outlines [transparent + 1]float32
	var borders [transparent + 1][transparent + 1]float32
	for i, r := range t.pixels {
		areas[r]++
		for j := range num.Beside(i, t.size) {
			if t.pixels[j] != r {
				borders[r][t.pixels[j]]++
				outlines[r]++
			}
		}
	}
	for r, own := range t.shades {
		v := lab.Color{toned(own.lab[0]), own.lab[1], own.lab[2]}
		n.shades = append(n.shades, v)
		n.weights[r] = num.Sqrt(areas[r] / max(float32(len(t.pixels))-areas[transparent], 1))
		for _, c := range k.All {
			n.costs[r][c] = misfit(k, v, c)
		}
		// Only an outline is a reason to take another color than that of the shade's name.
		cheapest := num.Least(k.All, func(c cube.Color) float32 { return n.costs[r][c] })
		n.costs[r][k.NameOf(v)] = n.costs[r][cheapest] - 1
	}
	n.weights[transparent] = 1
	for a, own := range t.shades {
		for b, other := range t.shades[:a] {
			loss := borders[a][b] / max(min(outlines[a], outlines[b]), 1)
			// A fringe between two things may join either. A line within one thing may not.
			thinnest := 2 * min(areas[a]/max(outlines[a], 1), areas[b]/max(outlines[b], 1))
			loss = num.Mix(num.Ramp(loss, fringeLoss, 1), loss, num.Ramp(thinnest, fringeWidth, 2*fringeWidth))
			n.losses[a][b] = distinctness(own.lab, other.lab) * loss
			n.losses[b][a] = n.losses[a][b]
		}
		// A shape is known by its silhouette, so here the outline of what is transparent counts.
		n.losses[a][transparent] = borders[a][transparent] / max(outlines[transparent], 1)
	}
	return n
}

// distinctness is 1 if two shades are of two things, and 0 if one may be the other's shading.
func distinctness(a, b lab.Color) float32 {
	switch {
	case max(a.Chroma(), b.Chroma()) <= grayChroma:
		return num.Ramp(num.Abs(a[0]-b[0]), grayShading, otherGray)
	case min(a.Chroma(), b.Chroma()) > grayChroma && a.Hue().Dot(b.Hue()) > sameHue:
		return num.Ramp(num.Abs(a[0]-b[0]), shading, otherTone)
	}
	return num.Ramp(num.Sqrt(a.Distance(b, thingHueShare)), shading, otherColor)
}

// misfit is how odd a color would look in place of a shade.
func misfit(k *lab.Palette, v lab.Color, c cube.Color) float32 {
	distance := num.Sqrt(k.NameDistance(v, c))
	if v.Chroma() > grayChroma {
		// A true blue has a better right to blue than black has.
		return float32(hueMisfit*min(distance, farthestName)) + float32(huedToneMisfit*num.Abs(v[0]-k.Shades[c][0]))
	}
	// A gray has no hue to lose. Blue passes for its shadow, and another color for it if that is as light.
	switch c {
	case cube.Blue:
		return min(distance, blueForGray)
	case cube.Orange: // the loudest
		return orangeForGray
	}
	return min(distance, otherForGray+float32(grayToneMisfit*num.Abs(v[0]-k.Shades[c][0])))
}

// nearest returns the naming that gives each shade the color of its own name.
func (n *namer) nearest(background cube.Color) (names naming) {
	for r, v := range n.shades {
		names[r] = n.palette.NameOf(v)
	}
	names[transparent] = background
	return names
}

func (n *namer) cost(names *naming) (cost float32) {
	for a := range n.shades {
		cost += float32(n.weights[a] * n.costs[a][names[a]])
		for b := a + 1; b <= int(transparent); b++ {
			if names[a] == names[b] {
				cost += float32(lostOutlineCost * n.losses[a][b] * min(n.weights[a], n.weights[b]))
			}
		}
	}
	return cost
}

// improved improves a naming, by one or two shades at a time, until it cannot.
func (n *namer) improved(names naming) naming {
	for lowest := n.cost(&names); ; {
		best := names
		for a := range n.shades {
			for b := a; b >= 0; b-- {
				if n.isSettled[a] || n.isSettled[b] {
					continue
				}
				for pair := range len(n.palette.All) * len(n.palette.All) {
					tried := names
					tried[b], tried[a] = n.palette.All[pair/len(n.palette.All)], n.palette.All[pair%len(n.palette.All)]
					if cost := n.cost(&tried); cost < lowest {
						best, lowest = tried, cost
					}
				}
			}
		}
		if best == names {
			return names
		}
		names = best
	}
}

// MergesWithBackground is a remark, for a shade's name and the background's.
const MergesWithBackground = "its %s merges with the %s background; another background would show it"

// remarks says which shades got another color than the nearest, and which are lost all the same.
func (n *namer) remarks(nearest, names naming) (remarks []string) {
	var vanishing, merging, changes []string
	for r, v := range n.shades {
		if names[r] == nearest[r] {
			continue
		}
		own := describe(n.palette, v)
		change := fmt.Sprintf("its %s becomes %s", own, names[r])
		switch other, loss := n.worstMerge(r, nearest[r], &names); {
		case other == transparent:
			vanishing = num.AppendNew(vanishing, change)
		case loss > 0:
			merging = num.AppendNew(merging, fmt.Sprintf("%s, or it would merge with its %s", change, describe(n.palette, n.shades[other])))
			fallthrough
		default:
			changes = num.AppendNew(changes, change)
		}
	}
	if vanishing != nil {
		remarks = append(remarks, fmt.Sprintf("to show on the %s background, %s; another background would avoid that",
			names[transparent], words.List(vanishing, "and")))
	}
	if len(changes) == 1 && len(merging) == 1 {
		remarks = append(remarks, merging[0])
	} else if changes != nil {
		remarks = append(remarks, "to keep its shapes apart, "+words.List(changes, "and"))
	}
	return append(remarks, n.lostShapes(&names)...)
}

func (n *namer) lostShapes(names *naming) (remarks []string) {
	for r, v := range n.shades {
		switch other, loss := n.worstMerge(r, names[r], names); {
		case loss < noticeableLoss || n.weights[r] < noticeableWeight:
		case other == transparent:
			remarks = num.AppendNew(remarks, fmt.Sprintf(MergesWithBackground, describe(n.palette, v), names[transparent]))
		case n.weights[other] > n.weights[r] || n.weights[other] == n.weights[r] && int(other) < r:
			reason := "no other color suits it"
			if n.isChosen[r] || n.isChosen[other] {
				reason = "both are now " + names[r].String()
			}
			remarks = num.AppendNew(remarks, fmt.Sprintf("its %s merges with its %s, since %s",
				describe(n.palette, v), describe(n.palette, n.shades[other]), reason))
		}
	}
	return remarks
}

// worstMerge returns the region with which shade r would lose most outline, if it had a color.
func (n *namer) worstMerge(r int, c cube.Color, names *naming) (worst region, loss float32) {
	for other, lost := range n.losses[r] {
		if names[other] == c && lost > loss {
			worst, loss = region(other), lost
		}
	}
	return worst, loss
}

// describe returns what people would call a shade.
func describe(k *lab.Palette, v lab.Color) string {
	six := cube.Colors()
	name := num.Least(six[:], func(c cube.Color) float32 { return k.NameDistance(v, c) })
	isGray, isWarm := v.Chroma() <= grayChroma, name == cube.Red || name == cube.Orange
	switch {
	case isGray && v[0] < lightestBlack:
		return "black"
	case isGray && v[0] > darkestWhite:
		return "white"
	case isGray:
		return byLightness(v[0], middleTone, "gray")
	case name == cube.White && v[2] > num.Abs(v[1]):
		return "cream"
	case name == cube.White && v[2] < -paleBlue*num.Abs(v[1]):
		return "pale blue"
	case name == cube.White:
		return "off-white"
	case isWarm && v[0] < middleTone && v[2] > v[1] && v.Chroma() < brownChroma:
		return "brown"
	case isWarm && v[0] > middleTone && v[2] < faintTint:
		return "pink"
	case name == cube.Blue && v[1] > -purpleRed*v[2] && v[1] > faintTint:
		return "purple"
	}
	return byLightness(v[0], k.Shades[name][0]+usualLift, name.String())
}

func byLightness(lightness, usual float32, name string) string {
	switch {
	case lightness < usual-toneStep:
		return "dark " + name
	case lightness > usual+toneStep:
		return "light " + name
	}
	return name
}
