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

func TestEachDesignHasItsVerdict(t *testing.T) {
	verdicts := map[string][]string{
		"buildable with no mirror cubes": {"astronaut", "box-then-menger", "carved-sponge", "cat", "fox", "menger-then-box",
			"own-seed", "pascal", "starry-night", "two-sided", "zigzag"},
		"buildable with no mirror cubes, but would fall apart": {"tetrahedron"},
		"buildable with 10 parity pairs":                       {"bohemian-pyramid"},
		"buildable with 4 parity pairs": {"box-a", "box-b", "chessboard", "invented-lattice", "invented-stars",
			"jarmila", "malovicky", "menger", "pedestrians", "shelter", "three-colors", "vltava"},
		"buildable with 8 parity pairs":  {"jaroslav"},
		"buildable with 16 parity pairs": {"marie"},
		"buildable with 5 parity pairs":  {"oskar"},
	}
	for _, name := range Names() {
		d, _ := load(t, name)
		if got := parity.Check(d).Verdict(); !slices.Contains(verdicts[got], name) {
			t.Errorf("%s is %s", name, got)
		}
	}
}

// A copy is made to be edited, and its description is printed on its guide's cover.
func TestNoFileStatesWhatAnEditWouldMakeFalse(t *testing.T) {
	measured := regexp.MustCompile(`(?i)\b(cubes|colors|mirror|symmetry|white|yellow|red|orange|blue|green)\b`)
	for _, name := range Names() {
		d, content := load(t, name)
		if d.Description == "" || measured.MatchString(d.Description) || regexp.MustCompile(`(?i)verdict|buildable`).Match(content) {
			t.Errorf("%s states a verdict, or has the description %q", name, d.Description)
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
		"jarmila":     "27 cubes, suppressed [orange blue green], mirrors [x y z], inversion true",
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
