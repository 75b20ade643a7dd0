package mosaic

import (
	"fmt"
	"image"
	"slices"
	"sort"

	"github.com/cubeloom/cubeloom/internal/base/words"
)

func (l layout) fits(cubes image.Point) bool {
	_, fits := l.arrange(cubes)
	return fits
}

// smallestWall returns the wall of the fewest cubes that holds the layout, and is no smaller than a given one.
func (l layout) smallestWall(from image.Point) (least image.Point) {
	fewest := maxFaces + 1
	for columns := from.X; columns*from.Y < fewest; columns++ {
		mostRows := (fewest - 1) / columns
		if l.fits(image.Pt(columns, mostRows)) {
			more := sort.Search(mostRows-from.Y, func(more int) bool { return l.fits(image.Pt(columns, from.Y+more)) })
			least = image.Pt(columns, from.Y+more)
			fewest = least.X * least.Y
		}
	}
	return least
}

// tooSmall is the error for a wall that cannot hold the layout.
func (l layout) tooSmall(cubes image.Point) error {
	field, needs := "Text", "it needs"
	switch {
	case l.text == nil:
		field, needs = "Border", "to leave room for the photo, it needs"
	case l.hasPhoto:
		needs = "to leave half the height to the photo, it needs"
	case l.border > 0:
		needs = "inside the border, it needs"
	}
	grown, least := l.smallestWall(cubes), l.smallestWall(image.Pt(1, 1))
	if least == (image.Point{}) {
		return badOption(field, "%s more than the limit of %s cubes", needs, words.Number(maxFaces))
	}
	fewest := fmt.Sprintf("at least %s, as %d×%d", words.Count(least.X*least.Y, "cube"), least.X, least.Y)
	if grown == least || grown == (image.Point{}) {
		return badOption(field, "%s %s", needs, fewest)
	}
	return badOption(field, "%s %d×%d cubes; in other proportions, %s", needs, grown.X, grown.Y, fewest)
}

// sizeFromCountWithTrim sets Size to the best wall of at most Cubes.
func (o *Options) sizeFromCountWithTrim() error {
	l, err := o.layout()
	if err != nil {
		return err
	}
	score := arrangement.textScore
	if l.hasPhoto {
		proportions := o.proportions()
		score = func(p arrangement) float64 { return p.photoScore(proportions) }
	}
	var highest float64
	for short := 1; short*short <= o.Cubes; short++ {
		for _, cubes := range []image.Point{{o.Cubes / short, short}, {short, o.Cubes / short}} {
			if p, fits := l.arrange(cubes); fits && score(p) > highest {
				o.Size[0], o.Size[1], highest = cubes.X, cubes.Y, score(p)
			}
		}
	}
	if highest == 0 {
		return l.tooSmall(image.Pt(1, 1))
	}
	return nil
}

// textScore is higher for taller letters, and among equals for a wider margin on the tighter side.
func (p arrangement) textScore() float64 {
	spare := p.caption.Size().Sub(p.block.Size)
	return float64(p.block.Height) + 1 - 1/float64(1+min(spare.X, spare.Y))
}

// photoScore is the photo's area, reduced for what is cropped as in wallOf.
func (p arrangement) photoScore(proportions image.Point) float64 {
	stretch := float64(p.photo.Dx()) * float64(proportions.Y) / (float64(p.photo.Dy()) * float64(proportions.X))
	kept := min(stretch, 1/stretch)
	return float64(p.photo.Dx()*p.photo.Dy()) * kept * kept
}

// completeSizeWithTrim fills in the width or the height, if only the other is known.
func (o *Options) completeSizeWithTrim() error {
	l, err := o.layout()
	if err != nil || o.Size[0] != 0 && o.Size[1] != 0 {
		return err
	}
	unknown := slices.Index(o.Size[:], 0)
	known := o.Size[1-unknown]
	wall := func(cubes int) image.Point { return [2]image.Point{{cubes, known}, {known, cubes}}[unknown] }
	var suffices func(p arrangement) bool
	if l.hasPhoto {
		proportions := o.proportions()
		suffices = func(p arrangement) bool { // to within half a cube
			room, wanted := [2]int{p.photo.Dx(), p.photo.Dy()}, [2]int{proportions.X, proportions.Y}
			return int64(2*room[unknown]+3)*int64(wanted[1-unknown]) >= int64(2*room[1-unknown])*int64(wanted[unknown])
		}
	} else {
		// The letters are as tall as they would be on an endless banner, or in a square.
		roomy, _ := l.arrange(wall([2]int{maxFaces / known, known}[unknown]))
		suffices = func(p arrangement) bool { return p.block.Height >= roomy.block.Height }
	}
	most := maxFaces / known
	o.Size[unknown] = 1 + sort.Search(most, func(less int) bool {
		p, fits := l.arrange(wall(less + 1))
		return fits && suffices(p)
	})
	if o.Size[unknown] > most && !l.fits(wall(most)) {
		return l.tooSmall(wall(1))
	}
	return nil
}
