package fractal_test

import (
	"fmt"
	"log"

	"github.com/cubeloom/cubeloom/fractal"
)

// Grow a Sierpinski triangle from a seed of four cells.
func Example() {
	seed, err := fractal.NewSeed([][]bool{{true, false}, {true, true}})
	if err != nil {
		log.Fatal(err)
	}
	triangle := fractal.Fractal{seed}
	grid, err := triangle.Grow(2)
	if err != nil {
		log.Fatal(err)
	}
	marks := map[bool]string{true: "X", false: "."}
	for row := range grid.Side() {
		for col := range grid.Side() {
			fmt.Print(marks[grid.Background(col, row)])
		}
		fmt.Println()
	}
	fmt.Println(triangle.Dimension())
	// Output:
	// X...
	// XX..
	// X.X.
	// XXXX
	// ln 3 / ln 2 ≈ 1.5850
}
