package guide

import (
	"bytes"
	"cmp"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/solve"
)

// csvHeader is a CSV guide's row of column names. Someone may have put rows above it
// and columns around it in a spreadsheet, which may have saved it with another separator.
type csvHeader struct {
	columns   []string
	separator rune
	line, end int // end is the offset of the next line
}

// findCSVHeader returns nil for any other file.
func findCSVHeader(content []byte) *csvHeader {
	var h csvHeader
	for text := range strings.Lines(string(content[:min(len(content), startBytes)])) {
		h.line, h.end = h.line+1, h.end+len(text)
		for _, h.separator = range ",;\t" {
			h.columns, _ = h.reader(strings.NewReader(strings.ToLower(text))).Read()
			for i, name := range h.columns {
				h.columns[i] = strings.TrimSpace(name)
			}
			if slices.Contains(h.columns, "x") && slices.Contains(h.columns, "stickers") {
				return &h
			}
		}
	}
	return nil
}

func (h *csvHeader) reader(r io.Reader) *csv.Reader {
	rows := csv.NewReader(r)
	rows.Comma, rows.FieldsPerRecord = h.separator, -1
	return rows
}

// readCSV names the guide after its file. A CSV guide has no head.
func readCSV(ctx context.Context, name string, content []byte, h *csvHeader) (*file, error) {
	f := &file{name: name, head: head{Name: strings.TrimSuffix(filepath.Base(name), filepath.Ext(name))}}
	rows := h.reader(bytes.NewReader(content[h.end:]))
	for line := h.line; ctx.Err() == nil; {
		cells, err := rows.Read()
		if malformed, ok := errors.AsType[*csv.ParseError](err); ok {
			line, err = h.line+malformed.Line, malformed.Err
		} else if err == nil && strings.TrimSpace(strings.Join(cells, "")) != "" {
			line, _ = rows.FieldPos(0)
			line += h.line
			err = f.addRow(row{h.columns, cells}, line)
		}
		switch {
		case err == io.EOF && f.records != nil:
			return f, nil
		case err != nil:
			return nil, f.errorAt(line, plainError(err))
		}
	}
	return nil, ctx.Err()
}

type row struct{ header, cells []string }

func (r row) cell(column string) string {
	if i := slices.Index(r.header, column); i >= 0 {
		return strings.TrimSpace(r.cells[i])
	}
	return ""
}

// position returns nil for columns that are empty.
func (r row) position(prefix string) (at []int, err error) {
	for _, axis := range []string{prefix + "x", prefix + "y", prefix + "z"} {
		if cell := r.cell(axis); cell != "" {
			n, err := strconv.Atoi(cell)
			if err != nil {
				return nil, fmt.Errorf("%s is a whole number, not %s", axis, words.Quote(cell))
			}
			at = append(at, n)
		}
	}
	return at, nil
}

// stickers returns nil for a column that is empty.
func (r row) stickers(column string) (*cube.Stickers, error) {
	if r.cell(column) == "" {
		return nil, nil
	}
	s := new(cube.Stickers)
	return s, s.UnmarshalText([]byte(r.cell(column)))
}

// escapedFormula matches a formula with the ' that escapeFormula puts before it.
var escapedFormula = regexp.MustCompile(`(^|;)'([ "]*[=+\-@＝＋－＠])`)

func (f *file) addRow(cells row, line int) (err error) {
	if len(cells.cells) != len(cells.header) {
		return csv.ErrFieldCount
	}
	r := record{
		Scheme: escapedFormula.ReplaceAllString(cells.cell("scheme"), "$1$2"), Hold: new(solve.Hold), Moves: new(cube.Moves),
		Shortest: strings.EqualFold(cells.cell("shortest"), "true"), Unbuilt: strings.EqualFold(cells.cell("unbuilt"), "true"), line: line,
	}
	var faults [7]error
	if cells.cell("shown") != "" {
		faults[6] = r.Shown.UnmarshalText([]byte(cells.cell("shown")))
	}
	r.At, faults[0] = cells.position("")
	r.From, faults[1] = cells.position("from_")
	r.Before, faults[2] = cells.stickers("before")
	r.State, faults[3] = cells.stickers("state")
	r.Peel, faults[4] = cells.stickers("peel")
	r.Paste, faults[5] = cells.stickers("paste")
	if err := cmp.Or(cmp.Or(faults[:]...),
		r.Stickers.UnmarshalText([]byte(cells.cell("stickers"))), r.Moves.UnmarshalText([]byte(cells.cell("moves"))),
		r.Hold.Up.UnmarshalText([]byte(cells.cell("up"))), r.Hold.Front.UnmarshalText([]byte(cells.cell("front"))),
	); err != nil {
		return err
	}
	if r.At == nil && r.From != nil && r.Stickers == (cube.Stickers{}) { // it is left over, and is kept as a JSON guide has it
		r.At, r.State, r.Paste, r.From, r.Before, r.Peel = r.From, r.Before, r.Peel, nil, nil, nil
		f.leftOver, err = appendRecord(f.leftOver, r)
		return err
	}
	f.records, err = appendRecord(f.records, r)
	return err
}
