package yamlfile

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"
)

// The marks for a cell and for none in the rows of a seed, a layer or a maze.
const (
	cellMarks = "Xx#*1"
	noneMarks = ".0-_"
)

// Cells reads rows of marks, with true for a cell.
func (n *Node) Cells() ([][]bool, bool) {
	if n.lostRows() {
		return nil, false
	}
	cells, ok := Grid(n, "X for a cell and . for none", func(mark rune) (bool, bool) {
		return strings.ContainsRune(cellMarks, mark), strings.ContainsRune(cellMarks+noneMarks, mark)
	})
	if ok && !slices.ContainsFunc(cells, func(row []bool) bool { return slices.Contains(row, false) }) && n.drawsGapsAsSpaces() {
		return nil, false
	}
	return cells, ok
}

// evenlySpaced matches marks with no spaces, with one between each two, or with the same two or three between many.
var evenlySpaced = regexp.MustCompile(`^(\S+|\S(\s\S)+|\S(  \S){2,}|\S(   \S){2,})$`)

const spacesAdvice = "spaces are skipped, so write . for a gap"

// drawsGapsAsSpaces records a fault for the first row whose spaces look like more than spacing.
func (n *Node) drawsGapsAsSpaces() bool {
	rows, _ := n.rows()
	i := slices.IndexFunc(rows, func(r row) bool { return !evenlySpaced.MatchString(r.text) })
	if i >= 0 {
		n.file.Errorf(rows[i].Pos, "this row is unevenly spaced; %s", spacesAdvice)
	}
	return i >= 0
}

// IsRow reports whether the value is a single line of cell marks.
func (n *Node) IsRow() bool { return isMarks(n.Peek()) }

// IsOneLine reports whether the value is a single line of text, or is missing.
func (n *Node) IsOneLine() bool { return n.kind <= scalar && !strings.Contains(n.Peek(), "\n") }

type row struct {
	Pos
	text  string
	exact bool // whether Pos is that of the first character of text
}

// Grid reads a block of rows or a list of them, all of one length. Spaces
// between cells are ignored. The legend tells the user what cell accepts.
func Grid[T any](n *Node, legend string, cell func(rune) (T, bool)) ([][]T, bool) {
	before := n.file.count
	rows, ok := n.rows()
	if !ok {
		return nil, false
	}
	grid, lengths := make([][]T, len(rows)), map[int]int{}
	usual, spaced := 0, false
	for i, r := range rows {
		grid[i] = make([]T, 0, len(r.text))
		at, blamed := r.Pos, false
		spaced = spaced || strings.Contains(r.text, " ")
		for _, mark := range r.text {
			if value, ok := cell(mark); !unicode.IsSpace(mark) {
				if grid[i] = append(grid[i], value); !ok && !blamed {
					n.file.Errorf(at, "%s", badMark(mark, legend))
					blamed = true
				}
			}
			if r.exact {
				at.Col++
			}
		}
		if lengths[len(grid[i])]++; lengths[len(grid[i])] > lengths[usual] {
			usual = len(grid[i])
		}
	}
	if n.file.count > before {
		return nil, false
	}
	for i, r := range rows {
		comparison, advice := "shorter", "give every row the same length"
		if len(grid[i]) > usual {
			comparison = "longer"
		}
		if len(grid[i]) != usual {
			if spaced {
				advice += " (" + spacesAdvice + ")"
			}
			n.file.Errorf(r.Pos, "this row is %s than the others (%d, not %d); %s", comparison, len(grid[i]), usual, advice)
		}
	}
	if usual == 0 && n.file.count == before {
		n.Errorf("%s is empty; give it rows of %s", n.label, legend)
	}
	return grid, n.file.count == before
}

func badMark(mark rune, legend string) string {
	switch {
	case strings.ContainsRune(smartQuotes, mark):
		return smartQuoteAdvice
	case mark == '…':
		return "an editor has turned three dots into the one character …; type the dots again"
	}
	return fmt.Sprintf("%q cannot stand in this row; use %s", mark, legend)
}

func (n *Node) rows() (rows []row, ok bool) {
	ok = true
	for _, item := range n.OneOrMore() {
		y := item.source
		switch {
		case item.kind == list && y.Style&yaml.FlowStyle == 0 && strings.HasPrefix(n.file.from(item.Pos), "-"):
			item.Errorf("YAML reads a row that starts with a dash and a space as a list; quote it or put the rows in a | block")
		case !item.is(scalar, "rows, in a | block or a list"):
		case y.Style&yaml.FoldedStyle != 0:
			item.Errorf("> joins these rows into one line; use | instead")
		case y.Style&yaml.LiteralStyle != 0:
			rows = append(rows, item.blockRows()...)
			continue
		case item.quotedOverLines():
			item.Errorf("YAML joins the lines of a quoted value into one; put the rows in a | block without quotes")
		default:
			for text := range strings.SplitSeq(item.Peek(), "\n") {
				rows = append(rows, row{item.Pos, text, y.Style == 0 && y.Anchor == ""})
			}
			continue
		}
		ok = false
	}
	return rows, ok
}

// blockRows drops blank lines before and after the rows, but not among them.
func (n *Node) blockRows() (rows []row) {
	line := n.Line
	for text := range strings.SplitSeq(strings.TrimRight(n.source.Value, "\n"), "\n") {
		if line++; text != "" || rows != nil {
			rows = append(rows, row{Pos{line, max(1, len(n.file.line(line))-len(text)+1)}, text, true})
		}
	}
	return rows
}

func (n *Node) quotedOverLines() bool {
	quote := map[yaml.Style]string{yaml.SingleQuotedStyle: "'", yaml.DoubleQuotedStyle: `"`}[n.source.Style]
	if quote == "" || !strings.Contains(n.source.Value, " ") {
		return false
	}
	_, rest, _ := strings.Cut(n.file.from(n.Pos), quote)
	return !strings.Contains(rest, quote)
}
