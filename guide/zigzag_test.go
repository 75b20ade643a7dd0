package guide

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/build/tablet"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

// zigzag returns one whose cubes are three random turns from solved, but for a plain one at the bottom left.
func zigzag(columns, rows int, seed uint64) string {
	random := rand.New(rand.NewPCG(seed, 0))
	var layer []string
	for z := range columns {
		layer = append(layer, strings.Repeat(".", columns-1-z)+"X"+strings.Repeat(".", z))
	}
	text := "faces: {}\nshape:\n  layers:\n" + strings.Repeat("    - ["+strings.Join(layer, ", ")+"]\n", rows) + "overrides:\n"
	for i := range columns * rows {
		made := cube.Western().Solved()
		for range min(3*i, 3) {
			made = made.Turn(cube.Move(random.IntN(int(cube.NoMove))))
		}
		x, letters := i%columns, made.String()
		text += fmt.Sprintf("  - {at: [%d, %d, %d], front: %s, right: %s}\n", x, i/columns, columns-1-x, letters[18:27], letters[9:18])
	}
	return text
}

var zigzagAddress = regexp.MustCompile(`^(from )?col (\d+), row (\d+)$`)

// followZigzag does what the boxes of a PDF say, with the cubes that stand by column and row. It checks each cube
// against the faces in its box, and returns those that have one.
func followZigzag(t *testing.T, p *Plan, printing PDFOptions, standing map[[2]int]cube.Stickers) map[[2]int]cube.Stickers {
	pages, _ := printed(t, p, printing)
	built := map[[2]int]cube.Stickers{}
	for _, page := range pages[1:] {
		var at [2]int
		var letters string
		var faces [2]string
		for i, piece := range page {
			switch address := zigzagAddress.FindStringSubmatch(piece.text); {
			case strings.Contains(piece.text, "layer"):
				t.Errorf("a page says %q", piece.text)
			case address != nil:
				named := [2]int{number(address[2]), number(address[3])}
				if address[1] == "" {
					at = named
				}
				if built[at], letters = standing[named], ""; standing == nil {
					built[at] = cube.Western().Solved()
				}
			case strings.HasSuffix(piece.text, "solved cube"):
				built[at] = cube.Western().Solved()
			case piece.text == "before":
				letters = ""
			case piece.text == "front, looks left":
				faces[0], letters = letters, ""
			case piece.text == "right, looks right":
				faces[1], letters = letters, ""
			case holdText.MatchString(piece.text):
				up, front, written := turnsFrom(page[i:])
				moves, _ := cube.ParseMoves(written)
				built[at] = testkit.SetDown(t, built[at], up, front).Turn(moves...)
				if made := built[at].String(); !p.plan.TakeDown && faces != [2]string{made[18:27], made[9:18]} {
					t.Errorf("the box for %v shows %v, and its turns make %s", at, faces, made)
				}
			case len(piece.text) == 1:
				letters += piece.text
			}
		}
	}
	return built
}

// wantPictures looks at the cubes as the design's two sides are seen, whose columns both count from the left.
func wantPictures(t *testing.T, p *Plan, built map[[2]int]cube.Stickers) {
	t.Helper()
	for c := range p.plan.Design.Layout().All() {
		if made := built[[2]int{c.At[0], c.At[1]}]; !made.Shows(c.Stickers()) {
			t.Errorf("the pages leave %s at %v", made, c.At)
		}
	}
}

func TestAZigzagIsBuiltFromItsPDF(t *testing.T) {
	first := planOf(t, zigzag(5, 3, 1))
	built := followZigzag(t, first, PDFOptions{}, nil)
	wantPictures(t, first, built)

	shared := followZigzag(t, first, PDFOptions{Builders: 3}, nil)
	if _, hasBox := shared[[2]int{0, 0}]; hasBox {
		t.Error("the plain cube has a box on a builder's sheet")
	}
	shared[[2]int{0, 0}] = built[[2]int{0, 0}]
	wantPictures(t, first, shared)

	half, err := read(t, "a.json", jsonOf(t, first)).LowestRows(2)
	if err != nil {
		t.Fatal(err)
	}
	wider := planWith(t, zigzag(6, 3, 2), Options{From: half})
	changed := followZigzag(t, wider, PDFOptions{}, built)
	changed[[2]int{0, 0}] = built[[2]int{0, 0}] // the plain cube stays
	wantPictures(t, wider, changed)

	down, err := TakeDown(t.Context(), first.Built(), Options{})
	if err != nil {
		t.Fatal(err)
	}
	solved := followZigzag(t, down, PDFOptions{}, built)
	for _, state := range solved {
		realCubes{design.Position{}: state}.wantSolved(t)
	}
	if len(solved) < 12 {
		t.Errorf("only %d cubes are taken down", len(solved))
	}
}

func TestAZigzagsCubesKeepTheirColumnsWhenItGetsMoreOrFewer(t *testing.T) {
	narrow, wide := planOf(t, zigzag(3, 1, 1)), planOf(t, zigzag(4, 1, 1)) // their first three columns are the same
	for _, c := range []struct {
		old             *Plan
		next            string
		added, leftOver []design.Position
	}{
		{narrow, zigzag(4, 1, 1), []design.Position{{3, 0, 0}}, nil},
		{wide, zigzag(3, 1, 1), nil, []design.Position{{3, 0, 0}}},
	} {
		p := planWith(t, c.next, Options{From: c.old.Built()})
		again, err := ReadPlan(t.Context(), "a.json", bytes.NewReader([]byte(jsonOf(t, p))))
		if err != nil {
			t.Fatal(err)
		}
		for _, p := range []*Plan{p, again} {
			if r := p.plan.Reuse(); r.Untouched != 3 || r.Moved != 0 || !slices.Equal(r.Added, c.added) || !slices.Equal(r.LeftOver, c.leftOver) {
				t.Errorf("with %d columns: %+v", len(p.plan.Places), r)
			}
		}
	}

	// In the studio, a cube that is not yet turned again still counts as part of the zigzag.
	p := planWith(t, zigzag(4, 1, 2), Options{From: narrow.Built()})
	if standing, _ := tablet.New(&p.plan, 1).Standing(tablet.Ticks{Done: []int{0}}); len(standing.Cubes) != 4 || !standing.IsZigzag() {
		t.Errorf("after one step there stand %+v", standing.Cubes)
	}
}

func TestAZigzagsGuideSaysHowItsColumnsStand(t *testing.T) {
	pages, _ := printed(t, planOf(t, zigzag(3, 6, 1)), PDFOptions{Builders: 2})
	var all, titles []string
	for _, page := range pages {
		titles = append(titles, page[2].text)
		for _, piece := range page {
			all = append(all, piece.text)
		}
	}
	text := strings.Join(all, " ")
	for _, want := range []string{"24.2 × 34.2 × 8.1 cm", "80.6 mm apart", "fix each to a back board", "left end: 40, 121, 202."} {
		if !strings.Contains(text, want) {
			t.Errorf("the guide lacks %q", want)
		}
	}
	for _, want := range []string{"Map from the left", "Map from the right", "Plain cubes from the left", "Plain cubes from the right"} {
		if !slices.Contains(titles, want) {
			t.Errorf("no page is %q, of %q", want, titles)
		}
	}
	if strings.Contains(text, "separate part") || strings.Contains(text, "glue") {
		t.Error("the guide takes the columns for loose parts")
	}
}

// The PDF is that of beginners, whose boxes are in working order and not laid out as the cubes stand.
func TestEveryGuideTakesAZigzagInOneOrder(t *testing.T) {
	const plainCube = "col 1, row 1" // it is listed apart on paper
	o := Options{Avoid: new(cube.Back), Quick: true}
	first := planWith(t, zigzag(3, 2, 1), o)
	down, err := TakeDown(t.Context(), first.Built(), o)
	if err != nil {
		t.Fatal(err)
	}
	o.From = first.Built()
	for name, p := range map[string]*Plan{"new": first, "down": down, "smaller": planWith(t, zigzag(2, 1, 2), o)} {
		var page bytes.Buffer
		if err := p.WriteHTML(&page, HTMLOptions{}); err != nil {
			t.Fatal(err)
		}
		var job tablet.Job
		_, data, _ := strings.Cut(page.String(), `type="application/json">`)
		if err := json.NewDecoder(strings.NewReader(data)).Decode(&job); err != nil {
			t.Fatal(err)
		}
		var own, leftOver, onPaper []string
		for _, i := range job.Order {
			if s := job.Steps[i]; strings.HasSuffix(s.Title, plainCube) {
				continue
			} else if s.IsLeftOver {
				leftOver = append(leftOver, strings.TrimPrefix(s.Title, "Left over: "))
			} else {
				own = append(own, s.Title)
			}
		}
		pages, _ := printed(t, p, PDFOptions{Beginner: true})
		for _, piece := range slices.Concat(pages[2:]...) {
			if address := zigzagAddress.FindStringSubmatch(piece.text); address != nil && address[1] == "" && piece.text != plainCube {
				onPaper = append(onPaper, piece.text)
			}
		}
		if len(own) == 0 || !slices.Equal(onPaper, slices.Concat(leftOver, own)) {
			t.Errorf("%s: the PDF has %q, and the tablet %q and %q", name, onPaper, leftOver, own)
		}
	}

	var text bytes.Buffer
	if err := first.WriteCSV(&text); err != nil {
		t.Fatal(err)
	}
	rows, _ := csv.NewReader(&text).ReadAll()
	built := map[[2]int]cube.Stickers{}
	for i, row := range rows[1:] { // each cube goes to the next place, whatever its row says
		moves, _ := cube.ParseMoves(row[7])
		built[[2]int{i % 3, i / 3}] = testkit.SetDown(t, cube.Western().Solved(), row[5], row[6]).Turn(moves...)
	}
	wantPictures(t, first, built)
}
