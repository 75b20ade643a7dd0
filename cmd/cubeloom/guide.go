package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/guide"
	"github.com/cubeloom/cubeloom/internal/base/measure"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/extra"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/describe"
	"github.com/cubeloom/cubeloom/internal/guidefile"
	"github.com/cubeloom/cubeloom/parity"
	"github.com/cubeloom/cubeloom/solve"
)

type guideFlags struct {
	*designFlags
	output             *output
	paper, block       string
	printing           guide.PDFOptions
	effort             int
	onePage, scrambled bool
	searchFlags
	reuseFlags

	isDesign bool        // the argument has been read, and is one
	plan     *guide.Plan // nil until it is read or its turns are found
}

func guideCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "guide DESIGN|GUIDE -o FILE",
		Short: "Write the turns for every cube, as a guide to build from",
		Long: `Guide finds the turns for every cube and replays them against the design. If the
design cannot be built, it writes nothing and exits with 1.

Keep the guide that you build from: it is the only record of the hidden stickers.
Given in place of a design, it is printed again with the same turns. A guide is replaced by one
with other turns only if you give --force.

Formats, by the extension of -o:
  .pdf         to print: blocks of a wall, or cards and layers of a sculpture
  .html        one file that shows each cube and turn on a tablet or a phone
  .json, .csv  a list of every cube, with its turns
  .png, .svg   a whole wall on one lettered sheet, without turns

On an iPad, Files and Mail show a .html file but do not run it. There, go to the studio's
static site in Safari, and open the guide's PDF, JSON or HTML in that.`,
		Example: `  cubeloom guide sponge.yaml -o sponge.pdf
  cubeloom guide me.yaml --block 3x3 --paper letter --bw -o me.pdf
  cubeloom guide me.yaml --beginner --builders 12 -o class.html
  cubeloom guide june.yaml --from may.pdf -o june.pdf
  cubeloom guide fixed.yaml --from me.pdf --built-rows 12 -o fixed.pdf
  cubeloom guide june.pdf --paper letter -o june-letter.pdf
  cubeloom guide june.pdf --take-down -o solved.pdf`,
		Args: arguments(1, 1, "one design or guide"),
	}
	f := &guideFlags{designFlags: addDesignFlags(cmd)}
	f.output = addOutput(cmd, "write the guide to `FILE`")
	f.output.keep = f.protectOldGuide
	cmd.Flags().StringVar(&f.paper, "paper", "a4", "print on this `PAPER`: a4 or letter")
	cmd.Flags().StringVar(&f.block, "block", "", "put `WxH` cubes of a wall on a page (default: 4x5, or 3x5 with two sides)")
	cmd.Flags().BoolVar(&f.printing.BlackAndWhite, "bw", false, "print in black and white")
	addEffortFlag(cmd, &f.effort)
	addPaceFlag(cmd, &f.printing.Pace)
	f.addSheetFlag()
	addSearchFlags(cmd, &f.searchFlags)
	addReuseFlags(cmd, &f.reuseFlags)
	f.addClassFlags()
	groupFlags(cmd, "On paper", "paper", "bw", "block", "one-page", "pace")
	groupFlags(cmd, "Who builds", "beginner", "builders")
	groupFlags(cmd, "Cubes that are not solved", "from", "built-rows", "take-down", "scrambled")
	groupFlags(cmd, "Turns", "avoid", "quick", "effort")
	choices(cmd, "paper", "a4", "letter")
	cmd.RunE = func(cmd *cobra.Command, args []string) error { return f.guide(args[0]) }
	return cmd
}

func addEffortFlag(cmd *cobra.Command, effort *int) {
	cmd.Flags().IntVar(effort, "effort", 1, "search `N` times as long for shorter turns")
}

func (f *guideFlags) readOptions() error {
	if f.output.path == "" {
		return errors.New("say where to write the guide, as in -o guide.pdf")
	}
	paper, err := guide.ParsePaper(f.paper)
	if err != nil {
		return err
	}
	f.printing.Paper = paper
	if f.block != "" {
		sides, err := measure.ParseSize(f.block)
		if err != nil || len(sides) > 2 || slices.Max(sides) > guide.MaxBlock {
			return fmt.Errorf("--block is columns and rows, as in 4x5, each from 1 to the limit of %d; not %s", guide.MaxBlock, words.Quote(f.block))
		}
		f.printing.Block = [2]int{sides[0], sides[len(sides)-1]}
	}
	return checkRange(f.cmd, "effort", f.effort, 1, solve.MaxEffort)
}

func (f *guideFlags) guide(path string) error {
	extension, outputErr := f.output.checkName([]string{".pdf", ".html", ".json", ".csv", ".png", ".svg"}, path, f.from)
	if err := cmp.Or(f.readOptions(), f.checkReuse(path), outputErr, f.checkClassFlags(extension)); err != nil {
		return err
	}
	if f.wantsSheet(extension) {
		return f.guideSheet(path, extension)
	}
	if f.takeDown {
		return f.guideTakeDown(path, extension)
	}
	d, err := f.readSubject(path)
	if err != nil {
		return err
	}
	if err := formatOf(extension).Check(d, f.printing); err != nil {
		return err
	}
	if f.from != "" {
		if err := f.readOld(f.from, d); err != nil {
			return err
		}
	}
	// The verdict and the warnings come before the file is opened and the search begins.
	if f.isDesign && !f.mayGetGuide(path, parity.Check(d)) {
		return statusUnbuildable
	}
	if f.scrambled {
		return f.writePatterns(extension, d)
	}
	f.noteIdleFlags(extension, d)
	if err := f.write(extension, d); err != nil {
		return err
	}
	plan := f.plan
	totals := plan.Totals()
	say("%s: %s", words.OneLine(d.Name), describe.PlanTotals(plan.Report().Design().SchemeNames, plan.Uses(), totals.Patterns, totals.Turns))
	if f.old.Len() > 0 {
		sayReuse(plan)
	}
	sayExtra(extra.Of(plan.Report()), plan.Report().Cubes)
	sayStickers(plan)
	if !f.isDesign {
		say("The turns are those of %s.", words.OneLine(path))
	}
	say("Wrote %s", f.output.path)
	return nil
}

// sayExtra follows a count of a design's own cubes.
func sayExtra(cubes extra.Cubes, own int) {
	if text := cubes.InAll(own); text != "" {
		say("To stand, it takes %s.", text)
	}
}

// mayGetGuide reports whether a design can be built. It prints the warnings, and the way out if it cannot.
func (f *designFlags) mayGetGuide(path string, report *parity.Report) bool {
	warn(path, report)
	if !report.Buildable {
		wayOut, err := f.wayOut(path, report)
		if err != nil {
			wayOut = err.Error()
		}
		note("%v.\n%s\n%s", &guide.UnbuildableError{Report: report}, wayOut, f.reasons(path, report, false))
	}
	return report.Buildable
}

func (f *guideFlags) noteIdlePages(extension string, d *design.Design) {
	switch {
	case extension == ".html":
		noteIdle(f.cmd, "a .html file has no pages", "paper", "block", "bw", "pace")
	case extension != ".pdf":
		noteIdle(f.cmd, "a "+extension+" file has no pages", "paper", "block", "bw", "pace", "builders")
	case f.printing.Beginner:
		noteIdle(f.cmd, "a guide for beginners has a strip for each cube, and no blocks", "block")
	case !plan.IsInRows(d.Layout()):
		noteIdle(f.cmd, "only a wall is built in blocks, and a sculpture in layers", "block")
	default:
		noteEmpty(f.cmd, "block")
	}
}

func (f *guideFlags) noteIdleFlags(extension string, d *design.Design) {
	f.noteIdlePages(extension, d)
	if _, isWall := d.Layout().Wall(); !isWall && len(d.Suppress) > 0 {
		return // keeping colors off the other faces takes a search too
	}
	searched := func(p design.Pattern) bool { return takesEffort(&p.Stickers) }
	if (f.cmd.Flags().Changed("effort") || f.quick) && !slices.ContainsFunc(d.Layout().Patterns(), searched) {
		noteIdle(f.cmd, whyEffortIsIdle, "effort", "quick")
	}
}

// findTurns makes the plan. For a take-down the design is nil.
func (f *guideFlags) findTurns(d *design.Design) (*guide.Plan, error) {
	o := guide.Options{Effort: f.effort, Quick: f.quick, Avoid: f.avoid, Progress: newProgress("Finding turns")}
	o, err := o.ForPDF(f.printing)
	if err != nil {
		return nil, err
	}
	if f.takeDown {
		return guide.TakeDown(f.cmd.Context(), f.old, o)
	}
	o.From = f.old
	return guide.New(f.cmd.Context(), d, o)
}

// write makes the plan once the file is open, so that a folder that cannot be written shows at once.
func (f *guideFlags) write(extension string, d *design.Design) error {
	return f.output.write(func(w io.Writer) (err error) {
		if f.plan == nil {
			if f.plan, err = f.findTurns(d); err != nil {
				return err
			}
		}
		format := formatOf(extension)
		if format == guidefile.PDF || format == guidefile.HTML {
			f.noteIdleBuilders(f.plan.Builders(f.printing))
		}
		if format == guidefile.PDF {
			noteEach(describe.BoxesInGuide(f.plan.Report().Design()))
		}
		return format.Write(f.cmd.Context(), w, f.plan, f.printing)
	})
}

func formatOf(extension string) guidefile.Format { return guidefile.Format(extension[1:]) }
