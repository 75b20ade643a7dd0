// Package extra says which cubes a design needs beyond its own in order to stand: joining cubes and supports.
// They have no card and no place in a plan. All that counts or draws them asks here.
package extra

import (
	"iter"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/parity"
)

// Kind is the letter that an extra cube has on a map.
type Kind string

// The kinds of extra cubes.
const (
	Joining Kind = "J"
	Support Kind = "S"
)

// Noun returns "joining cube" or "support cube".
func (k Kind) Noun() string {
	if k == Joining {
		return "joining cube"
	}
	return "support cube"
}

// Cubes are the extra cubes of a design. The zero value has none.
type Cubes struct {
	Joining  []design.Position
	Supports []design.Support
}

// Of returns those of a checked design.
func Of(r *parity.Report) (c Cubes) {
	if r.Joining != nil {
		c.Joining = r.Joining.Cubes
	}
	for _, part := range Toppling(r) {
		c.Supports = append(c.Supports, part.Supports...)
	}
	return c
}

// OfLayout is Of for a design that has not been checked.
func OfLayout(l *design.Layout) Cubes {
	r := parity.Report{Joining: l.Joining()}
	if r.Joining == nil {
		r.Toppling = l.Toppling()
	}
	return Of(&r)
}

// Toppling returns what would tip over once the joining cubes are in.
func Toppling(r *parity.Report) []design.Toppling {
	if r.Joining != nil {
		return r.Joining.Toppling
	}
	return r.Toppling
}

// Falls reports whether a design would topple or fall apart if it were built as it is.
func Falls(r *parity.Report) bool { return r.Topples || r.Joining != nil }

// Count counts them all.
func (c Cubes) Count() int {
	count := len(c.Joining)
	for _, s := range c.Supports {
		count += s.Cubes
	}
	return count
}

// All yields every cube, the joining cubes first.
func (c Cubes) All() iter.Seq2[design.Position, Kind] {
	return func(yield func(design.Position, Kind) bool) {
		for _, at := range c.Joining {
			if !yield(at, Joining) {
				return
			}
		}
		for _, s := range c.Supports {
			for y := range s.Cubes {
				if !yield(design.Position{s.At[0], y, s.At[2]}, Support) {
					return
				}
			}
		}
	}
}

// InLayer returns those at the height y, with supports that are one cube high. It is for counting and for maps from above.
func (c Cubes) InLayer(y int) (in Cubes) {
	for _, at := range c.Joining {
		if at[1] == y {
			in.Joining = append(in.Joining, at)
		}
	}
	for _, s := range c.Supports {
		if y < s.Cubes {
			in.Supports = append(in.Supports, design.Support{At: s.At, Cubes: 1})
		}
	}
	return in
}

// Tally returns "4 joining cubes (J) and 1 support cube (S)", or "" if there are none.
func (c Cubes) Tally() string {
	return c.byKind(func(k Kind, count int) string { return words.Count(count, k.Noun()) + " (" + string(k) + ")" })
}

// Letters is Tally for a small screen: "4 J and 1 S".
func (c Cubes) Letters() string {
	return c.byKind(func(k Kind, count int) string { return words.Number(count) + "\u00a0" + string(k) })
}

func (c Cubes) byKind(name func(k Kind, count int) string) string {
	var kinds []string
	if len(c.Joining) > 0 {
		kinds = append(kinds, name(Joining, len(c.Joining)))
	}
	if len(c.Supports) > 0 {
		kinds = append(kinds, name(Support, c.Count()-len(c.Joining)))
	}
	return words.List(kinds, "and")
}

// Key explains the letters on a map in a sentence, or returns "" if there are none.
func (c Cubes) Key() string {
	switch {
	case len(c.Joining) > 0 && len(c.Supports) > 0:
		return "J is a joining cube and S a support, extra to the design's cubes."
	case len(c.Joining) > 0:
		return "J is a joining cube, extra to the design's cubes."
	case len(c.Supports) > 0:
		return "S is a support, extra to the design's cubes."
	}
	return ""
}

// Purpose returns "2 extra cubes of any kind for the supports", or "" if there are none.
func (c Cubes) Purpose() string {
	var uses []string
	if len(c.Joining) > 0 {
		uses = append(uses, "joints")
	}
	if len(c.Supports) > 0 {
		uses = append(uses, "supports")
	}
	if uses == nil {
		return ""
	}
	return words.Count(c.Count(), "extra cube") + " of any kind for the " + words.List(uses, "and")
}

// InAll returns "2 extra cubes of any kind for the supports, which makes 12 in all" with the design's own cubes,
// or "" if there are none.
func (c Cubes) InAll(own int) string {
	if c.Count() == 0 {
		return ""
	}
	return c.Purpose() + ", which makes " + words.Number(own+c.Count()) + " in all"
}
