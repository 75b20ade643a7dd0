package main

import (
	"fmt"
	"iter"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/guide"
	"github.com/cubeloom/cubeloom/internal/base/textfile"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/yamlfile"
)

const standardInput = "-"

// readInput returns a YAML file's content and its name in messages.
func readInput(path string) (name string, content []byte, err error) {
	if path != standardInput {
		content, err = yamlfile.Read(path)
		return path, content, err
	}
	if content, err = yamlfile.ReadAll(os.Stdin); err != nil {
		err = fmt.Errorf("cannot read standard input: %w", err)
	}
	return "stdin", content, err
}

// designFlags are the flags of every command that reads a design.
type designFlags struct {
	cmd       *cobra.Command
	iteration int
	input     func(path string) (name string, content []byte, err error)
}

func addDesignFlags(cmd *cobra.Command) *designFlags {
	f := &designFlags{cmd: cmd, input: readInput}
	cmd.Flags().IntVar(&f.iteration, "iteration", 0, "use iteration `N` in place of the file's top-level iterations")
	cmd.ValidArgsFunction = cobra.FixedCompletions([]string{"yaml", "yml"}, cobra.ShellCompDirectiveFilterFileExt)
	return f
}

func (f *designFlags) options() ([]design.Option, error) {
	if !f.cmd.Flags().Changed("iteration") {
		return nil, nil
	}
	if f.iteration < 0 {
		return nil, fmt.Errorf("--iteration must be 0 or more, not %d", f.iteration)
	}
	return []design.Option{design.WithIteration(f.iteration)}, nil
}

// designFile is a design and the text that it was read from.
type designFile struct {
	*design.Design
	name    string
	content []byte
}

// open reads a design file, and prints a note if --iteration has less effect than the user may expect.
func (f *designFlags) open(path string) (designFile, error) {
	file, err := f.read(path)
	if err == nil && f.cmd.Flags().Changed("iteration") {
		f.noteIteration(file)
	}
	return file, err
}

func (f *designFlags) read(path string) (file designFile, err error) {
	if file.name, file.content, err = f.input(path); err != nil {
		return file, err
	}
	options, err := f.options()
	if err != nil {
		return file, err
	}
	if file.Design, err = design.Parse(file.name, file.content, options...); err != nil && f.isGuide(path) {
		err = fmt.Errorf("%s is a guide, not a design; give the design's file, or to print the guide again: %s",
			words.OneLine(path), commandToPrintAgain(path))
	}
	return file, err
}

// isGuide reads the file anew, since a guide may be longer than any design.
func (f *designFlags) isGuide(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	_, err = guide.ReadPlan(f.cmd.Context(), path, file)
	return err == nil
}

func (f *designFlags) noteIteration(file designFile) {
	follows := func(p design.Painting) bool {
		return (p.Kind == design.FractalPainting || p.Kind == design.RulesPainting) && p.Iterations == nil
	}
	if !file.HasStages() {
		note("%s has no top-level seed, so --iteration changes only paintings with a seed or rules and no iterations of their own.", words.OneLine(file.name))
	} else if !slices.ContainsFunc(file.Paintings(), follows) {
		noteIdle(f.cmd, "no painting of "+words.OneLine(file.name)+" follows the top-level iterations", "iteration")
	}
}

// isAtOtherIteration reports whether --iteration differs from the file's own.
func (f *designFlags) isAtOtherIteration(file designFile) bool {
	if !f.cmd.Flags().Changed("iteration") {
		return false
	}
	asWritten, err := design.Parse(file.name, file.content)
	if err != nil {
		return true
	}
	_, own := asWritten.Fractal()
	return own != f.iteration
}

// noteOldDescription is for a changed copy of the file.
func (f *designFlags) noteOldDescription(file designFile, copyPath string) {
	if file.Description != "" && f.isAtOtherIteration(file) {
		note("%s keeps a description that was written for another iteration; see that it still holds.", words.OneLine(copyPath))
	}
}

// load reads a design that is to be shown. At another iteration it leaves out the description,
// which may count the cubes.
func (f *designFlags) load(path string) (*design.Design, error) {
	file, err := f.open(path)
	if err == nil && file.Description != "" && f.isAtOtherIteration(file) {
		file.Description = ""
	}
	return file.Design, err
}

// choices offers a flag's values to shell completion.
func choices(cmd *cobra.Command, flag string, values ...string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)))
}

// checkRange refuses a number that the user gave a flag, if it is out of range.
func checkRange(cmd *cobra.Command, flag string, value, least, most int) error {
	if cmd.Flags().Changed(flag) && (value < least || value > most) {
		return fmt.Errorf("--%s must be from %v to the limit of %v, not %v", flag, least, most, value)
	}
	return nil
}

func isTyping() bool { return term.IsTerminal(int(os.Stdin.Fd())) }

// endOfInput names the keys that end typed input on an operating system.
func endOfInput(system string) string {
	if system == "windows" {
		return "Ctrl-Z and Enter"
	}
	return "Ctrl-D"
}

// inputLines yields the lines of standard input that are not blank, with their
// numbers, and records in err why it could not read on.
func inputLines(err *error) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		lines := textfile.Lines(os.Stdin)
		number := 1
		for ; lines.Scan(); number++ {
			if line := strings.TrimSpace(lines.Text()); line != "" && !yield(number, line) {
				return
			}
		}
		if lines.Err() != nil {
			*err = fmt.Errorf("stdin:%d: cannot read this line: %w", number, lines.Err())
		}
	}
}
