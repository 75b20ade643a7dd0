package render

import (
	"fmt"
	"image"
	"image/png"
	"io"
	"testing"

	"github.com/fogleman/gg"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/canvas"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

// The target is a ratio of at most 2.
func BenchmarkFaceViewAgainstEncoding(b *testing.B) {
	run := func(name string, d *design.Design) {
		b.Run(name, func(b *testing.B) {
			var picture image.Image
			testkit.Compare(b, "draw+encode", func() {
				picture, _ = Image(d, Options{View: Front, Verdict: "buildable"})
				canvas.EncodePNG(io.Discard, picture)
			}, "encode", func() { png.Encode(io.Discard, picture) })
		})
	}
	for _, iteration := range []int{2, 4, 6, 7} {
		run(fmt.Sprint("menger-", iteration), reference(b, "menger", design.WithIteration(iteration)))
	}
	run("wall-8", parse(b, "seed: menger\niterations: 8"))
	run("pyramid", reference(b, "pyramid"))
}

// The target is a ratio of at least 10.
func BenchmarkIsoAgainstFillingEverySticker(b *testing.B) {
	d := reference(b, "menger", design.WithIteration(6))
	s := surfaceScene(b.Context(), d, defaultCamera)
	p, _ := s.frame(b.Context(), fit{size: defaultSize})
	testkit.Compare(b, "gg", func() {
		dc := gg.NewContext(p.size.X, p.size.Y)
		for i := range s.facets {
			f := &s.facets[i]
			corner, plane := p.corner(f), &p.planes[f.face]
			for sticker, c := range f.stickers {
				for _, step := range [4][2]int{{0, 0}, {1, 0}, {1, 1}, {0, 1}} {
					to := corner.plus(plane.right, float64(sticker%3+step[0])/3).plus(plane.down, float64(sticker/3+step[1])/3)
					dc.LineTo(to.x, to.y)
				}
				dc.SetColor(d.Palette[c])
				dc.Fill()
			}
		}
	}, "iso", func() { Image(d, Options{View: Iso}) })
}

// The exposed faces grow 18.6 times.
func BenchmarkCarvedSponge(b *testing.B) {
	draw := func(iterations int) func() {
		return func() {
			Image(parse(b, fmt.Sprintf("shape: {carve: {seed: menger, iterations: %d}}", iterations)), Options{})
		}
	}
	testkit.Compare(b, "iteration-4", draw(4), "iteration-3", draw(3))
}
