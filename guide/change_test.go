package guide

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

// withGreen paints a corner sticker green on some cubes of a picture, given by column and row.
func withGreen(picture string, cubes ...[2]int) string {
	lines := strings.Split(strings.TrimSuffix(picture, "\n"), "\n")
	for _, at := range cubes {
		line := []byte(lines[len(lines)-1-3*at[1]])
		line[len("      ")+3*at[0]] = 'G'
		lines[len(lines)-1-3*at[1]] = string(line)
	}
	return strings.Join(lines, "\n") + "\n"
}

func lowestRows(t testing.TB, b *Built, rows int) *Built {
	t.Helper()
	part, err := b.LowestRows(rows)
	if err != nil {
		t.Fatal(err)
	}
	return part
}

func (s realCubes) below(row int) realCubes {
	low := maps.Clone(s)
	maps.DeleteFunc(low, func(at design.Position, _ cube.Stickers) bool { return at[1] >= row })
	return low
}

func TestOnlyTheCubesThatChangeArePrinted(t *testing.T) {
	old := picture(8, 11, 1)
	first := planOf(t, old)
	cubes := realCubes{}.follow(t, first, "")
	var scattered, band [][2]int
	for i := range 24 {
		scattered, band = append(scattered, [2]int{i % 8, i / 8 * 5}), append(band, [2]int{i % 8, 5 + i/8})
	}
	for _, c := range []struct {
		changes [][2]int
		pages   int
		cover   string
	}{
		{nil, 1, "Nothing changes"},
		{[][2]int{{0, 0}, {7, 6}, {3, 10}}, 2, "3 of 88 cubes change, and the other 85 stay as they are."},
		{scattered[:22], 5, "22 of 88"},             // a sheet, and the two blocks of the top row
		{append(band, [2]int{0, 0}), 5, "25 of 88"}, // a sheet, and two blocks
	} {
		p := planWith(t, withGreen(old, c.changes...), Options{From: first.Built()})
		boxed, cover := cubes.wantPrinted(t, p)
		if pages, _ := printed(t, p, PDFOptions{}); len(boxed) != len(c.changes) || len(pages) != c.pages {
			t.Errorf("%d changes have %d boxes on %d pages", len(c.changes), len(boxed), len(pages))
		}
		if !strings.Contains(cover, c.cover) || !strings.Contains(cover, "Cubes to get None.") {
			t.Errorf("the cover of %d changes says %s", len(c.changes), cover)
		}
		minutes := fmt.Sprintf("About %d minute", (20*len(c.changes)+5*p.Totals().Turns+30)/60)
		if strings.Contains(cover, minutes) != (c.changes != nil) || strings.Contains(cover, "To reach") != (c.changes != nil) {
			t.Errorf("the cover of %d changes is wrong on the work: %s", len(c.changes), cover)
		}
	}
}

func TestTheMapHasOnlyTheChangesInFullColor(t *testing.T) {
	old := picture(6, 4, 1)
	p := planWith(t, withGreen(old, [2]int{0, 0}, [2]int{4, 2}), Options{From: planOf(t, old).Built()})
	cover := drawings(t, p, PDFOptions{})[0]
	var marked []design.Position
	for i, cell := range cover.squares(false)[:24] { // the key to the turns follows
		at := design.Position{i % 6, 3 - i/6}
		if c, _ := p.plan.Design.Layout().At(at); cover.face(cell) == c.Face(cube.Front) {
			marked = append(marked, at)
		}
	}
	if fmt.Sprint(marked) != "[[4, 2, 0] [0, 0, 0]]" {
		t.Error(marked)
	}
}

func TestThreeCubesTakeAtMostFourPages(t *testing.T) {
	testkit.Long(t)
	const block = "shape: 4x4x4\nfaces: {front: red, up: white}\n"
	wide, flat := picture(100, 1, 1), picture(3, 2, 1)
	const back = "  back: {stickers: [RWYBORWYB, ........., ORBYWWRBO, YYRWBOORW, ........., BWORYRWOY]}\npaste: true\n"
	for old, next := range map[string]string{
		wide:        withGreen(wide, [2]int{0, 0}, [2]int{50, 0}, [2]int{99, 0}),
		flat + back: withGreen(flat, [2]int{0, 0}, [2]int{1, 1}, [2]int{2, 0}) + back,
		block: block + "overrides:\n" +
			"  - {at: [0, 0, 3], front: RRRRRRRRW}\n  - {at: [1, 1, 3], front: green}\n  - {at: [3, 3, 3], front: RRRRRRGGG}\n",
	} {
		o := Options{Avoid: new(cube.Back), Quick: true}
		first := planWith(t, old, o)
		o.From = first.Built()
		p := planWith(t, next, o)
		for _, printing := range []PDFOptions{{}, {Beginner: true, Paper: Letter}} {
			pages, _ := printed(t, p, printing)
			boxes := slices.DeleteFunc(slices.Concat(pages...), func(p piece) bool { return !boxHeading.MatchString(p.text) })
			if len(pages) > 4 || len(boxes) != 3 {
				t.Errorf("%d boxes on %d pages with %+v for %s", len(boxes), len(pages), printing, next)
			}
		}
	}
}

func TestACubeThatIsRightStaysEvenIfItsSchemeIsWantedElsewhere(t *testing.T) {
	// Only a japanese cube has white opposite blue.
	const wall = "faces: {front: {stickers: [WWWWWW, WWWWWW, WWWWWW]}, back: {stickers: [%[1]s, %[1]s, %[1]s]}}\n"
	first := planOf(t, "inventory: {japanese: 1, western: 1}\n"+fmt.Sprintf(wall, "YYY..."))
	for inventory, want := range map[string]int{"{japanese: 2, western: 1}": 0, "{japanese: 1, western: 1}": 2} {
		p := planWith(t, "inventory: "+inventory+"\n"+fmt.Sprintf(wall, "BBB..."), Options{From: first.Built()})
		if (realCubes{}).follow(t, first, "").follow(t, p, ""); p.Reuse().Moved != want {
			t.Errorf("with %s: %+v", inventory, p.Reuse())
		}
	}
}

func TestCubesThatWereNotBuiltAreStillSolved(t *testing.T) {
	old := picture(4, 4, 1)
	first := planOf(t, old)
	cubes := realCubes{}.follow(t, first, "").below(2)
	next := withGreen(old, [2]int{1, 0}, [2]int{1, 3})
	for name, built := range map[string]*Built{"plan": first.Built(), "file": read(t, "a.csv", csvOf(t, first))} {
		p := planWith(t, next, Options{From: lowestRows(t, built, 2)})
		cubes.follow(t, p, "")
		boxed, cover := cubes.wantPrinted(t, readPlan(t, "b.csv", csvOf(t, p)))
		if r := p.Reuse(); r.Untouched != 7 || r.Unbuilt != 8 || len(boxed) != 9 || !strings.Contains(cover, "Cubes to get None.") {
			t.Errorf("from a %s: %+v, %d boxes, and the cover %s", name, r, len(boxed), cover)
		}
	}
	taller := planWith(t, picture(4, 5, 1), Options{From: lowestRows(t, first.Built(), 2)})
	if _, cover := cubes.wantPrinted(t, taller); !strings.Contains(cover, "Cubes to get 4 western.") {
		t.Error(cover)
	}
	if _, err := TakeDown(t.Context(), lowestRows(t, first.Built(), 2), Options{}); err == nil {
		t.Error("a part of a build is taken down")
	}
}

func TestCubesThatWereNotChangedAreAsTheWallBeforeLeftThem(t *testing.T) {
	first := planOf(t, picture(3, 3, 1))
	second := planWith(t, picture(2, 4, 2), Options{From: first.Built()})
	before := realCubes{}.follow(t, first, "")
	after, cubes := before.follow(t, second, ""), realCubes{}
	isBuilt := func(at design.Position) bool { return (at[0]+at[1])%2 == 0 }
	for c := range second.Cubes() {
		if isBuilt(c.At) {
			cubes[c.At] = after[c.At]
		} else {
			cubes[*c.From] = before[*c.From]
		}
	}
	for _, built := range []*Built{second.Built(), read(t, "b.json", jsonOf(t, second))} {
		part, err := built.only(isBuilt)
		if err != nil {
			t.Fatal(err)
		}
		cubes.follow(t, planWith(t, picture(3, 3, 3), Options{From: part}), "")
	}
}

func TestEveryFormatSolvesTheCubesThatAreLeftOver(t *testing.T) {
	first := planOf(t, picture(3, 2, 1))
	cubes := realCubes{}.follow(t, first, "")
	p := planWith(t, picture(2, 2, 1), Options{From: first.Built(), Avoid: new(cube.Back)})
	type left struct {
		At    design.Position
		Hold  struct{ Up, Front string }
		Moves string
	}
	var file struct {
		LeftOver []left `json:"left_over"`
	}
	if err := json.Unmarshal([]byte(jsonOf(t, p)), &file); err != nil {
		t.Fatal(err)
	}
	rows, _ := csv.NewReader(strings.NewReader(csvOf(t, p))).ReadAll()
	for _, row := range slices.DeleteFunc(rows, func(row []string) bool { return row[0] != "" }) {
		c := left{Moves: row[7]}
		fmt.Sscan(strings.Join(slices.Concat(row[5:7], row[9:12]), " "), &c.Hold.Up, &c.Hold.Front, &c.At[0], &c.At[1], &c.At[2])
		file.LeftOver = append(file.LeftOver, c)
	}
	turns := 0
	for _, c := range file.LeftOver {
		moves, _ := cube.ParseMoves(c.Moves)
		realCubes{c.At: testkit.SetDown(t, cubes[c.At], c.Hold.Up, c.Hold.Front).Turn(moves...)}.wantSolved(t)
		if turns += len(moves); strings.Contains(c.Moves, "B") {
			t.Errorf("%+v turns the back", c)
		}
	}
	if len(file.LeftOver) != 4 || turns == 0 || turns != 2*p.Reuse().TurnsBack {
		t.Errorf("%+v for %+v", file.LeftOver, p.Reuse())
	}
	cubes.wantPrinted(t, p)
	i := strings.LastIndex(jsonOf(t, p), `"moves":"`) + len(`"moves":"`)
	_, err := ReadPlan(t.Context(), "a.json", strings.NewReader(jsonOf(t, p)[:i]+"R "+jsonOf(t, p)[i:]))
	if err == nil || !strings.Contains(err.Error(), "do not solve it") {
		t.Errorf("a wrong turn gives %v", err)
	}
}
