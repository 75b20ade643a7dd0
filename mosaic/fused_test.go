package mosaic

import (
	"bytes"
	"os"
	"os/exec"
	"regexp"
	"testing"

	"github.com/cubeloom/cubeloom/internal/testkit"
)

// The compiler for arm64 fuses every product and sum that it may, and its listing says where.
func TestNoProductIsFusedWithASum(t *testing.T) {
	testkit.Long(t)
	build := exec.Command("go", "build", "-gcflags=-S", "./...", "../internal/voxel/...")
	build.Env = append(os.Environ(), "GOOS=darwin", "GOARCH=arm64", "CGO_ENABLED=0")
	listing, err := build.CombinedOutput()
	if err != nil || !regexp.MustCompile(`eye\.go:\d+\)\s+FMULS`).Match(listing) {
		t.Fatalf("%v: %.500s", err, listing)
	}
	fused := regexp.MustCompile(`((?:mosaic|shade|voxel)/[\w/]+\.go:\d+)\)\s+FN?M(?:ADD|SUB)`)
	// These files of package photo only fill tables, which are rounded far more coarsely than processors differ.
	roundedTables := regexp.MustCompile(`photo/(grid|pngcolor|primaries|profile|space)\.go`)
	for line := range bytes.Lines(listing) {
		if !bytes.Contains(line, []byte("MADD")) && !bytes.Contains(line, []byte("MSUB")) {
			continue // the expression would take seconds over the whole listing
		}
		match := fused.FindSubmatch(line)
		if match != nil && !roundedTables.Match(match[1]) && !bytes.Contains(match[1], []byte("/score/")) { // which chooses no stickers
			t.Errorf("%s has a product that needs float32() or float64() around it", match[1])
		}
	}
}
