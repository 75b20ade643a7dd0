package guide

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"io"
	"testing"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/designs"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

func parse(t testing.TB, text string) *design.Design {
	t.Helper()
	d, err := design.Parse("test.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func planOf(t testing.TB, text string) *Plan {
	t.Helper()
	p, err := New(t.Context(), parse(t, text), Options{})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func gallery(t testing.TB, name string) string {
	_, content, err := designs.File(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func randomWall(columns, rows int) string {
	random, text := testkit.Random(1), []byte("faces:\n  front:\n    stickers: |")
	for range 3 * rows {
		text = append(text, "\n      "...)
		for range 3 * columns {
			text = append(text, "WYROBG"[random.IntN(6)])
		}
	}
	return string(text)
}

func TestCubesSetDownAnotherWayShareACard(t *testing.T) {
	if cards := planOf(t, gallery(t, "three-colors")).Totals().Patterns; cards != 2 {
		t.Errorf("the eight corners take %d cards", cards)
	}
}

func TestCSVHasNoFormulas(t *testing.T) {
	const scheme = "{up: W, down: Y, front: G, back: B, right: R, left: O}"
	for name, want := range map[string]string{"=1+1": "'=1+1", " @x": "' @x", "a;-2": "a;'-2", `a,"b`: `a,"b`} {
		var file bytes.Buffer
		planOf(t, fmt.Sprintf("seed: menger\nschemes: {%q: %s}\nscheme: %[1]q", name, scheme)).WriteCSV(&file)
		rows, err := csv.NewReader(&file).ReadAll()
		if err != nil || len(rows) != 2 || rows[1][4] != want {
			t.Fatalf("%s gives %q, %v", name, rows, err)
		}
		testkit.Replay(t, rows[1][3], "western", rows[1][5], rows[1][6], rows[1][7])
	}
}

// The target is a ratio under 1.
func BenchmarkTurnsAgainstDrawing(b *testing.B) {
	d, _ := design.Parse("", []byte(randomWall(400, 250)))
	var p *Plan
	testkit.Compare(b,
		"turns", func() { p, _ = New(b.Context(), d, Options{}) },
		"drawing", func() { p.WritePDF(b.Context(), io.Discard, PDFOptions{}) })
}

func BenchmarkWallGuide(b *testing.B) {
	for _, size := range [][2]int{{20, 30}, {120, 72}, {1200, 72}} {
		b.Run(fmt.Sprint(size[0]*size[1]), func(b *testing.B) {
			text := randomWall(size[0], size[1])
			var file bytes.Buffer
			for b.Loop() {
				file.Reset()
				planOf(b, text).WritePDF(b.Context(), &file, PDFOptions{})
			}
			b.ReportMetric(float64(file.Len())/1e6, "MB")
		})
	}
}
