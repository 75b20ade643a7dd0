package graphic

// A photo loses little by a crop, but a logo with a piece cut off is ruined.
// So a flat picture that stands on a plain ground is cropped only in that ground.

import (
	"context"
	"image"
	"slices"

	"github.com/cubeloom/cubeloom/mosaic/internal/lab"
	"github.com/cubeloom/cubeloom/mosaic/internal/photo"
)

// Drawing is what has been found in a part of a flat picture, whatever the size of the wall. Its measures are in the photo's pixels.
type Drawing struct {
	// Logo is nil if the picture stands on no plain ground, as a flag does.
	Logo *Logo
	// LetterSize is that of the usual letter of its smallest lettering, or 0 if it has none.
	LetterSize float32
}

// Logo is where a flat picture has anything but its ground.
type Logo struct {
	Bounds image.Rectangle
	// IsSurrounded is set if the ground goes all the way around, so that it can go on into margins.
	IsSurrounded bool
}

// Examine looks for a logo and for lettering.
func Examine(p *photo.Photo, part image.Rectangle) Drawing {
	t, _ := trace(context.Background(), p, part, photo.Fitted(part.Size(), drawingSide)) // it fails only with its context
	return Drawing{t.findLogo(part), float32(t.smallestLettering()*part.Dx()) / float32(t.size.X)}
}

func (t *tracing) findLogo(part image.Rectangle) *Logo {
	usual, counts, rim := countRim(t.pixels, t.size)
	l := &Logo{IsSurrounded: counts[usual] >= rim*surroundingPercent/100}
	// A logo may be trimmed to its outline, if it is on white or on nothing. Any other such picture is a flag.
	isWhite := usual != transparent && t.shades[usual].isWithin(nearShade, swatch{lab: lab.Color{100}})
	switch {
	case counts[transparent] > rim*clearEighths/8:
		usual = transparent
	case !l.IsSurrounded && !(isWhite && counts[usual] > rim*whiteEighths/8):
		return nil
	}
	var own image.Rectangle
	for i, r := range t.pixels {
		if r != usual {
			own = own.Union(t.boundsOf(i))
		}
	}
	inPhoto := func(at image.Point) image.Point {
		return part.Min.Add(image.Pt(at.X*part.Dx()/t.size.X, at.Y*part.Dy()/t.size.Y))
	}
	l.Bounds = image.Rectangle{inPhoto(own.Min), inPhoto(own.Max)}
	return l
}

// countRim counts the outermost cells of a grid, by their values and in all.
func countRim[T ~uint8](cells []T, size image.Point) (commonest T, counts [transparent + 1]int, total int) {
	for i, value := range cells {
		if x, y := i%size.X, i/size.X; x == 0 || y == 0 || x == size.X-1 || y == size.Y-1 {
			counts[value]++
			total++
		}
	}
	return T(slices.Index(counts[:], slices.Max(counts[:]))), counts, total
}
