package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/guide"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/describe"
)

// reuseFlags are the flags of a guide that starts from cubes which are not solved.
type reuseFlags struct {
	from      string
	builtRows int
	takeDown  bool

	old *guide.Built
}

func addReuseFlags(cmd *cobra.Command, f *reuseFlags) {
	cmd.Flags().StringVar(&f.from, "from", "",
		"start from the cubes as the guide `OLD` left them")
	cmd.Flags().IntVar(&f.builtRows, "built-rows", 0, "with --from, take only the lowest `N` rows or layers of OLD as built")
	cmd.Flags().BoolVar(&f.takeDown, "take-down", false,
		"bring the cubes back to solved; the argument is then their guide")
}

func (f *guideFlags) checkReuse(path string) error {
	switch hasFrom := f.cmd.Flags().Changed("from"); {
	case hasFrom && f.takeDown:
		return errors.New("--take-down takes no --from; name the old guide alone, as in guide old.pdf --take-down")
	case !hasFrom && f.cmd.Flags().Changed("built-rows"):
		return errors.New("--built-rows says how far an old guide was followed, so it needs --from OLD")
	case hasFrom && f.from == "":
		return errors.New("--from is empty; name the old guide")
	case f.from == standardInput && path == standardInput:
		return errors.New("the design and --from cannot both be standard input")
	case f.takeDown && f.cmd.Flags().Changed("iteration"):
		return errors.New("--iteration is for a design, and --take-down takes the guide that the cubes were built from")
	}
	return nil
}

// readOld reads the cubes to start from. The next design may be nil.
func (f *guideFlags) readOld(path string, next *design.Design) error {
	name, file, err := openInput(path)
	if err != nil {
		return err
	}
	defer file.Close()
	if f.old, err = guide.Read(f.cmd.Context(), name, file, next); err != nil || !f.cmd.Flags().Changed("built-rows") {
		return err
	}
	if f.old, err = f.old.LowestRows(f.builtRows); err != nil {
		return fmt.Errorf("--built-rows: %w", err)
	}
	return nil
}

func openInput(path string) (name string, file *os.File, err error) {
	if path == standardInput {
		return "stdin", os.Stdin, nil
	}
	file, err = os.Open(path)
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = fmt.Errorf("cannot read %s: %w", words.OneLine(path), pathError.Err)
	}
	return path, file, err
}

func (f *guideFlags) guideTakeDown(path, extension string) error {
	if err := f.readOld(path, nil); err != nil {
		return err
	}
	if extension == ".pdf" && f.old.Len() > guide.MaxPDFCubes {
		return fmt.Errorf("%s are past the limit of %s for a PDF; write .json or .csv",
			words.Count(f.old.Len(), "cube"), words.Number(guide.MaxPDFCubes))
	}
	if err := f.write(extension, nil); err != nil {
		return err
	}
	p := f.plan
	if extension == ".pdf" {
		noteIdle(f.cmd, "a take-down lists its cubes from the top", "block")
	} else {
		f.noteIdlePages(extension, p.Report().Design())
	}
	say("%s: %s back to solved, %s in all", words.OneLine(p.Report().Name), describe.Cubes(p.Report().Design().SchemeNames, p.Uses()),
		words.Count(p.Totals().Turns, "turn"))
	sayStickers(p)
	say("Wrote %s", f.output.path)
	return nil
}

func sayReuse(p *guide.Plan) {
	var added []design.Position
	for c := range p.Cubes() {
		if c.From == nil {
			added = append(added, c.At)
		}
	}
	lines, why := describe.OldCubes(p.Report().Design().SchemeNames, describe.Reuse(p.Reuse()), added)
	for _, line := range lines {
		say("%s", line)
	}
	if why != "" {
		note("%s", why)
	}
}

func sayStickers(p *guide.Plan) {
	totals := p.Totals()
	for _, line := range describe.StickerWork(p.Report().Design().Labels, totals.Paste, totals.Peel) {
		say("%s", line)
	}
}
