// Package graphic chooses the stickers for flags, logos and sprites.
//
// A flat picture is traced into its own few shades (shades.go, tracing.go), each
// of those gets a sticker color (naming.go), and each sticker takes the color that
// covers most of it. Lines too thin for that are then put back (lines.go).
package graphic

import (
	"context"
	"image"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/mosaic/internal/lab"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
	"github.com/cubeloom/cubeloom/mosaic/internal/photo"
)

// grid lays a named tracing over the stickers of its place. What is transparent is Free.
type grid struct {
	*tracing
	names    naming
	stickers image.Point
	colors   []cube.Color
}

// Painting is the stickers of a flat picture.
type Painting struct {
	// Colors covers the view's place, row by row. It is Free where the background shows.
	Colors []cube.Color
	// Ground is the commonest color on its rim.
	Ground cube.Color
	// Remarks says which shades got an unexpected color, or were lost.
	Remarks []string
	// Shades are the picture's own, the largest first.
	Shades []Shade
}

// Paint cuts away the ground around an outline, unless that is nil. Toned adjusts each shade's lightness before it is named.
func Paint(ctx context.Context, v photo.View, k *lab.Palette, toned func(float32) float32, background cube.Color,
	outline *num.Overlay, recolor []Recolor) (Painting, error) {
	t, err := trace(ctx, v.Photo, v.Part, tracingSize(v))
	if err != nil {
		return Painting{}, err
	}
	if outline != nil {
		t.cutAway(v.Part, outline)
	}
	// A white letter on a badge can stay white, even if those beside the badge cannot.
	for r, own := range t.shades {
		if k.NameOf(own.lab) == background {
			t.splitAtTransparent(region(r))
		}
	}
	n := newNamer(t, k, toned)
	nearest := n.nearest(background)
	s := grid{tracing: t, names: n.improved(nearest), stickers: v.Place.Size()}
	s.names = n.recolored(t, &nearest, s.names, recolor)
	shades, _ := n.shadesByArea(t, s.names)
	remarks := n.remarks(nearest, s.names)
	s.names[transparent] = cube.Free
	s.vote()
	s.keepLines()
	ground, _, _ := countRim(s.colors, s.stickers)
	return Painting{s.colors, ground, remarks, shades}, nil
}

// cover returns how much each color has of a sticker.
func (s *grid) cover(at image.Point) (shares [7]float32) {
	overlap := func(i, pixel, pixels, stickers int) float32 {
		return float32(num.Overlap(i, pixel, pixels, stickers)) / float32(pixels)
	}
	for y := at.Y * s.size.Y / s.stickers.Y; y*s.stickers.Y < (at.Y+1)*s.size.Y; y++ {
		height := overlap(at.Y, y, s.size.Y, s.stickers.Y)
		for x := at.X * s.size.X / s.stickers.X; x*s.stickers.X < (at.X+1)*s.size.X; x++ {
			shares[s.names[s.pixels[y*s.size.X+x]]] += float32(height * overlap(at.X, x, s.size.X, s.stickers.X))
		}
	}
	return shares
}

// pixelUnder returns the pixel under the middle of a sticker.
func (s *grid) pixelUnder(at image.Point) image.Point {
	return image.Pt((2*at.X+1)*s.size.X/(2*s.stickers.X), (2*at.Y+1)*s.size.Y/(2*s.stickers.Y))
}

func (s *grid) vote() {
	s.colors = make([]cube.Color, s.stickers.X*s.stickers.Y)
	for i := range s.colors {
		at := image.Pt(i%s.stickers.X, i/s.stickers.X)
		shares, middle := s.cover(at), s.pixelUnder(at)
		shares[s.names[s.pixels[middle.Y*s.size.X+middle.X]]] += middleBonus
		s.colors[i] = cube.Color(slices.Index(shares[:], slices.Max(shares[:])))
	}
}
