package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/guide"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/extra"
	"github.com/cubeloom/cubeloom/internal/canvas"
	"github.com/cubeloom/cubeloom/parity"
	"github.com/cubeloom/cubeloom/render"
)

func (f *guideFlags) addSheetFlag() {
	f.cmd.Flags().BoolVar(&f.onePage, "one-page", false, "write the lettered sheet as a PDF")
}

func (f *guideFlags) wantsSheet(extension string) bool {
	return f.onePage || extension == ".png" || extension == ".svg"
}

func (f *guideFlags) guideSheet(path, extension string) error {
	switch {
	case !slices.Contains([]string{".pdf", ".png", ".svg"}, extension):
		return fmt.Errorf("--one-page writes a .pdf, .png or .svg file, not %s", extension)
	case f.takeDown:
		return errors.New("a lettered sheet has no turns; write the take-down as a .pdf, .html, .json or .csv file, without --one-page")
	}
	d, err := f.readSubject(path)
	if err != nil {
		return err
	}
	if err := render.CheckImage(d, render.Options{View: render.Sheet}); err != nil {
		return err
	}
	report := parity.Check(d)
	if !f.mayGetGuide(path, report) {
		return statusUnbuildable
	}
	f.noteIdleOnSheet(extension)
	if err := f.output.write(func(w io.Writer) error { return f.writeSheet(w, extension, d) }); err != nil {
		return err
	}
	noteBoxes(d.Name)
	if report.Pasted > 0 {
		note("This wall takes %s, which a lettered sheet does not show. A guide with turns says where they go.",
			words.Count(report.Pasted, "pasted sticker"))
	}
	sayExtra(extra.Of(report), report.Cubes)
	say("Wrote %s", f.output.path)
	return nil
}

func (f *guideFlags) noteIdleOnSheet(extension string) {
	if extension != ".pdf" {
		noteIdle(f.cmd, "it is for .pdf files", "paper", "bw")
	}
	f.cmd.Flags().Visit(func(flag *pflag.Flag) {
		if !slices.Contains([]string{"output", "force", "iteration", "one-page", "paper", "bw"}, flag.Name) {
			noteIdle(f.cmd, "a lettered sheet is one page, with no turns", flag.Name)
		}
	})
}

func (f *guideFlags) writeSheet(w io.Writer, extension string, d *design.Design) error {
	ctx, view := f.cmd.Context(), render.Options{View: render.Sheet}
	switch extension {
	case ".svg":
		return render.SVG(w, d, view)
	case ".png":
		picture, err := render.ImageContext(ctx, d, view)
		if err != nil {
			return err
		}
		return canvas.EncodePNG(w, picture)
	}
	printing := guide.SheetOptions{Paper: f.printing.Paper, BlackAndWhite: f.printing.BlackAndWhite}
	paper, err := guide.WriteSheet(ctx, w, d, printing)
	if err == nil && !strings.EqualFold(paper, f.paper) {
		note("The sheet is on %s paper, so that its letters are legible. Print it so, or as a poster in tiles.", paper)
	}
	return err
}
