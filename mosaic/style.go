package mosaic

import (
	"strings"

	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/mosaic/internal/dither"
)

// Style is a way to choose stickers.
type Style uint8

// The styles. Face, Portrait, Bands, Diffusion and Ordered follow light and dark only, and Subject mostly.
const (
	Auto      Style = iota // Graphic, Face, Subject, Scene or Portrait, whichever suits the photo
	Portrait               // improved against a model of the eye
	Bands                  // a band of tones for each color
	Diffusion              // damped error diffusion
	Ordered                // a regular pattern of dots
	Nearest                // the nearest color, by CIEDE2000
	Color                  // like Portrait, and keeping the hues too
	Graphic                // flat areas in the color of the same name
	Face                   // tones set from the faces, before a calm background
	Scene                  // light and dark, with each thing in the hue that it has
	Subject                // tones set from a pet or a thing, which keeps its own light, dark and vivid colors
)

// styleNames is in the order of the constants, which is also that of dither's.
var styleNames = dither.StyleNames()

// Styles lists every style.
func Styles() (styles []Style) {
	for s := range Style(len(styleNames)) {
		styles = append(styles, s)
	}
	return styles
}

// ParseStyle reads a style's name in any letter case.
func ParseStyle(name string) (Style, error) {
	return words.Parse[Style]("style", strings.ToLower(name), styleNames)
}

// String returns the style's name in lower case.
func (s Style) String() string { return words.Name("Style", s, styleNames) }

// Mixes reports whether the style mixes colors, so that Look.Strength has an effect.
func (s Style) Mixes() bool { return dither.Style(s).Mixes() }

// FollowsTones reports whether the style follows light and dark only, so that
// Options.Tones and Options.Thresholds have an effect.
func (s Style) FollowsTones() bool { return dither.Style(s).FollowsTones() }
