// Cellpage prints the 120-cell's page, after the twists in its argument.
package main

import (
	"log"
	"os"

	"github.com/cubeloom/cubeloom/internal/puzzle/cell120"
	"github.com/cubeloom/cubeloom/internal/studio/page"
)

func main() {
	given := map[string]any{"model": cell120.NewModel(), "twists": os.Args[1]}
	if err := page.WriteAlone(os.Stdout, "puzzle/cell", cell120.Name, given); err != nil {
		log.Fatal(err)
	}
}
