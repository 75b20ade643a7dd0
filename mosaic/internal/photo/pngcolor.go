package photo

import (
	"bytes"
	"encoding/binary"
	"math"
	"slices"
)

const (
	unknownSpace = "its color space is not one that cubeloom knows, so its colors may be off"
	clippedRange = "it is an HDR picture, and what is brighter than white is taken as white"
)

// usePNGColors follows the first that serves of cICP, iCCP, sRGB, and gAMA with cHRM.
func (p *Photo) usePNGColors(chunks map[string][]byte) {
	if p.useCodePoints(chunks["cICP"]) {
		return
	}
	if data, found := chunks["iCCP"]; found {
		_, packed, _ := bytes.Cut(data, []byte{0, 0}) // after the name, and the method of compression
		if p.useProfile(inflated(packed)) {
			return
		}
	}
	if chunks["sRGB"] == nil {
		p.useGamma(chunks["gAMA"], chunks["cHRM"])
	}
}

func (p *Photo) useGamma(gAMA, cHRM []byte) {
	fraction := func(data []byte) float64 { return float64(binary.BigEndian.Uint32(data)) / 100000 }
	colors, light := srgbPrimaries, srgbLight
	if len(cHRM) == 32 {
		for i := range colors {
			colors[i] = chromaticity{fraction(cHRM[8*i:]), fraction(cHRM[8*i+4:])}
		}
	}
	if _, ok := colors.toSRGB(); !ok || cHRM != nil && len(cHRM) != 32 {
		p.note(damagedProfile)
		colors = srgbPrimaries
	}
	gamma := 1 / 2.2
	if len(gAMA) == 4 && fraction(gAMA) >= 0.05 && fraction(gAMA) <= 20 {
		gamma = fraction(gAMA)
		light = power(1 / gamma)
	} else if gAMA != nil {
		p.note(damagedProfile)
	}
	if slices.EqualFunc(colors[:], srgbPrimaries[:], chromaticity.isNear) && math.Abs(gamma-1/2.2) < 0.005 { // how many programs say "sRGB"
		return
	}
	p.usePrimaries(colors, light)
}

func (p *Photo) usePrimaries(colors primaries, light func(float64) float64) {
	m, _ := colors.toSRGB()
	c := curveOf(light)
	p.useSpace(newMatrixSpace([3]*curve{c, c, c}, m))
}

// useCodePoints reports whether a cICP chunk served. It names primaries and a curve by their numbers in ITU-T H.273.
func (p *Photo) useCodePoints(cICP []byte) bool {
	if cICP == nil {
		return false
	}
	if len(cICP) != 4 {
		p.note(damagedProfile)
		return false
	}
	colors, known := numberedPrimaries[cICP[0]]
	light, isRGB, fullRange := numberedCurves[cICP[1]], cICP[2] == 0, cICP[3] != 0
	if !known || light == nil || !isRGB {
		p.note(unknownSpace)
		return false
	}
	if cICP[1] == curvePQ || cICP[1] == curveHLG {
		p.note(clippedRange)
	}
	if !fullRange {
		p.usePrimaries(colors, func(value float64) float64 { return light(max(float64(255*value)-16, 0) / 219) })
	} else if colors != srgbPrimaries || cICP[1] != curveSRGB {
		p.usePrimaries(colors, light)
	}
	return true
}

var numberedPrimaries = map[byte]primaries{
	1:  srgbPrimaries,
	5:  {daylight, {0.64, 0.33}, {0.29, 0.60}, {0.15, 0.06}},             // PAL
	6:  {daylight, {0.630, 0.340}, {0.310, 0.595}, {0.155, 0.070}},       // NTSC
	9:  {daylight, {0.708, 0.292}, {0.170, 0.797}, {0.131, 0.046}},       // BT.2020
	11: {{0.314, 0.351}, {0.680, 0.320}, {0.265, 0.690}, {0.150, 0.060}}, // DCI P3
	12: {daylight, {0.680, 0.320}, {0.265, 0.690}, {0.150, 0.060}},       // Display P3
}

const curveSRGB, curvePQ, curveHLG = 13, 16, 18

var numberedCurves = map[byte]func(float64) float64{
	1: videoLight, 6: videoLight, 14: videoLight, 15: videoLight,
	4: power(2.2), 5: power(2.8), 8: power(1),
	curveSRGB: srgbLight, curvePQ: pqLight, curveHLG: hlgLight,
}

func power(exponent float64) func(float64) float64 {
	return func(value float64) float64 { return math.Pow(value, exponent) }
}

// videoLight is how a screen shows video (ITU-R BT.1886).
var videoLight = power(2.4)

// hdrWhite is the brightness of white paper in an HDR picture, in cd/m².
const hdrWhite = 203

func pqLight(value float64) float64 {
	const m1, m2, c1, c2, c3 = 2610.0 / 16384, 2523.0 / 32, 3424.0 / 4096, 2413.0 / 128, 2392.0 / 128
	root := math.Pow(min(value, 1), 1/m2)
	return math.Pow(max(root-c1, 0)/(c2-float64(c3*root)), 1/m1) * 10000 / hdrWhite
}

func hlgLight(value float64) float64 {
	const a, b, c = 0.17883277, 0.28466892, 0.55991073
	scene := value * value / 3
	if value > 0.5 {
		scene = (math.Exp((value-c)/a) + b) / 12
	}
	return math.Pow(scene, 1.2) * 1000 / hdrWhite
}
