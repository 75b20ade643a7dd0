package yamlfile

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// findComments takes each # outside of all values for the start of a comment. The
// parser's own comments have no positions, and some go missing.
func (f *File) findComments() (comments []extent) {
	if f.Root == nil || !slices.ContainsFunc(f.lines, func(line string) bool { return strings.Contains(line, "#") }) {
		return nil
	}
	t, i := f.typed(), 0
	searchUpTo := func(end int) {
		for ; i < end; i++ {
			if t.chars[i] == '#' {
				comments = append(comments, extent{i, t.lineEnd(i)})
				i = comments[len(comments)-1].end - 1
			}
		}
	}
	walk(f.Root.source, func(y *yaml.Node) {
		if y.Kind != yaml.ScalarNode {
			return
		}
		if body := t.body(y); body.start < body.end {
			searchUpTo(body.start)
			i = max(i, body.end)
		}
	})
	searchUpTo(len(t.chars))
	return comments
}

// commentsIn returns the comments that start within an extent.
func (f *File) commentsIn(e extent) []extent {
	comments := f.comments()
	byStart := func(c extent, i int) int { return c.start - i }
	first, _ := slices.BinarySearchFunc(comments, e.start, byStart)
	last, _ := slices.BinarySearchFunc(comments, e.end, byStart)
	return comments[first:max(first, last)]
}

// Comments returns every comment of the file, a line each.
func (f *File) Comments() (comments []byte) {
	for _, c := range f.comments() {
		comments = append(comments, f.typed().text(c)+"\n"...)
	}
	return comments
}
