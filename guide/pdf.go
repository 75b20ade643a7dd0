package guide

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/booklet"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/build/quote"
)

// The limits of a printed guide.
const (
	// MaxPDFCubes is the most cubes in a plan that is printed.
	MaxPDFCubes = 200_000
	// MaxBuilders is the most people among whom the work is shared.
	MaxBuilders = 1000
	// MaxBlock is the most cubes on a side of a wall's block, all of which stay legible on a page.
	MaxBlock = 10
)

const maxBeginnerCubes = 20_000

// Paper is a page size.
type Paper uint8

// The page sizes.
const (
	A4 Paper = iota
	Letter
)

var paperNames = []string{A4: "a4", Letter: "letter"}

// ParsePaper reads "a4" or "letter", in any letter case.
func ParsePaper(name string) (Paper, error) { return words.Parse[Paper]("paper", name, paperNames) }

// String returns the name that ParsePaper reads.
func (p Paper) String() string { return words.Name("Paper", p, paperNames) }

// PDFOptions says how to lay a PDF out. The zero value is the default.
type PDFOptions struct {
	Paper Paper
	// Block is the columns and rows of a wall on one page, each from 1 to MaxBlock. Zero means
	// 4×5, or 3×5 for a wall that is painted behind or a zigzag from old cubes, or 5×6 in WritePatterns. With Builders it is
	// the grid of cubes on each page. With Beginner it is ignored.
	Block [2]int
	// BlackAndWhite prints each color as a gray of its own.
	BlackAndWhite bool
	// Pace gives the hours on the cover.
	Pace Pace
	// Beginner draws the hold and each turn, and lists the cubes that need no turns by color. It takes up to 20,000
	// cubes. A new plan must avoid the back; use Options.ForPDF to make one that does.
	Beginner bool
	// Builders, up to MaxBuilders, is the number of people who share the turns evenly; 0 means 1. Each gets their own
	// sheets and, on a wall, their own area. Cubes that need no turns are listed apart.
	Builders int
}

func (o PDFOptions) forBooklet() booklet.Options {
	return booklet.Options{
		Letter: o.Paper == Letter, Block: o.Block, BlackAndWhite: o.BlackAndWhite,
		Pace: quote.Pace(o.Pace), Beginner: o.Beginner, Builders: o.Builders,
	}
}

// CheckPDF returns the error that WritePDF would return for a design's size or for the options. Call it to find that
// out before searching for the turns.
func CheckPDF(d *design.Design, o PDFOptions) error {
	columns, rows := o.Block[0], o.Block[1]
	switch {
	case o.Paper > Letter:
		return errors.New("the paper is A4 or Letter")
	case o.Block != [2]int{} && (min(columns, rows) < 1 || max(columns, rows) > MaxBlock):
		return fmt.Errorf("a block is columns and rows, each from 1 to the limit of %d; not %dx%d", MaxBlock, columns, rows)
	case o.Builders < 0 || o.Builders > MaxBuilders:
		return fmt.Errorf("builders are from 1 to the limit of %s; not %d", words.Number(MaxBuilders), o.Builders)
	}
	limit := MaxPDFCubes
	if o.Beginner {
		limit = maxBeginnerCubes
	}
	return cmp.Or(quote.Pace(o.Pace).Check(), plan.CheckSize(d, limit))
}

// WritePDF writes the guide to build from: a map and a block a page for a wall or a zigzag, and
// cards and layers for a sculpture. The same plan always gives the same file. If the
// context ends first, it writes nothing and returns the context's error.
// The JSON guide is attached inside, for Read and ReadPlan.
func (p *Plan) WritePDF(ctx context.Context, w io.Writer, o PDFOptions) error {
	if err := p.checkWriting(w); err != nil {
		return err
	}
	if err := CheckPDF(p.plan.Design, o); err != nil {
		return err
	}
	if err := p.checkTurns(o); err != nil {
		return err
	}
	layout := o.forBooklet()
	var attached bytes.Buffer
	if err := p.WriteJSON(&attached); err != nil {
		return err
	}
	layout.Attached = attached.Bytes()
	return booklet.Write(ctx, w, &p.plan, layout)
}
