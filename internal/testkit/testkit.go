// Package testkit holds the reference data and the generators that the tests of
// several packages share. Only tests import it.
package testkit

import (
	"embed"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/space"
)

//go:embed testdata
var data embed.FS

// File returns a file of testdata.
func File(t testing.TB, name string) []byte {
	t.Helper()
	content, err := data.ReadFile(path.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return content
}

// Names returns the files of testdata that match a pattern; there must be some.
func Names(t testing.TB, pattern string) []string {
	t.Helper()
	names, _ := fs.Glob(data, path.Join("testdata", pattern))
	if len(names) == 0 {
		t.Fatalf("no file matches %s", pattern)
	}
	for i, name := range names {
		names[i] = strings.TrimPrefix(name, "testdata/")
	}
	return names
}

// Table returns the rows of a tab-separated file, without comments and header.
func Table(t testing.TB, name string) [][]string {
	t.Helper()
	var rows [][]string
	for line := range strings.Lines(string(File(t, name))) {
		if !strings.HasPrefix(line, "#") {
			rows = append(rows, strings.Split(strings.TrimRight(line, "\r\n"), "\t"))
		}
	}
	return rows[1:]
}

// Stickers parses a pattern that must be well formed.
func Stickers(t testing.TB, text string) cube.Stickers {
	t.Helper()
	s, err := cube.ParseStickers(text)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// Random returns a generator that gives the same numbers on every run.
func Random(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// Scrambled returns a cube in a random hold after many random turns.
func Scrambled(random *rand.Rand, scheme cube.Scheme) cube.Stickers {
	s := scheme.Holds()[random.IntN(24)].Solved()
	for range 80 {
		s = s.Turn(cube.Move(random.IntN(18)))
	}
	return s
}

// Only frees every sticker that is not on one of the faces.
func Only(s cube.Stickers, faces ...cube.Face) cube.Stickers {
	var kept cube.Stickers
	for _, f := range faces {
		copy(kept[9*f:][:9], s[9*f:])
	}
	return kept
}

// Hidden frees each sticker with the given probability.
func Hidden(random *rand.Rand, s cube.Stickers, probability float64) cube.Stickers {
	for i := range s {
		if random.Float64() < probability {
			s[i] = cube.Free
		}
	}
	return s
}

// Compare times two jobs in turn within one benchmark. It reports each one's
// milliseconds under its name, and "ratio": the first's time over the second's.
func Compare(b *testing.B, firstName string, first func(), secondName string, second func()) {
	var spent [2]time.Duration
	for b.Loop() {
		for i, job := range [2]func(){first, second} {
			runtime.GC()
			start := time.Now()
			job()
			spent[i] += time.Since(start)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(1000*spent[0].Seconds()/float64(b.N), firstName+"-ms")
	b.ReportMetric(1000*spent[1].Seconds()/float64(b.N), secondName+"-ms")
	b.ReportMetric(spent[0].Seconds()/spent[1].Seconds(), "ratio")
}

// SetDown turns a whole cube over until the centers of the named colors face up and front.
func SetDown(t testing.TB, s cube.Stickers, up, front string) cube.Stickers {
	t.Helper()
	for rotation := range space.Rotations {
		if turned := space.Stickers(rotation, s); turned.Face(cube.Up)[4].String() == up && turned.Face(cube.Front)[4].String() == front {
			return turned
		}
	}
	t.Fatalf("%s cannot be held with %s up and %s front", s, up, front)
	return s
}

// Replay follows printed turning fields as a builder would, and fails unless they make the pattern.
func Replay(t testing.TB, pattern, schemeName, up, front, moveText string) {
	t.Helper()
	scheme, schemeErr := cube.ParseScheme(schemeName)
	moves, movesErr := cube.ParseMoves(moveText)
	if schemeErr != nil || movesErr != nil || !SetDown(t, scheme.Solved(), up, front).Turn(moves...).Shows(Stickers(t, pattern)) {
		t.Fatalf("%q on a %s cube, %s up and %s front, does not make %s", moveText, schemeName, up, front, pattern)
	}
}

// Missing skips a test for want of a tool, and says so. In CI that is a failure.
func Missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("CI has no %s", what)
	}
	// go test shows the output of a passing package only with -v, or on the terminal itself.
	if terminal, err := os.OpenFile("/dev/tty", os.O_WRONLY, 0); err == nil {
		fmt.Fprintf(terminal, "skipping %s: no %s\n", t.Name(), what)
		terminal.Close()
	}
	t.Skipf("no %s", what)
}

// WantPositions fails unless an error about the file "f" starts with a line and a column.
func WantPositions(t testing.TB, err error) {
	t.Helper()
	var line, col int
	if _, scanErr := fmt.Sscanf(err.Error(), "f:%d:%d: ", &line, &col); scanErr != nil || line < 1 || col < 1 {
		t.Fatalf("no position in %q", err)
	}
}
