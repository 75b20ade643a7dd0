package search

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

// If this fails, builders lose the ticks that they made in that release's studio.
func TestTheFirstReleasesTurnsAreFoundAgain(t *testing.T) {
	testkit.Long(t)
	table, err := os.ReadFile("testdata/first-release.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(table)), "\n")[2:] {
		row, s := strings.SplitN(line, "\t", 4), Settings{}
		if avoided := cube.Face(strings.Index("URFDLB-", row[1])); avoided != noFace {
			s.Avoid = &avoided
		}
		sixteenths, _ := strconv.Atoi(row[2])
		r := Request{Pattern: testkit.Stickers(t, row[0]), Scheme: cube.Western()}
		turns, _ := findWithin(AsFirstRelease(t.Context()), r, s, budget(sixteenths*unitWork/16))
		if got := fmt.Sprintf("%v\t%v\t%v", turns.Held.Color(cube.Up), turns.Held.Color(cube.Front), turns.Moves); got != row[3] {
			t.Errorf("%s takes %q, and took %q", row[0], got, row[3])
		}
	}
}
