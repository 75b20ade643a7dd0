package guide

import (
	"errors"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/cubeloom/cubeloom/internal/testkit"
	"github.com/cubeloom/cubeloom/parity"
)

func TestAWallsQuoteHasThePlansTurns(t *testing.T) {
	p := planOf(t, randomWall(20, 30)+"\ninventory: {western: 300, japanese: 300}")
	q, err := NewQuote(t.Context(), p.Report(), Pace{Cube: 6 * time.Second, Turn: 36 * time.Second})
	if err != nil {
		t.Fatal(err)
	}
	// 20 and 30 cubes of 57.25 mm; an hour to set them all, and a hundredth for each turn.
	want := Quote{Turns: p.Totals().Turns, Hours: float64(100+p.Totals().Turns) / 100, FrameMM: [3]float64{1145, 1718, 57}}
	if *q != want {
		t.Errorf("got %+v, want %+v", *q, want)
	}
}

func TestAnEstimateIsNearThePlansTurns(t *testing.T) {
	testkit.Long(t)
	for _, name := range []string{"menger", "pedestrians", "marie"} {
		p := planOf(t, gallery(t, name))
		q, _ := NewQuote(t.Context(), p.Report(), Pace{})
		if off := float64(q.Turns)/float64(p.Totals().Turns) - 1; !q.TurnsEstimated || math.Abs(off) > 0.2 || q.FrameMM[0] != 0 {
			t.Errorf("%s takes %d turns, and its quote is %+v", name, p.Totals().Turns, *q)
		}
	}
}

func TestQuotesThatAreRefused(t *testing.T) {
	_, err := NewQuote(t.Context(), parity.Check(parse(t, "shape: 1x1x1\nfaces: {up-down: red}")), Pace{})
	if _, ok := errors.AsType[*UnbuildableError](err); !ok {
		t.Errorf("got %v for an impossible cube", err)
	}
	if _, err := NewQuote(t.Context(), nil, Pace{}); err == nil {
		t.Error("there is a quote without a report")
	}
	if CheckPDF(parse(t, "seed: menger"), PDFOptions{Pace: Pace{Cube: -1}}) == nil {
		t.Error("a pace may be negative")
	}
}

func TestTheCoverHelpsWithAQuote(t *testing.T) {
	p := planOf(t, "shape: 20x30x1\nfaces: {front: red}")
	for printing, wanted := range map[*PDFOptions][]string{
		{}: {"114.5 × 171.8 cm inside", "3.3 hours for one person, at 20 s a cube and 5 s a turn"},
		{Paper: Letter, Pace: Pace{Cube: 3 * time.Second}}: {"44.9 × 67.3 × 2.2 in", "132 lb", "45 1/8 × 67 11/16 in", "30 minutes"},
	} {
		text := allText(t, p, *printing)
		for _, want := range wanted {
			if !strings.Contains(text, want) {
				t.Errorf("the cover lacks %q", want)
			}
		}
	}
}
