package mosaic

import (
	"fmt"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/mosaic/internal/compose"
)

// unusedNotes says which options had no effect, or not all that one might expect.
func (o *Options) unusedNotes(sides *[6]compose.Side) (notes []Note) {
	if o.Photos == [6]*Photo{} {
		return o.unusedWithoutPhotos(sides)
	}
	add := func(format string, args ...any) { notes = append(notes, Note{Text: fmt.Sprintf(format, args...)}) }
	var styles []Style
	hasBackground := false
	for f, side := range sides {
		if o.Photos[f] != nil && !slices.Contains(styles, Style(side.Style)) {
			styles = append(styles, Style(side.Style))
		}
		hasBackground = hasBackground || slices.Contains(side.Bare, true)
	}
	if o.Strength != nil && !slices.ContainsFunc(styles, Style.Mixes) {
		add("The strength does nothing in the %s style, which mixes no colors", words.List(styles, "or"))
	}
	if o.Sharpen != 0 && slices.Equal(styles, []Style{Graphic}) {
		add("Sharpening does nothing in the graphic style")
	}
	if o.Background != nil && !hasBackground {
		add("The background does nothing here, since no subject is cut out, there is no margin and nothing is transparent")
	}
	if o.Shaped && !hasBackground {
		add("No cube is left out, since nothing is transparent")
	}
	if o.Frame != AutoFrame && (o.Fit || !o.Crop.Empty() && o.Photos == [6]*Photo{cube.Front: o.Photos[cube.Front]}) {
		add("The frame does nothing here, since a crop or a fit overrules it")
	}
	if o.Tones != nil && !slices.ContainsFunc(styles, Style.FollowsTones) && !o.hasPresetTones() {
		add("The order of the tones matters only in a style that follows light and dark")
	}
	return slices.Concat(notes, o.thresholdNotes(sides), o.oppositeColorNotes(sides))
}

func (o *Options) thresholdNotes(sides *[6]compose.Side) []Note {
	used := 0
	for f, side := range sides {
		if o.Photos[f] != nil && side.Style.FollowsTones() {
			used = max(used, len(side.Colors)-1)
		}
	}
	unused := o.Thresholds[min(used, len(o.Thresholds)):]
	switch {
	case !slices.ContainsFunc(unused, func(shift int) bool { return shift != 0 }):
		return nil
	case used == 0:
		return []Note{{Text: "The thresholds matter only in a style that follows light and dark"}}
	}
	return []Note{{Text: fmt.Sprintf("%d tones have only %s, so the others do nothing", used+1, words.Count(used, "threshold"))}}
}

func (o *Options) oppositeColorNotes(sides *[6]compose.Side) []Note {
	if outside := o.outsideColors(sides[cube.Back].Rows); o.OppositeBack && outside != nil {
		return []Note{{Text: "The back is in the opposite colors, so it also has " + words.List(outside, "and")}}
	}
	return nil
}

func (o *Options) hasPresetTones() bool {
	return slices.ContainsFunc(Presets(), func(p Preset) bool { return slices.Equal(p.Tones, o.Tones) })
}

// outsideColors lists the colors of some stickers that are not among those to use.
func (o *Options) outsideColors(rows [][]cube.Color) (outside []cube.Color) {
	stickers := slices.Concat(rows...)
	for _, c := range cube.Colors() {
		if !o.mayUse(c) && slices.Contains(stickers, c) {
			outside = append(outside, c)
		}
	}
	return outside
}
