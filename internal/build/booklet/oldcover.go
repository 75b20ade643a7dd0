package booklet

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/describe"
)

// asPrinted returns the plan as its PDF describes it. With old cubes, the report counts the schemes that the plan
// really uses, and a take-down's name starts with "Taking down".
func asPrinted(p *plan.Plan) *plan.Plan {
	if p.From == nil {
		return p
	}
	shown, report := *p, *p.Report
	shown.Report, report.Uses = &report, p.Uses()
	if p.TakeDown {
		shown.Design = new(*p.Design)
		shown.Design.Name = "Taking down " + p.Design.Name
	}
	return &shown
}

// factsWithOld returns a cover's facts as they are for a plan that starts from old cubes.
func (doc *document) factsWithOld(facts []describe.Fact, isWall bool) []describe.Fact {
	if doc.From == nil {
		return facts
	}
	if doc.TakeDown {
		return withLabels(facts, "Size", "Work", "Time", peelLabel)
	}
	r := doc.Reuse()
	if r.Moved == 0 && r.Added == nil && r.LeftOver == nil { // the shape stands already
		facts = withLabels(facts, "Size", "Cubes to get", peelLabel, pasteLabel, "Work", "Time", "Joints", "Hanging", "Topples", "To stand", "Take care")
	}
	if !doc.hasWork() {
		facts = withLabels(facts, "Size", "Cubes to get", peelLabel)
	}
	return slices.Insert(facts, 1, doc.changeFacts(r, isWall)...)
}

func withLabels(facts []describe.Fact, labels ...string) []describe.Fact {
	return slices.DeleteFunc(facts, func(f describe.Fact) bool { return !slices.Contains(labels, f.Label) })
}

// workWithOld says how to go about a plan that starts from old cubes.
func (doc *document) workWithOld(isWall bool) string {
	const check = "If a cube does not look like its picture, stop: the turns are for that very cube."
	if doc.TakeDown {
		return "This guide brings every cube back to solved. Work from the top. " + check
	}
	text := "Lay the old cubes that change out in their order, turn each as its box says, and stack them from the bottom. "
	if isWall || doc.fewChanges {
		text = "Take one cube at a time, so that none is mixed up. Hold it as its box says, make the turns, " +
			"and set it in place without turning it over. "
	}
	if doc.isAnyCovered(isWall) {
		text += "To reach a cube, hold up or lift off those that rest on it or cover it, and put each back just as it stood. "
	}
	if doc.isZigzag {
		text += zigzagSetting + " "
	}
	if !isWall {
		text += "Seen from the front, cols count from the left, layers from the bottom and rows from the back. "
	}
	return text + check
}

// isAnyCovered reports whether an old cube may have to come out from under or behind another that is still in place.
func (doc *document) isAnyCovered(isWall bool) bool {
	standing, stays := map[design.Position]bool{}, map[design.Position]bool{}
	for _, c := range doc.From.Cubes {
		standing[doc.PositionOf(&c)] = true
	}
	for _, at := range doc.Places {
		stays[at.At] = doc.stays(at)
	}
	return slices.ContainsFunc(doc.Places, func(at plan.Place) bool {
		below := beneath(at.At)
		return standing[at.At] && (standing[below] && !stays[below] || !isWall && !stays[at.At])
	})
}

func (doc *document) changeFacts(r plan.Reuse, isWall bool) []describe.Fact {
	change := fmt.Sprintf("From “%s”. %s", words.Shorten(words.OneLine(doc.From.Spec.Name), 80),
		describe.Change(r.Kept+r.Moved, r.Untouched, r.Added != nil || r.LeftOver != nil))
	if r.Moved > 0 {
		change += " Moving: " + words.Number(r.Moved) + "; take those out first, and keep them in order."
	}
	facts := []describe.Fact{{Label: "Change", Text: change}}
	if r.Added != nil {
		text := fmt.Sprintf("%s, solved: %s.", words.Count(len(r.Added), "cube"), describeRegions(r.Added, isWall, "wherever no old cube goes"))
		if r.Unbuilt > 0 {
			text += " The old guide had " + words.Number(r.Unbuilt) + " of them, not yet built."
		}
		facts = append(facts, describe.Fact{Label: "Cubes to add", Text: text})
	}
	if r.LeftOver != nil {
		text := fmt.Sprintf("%s, from the old places: %s.", words.Count(len(r.LeftOver), "cube"),
			describeRegions(r.LeftOver, doc.oldInRows, "all that the new design does not take"))
		if turns := doc.turnsBack(); turns > 0 {
			text += " Take them off first, from the top. This guide brings them back to solved in " + words.Count(turns, "turn") + "."
		} else if doc.Spare != nil {
			text += " Take them off first. They need no turns to be solved."
		}
		facts = append(facts, describe.Fact{Label: "Left over", Text: text})
	}
	return facts
}

// maxRegions is the most ranges of positions that a cover names in one fact.
const maxRegions = 8

// regionsOf joins positions. Those that go by column and row are taken to lie in one plane, as a zigzag's do not.
func regionsOf(positions []design.Position, isWall bool) []plan.Region {
	if isWall {
		positions = slices.Clone(positions)
		for i := range positions {
			positions[i][2] = 0
		}
		slices.SortFunc(positions, plan.BuildingOrder)
	}
	return plan.Regions(positions)
}

// describeRegions names positions as ranges of columns and rows. It returns otherwise if that
// would take too many ranges.
func describeRegions(positions []design.Position, isWall bool, otherwise string) string {
	regions := regionsOf(positions, isWall)
	if len(regions) > maxRegions {
		return otherwise
	}
	var names []string
	for _, r := range regions {
		along := func(axis int, noun string) string {
			return span{r.First[axis], r.Last[axis] - r.First[axis] + 1}.describe(noun, rowName)
		}
		if isWall {
			names = append(names, along(0, "col")+", "+along(1, "row"))
		} else {
			names = append(names, along(0, "col")+", "+along(1, "layer")+", "+along(2, "row"))
		}
	}
	return strings.Join(names, "; ")
}
