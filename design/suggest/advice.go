package suggest

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/words"
)

func (s *search) tried(d *design.Design) string {
	how := "Every way"
	if s.cutShort {
		how = "Not every way"
	}
	terms := []string{"keeping each painting's colors apart"}
	add := func(applies bool, term string) {
		if applies {
			terms = append(terms, term)
		}
	}
	add(s.options.NoTurn, "without turning or flipping any")
	add(s.recolorsOverrides && !s.options.NoTurn, "with the overrides recolored only where none is turned")
	add(s.tooVaried, "without turning or flipping any, which takes too much memory for this design")
	add(s.hidesColors, "without the turns after which the shape shows other colors of a painting")
	add(len(s.paintings) > len(d.Paintings()), "with paired faces alike or not")
	add(s.options.Colors != 0, "in exactly "+words.Count(s.options.Colors, "color"))
	add(len(d.Suppress) > 0, "without "+words.List(d.Suppress, "and"))
	add(d.Inventory != nil, "within the inventory")
	add(d.Paste, "with no pasted sticker")
	add(d.Paste && d.Inventory == nil, "on standard cubes")
	add(len(s.options.Pins) > 0, "pinning "+words.List(s.options.Pins, "and"))
	what := "recolor, turn and flip"
	if s.options.NoTurn || s.tooVaried {
		what = "recolor"
	}
	return fmt.Sprintf("%s to %s %s was tried, %s.", how, what, words.Count(len(s.paintings), "face"), strings.Join(terms, ", "))
}

// obstacle says what rules out every coloring before any cube is tested. It returns "" if nothing does.
func (s *search) obstacle(suppress colorSet) string {
	if spelled := s.fixedColors() & suppress; spelled != 0 {
		return fmt.Sprintf(`"overrides" keep their colors here, and show what is suppressed: %s. Repair changes those.`,
			words.List(spelled.list(), "and"))
	}
	for _, ink := range s.inks {
		face := s.paintings[ink.painting()].Faces[0]
		needed, allowed := s.inkSet(ink.painting()).count(), maxColors-suppress.count()
		switch {
		case needed > allowed:
			return fmt.Sprintf(`The %s face has %s, and "suppress" leaves %d; suppress fewer.`, face, words.Count(needed, "color"), allowed)
		case s.options.Colors != 0 && needed > s.options.Colors:
			return fmt.Sprintf("The %s face alone has %d colors; ask for at least so many.", face, needed)
		case s.start.open[ink] == 0:
			return fmt.Sprintf(`The pins and "suppress" leave no color for the %s of the %s face; drop one.`, s.given[ink], face)
		}
	}
	if centers := s.mostCenters(); centers > min(cmp.Or(s.options.Colors, maxColors), maxColors-suppress.count()) {
		return fmt.Sprintf("A cube of this shape shows %d centers, which all differ, so it takes at least %d colors; allow so many.",
			centers, centers)
	}
	return ""
}

// mostCenters returns the most centers that one cube has painted, whatever the poses.
func (g *geometry) mostCenters() (most int) {
	for _, s := range g.sites {
		centers := 0
		for f := range 6 {
			if !slices.ContainsFunc(s[:], func(index int32) bool { return g.outlines[index][9*f+4] == 0 }) {
				centers++
			}
		}
		most = max(most, centers)
	}
	return most
}

func (s *search) advice(d *design.Design) string {
	obstacle := s.obstacle(setOf(d.Suppress...))
	switch {
	case obstacle != "":
		return obstacle
	case d.Paste:
		return `Keep the colors and paste the stickers, or try without "paste".`
	case s.cutShort:
		return "Pin a face or a color to narrow the search, or change single stickers with repair."
	case s.options.NoTurn && slices.ContainsFunc(s.paintings, func(p design.Painting) bool { return p.Kind != design.PlainPainting }):
		return "Allow turning, or change single stickers with repair."
	case s.fixedColors() != 0:
		return `Stickers that are spelled out in "overrides" keep their colors here; repair changes those.`
	case len(s.options.Pins) > 0:
		return "Try with fewer pins, or change single stickers with repair."
	case s.options.Colors != 0:
		return "Try another number of colors, or change single stickers with repair."
	case d.Suppress != nil:
		return `Try without "suppress", or change single stickers with repair.`
	case d.Inventory != nil:
		return `Try without "inventory", change single stickers with repair, or keep the picture and add "paste: true".`
	}
	return `Change single stickers with repair, or keep the picture and add "paste: true".`
}
