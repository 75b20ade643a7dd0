package main

import (
	"encoding/json"
	"fmt"
	"math"

	"github.com/spf13/cobra"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/guide"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/extra"
	"github.com/cubeloom/cubeloom/internal/build/quote"
	"github.com/cubeloom/cubeloom/internal/describe"
	"github.com/cubeloom/cubeloom/parity"
)

const (
	maxListedCubes  = 2_000_000
	maxListedPlaces = 12
)

type checkFlags struct {
	*designFlags
	json, cubes, inches, faults bool
	pace                        guide.Pace
}

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check DESIGN...",
		Short: "Say whether real cubes can show a design, and what it takes",
		Long: `Check says whether real cubes can show each design, how many must be mirror
cubes and where they go, which colors show, its size and symmetry, and whether it will stand.
If a design cannot be built, it leads with the best way out, and exits with 1.

It also counts, by color, the fewest stickers to paste so that ordinary cubes will do.
With "suppress", it names each cube that cannot keep those colors off its free stickers.

For a quote it gives a wall's frame, the turns and the hours. It counts the turns
of cubes that show one face, and estimates those of the others.`,
		Example: `  cubeloom check sponge.yaml
  cubeloom check --inches --pace 15,3 me.yaml
  cubeloom check --json --cubes sponge.yaml`,
		Args: arguments(1, math.MaxInt, "one or more design files"),
	}
	flags := checkFlags{designFlags: addDesignFlags(cmd)}
	cmd.Flags().BoolVar(&flags.json, "json", false, "print one JSON object a line, a design each")
	cmd.Flags().BoolVar(&flags.cubes, "cubes", false, "list every cube with its stickers and its fit")
	cmd.Flags().BoolVar(&flags.faults, "faults", false, "list every fault of a design that cannot be built, not just the first few")
	cmd.Flags().BoolVar(&flags.inches, "inches", false, "give sizes in inches and the weight in pounds too")
	addPaceFlag(cmd, &flags.pace)
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if flags.json {
			noteIdle(cmd, "JSON has millimeters and grams", "inches")
			noteIdle(cmd, "JSON always has them all", "faults")
		}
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
	var estimate *guide.Quote
	if report.Buildable {
		if estimate, err = guide.NewQuote(f.cmd.Context(), report, f.pace); err != nil {
			return false, err
		}
	}
	price, err := describe.PriceOf(f.cmd.Context(), report)
	if err != nil {
		return false, err
	}
	if f.json {
		err = f.printJSON(path, d, report, estimate, price)
	} else {
		err = f.printText(path, d, report, estimate, price)
	}
	warn(path, report)
	return report.Buildable, err
}

func warn(path string, report *parity.Report) {
	for _, warning := range describe.Warnings(report) {
		note("%s: warning: %s", words.OneLine(path), warning)
	}
}

func (f *checkFlags) facts(d *design.Design, report *parity.Report, estimate *guide.Quote) []describe.Fact {
	units := describe.Metric
	if f.inches {
		units = describe.Inches
	}
	var work *quote.Work
	if estimate != nil {
		work = &quote.Work{Cubes: report.Cubes, Turns: estimate.Turns, Estimated: estimate.TurnsEstimated}
	}
	return describe.QuoteFacts(d, report, units, work, quote.Pace(f.pace))
}

func (f *checkFlags) printText(path string, d *design.Design, report *parity.Report, estimate *guide.Quote, price describe.Price) error {
	say("%s (%s): %s\n", words.OneLine(d.Name), words.OneLine(path), report.Verdict())
	if !report.Buildable {
		wayOut, err := f.wayOut(path, report)
		if err != nil {
			return err
		}
		say("%s\n", wayOut)
	}
	for _, fact := range f.facts(d, report, estimate) {
		say("  %-10s %s", fact.Label, fact.Text)
	}
	if price.Text != "" {
		say("  %-10s %s", "Paste", price.Text)
	}
	label := "Pairs"
	for i, pair := range report.Pairs() {
		if report.Pasted > 0 { // stickers take the place of some pairs, or of all
			break
		}
		if i == maxListedPlaces {
			say("  %-10s and %s more; --json lists them all", label, words.Number(report.ParityPairs-i))
			break
		}
		say("  %-10s %d: mirror cube at %v, standard at %v", label, i+1, pair.Mirror, pair.Standard)
		label = ""
	}
	label = "Leaks"
	leaks := report.Leaks()
	for i, leak := range leaks {
		if i == maxListedPlaces {
			say("  %-10s and %s; --json lists them all", label, words.Count(len(leaks)-i, "more cube"))
			break
		}
		say("  %-10s a suppressed color on %s of the cube at %v: %s",
			label, words.Count(leak.Stickers, "free sticker"), leak.At, words.List(leak.Faces, "and"))
		label = ""
	}
	if !report.Buildable {
		say("\n%s", f.reasons(path, report, f.faults))
	}
	if f.cubes {
		say("")
		for c := range d.Layout().All() {
			say("  %-16v %s  %s", c.At, describe.Letters(d.Labels, c.Stickers()), report.Fit(c))
		}
	}
	return nil
}

func (f *checkFlags) printJSON(path string, d *design.Design, report *parity.Report, estimate *guide.Quote, price describe.Price) error {
	var pasted *int // written even if it is 0
	if d.Paste {
		pasted = &report.Pasted
	}
	object, err := json.Marshal(struct {
		File string `json:"file"`
		*parity.Report
		Pasted    *int               `json:"pasted,omitempty"`
		ToPaste   map[cube.Color]int `json:"to_paste,omitzero"`
		Pairs     []parity.Pair      `json:"pairs"`
		Leaks     []parity.Leak      `json:"leaks"`
		BoxCounts []design.BoxCounts `json:"box_counts"`
		Extra     int                `json:"extra_cubes"`
		*guide.Quote
	}{path, report, pasted, price.Colors, report.Pairs(), report.Leaks(), d.BoxCounts(), extra.Of(report).Count(), estimate})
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
