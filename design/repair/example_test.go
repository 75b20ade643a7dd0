package repair_test

import (
	"context"
	"fmt"
	"log"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/design/repair"
)

// A cube has one red center, and this design asks for two.
func Example() {
	d, err := design.Parse("dots.yaml", []byte("shape: 1x1x1\nfaces: {front-back: {stickers: [..., .R., ...]}}"))
	if err != nil {
		log.Fatal(err)
	}
	result, err := repair.Nearest(context.Background(), d, repair.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(result.Changes), "cube changed:", result.Report.Verdict())
	// Output: 1 cube changed: buildable with no mirror cubes
}
