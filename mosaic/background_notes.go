package mosaic

import (
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/mosaic/internal/compose"
)

// backgroundNotes says where cubes with several faces could not show the background as it was asked for.
func (o *Options) backgroundNotes(sides *[6]compose.Side) (notes remarks) {
	if o.Turns != nil { // each cube has one face, and turnsNotes tells what the limit changed
		return nil
	}
	back, changed := &sides[cube.Back], o.changedBackground(sides)
	notes.addIf(o.Size[2] == 1 && back.Bare != nil && back.Background != sides[cube.Front].Background,
		"Cubes cannot show one background on both sides, so the back has %s", back.Background)
	right := &sides[cube.Right]
	notes.addIf(o.isZigzag() && slices.Contains(right.Bare, true) && right.Background != o.background() && (o.Background != nil || !right.Asked.HasGround),
		"Cubes cannot show one background on both sides, so the right has %s", right.Background)
	notes.addIf(changed > 0, changedForOtherSides, words.Count(changed, "sticker")+" of the background")
	return notes
}

// changedBackground counts the bare stickers that did not get the background's color.
func (o *Options) changedBackground(sides *[6]compose.Side) (changed int) {
	var kept [][]bool
	if o.Shaped {
		kept, _ = keptCubes(o.Size[0], o.Size[1], sides)
	}
	for f, side := range sides {
		colors := slices.Concat(side.Rows...)
		for i, bare := range side.Bare {
			at := cubeUnder(cube.Face(f), i, o.Size[0])
			isLeftOut := o.Shaped && !kept[at.Y][at.X]
			isTrim := side.Trim != nil && side.Trim[i] != cube.Free // trimNotes counts those
			if bare && !isLeftOut && !isTrim && colors[i] != side.Background {
				changed++
			}
		}
	}
	return changed
}
