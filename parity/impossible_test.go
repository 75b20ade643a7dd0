package parity_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/parity"
)

func checked(t *testing.T, text string) *parity.Report {
	t.Helper()
	d, err := design.Parse("", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return parity.Check(d)
}

func TestEveryReasonHasItsOwnCount(t *testing.T) {
	const dot = "{stickers: [..., .%s., ...], repeat: true}"
	// All six cubes have red on the left and right, and one also has white on the top and the front.
	r := checked(t, fmt.Sprintf("shape: 1x2x3\nfaces: {up: "+dot+", front: "+dot+", right-left: "+dot+"}", "W", "W", "R"))
	const white, red = "needs two white centers (up and front)", "needs two red centers (right and left)"
	want := "[5 cubes, such as [0, 0, 0]: " + red + " 1 cube, at [0, 1, 2]: " + white + "] [1 cube, at [0, 1, 2]: " + red + "]"
	if got := strings.ReplaceAll(fmt.Sprint(r.Problems, r.Further), ", and a cube has one", ""); got != want {
		t.Errorf("got %s", got)
	}
	c, _ := r.Design().Layout().At(design.Position{0, 1, 2})
	if got := parity.Explain(c.Stickers(), r.Scheme); !strings.HasPrefix(got, white) || !strings.Contains(got, red) {
		t.Errorf("got %s", got)
	}
}

func TestEachSuppressedColorHasItsOwnCount(t *testing.T) {
	r := checked(t, "suppress: [red, blue]\nfaces: {front: {stickers: [R..R..B.., ........., .........]}}")
	if p := r.Problems; len(p) != 2 || p[0].Cubes != 2 || !strings.Contains(p[1].Reason, "paints blue,") ||
		r.Verdict() != "cannot be built: a suppressed color shows" {
		t.Errorf("got %v: %s", p, r.Verdict())
	}
}

func TestFillersHaveNoPaintedSticker(t *testing.T) {
	for text, want := range map[string]int{"shape: 5x5x5": 27, "shape: 3x3x2\nfaces: {front: red}": 9, "shape: 2x2x2": 0} {
		if got := checked(t, text).Fillers; got != want {
			t.Errorf("%s has %d fillers, want %d", text, got, want)
		}
	}
}

func TestAReasonNamesFacesOnlyIfItsCubesShareThem(t *testing.T) {
	r := checked(t, "shape: 2x2x1\nfaces: {up-down: white, right-left: white}")
	if p := r.Problems; len(p) != 1 || p[0].Cubes != 4 || p[0].Reason != "needs two white centers, and a cube has one" {
		t.Errorf("got %v", p)
	}
}
