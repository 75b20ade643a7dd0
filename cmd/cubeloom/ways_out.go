package main

import (
	"fmt"
	"os"
	"slices"
	"strconv"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/design/suggest"
	"github.com/cubeloom/cubeloom/internal/base/shell"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/describe"
	"github.com/cubeloom/cubeloom/internal/solver/allot"
	"github.com/cubeloom/cubeloom/parity"
)

const (
	maxListedFaults = 3
	// maxSearchedCubes is the most exposed cubes for which a verdict waits for a suggestion.
	maxSearchedCubes = 50_000
)

// wayOut says what to do about a design that cannot be built. Other colors and turns come first, since they keep
// every figure and take only cubes; then pasted stickers, which keep the picture; then changed stickers.
func (f *designFlags) wayOut(path string, report *parity.Report) (string, error) {
	d := report.Design()
	if lacking := allot.SupplyOf(d).Lacks(report.Cubes); lacking > 0 {
		return fmt.Sprintf("It takes %s more in any case, which neither suggest nor repair can save.", words.Count(lacking, "cube")), nil
	}
	result := &suggest.Result{CutShort: true}
	if !hasMoreExposed(d.Layout(), maxSearchedCubes) {
		var err error
		if result, err = suggest.Colorings(f.cmd.Context(), d, suggest.Options{Limit: 1, Quick: true, RecolorOverrides: true}); err != nil {
			return "", err
		}
	}
	suggestIt := f.command("suggest", path, "-o", freeName(stem(path)+"-buildable"))
	repairIt := f.command("repair", path, "-o", freeName(stem(path)+"-repaired"))
	byStickers := "To change the fewest stickers, run this:\n  " + repairIt
	if !slices.ContainsFunc(report.Problems, func(p parity.Problem) bool { return p.Cause == parity.CauseSuppress }) {
		byStickers = "To build it as drawn, with stickers pasted on, add this line to the design:\n  paste: true\n" +
			"Or change the fewest stickers: " + repairIt
	}
	switch found := len(result.Suggestions) > 0; {
	case found && result.CutShort:
		return "Other colors or turns will do. To find the best, run this:\n  " + suggestIt, nil
	case found:
		best := result.Suggestions[0]
		return fmt.Sprintf("To build it with %s, run this. It %s:\n  %s", describe.MirrorCubes(best), describe.Changes(best), suggestIt), nil
	case result.CutShort:
		return "Other colors or turns may do. To search for them, run this:\n  " + suggestIt + "\n" + byStickers, nil
	}
	return byStickers, nil
}

func hasMoreExposed(l *design.Layout, limit int) bool {
	for range l.Surface() {
		if limit--; limit < 0 {
			return true
		}
	}
	return false
}

// command returns a command to paste, for the design at the same iteration.
func (f *designFlags) command(name, path string, flags ...string) string {
	args := []string{name, shell.Path(path)}
	if f.cmd.Flags().Changed("iteration") {
		args = append(args, "--iteration", strconv.Itoa(f.iteration))
	}
	return shell.Command(append(args, flags...)...)
}

// freeName returns the first of stem.yaml, stem-2.yaml and so on that no file has.
func freeName(stem string) string {
	name := stem + ".yaml"
	for n := 2; ; n++ {
		if _, err := os.Lstat(name); err != nil {
			return shell.Path(name)
		}
		name = fmt.Sprintf("%s-%d.yaml", stem, n)
	}
}

// reasons says why a design cannot be built. Unless all are wanted, it gives only the first few faults of cubes.
func (f *designFlags) reasons(path string, report *parity.Report, all bool) string {
	text, ofCubes, further := "Why it cannot be built:", 0, describe.Further(report)
	for i, line := range describe.Problems(report) {
		if cause := report.Problems[i].Cause; cause != parity.CauseSuppress && cause != parity.CauseInventory {
			if ofCubes++; ofCubes > maxListedFaults && !all {
				continue
			}
		}
		text += "\n  " + line
	}
	if more := max(ofCubes-maxListedFaults, 0) + len(further); !all && more > 0 {
		return text + fmt.Sprintf("\n  and %s: %s", words.Count(more, "more fault"), f.command("check", path, "--faults"))
	}
	if len(further) > 0 {
		text += "\nFurther faults of those cubes:"
	}
	for _, line := range further {
		text += "\n  " + line
	}
	return text
}
