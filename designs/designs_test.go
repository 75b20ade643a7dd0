package designs

import (
	"bytes"
	"fmt"
	"os"
	"regexp"
	"slices"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/parity"
)

func load(t *testing.T, name string) (*design.Design, []byte) {
	t.Helper()
	fileName, content, err := File(name)
	if err != nil {
		t.Fatal(err)
	}
	d, err := design.Parse(fileName, content)
	if err != nil {
		t.Fatal(err)
	}
	return d, content
}

func TestEachDesignHasItsStatedVerdict(t *testing.T) {
	for _, name := range Names() {
		d, content := load(t, name)
		stated := regexp.MustCompile(`(?m)^# Verdict: (.*)$`).FindSubmatch(content)
		if got := parity.Check(d).Verdict(); stated == nil || got != string(stated[1]) || d.Description == "" {
			t.Errorf("%s is %q; it states %q and the description %q", name, got, stated, d.Description)
		}
	}
}

func TestStudiesMatchTheirDescriptions(t *testing.T) {
	for name, want := range map[string]string{
		"pedestrians": "27 cubes, suppressed [orange], mirrors [x z], inversion false",
		"marie":       "125 cubes, suppressed [], mirrors [x y z], inversion true",
		"jaroslav":    "125 cubes, suppressed [orange green], mirrors [], inversion true",
		"shelter":     "27 cubes, suppressed [orange], mirrors [x z], inversion false",
		"malovicky":   "27 cubes, suppressed [orange blue green], mirrors [x y z], inversion true",
		"vltava":      "27 cubes, suppressed [], mirrors [x y z], inversion true",
	} {
		d, _ := load(t, name)
		r := parity.Check(d)
		if got := fmt.Sprintf("%d cubes, suppressed %v, mirrors %v, inversion %v", r.Cubes, r.Suppressed, r.Symmetry.Mirrors, r.Symmetry.Inversion); got != want {
			t.Errorf("%s has %s", name, got)
		}
	}
	d, _ := load(t, "jaroslav")
	solved := 0
	for corner := range 8 {
		c, _ := d.Layout().At(design.Position{corner & 1 * 4, corner & 2 * 2, corner & 4})
		colors := map[cube.Color]bool{}
		for _, f := range cube.Faces() {
			if face := c.Face(f); c.Exposed(f) && slices.Min(face[:]) == slices.Max(face[:]) {
				colors[face[0]] = true
			}
		}
		solved += len(colors) / 3
	}
	if solved != 4 {
		t.Errorf("Jaroslav has %d solved corners", solved)
	}
}

func TestTheManualShowsEveryDesign(t *testing.T) {
	page, _ := os.ReadFile("../docs/gallery.md")
	for _, name := range Names() {
		if _, err := os.Stat("../docs/images/" + name + ".png"); err != nil || !bytes.Contains(page, []byte("images/"+name+".png")) {
			t.Errorf("%s is missing from the gallery page", name)
		}
	}
}
