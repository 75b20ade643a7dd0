package yamlfile

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"
)

// A # is a mark for a cell, and also starts a comment. So a row can vanish:
//
//	- |                - . # .           - |  # 1
//	  #.#                                  XX
//	###                                  # -----
//	slipped out        cut short         ordinary comments
//
// A comment is taken for a lost row if it is drawn like the rows around it: with
// their marks, their spacing and their width.

const lostRowAdvice = "YAML reads this row, from the # on, as a comment; quote it or indent it with the others in a | block " +
	"(if it is a comment, add a word to it)"

// drawing is how the rows under one key are drawn.
type drawing struct {
	marks    map[rune]bool
	widths   map[int]bool
	spaced   bool
	rowEnds  map[int]string // rows without quotes or a block, by where they end
	lastRows []int          // the last line of each grid
}

func drawingOf(grids []*Node) drawing {
	d := drawing{marks: map[rune]bool{}, widths: map[int]bool{}, rowEnds: map[int]string{}}
	for _, grid := range grids {
		t, end := grid.file.typed(), 0
		for _, item := range grid.OneOrMore() {
			end = t.body(item.source).end
			if item.kind == scalar && !isQuoted(item.source) && !isBlock(item.source) {
				d.rowEnds[end] = item.Peek()
			}
			for row := range strings.Lines(item.Peek()) {
				d.add(strings.TrimSpace(row))
			}
		}
		d.lastRows = append(d.lastRows, t.pos(end).Line)
	}
	slices.Sort(d.lastRows)
	return d
}

func (d *drawing) add(row string) {
	for _, mark := range row {
		d.marks[mark] = true
	}
	d.widths[widthOf(row)] = true
	d.spaced = d.spaced || strings.ContainsAny(row, " \t")
}

func widthOf(row string) (width int) {
	for _, mark := range row {
		if !unicode.IsSpace(mark) {
			width++
		}
	}
	return width
}

// mayUseHash reports whether # is, or might be, the drawing's mark for a cell.
func (d *drawing) mayUseHash() bool {
	return d.marks['#'] || !strings.ContainsFunc(cellMarks, func(mark rune) bool { return d.marks[mark] })
}

// hasMarksOf allows a dot anywhere, and any mark for none in a drawing that has no gap yet.
func (d *drawing) hasMarksOf(text string) bool {
	hasGaps := strings.ContainsFunc(noneMarks, func(mark rune) bool { return d.marks[mark] })
	return isMarks(text) && !strings.ContainsFunc(text, func(mark rune) bool {
		return !d.marks[mark] && !strings.ContainsRune("#. \t", mark) && (hasGaps || !strings.ContainsRune(noneMarks, mark))
	})
}

// fits reports whether a comment could be one more row.
func (d *drawing) fits(comment string) bool {
	onlyHashes := strings.Trim(comment, "# \t") == ""
	switch {
	case !d.hasMarksOf(comment) || comment == "#" || onlyHashes && !d.mayUseHash():
		return false
	case len(d.widths) == 0:
		return !setApart.MatchString(comment)
	case strings.ContainsAny(comment, " \t") && !d.spaced:
		return onlyHashes && d.widths[len(comment)] // with spaces for gaps
	}
	return d.widths[widthOf(comment)] && !setApart.MatchString(comment)
}

// nearlyFits reports whether a comment could be a row with a mark too many or too few.
func (d *drawing) nearlyFits(comment string) bool {
	width := len(comment)
	return d.mayUseHash() && d.hasMarksOf(comment) && !strings.ContainsAny(comment, " \t") &&
		strings.Trim(comment, "#") != "" && (d.widths[width-1] || d.widths[width+1])
}

// continues reports whether a comment could be the rest of the row before it.
func (d *drawing) continues(row, gap, comment string) bool {
	if !d.hasMarksOf(comment) || setApart.MatchString(comment) {
		return false
	}
	return d.mayUseHash() || evenlySpaced.MatchString(row+gap+comment) && !numbered.MatchString(comment)
}

var (
	setApart = regexp.MustCompile(`^#+\s+[^\s#]\S+(\s+#+)?$`) // as in "# -----"
	numbered = regexp.MustCompile(`^#\s*\d+$`)
)

// lostRows records each row of the grids in n that YAML took for a comment. If the grids
// are known to be complete, comments that are not indented under n's key are left in peace.
func (n *Node) lostRows(grids []*Node, complete bool) (lost bool) {
	f := n.file
	// Aliases can lead here again and again.
	if lost, done := f.scanned[n.source]; done || len(f.comments()) == 0 {
		return lost
	}
	defer func() { f.scanned[n.source] = lost }()
	t, comments := f.typed(), f.commentsIn(n.region())
	if len(comments) == 0 {
		return false
	}
	end := t.body(n.source).end
	d := drawingOf(grids)
	for i, c := range comments {
		// In brackets, a comment takes the rest of the line's rows with it.
		text, _, _ := strings.Cut(strings.ReplaceAll(t.text(c), "\u00a0", " "), ",")
		text = strings.TrimRight(text, " \t]}")
		at, before := t.pos(c.start), t.backOverSpaces(c.start)
		var isRow bool
		switch row, followsRow := d.rowEnds[before]; {
		case followsRow:
			isRow = d.continues(row, t.text(extent{before, c.start}), text)
		case !t.startsLine(c.start) || at.Col > n.KeyPos.Col:
			isRow = d.fits(text) && !f.opensOrClosesBanner(comments, i) || d.nearlyFits(text)
		default:
			_, touchesRows := slices.BinarySearch(d.lastRows, at.Line-1)
			touchesRows = touchesRows || c.start < end
			isRow = !complete && touchesRows && d.fits(text) && !f.opensOrClosesBanner(comments, i)
		}
		if isRow {
			f.Errorf(at, lostRowAdvice)
			lost = true
		}
	}
	return lost
}

// region returns the extent of a value with the comments before and after it.
func (n *Node) region() extent {
	t := n.file.typed()
	start, end := t.start(n.source), t.body(n.source).end
	if n.key != nil {
		start = t.start(n.key)
	}
	if n.source.Style&yaml.FlowStyle == 0 {
		end = t.skip(end, "")
	}
	return extent{start, end}
}

// opensOrClosesBanner reports whether a comment is one of two equal lines around a few lines of words.
func (f *File) opensOrClosesBanner(comments []extent, i int) bool {
	const tallest = 8
	t := f.typed()
	edge := t.pos(comments[i].start)
	for _, step := range []int{1, -1} {
		for j := i + step; j >= 0 && j < len(comments) && (j-i)*step < tallest; j += step {
			if t.pos(comments[j].start) != (Pos{edge.Line + j - i, edge.Col}) {
				break
			}
			if text := t.text(comments[j]); isMarks(text) {
				if j != i+step && text == t.text(comments[i]) {
					return true
				}
				break
			}
		}
	}
	return false
}

func isMarks(text string) bool {
	return text != "" && strings.Trim(text, cellMarks+noneMarks+" \t") == ""
}
