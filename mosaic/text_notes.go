package mosaic

import (
	"fmt"
	"image"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/mosaic/internal/compose"
)

const changedForOtherSides = "%s had to change, since no cube can show that and its other sides in these colors"

// trimNotes says where the text or a border is not as it was asked for, and which of their options had no effect.
func (o *Options) trimNotes(job *compose.Job, sides *[6]compose.Side) (notes remarks) {
	for _, f := range sideOrder {
		if o.Turns != nil { // each cube has one face, and turnsNotes tells what the limit changed
			break
		}
		inText, inBorder := changedTrim(job.Trims[f], &sides[f])
		notes.addIf(inText > 0, changedForOtherSides, words.Count(inText, "sticker")+" in and around the text")
		notes.addIf(inBorder > 0, changedForOtherSides, fmt.Sprintf("%s of the %s border", words.Count(inBorder, "sticker"), f))
	}
	notes.addIf(o.OppositeBack && o.Text != "", "The back is the front's mirror image, so its text reads backward")
	notes.addIf(o.TextColor != nil && o.Text == "", "The text color does nothing here, since there is no text")
	notes.addIf(o.BorderColor != nil && o.Border == 0, "The border color does nothing here, since there is no border")
	if o.Photos[cube.Front] == nil {
		notes.addIf(!o.Crop.Empty(), "The crop does nothing here, since the front has no photo")
		notes.addIf(o.ColorCount != 0, "The number of colors does nothing here, since the front has no photo to choose them for")
	}
	return notes
}

// changedTrim counts the stickers of a side's trim that did not get their color.
func changedTrim(t *compose.Trim, side *compose.Side) (inText, inBorder int) {
	for i, wanted := range side.Trim {
		at := image.Pt(i%len(side.Rows[0]), i/len(side.Rows[0]))
		switch {
		case wanted == cube.Free || wanted == side.Rows[at.Y][at.X]:
		case at.In(t.Caption):
			inText++
		default:
			inBorder++
		}
	}
	return inText, inBorder
}
