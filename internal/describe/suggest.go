package describe

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/design/suggest"
)

// Search returns a sentence for each thing to know about a search for colorings. If it found none, they say why.
func Search(r *suggest.Result, o suggest.Options) (notes []string) {
	if len(r.Suggestions) == 0 {
		if r.CutShort {
			notes = append(notes, "The search stopped at its limit of work, so a coloring may exist.")
		}
		return append(notes, "No coloring was found that can be built. "+strings.TrimSpace(r.Tried+"\n"+r.Advice))
	}
	if r.CutShort {
		notes = append(notes, "The search stopped at its limit of work, so there may be better colorings.")
	}
	if r.Unpaired && !o.Unpair {
		notes = append(notes, "Nothing works with the paired faces alike, so these let them differ.")
	}
	return notes
}

// KeptSymmetry says how much of a design's symmetry a coloring keeps, if it had any.
func KeptSymmetry(given, lost []design.Motion) (notes []string) {
	order, fewer := len(ColorKeeping(given)), len(ColorKeeping(lost))
	if fewer > 0 {
		notes = append(notes, fmt.Sprintf("keeps symmetry of order %d, of %d", order-fewer, order))
	} else if order > 1 {
		notes = append(notes, fmt.Sprintf("keeps the symmetry of order %d", order))
	}
	if exchanges := len(given) - order; exchanges > 0 {
		notes = append(notes, fmt.Sprintf("keeps %d of %d color exchanges", exchanges-(len(lost)-fewer), exchanges))
	}
	return notes
}

// ColorKeeping returns the motions that exchange no colors.
func ColorKeeping(motions []design.Motion) []design.Motion {
	return slices.DeleteFunc(slices.Clone(motions), func(m design.Motion) bool { return !m.KeepsColors() })
}
