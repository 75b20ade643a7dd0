package cube_test

import (
	"fmt"
	"log"

	"github.com/cubeloom/cubeloom/cube"
)

// Turn a solved cube into a checkerboard, and back.
func Example() {
	moves, err := cube.ParseMoves("U2 D2 F2 B2 L2 R2")
	if err != nil {
		log.Fatal(err)
	}
	solved := cube.Western().Solved()
	turned := solved.Turn(moves...)
	fmt.Println(turned.Face(cube.Up))
	fmt.Println(turned.Turn(moves.Inverse()...) == solved)
	// Output:
	// [white yellow white yellow white yellow white yellow white]
	// true
}
