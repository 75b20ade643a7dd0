package guide

import (
	"encoding/csv"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/build/plan"
)

// WriteCSV writes a header and then one row for each cube, in the order of Cubes, but with each row of a zigzag from the left.
// A scheme's name that a spreadsheet would take for a
// formula gets a ' before it. If a scheme's name is not ASCII, the file starts with a byte order mark, so that Excel
// reads it as UTF-8. A plan from old cubes has five more columns: from_x, from_y, from_z, before and state.
// A plan with a user's own scheme also has the column state, since nothing else tells that scheme's colors.
// The columns shown, unbuilt, peel and paste follow as needed. If the design needs joining cubes or supports, the columns
// extra_cubes and extra_at count and place them, each in the row of a cube that it touches. The last rows solve the old cubes that are left over;
// their x, y and z are empty.
func (p *Plan) WriteCSV(w io.Writer) error {
	if err := p.checkWriting(w); err != nil {
		return err
	}
	p, spare := &Plan{plan: *p.plan.FromTheLeft()}, &Plan{}
	if p.plan.Spare != nil {
		spare.plan = *p.plan.Spare
	}
	if slices.ContainsFunc(slices.Concat(p.Uses(), spare.Uses()), isNamedBeyondASCII) {
		if _, err := io.WriteString(w, "\uFEFF"); err != nil {
			return err
		}
	}
	out, columns := csv.NewWriter(w), p.csvColumns()
	cells := make([]string, len(columns))
	for i, c := range columns {
		cells[i] = c.name
	}
	if err := out.Write(cells); err != nil {
		return err
	}
	for _, part := range []*Plan{p, spare} {
		for _, at := range part.plan.Places {
			e := part.entryAt(at)
			if part == spare {
				e.Stickers, e.At = cube.Stickers{}, design.Position{-1} // it has no place, and so no extra cubes
			}
			for i, c := range columns {
				cells[i] = c.cell(&e)
			}
			if part == spare {
				clear(cells[:len(e.At)])
			}
			if err := out.Write(cells); err != nil {
				return err
			}
		}
	}
	out.Flush()
	return out.Error()
}

type csvColumn struct {
	name string
	cell func(*entry) string
}

func (p *Plan) csvColumns() (columns []csvColumn) {
	add := func(isNeeded bool, name string, cell func(*entry) string) {
		if isNeeded {
			columns = append(columns, csvColumn{name, cell})
		}
	}
	axes, from := []string{"x", "y", "z"}, p.plan.From
	for axis, name := range axes {
		add(true, name, func(e *entry) string { return strconv.Itoa(e.At[axis]) })
	}
	add(true, "stickers", func(e *entry) string { return e.Stickers.String() })
	add(true, "scheme", func(e *entry) string { return escapeFormula(e.Scheme.String()) })
	add(true, "up", func(e *entry) string { return e.Hold.Up.String() })
	add(true, "front", func(e *entry) string { return e.Hold.Front.String() })
	add(true, "moves", func(e *entry) string { return e.Moves.String() })
	add(true, "shortest", func(e *entry) string { return strconv.FormatBool(e.Shortest) })
	for axis, name := range axes {
		add(from != nil, "from_"+name, func(e *entry) string {
			if e.From == nil {
				return ""
			}
			return strconv.Itoa(e.From[axis])
		})
	}
	add(from != nil, "before", func(e *entry) string { return lettersIfAny(e.Before) })
	add(from != nil || slices.ContainsFunc(p.Uses(), isOwnScheme), "state", func(e *entry) string { return e.State.String() })
	add(from != nil && !p.plan.TakeDown, "shown", func(e *entry) string { return lettersIfAny(e.Shown) })
	hasUnbuilt := slices.ContainsFunc(p.plan.Places, func(at plan.Place) bool { return at.IsUnbuilt })
	add(hasUnbuilt, "unbuilt", func(e *entry) string { return strconv.FormatBool(e.Unbuilt) })
	hasPeel := from != nil && slices.ContainsFunc(from.Cubes, func(c plan.OldCube) bool { return c.Paste != cube.Stickers{} })
	add(hasPeel, "peel", func(e *entry) string { return lettersIfAny(e.Peel) })
	hasPaste := slices.ContainsFunc(p.plan.Cards, func(c plan.Card) bool { return c.IsPasted() })
	add(hasPaste, "paste", func(e *entry) string { return lettersIfAny(e.Paste) })
	extras := p.extraCubesByNeighbor()
	add(len(extras) > 0, "extra_cubes", func(e *entry) string { return strconv.Itoa(extras[e.At].Count()) })
	add(len(extras) > 0, "extra_at", func(e *entry) string { return placesOf(extras[e.At]) })
	return columns
}

func lettersIfAny(s cube.Stickers) string {
	if s == (cube.Stickers{}) {
		return ""
	}
	return s.String()
}

func isOwnScheme(stock design.Stock) bool {
	_, err := cube.ParseScheme(stock.Scheme.String())
	return stock.Cubes > 0 && err != nil
}

// isNamedBeyondASCII reports whether a scheme in use has a name that is not ASCII. No other text
// in a row comes from the user.
func isNamedBeyondASCII(stock design.Stock) bool {
	return stock.Cubes > 0 && strings.ContainsFunc(stock.Scheme.String(), func(r rune) bool { return r > unicode.MaxASCII })
}

// escapeFormula keeps a spreadsheet from taking a user's text for a formula, even if it splits cells at semicolons.
func escapeFormula(text string) string {
	parts := strings.Split(text, ";")
	for i, part := range parts {
		if strings.IndexAny(strings.TrimLeft(part, ` "`), "=+-@＝＋－＠") == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
