package model_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/cubeloom/cubeloom/design/model"
)

func ExampleImport() {
	pyramid := `
v 0 0 0
v 2 0 0
v 2 0 2
v 0 0 2
v 1 1 1
f 1 2 3 4
f 2 1 5
f 3 2 5
f 4 3 5
f 1 4 5
`
	made, err := model.Import(context.Background(), "pyramid.obj", strings.NewReader(pyramid), model.Options{Height: 5})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(made.Design.Name, made.Report.Size, made.Report.Verdict())
	// Output: pyramid [10 5 10] buildable with no mirror cubes
}

func ExampleLettering() {
	made, err := model.Lettering(context.Background(), "Zoë", model.Options{Height: 9, Depth: 2})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(made.Report.Size[1], "cubes high, in", made.Report.Parts, "piece")
	// Output: 9 cubes high, in 1 piece
}
