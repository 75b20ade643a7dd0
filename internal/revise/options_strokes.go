package revise

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/mosaic"
)

// sideOfStroke returns the face that a stroke's text starts with, or else the front, and the other words.
func sideOfStroke(text string) (cube.Face, []string) {
	parts := strings.Fields(strings.ToLower(text))
	for _, f := range cube.Faces() {
		if len(parts) > 0 && parts[0] == f.String() {
			return f, parts[1:]
		}
	}
	return cube.Front, parts
}

func (s chosen) readStrokes(o *mosaic.Options) error {
	for _, text := range s.Strokes {
		f, parts := sideOfStroke(text)
		isSound := len(parts) >= 3 && slices.Contains([]string{"keep", "drop"}, parts[0])
		number := func(digits string) float32 {
			value, err := strconv.ParseFloat(digits, 32)
			isSound = isSound && err == nil
			return float32(value)
		}
		if isSound {
			stroke := mosaic.Stroke{Keep: parts[0] == "keep", Width: number(parts[1])}
			for _, point := range parts[2:] {
				x, y, _ := strings.Cut(point, "/")
				stroke.Points = append(stroke.Points, [2]float32{number(x), number(y)})
			}
			o.Strokes[f] = append(o.Strokes[f], stroke)
		}
		if !isSound {
			return fmt.Errorf(`--strokes takes keep or drop, a width and points across/down, all in percent, `+
				`as in "drop 4 10/20 15/60" or "back keep 4 50/50"; not %s`, words.Quote(text))
		}
	}
	return nil
}

// forgetOtherPhotos takes the old strokes and crop away from each side whose photo is gone, or is another and no
// retouched copy. The front keeps its crop. It returns the sides that have a photo, and lost something.
func (r *Request) forgetOtherPhotos() (sides []cube.Face) {
	if r.Old == nil || r.Old.Drawing == nil {
		return nil
	}
	was, s := r.Old.Drawing, &r.Settings
	for _, f := range cube.Faces() {
		photo := r.Photos[f]
		if photo.Photo == nil && was.Size[2] > 1 && !was.Settings.Zigzag { // the front's goes around a box
			photo = r.Photos[cube.Front]
		}
		others := slices.DeleteFunc(slices.Clone(s.Strokes), func(text string) bool {
			side, _ := sideOfStroke(text)
			return side == f && slices.Contains(was.Settings.Strokes, text)
		})
		crop := s.Crops()[f]
		hasCrop := f != cube.Front && *crop != "" && isSameCrop(*crop, *was.Settings.Crops()[f])
		if len(others) == len(s.Strokes) && !hasCrop || photo.Fingerprint == was.Sides[f].Photo ||
			(&mosaic.Earlier{Record: was.Record}).IsDrawnFrom(f, photo.Photo) {
			continue
		}
		if s.Strokes = others; hasCrop {
			*crop = ""
		}
		if photo.Photo != nil {
			sides = append(sides, f)
		}
	}
	return sides
}

// OtherPhotoNote is the sentence for one of Result.OtherPhotos.
func OtherPhotoNote(f cube.Face) string {
	if f == cube.Front {
		return "The strokes that mended the old front photo are left out."
	}
	return fmt.Sprintf("Any strokes and crop of the old %s photo are left out.", f)
}
