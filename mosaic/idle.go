package mosaic

import (
	"fmt"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/dither"
	"github.com/cubeloom/cubeloom/internal/words"
)

// idleNotes says which options had no effect, or not all that one might expect.
func (o *Options) idleNotes(sides *[6]dither.Side) (notes []Note) {
	add := func(format string, args ...any) { notes = append(notes, Note{Text: fmt.Sprintf(format, args...)}) }
	var styles []Style
	hasBackground := false
	for f, side := range sides {
		if o.Photos[f] != nil && !slices.Contains(styles, Style(side.Style)) {
			styles = append(styles, Style(side.Style))
		}
		hasBackground = hasBackground || side.HasBackground
	}
	if o.Strength != nil && !slices.ContainsFunc(styles, Style.mixes) {
		add("The strength does nothing in the %s style, which mixes no colors", words.List(styles, "or"))
	}
	if o.Sharpen != 0 && slices.Equal(styles, []Style{Graphic}) {
		add("Sharpening does nothing in the graphic style")
	}
	if o.Background != nil && !hasBackground {
		add("The background does nothing here, since there is no margin and nothing is transparent")
	}
	if outside := o.outsideColors(sides[cube.Back].Rows); o.OppositeBack && outside != nil {
		add("The back is in the opposite colors, so it also has %s", words.List(outside, "and"))
	}
	return notes
}

// mixes reports whether the style has any use for a strength.
func (s Style) mixes() bool { return s != Auto && s != Bands && s != Nearest && s != Graphic }

// outsideColors lists the colors of some stickers that are not among those to use.
func (o *Options) outsideColors(rows [][]cube.Color) (outside []cube.Color) {
	stickers := slices.Concat(rows...)
	for _, c := range cube.Colors() {
		if o.Colors != nil && !slices.Contains(o.Colors, c) && slices.Contains(stickers, c) {
			outside = append(outside, c)
		}
	}
	return outside
}
