package solve_test

import (
	"context"
	"fmt"
	"log"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/solve"
)

// A red cross on white, on the front of a western cube.
func Example() {
	pattern, err := cube.ParseStickers("......... ......... WRWRRRWRW ......... ......... .........")
	if err != nil {
		log.Fatal(err)
	}
	turns, err := solve.One(context.Background(), solve.Request{Pattern: pattern}, solve.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(turns.Hold)
	fmt.Println(turns.Moves)
	// Output:
	// white up, red front
	// R' U2 B2 D2 F2 D2 F2 R
}
