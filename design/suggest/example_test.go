package suggest_test

import (
	"context"
	"fmt"
	"log"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/design/suggest"
	"github.com/cubeloom/cubeloom/parity"
)

// No cube has a corner that is red on two sides, so find other colors.
func Example() {
	d, err := design.Parse("block.yaml", []byte("shape: 2x2x2\nfaces: {up: red, front: red}"))
	if err != nil {
		log.Fatal(err)
	}
	result, err := suggest.Colorings(context.Background(), d, suggest.Options{Limit: 1})
	if err != nil {
		log.Fatal(err)
	}
	best := result.Suggestions[0]
	fmt.Printf("%d change: %s\n", best.Changes, parity.Check(best.Design).Verdict())
	// Output: 1 change: buildable with no mirror cubes
}
