package mosaic_test

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"log"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/mosaic"
)

// Turn a picture into a wall. For a file, use LoadPhoto.
func Example() {
	ramp := image.NewGray(image.Rect(0, 0, 150, 30))
	for i := range ramp.Pix {
		ramp.SetGray(i%150, i/150, color.Gray{uint8(50 + i%150)})
	}
	photo, err := mosaic.NewPhoto(ramp)
	if err != nil {
		log.Fatal(err)
	}
	m, err := mosaic.Make(context.Background(), mosaic.Options{
		Photos: [6]*mosaic.Photo{cube.Front: photo},
		Size:   [3]int{5, 1},
		Look:   mosaic.Look{Style: mosaic.Bands},
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, c := range m.Design.Paintings()[0].Rows[0] {
		fmt.Printf("%c", c.Letter())
	}
	fmt.Println(",", m.Report.Verdict())
	// Output: BBBRRROOOYYWWWW, buildable with no mirror cubes
}
