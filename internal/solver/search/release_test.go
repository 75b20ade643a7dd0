//go:build unix

package search

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"syscall"
	"testing"
	"time"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/designs"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

// BenchmarkAgainstRelease gives each pattern to the commit in .ci/released, to the default
// search and to the quick one, in turn. It compares user time on one core, once the tables are built.
func BenchmarkAgainstRelease(b *testing.B) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	release := startRelease(b)
	for _, warmUp := range severalFaces {
		pattern := testkit.Only(testkit.Scrambled(testkit.Random(0), cube.Western()), warmUp.faces...)
		release.solve(b, pattern)
		solveHere(b, pattern, Settings{})
		solveHere(b, pattern, Settings{Quick: true})
	}
	for _, kind := range severalFaces {
		b.Run(kind.name, func(b *testing.B) {
			random := testkit.Random(14)
			release.compare(b, func() cube.Stickers { return testkit.Only(testkit.Scrambled(random, cube.Western()), kind.faces...) })
		})
	}
	for _, name := range []string{"two-sided", "zigzag"} {
		b.Run("gallery-"+name, func(b *testing.B) {
			file, text, _ := designs.File(name)
			d, err := design.Parse(file, text)
			if err != nil {
				b.Fatal(err)
			}
			patterns, i := d.Layout().Patterns(), 0
			release.compare(b, func() cube.Stickers {
				i++
				return patterns[i*1009%len(patterns)].Stickers // a stride that is a prime takes each once, from all over the wall
			})
		})
	}
}

func (r release) compare(b *testing.B, next func() cube.Stickers) {
	var released, usual, quick tally
	for b.Loop() {
		pattern := next()
		released.add(r.solve(b, pattern))
		usual.add(solveHere(b, pattern, Settings{}))
		quick.add(solveHere(b, pattern, Settings{Quick: true}))
	}
	released.report(b, "released")
	usual.report(b, "default")
	quick.report(b, "quick")
	b.ReportMetric(float64(usual.took)/float64(released.took), "default-ratio")
	b.ReportMetric(float64(quick.took)/float64(released.took), "quick-ratio")
}

type tally struct {
	turns, proven int
	took          time.Duration
}

func (t *tally) add(turns int, shortest bool, took time.Duration) {
	t.turns += turns
	t.took += took
	if shortest {
		t.proven++
	}
}

func (t *tally) report(b *testing.B, name string) {
	b.ReportMetric(float64(t.turns)/float64(b.N), name+"-turns")
	b.ReportMetric(100*float64(t.proven)/float64(b.N), name+"-%proven")
	b.ReportMetric(1000*t.took.Seconds()/float64(b.N), name+"-ms")
}

func userTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano())
}

func solveHere(b *testing.B, pattern cube.Stickers, s Settings) (turns int, shortest bool, took time.Duration) {
	before := userTime(b)
	found := solvedWith(b, s, pattern)
	return len(found.Moves), found.Shortest, userTime(b) - before
}

// release is a running testdata/released/main.go.
type release struct {
	patterns io.WriteCloser
	answers  io.Reader
}

func startRelease(b *testing.B) release {
	const script = `git -C ../../.. archive "$(cat ../../../.ci/released)" | tar -x -C "$1" &&
		cp -r testdata/released "$1/driver" && cd "$1" && go build -o driver/run ./driver`
	dir := b.TempDir()
	if out, err := exec.Command("sh", "-c", script, "sh", dir).CombinedOutput(); err != nil {
		b.Fatalf("building the released commit, which needs the whole git history: %v\n%s", err, out)
	}
	driver := exec.Command(dir + "/driver/run")
	driver.Env, driver.Stderr = append(os.Environ(), "GOMAXPROCS=1"), os.Stderr
	patterns, err := driver.StdinPipe()
	if err != nil {
		b.Fatal(err)
	}
	answers, err := driver.StdoutPipe()
	if err != nil {
		b.Fatal(err)
	}
	if err := driver.Start(); err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() {
		patterns.Close()
		driver.Wait()
	})
	return release{patterns, answers}
}

func (r release) solve(b *testing.B, pattern cube.Stickers) (turns int, shortest bool, took time.Duration) {
	fmt.Fprintln(r.patterns, pattern)
	if _, err := fmt.Fscanln(r.answers, &turns, &shortest, &took); err != nil {
		b.Fatal(err)
	}
	return turns, shortest, took
}
