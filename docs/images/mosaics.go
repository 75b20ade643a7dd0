//go:build ignore

// This program makes the gallery's mosaics and the picture of the styles again. The
// photos are not in the repository; docs/gallery.md says what they are. In this folder:
//
//	go run mosaics.go ASTRONAUT LINCOLN STARRY-NIGHT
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
	"github.com/cubeloom/cubeloom/mosaic"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func made(photo *mosaic.Photo, columns, rows int, change func(*mosaic.Options)) *mosaic.Mosaic {
	o := mosaic.Options{Photos: [6]*mosaic.Photo{cube.Front: photo}, Size: [3]int{columns, rows}}
	if change != nil {
		change(&o)
	}
	return must(mosaic.Make(context.Background(), o))
}

func write(path string, content []byte) {
	if err := os.WriteFile(path, content, 0o666); err != nil {
		log.Fatal(err)
	}
}

// update gives a design of the gallery new stickers, and keeps its words.
func update(name string, m *mosaic.Mosaic) {
	path := "../../designs/" + name + ".yaml"
	old := must(os.ReadFile(path))
	write(path, append(old[:bytes.Index(old, []byte("\nscheme:"))+1], must(m.Design.Spec().Encode())...))
}

func main() {
	if len(os.Args) != 4 {
		log.Fatal("give the three photos")
	}
	astronaut, lincoln, night := must(mosaic.LoadPhoto(os.Args[1])), must(mosaic.LoadPhoto(os.Args[2])), must(mosaic.LoadPhoto(os.Args[3]))
	update("astronaut", made(astronaut, 20, 30, nil))
	update("two-sided", made(lincoln, 14, 21, func(o *mosaic.Options) { o.Photos[cube.Back] = astronaut }))
	update("starry-night", made(night, 30, 20, nil))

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
