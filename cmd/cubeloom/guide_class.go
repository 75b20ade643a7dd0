package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/guide"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/extra"
	"github.com/cubeloom/cubeloom/internal/describe"
)

// addClassFlags adds the flags for building with a class or a group.
func (f *guideFlags) addClassFlags() {
	flags := f.cmd.Flags()
	flags.BoolVar(&f.printing.Beginner, "beginner", false, "draw the hold and every turn, and never turn the back")
	flags.IntVar(&f.printing.Builders, "builders", 1, "share the work evenly among `N` people, each with their own sheets")
	flags.BoolVar(&f.scrambled, "scrambled", false, "for cubes in any state: show a wall's patterns, and how to make a face")
}

func (f *guideFlags) checkClassFlags(extension string) error {
	if err := checkRange(f.cmd, "builders", f.printing.Builders, 1, guide.MaxBuilders); err != nil {
		return err
	}
	switch {
	case !f.scrambled:
		_, err := guide.Options{Avoid: f.avoid}.ForPDF(f.printing)
		return err
	case f.from != "" || f.takeDown:
		return errors.New("--scrambled is for cubes whose state is not known, so it does not go with --from or --take-down")
	case extension != ".pdf" && extension != ".html":
		return fmt.Errorf("--scrambled gives no turns to list, so it needs a .pdf or an .html, and not a %s file", extension)
	}
	return nil
}

func (f *guideFlags) writePatterns(extension string, d *design.Design) error {
	noteIdle(f.cmd, "--scrambled gives no turns", "beginner", "effort", "quick", "avoid")
	f.printing.Beginner = false
	f.noteIdlePages(extension, d)
	err := f.output.write(func(w io.Writer) error {
		if extension == ".html" {
			return guide.WritePatternsHTML(f.cmd.Context(), w, d, guide.HTMLOptions{Builders: f.printing.Builders})
		}
		return guide.WritePatterns(f.cmd.Context(), w, d, f.printing)
	})
	if err != nil {
		return err
	}
	f.noteIdleBuilders(d.Layout().Count())
	say("%s: the patterns of %s, without turns", words.OneLine(d.Name), words.Count(d.Layout().Count(), "cube"))
	sayExtra(extra.OfLayout(d.Layout()), d.Layout().Count())
	noteEach(describe.BoxesInGuide(d))
	say("Wrote %s", f.output.path)
	return nil
}

func (f *guideFlags) noteIdleBuilders(busy int) {
	switch builders := f.printing.Builders; {
	case builders > 1 && busy == 0:
		noteIdle(f.cmd, "no cube needs any turns", "builders")
	case builders > 1 && busy < builders:
		note("%s", describe.FewBuilders(busy, builders))
	}
}
