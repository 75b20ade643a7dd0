package suggest

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/solver/allot"
	"github.com/cubeloom/cubeloom/internal/testkit"
	"github.com/cubeloom/cubeloom/parity"
)

func blockOf(seed string) string {
	return "shape: cube\niterations: 2\nseed: [" + strings.ReplaceAll(seed, "/", ", ") + "]\n"
}

func mirrorCubes(r *parity.Report) int {
	if last := r.Uses[len(r.Uses)-1]; last.Scheme != r.Design().Scheme {
		return last.Cubes
	}
	return 0
}

func TestEverySeedTakesTheKnownMirrorCubes(t *testing.T) {
	rows := testkit.Table(t, "seeds.tsv")
	if len(rows) != 101 {
		t.Fatalf("%d seeds", len(rows))
	}
	for i, row := range rows {
		if testing.Short() && i%13 != 0 {
			continue
		}
		for want, o := range map[*string]Options{&row[1]: {Limit: 1, NoTurn: true}, &row[3]: {Limit: 1}} {
			result, got := suggest(t, blockOf(row[0]), o), "-"
			for _, s := range result.Suggestions {
				if got = strconv.Itoa(mirrorCubes(parity.Check(s.Design))); got != strconv.Itoa(s.MirrorCubes) || o.NoTurn && s.Turned > 0 {
					t.Errorf("%s takes %s mirror cubes, but says %+v", row[0], got, s)
				}
			}
			if got != *want || result.CutShort {
				t.Errorf("%s with %+v: %s mirror cubes, want %s; cut short: %v", row[0], o, got, *want, result.CutShort)
			}
		}
	}
}

// everyWayToLay lists each way to write a painting's turn, mirroring and colors that fits its face.
func everyWayToLay(d *design.Design, p design.Painting, palette []cube.Color) (ways []design.Painting, changes []int) {
	alone := func(p design.Painting) (string, error) {
		laid, err := repainted(d, []design.Painting{p})
		return fmt.Sprint(slices.Collect(laid.Layout().All())), err
	}
	given, _ := alone(p)
	shown, met := colorsOn(d, p.Faces[0]).list(), map[string]bool{}
	var recolor func(p design.Painting, n, changed int)
	recolor = func(p design.Painting, n, changed int) {
		if n == len(shown) {
			ways, changes = append(ways, p), append(changes, changed)
			return
		}
		for _, c := range palette {
			if next := p; !slices.Contains(slices.Collect(maps.Values(p.Recolor)), c) {
				next.Recolor = map[cube.Color]cube.Color{shown[n]: c}
				maps.Copy(next.Recolor, p.Recolor)
				recolor(next, n+1, changed+map[bool]int{true: 1}[c != shown[n]])
			}
		}
	}
	for _, p.Mirrored = range []bool{false, true} {
		for p.Turn = 0; p.Turn < 360; p.Turn += 90 {
			if picture, err := alone(p); err == nil && !met[picture] {
				met[picture] = true
				recolor(p, 0, map[bool]int{true: 1}[picture != given])
			}
		}
	}
	return ways, changes
}

func plainScore(d *design.Design, mirrors, changes int) score {
	l := d.Layout()
	return score{
		mirrors: mirrors, changes: changes,
		asymmetry: -l.Symmetry().Order, colorCount: len(colorsOf(l.Patterns())), mismatches: -len(l.Motions()),
	}
}

// Every painted cube of these shows several faces, so that no turn is left out as useless.
func TestTurningAgreesWithTryingEverything(t *testing.T) {
	testkit.Long(t)
	const inFourColors = "suppress: [green, orange]\n"
	const red, blue = "{background: red, hole: white}", "{background: blue, hole: white}"
	for _, text := range []string{
		"shape: 1x1x1\nseed: [XXX, X.., ..X]\nfaces: {up: " + red + ", front: " + blue + ", right: red}",
		"shape: 1x1x1\ninventory: {mirror: 1}\nfaces: {up-down: {stickers: [B.., ..R, .W.]}, front: {stickers: [RRW, RWW, WRW]}}",
		"shape: {layers: [[XX], [X.]]}\nseed: [XX., .X., ..X]\nfaces: {up: {background: red, hole: white, repeat: true}, front: " + red + "}",
		"shape: 2x1x1\nfaces: {up: {stickers: [R.W..R, .R...., W..RWR]}, front: {stickers: [RBB..R, B....., ..RB.B]}, right: white}",
		"shape: 1x1x1\nfaces: {up: {start: red, rules: {red: [RRW, WRR, WWR]}}, left: {stickers: [RYY, .R., R.Y]}}\n" +
			"overrides: [{at: [0, 0, 0], up: ----B----, front: W........}]",
	} {
		d := parsed(t, inFourColors+text)
		best := map[string]score{}
		var lay func(laid []design.Painting, changes int)
		var ways [6][]design.Painting
		var costs [6][]int
		bare := d.Spec()
		bare.Overrides = nil
		unpainted, _ := design.New(bare)
		for i, p := range d.Paintings() {
			ways[i], costs[i] = everyWayToLay(unpainted, p, []cube.Color{cube.White, cube.Yellow, cube.Red, cube.Blue})
		}
		lay = func(laid []design.Painting, changes int) {
			n := len(laid)
			for i, p := range ways[n] {
				lay(append(laid[:n:n], p), changes+costs[n][i])
			}
			if ways[n] != nil {
				return
			}
			if whole, _ := repainted(d, laid); suffices(allot.SupplyOf(d), whole.Layout().Patterns()) {
				s, key := plainScore(whole, mirrorCubes(parity.Check(whole)), changes), look(whole.Layout())
				if old, isMet := best[key]; !isMet || s.compare(old) < 0 {
					best[key] = s
				}
			}
		}
		lay(nil, 0)
		want := slices.SortedFunc(maps.Values(best), score.compare)
		for _, limit := range []int{1, 7, maxLimit} {
			result, err := Colorings(t.Context(), d, Options{Limit: limit})
			if err != nil || len(result.Suggestions) != min(limit, len(want)) || len(want) < 7 || result.Unpaired {
				t.Fatalf("%s\n%d of %d colorings: %v", text, len(result.Suggestions), len(want), err)
			}
			for i, s := range result.Suggestions {
				got := plainScore(s.Design, s.MirrorCubes, s.Changes)
				if got != want[i] || got != best[look(s.Design.Layout())] {
					t.Fatalf("%s\n%sscores %v in place %d, want %v", text, facesOf(s.Design), got, i, want[i])
				}
			}
		}
	}
}

func TestWhatMayNotTurnStays(t *testing.T) {
	block := blockOf("X../.../...")
	if result := suggest(t, block, Options{NoTurn: true}); len(result.Suggestions) > 0 ||
		!strings.Contains(result.Tried, "without turning") || !strings.Contains(result.Advice, "Allow turning") {
		t.Errorf("got %+v", result)
	}
	result := suggest(t, block, Options{Pins: []Pin{{Faces: []cube.Face{cube.Front}}}, Limit: 50})
	for _, s := range result.Suggestions {
		if front := s.Design.Paintings()[cube.Front]; s.Turned == 0 || front.String() != parsed(t, block).Paintings()[cube.Front].String() {
			t.Errorf("the front is not pinned in\n%s", facesOf(s.Design))
		}
	}
	wall := suggest(t, "seed: [X.., ..., ...]\niterations: 2", Options{Limit: maxLimit})
	if len(result.Suggestions) != 50 || len(wall.Suggestions) != 30 {
		t.Errorf("%d colorings of the block, and %d of a wall, which no turn can help", len(result.Suggestions), len(wall.Suggestions))
	}
}

func TestTurnedPairsComeApartToSaveMirrorCubes(t *testing.T) {
	testkit.Long(t)
	const pairs = "faces: {up-down: &a {background: red, hole: white}, front-back: *a, right-left: *a}"
	for i, row := range testkit.Table(t, "seeds.tsv") {
		if i%5 != 0 {
			continue
		}
		result := suggest(t, blockOf(row[0])+pairs, Options{Limit: 1})
		unturned := suggest(t, blockOf(row[0])+pairs, Options{Limit: 1, NoTurn: true})
		fitsAlike := len(unturned.Suggestions) > 0 && !unturned.Unpaired
		if got := strconv.Itoa(result.Suggestions[0].MirrorCubes); fitsAlike && result.Unpaired || !fitsAlike && got != row[3] {
			t.Errorf("%s takes %s mirror cubes; unpaired: %v", row[0], got, result.Unpaired)
		}
	}
}

func TestNoFlipLeavesAnUnevenShapeBare(t *testing.T) {
	const step = "shape: {layers: [[XX], [X.]]}\nfaces:\n  up: white\n  front:\n    stickers: |\n" +
		"      WWW...\n      WWW...\n      WWW...\n      WWWWWW\n      WWWWWW\n      WWWWWW\n"
	suggestions := suggest(t, step, Options{Limit: 200}).Suggestions
	for _, s := range suggestions {
		for c := range s.Design.Layout().Surface() {
			if c.Face(cube.Front)[4] == cube.Free {
				t.Fatalf("%v leaves the cube at %v bare", s.Design.Paintings(), c.At)
			}
		}
	}
	if len(suggestions) == 0 {
		t.Error("there is no suggestion")
	}
}
