// Package dither chooses the stickers of one picture that look most like a photo.
//
// Each style first sets the tones that are wanted, and then chooses stickers for them. The
// best ones do that against a model of the eye (eye.go), which also prices any later change.
package dither

import (
	"context"

	"github.com/cubeloom/cubeloom/mosaic/internal/subject"
)

// Style is a way to choose stickers.
type Style uint8

// The styles, as package mosaic describes them.
const (
	Auto Style = iota
	Portrait
	Bands
	Diffusion
	Ordered
	Nearest
	Color
	Graphic
	Face
	Scene
	Subject
)

// styles has all that differs between them. In a finished picture, Auto stands for pixel art or for lettering alone.
var styles = [...]struct {
	name                                      string
	focus                                     subject.Focus
	followsTones, mixes, isFlat, avoidsSpecks bool
	setTones                                  func(*painter)
	choose                                    func(*painter, context.Context)
}{
	Auto:    {name: "auto", isFlat: true, avoidsSpecks: true},
	Graphic: {name: "graphic", isFlat: true, avoidsSpecks: true, focus: subject.OnLogo},
	Face: {name: "face", setTones: (*painter).setFaceTones, choose: (*painter).chooseFace, followsTones: true, mixes: true,
		avoidsSpecks: true, focus: subject.OnHeads},
	Subject: {name: "subject", setTones: (*painter).setSubjectTones, choose: (*painter).chooseSubject, followsTones: true, mixes: true,
		avoidsSpecks: true, focus: subject.OnSubject},
	Portrait:  {name: "portrait", setTones: (*painter).setPlainTones, choose: (*painter).choosePortrait, followsTones: true, mixes: true},
	Diffusion: {name: "diffusion", setTones: (*painter).setPlainTones, choose: (*painter).chooseDiffusion, followsTones: true, mixes: true},
	Ordered:   {name: "ordered", setTones: (*painter).setPlainTones, choose: (*painter).chooseOrdered, followsTones: true, mixes: true},
	Bands:     {name: "bands", setTones: (*painter).setPlainTones, choose: (*painter).chooseBands, followsTones: true},
	Scene:     {name: "scene", setTones: (*painter).setTonesWithHues, choose: (*painter).chooseScene, mixes: true, avoidsSpecks: true},
	Color:     {name: "color", setTones: (*painter).setTonesWithHues, choose: (*painter).chooseColor, mixes: true},
	Nearest:   {name: "nearest", setTones: (*painter).adjust, choose: (*painter).chooseNearest},
}

// StyleNames lists the names in the order of the constants.
func StyleNames() (names []string) {
	for _, s := range styles {
		names = append(names, s.name)
	}
	return names
}

// Focus returns what the style wants of the frame.
func (s Style) Focus() subject.Focus { return styles[s].focus }

// FollowsTones reports whether the style shows light and dark only.
func (s Style) FollowsTones() bool { return int(s) < len(styles) && styles[s].followsTones }

// Mixes reports whether the style has any use for a strength.
func (s Style) Mixes() bool { return int(s) < len(styles) && styles[s].mixes }

// IsFlat reports whether the stickers come from package graphic, in areas of one color.
func (s Style) IsFlat() bool { return styles[s].isFlat }

// AvoidsSpecks reports whether a lone sticker is a flaw in the style.
func (s Style) AvoidsSpecks() bool { return styles[s].avoidsSpecks }

// For returns the style that suits a photo, if s is Auto or is Face without a face, and otherwise s.
func (s Style) For(source *subject.Source, f subject.Framing) Style {
	part := f.Offered(source)
	switch {
	case s != Auto && s != Face:
		return s
	case s == Auto && source.IsFlat(part):
		return Graphic
	case len(source.HeadsIn(part)) > 0:
		return Face
	case source.Outline().IsSure && source.Outline().Bounds.Overlaps(part):
		return Subject
	case s == Auto:
		return styleByHues(source.Photo, part)
	}
	return Portrait
}
