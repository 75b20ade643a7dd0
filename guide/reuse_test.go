package guide

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

// picture is a wall of smooth waves in five colors with some noise, a little like a portrait.
func picture(columns, rows int, seed uint64) string {
	random, text := testkit.Random(seed), []byte("faces:\n  front:\n    stickers: |")
	across, down := 2+random.IntN(5), 2+random.IntN(5)
	for y := range 3 * rows {
		text = append(text, "\n      "...)
		for x := range 3 * columns {
			text = append(text, "BROYWYOR"[(x*across+y*down+x*y/9+random.IntN(24))/16%8])
		}
	}
	return string(text) + "\n"
}

func planWith(t testing.TB, text string, o Options) *Plan {
	t.Helper()
	p, err := New(t.Context(), parse(t, text), o)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func jsonOf(t testing.TB, p *Plan) string {
	t.Helper()
	var file strings.Builder
	if err := p.WriteJSON(&file); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func pdfOf(t testing.TB, p *Plan) string {
	t.Helper()
	var file bytes.Buffer
	if err := p.WritePDF(t.Context(), &file, PDFOptions{}); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func read(t testing.TB, name, content string) *Built {
	t.Helper()
	b, err := Read(t.Context(), name, strings.NewReader(content), nil)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// realCubes is real cubes, as a builder has them.
type realCubes map[design.Position]cube.Stickers

// follow does what a JSON guide says, believing nothing but "from", "scheme", "hold" and "moves".
func (s realCubes) follow(t *testing.T, p *Plan, avoided string) realCubes {
	t.Helper()
	var file struct {
		Cubes []struct {
			At                   design.Position
			From                 *design.Position
			Scheme, Moves, State string
			Hold                 struct{ Up, Front string }
		}
	}
	if err := json.Unmarshal([]byte(jsonOf(t, p)), &file); err != nil {
		t.Fatal(err)
	}
	old, built, d := maps.Clone(s), realCubes{}, p.Report().Design()
	for _, c := range file.Cubes {
		scheme, _ := cube.ParseScheme(c.Scheme, schemesOf(d)...)
		taken := scheme.Solved()
		if c.From != nil {
			taken = old[*c.From]
			delete(old, *c.From)
		}
		moves, _ := cube.ParseMoves(c.Moves)
		built[c.At] = testkit.SetDown(t, taken, c.Hold.Up, c.Hold.Front).Turn(moves...)
		wanted, _ := d.Layout().At(c.At)
		shows := p.plan.TakeDown || built[c.At].Shows(wanted.Stickers())
		if !shows || built[c.At].String() != c.State || strings.ContainsAny(c.Moves, avoided) {
			t.Fatalf("following %+v makes %s", c, built[c.At])
		}
	}
	if len(built) != d.Layout().Count() || len(old) != len(p.Reuse().LeftOver) {
		t.Fatalf("%d cubes stand and %d are left over, and the plan has %+v", len(built), len(old), p.Reuse())
	}
	return built
}

func (s realCubes) wantSolved(t *testing.T) {
	t.Helper()
	for at, state := range s {
		for i, c := range state {
			if c != state[i/9*9] {
				t.Fatalf("the cube at %v is %s", at, state)
			}
		}
	}
}

func TestThreeWallsInARowOnTheSameCubes(t *testing.T) {
	first := planOf(t, picture(6, 5, 1))
	cubes := realCubes{}.follow(t, first, "")
	second := planWith(t, picture(6, 5, 2), Options{From: read(t, "first.csv", csvOf(t, first))})
	cubes = cubes.follow(t, second, "")
	third := planWith(t, picture(6, 5, 3), Options{From: read(t, "second.pdf", pdfOf(t, second)), Avoid: new(cube.Back)})
	cubes = cubes.follow(t, third, "B")
	for _, p := range []*Plan{second, third} {
		if r := p.Reuse(); r.Kept != 30 || r.Moved != 0 || r.Added != nil {
			t.Errorf("between walls of one size: %+v", r)
		}
	}
	again := planWith(t, picture(6, 5, 3), Options{From: read(t, "third.json", jsonOf(t, third))})
	if !maps.Equal(cubes, cubes.follow(t, again, "URFDLB")) || again.Reuse().Untouched != 30 {
		t.Errorf("the same wall again: %+v", again.Reuse())
	}
	if !maps.Equal(cubes, maps.Collect(third.Whole())) {
		t.Error("Whole has other cubes")
	}
}

func TestWallsOfOtherSizes(t *testing.T) {
	first := planOf(t, picture(4, 3, 1))
	cubes := realCubes{}.follow(t, first, "")
	for size, want := range map[[2]int]string{
		{3, 5}: "9 3 [{western 3}] []",
		{2, 4}: "6 2 [] [[2, 1, 0] [3, 1, 0] [2, 2, 0] [3, 2, 0]]",
	} {
		p := planWith(t, picture(size[0], size[1], 2), Options{From: first.Built()})
		cubes.follow(t, p, "")
		if r := p.Reuse(); fmt.Sprint(r.Kept, r.Moved, r.Added, r.LeftOver) != want {
			t.Errorf("%v: %v", size, p.Reuse())
		}
	}
}

func TestOldCubesKeepTheirSchemesWithinTheInventory(t *testing.T) {
	first := planOf(t, "inventory: {western: 2, japanese: 4}\n"+picture(3, 2, 1))
	cubes := realCubes{}.follow(t, first, "")
	for inventory, want := range map[string]string{
		"":                                     "[{western 5} {japanese 4}] [{western 3}] 0",
		"inventory: {western: 2, japanese: 9}": "[{western 2} {japanese 7}] [{japanese 3}] 0",
		"inventory: {western: 9, japanese: 1}": "[{western 8} {japanese 1}] [{western 6}] 3",
	} {
		p := planWith(t, inventory+"\n"+picture(3, 3, 2), Options{From: first.Built()})
		cubes.follow(t, p, "")
		if got := fmt.Sprint(p.Uses(), p.Reuse().Added, len(p.Reuse().LeftOver)); got != want {
			t.Errorf("%q gives %s", inventory, got)
		}
	}
}

func TestASculptureFromAWallAndBack(t *testing.T) {
	testkit.Long(t)
	wall := planOf(t, "scheme: japanese\n"+picture(3, 2, 1))
	cubes := realCubes{}.follow(t, wall, "")
	sculpture := planWith(t, string(testkit.File(t, "cases/four-pairs.yaml")), Options{From: wall.Built(), Quick: true, Avoid: new(cube.Back)})
	cubes = cubes.follow(t, sculpture, "B")
	if r := sculpture.Reuse(); fmt.Sprint(r.Added) != "[{japanese-mirror 4}]" || len(r.LeftOver) != 2 {
		t.Errorf("four pairs from six standard cubes: %+v", r)
	}
	cubes.follow(t, planWith(t, picture(4, 2, 2), Options{From: read(t, "s.pdf", pdfOf(t, sculpture))}), "")
}

// Each face of the box has the same pattern, so without a face to avoid they share a card.
func TestTheAvoidedFaceIsThatOfTheCubeAsItIsHeld(t *testing.T) {
	const face = "[.........,.........,.........,...RWB...,...OYG...,...WWR...,.........,.........,.........]"
	text := "shape: {box: [3, 3, 3]}\nfaces:\n"
	for _, f := range cube.Faces() {
		text += fmt.Sprintf("  %s: {stickers: %s}\n", f, face)
	}
	for _, f := range cube.Faces() {
		realCubes{}.follow(t, planWith(t, text, Options{Avoid: &f}), cube.NewMove(f, 1).String())
	}
	if _, err := New(t.Context(), parse(t, text), Options{Avoid: new(cube.Face(6))}); err == nil {
		t.Error("a seventh face can be avoided")
	}
}

func TestATakeDownSolvesEveryCube(t *testing.T) {
	testkit.Long(t)
	first := planOf(t, picture(3, 2, 1))
	cubes := realCubes{}.follow(t, first, "")
	second := planWith(t, picture(3, 2, 2), Options{From: first.Built()})
	for avoided, avoid := range map[string]*cube.Face{"": nil, "R": new(cube.Right)} {
		down, err := TakeDown(t.Context(), first.Built(), Options{Avoid: avoid})
		if err != nil || avoid == nil && down.Totals().Turns != first.Totals().Turns {
			t.Fatalf("%v, %v", down, err)
		}
		cubes.follow(t, down, avoided).wantSolved(t)
		if down, err = TakeDown(t.Context(), read(t, "2.json", jsonOf(t, second)), Options{Avoid: avoid, Quick: true}); err != nil {
			t.Fatal(err)
		}
		solved := cubes.follow(t, second, "").follow(t, down, avoided)
		solved.wantSolved(t)
		solved.follow(t, planWith(t, picture(3, 2, 3), Options{From: read(t, "down.pdf", pdfOf(t, down))}), "")
	}
}

func TestNothingBuiltIsAnError(t *testing.T) {
	_, fromErr := New(t.Context(), parse(t, picture(1, 1, 1)), Options{From: new(Plan).Built()})
	_, downErr := TakeDown(t.Context(), nil, Options{})
	_, readErr := Read(t.Context(), "", nil, nil)
	if errs := []error{fromErr, downErr, readErr}; slices.Contains(errs, nil) {
		t.Error(errs)
	}
}

// The target is a ratio of at most 10.
func BenchmarkNextWallAgainstAGuide(b *testing.B) {
	for name, walls := range map[string][2]string{
		"pictures": {picture(20, 30, 1), picture(20, 30, 2)},
		"random":   {picture(20, 30, 1), randomWall(20, 30)},
	} {
		b.Run(name, func(b *testing.B) {
			old := planOf(b, walls[0]).Built()
			var next *Plan
			testkit.Compare(b,
				"next", func() { next = planWith(b, walls[1], Options{From: old}) },
				"guide", func() { planOf(b, walls[1]).WritePDF(b.Context(), io.Discard, PDFOptions{}) })
			b.ReportMetric(float64(next.Totals().Turns)/600, "turns")
		})
	}
}

func TestACubeThatMayStandAnyWayIsNotLeftAlone(t *testing.T) {
	old := planOf(t, "faces: {front: {stickers: [...GGG, ...GGG, ...GGG]}}").Built()
	for text, want := range map[string]int{
		"faces: {front: {stickers: [...GGG, ...GGG, ...GGG]}}":       2,
		"faces: {front: {stickers: [GGGGGG, GGGGGG, GGGGGG]}}":       1,
		"shape: {box: [2, 1, 1]}\nfaces: {front: green, back: blue}": 1,
		"shape: {box: [2, 1, 1]}\nfaces: {front: green, up: white}":  0,
	} {
		if got := planWith(t, text, Options{From: old}).Reuse().Untouched; got != want {
			t.Errorf("%d cubes are left alone, not %d, for %s", got, want, text)
		}
	}
}

func TestATakeDownPointsOutMirrorCubes(t *testing.T) {
	p := planOf(t, "inventory: {western-mirror: 2, western: 1}\nshape: {box: [3, 1, 1]}\nfaces: {front: red}")
	down, err := TakeDown(t.Context(), read(t, "a.json", jsonOf(t, p)), Options{})
	if err != nil || down.plan.Design.Scheme.String() != "western" {
		t.Errorf("the standard cube is not western: %v", err)
	}
}
