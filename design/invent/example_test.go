package invent_test

import (
	"context"
	"fmt"
	"log"

	"github.com/cubeloom/cubeloom/design/invent"
)

func ExampleNew() {
	result, err := invent.New(context.Background(), invent.Options{Colors: 3, Symmetry: invent.Mirrors, Seed: 7})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Report.Verdict(), result.Report.Symmetry.Mirrors)
	// Output: buildable with 4 parity pairs [x y z]
}
