package studio

import (
	"errors"
	"image"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/revise"
	"github.com/cubeloom/cubeloom/internal/revise/handedit"
)

func init() { offer("photo.upgrade", photoUpgrade) }

type photoUpgradeRequest struct {
	source
	Kept photoKept `json:"kept"`
}

// photoKept is what earlier releases kept in the browser beside a mosaic's text. Users' browsers hold these keys.
type photoKept struct {
	// Made is the text without any hand edits, and Painted has those that were carried over to it.
	Made    string           `json:"made"`
	Painted []handedit.Patch `json:"painted,omitzero"`
	Front   photoKeptSide    `json:"front"`
	Back    photoKeptSide    `json:"back,omitzero"`
	Size    [2]int           `json:"size"`
	Style   string           `json:"style"`
}

// photoKeptSide is the photoPlacement of earlier releases.
type photoKeptSide struct {
	ID     uploadID `json:"id"`
	Pixels [2]int   `json:"pixels"`
	Crop   photoBox `json:"crop"`
	Place  photoBox `json:"place"`
}

// photoUpgrade returns the text with all that was kept beside it. It needs no photo, so today's way of drawing plays no part.
func photoUpgrade(_ *call, r photoUpgradeRequest) (string, error) {
	kept := r.Kept
	if kept.Front.ID == "" {
		return "", errors.New("this work was kept without its photo")
	}
	drawing := revise.Drawing{Size: [3]int{kept.Size[0], kept.Size[1], 1}, Painted: kept.Painted, Sides: map[cube.Face]revise.Side{}}
	for f, side := range map[cube.Face]photoKeptSide{cube.Front: kept.Front, cube.Back: kept.Back} {
		if side.ID != "" {
			drawing.Sides[f] = revise.Side{
				Photo: side.ID.fingerprint(), Pixels: image.Pt(side.Pixels[0], side.Pixels[1]),
				Crop: side.Crop.rectangle(), Place: side.Place.rectangle(),
			}
		}
	}
	content, err := revise.Upgrade(r.FileName, []byte(r.Text), []byte(kept.Made), kept.Style, drawing)
	return string(content), err
}
