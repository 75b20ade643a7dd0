package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/parity"
)

type cubeFlags struct {
	schemeName    string
	scheme        cube.Scheme
	noMoves, json bool
}

type cubeAnswer struct {
	Stickers cube.Stickers `json:"stickers"`
	Fits     parity.Fit    `json:"fits"`
	Reason   string        `json:"reason,omitempty"`
}

func cubeCommand() *cobra.Command {
	var f cubeFlags
	cmd := &cobra.Command{
		Use:   "cube [STICKERS...]",
		Short: "Say whether one cube can show a pattern",
		Long: `Cube answers for single patterns, one an argument or one a line of standard
input. A pattern is 54 letters from W Y R O B G, with . for a sticker that does
not matter: nine a face, in the order up, right, front, down, left, back.
It exits with 1 if a pattern fits neither the scheme nor its mirror.`,
		Example: `  cubeloom cube ..................BWBWBWBWB...........................
  cubeloom cube --scheme japanese --json < patterns.txt`,
	}
	cmd.Flags().StringVar(&f.schemeName, "scheme", "western", "the `SCHEME` of the standard cube")
	cmd.Flags().BoolVar(&f.noMoves, "no-moves", false, "give the verdict only")
	cmd.Flags().BoolVar(&f.json, "json", false, "print one JSON object a line, a pattern each")
	choices(cmd, "scheme", "western", "japanese", "western-mirror", "japanese-mirror")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if f.scheme, err = cube.ParseScheme(f.schemeName); err != nil {
			return err
		}
		worst := statusDone
		answer := func(source, text string) {
			pattern, err := cube.ParseStickers(text)
			if err != nil {
				note("%s: %v", source, err)
				worst = statusBadInput
				return
			}
			a := cubeAnswer{pattern, parity.FitOf(pattern, f.scheme), parity.Explain(pattern, f.scheme)}
			if a.Fits == parity.Neither {
				worst = max(worst, statusUnbuildable)
			}
			if f.json {
				sayJSON(a)
			} else {
				say("%s  fits %s  %s", a.Stickers, a.Fits, a.Reason)
			}
		}
		for i, text := range args {
			answer(fmt.Sprintf("argument %d", i+1), text)
		}
		for lines, n := bufio.NewScanner(os.Stdin), 1; len(args) == 0 && lines.Scan(); n++ {
			if strings.TrimSpace(lines.Text()) != "" {
				answer(fmt.Sprintf("stdin:%d", n), lines.Text())
			}
		}
		return worst
	}
	return cmd
}
