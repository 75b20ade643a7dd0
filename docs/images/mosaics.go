//go:build ignore

// This program makes the gallery's mosaics and the picture of the styles again. The
// photos are not in the repository; docs/gallery.md says what they are. In this folder:
//
//	go run mosaics.go ASTRONAUT LINCOLN STARRY-NIGHT CAT
package main

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"log"
	"os"

	"golang.org/x/image/draw"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/canvas"
	"github.com/cubeloom/cubeloom/internal/revise"
	"github.com/cubeloom/cubeloom/internal/revise/locate"
	"github.com/cubeloom/cubeloom/mosaic"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func made(photo revise.Photo, columns, rows int, change func(*mosaic.Options)) *mosaic.Mosaic {
	o := mosaic.Options{Photos: [6]*mosaic.Photo{cube.Front: photo.Photo}, Size: [3]int{columns, rows}}
	change(&o)
	return must(mosaic.Make(context.Background(), o))
}

func write(path string, content []byte) {
	if err := os.WriteFile(path, content, 0o666); err != nil {
		log.Fatal(err)
	}
}

func load(path string) revise.Photo {
	return revise.Photo{Photo: must(mosaic.LoadPhoto(path)), Fingerprint: must(locate.Fingerprint(path))}
}

// update draws a design of the gallery anew from its settings, and keeps its words.
func update(name string, photos [6]revise.Photo) {
	path := "../../designs/" + name + ".yaml"
	old := must(revise.Read(path, must(os.ReadFile(path))))
	r := revise.Request{Old: old, Settings: old.Settings, Photos: photos, Hand: revise.DropHandEdits, Fresh: true}
	write(path, must(revise.Make(context.Background(), r)).Content)
}

func main() {
	if len(os.Args) != 5 {
		log.Fatal("give the four photos")
	}
	astronaut, lincoln, night := load(os.Args[1]), load(os.Args[2]), load(os.Args[3])
	update("astronaut", [6]revise.Photo{cube.Front: astronaut})
	update("two-sided", [6]revise.Photo{cube.Front: lincoln, cube.Back: astronaut})
	update("zigzag", [6]revise.Photo{cube.Front: lincoln, cube.Right: astronaut})
	update("starry-night", [6]revise.Photo{cube.Front: night})
	update("cat", [6]revise.Photo{cube.Front: load(os.Args[4])})

	var styles []*mosaic.Mosaic
	for _, style := range []mosaic.Style{mosaic.Face, mosaic.Portrait, mosaic.Bands, mosaic.Ordered} {
		styles = append(styles, made(astronaut, 20, 20, func(o *mosaic.Options) { o.Style, o.Frame = style, mosaic.FaceFrame }))
	}
	for _, style := range []mosaic.Style{mosaic.Scene, mosaic.Color, mosaic.Nearest, mosaic.Diffusion} {
		styles = append(styles, made(night, 20, 20, func(o *mosaic.Options) { o.Style = style }))
	}
	caption := func(m *mosaic.Mosaic) string { return "--style " + m.Options.Style.String() }
	sheet := must(mosaic.Sheet(styles, "", "", caption))
	half := image.NewRGBA(image.Rectangle{Max: sheet.Bounds().Size().Div(2)})
	draw.CatmullRom.Scale(half, half.Rect, sheet, sheet.Bounds(), draw.Src, nil)
	var film canvas.Film
	film.Add(half)
	var file bytes.Buffer
	if err := png.Encode(&file, film.Paletted()[0]); err != nil {
		log.Fatal(err)
	}
	write("styles.png", file.Bytes())
}
