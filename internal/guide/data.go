package guide

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/solve"
)

// WriteJSON writes {"name", "cubes": [{"at", "stickers", …turning fields}]}, a cube a line.
func (p *Plan) WriteJSON(w io.Writer) error {
	name, err := json.Marshal(p.design.Name)
	if err != nil {
		return err
	}
	before := fmt.Sprintf("{\"name\":%s,\"cubes\":[\n", name)
	for _, at := range p.places {
		line, err := json.Marshal(struct {
			At       design.Position `json:"at"`
			Stickers cube.Stickers   `json:"stickers"`
			solve.Turns
		}{at.at, p.patternAt(at), p.turnsAt(at)})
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

// WriteCSV writes a header and then a cube a row.
func (p *Plan) WriteCSV(w io.Writer) error {
	out := csv.NewWriter(w)
	// The writer keeps its first error for Error.
	_ = out.Write([]string{"x", "y", "z", "stickers", "scheme", "up", "front", "moves", "shortest"})
	for _, at := range p.places {
		turns := p.turnsAt(at)
		_ = out.Write([]string{
			strconv.Itoa(at.at[0]), strconv.Itoa(at.at[1]), strconv.Itoa(at.at[2]), p.patternAt(at).String(),
			inert(turns.Scheme.String()), turns.Hold.Up.String(), turns.Hold.Front.String(), turns.Moves.String(), strconv.FormatBool(turns.Shortest),
		})
	}
	out.Flush()
	return out.Error()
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
