// Package booklet lays a plan out as a PDF to build from.
package booklet

import (
	"context"
	"fmt"
	"image/color"
	"io"

	"codeberg.org/go-pdf/fpdf"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/build/extra"
	"github.com/cubeloom/cubeloom/internal/build/pdffile"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/build/quote"
	"github.com/cubeloom/cubeloom/internal/canvas"
	"github.com/cubeloom/cubeloom/internal/solver/allot"
)

// Options says how to lay a PDF out. Package guide has checked them.
type Options struct {
	// Letter takes that paper in place of A4.
	Letter bool
	// Block is the columns and rows of a wall on one page; zero picks a size.
	Block [2]int
	// BlackAndWhite prints each color as a gray of its own.
	BlackAndWhite bool
	// Pace gives the hours on the cover.
	Pace quote.Pace
	// Attached is the plan as JSON, which the file carries inside it.
	Attached []byte
	// Beginner draws the turns.
	Beginner bool
	// Builders, if it is more than 1, is how many people share the work.
	Builders int
	// Scrambled gives a one-sided wall's patterns and a way to make any face. The plan need not be solved.
	Scrambled bool
}

// hasSheets reports whether cubes are listed by builder, in place of a wall's blocks or the plain cards.
func (o Options) hasSheets() bool { return o.Beginner || o.Builders > 1 }

// All lengths are in millimeters, and font sizes in points.
const (
	margin       = 14.0
	headerHeight = 20.0
	footerHeight = 7.0
	point        = 25.4 / 72
)

var (
	white = color.RGBA{0xFF, 0xFF, 0xFF, 0xFF}
	black = color.RGBA{0x14, 0x14, 0x16, 0xFF}
	muted = color.RGBA{0x55, 0x55, 0x55, 0xFF}
	rule  = color.RGBA{0xB4, 0xB4, 0xB4, 0xFF}
	faint = color.RGBA{0xEC, 0xEC, 0xEC, 0xFF}
)

// box is a rectangle on a page.
type box struct{ x, y, w, h float64 }

func (b box) inset(by float64) box { return box{b.x + by, b.y + by, b.w - 2*by, b.h - 2*by} }

// document is a PDF being written.
type document struct {
	*plan.Plan
	options  Options
	supply   *allot.Supply
	pdf      *fpdf.Fpdf
	palette  cube.Palette
	page     box // inside the margins
	font     canvas.Font
	fontSize float64
	footer   string
	steps    stickerSteps
	extra    extra.Cubes
	// fewChanges is hasFewChanges. OneKind says that all cubes are alike, so that builders need not hear of schemes.
	fewChanges, oneKind bool
	// isZigzag says that its cubes are printed as a wall's, each with two faces. OldInRows is From.IsInRows.
	isZigzag, oldInRows bool
}

// Write writes a solved plan. If the context ends first, it writes nothing and returns its error.
func Write(ctx context.Context, w io.Writer, p *plan.Plan, o Options) error {
	p = p.FromTheLeft()
	doc := newDocument(asPrinted(p.Merged()), o)
	isWall := plan.IsInRows(p.Design.Layout())
	if err := doc.cover(ctx, isWall, o); err != nil {
		return err
	}
	if o.Scrambled {
		doc.methodPage()
	} else if o.Beginner && doc.hasWork() {
		doc.readingPage(isWall)
	}
	doc.leftOverPages(ctx)
	if doc.isZigzag && doc.standsColumns() {
		doc.standingPage()
	}
	if p.TakeDown && !o.hasSheets() {
		doc.takeDown(ctx, "Back to solved, from the top", isWall)
	} else if isWall {
		doc.wall(ctx, newWall(p, o))
	} else if p.TakeDown {
		doc.cardSheets(ctx, nil)
	} else if p.From != nil {
		doc.sculptureFromOld(ctx)
	} else {
		doc.sculpture(ctx)
	}
	if err := doc.compress(ctx); err != nil {
		return err
	}
	return doc.pdf.Output(w)
}

// compress assembles the file in memory. Fpdf cannot be interrupted there, so if the context ends,
// it finishes in the background.
func (doc *document) compress(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	done := make(chan struct{})
	go func() {
		defer close(done)
		doc.pdf.Close()
	}()
	select {
	case <-done:
	case <-ctx.Done():
	}
	return ctx.Err()
}

func newDocument(p *plan.Plan, printing Options) *document {
	paper := "A4"
	if printing.Letter {
		paper = "Letter"
	}
	pdf := pdffile.New(p.Design.Name, paper)
	if printing.Attached != nil {
		pdf.SetAttachments([]fpdf.Attachment{{Content: printing.Attached, Filename: "cubeloom-plan.json"}})
	}
	if printing.Scrambled {
		pdffile.MarkWithoutTurns(pdf)
	}
	width, height := pdf.GetPageSize()
	doc := &document{
		Plan: p, options: printing, supply: allot.SupplyOf(p.Design), pdf: pdf, palette: p.Design.Palette,
		page: box{margin, margin, width - 2*margin, height - 2*margin}, steps: stickerStepsOf(p),
		fewChanges: hasFewChanges(p), oneKind: isOneKind(p), extra: extra.Of(p.Report),
		isZigzag: p.Design.Layout().IsZigzag(), oldInRows: p.From != nil && p.From.IsInRows(),
	}
	if p.TakeDown {
		doc.extra = extra.Cubes{}
	}
	if printing.BlackAndWhite {
		doc.palette = Grays(doc.palette)
	}
	doc.use(canvas.Regular, 8)
	doc.footer = doc.wrap(p.Design.Name, doc.page.w-30, 1)[0]
	return doc
}

// newPage starts a page, and returns the room under its heading. Clear is the width at the right
// that the heading leaves empty.
func (doc *document) newPage(title, subtitle string, clear float64) box {
	doc.pdf.AddPage()
	bottom := doc.page.y + doc.page.h
	doc.use(canvas.Regular, 8)
	doc.text(doc.footer, doc.page.x, bottom, left, muted)
	doc.text(fmt.Sprint("Page ", doc.pdf.PageNo()), doc.page.x+doc.page.w, bottom, right, muted)
	doc.use(canvas.Bold, 17)
	doc.text(title, doc.page.x, doc.page.y+3, left, black)
	doc.use(canvas.Regular, 9.5)
	doc.paragraph(subtitle, doc.page.x, doc.page.y+7.5, doc.page.w-clear, 3, muted)
	return box{doc.page.x, doc.page.y + headerHeight + 2, doc.page.w, doc.roomHeight()}
}

func (doc *document) use(f canvas.Font, size float64) {
	if f != doc.font || size != doc.fontSize {
		doc.font, doc.fontSize = f, size
		doc.pdf.SetFont(pdffile.FontName(f), "", size)
	}
}

// alignment is the share of a text's width that lies left of its position.
type alignment float64

const (
	left     alignment = 0
	centered alignment = 0.5
	right    alignment = 1
)

// text writes one line, with the middle of its capitals at y. A user's text must have come through wrap.
func (doc *document) text(text string, x, y float64, align alignment, c color.RGBA) {
	if text == "" {
		return
	}
	doc.pdf.SetTextColor(int(c.R), int(c.G), int(c.B))
	doc.pdf.Text(x-float64(align)*doc.pdf.GetStringWidth(text), y+0.36*doc.fontSize*point, text)
}

// fitted writes one line, in a smaller size if it would be wider than width.
func (doc *document) fitted(text string, x, y, width float64, align alignment, c color.RGBA) {
	size := doc.fontSize
	if natural := doc.pdf.GetStringWidth(text); natural > width {
		doc.use(doc.font, size*width/natural)
	}
	doc.text(text, x, y, align, c)
	doc.use(doc.font, size)
}

func (doc *document) lineHeight() float64 { return 1.32 * doc.fontSize * point }

// wrap returns from one to limit lines.
func (doc *document) wrap(text string, width float64, limit int) []string {
	if lines := canvas.Wrap(text, width, limit, doc.pdf.GetStringWidth); lines != nil {
		return lines
	}
	return []string{""}
}

// paragraph writes text from its top at y, and returns the y below it.
func (doc *document) paragraph(text string, x, y, width float64, limit int, c color.RGBA) float64 {
	for _, line := range doc.wrap(text, width, limit) {
		doc.text(line, x, y+doc.lineHeight()/2, left, c)
		y += doc.lineHeight()
	}
	return y
}

func (doc *document) fill(b box, c color.RGBA) {
	doc.pdf.SetFillColor(int(c.R), int(c.G), int(c.B))
	doc.pdf.Rect(b.x, b.y, b.w, b.h, "F")
}

func (doc *document) pen(width float64, c color.RGBA) {
	doc.pdf.SetLineWidth(width)
	doc.pdf.SetDrawColor(int(c.R), int(c.G), int(c.B))
}

func (doc *document) frame(b box, width float64, c color.RGBA) {
	doc.pen(width, c)
	doc.pdf.Rect(b.x, b.y, b.w, b.h, "D")
}
