package parity_test

import (
	"fmt"
	"log"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/parity"
)

// Find out why a design cannot be built, and try other cubes.
func Example() {
	d, err := design.Parse("block.yaml", []byte(`
shape: 2x2x3
faces: {up-down: red, front-back: white, right-left: yellow}
`))
	if err != nil {
		log.Fatal(err)
	}
	for _, problem := range parity.Check(d).Problems {
		fmt.Println(problem.Reason)
	}
	d.Scheme = cube.Japanese()
	fmt.Println(parity.Check(d).Verdict())
	// Output:
	// white and yellow are opposite on a western cube, so their centers cannot be on adjacent faces
	// buildable with 4 parity pairs
}
