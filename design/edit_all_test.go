package design_test

import (
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
)

func TestEditDropsAllOnceNoFaceFollowsIt(t *testing.T) {
	const all = "all: {stickers: [RRR, RWR, RRB]}"
	for _, faces := range []string{
		"\n  " + all + " # mine\n",
		" {" + all + "} # mine\n",
		"\n  " + all + " # mine\n  back: {turn: 90}\n",
	} {
		text := []byte("shape: 1x1x1\nfaces:" + faces)
		for _, face := range cube.Faces() {
			if !strings.Contains(string(text), all) {
				t.Fatalf("it is gone before %s is painted:\n%s", face, text)
			}
			d, err := design.Parse("a.yaml", text)
			if err != nil {
				t.Fatal(err)
			}
			spec := d.Spec()
			for i, p := range spec.Paintings {
				if p.Faces[0] == face {
					spec.Paintings[i] = design.Painting{Kind: design.PlainPainting, Faces: p.Faces, Colors: []cube.Color{cube.Green}}
				}
			}
			if text, err = design.Edit("a.yaml", text, spec); err != nil {
				t.Fatal(err)
			}
		}
		if got := string(text); strings.Contains(got, "all") || !strings.Contains(got, "# mine") {
			t.Errorf("got\n%s", got)
		}
	}
}
