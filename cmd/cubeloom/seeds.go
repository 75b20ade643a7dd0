package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cubeloom/cubeloom/internal/atlas"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/yamlfile"
)

type seedsFlags struct {
	cmd    *cobra.Command
	output *output
	size   int
	json   bool
}

func seedsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "seeds [SEED]",
		Short: "List all 101 seeds of 3×3, each with a block that can be built",
		Long: `Seeds lists the 101 seeds of 3×3; those that differ by a turn or a flip count as one.
Each has its dimension, its best block of 27 cubes, and the fewest mirror cubes that
any such block takes. The best block is the first that suggest finds for it.

A SEED is a number of that list, or three rows. With one, it prints the design of that seed's best block.

Formats, by the extension of -o:
  .png   a poster of all the blocks
  .yaml  the design of one SEED's block`,
		Example: `  cubeloom seeds
  cubeloom seeds -o poster.png
  cubeloom seeds 42 -o mine.yaml
  cubeloom seeds XX./.X./..X`,
		Args:              arguments(0, 1, "at most one seed"),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	f := seedsFlags{cmd: cmd, output: addOutput(cmd, "write the poster or the design to `FILE`")}
	cmd.Flags().IntVar(&f.size, "size", 4961, "make the poster `PX` pixels high, by default for A3 at 300 dpi")
	cmd.Flags().BoolVar(&f.json, "json", false, "print one JSON object a line, a seed each")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		noteEmpty(cmd, "output")
		if f.output.path == "" {
			noteIdle(cmd, "there is no -o", "force")
		}
		if f.output.path == "" || len(args) > 0 {
			noteIdle(cmd, "it is for the poster", "size")
		}
		if len(args) > 0 {
			return f.one(args[0])
		}
		return f.all()
	}
	return cmd
}

func (f *seedsFlags) all() error {
	if yamlfile.HasExtension(f.output.path) {
		return errors.New("a design has one seed; say which, as in: cubeloom seeds 42 -o mine.yaml")
	}
	if err := cmp.Or(checkRange(f.cmd, "size", f.size, 1000, 9500), f.output.checkOptionalPNG()); err != nil {
		return err
	}
	entries, err := atlas.Entries(f.cmd.Context(), atlas.Seeds(), newProgress("Searching"))
	if err != nil {
		return err
	}
	if f.json {
		err = printSeedsJSON(entries)
	} else if f.output.path == "" {
		printSeeds(entries)
	}
	if err != nil || f.output.path == "" {
		return err
	}
	poster, err := atlas.Poster(f.cmd.Context(), entries, f.size, newProgress("Drawing"))
	if err != nil {
		return err
	}
	if err := f.output.writePNG(poster); err != nil {
		return err
	}
	note("Wrote %s", f.output.path)
	return nil
}

func (f *seedsFlags) one(text string) error {
	seed, err := parseAtlasSeed(text)
	if err == nil && f.output.path != "" {
		err = f.output.checkYAML()
	}
	if err != nil {
		return err
	}
	entries, err := atlas.Entries(f.cmd.Context(), []atlas.Seed{seed}, nil)
	if err != nil {
		return err
	}
	content, err := entries[0].Best.Design.Spec().Encode()
	if err == nil && f.json {
		err = printSeedsJSON(entries)
	} else if f.output.path == "" {
		stdout.Write(content)
	}
	if err != nil || f.output.path == "" {
		return err
	}
	if err := f.output.writeYAML(content); err != nil {
		return err
	}
	note("Wrote %s", f.output.path)
	return nil
}

// parseAtlasSeed reads a number of the atlas, or three rows that may lie any way.
func parseAtlasSeed(text string) (atlas.Seed, error) {
	all := atlas.Seeds()
	if n, err := strconv.Atoi(text); err == nil && n >= 1 && n <= len(all) {
		return all[n-1], nil
	}
	rows := strings.FieldsFunc(strings.ToUpper(text), func(r rune) bool { return strings.ContainsRune("/, []", r) })
	isFaulty := func(row string) bool { return len(row) != 3 || strings.Trim(row, "X.") != "" }
	if len(rows) != 3 || slices.ContainsFunc(rows, isFaulty) || atlas.Seed(rows).Cells() == 0 {
		return atlas.Seed{}, fmt.Errorf("%s is not a seed of the atlas; give a number from 1 to %d, or three rows with some X, as in XX./.X./..X",
			words.Quote(text), len(all))
	}
	return atlas.Seed(rows).Usual(), nil
}

func printSeeds(entries []atlas.Entry) {
	const columns = "%3v  %-11v  %-6v  %-7v  %v"
	say(columns, "", "seed", "D", "mirrors", "up     right  front  down   left   back")
	plain := 0
	for _, e := range entries {
		faces := ""
		for _, p := range e.Best.Design.Paintings() {
			face := fmt.Sprintf("%c%c", p.Colors[0].Letter(), p.Colors[1].Letter())
			if p.Turn != 0 {
				face += strconv.Itoa(p.Turn)
			}
			if p.Mirrored {
				face += "m"
			}
			faces += fmt.Sprintf("%-7s", face)
		}
		say(columns, e.Number, e.Seed, fmt.Sprintf("%.4f", e.Seed.Fractal().Dimension().Value), e.Best.MirrorCubes, strings.TrimSpace(faces))
		if e.Best.MirrorCubes == 0 {
			plain++
		}
	}
	say("\nAll %d can be built from 27 cubes, and %d of them with no mirror cube.", len(entries), plain)
	say("A face has its background and its hole color, then its turn, and m if it is mirrored.")
	say("For the design of one: cubeloom seeds NUMBER -o mine.yaml")
}

func printSeedsJSON(entries []atlas.Entry) error {
	for _, e := range entries {
		content, err := e.Best.Design.Spec().Encode()
		if err != nil {
			return err
		}
		if err := sayJSON(struct {
			Number      int        `json:"number"`
			Seed        atlas.Seed `json:"seed"`
			Dimension   float64    `json:"dimension"`
			MirrorCubes int        `json:"mirror_cubes"`
			YAML        string     `json:"yaml"`
		}{e.Number, e.Seed, e.Seed.Fractal().Dimension().Value, e.Best.MirrorCubes, string(content)}); err != nil {
			return err
		}
	}
	return nil
}
