package guide

import (
	"encoding/json"
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/solver/pieces"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

// bothSides is a wall that no turns can make: opposite centers are alike, and a color is asked for too often.
const bothSides = `paste: true
shape: {box: [3, 1, 1]}
faces:
  front: {stickers: [RRRWWWBYB, RRRWWWYGY, RRRWWWBYB]}
  back: {stickers: [OOOYYYRRR, OGOYYYRBR, OOOYYYGGG]}
`

// pastedCube is a real cube, with the stickers on top of its own.
type pastedCube struct{ own, pasted cube.Stickers }

// followPasting peels, turns and pastes as a JSON guide says, and counts the new stickers by color.
func followPasting(t *testing.T, old map[design.Position]pastedCube, p *Plan) (map[design.Position]pastedCube, map[cube.Color]int) {
	t.Helper()
	var file struct {
		Cubes []struct {
			At                         design.Position
			From                       *design.Position
			Scheme                     string
			Moves                      cube.Moves
			State, Peel, Paste, Before cube.Stickers
			Hold                       struct{ Up, Front string }
		}
	}
	if err := json.Unmarshal([]byte(jsonOf(t, p)), &file); err != nil {
		t.Fatal(err)
	}
	built, bought := map[design.Position]pastedCube{}, map[cube.Color]int{}
	for _, c := range file.Cubes {
		scheme, _ := cube.ParseScheme(c.Scheme)
		taken := pastedCube{own: scheme.Solved()}
		if c.From != nil {
			taken = old[*c.From]
		}
		made := pastedCube{testkit.SetDown(t, taken.own, c.Hold.Up, c.Hold.Front).Turn(c.Moves...), c.Paste}
		if c.Peel != taken.pasted || made.own != c.State {
			t.Fatalf("%+v does not fit the cube %v", c, taken)
		}
		look := made.own
		for i, color := range c.Paste {
			if color == cube.Free {
				continue
			}
			if look[i] == color {
				t.Errorf("the cube at %v gets a sticker that it has", c.At)
			}
			if look[i] = color; made != taken || *c.From != c.At {
				bought[color]++
			}
		}
		if wanted, _ := p.Report().Design().Layout().At(c.At); !p.plan.TakeDown && !look.Shows(wanted.Stickers()) {
			t.Fatalf("the cube at %v looks like %s", c.At, look)
		}
		built[c.At] = made
	}
	for c, stickers := range p.Totals().Paste {
		if stickers != bought[cube.Color(c)] {
			t.Errorf("the guide lists %v, and pastes %v", p.Totals().Paste, bought)
		}
	}
	return built, bought
}

func TestAGuidePastesWhatCheckLists(t *testing.T) {
	for _, c := range []struct {
		text    string
		options Options
	}{
		{gallery(t, "menger") + "paste: true", Options{Quick: true}},
		{gallery(t, "menger") + "paste: true\ninventory: {standard: 30, mirror: 3}", Options{Quick: true, Avoid: new(cube.Back)}},
		{bothSides, Options{Quick: true}},
		{bothSides + "inventory: {standard: 1, mirror: 1, japanese: 1}", Options{Quick: true}},
		{"paste: true\nshape: 1x1x1\nfaces: {all: red}", Options{Quick: true}},
		{"paste: true\nshape: 2x2x2\nsuppress: [green, blue]\nfaces: {front: red, up: red}", Options{Quick: true}},
	} {
		p := planWith(t, c.text, c.options)
		_, bought := followPasting(t, nil, p)
		listed, err := p.Report().ToPaste(t.Context())
		if err != nil || len(bought) == 0 || !maps.Equal(listed, bought) || pieces.Tally(p.Totals().Paste).Total() != p.Report().Pasted {
			t.Errorf("%s\npastes %v; check lists %v, and counts %d", c.text, bought, listed, p.Report().Pasted)
		}
	}
}

func TestNoStickerIsPastedOnALeak(t *testing.T) {
	const text = "paste: true\nshape: 2x2x2\nfaces: {front: red, up: red}\n"
	p, leaks := planWith(t, text+"suppress: [green, blue]", Options{Quick: true}), 0
	for c := range p.Cubes() {
		placed, _ := p.Report().Design().Layout().At(c.At)
		for i, color := range pieces.Covered(c.State, c.Paste) {
			if placed.Exposed(cube.Face(i/9)) && (color == cube.Green || color == cube.Blue) {
				leaks++
			}
		}
	}
	without := planWith(t, text, Options{Quick: true}).Report().Pasted
	if r := p.Report(); leaks == 0 || leaks != r.LeakingStickers || r.Pasted != without {
		t.Errorf("%d stickers leak and check says %d; %d are pasted, and %d without suppress", leaks, r.LeakingStickers, r.Pasted, without)
	}
}

// A cube that is a few turns and one sticker away must not take more of either, whichever other stickers would do.
func TestOfEquallyFewStickersThoseWithFewerTurnsAreTaken(t *testing.T) {
	random, tried := testkit.Random(7), 0
	for tried < 12 {
		state, length := cube.Western().Solved(), 3+tried%4
		for range length {
			state = state.Turn(cube.Move(random.IntN(18)))
		}
		pattern := testkit.Only(state, cube.Up, cube.Right, cube.Front)
		if pattern[random.IntN(27)] = cube.Colors()[random.IntN(6)]; pieces.Fits(&pattern, cube.Western()) {
			continue
		}
		tried++
		text := "paste: true\nshape: 1x1x1\nfaces:\n"
		for f, letters := 0, pattern.String(); f < 3; f, letters = f+1, letters[9:] {
			text += fmt.Sprintf("  %s: {stickers: [%s, %s, %s]}\n", cube.Face(f), letters[:3], letters[3:6], letters[6:9])
		}
		if p := planOf(t, text); p.Report().Pasted != 1 || p.Totals().Turns > length {
			t.Errorf("%s takes %d stickers and %d turns; 1 and %d would do", pattern, p.Report().Pasted, p.Totals().Turns, length)
		}
	}
}

func TestOneCubesTurnsAreThoseOfTheGuide(t *testing.T) {
	p := planOf(t, bothSides)
	for c := range p.Cubes() {
		placed, _ := p.plan.Design.Layout().At(c.At)
		turns, err := plan.TurnsOf(t.Context(), p.plan.Design, p.Report(), placed, nil)
		if err != nil || fmt.Sprint(*turns) != fmt.Sprint(c.Turns) {
			t.Errorf("the cube at %v gets %v alone, and %v in the guide: %v", c.At, turns, c.Turns, err)
		}
	}
}

func TestPastedStickersComeOffForTheNextWall(t *testing.T) {
	first := planWith(t, bothSides, Options{Quick: true})
	standing, _ := followPasting(t, nil, first)
	pasted := first.Report().Pasted
	for format, content := range filesOf(t, first) {
		old := read(t, format, content)
		next := planWith(t, picture(2, 1, 1), Options{From: old})
		down, err := TakeDown(t.Context(), old, Options{Quick: true})
		if err != nil {
			t.Fatal(err)
		}
		for _, p := range []*Plan{next, down} {
			if _, bought := followPasting(t, standing, p); len(bought) > 0 || p.Totals().Peel != pasted {
				t.Errorf("from %s: %d of %d stickers come off, and %v go on", format, p.Totals().Peel, pasted, bought)
			}
		}
		same := planWith(t, bothSides, Options{From: old, Quick: true})
		if _, bought := followPasting(t, standing, same); len(bought) > 0 || same.Totals().Peel > 0 || same.Reuse().Untouched != 3 {
			t.Errorf("from %s: the same wall again takes %+v", format, same.Totals())
		}
	}
}

func TestOldMirrorCubesGoWhereTheySaveStickers(t *testing.T) {
	wall := planOf(t, picture(9, 3, 1)+"inventory: {japanese: 25, japanese-mirror: 2}")
	p := planWith(t, gallery(t, "menger")+"paste: true", Options{From: wall.Built(), Quick: true})
	standing, _ := followPasting(t, nil, wall)
	if followPasting(t, standing, p); p.Report().Pasted != 8 || p.Reuse().Added != nil {
		t.Errorf("it takes %d stickers, and adds %v", p.Report().Pasted, p.Reuse().Added)
	}
}

func TestAGuideWithAWrongPasteIsRefused(t *testing.T) {
	p := planWith(t, "paste: true\nshape: 1x1x1\nfaces: {front: red, back: red}", Options{Quick: true})
	var paste string
	for c := range p.Cubes() {
		paste = c.Paste.String()
	}
	for _, wrong := range []string{strings.Repeat(".", 54), strings.Replace(paste, "R", "G", 1), "W" + paste[1:], "RR"} {
		for name, content := range map[string]string{"a.json": jsonOf(t, p), "a.csv": csvOf(t, p)} {
			_, err := Read(t.Context(), name, strings.NewReader(strings.Replace(content, paste, wrong, 1)), nil)
			if err == nil || !strings.HasPrefix(err.Error(), name+":2: ") {
				t.Errorf("%s with the paste %s: %v", name, wrong, err)
			}
		}
	}
}

func TestEveryKindOfPDFSaysToPeelAndToPaste(t *testing.T) {
	testkit.Long(t)
	quick := Options{Quick: true, Avoid: new(cube.Back)}
	const block = "paste: true\nshape: 2x2x2\nfaces: {up-down: white, front-back: red, right-left: blue}"
	// These cubes need no turns, so nothing but their stickers keeps them out of the bulk.
	const plain = "paste: true\nshape: {box: [2, 1, 1]}\nfaces: {front: red, back: {stickers: [OOOOOO, OROORO, OOOOOO]}}"
	for name, text := range map[string]string{"wall": bothSides, "sculpture": block, "plain": plain} {
		first := planWith(t, text, quick)
		from := quick
		from.From = first.Built()
		plans := []*Plan{first, takeDown(t, first, quick), planWith(t, picture(3, 1, 1), from), planWith(t, "shape: 3x2x2\nfaces: {}", from)}
		if name == "plain" && first.Totals().Turns > 0 {
			t.Errorf("the plain wall takes %d turns", first.Totals().Turns)
		}
		for n, p := range plans {
			var peeled, pasted int
			for c := range p.Cubes() {
				peeled, pasted = peeled+min(pieces.Count(c.Peel), 1), pasted+min(pieces.Count(c.Paste), 1)
			}
			for _, c := range p.plan.LeftOver() {
				peeled += min(pieces.Count(c.Paste), 1)
			}
			if name == "sculpture" {
				pasted = min(pasted, 1) // they share a card
			}
			for _, printing := range []PDFOptions{{}, {Beginner: true}, {Builders: 2, Paper: Letter}} {
				pages := allText(t, p, printing)
				peels, pastes := strings.Count(pages, "first peel off"), strings.Count(pages, "then paste")
				if peeled+pasted == 0 || peels != peeled || pastes < pasted || pasted == 0 && pastes > 0 {
					t.Errorf("%s, plan %d, %+v: it peels %d of %d cubes, and pastes on %d of %d", name, n, printing, peels, peeled, pastes, pasted)
				}
				if strings.Contains(pages, "To paste") != (pasted > 0) || strings.Contains(pages, "To peel off") != (p.Totals().Peel > 0) {
					t.Errorf("%s, plan %d, %+v: the cover does not list the stickers", name, n, printing)
				}
			}
		}
	}
}
