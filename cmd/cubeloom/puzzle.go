package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/relatives/puzzle"
	"github.com/cubeloom/cubeloom/internal/relatives/puzzle/mc4d"
)

type puzzleFlags struct {
	json, digits, stickers, undo bool
	log, view                    string
	output                       *output
	twists                       twistsFlag
	format                       string // the extension of output
	scramble                     int
	seed                         uint64
}

// twistsFlag gathers the twists of every --twist, in order. Each goes on its own line, so that a
// // comment ends with it.
type twistsFlag string

func (t *twistsFlag) Set(text string) error {
	*t = twistsFlag(strings.TrimSpace(string(*t) + "\n" + text))
	return nil
}

func (t *twistsFlag) String() string { return string(*t) }

func (*twistsFlag) Type() string { return "string" }

const netView, perspectiveView = "net", "perspective"

func puzzleCommand() *cobra.Command {
	var f puzzleFlags
	cmd := &cobra.Command{
		Use:   "puzzle [N^D]",
		Short: "Count, draw and play a cube puzzle of any size and dimension",
		Long: `Puzzle counts the pieces, stickers and positions of N^D, of the square 3^2 or of
the 120-cell. With --scramble, --log, --twist or -o it plays the puzzle instead. In
cmd.exe the puzzle needs its quotes.

A twist such as x3yz takes layer 3 along x and turns y to z. The axes are
x y z w v u t, and layers count from 1. In three dimensions cubers' notation works
too: R U2 M' Rw r x, with or without spaces. (R U)6 repeats, [R, U] is a commutator
and [F: R U] a conjugate. On the 120-cell, 17a turns cell 17 about its face a, 17ab
about an edge and 17abc about a corner. Add ' to go back and 2 to go twice.

Formats, by the extension of -o:
  .png   a picture: the flat net, or with --view the perspective view
  .html  a page to play on, or to step through a log
  .log   a log that MagicCube4D can open, for 2^4 to 5^4`,
		Example: `  cubeloom puzzle "3^4"
  cubeloom puzzle "3^4" --scramble 20 --twist "w1xy x3yw'" -o state.png
  cubeloom puzzle "3^3" --twist "M2 E2 S2" -o checkers.png
  cubeloom puzzle 120-cell --scramble 3 -o play.html
  cubeloom puzzle --log solve.log`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) > 1 && f.twists != "" {
				return usageError(cmd, errors.New(`puzzle takes one puzzle; put several twists in quotes, as in --twist "x1yz y3xz"`))
			}
			return arguments(0, 1, wantedPuzzle)(cmd, args)
		},
	}
	flags := cmd.Flags()
	flags.BoolVar(&f.digits, "digits", false, "print every digit of the number of positions")
	flags.BoolVar(&f.json, "json", false, "print one JSON object")
	flags.BoolVar(&f.stickers, "stickers", false, "with --json, give the color of every sticker")
	flags.IntVar(&f.scramble, "scramble", 0, "first make `N` random twists")
	flags.Uint64Var(&f.seed, "seed", 1, "scramble from the random seed `N`")
	flags.StringVar(&f.log, "log", "", "or first replay the MagicCube4D log in `FILE`")
	flags.Var(&f.twists, "twist", "then make these `TWISTS`, in quotes if there are several")
	flags.BoolVar(&f.undo, "undo", false, "then make the inverse of all that")
	flags.StringVar(&f.view, "view", "", "the `VIEW` to draw: net or perspective (default: net)")
	f.output = addOutput(cmd, "write the puzzle to `FILE`")
	groupFlags(cmd, "Twists", "scramble", "seed", "log", "twist", "undo")
	choices(cmd, "view", netView, perspectiveView)
	cmd.RunE = f.run
	return cmd
}

const wantedPuzzle = "one puzzle, such as 3^4, or --log FILE"

func (f *puzzleFlags) run(cmd *cobra.Command, args []string) error {
	if len(args) == 0 && f.log == "" {
		return usageError(cmd, errors.New("puzzle takes "+wantedPuzzle))
	}
	size, log, err := f.choose(args)
	if err := cmp.Or(err, checkRange(cmd, "scramble", f.scramble, 0, puzzle.MaxTwists), f.check()); err != nil {
		return err
	}
	if f.output.path == "" {
		noteIdle(cmd, "there is no -o", "force")
	}
	plays := slices.ContainsFunc([]string{"scramble", "log", "twist", "undo", "output"}, cmd.Flags().Changed)
	plays = plays || f.stickers && f.json
	f.noteIdleFlags(cmd, plays)
	if plays {
		return f.play(size, log)
	}
	return f.count(size)
}

// choose returns the puzzle that the argument or the log names. The log is nil without --log.
func (f *puzzleFlags) choose(args []string) (size puzzle.Size, log *mc4d.Log, err error) {
	if len(args) > 0 {
		size, err = parsePuzzle(args[0], runtime.GOOS)
	}
	if err != nil || f.log == "" {
		return size, nil, err
	}
	if log, err = readLog(f.log); err != nil {
		return size, nil, err
	}
	if len(args) > 0 && size != log.Size {
		err = fmt.Errorf("the log is of %v, not %v; leave the puzzle out, since a log names its own", log.Size, size)
	}
	return log.Size, log, err
}

func readLog(path string) (*mc4d.Log, error) {
	if path == standardInput {
		return mc4d.Read("stdin", os.Stdin)
	}
	name := words.OneLine(path)
	var log *mc4d.Log
	file, err := os.Open(path)
	if err == nil {
		defer file.Close()
		log, err = mc4d.Read(name, file)
	}
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = fmt.Errorf("cannot read %s: %w", name, pathError.Err)
	}
	return log, err
}

// check refuses flags that cannot work, before any work is done, and finds the format.
func (f *puzzleFlags) check() (err error) {
	views := []string{netView, perspectiveView}
	switch {
	case f.log != "" && f.scramble > 0:
		return errors.New("a log has its own scramble; give --log or --scramble, not both")
	case f.view != "" && !slices.Contains(views, words.Fold(f.view)):
		return errors.New(words.Unknown("view", f.view, views))
	}
	f.view = words.Fold(f.view)
	if f.output.path == "" {
		return nil
	}
	f.format, err = f.output.check([]string{".png", ".html", ".log"}, f.log)
	return err
}

// parsePuzzle reads a puzzle's size. On Windows it explains a missing ^, which cmd.exe drops outside quotes.
func parsePuzzle(text, system string) (puzzle.Size, error) {
	size, err := puzzle.ParseSize(text)
	if err != nil && strings.EqualFold(filepath.Ext(text), ".log") {
		return size, fmt.Errorf("%s is not a puzzle; to replay a log, put --log before its name", words.Quote(text))
	}
	onlyDigits := len(text) > 1 && strings.Trim(text, "0123456789") == ""
	if err != nil && onlyDigits && system == "windows" {
		last := len(text) - 1
		err = fmt.Errorf(`%s is not a puzzle; cmd.exe drops a ^ unless it is in quotes, so write "%s^%s" with the quotes`,
			words.Quote(text), text[:last], text[last:])
	}
	return size, err
}

func (f *puzzleFlags) noteIdleFlags(cmd *cobra.Command, plays bool) {
	noteEmpty(cmd, "log", "twist", "view", "output")
	if f.scramble == 0 {
		noteIdle(cmd, "it chooses the twists of --scramble N", "seed")
	}
	if f.scramble == 0 && f.twists == "" && f.log == "" {
		noteIdle(cmd, "there are no twists to undo", "undo")
	}
	if f.view != "" && f.format != ".png" {
		noteIdle(cmd, "it chooses the picture of -o FILE.png", "view")
	}
	if !f.json {
		noteIdle(cmd, "it adds to --json", "stickers")
	}
	if plays {
		noteIdle(cmd, "positions are not counted when the puzzle is twisted or drawn", "digits")
	} else if f.json {
		noteIdle(cmd, "--json always has every digit", "digits")
	}
}

func (f *puzzleFlags) count(size puzzle.Size) error {
	positions := size.Positions().String()
	if f.json {
		return sayJSON(struct {
			Puzzle    string `json:"puzzle"`
			Pieces    []int  `json:"pieces"`
			Stickers  int    `json:"stickers"`
			Positions string `json:"positions"`
		}{size.String(), size.Pieces(), size.Stickers(), positions})
	}
	say("%v\n\n  colors      pieces", size)
	for colors, pieces := range size.Pieces() {
		say("  %6d  %10s", colors, words.Number(pieces))
	}
	if !f.digits {
		positions = puzzle.Scientific(positions)
	}
	say("\n  stickers   %s\n  positions  %s", words.Number(size.Stickers()), positions)
	return nil
}
