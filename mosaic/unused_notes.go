package mosaic

import (
	"fmt"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/mosaic/internal/compose"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
)

// remarks gathers notes that are about no choice.
type remarks []Note

func (r *remarks) add(format string, args ...any) {
	*r = append(*r, Note{Text: fmt.Sprintf(format, args...)})
}

func (r *remarks) addIf(applies bool, format string, args ...any) {
	if applies {
		r.add(format, args...)
	}
}

// unusedNotes says which options had no effect, or not all that one might expect.
func (o *Options) unusedNotes(sides *[6]compose.Side) (notes remarks) {
	if o.Photos == [6]*Photo{} {
		notes = o.unusedWithoutPhotos()
	} else {
		notes = o.unusedWithPhotos(sides)
	}
	if all, back := cube.Colors(), sides[cube.Back].Rows; o.OppositeBack {
		outside := slices.DeleteFunc(all[:], func(c cube.Color) bool { return o.mayUse(c) || !slices.Contains(slices.Concat(back...), c) })
		notes.addIf(len(outside) > 0, "The back is in the opposite colors, so it also has %s", words.List(outside, "and"))
	}
	return notes
}

func (o *Options) unusedWithPhotos(sides *[6]compose.Side) (notes remarks) {
	var styles []Style
	hasBackground, thresholds := false, 0
	for f, side := range sides {
		if o.Photos[f] != nil {
			styles = num.AppendNew(styles, Style(side.Style))
		}
		if o.Photos[f] != nil && side.Style.FollowsTones() {
			thresholds = max(thresholds, len(side.Colors)-1)
		}
		hasBackground = hasBackground || slices.Contains(side.Bare, true)
	}
	notes.addIf(o.Strength != nil && !slices.ContainsFunc(styles, Style.Mixes),
		"The strength does nothing in the %s style, which mixes no colors", words.List(styles, "or"))
	notes.addIf(o.Sharpen != 0 && slices.Equal(styles, []Style{Graphic}), "Sharpening does nothing in the graphic style")
	notes.addIf(o.Background != nil && !hasBackground,
		"The background does nothing here, since no subject is cut out, there is no margin and nothing is transparent")
	notes.addIf(o.Shaped && !hasBackground, "No cube is left out, since nothing is transparent")
	notes.addIf(o.Frame != AutoFrame && (o.Fit || !o.Crop.Empty() && o.hasOnly(cube.Front)),
		"The frame does nothing here, since a crop or a fit overrules it")
	notes.addIf(o.hasOwnTones() && !slices.ContainsFunc(styles, Style.FollowsTones),
		"The order of the tones matters only in a style that follows light and dark")
	hasSpare := slices.ContainsFunc(o.Thresholds[min(thresholds, len(o.Thresholds)):], func(shift int) bool { return shift != 0 })
	notes.addIf(hasSpare && thresholds == 0, "The thresholds matter only in a style that follows light and dark")
	notes.addIf(hasSpare && thresholds > 0, "%d tones have only %s, so the others do nothing", thresholds+1, words.Count(thresholds, "threshold"))
	return notes
}

func (o *Options) unusedWithoutPhotos() (notes remarks) {
	for _, option := range []struct {
		name  string
		given bool
	}{
		{"The style", o.Style != Auto}, {"The strength", o.Strength != nil}, {"The brightness", o.Brightness != 0},
		{"The contrast", o.Contrast != 0}, {"Sharpening", o.Sharpen != 0}, {"The frame", o.Frame != AutoFrame},
		{"The fit", o.Fit}, {"Cutting out", o.CutOut}, {"The order of the tones", o.hasOwnTones()},
	} {
		notes.addIf(option.given, "%s does nothing here, since there is no photo", option.name)
	}
	return notes
}

// hasOwnTones reports whether tones are given that did not come with a preset.
func (o *Options) hasOwnTones() bool {
	return !slices.ContainsFunc(Presets(), func(p Preset) bool { return slices.Equal(p.Tones, o.Tones) })
}
