package mosaic

import (
	"fmt"
	"image/color"
	"strings"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/shade"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/mosaic/internal/compose"
	"github.com/cubeloom/cubeloom/mosaic/internal/graphic"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
)

// Recolor gives one shade of a logo or of pixel art a sticker color.
type Recolor struct {
	// Shade is six hex digits, which need only be near, or a name: that of a LogoShade, or one of CSS, such as navy.
	Shade string
	Color cube.Color
}

// LogoShade is one of a flat picture's own shades, and the sticker color that it got.
type LogoShade struct {
	// Name is what people would call it, such as "dark blue". Several shades may have the same.
	Name  string
	Shade color.RGBA
	Color cube.Color
}

func logoShades(side *compose.Side) (shades []LogoShade) {
	for _, s := range side.Logo {
		shades = append(shades, LogoShade(s))
	}
	return shades
}

func (o *Options) recolor() (recolor []graphic.Recolor) {
	for _, r := range o.Recolor {
		recolor = append(recolor, graphic.Recolor(r))
	}
	return recolor
}

func (o *Options) checkRecolor() error {
	colors := map[cube.Color]bool{}
	for _, r := range o.Recolor {
		colors[r.Color] = true
		switch {
		case r.Color == cube.Free || r.Color > cube.Green:
			return badOption("Recolor", "each color must be of the six that stickers have")
		case !o.mayUse(r.Color):
			return badOption("Recolor", "%s is not among the colors to use", r.Color)
		case o.ColorCount > 0 && len(colors) > o.ColorCount:
			return badOption("Recolor", "it names more than the %d colors to use", o.ColorCount)
		}
	}
	return nil
}

// recolorNotes fails if an entry means no shade of any side, unless no side has shades at all.
func (o *Options) recolorNotes(sides *[6]compose.Side) ([]Note, error) {
	var all []graphic.Shade
	for _, f := range sideOrder {
		all = append(all, sides[f].Logo...)
	}
	if all == nil && len(o.Recolor) > 0 {
		return []Note{{Text: "Recoloring does nothing here, since it is for pixel art and for a picture in the graphic style"}}, nil
	}
	for _, r := range o.recolor() {
		if r.Matches(all) == nil {
			return nil, badOption("Recolor", "the picture has no shade like %s; it has %s", words.Quote(r.Shade), listShades(all, nameAndDigits))
		}
	}
	return nil, nil
}

func shadesNote(side *compose.Side) Note {
	return Note{ShadesNamed, "its shades get these stickers: " + listShades(side.Logo, func(s graphic.Shade) string {
		return fmt.Sprintf("%s gets %s", nameAndDigits(s), s.Color)
	})}
}

func nameAndDigits(s graphic.Shade) string {
	return fmt.Sprintf("%s (%s)", s.Name, strings.TrimPrefix(shade.Hex(s.Shade), "#"))
}

func listShades(shades []graphic.Shade, write func(graphic.Shade) string) string {
	var texts []string
	for _, s := range shades {
		texts = num.AppendNew(texts, write(s))
	}
	return words.List(texts, "and")
}
