package guide

import (
	"fmt"
	"maps"
	"regexp"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

var boxHeading = regexp.MustCompile(`^(from )?col (\d+), (?:layer (\d+), )?row (\d+)$`)

func positionIn(heading []string) (at design.Position) {
	fmt.Sscan(heading[2]+" "+heading[3]+" "+heading[4]+" 1", &at[0], &at[1], &at[2])
	return design.Position{at[0] - 1, at[1] - 1, at[2] - 1}
}

// followPrinted does what the boxes of a PDF say, and checks each cube against its picture first.
func (s realCubes) followPrinted(t *testing.T, p *Plan) (built realCubes, cover string) {
	t.Helper()
	pages, _ := printed(t, p, PDFOptions{})
	for _, text := range pages[0] {
		cover += text.text + " "
	}
	built = realCubes{}
	for _, page := range pages[1:] {
		var at design.Position
		var letters string
		for _, piece := range page {
			text, heading := piece.text, boxHeading.FindStringSubmatch(piece.text)
			moves, _ := cube.ParseMoves(text)
			switch {
			case heading != nil && heading[1] == "":
				at, letters = positionIn(heading), ""
				built[at] = s[at]
			case heading != nil:
				built[at] = s[positionIn(heading)]
			case text == "a new, solved cube", text == "a solved cube":
				built[at] = cube.Western().Solved()
			case text == "before":
				if front := built[at].String()[18:27]; letters != front {
					t.Errorf("the cube for %v shows %s, and its picture %s", at, front, letters)
				}
			case holdText.MatchString(text) && page[2].text != "New cubes to make":
				hold := holdText.FindStringSubmatch(text)
				built[at], letters = testkit.SetDown(t, built[at], hold[1], hold[2]), "held"
			case letters == "held" && moves != nil:
				built[at] = built[at].Turn(moves...)
			case len(text) == 1:
				letters += text
			}
		}
	}
	return built, cover
}

// wantPrinted follows a PDF, and wants every cube to end up as planned and those that are left over solved.
// It returns the cubes that have a box.
func (s realCubes) wantPrinted(t *testing.T, p *Plan) (boxed realCubes, cover string) {
	t.Helper()
	boxed, cover = s.followPrinted(t, p)
	after := maps.Clone(s)
	maps.Copy(after, boxed)
	for c := range p.Cubes() {
		if after[c.At] != c.State {
			t.Errorf("the pages leave %s at %v, and the plan %s", after[c.At], c.At, c.State)
		}
	}
	for _, at := range p.Reuse().LeftOver {
		realCubes{at: after[at]}.wantSolved(t)
	}
	return boxed, cover
}

func TestAPrintedGuideFromOldCubesCanBeFollowed(t *testing.T) {
	first := planOf(t, picture(4, 3, 1))
	cubes := realCubes{}.follow(t, first, "")
	for text, want := range map[string]string{
		picture(3, 5, 2): "3 cubes, solved: cols 1 to 3, row 5.",
		picture(3, 3, 1): "3 cubes, from the old places: col 4, rows 1 to 3.",
		picture(4, 3, 1): "Nothing changes",
		"shape: {box: [2, 2, 2]}\nfaces: {left: red}": "4 cubes, from the old places",
	} {
		p := planWith(t, text, Options{From: first.Built()})
		if _, cover := cubes.wantPrinted(t, p); !strings.Contains(cover, want) {
			t.Errorf("the cover lacks %q: %s", want, cover)
		}
	}
}

func TestAPrintedTakeDownCanBeFollowed(t *testing.T) {
	testkit.Long(t)
	first := planOf(t, picture(6, 4, 1))
	down, err := TakeDown(t.Context(), read(t, "a.json", jsonOf(t, first)), Options{})
	if err != nil {
		t.Fatal(err)
	}
	cubes := realCubes{}.follow(t, first, "")
	solved, _ := cubes.followPrinted(t, down)
	for at, state := range solved {
		cubes[at] = state
	}
	cubes.wantSolved(t)
}
