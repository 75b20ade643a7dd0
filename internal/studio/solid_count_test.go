package studio

import (
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/studio/grow"
)

func TestADescriptionCountsTheCubesThatAreLeft(t *testing.T) {
	for _, c := range []struct{ size, before, after string }{
		{"[2, 2, 2]", "Eight solved cubes, of which 2 cubes are mine", "7 solved cubes, of which 2 cubes are mine"},
		{"[2, 1, 1]", "A bar of 2 cubes", "A bar of 1 cube"},
		{"[11, 10, 10]", "A block of 1,100 cubes in 1,100 days", "A block of 1,099 cubes in 1,100 days"},
	} {
		s := source{"a.yaml", "description: " + c.before + "\nshape: {box: " + c.size + "}\n"}
		change := ask[solidChange](t, &Engine{}, "solid.remove", solidPlace{source: s})
		if d, err := design.Parse(s.FileName, []byte(change.Text)); err != nil || d.Description != c.after {
			t.Errorf("got %v and\n%s", err, change.Text)
		}
	}
}

func TestADescriptionCountsTheCubesOfAGrownFractal(t *testing.T) {
	request := growRequest{source: gallerySource(t, "menger")}
	view := ask[grow.View](t, &Engine{}, "grow.view", request)
	request.Place, request.Fractal = view.Place, view.Fractal
	request.Fractal.Iterations = 3
	if text := ask[growResult](t, &Engine{}, "grow.change", request).Text; !strings.Contains(text, "face of 729 cubes") {
		t.Errorf("got\n%s", text)
	}
}
