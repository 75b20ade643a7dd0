package parity

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/designs"
	"github.com/cubeloom/cubeloom/internal/solver/pieces"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

func checkGallery(t *testing.T, name, more string) *Report {
	t.Helper()
	_, text, err := designs.File(name)
	if err != nil {
		t.Fatal(err)
	}
	d, err := design.Parse(name, append(text, more...))
	if err != nil {
		t.Fatal(err)
	}
	return Check(d)
}

// slowPastes tries every set of painted stickers, the smallest first, and returns those that leave a pattern which fits.
func slowPastes(pattern cube.Stickers, scheme cube.Scheme) (found []cube.Stickers) {
	var paste cube.Stickers
	var choose func(from, left int)
	choose = func(from, left int) {
		if left == 0 && pieces.Fits(&pattern, scheme) {
			found = append(found, paste)
		}
		for i := from; i < len(pattern) && left > 0; i++ {
			if pattern[i] != cube.Free {
				pattern[i], paste[i] = cube.Free, pattern[i]
				choose(i+1, left-1)
				pattern[i], paste[i] = paste[i], cube.Free
			}
		}
	}
	for size := 0; found == nil; size++ {
		choose(0, size)
	}
	return found
}

func TestTheFewestPastesAreThoseOfASlowSearch(t *testing.T) {
	random, sizes := testkit.Random(23), map[int]bool{}
	for range 40 {
		faces := []cube.Face{cube.Front, cube.Up, cube.Back}[random.IntN(2):]
		pattern := testkit.Only(testkit.Scrambled(random, cube.Western()), faces...)
		for range 3 {
			pattern[9*int(faces[random.IntN(len(faces))])+random.IntN(9)] = cube.Colors()[random.IntN(6)]
		}
		want, got := slowPastes(pattern, cube.Western()), (&pieces.Target{Pattern: pattern}).FewestPastes(cube.Western(), 100_000)
		missing := func(paste cube.Stickers) bool { return !slices.Contains(got, paste) }
		if len(got) != len(want) || slices.ContainsFunc(want, missing) {
			t.Errorf("%s has the pastes %v, want %v", pattern, got, want)
		}
		sizes[pieces.Count(want[0])] = true
	}
	if len(sizes) < 3 {
		t.Errorf("the patterns took only these numbers of stickers: %v", sizes)
	}
}

func TestPastedStickersOfTheGallery(t *testing.T) {
	for name, want := range map[string]int{"menger": 16, "marie": 40, "pascal": 0} {
		plain, pasted := checkGallery(t, name, ""), checkGallery(t, name, "paste: true\n")
		if !pasted.Buildable || pasted.Pasted != want || len(pasted.Uses) != 1 || pasted.Uses[0].Scheme != pasted.Scheme {
			t.Errorf("%s is %s, from %v; want %d stickers on standard cubes", name, pasted.Verdict(), pasted.Uses, want)
		}
		if plain.Pasted != 0 || plain.Fits != pasted.Fits || plain.ParityPairs != pasted.ParityPairs || plain.IsFor(pasted.Design()) {
			t.Errorf("%s: pasting changes the facts about turning", name)
		}
		offered, _ := plain.ToPaste(t.Context())
		listed, _ := pasted.ToPaste(t.Context())
		byColor, byCube := 0, 0
		for _, stickers := range listed {
			byColor += stickers
		}
		for _, stickers := range pasted.PastedByCube() {
			byCube += stickers
		}
		if fmt.Sprint(offered) != fmt.Sprint(listed) || byColor != want || byCube != want {
			t.Errorf("%s: the price is %v, the list %v, and its cubes take %d", name, offered, listed, byCube)
		}
	}
}

func TestMirrorCubesGoWhereTheySaveMost(t *testing.T) {
	var savings []int
	known := map[cube.Stickers]int{}
	for c := range checkGallery(t, "marie", "").Design().Layout().Surface() {
		pattern := c.Stickers()
		if _, ok := known[pattern]; !ok && FitOf(pattern, cube.Japanese()) == Mirror {
			known[pattern] = pieces.Count(slowPastes(pattern, cube.Japanese())[0])
		}
		savings = append(savings, known[pattern])
	}
	slices.Sort(savings)
	slices.Reverse(savings)
	want, used := 40, 0
	for mirrors := range 20 {
		r := checkGallery(t, "marie", fmt.Sprintf("paste: true\ninventory: {standard: 125, mirror: %d}\n", mirrors))
		if r.Pasted != want || r.mirrors() != used || !r.Buildable {
			t.Errorf("with %d mirror cubes it is %s; want %d of them and %d stickers", mirrors, r.Verdict(), used, want)
		}
		want, used = want-savings[mirrors], used+min(savings[mirrors], 1)
	}
}

func TestWhatPastingCannotMend(t *testing.T) {
	for more, want := range map[string]string{
		"inventory: {standard: 20}":                  "cannot be built: the inventory is 105 cubes short",
		"suppress: [red]":                            "cannot be built: a suppressed color shows",
		"inventory: {mirror: 125}":                   "buildable with 125 mirror cubes and 40 pasted stickers",
		"inventory: {standard: 124, mirror: 1}":      "buildable with 1 mirror cube and 36 pasted stickers",
		"inventory: {standard: 1000, mirror: 10000}": "buildable with 16 parity pairs",
	} {
		if got := checkGallery(t, "marie", "paste: true\n"+more).Verdict(); got != want {
			t.Errorf("with %s it is %q, want %q", more, got, want)
		}
	}
}

func TestThePriceOfAHugeDesignIsLeftOut(t *testing.T) {
	random, faces := testkit.Random(5), "shape: {box: [70, 70, 1]}\nfaces:\n"
	for _, face := range []string{"front", "back"} {
		faces += "  " + face + ":\n    stickers: |\n"
		for range 210 {
			var row strings.Builder
			for range 210 {
				row.WriteByte("WWWRB"[random.IntN(5)])
			}
			faces += "      " + row.String() + "\n"
		}
	}
	d, err := design.Parse("huge", []byte(faces))
	if err != nil {
		t.Fatal(err)
	}
	if list, err := Check(d).ToPaste(t.Context()); list != nil || err != nil {
		t.Errorf("got %v, %v", list, err)
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := checkGallery(t, "menger", "").ToPaste(ended); err == nil {
		t.Error("an ended context is no error")
	}
}
