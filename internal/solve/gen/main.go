// Command gen writes the table of one-face turns that package solve embeds.
package main

import (
	"log"
	"os"

	"github.com/cubeloom/cubeloom/internal/atomicfile"
	"github.com/cubeloom/cubeloom/internal/solve"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: gen FILE")
	}
	if err := atomicfile.WriteBytes(os.Args[1], solve.GenerateFaceTable(9)); err != nil {
		log.Fatal(err)
	}
}
