package studio

import (
	"bytes"
	"fmt"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/revise/handedit"
)

func init() { offer("photo.view", photoViewOfText) }

// photoMaxFaces is the limit of a mosaic. Only a hand edit can pass it.
const photoMaxFaces = 250_000

// photoView is a design as the Photo screen draws it.
type photoView struct {
	// Front and Back are rows of stickers from the top left: a digit for the index of an ink, and a space for no cube.
	Front []string `json:"front"`
	// Back is left out if nothing is painted there.
	Back        []string         `json:"back,omitzero"`
	Inks        [7]ink           `json:"inks"`
	CubeSizeMM  float64          `json:"cubeSizeMM"`
	Hand        photoHandEdits   `json:"hand"`
	EditedCubes photoEditedCubes `json:"editedCubes,omitzero"`
}

// photoHandEdits counts what the user changed by hand after the mosaic was made.
type photoHandEdits struct {
	Stickers int  `json:"stickers"`
	Reshaped bool `json:"reshaped"`
}

func photoHandEditsIn(h handedit.Edits) photoHandEdits {
	return photoHandEdits{h.Stickers(), h.Reshaped}
}

func photoViewOfText(c *call, w photoDesign) (photoView, error) {
	d, err := c.designOf(w.source)
	if err != nil {
		return photoView{}, err
	}
	if size := d.Layout().Size(); int64(size[0])*int64(size[1]) > photoMaxFaces {
		return photoView{}, fmt.Errorf("this design is past the limit of %s cube faces for a mosaic; undo the edit that "+
			"made it so large", words.Number(photoMaxFaces))
	}
	view := photoViewOf(d)
	if w.Photo != nil {
		hand, err := c.photoHandEditsOf(w)
		if err != nil {
			return photoView{}, err
		}
		view.Hand = photoHandEditsIn(hand)
		view.EditedCubes, err = c.photoEditedCubesOf(w)
		return view, err
	}
	return view, nil
}

func photoViewOf(d *design.Design) photoView {
	view := photoView{Inks: inksOf(d), CubeSizeMM: d.CubeSizeMM}
	view.Front, _ = photoRowsOf(d.Layout(), cube.Front)
	if back, isPainted := photoRowsOf(d.Layout(), cube.Back); isPainted {
		view.Back = back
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
