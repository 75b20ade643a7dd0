package render_test

import (
	"bytes"
	"fmt"
	"image/png"
	"log"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/parity"
	"github.com/cubeloom/cubeloom/render"
)

// Load a design, check it and draw it.
func Example() {
	d, err := design.Load("../designs/menger.yaml")
	if err != nil {
		log.Fatal(err)
	}
	report := parity.Check(d)
	picture, err := render.Image(d, render.Options{Report: report})
	if err != nil {
		log.Fatal(err)
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s: %d cubes, %s\n", d.Name, report.Cubes, report.Verdict())
	// Output: Menger sponge: 27 cubes, buildable with 4 parity pairs
}
