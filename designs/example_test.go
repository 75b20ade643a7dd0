package designs_test

import (
	"fmt"
	"log"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/designs"
)

// Read a design from the gallery.
func Example() {
	fileName, content, err := designs.File("menger")
	if err != nil {
		log.Fatal(err)
	}
	d, err := design.Parse(fileName, content)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s: %d cubes\n", d.Name, d.Layout().Count())
	// Output: Menger sponge: 27 cubes
}
