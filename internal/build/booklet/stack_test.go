package booklet

import (
	"bytes"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/build/extra"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/parity"
)

// Along a row of pixels through the sides, the colors come as they do to someone who walks around the sculpture.
func TestTheStackShowsTheSidesInOrderAndOnlyWhatIsBuilt(t *testing.T) {
	d, err := design.Parse("", []byte(`shape: 2x2x1
faces: {up: yellow}
overrides:
  - {at: [0, 0, 0], front: red, back: orange, left: green}
  - {at: [1, 0, 0], front: white, back: red, right: blue}`))
	if err != nil {
		t.Fatal(err)
	}
	p, _ := plan.New(t.Context(), d, parity.Check(d))
	for i, s := range newStacks(p, extra.Cubes{}, d.Palette) {
		s.raise(0)
		if got, want := colorsAcross(s), [...]string{"RWB", "ROG"}[i]; got != want {
			t.Errorf("from the %s, the first layer shows %s, want %s", s.near, got, want)
		}
		s.raise(1)
		if got := colorsAcross(s); len(got) != 4 {
			t.Errorf("from the %s, both layers show %s", s.near, got)
		}
	}
}

func TestTheStackShowsASupportLayerByLayer(t *testing.T) {
	d, err := design.Parse("", []byte("shape: {layers: [[X.......], [X.......], [XXXXXXXX]]}"))
	if err != nil {
		t.Fatal(err)
	}
	p, _ := plan.New(t.Context(), d, parity.Check(d))
	for _, s := range newStacks(p, extra.Of(p.Report), d.Palette) {
		before := 0
		for y := range 2 {
			s.raise(y)
			// The design is not painted, so only a support has black in it.
			ink := bytes.Count(s.picture.Pix, []byte{byte(stackBody)})
			if ink <= before {
				t.Errorf("from the %s, layer %d has %d black pixels after %d", s.near, y, ink, before)
			}
			before = ink
		}
	}
}

// colorsAcross lists the colors in the order in which they first appear from the left.
func colorsAcross(s *stack) (letters string) {
	var seen [7]bool
	for x := range s.picture.Rect.Dx() {
		for y := range s.picture.Rect.Dy() {
			if c := cube.Color(s.picture.ColorIndexAt(x, y)); c != cube.Free && c <= cube.Green && !seen[c] {
				seen[c], letters = true, letters+string(c.Letter())
			}
		}
	}
	return letters
}
