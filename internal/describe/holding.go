package describe

import (
	"slices"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/parity"
)

// Holding returns those of the Facts that say what will not stand by itself, after the cubes that hollowing would save.
func Holding(d *design.Design, r *parity.Report, hollowSaves int) []Fact {
	facts := slices.DeleteFunc(Facts(d, r), func(f Fact) bool {
		return !slices.Contains([]string{"Extra", "Support", "Joints", "Hanging", "Topples", "To stand", "Margin"}, f.Label)
	})
	hollow := "it would save nothing, since every cube touches the open air"
	if hollowSaves > 0 {
		hollow = `"hollow: true" in the design would save ` + words.Count(hollowSaves, "cube") + ", and leave " + words.Number(r.Cubes-hollowSaves)
	}
	return slices.Insert(facts, 0, Fact{"Hollow", hollow})
}
