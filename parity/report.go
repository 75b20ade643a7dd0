package parity

import (
	"fmt"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/solver/allot"
)

// Report is the verdict on a design. Its JSON form is what "cubeloom check --json" prints.
//
// That form has no layout, so a report that was read back from it has no Design:
// Pairs, Leaks, Schemes and Completed give nothing, and the other methods still answer.
type Report struct {
	Name   string      `json:"name"`
	Scheme cube.Scheme `json:"scheme"`
	// Buildable reports whether every place can be given a cube that shows its
	// stickers, and no suppressed color is painted.
	Buildable bool `json:"buildable"`
	// Size is the width, height and depth in cubes.
	Size  [3]int `json:"size"`
	Cubes int    `json:"cubes"`
	// Fillers counts the cubes with no painted sticker, hidden ones included. Any cube will do there, unturned,
	// unless it is in sight and the design suppresses colors.
	Fillers int `json:"fillers"`
	// Fits counts the cubes by their Fit to the design's scheme.
	Fits FitCounts `json:"fits"`
	// ParityPairs is the smaller of Fits.Standard and Fits.Mirror.
	ParityPairs int `json:"parity_pairs"`
	// Pasted counts the stickers to paste, if the design has Paste. No fewer will do with the cubes at hand.
	// Fits and ParityPairs are still about turning alone.
	Pasted int `json:"pasted,omitempty"`
	// Colors lists the colors that are painted, and Suppressed the rest.
	Colors     []cube.Color `json:"colors"`
	Suppressed []cube.Color `json:"suppressed"`
	// LeakingStickers counts the free stickers in sight that show a color of the design's Suppress after a
	// guide's turns, on cubes where no turns can avoid that. Leaks says where they are. They do not change the verdict.
	LeakingStickers int             `json:"leaking_stickers"`
	Symmetry        design.Symmetry `json:"symmetry"`
	// ColorSymmetry also counts the motions that exchange colors.
	ColorSymmetry ColorSymmetry `json:"color_symmetry"`
	// Dimension is that of the top-level seed, and ShapeDimension that of a
	// carved shape. Each is nil if the design has none.
	Dimension      *float64 `json:"dimension"`
	ShapeDimension *float64 `json:"shape_dimension"`
	// ColorDimensions are those of the first painting with rules, and nil without one.
	ColorDimensions map[cube.Color]float64 `json:"color_dimensions,omitzero"`
	// Uses counts the cubes of each scheme that the design takes, with as few
	// mirror cubes as possible. Short is the part of those that the inventory lacks.
	Uses  []design.Stock `json:"uses"`
	Short []design.Stock `json:"short"`
	// SizeMM and WeightG are those of the whole design. A zigzag is measured along its row of columns.
	SizeMM  [3]float64 `json:"size_mm"`
	WeightG float64    `json:"weight_g"`
	// Unsupported counts the cubes above the bottom layer with nothing beneath
	// them, and Parts the groups of cubes that touch face to face.
	Unsupported int `json:"unsupported"`
	Parts       int `json:"parts"`
	// Joints says how those parts meet.
	Joints design.Joints `json:"joints"`
	// Topples reports whether a part that rests on the table would tip over, and Toppling lists those parts.
	// They do not change Buildable.
	Topples  bool              `json:"topples"`
	Toppling []design.Toppling `json:"toppling"`
	// Joining says how to hold up the parts that have no cube on the table, and is nil if there are none.
	// It does not change Buildable.
	Joining *design.Joining `json:"joining,omitempty"`
	// Core is the space inside a hollow design, and nil if there is none.
	Core *design.Core `json:"core,omitempty"`
	// Problems says why the design cannot be built, with one entry for each reason. An impossible cube is counted
	// once, under its plainest fault.
	Problems []Problem `json:"problems"`
	// Further lists the other faults of the impossible cubes, with one entry for each reason. A
	// cube may be counted in several.
	Further []Problem `json:"further_problems"`
	// Warnings are things to know that do not change the verdict.
	Warnings []string `json:"warnings"`
	// OwnSchemes gives the colors, in the order of cube.Faces, of each scheme
	// named above that is not built in.
	OwnSchemes map[string][6]cube.Color `json:"own_schemes,omitempty"`

	design      *design.Design
	checked     design.Design // a copy of the design as it was then
	supply      *allot.Supply
	suppression *allot.Suppression
	paster      *allot.Paster
	patterns    []pattern
	index       func() map[patternKey]int32
}

// Design returns the design that was checked, or nil if there is none:
// the report did not come from Check, or has a problem of CauseInvalid.
func (r *Report) Design() *design.Design {
	if r == nil {
		return nil
	}
	return r.design
}

// IsFor reports whether the verdict holds for d: Check made the report from d or
// from a copy of it, and the Scheme, Suppress, Inventory and Paste are still the same.
func (r *Report) IsFor(d *design.Design) bool {
	if r.Design() == nil {
		return false
	}
	was := &r.checked
	return was.Layout() == d.Layout() && was.Scheme == d.Scheme && slices.Equal(was.Suppress, d.Suppress) &&
		slices.Equal(was.Inventory, d.Inventory) && (was.Inventory == nil) == (d.Inventory == nil) && was.Paste == d.Paste
}

// ColorSymmetry describes the rotations and reflections that keep a design if colors may be exchanged.
type ColorSymmetry struct {
	// Order counts them, with those that keep every color. It is a multiple of Symmetry.Order.
	Order int `json:"order"`
	// Exchanges lists those that exchange colors.
	Exchanges []design.Motion `json:"exchanges"`
}

// FitCounts counts cubes by their Fit. Hidden cubes fit either.
type FitCounts struct {
	Standard int `json:"standard"`
	Mirror   int `json:"mirror"`
	Either   int `json:"either"`
	Neither  int `json:"neither"`
}

// Verdict sums the report up in a few words, such as "buildable with 4 parity pairs", which ends in
// ", but would topple" if it Topples, or else in ", but would fall apart" if it needs Joining.
// The zero Report gives "not checked".
func (r *Report) Verdict() string {
	if r == nil || !r.Buildable && len(r.Problems) == 0 {
		return "not checked"
	}
	if !r.Buildable {
		return "cannot be built: " + r.obstacle()
	}
	if r.Topples {
		return r.price() + ", but would topple"
	}
	if r.Joining != nil {
		return r.price() + ", but would fall apart"
	}
	return r.price()
}

// price is the verdict on the cubes of a buildable design.
func (r *Report) price() string {
	mirrors := r.mirrors()
	pairs, pasted := words.Count(r.ParityPairs, "parity pair"), words.Count(r.Pasted, "pasted sticker")
	switch {
	case r.Pasted > 0 && mirrors > 0:
		return fmt.Sprintf("buildable with %s and %s", words.Count(mirrors, "mirror cube"), pasted)
	case r.Pasted > 0:
		return "buildable with " + pasted
	case mirrors == 0:
		return "buildable with no mirror cubes"
	case mirrors == r.ParityPairs:
		return "buildable with " + pairs
	case r.ParityPairs == 0 || mirrors < r.ParityPairs:
		return "buildable with " + words.Count(mirrors, "mirror cube")
	}
	return fmt.Sprintf("buildable with %s and %s", pairs, words.Count(mirrors-r.ParityPairs, "more mirror cube"))
}

// mirrors counts the mirror cubes in Uses.
func (r *Report) mirrors() (cubes int) {
	supply := allot.SupplyOf(&design.Design{Scheme: r.Scheme})
	for _, stock := range r.Uses {
		if supply.IsMirror(stock.Scheme) {
			cubes += stock.Cubes
		}
	}
	return cubes
}

func (r *Report) obstacle() string {
	var obstacles []string
	impossible := 0
	for _, p := range r.Problems {
		switch p.Cause {
		case CauseSuppress:
			obstacles = append(obstacles, "a suppressed color shows")
		case CauseInvalid:
			obstacles = append(obstacles, p.Reason)
		case CauseInventory:
			obstacles = append(obstacles, "the inventory is "+words.Count(p.Cubes, "cube")+" short")
		default:
			impossible += p.Cubes
		}
	}
	if impossible > 0 {
		obstacles = append([]string{words.Count(impossible, "impossible cube")}, obstacles...)
	}
	return words.List(slices.Compact(obstacles), "and")
}
