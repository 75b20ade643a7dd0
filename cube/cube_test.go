package cube

import (
	"slices"
	"strings"
	"testing"
)

func turned(t *testing.T, text string) Stickers {
	t.Helper()
	moves, err := ParseMoves(text)
	if err != nil {
		t.Fatal(err)
	}
	return Western().Solved().Turn(moves...)
}

func TestPublishedPatterns(t *testing.T) {
	for moves, want := range map[string]string{
		"R":                   "WWGWWGWWG RRRRRRRRR GGYGGYGGY YYBYYBYYB OOOOOOOOO WBBWBBWBB",
		"U2 D2 F2 B2 L2 R2":   "WYWYWYWYW ROROROROR GBGBGBGBG YWYWYWYWY ORORORORO BGBGBGBGB",
		"U D' R L' F B' U D'": "GGGGWGGGG WWWWRWWWW RRRRGRRRR BBBBYBBBB YYYYOYYYY OOOOBOOOO",
		// The superflip: every edge is flipped in place.
		"U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2": "WBWOWRWGW RWRGRBRYR GWGOGRGYG YGYOYRYBY OWOBOGOYO BWBRBOBYB",
	} {
		if got := turned(t, moves).String(); got != strings.ReplaceAll(want, " ", "") {
			t.Errorf("%s gives %s, want %s", moves, got, want)
		}
	}
}

func TestPublishedOrders(t *testing.T) {
	for text, want := range map[string]int{"F": 4, "R U": 105, "R U'": 63, "R U2 D' B D'": 1260} {
		moves, _ := ParseMoves(text)
		order := 1
		for s := turned(t, text); s != Western().Solved(); s = s.Turn(moves...) {
			order++
		}
		if order != want {
			t.Errorf("%s has order %d, want %d", text, order, want)
		}
	}
}

func TestSchemes(t *testing.T) {
	holds := Western().Holds()
	if holds[0] != Western() {
		t.Errorf("the first hold is %v", holds[0].colors)
	}
	for i, held := range holds {
		if slices.Index(holds[:], held) != i || !held.SameCube(Western()) || held.SameCube(Western().Mirror()) {
			t.Errorf("hold %d is %v", i, held.colors)
		}
	}
	for name, want := range map[string]Scheme{
		"American": Japanese(), "plus_yellow": Western(), "Western Mirror": Western().Mirror(),
		"american-mirror": Japanese().Mirror(), "western": Western().Mirror().Mirror(),
	} {
		if got, err := ParseScheme(name); got != want {
			t.Errorf("%s is %v, %v", name, got, err)
		}
	}
	if _, err := ParseScheme("westren"); err == nil || !strings.Contains(err.Error(), `did you mean "western"`) {
		t.Errorf("got %v", err)
	}
	if _, err := NewScheme("x", [6]Color{White, White, Red, Orange, Blue, Green}); err == nil {
		t.Error("a scheme with two white faces was accepted")
	}
}

func FuzzParseStickers(f *testing.F) {
	f.Add(Western().Solved().String())
	f.Add("w y . é")
	f.Fuzz(func(t *testing.T, text string) {
		s, err := ParseStickers(text)
		if want := strings.ToUpper(strings.Join(strings.Fields(text), "")); err == nil && s.String() != want {
			t.Fatalf("%q was read as %s", text, s)
		}
	})
}

func FuzzParseMoves(f *testing.F) {
	f.Add("R U2 F' D’")
	f.Add("R3 x")
	f.Fuzz(func(t *testing.T, text string) {
		moves, err := ParseMoves(text)
		if err != nil {
			return
		}
		if again, _ := ParseMoves(moves.String()); !slices.Equal(again, moves) || len(moves) != len(strings.Fields(text)) {
			t.Fatalf("%q was read as %s", text, moves)
		}
		if Western().Solved().Turn(moves...).Turn(moves.Inverse()...) != Western().Solved() {
			t.Fatalf("the inverse does not undo %s", moves)
		}
	})
}
