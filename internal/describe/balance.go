package describe

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/extra"
	"github.com/cubeloom/cubeloom/parity"
)

// Address names a position, as check or a guide does.
type Address func(design.Position) string

// someOf names the first few items, and counts the rest.
func someOf[T any](items []T, noun string, name func(T) string) string {
	const most = 4
	var names []string
	for _, item := range items[:min(len(items), most)] {
		names = append(names, name(item))
	}
	if len(items) > most {
		names = append(names, "and "+words.Count(len(items)-most, "more "+noun))
	}
	return strings.Join(names, "; ")
}

// Topples says what would tip over and toward which side, or returns "" if nothing would.
func Topples(r *parity.Report, address Address) string {
	switch {
	case !isJoined(r):
		return tipping("even glued together", r.Toppling, r.Parts == 1, address)
	case len(r.Joining.Toppling) > 0:
		isWhole := r.Parts-r.Joints.Edges-r.Joints.Corners == 1
		return tipping("even joined and glued together", r.Joining.Toppling, isWhole, address)
	}
	return tipping("until it is joined", r.Toppling, false, address)
}

func isJoined(r *parity.Report) bool { return r.Joining != nil && len(r.Joining.Cubes) > 0 }

func tipping(when string, parts []design.Toppling, isWhole bool, address Address) string {
	toward := func(part design.Toppling) string {
		var sides []string
		for _, side := range part.Toward {
			sides = append(sides, side.String())
		}
		return " toward the " + strings.Join(sides, " ")
	}
	switch {
	case len(parts) == 0:
		return ""
	case isWhole:
		return when + ", it would tip over" + toward(parts[0])
	case len(parts) == 1:
		return when + ", the part at " + address(parts[0].At) + " would tip over" + toward(parts[0])
	}
	return when + ", " + words.Count(len(parts), "part") + " would tip over: " +
		someOf(parts, "part", func(part design.Toppling) string { return "at " + address(part.At) + toward(part) })
}

// Material says what the extra cubes may be.
func Material(r *parity.Report) string {
	needsWeight := func(part design.Toppling) bool { return part.NeedsWeight }
	if r.Joining != nil && r.Joining.NeedsWeight || slices.ContainsFunc(extra.Toppling(r), needsWeight) {
		return "plain cubes glued on, since their weight is needed"
	}
	return "plain cubes or clear blocks"
}

// ToStand says what keeps the parts from tipping over. It returns "" if none would, and none need joining.
func ToStand(r *parity.Report, address Address) string {
	if isJoined(r) && len(r.Joining.Toppling) == 0 {
		if len(r.Joining.Floating) > 0 {
			return "once joined and glued together, all that rests on the table needs no supports"
		}
		return "once joined and glued together, it needs no supports"
	}
	var notes []string
	fewest := "the fewest that will do"
	for _, part := range extra.Toppling(r) {
		if !part.Fewest && !isUnhelped(part) {
			fewest = "though fewer may do"
		}
	}
	if c := extra.Of(r); c.Supports != nil {
		what := "supports of " + words.Count(c.Count()-len(c.Joining), "extra cube")
		if c.Count()-len(c.Joining) == 1 {
			what = "1 extra cube as a support"
		}
		notes = append(notes, fmt.Sprintf("add %s, %s (%s): %s", what, fewest, Material(r), SupportPlaces(c.Supports, address)))
	}
	if text := Unhelped(r, address); text != "" {
		notes = append(notes, text)
	}
	return strings.Join(notes, "; ")
}

// SupportPlaces names the first few supports, each with its height.
func SupportPlaces(supports []design.Support, address Address) string {
	return someOf(supports, "support", func(s design.Support) string { return words.Number(s.Cubes) + " high at " + address(s.At) })
}

func isUnhelped(part design.Toppling) bool { return len(part.Supports) == 0 }

// Unhelped says which parts no supports can keep from tipping over, or returns "" if there are none.
func Unhelped(r *parity.Report, address Address) string {
	parts := slices.DeleteFunc(slices.Clone(extra.Toppling(r)), func(part design.Toppling) bool { return !isUnhelped(part) })
	if len(parts) == 0 {
		return ""
	}
	return "other parts leave no room for supports, so fix to the table " +
		someOf(parts, "part", func(part design.Toppling) string { return "the part at " + address(part.At) })
}

// Balance returns the facts that say how to make a design stand.
func Balance(r *parity.Report, address Address) []Fact {
	return slices.DeleteFunc([]Fact{
		{"Joints", Joints(r, address)},
		{"Hanging", Hanging(r, address)},
		{"Topples", Topples(r, address)},
		{"To stand", ToStand(r, address)},
		{"Margin", Margin(r)},
	}, func(f Fact) bool { return f.Text == "" })
}
