package studio

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/revise"
	"github.com/cubeloom/cubeloom/internal/settings"
)

func init() {
	offer("photo.view", photoViewOfText)
	offer("photo.isMosaic", func(c *call, s source) (bool, error) {
		_, err := c.photoWorkOf(s)
		return err == nil, c.ctx.Err()
	})
}

// photoMaxFaces is the limit of a mosaic. Only a hand edit can pass it.
const photoMaxFaces = 250_000

// photoView is what the Photo screen knows from a design's text alone.
type photoView struct {
	// Mosaic is left out for a design that does not say how it was made. There are then no rows.
	Mosaic *photoRecord `json:"mosaic,omitempty"`
	// Front and Back are rows of stickers from the top left: a digit for the index of an ink, and a space for no cube.
	Front []string `json:"front"`
	// Back is left out if nothing is painted there.
	Back []string `json:"back,omitzero"`
	// Right is the second picture of a zigzag, and is left out for any other design.
	Right      []string `json:"right,omitzero"`
	Inks       [7]ink   `json:"inks"`
	CubeSizeMM float64  `json:"cubeSizeMM"`
}

// photoRecord is how a design says that it was made.
type photoRecord struct {
	Settings settings.Mosaic `json:"settings"`
	Photos   []photoNamed    `json:"photos"`
	// IsEdited is set if the text has other settings than those that drew the picture.
	IsEdited bool `json:"isEdited"`
}

// photoNamed is a photo as a design knows it. The files of earlier releases have no fingerprints.
type photoNamed struct {
	Key         photoKey `json:"key"`
	Name        string   `json:"name"`
	Fingerprint string   `json:"fingerprint"`
}

func photoViewOfText(c *call, s source) (photoView, error) {
	w, err := c.photoWorkOf(s)
	if errors.Is(err, revise.ErrNoSettings) {
		return photoView{Front: []string{}}, nil
	} else if err != nil {
		return photoView{}, err
	}
	if size := w.Design.Layout().Size(); int64(size[0])*int64(size[1]) > photoMaxFaces {
		return photoView{}, fmt.Errorf("this design is past the limit of %s cube faces for a mosaic; undo the edit that "+
			"made it so large", words.Number(photoMaxFaces))
	}
	view := photoViewOf(w.Design)
	view.Mosaic = photoRecordOf(w)
	return view, nil
}

func photoRecordOf(w *revise.Work) *photoRecord {
	record := &photoRecord{Settings: w.Settings, Photos: []photoNamed{}}
	for _, f := range []cube.Face{cube.Front, cube.Back, cube.Right, cube.Left, cube.Up, cube.Down} {
		if name := w.Settings.Photos()[f]; name != "" {
			record.Photos = append(record.Photos, photoNamed{photoKeys[f], name, w.Fingerprint(f)})
			record.IsEdited = record.IsEdited || w.Drawing != nil && w.Fingerprint(f) == ""
		}
	}
	if w.Drawing != nil {
		record.IsEdited = record.IsEdited || slices.ContainsFunc(w.Settings.Differences(w.Drawing.Settings), func(key string) bool {
			// The drawing has no names of photos, and an edit of the cubes holds at once.
			return !slices.Contains(photoKeys[:], photoKey(key)) && key != "scheme" && key != "cube-size"
		})
	}
	return record
}

func photoViewOf(d *design.Design) photoView {
	view := photoView{Inks: inksOf(d), CubeSizeMM: d.CubeSizeMM}
	view.Front, _ = photoRowsOf(d.Layout(), cube.Front)
	if back, isPainted := photoRowsOf(d.Layout(), cube.Back); isPainted {
		view.Back = back
	}
	if d.Layout().IsZigzag() {
		view.Right, _ = photoRowsOf(d.Layout(), cube.Right)
	}
	return view
}

// photoRowsOf returns the nearest stickers that are seen from one side.
func photoRowsOf(layout *design.Layout, f cube.Face) (rows []string, isPainted bool) {
	frame, size := &space.Frames[f], layout.Size()
	width, height := frame.Extent(size)
	stickers, nearness := bytes.Repeat([]byte{' '}, 9*width*height), make([]int, width*height)
	for c := range layout.Surface() {
		column, row, depth := frame.Project(space.Vec(c.At), size)
		if size[2]-depth < nearness[row*width+column] {
			continue
		}
		nearness[row*width+column] = size[2] - depth
		for i, color := range c.Face(f) {
			stickers[(3*row+i/3)*3*width+3*column+i%3] = '0' + byte(color)
			isPainted = isPainted || color != cube.Free
		}
	}
	for row := range 3 * height {
		rows = append(rows, string(stickers[row*3*width:][:3*width]))
	}
	return rows, isPainted
}
