package guide

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

const paintedBehind = "shape: 3x2x1\nfaces:\n  back:\n    stickers: " +
	"[RRRWGBYOW, RRRBGWOYB, RRRGGOWWY, WYRBBBGOG, OOGBBBRYW, BWYBBBWRO]"

func beginnerPlan(t *testing.T, text string, from *Built) *Plan {
	t.Helper()
	o, err := Options{From: from, Quick: true}.ForPDF(PDFOptions{Beginner: true})
	if err != nil {
		t.Fatal(err)
	}
	p, err := New(t.Context(), parse(t, text), o)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func positionOf(title string) (at design.Position, ok bool) {
	_, err := fmt.Sscanf(title, "col %d, row %d", &at[0], &at[1])
	return design.Position{at[0] - 1, at[1] - 1}, err == nil
}

// follow makes a strip's turns on a real cube.
func (s seenStrip) follow(t *testing.T, start cube.Stickers) cube.Stickers {
	t.Helper()
	held := testkit.SetDown(t, start, s.up.String(), s.front.String())
	if held.Face(cube.Front) != s.held {
		t.Fatalf("%s is held as %v, and drawn as %v", s.title, held.Face(cube.Front), s.held)
	}
	return held.Turn(s.moves...)
}

func TestAWallIsBuiltFromItsArrows(t *testing.T) {
	testkit.Long(t)
	seen := map[cube.Move]bool{}
	for text, printing := range map[string]PDFOptions{
		randomWall(7, 6): {Beginner: true},
		randomWall(6, 5): {Beginner: true, Builders: 4, Paper: Letter},
		paintedBehind:    {Beginner: true},
		string(testkit.File(t, "cases/two-sided.yaml")): {Beginner: true},
	} {
		p, strips := beginnerPlan(t, text, nil), map[design.Position]seenStrip{}
		for _, s := range stripsOf(t, p, printing) {
			at, _ := positionOf(s.title)
			strips[at] = s
		}
		for c := range p.Cubes() {
			s, ok := strips[c.At]
			if ok != (len(c.Moves) > 0) {
				t.Fatalf("the cube at %v takes the turns %q; has it a strip? %v", c.At, c.Moves, ok)
			}
			if !ok {
				continue
			}
			made := s.follow(t, c.Scheme.Solved())
			if !made.Shows(c.Stickers) {
				t.Fatalf("the arrows %s do not make %s", s.moves, s.title)
			}
			var sides [][9]cube.Color
			for _, f := range []cube.Face{cube.Front, cube.Back} {
				if c.Stickers.Face(f) != [9]cube.Color{} {
					sides = append(sides, made.Face(f))
				}
			}
			if !slices.Equal(s.after, sides) {
				t.Errorf("%s ends as %v, and is drawn as %v", s.title, sides, s.after)
			}
			for _, m := range s.moves {
				seen[m] = true
			}
		}
	}
	if len(seen) != 15 {
		t.Errorf("only these turns were drawn: %v", slices.Sorted(maps.Keys(seen)))
	}
}

func TestASculpturesCardsAreMadeFromTheirArrows(t *testing.T) {
	testkit.Long(t)
	p := beginnerPlan(t, gallery(t, "marie"), nil)
	var made []cube.Stickers
	printedCards := slices.DeleteFunc(slices.Clone(p.plan.Merged().Cards), func(c plan.Card) bool { return c.IsFiller() })
	for _, s := range stripsOf(t, p, PDFOptions{Beginner: true, Builders: 3}) {
		var card, count int
		fmt.Sscanf(s.title, "Card %d: make %d", &card, &count)
		made = append(made, slices.Repeat([]cube.Stickers{s.follow(t, printedCards[card-1].Scheme.Solved())}, count)...)
	}
	for c := range p.Cubes() {
		if len(c.Moves) == 0 {
			continue
		}
		up, front := c.Hold.Up.String(), c.Hold.Front.String()
		i := slices.IndexFunc(made, func(s cube.Stickers) bool {
			return testkit.SetDown(t, s, up, front).Shows(c.Stickers)
		})
		if i < 0 {
			t.Fatalf("no cube was made for %v", c.At)
		}
		made = slices.Delete(made, i, i+1)
	}
	if len(made) > 0 {
		t.Errorf("%d cubes are left over", len(made))
	}
}

func TestTheNextWallAndTheTakeDownFollowFromTheirArrows(t *testing.T) {
	// Two cubes move to the new top row, and the one at the bottom left is as the next wall needs it.
	const firstText = "faces: {front: {stickers: [WGRBOYRGW, OOBWYGBBR, GYRRWBOWY, WGRWGBYOW, OOBBGWOYB, GYRGGOWWY]}}"
	const nextText = "faces: {front: {stickers: [WGRYOB, OOBGGW, GYRBRW, OWGRYB, BBYWOG, GRWWYR, WGRBBW, OOBGYR, GYROOY]}}"
	first := planOf(t, firstText)
	var file bytes.Buffer
	first.WriteJSON(&file)
	built, err := Read(t.Context(), "first.json", &file, nil)
	if err != nil {
		t.Fatal(err)
	}
	standing := maps.Collect(first.Whole())
	next := beginnerPlan(t, nextText, built)
	down, err := TakeDown(t.Context(), built, Options{Avoid: new(cube.Back), Quick: true})
	if err != nil {
		t.Fatal(err)
	}
	for p, want := range map[*Plan]int{next: 5, down: 6} {
		strips := stripsOf(t, p, PDFOptions{Beginner: true})
		if len(strips) != want {
			t.Errorf("%d cubes have a strip, not %d", len(strips), want)
		}
		for _, s := range strips {
			at, _ := positionOf(s.title)
			from := at
			if address, moved := strings.CutPrefix(s.note, "Take it from "); moved {
				from, _ = positionOf(address)
			}
			if len(s.before) != 1 || s.before[0] != standing[from].Face(cube.Front) {
				t.Errorf("%s stands as %v, and is drawn as %v", s.title, standing[from].Face(cube.Front), s.before)
			}
			placed, _ := p.plan.Design.Layout().At(at)
			wanted := placed.Stickers()
			if p == down {
				wanted = testkit.SetDown(t, cube.Western().Solved(), s.up.String(), s.front.String())
			}
			if !s.follow(t, standing[from]).Shows(wanted) {
				t.Errorf("the arrows %s do not make %s", s.moves, s.title)
			}
		}
	}
	if text := allText(t, next, PDFOptions{Beginner: true}); !strings.Contains(text, "the other stays as it is") {
		t.Errorf("no cube is left alone:\n%s", text)
	}
}

func TestBeginnersNeverTurnTheBack(t *testing.T) {
	beginner := PDFOptions{Beginner: true}
	if err := planOf(t, randomWall(3, 3)).WritePDF(t.Context(), io.Discard, beginner); err == nil {
		t.Error("a plan that may turn the back was drawn")
	}
	if _, err := (Options{Avoid: new(cube.Down)}).ForPDF(beginner); err == nil {
		t.Error("two faces are avoided")
	}
	if err := CheckPDF(parse(t, "shape: 200x101x1\nfaces: {front: red}"), beginner); !errors.Is(err, ErrTooLarge) {
		t.Errorf("20,200 cubes give %v", err)
	}
}

// Several painted faces take another search than one does, and so does a whole cube.
func TestBeginnersGoFromATwoSidedWallToASculptureAndBackToSolved(t *testing.T) {
	testkit.Long(t)
	o := Options{Quick: true, Avoid: new(cube.Back)}
	cubes := realCubes{}
	for _, text := range []string{
		"faces: {front: {stickers: [RRWBBB, RWWBBB, RRRBWB]}, back: {stickers: [GGGOOY, GGGOYY, GYGOOO]}}",
		"shape: {box: [2, 1, 1]}\nfaces: {up: red, front: white}",
	} {
		p := planWith(t, text, o)
		cubes, o.From = cubes.follow(t, p, "B"), p.Built()
		printed(t, p, PDFOptions{Beginner: true, Builders: 2})
	}
	old := o.From
	o.From = nil
	down, err := TakeDown(t.Context(), old, o)
	if err != nil {
		t.Fatal(err)
	}
	cubes.follow(t, down, "B").wantSolved(t)
}
