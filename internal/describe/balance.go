package describe

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/voxel"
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

// Topples says which parts would tip over and toward which side, or returns "" if none would.
func Topples(r *parity.Report, address Address) string {
	toward := func(part design.Toppling) string {
		var sides []string
		for _, side := range part.Toward {
			sides = append(sides, side.String())
		}
		return " toward the " + strings.Join(sides, " ")
	}
	switch parts := r.Toppling; {
	case len(parts) == 0:
		return ""
	case r.Parts == 1:
		return "even glued together, it would tip over" + toward(parts[0])
	case len(parts) == 1:
		return "even glued together, the part at " + address(parts[0].At) + " would tip over" + toward(parts[0])
	}
	return "even glued together, " + words.Count(len(r.Toppling), "part") + " would tip over: " +
		someOf(r.Toppling, "part", func(part design.Toppling) string { return "at " + address(part.At) + toward(part) })
}

// Supports returns those of all parts.
func Supports(r *parity.Report) (all []design.Support) {
	for _, part := range r.Toppling {
		all = append(all, part.Supports...)
	}
	return all
}

// ToStand says what keeps the parts from tipping over, or returns "" if none would.
func ToStand(r *parity.Report, address Address) string {
	var notes []string
	var unhelped []design.Toppling
	cubes, fewest, material := 0, "the fewest that will do", "plain cubes or clear blocks"
	for _, part := range r.Toppling {
		if len(part.Supports) == 0 {
			unhelped = append(unhelped, part)
		} else if !part.Fewest {
			fewest = "though fewer may do"
		}
		if part.NeedsWeight {
			material = "plain cubes glued on, since their weight is needed"
		}
		for _, s := range part.Supports {
			cubes += s.Cubes
		}
	}
	if cubes > 0 {
		column := func(s design.Support) string {
			return fmt.Sprintf("%s high at %s", words.Number(s.Cubes), address(s.At))
		}
		notes = append(notes, fmt.Sprintf("add supports of %s, %s (%s): %s",
			words.Count(cubes, "extra cube"), fewest, material, someOf(Supports(r), "support", column)))
	}
	if unhelped != nil {
		notes = append(notes, "other parts leave no room for supports, so fix to the table "+
			someOf(unhelped, "part", func(part design.Toppling) string { return "the part at " + address(part.At) }))
	}
	return strings.Join(notes, "; ")
}

// Halfway says when a design that stands in the end, with its supports, would tip over while it is glued up layer by
// layer. It returns "" if it never would, or is too large to try. Layer is the guide's word for one.
func Halfway(r *parity.Report, layer string) string {
	const maxPlaces, maxLayers = 1_000_000, 200
	size := space.Vec(r.Size)
	isUnhelped := func(part design.Toppling) bool { return len(part.Supports) == 0 }
	if r.Unsupported == 0 || size[1] > maxLayers || size[0]*size[1] > maxPlaces/size[2] || slices.ContainsFunc(r.Toppling, isUnhelped) {
		return ""
	}
	layout, heights := r.Design().Layout(), make([]int, size[0]*size[2])
	for _, s := range Supports(r) {
		heights[s.At[2]*size[0]+s.At[0]] = s.Cubes
	}
	cubes := voxel.FromCells(size, func(p space.Vec) bool {
		_, isCube := layout.At(design.Position(p))
		return isCube || p[1] < heights[p[2]*size[0]+p[0]]
	})
	whole := voxel.FromCells(size, func(p space.Vec) bool { return cubes.Has(p) || layout.InCore(design.Position(p)) })
	first, last := 0, 0
	for built := size[1] - 1; built > 1; built-- {
		if whole.Lowest(built).Falls(cubes) != nil {
			first, last = built, max(last, built)
		}
	}
	if first == 0 {
		return ""
	}
	return fmt.Sprintf("even glued, a part would tip over once %[1]s %[2]d is on, so prop it until %[1]s %[3]d is glued in place", layer, first, last+1)
}
