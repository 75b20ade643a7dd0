// This is built inside a copy of the released commit, by BenchmarkAgainstRelease. For each
// pattern on its input it prints the number of turns, whether they are proven shortest,
// and the nanoseconds of user time that they took.
package main

import (
	"bufio"
	"context"
	"fmt"
	"log"
	"os"
	"syscall"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/solve"
)

func userTime() int64 {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		log.Fatal(err)
	}
	return usage.Utime.Nano()
}

func main() {
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		pattern, err := cube.ParseStickers(lines.Text())
		if err != nil {
			log.Fatal(err)
		}
		before := userTime()
		turns, err := solve.One(context.Background(), solve.Request{Pattern: pattern}, solve.Options{})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(len(turns.Moves), turns.Shortest, userTime()-before)
	}
}
