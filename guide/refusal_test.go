package guide

import (
	"bytes"
	"context"
	"errors"
	"io"
	"testing"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/testkit"
	"github.com/cubeloom/cubeloom/solve"
)

func TestAnUnbuildableDesignIsRefusedWithItsReport(t *testing.T) {
	_, err := New(t.Context(), parse(t, "shape: 1x1x1\nfaces: {up: red, front: red}"), Options{})
	refusal, ok := errors.AsType[*UnbuildableError](err)
	if !ok || len(refusal.Report.Problems) != 1 || refusal.Report.Problems[0].Cause != "centers" {
		t.Errorf("got %v", err)
	}
}

func TestTooManyCubesAreRefused(t *testing.T) {
	_, err := New(t.Context(), parse(t, "shape: 101x100x100\nfaces: {up: red}"), Options{})
	if !errors.Is(err, ErrTooLarge) {
		t.Errorf("a plan: %v", err)
	}
	p := planOf(t, "shape: 21x100x100\nfaces: {up: red}")
	if err := p.WritePDF(t.Context(), io.Discard, PDFOptions{}); !errors.Is(err, ErrTooLarge) {
		t.Errorf("a PDF: %v", err)
	}
}

func TestBadInputIsAnError(t *testing.T) {
	ctx, p, empty := t.Context(), planOf(t, randomWall(2, 2)), &Plan{}
	newError := func(d *design.Design, o Options) error {
		_, err := New(ctx, d, o)
		return err
	}
	for name, err := range map[string]error{
		"no design":       newError(nil, Options{}),
		"a zero design":   newError(&design.Design{}, Options{}),
		"too much effort": newError(parse(t, randomWall(1, 1)), Options{Effort: solve.MaxEffort + 1}),
		"a third paper":   p.WritePDF(ctx, io.Discard, PDFOptions{Paper: Letter + 1}),
		"half a block":    p.WritePDF(ctx, io.Discard, PDFOptions{Block: [2]int{0, 3}}),
		"a large block":   p.WritePDF(ctx, io.Discard, PDFOptions{Block: [2]int{3, MaxBlock + 1}}),
		"no writer":       p.WriteCSV(nil),
		"an empty PDF":    empty.WritePDF(ctx, io.Discard, PDFOptions{}),
		"an empty JSON":   empty.WriteJSON(io.Discard),
		"an empty CSV":    empty.WriteCSV(io.Discard),
	} {
		if err == nil {
			t.Errorf("%s is taken", name)
		}
	}
}

func TestPlanningStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	solved := 0
	_, err := New(ctx, parse(t, randomWall(80, 50)), Options{Progress: func(done, _ int) {
		solved = done
		cancel()
	}})
	if !errors.Is(err, context.Canceled) || solved > 2000 {
		t.Errorf("%d cubes were solved, and the error is %v", solved, err)
	}
}

func TestPrintingStopsWithItsContext(t *testing.T) {
	testkit.Long(t)
	for name, text := range map[string]string{
		"wall":      randomWall(32, 25),
		"sculpture": "shape: 8x80x8\n" + randomWall(8, 80), // no two layers alike, so each has its pages
	} {
		p := planOf(t, text)
		counting := testkit.EndsAfter(t, 1<<30)
		whole := testkit.Allocations(func() { p.WritePDF(counting, io.Discard, PDFOptions{}) })
		var file bytes.Buffer
		var err error
		nearTheStart := testkit.EndsAfter(t, counting.Looks()/5) // past the cover
		part := testkit.Allocations(func() { err = p.WritePDF(nearTheStart, &file, PDFOptions{}) })
		if !errors.Is(err, context.Canceled) || file.Len() > 0 || part > whole/2 {
			t.Errorf("%s: %d of %d allocations, %d bytes and the error %v", name, part, whole, file.Len(), err)
		}
	}
}
