package design_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
)

// Make a design from a function, and write it as a file.
func ExampleNew() {
	rows := make([][]cube.Color, 3)
	for y := range rows {
		for x := range 6 {
			rows[y] = append(rows[y], []cube.Color{cube.Red, cube.White, cube.Blue}[(x+y)%3])
		}
	}
	d, err := design.New(design.Spec{
		Name:      "Stripes",
		Paintings: []design.Painting{{Kind: design.StickerPainting, Faces: []cube.Face{cube.Front}, Rows: rows}},
	})
	if err != nil {
		log.Fatal(err)
	}
	file, err := d.Spec().Encode()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%d cubes\n%s", d.Layout().Count(), file)
	// Output:
	// 2 cubes
	// name: Stripes
	// scheme: western
	// faces:
	//   front:
	//     stickers: |
	//       RWBRWB
	//       WBRWBR
	//       BRWBRW
}

// Change one thing in a file, and keep the rest as it was typed.
func ExampleEdit() {
	file := []byte("seed:  menger # a carpet\niterations: 2 # nine cubes\n")
	d, err := design.Parse("carpet.yaml", file)
	if err != nil {
		log.Fatal(err)
	}
	spec := d.Spec()
	spec.Iterations = new(3)
	if file, err = design.Edit("carpet.yaml", file, spec); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s", file)
	// Output:
	// seed:  menger # a carpet
	// iterations: 3 # nine cubes
}

// Find where each fault of a file stands.
func ExampleError() {
	_, err := design.Parse("typo.yaml", []byte("seed: menger\niterations: 2.5\n"))
	if e, ok := errors.AsType[*design.Error](err); ok {
		for _, fault := range e.Faults {
			fmt.Println(fault.Line, fault.Column, fault.Message)
		}
	}
	// Output: 2 13 "iterations" must be a whole number in plain digits, not "2.5"
}
