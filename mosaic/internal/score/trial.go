package main

import (
	"context"
	"image"
	"maps"
	"path/filepath"
	"strings"

	"golang.org/x/image/draw"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/mosaic"
	"github.com/cubeloom/cubeloom/mosaic/internal/photo"
	"github.com/cubeloom/cubeloom/mosaic/internal/subject"
	"github.com/cubeloom/cubeloom/render"
)

// photoSide is the most pixels that a photo has on a side while it is compared. Its mosaic is made from all of them.
const photoSide = 1280

// trial is one photo with its side of the mosaic.
type trial struct {
	name  string
	photo *image.RGBA
	// frame is what the whole wall covers, in the pixels of photo. It reaches past the edges where the wall has margins.
	frame image.Rectangle
	// wall has one pixel a sticker.
	wall   *image.RGBA
	style  mosaic.Style
	notes  []mosaic.Note
	scores scores
}

func nameOf(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

// try makes and scores a photo's mosaic. Masks is their folder, or "".
func try(path string, side cube.Face, o mosaic.Options, masks string) (*trial, error) {
	shown, err := mosaic.LoadPhoto(path)
	if err != nil {
		return nil, err
	}
	o.Photos[side] = shown
	m, err := mosaic.Make(context.Background(), o)
	if err != nil {
		return nil, err
	}
	wall, err := render.Image(m.Design, render.Options{View: render.Up + render.View(side), Plain: true, Sticker: 1})
	if err != nil {
		return nil, err
	}
	small := shown.Thumbnail(photoSide)
	t := &trial{
		name: nameOf(path), style: m.Chosen.Style, notes: m.Notes,
		photo: resized(small, small.Rect.Size(), draw.NearestNeighbor), wall: resized(wall, wall.Bounds().Size(), draw.NearestNeighbor),
	}
	crop, place := m.Placement(side)
	t.frame = mapped(mapped(t.wall.Rect, place, crop), image.Rectangle{Max: shown.Size()}, t.photo.Rect)

	stickers := t.wall.Rect.Size()
	a, b := byLight.framed(t.photo, t.frame, stickers).SubImage(place).(*image.RGBA), t.wall.SubImage(place).(*image.RGBA)
	t.scores = scores{tone: toneScore(a, b), hue: hueScore(a, b)}
	mask, err := maskOf(path, masks)
	if err != nil {
		return nil, err
	}
	covered := byLevel.framed(resized(mask, t.photo.Rect.Size(), draw.CatmullRom), t.frame, stickers)
	maps.Copy(t.scores, subjectScores(byLevel.framed(t.photo, t.frame, stickers), covered, t.wall))
	return t, nil
}

// maskOf returns a picture of any size that is white where a photo's subject is.
// Without a folder it is the outline that mosaics use, even if that is unsure.
func maskOf(path, folder string) (image.Image, error) {
	if folder != "" {
		path = filepath.Join(folder, nameOf(path)+".png")
	}
	pixels, err := photo.Load(path)
	if err != nil {
		return nil, err
	}
	if folder != "" {
		return pixels.Thumbnail(photoSide), nil
	}
	found := subject.NewSource(pixels).Outline()
	mask := image.NewGray(image.Rectangle{Max: found.Size()})
	for i, share := range found.Values {
		mask.Pix[i] = byLevel.level(255 * float64(share))
	}
	return mask, nil
}

// resized shows what is transparent as white.
func resized(picture image.Image, size image.Point, scaler draw.Scaler) *image.RGBA {
	out := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(out, out.Rect, image.White, image.Point{}, draw.Src)
	if from := picture.Bounds(); from.Size() == size {
		draw.Draw(out, out.Rect, picture, from.Min, draw.Over)
	} else {
		scaler.Scale(out, out.Rect, picture, from, draw.Over, nil)
	}
	return out
}

// mapped moves and stretches r by what takes one rectangle to another.
func mapped(r, from, to image.Rectangle) image.Rectangle {
	point := func(p image.Point) image.Point {
		p = p.Sub(from.Min)
		return image.Pt(p.X*to.Dx()/from.Dx(), p.Y*to.Dy()/from.Dy()).Add(to.Min)
	}
	return image.Rectangle{point(r.Min), point(r.Max)}
}
