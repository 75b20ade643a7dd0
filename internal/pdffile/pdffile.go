// Package pdffile starts a PDF as all of cubeloom's are: repeatable, in millimeters and with its fonts.
package pdffile

import (
	"strings"
	"time"

	"codeberg.org/go-pdf/fpdf"

	"github.com/cubeloom/cubeloom/internal/canvas"
	"github.com/cubeloom/cubeloom/internal/words"
)

// New returns a file without pages, on paper such as "A4".
func New(title, paper string) *fpdf.Fpdf {
	pdf := fpdf.New("P", "mm", paper, "")
	// A sorted catalog and a fixed date make the same content give the same file.
	pdf.SetCatalogSort(true)
	pdf.SetCreationDate(time.Unix(0, 0).UTC())
	pdf.SetModificationDate(time.Unix(0, 0).UTC())
	pdf.SetCreator("cubeloom", false)
	pdf.SetTitle(strings.Map(func(r rune) rune {
		if r > 0xFFFF { // fpdf cannot write these
			return '□'
		}
		return r
	}, words.Shorten(words.OneLine(title), 200)), true)
	pdf.SetAutoPageBreak(false, 0)
	for _, f := range []canvas.Font{canvas.Regular, canvas.Bold} {
		pdf.AddUTF8FontFromBytes(FontName(f), "", f.TTF())
	}
	return pdf
}

// FontName returns the name under which a file has the Regular or the Bold font.
func FontName(f canvas.Font) string {
	return [...]string{canvas.Regular: "go", canvas.Bold: "gobold"}[f]
}
