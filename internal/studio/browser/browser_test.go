// Package browser has only tests: the scripts beside this file use the studio in real browsers.
package browser

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/cubeloom/cubeloom/internal/testkit"
)

const (
	root   = "../../.."
	suffix = ".test.mjs"
)

func run(t *testing.T, name string, args ...string) {
	t.Helper()
	if output, err := exec.CommandContext(t.Context(), name, args...).CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", name, err, output)
	}
}

// lookAtSources lets "go test" know that a cached result is stale when any of them changes.
func lookAtSources() {
	_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && (entry.Name() == ".git" || entry.Name() == "node_modules") && entry.IsDir() {
			return fs.SkipDir
		}
		_, _ = os.Stat(path)
		return nil
	})
}

func TestInBrowsers(t *testing.T) {
	testkit.Long(t)
	testkit.Need(t, "node", "chromium")
	if _, err := os.Stat(root + "/.ci/node_modules/puppeteer-core"); err != nil {
		testkit.Missing(t, "puppeteer-core (run npm ci in .ci)")
	}
	lookAtSources()
	command := filepath.Join(t.TempDir(), "cubeloom")
	run(t, "go", "build", "-trimpath", "-o", command, root+"/cmd/cubeloom")
	t.Setenv("CUBELOOM", command)
	site := t.TempDir()
	run(t, root+"/.ci/site", site)
	t.Setenv("SITE", site)

	// Parallel subtests would start in any order. A browser often waits, so there is one more of them than of cores.
	var running sync.WaitGroup
	seats := make(chan struct{}, runtime.GOMAXPROCS(0)+1)
	for _, name := range scriptsLongestFirst() {
		seats <- struct{}{}
		running.Go(func() {
			t.Run(name, func(t *testing.T) { run(t, "node", "--test-reporter=spec", name+suffix) })
			<-seats
		})
	}
	running.Wait()
}

// scriptsLongestFirst names every script, in an order that leaves no long one to run alone at the end.
func scriptsLongestFirst() []string {
	names := []string{"editions", "build", "puzzle", "solid", "keep", "maze", "save", "buildfile", "guides", "worker", "photo", "start", "site"}
	files, _ := filepath.Glob("*" + suffix)
	for _, file := range files {
		if name := strings.TrimSuffix(file, suffix); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}
