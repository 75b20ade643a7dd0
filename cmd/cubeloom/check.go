package main

import (
	"encoding/json"
	"fmt"
	"math"

	"github.com/spf13/cobra"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/allot"
	"github.com/cubeloom/cubeloom/internal/describe"
	"github.com/cubeloom/cubeloom/internal/words"
	"github.com/cubeloom/cubeloom/parity"
)

const (
	maxListedCubes = 2_000_000
	maxListedPairs = 12
)

type checkFlags struct {
	*designFlags
	json, cubes bool
}

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check DESIGN...",
		Short: "Say whether real cubes can show a design, and what it takes",
		Long: `Check says whether real cubes can show each design, how many must be mirror
cubes and where they go, which colors show, and its size and symmetry.
It exits with 1 if a design cannot be built. A DESIGN of - is standard input.`,
		Example: `  cubeloom check sponge.yaml
  cubeloom check --json --cubes sponge.yaml`,
		Args: arguments(1, math.MaxInt, "one or more design files"),
	}
	flags := checkFlags{designFlags: addDesignFlags(cmd)}
	cmd.Flags().BoolVar(&flags.json, "json", false, "print one JSON object a line, a design each")
	cmd.Flags().BoolVar(&flags.cubes, "cubes", false, "list every cube with its stickers and its fit")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		worst := statusDone
		for i, path := range paths {
			if i > 0 && !flags.json {
				say("")
			}
			if buildable, err := flags.check(path); err != nil {
				note("%v", err)
				worst = statusBadInput
			} else if !buildable {
				worst = max(worst, statusUnbuildable)
			}
		}
		return worst
	}
	return cmd
}

func (f *checkFlags) check(path string) (buildable bool, err error) {
	d, err := f.load(path)
	if err != nil {
		return false, err
	}
	if count := d.Layout().Count(); f.cubes && count > maxListedCubes {
		return false, fmt.Errorf("%s: %s are past the limit of %s for --cubes; leave it out, or use a lower iteration",
			path, words.Count(count, "cube"), words.Number(maxListedCubes))
	}
	report := parity.Check(d)
	if f.json {
		err = f.printJSON(path, d, report)
	} else {
		f.printText(path, d, report)
	}
	warn(path, report)
	return report.Buildable, err
}

func warn(path string, report *parity.Report) {
	for _, warning := range describe.Warnings(report) {
		note("%s: warning: %s", words.OneLine(path), warning)
	}
}

func (f *checkFlags) printText(path string, d *design.Design, report *parity.Report) {
	say("%s (%s): %s\n", words.OneLine(d.Name), words.OneLine(path), report.Verdict())
	for _, fact := range describe.Facts(d, report) {
		say("  %-10s %s", fact.Label, fact.Text)
	}
	label := "Pairs"
	for i, pair := range report.Pairs() {
		if i == maxListedPairs {
			say("  %-10s and %s more; --json lists them all", label, words.Number(report.ParityPairs-i))
			break
		}
		say("  %-10s %d: mirror cube at %v, standard at %v", label, i+1, pair.Mirror, pair.Standard)
		label = ""
	}
	if !report.Buildable {
		say("\n%s", obstacles(path, d, report))
	}
	if f.cubes {
		say("")
		for c := range d.Layout().All() {
			say("  %-16v %s  %s", c.At, describe.Letters(d.Labels, c.Stickers()), report.Fit(c))
		}
	}
}

// obstacles says why a design cannot be built, and what to try.
func obstacles(path string, d *design.Design, report *parity.Report) string {
	text := "Why it cannot be built:\n"
	for _, problem := range describe.Problems(report) {
		text += "  " + problem + "\n"
	}
	if lacking := allot.SupplyOf(d).Lacks(report.Cubes); lacking > 0 {
		return text + fmt.Sprintf("It takes %s more in any case, which neither suggest nor repair can save.", words.Count(lacking, "cube"))
	}
	return text + fmt.Sprintf("Other colors may do: cubeloom suggest %s\nOr change a few stickers: cubeloom repair %[1]s -o repaired.yaml", words.OneLine(path))
}

func (f *checkFlags) printJSON(path string, d *design.Design, report *parity.Report) error {
	object, err := json.Marshal(struct {
		File string `json:"file"`
		*parity.Report
		Pairs []parity.Pair `json:"pairs"`
	}{path, report, report.Pairs()})
	if err != nil {
		return err
	}
	if !f.cubes {
		say("%s", object)
		return nil
	}
	// The layout is streamed into the object, since it may have millions of cubes.
	fmt.Fprintf(stdout, `%s,"layout":`, object[:len(object)-1])
	separator := '['
	for c := range d.Layout().All() {
		entry, err := json.Marshal(struct {
			At       design.Position `json:"at"`
			Stickers cube.Stickers   `json:"stickers"`
			Fits     parity.Fit      `json:"fits"`
		}{c.At, c.Stickers(), report.Fit(c)})
		if err != nil {
			return err
		}
		fmt.Fprintf(stdout, "%c%s", separator, entry)
		separator = ','
	}
	say("]}")
	return nil
}
