package main

import (
	"fmt"
	"image"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fogleman/gg"
	"golang.org/x/image/draw"

	"github.com/cubeloom/cubeloom/internal/base/atomicfile"
	"github.com/cubeloom/cubeloom/internal/canvas"
)

const (
	sheetColumns, sheetRows = 3, 4
	// pictureSide is the room for a photo or a mosaic on a sheet, in pixels.
	pictureSide = 360
	gap         = 8
	lineHeight  = 24
)

// writePictures writes each mosaic at one pixel a sticker, and the contact sheets.
func writePictures(folder string, trials []*trial) error {
	write := func(name string, picture image.Image) error {
		return atomicfile.Write(filepath.Join(folder, name), func(w io.Writer) error { return canvas.EncodePNG(w, picture) })
	}
	for _, t := range trials {
		if err := write(t.name+"-mosaic.png", t.wall); err != nil {
			return err
		}
	}
	for i, some := range slices.Collect(slices.Chunk(trials, sheetColumns*sheetRows)) {
		if err := write(fmt.Sprintf("sheet-%d.png", i+1), sheet(some)); err != nil {
			return err
		}
	}
	return nil
}

// sheet shows each whole photo, with its frame, beside its mosaic.
func sheet(trials []*trial) image.Image {
	cell := image.Pt(2*pictureSide+4*gap, pictureSide+2*lineHeight+3*gap)
	dc := gg.NewContext(cell.X*min(len(trials), sheetColumns), cell.Y*((len(trials)-1)/sheetColumns+1))
	dc.SetColor(canvas.Paper)
	dc.Clear()
	canvas.Regular.Use(dc, 0.75*lineHeight)
	for i, t := range trials {
		left, top := i%sheetColumns*cell.X+gap, i/sheetColumns*cell.Y+gap
		wall := resized(t.wall, fitted(t.wall.Rect.Size()), draw.BiLinear)
		if stickers := t.wall.Rect.Size(); max(stickers.X, stickers.Y) <= pictureSide {
			wall = resized(t.wall, stickers.Mul(pictureSide/max(stickers.X, stickers.Y)), draw.NearestNeighbor)
		}
		photo := t.photoWithFrame()
		dc.DrawImage(photo, left, top+2*lineHeight)
		dc.DrawImage(wall, left+photo.Bounds().Dx()+gap, top+2*lineHeight)
		dc.SetColor(canvas.Ink)
		for k, line := range t.caption() {
			dc.DrawString(line, float64(left), float64(top+(k+1)*lineHeight-gap))
		}
	}
	return dc.Image()
}

func fitted(size image.Point) image.Point {
	size = size.Mul(pictureSide).Div(max(size.X, size.Y))
	return image.Pt(max(size.X, 1), max(size.Y, 1))
}

func (t *trial) photoWithFrame() image.Image {
	photo := resized(t.photo, fitted(t.photo.Rect.Size()), draw.BiLinear)
	frame := mapped(t.frame, t.photo.Rect, photo.Rect)
	dc := gg.NewContextForRGBA(photo)
	dc.DrawRectangle(float64(frame.Min.X), float64(frame.Min.Y), float64(frame.Dx()), float64(frame.Dy()))
	dc.SetHexColor("#FF00FF")
	dc.SetLineWidth(2)
	dc.Stroke()
	return photo
}

func (t *trial) caption() []string {
	title := fmt.Sprintf("%s, %s, %s", canvas.Drawable(t.name), t.cubes(), t.style)
	var figures []string
	for _, s := range t.scores.taken() {
		if s != clean {
			figures = append(figures, fmt.Sprintf("%s %s", s, figure(t.scores[s], 2)))
		} else if t.scores[clean] == 0 {
			title += ", not clean"
		}
	}
	return []string{title, strings.Join(figures, " ")}
}
