package fractal

import (
	"math"
	"strings"
	"testing"
)

func named(t *testing.T, names string) Fractal {
	t.Helper()
	var f Fractal
	for _, name := range strings.Fields(names) {
		seed, err := ParseSeed(name)
		if err != nil {
			t.Fatal(err)
		}
		f = append(f, seed)
	}
	return f
}

func TestDimensions(t *testing.T) {
	for names, want := range map[string]string{
		"box-a":          "ln 5 / ln 3 ≈ 1.4650",
		"box_B":          "ln 4 / ln 3 ≈ 1.2619",
		"menger":         "ln 8 / ln 3 ≈ 1.8928",
		"chessboard":     "ln 41 / ln 9 ≈ 1.6901",
		"Sierpiński":     "ln 3 / ln 2 ≈ 1.5850",
		"vicsek-cross":   "ln 5 / ln 3 ≈ 1.4650",
		"cantor-dust":    "ln 4 / ln 3 ≈ 1.2619",
		"cantor-stripes": "ln 6 / ln 3 ≈ 1.6309", // 1 + ln 2 / ln 3
		"h-fractal":      "ln 7 / ln 3 ≈ 1.7712",
		"box-a menger":   "ln 40 / ln 9 ≈ 1.6789",
		"menger box-a":   "ln 40 / ln 9 ≈ 1.6789",
	} {
		f := named(t, names)
		if got := f.Dimension().String(); got != want {
			t.Errorf("%s: %s, want %s", names, got, want)
		}
		if measured, _ := f.BoxCount(2); math.Abs(measured-f.Dimension().Value) > 1e-9 {
			t.Errorf("%s: box counting gives %v", names, measured)
		}
	}
	if d, ok := named(t, "menger").CarvedDimension(); !ok || d.String() != "ln 20 / ln 3 ≈ 2.7268" {
		t.Errorf("the sponge has dimension %v", d)
	}
	for name, want := range map[string]string{"cantor-dust": "ln 8 / ln 3 ≈ 1.8928", "vicsek": "ln 7 / ln 3 ≈ 1.7712"} {
		if d, _ := named(t, name).CarvedDimension(); d.String() != want {
			t.Errorf("%s as a solid: %v, want %s", name, d, want)
		}
	}
	if d, ok := named(t, "box-b").CarvedDimension(); ok {
		t.Errorf("box-b carves nothing, yet has dimension %v", d)
	}
}

// A cell is background when each of its digits names a background cell of that level's seed.
func TestGrowAgreesWithDigits(t *testing.T) {
	corner, _ := NewSeed([][]bool{{true, false}, {true, true}})
	f := append(Fractal{corner}, named(t, "box-b")...)
	grid, _ := f.Grow(5)
	if grid.Side() != 2*3*2*3*2 {
		t.Fatalf("side %d", grid.Side())
	}
	for i := range grid.Side() * grid.Side() {
		col, row, want := i%grid.Side(), i/grid.Side(), true
		for level, c, r := 4, col, row; level >= 0; level-- {
			seed := f[level%2].grid
			want = want && seed.Background(c%seed.side, r%seed.side)
			c, r = c/seed.side, r/seed.side
		}
		if grid.Background(col, row) != want {
			t.Fatalf("cell %d,%d is wrong", col, row)
		}
	}
}

func TestRefusals(t *testing.T) {
	if _, err := named(t, "menger").Grow(math.MaxInt); err == nil || !strings.Contains(err.Error(), "at most 8 iterations") {
		t.Errorf("got %v", err)
	}
	for _, rows := range [][][]bool{nil, {{true}}, {{true, true}}, {{false, false}, {false, false}}} {
		if _, err := NewSeed(rows); err == nil {
			t.Errorf("%v was accepted", rows)
		}
	}
}
