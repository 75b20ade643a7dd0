package guide_test

import (
	"bytes"
	"context"
	"fmt"
	"log"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/guide"
)

const wall = `
name: Two crosses
faces:
  front:
    stickers: |
      WRWBYB
      RRRYYY
      WRWBYB
`

func Example() {
	d, err := design.Parse("wall.yaml", []byte(wall))
	if err != nil {
		log.Fatal(err)
	}
	ctx := context.Background()
	plan, err := guide.New(ctx, d, guide.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for c := range plan.Cubes() {
		fmt.Printf("%v: hold %s, and turn %s\n", c.At, c.Hold, c.Moves)
	}
	var pdf bytes.Buffer
	if err := plan.WritePDF(ctx, &pdf, guide.PDFOptions{Paper: guide.Letter}); err != nil {
		log.Fatal(err)
	}
	fmt.Println(plan.Totals().Turns, "turns in all")
	// Output:
	// [0, 0, 0]: hold white up, red front, and turn R' U2 B2 D2 F2 D2 F2 R
	// [1, 0, 0]: hold blue up, yellow front, and turn R' U2 B2 D2 F2 D2 F2 R
	// 16 turns in all
}
