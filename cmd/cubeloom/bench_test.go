package main

import (
	"bytes"
	"image/jpeg"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/cubeloom/cubeloom/internal/testkit"
)

// The whole command, preview included, against the standard library's decoder. The target is a ratio of at most 2.
func BenchmarkMosaicAgainstDecoding(b *testing.B) {
	var file bytes.Buffer
	jpeg.Encode(&file, testkit.Scene(1, 2800, 4200), &jpeg.Options{Quality: 95})
	dir := b.TempDir()
	os.WriteFile(filepath.Join(dir, "photo.jpg"), file.Bytes(), 0o666)
	stdout.Reset(io.Discard)
	testkit.Compare(b, "mosaic", func() {
		root := rootCommand()
		root.SetArgs([]string{"mosaic", filepath.Join(dir, "photo.jpg"), "--cubes", "20x30", "--force", "-o", filepath.Join(dir, "m.yaml")})
		if err := root.Execute(); err != nil {
			b.Fatal(err)
		}
	}, "decode", func() { jpeg.Decode(bytes.NewReader(file.Bytes())) })
	b.ReportMetric(float64(file.Len())/1e6, "MB-jpeg")
}
