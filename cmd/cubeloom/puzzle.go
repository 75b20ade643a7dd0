package main

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cubeloom/cubeloom/internal/puzzle"
	"github.com/cubeloom/cubeloom/internal/words"
)

type puzzleFlags struct {
	json, digits, undo bool
	twists, output     string
	scramble           int
	seed               uint64
}

func puzzleCommand() *cobra.Command {
	var f puzzleFlags
	cmd := &cobra.Command{
		Use:   "puzzle N^D",
		Short: "Count, twist and draw a cube puzzle of any size and dimension",
		Long: `Puzzle counts the pieces, stickers and positions of N^D, of the square 3^2 or of
the 120-cell. With --scramble, --twist or -o it plays the puzzle instead. In cmd.exe
the puzzle needs its quotes.

A twist such as x3yz takes layer 3 along x and turns y to z. The axes are
x y z w v u t, and layers count from 1. Add ' to go back and 2 to go twice.`,
		Example: `  cubeloom puzzle "3^4"
  cubeloom puzzle "3^4" --scramble 20 --seed 5 --twist "w1xy x3yw'" -o state.png`,
		Args: arguments(1, 1, "one puzzle, such as 3^4"),
	}
	cmd.Flags().BoolVar(&f.digits, "digits", false, "print every digit of the number of positions")
	cmd.Flags().BoolVar(&f.json, "json", false, "print one JSON object")
	cmd.Flags().IntVar(&f.scramble, "scramble", 0, "first make `N` random twists")
	cmd.Flags().Uint64Var(&f.seed, "seed", 1, "scramble from the random seed `N`")
	cmd.Flags().StringVar(&f.twists, "twist", "", "then make these `TWISTS`")
	cmd.Flags().BoolVar(&f.undo, "undo", false, "then make the inverse of all that")
	addOutputFlag(cmd, &f.output, "draw the puzzle in `FILE` (.png)")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		size, err := parsePuzzle(args[0], runtime.GOOS)
		if err := cmp.Or(err, checkRange(cmd, "scramble", f.scramble, 0, puzzle.MaxTwists), checkOptionalPNG(f.output)); err != nil {
			return err
		}
		plays := slices.ContainsFunc([]string{"scramble", "twist", "undo", "output"}, cmd.Flags().Changed)
		f.noteIdleFlags(cmd, plays)
		if plays {
			return f.play(size)
		}
		return f.count(size)
	}
	return cmd
}

// parsePuzzle knows that cmd.exe takes a ^ outside quotes for an escape, and drops it.
func parsePuzzle(text, system string) (puzzle.Size, error) {
	size, err := puzzle.ParseSize(text)
	onlyDigits := len(text) > 1 && strings.Trim(text, "0123456789") == ""
	if err != nil && onlyDigits && system == "windows" {
		last := len(text) - 1
		err = fmt.Errorf(`%s is not a puzzle; cmd.exe drops a ^ unless it is in quotes, so write "%s^%s" with the quotes`,
			words.Quote(text), text[:last], text[last:])
	}
	return size, err
}

func (f *puzzleFlags) noteIdleFlags(cmd *cobra.Command, plays bool) {
	noteEmpty(cmd, "twist", "output")
	if f.scramble == 0 {
		noteIdle(cmd, "it chooses the twists of --scramble N", "seed")
	}
	if f.scramble == 0 && f.twists == "" {
		noteIdle(cmd, "there are no twists to undo", "undo")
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

func (f *puzzleFlags) play(size puzzle.Size) error {
	p, err := puzzle.New(size)
	if err != nil {
		return err
	}
	given, err := p.ParseTwists(f.twists)
	if err != nil {
		return err
	}
	twists := slices.Concat(p.Scramble(f.scramble, f.seed), given)
	if f.undo {
		twists = slices.Concat(twists, twists.Inverse())
	}
	p.Apply(twists)
	state := map[bool]string{true: "Solved", false: "Not solved"}[p.Solved()] + " after " + words.Count(len(twists), "twist")
	if f.output != "" {
		picture, err := p.Picture(state)
		if err != nil {
			return err
		}
		if err := writePNG(f.output, picture); err != nil {
			return err
		}
	}
	if f.json {
		return sayJSON(struct {
			Puzzle  string        `json:"puzzle"`
			Twists  puzzle.Twists `json:"twists"`
			Inverse puzzle.Twists `json:"inverse"`
			Solved  bool          `json:"solved"`
		}{size.String(), twists, twists.Inverse(), p.Solved()})
	}
	if len(twists) > 0 {
		say("Twists:  %v\nInverse: %v", twists, twists.Inverse())
	}
	if say("%s", state); f.output != "" {
		say("Wrote %s", f.output)
	}
	return nil
}
