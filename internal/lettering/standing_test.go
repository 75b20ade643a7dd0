package lettering

import (
	"slices"
	"testing"
)

func stand(t *testing.T, text string, height int) Standing {
	t.Helper()
	line, err := ParseLine(text)
	if err != nil {
		t.Fatal(err)
	}
	return line.Stand(height, 1)
}

func TestStandingLettersKeepTheirProportionsAndTheirSymmetry(t *testing.T) {
	for height := 8; height <= 70; height++ {
		for letter, percent := range map[string]int{"M": 75, "O": 65, "T": 75, "V": 75, "X": 75} {
			s := stand(t, letter, height)
			if got := 100 * s.Width / (height - s.Foot); s.Foot != 1 || got < percent-15 || got > percent+15 {
				t.Errorf("%s at %d is %d wide, on %d rows", letter, height, s.Width, s.Foot)
			}
			for y, row := range s.Rows() {
				mirrored := slices.Clone(row)
				if slices.Reverse(mirrored); !slices.Equal(row, mirrored) || slices.Contains(row, true) != (y < height-1) {
					t.Fatalf("%s at %d has the row %v", letter, height, row)
				}
			}
		}
	}
}

func TestEveryCharacterStandsInAnyHeight(t *testing.T) {
	for _, r := range characters() {
		line, err := ParseLine(r)
		if err != nil {
			continue // a mark by itself
		}
		least, _ := line.Heights()
		for height := least; height < 24; height++ {
			if s := line.Stand(height, 2); len(s.Rows()) != height || s.Foot < 0 {
				t.Fatalf("%s at %d has %d rows, and %d beneath it", r, height, len(s.Rows()), s.Foot)
			}
		}
	}
}

func characters() []string {
	all := []string{"Ñ", "Ž", "ź", "Ķ", "ŵ", "Ÿ", "ï", "ľ", "ą", "ģ", "a\u00A0b"}
	for r := range fonts()[1].glyphs {
		all = append(all, string(r))
	}
	return all
}
