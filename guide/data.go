package guide

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/cubeloom/cubeloom/design"
)

// WriteJSON writes {"name": …, "cubes": […]}, with a Cube on each line.
func (p *Plan) WriteJSON(w io.Writer) error {
	if err := p.checkWriting(w); err != nil {
		return err
	}
	name, err := json.Marshal(p.plan.Design.Name)
	if err != nil {
		return err
	}
	before := fmt.Sprintf("{\"name\":%s,\"cubes\":[\n", name)
	for c := range p.Cubes() {
		line, err := json.Marshal(c)
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintf(w, "%s%s", before, line); err != nil {
			return err
		}
		before = ",\n"
	}
	_, err = io.WriteString(w, "\n]}\n")
	return err
}

// WriteCSV writes a header and then a cube a row. A scheme's name that a
// spreadsheet would take for a formula gets a ' before it. A file with a name
// beyond ASCII starts with a byte order mark, by which Excel knows it for UTF-8.
func (p *Plan) WriteCSV(w io.Writer) error {
	if err := p.checkWriting(w); err != nil {
		return err
	}
	if slices.ContainsFunc(p.Report().Uses, isNamedBeyondASCII) {
		if _, err := io.WriteString(w, "\uFEFF"); err != nil {
			return err
		}
	}
	out := csv.NewWriter(w)
	header := []string{"x", "y", "z", "stickers", "scheme", "up", "front", "moves", "shortest"}
	if err := out.Write(header); err != nil {
		return err
	}
	for c := range p.Cubes() {
		row := []string{
			strconv.Itoa(c.At[0]), strconv.Itoa(c.At[1]), strconv.Itoa(c.At[2]), c.Stickers.String(),
			inert(c.Scheme.String()), c.Hold.Up.String(), c.Hold.Front.String(),
			c.Moves.String(), strconv.FormatBool(c.Shortest),
		}
		if err := out.Write(row); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}

// isNamedBeyondASCII looks at the scheme's name, which is the only text of the user's in a row.
func isNamedBeyondASCII(stock design.Stock) bool {
	return stock.Cubes > 0 && strings.ContainsFunc(stock.Scheme.String(), func(r rune) bool { return r > unicode.MaxASCII })
}

// inert keeps a spreadsheet from taking a user's text for a formula, also one
// that splits cells at semicolons.
func inert(text string) string {
	parts := strings.Split(text, ";")
	for i, part := range parts {
		if strings.IndexAny(strings.TrimLeft(part, ` "`), "=+-@＝＋－＠") == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
