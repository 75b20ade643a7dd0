package main

import (
	"cmp"
	"image/color"
	"path/filepath"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/mosaic"
)

func (f *mosaicFlags) addTextFlags() {
	flags := f.cmd.Flags()
	flags.StringVar(&f.options.Text, "text", "", "write this `TEXT`, alone or under the photo; \\n starts a new line")
	flags.StringVar(&f.textColor, "text-color", "", "the `COLOR` of the text (default: what stands out most from the background)")
	flags.IntVar(&f.options.Border, "border", 0, "draw a border `N` stickers wide")
	flags.StringVar(&f.borderColor, "border-color", "", "the `COLOR` of the border (default: that of the text)")
}

func (f *mosaicFlags) readTextColors() error {
	o := &f.options
	var textErr, borderErr error
	if f.textColor != "" {
		o.TextColor, textErr = parseShade("text-color", f.textColor, &o.Palette)
	}
	if f.borderColor != "" {
		o.BorderColor, borderErr = parseShade("border-color", f.borderColor, &o.Palette)
	}
	return cmp.Or(textErr, borderErr)
}

// subject names what the front shows.
func (f *mosaicFlags) subject() string {
	if f.paths[cube.Front] == "" {
		return "Text"
	}
	return filepath.Base(f.paths[cube.Front])
}

// changedColorFlags is changedFlags for the colors of text, which candidates take from the palette.
func changedColorFlags(from, to mosaic.Options) (flags []string) {
	add := func(flag string, old, shade color.Color) {
		if i := slices.IndexFunc(to.Palette[:], func(c color.RGBA) bool { return c == shade }); i >= 0 && shade != old {
			flags = append(flags, flag+" "+cube.Color(i).String())
		}
	}
	add("--background", from.Background, to.Background)
	add("--text-color", from.TextColor, to.TextColor)
	return flags
}
