package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/design/suggest"
)

func colorKeeping(motions []design.Motion) []design.Motion {
	return slices.DeleteFunc(slices.Clone(motions), func(m design.Motion) bool { return !m.KeepsColors() })
}

// symmetryNotes says how much of a design's symmetry a coloring keeps, if it had any.
func symmetryNotes(given, lost []design.Motion) (notes []string) {
	order, fewer := len(colorKeeping(given)), len(colorKeeping(lost))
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

// lostLine is a comment that names the first few motions that no longer keep every color.
func lostLine(lost []design.Motion) string {
	const named = 3
	var names []string
	for _, m := range colorKeeping(lost) {
		names = append(names, m.String())
	}
	if len(names) == 0 {
		return ""
	}
	if len(names) > named {
		names = append(names[:named], fmt.Sprintf("and %d more", len(names)-named))
	}
	return "# Loses " + strings.Join(names, "; ") + "\n"
}

// lostOrNone is nil only where symmetry was not looked at.
func lostOrNone(result suggest.Result, s suggest.Suggestion) []design.Motion {
	if result.Motions == nil {
		return nil
	}
	return append([]design.Motion{}, s.Lost...)
}
