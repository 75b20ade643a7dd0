package describe

import (
	"fmt"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/solver/pieces"
)

// Reuse has the fields of guide.Reuse, which this package cannot import.
type Reuse struct {
	Kept, Moved, Untouched int
	Added                  []design.Stock
	Unbuilt                int
	LeftOver               []design.Position
	TurnsBack              int
}

// Cubes returns "23 japanese and 4 japanese-mirror cubes", or "1 western cube".
func Cubes(names cube.SchemeNames, stocks []design.Stock) string {
	if len(stocks) == 1 && stocks[0].Cubes == 1 {
		return Stocks(names, stocks) + " cube"
	}
	return Stocks(names, stocks) + " cubes"
}

// PlanTotals sums up the work in a plan.
func PlanTotals(names cube.SchemeNames, uses []design.Stock, patterns, turns int) string {
	return fmt.Sprintf("%s, %s, %s in all",
		Cubes(names, uses), words.Count(patterns, "different pattern"), words.Count(turns, "turn"))
}

// OldCubes says what becomes of the old cubes, and which new cubes go to the added positions. If some are left over
// although others are added, the note says why.
func OldCubes(names cube.SchemeNames, r Reuse, added []design.Position) (lines []string, note string) {
	lines = append(lines, Change(r.Kept+r.Moved, r.Untouched, added != nil || r.LeftOver != nil))
	lines = append(lines, fmt.Sprintf("Old cubes: %s in place (%s unchanged), %s moved",
		words.Number(r.Kept), words.Number(r.Untouched), words.Number(r.Moved)))
	if added != nil {
		lines = append(lines, fmt.Sprintf("Add %s, solved (%s), at %s",
			words.Count(len(added), "cube"), Stocks(names, r.Added), regionsOf(added)))
	}
	if r.Unbuilt > 0 {
		lines[len(lines)-1] += "; the old guide had " + words.Number(r.Unbuilt) + " of them, not yet built"
	}
	if r.LeftOver != nil {
		lines = append(lines, fmt.Sprintf("Left over: %s, from %s",
			words.Count(len(r.LeftOver), "cube"), regionsOf(r.LeftOver)))
	}
	if r.TurnsBack > 0 {
		lines[len(lines)-1] += "; back to solved in " + words.Count(r.TurnsBack, "more turn")
	}
	if added != nil && r.LeftOver != nil {
		note = "The scheme of those left over cannot show the remaining patterns, or is used up in the inventory."
	}
	return lines, note
}

// Change says in a sentence how many of the old cubes that a design uses again need any work. IsReshaped says that
// cubes are also added or left over.
func Change(used, untouched int, isReshaped bool) string {
	changed, noun := used-untouched, "cube"
	if isReshaped {
		noun = "reused cube"
	}
	switch {
	case used == 0:
		return "None of the old cubes is used again."
	case changed == 0 && !isReshaped:
		return "Nothing changes: every cube already shows the right stickers where it stands."
	case changed == 0:
		return "Every " + noun + " stays as it is."
	case untouched == 0:
		return "Every " + noun + " changes."
	}
	verb, rest := "change", "the other "+words.Number(untouched)+" stay as they are"
	if changed == 1 {
		verb = "changes"
	}
	if untouched == 1 {
		rest = "the other stays as it is"
	}
	return fmt.Sprintf("%s of %s %s, and %s.", words.Number(changed), words.Count(used, noun), verb, rest)
}

func regionsOf(positions []design.Position) string {
	const most = 4
	var names []string
	for i, r := range plan.Regions(positions) {
		if i == most {
			return words.List(append(names, "elsewhere"), "and")
		}
		names = append(names, r.First.String())
		if r.Last != r.First {
			names[i] += " to " + r.Last.String()
		}
	}
	return words.List(names, "and")
}

// FewBuilders says that only some of the builders get a share.
func FewBuilders(busy, builders int) string {
	return fmt.Sprintf("There is work for only %d of the %d builders.", busy, builders)
}

// StickerWork says what a plan peels off and pastes on, in a line each.
func StickerWork(labels cube.Labels, paste pieces.Tally, peel int) (lines []string) {
	if peel > 0 {
		lines = append(lines, "Peel off "+words.Count(peel, "pasted sticker")+" before any turn.")
	}
	if paste.Total() > 0 {
		lines = append(lines, "Paste "+Stickers(labels, paste)+" after the turns.")
	}
	return lines
}
