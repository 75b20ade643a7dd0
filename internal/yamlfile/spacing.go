package yamlfile

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// Spaces in a row are skipped, so one that was drawn as a gap would move the marks after it.

const spacesAdvice = "spaces are skipped, so write . for a gap"

var (
	// evenlySpaced matches marks with no spaces, with one between each two, or with the same two or three between many.
	evenlySpaced = regexp.MustCompile(`^(\S+|\S(\s\S)+|\S(  \S){2,}|\S(   \S){2,})$`)
	// looselySpaced matches single marks with no room for another between them, and groups of whole cubes.
	looselySpaced = regexp.MustCompile(`^(\S(\s{1,2}\S)+|\S(  \S)+|\S(   \S)+|(\S{3}\s*)+|(\S\s\S\s\S(\s+|$))+)$`)
)

// checkSpacing records a fault for the first row whose spaces set its marks off from those of the others.
func (n *Node) checkSpacing(rows []row) bool {
	leftmost := slices.MinFunc(rows, func(a, b row) int { return a.margin - b.margin }).margin
	if i := slices.IndexFunc(rows, func(r row) bool { return r.margin > leftmost }); i >= 0 {
		n.file.Errorf(rows[i].Pos, "this row starts further right than the others; %s", spacesAdvice)
		return false
	}
	layout := layoutOf(rows[0].text)
	if !slices.ContainsFunc(rows, func(r row) bool { return layoutOf(r.text) != layout }) {
		return true
	}
	return n.checkEachRow(rows, func(text string) bool {
		text = strings.TrimSpace(text)
		return !strings.ContainsAny(text, " \t") || looselySpaced.MatchString(text)
	})
}

// layoutOf returns a row with all marks alike, and all spaces.
func layoutOf(row string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			return ' '
		}
		return 'X'
	}, row)
}

func (n *Node) checkEachRow(rows []row, isEven func(string) bool) bool {
	i := slices.IndexFunc(rows, func(r row) bool { return !isEven(r.text) })
	if i >= 0 {
		n.file.Errorf(rows[i].Pos, "this row is unevenly spaced; %s", spacesAdvice)
	}
	return i < 0
}
