package main

import (
	"bytes"
	"image"
	"image/jpeg"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/testkit"
	"github.com/cubeloom/cubeloom/mosaic"
)

func twelveMegapixels(b *testing.B) image.Image {
	sitter := testkit.Sitter{Middle: image.Pt(1400, 1700), Height: 1500}
	return testkit.Portrait(b, 2800, 4200, testkit.Scene(1, 2800, 4200).RGBAAt, sitter)
}

// The whole command, preview included, against the standard library's decoder. The target is a ratio of at most 3.
func BenchmarkMosaicAgainstDecoding(b *testing.B) {
	var file bytes.Buffer
	jpeg.Encode(&file, twelveMegapixels(b), &jpeg.Options{Quality: 95})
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

// Another look for a photo that is loaded, against decoding it. The target is a ratio of at most 0.5.
func BenchmarkNewLookAgainstDecoding(b *testing.B) {
	var file bytes.Buffer
	jpeg.Encode(&file, twelveMegapixels(b), &jpeg.Options{Quality: 95})
	photo, err := mosaic.ParsePhoto(file.Bytes())
	if err != nil {
		b.Fatal(err)
	}
	for _, style := range []mosaic.Style{mosaic.Auto, mosaic.Scene, mosaic.Portrait} {
		o := mosaic.Options{Photos: [6]*mosaic.Photo{cube.Front: photo}, Size: [3]int{20, 30}, Look: mosaic.Look{Style: style}}
		newLook := func() {
			o.Brightness = (o.Brightness + 1) % 30
			if _, err := mosaic.Make(b.Context(), o); err != nil {
				b.Fatal(err)
			}
		}
		newLook()
		b.Run(style.String(), func(b *testing.B) {
			testkit.Compare(b, "look", newLook, "decode", func() { jpeg.Decode(bytes.NewReader(file.Bytes())) })
		})
	}
}
