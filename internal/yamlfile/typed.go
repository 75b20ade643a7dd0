package yamlfile

import (
	"slices"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"
)

// typed is a file character by character, with its own spaces and line ends. The
// parser says only where a value starts; typed finds where it ends, in time that
// follows the value's length and never the line's.
type typed struct {
	chars  []rune
	starts []int // of each line
}

// extent is the characters from start up to end.
type extent struct{ start, end int }

func newTyped(lines []string) *typed {
	t := &typed{starts: make([]int, len(lines))}
	size := 0
	for _, line := range lines {
		size += len(line)
	}
	t.chars = make([]rune, 0, size)
	for i, line := range lines {
		t.starts[i] = len(t.chars)
		for _, r := range line {
			t.chars = append(t.chars, r)
		}
	}
	return t
}

// at returns a character, or a line end outside the file.
func (t *typed) at(i int) rune {
	if i < 0 || i >= len(t.chars) {
		return '\n'
	}
	return t.chars[i]
}

func (t *typed) text(e extent) string { return string(t.chars[e.start:e.end]) }

func (t *typed) pos(i int) Pos {
	line, _ := slices.BinarySearch(t.starts, i+1)
	return Pos{line, i - t.starts[line-1] + 1}
}

func (t *typed) lineStart(i int) int { return i - t.pos(i).Col + 1 }

// lineEnd returns where the line that has i ends, before its line break.
func (t *typed) lineEnd(i int) int {
	for !isLineBreak(t.at(i)) {
		i++
	}
	return i
}

// nextLine returns the start of the line after i, or the end of the file.
func (t *typed) nextLine(i int) int {
	if line := t.pos(i).Line; line < len(t.starts) {
		return t.starts[line]
	}
	return len(t.chars)
}

// startsLine reports whether there is only indentation before i.
func (t *typed) startsLine(i int) bool { return isLineBreak(t.at(t.backOverSpaces(i) - 1)) }

func (t *typed) backOverSpaces(i int) int {
	for unicode.IsSpace(t.at(i-1)) && !isLineBreak(t.at(i-1)) {
		i--
	}
	return i
}

// skip passes over spaces, line ends, comments and any of the given punctuation.
func (t *typed) skip(i int, punctuation string) int {
	for i < len(t.chars) {
		switch r := t.chars[i]; {
		case r == '#':
			i = t.lineEnd(i)
		case unicode.IsSpace(r) || strings.ContainsRune(punctuation, r):
			i++
		default:
			return i
		}
	}
	return i
}

// start returns where a value starts, with its anchor and tag.
func (t *typed) start(y *yaml.Node) int {
	if y.Line < 1 || y.Line > len(t.starts) {
		return len(t.chars)
	}
	return min(t.starts[y.Line-1]+y.Column-1, len(t.chars))
}

// afterProperties returns where a value's anchor and tag end.
func (t *typed) afterProperties(y *yaml.Node) int {
	end := t.start(y)
	anchored, tagged := y.Anchor != "", y.Style&yaml.TaggedStyle != 0 || y.Kind == yaml.ScalarNode && t.at(end) == '!'
	for anchored || tagged {
		switch i := t.skip(end, ""); {
		case anchored && t.at(i) == '&':
			end, anchored = min(i+1+len(y.Anchor), len(t.chars)), false
		case tagged && t.at(i) == '!':
			for end, tagged = i, false; !unicode.IsSpace(t.at(end)); {
				end++
			}
		default:
			return end
		}
	}
	return end
}

// body returns the extent of a value without its anchor and tag. That of a block starts below its | or >.
func (t *typed) body(y *yaml.Node) extent {
	afterProperties := t.afterProperties(y)
	if y.Kind == yaml.ScalarNode && y.Value == "" && y.Style&^yaml.TaggedStyle == 0 {
		return extent{afterProperties, afterProperties}
	}
	start := t.skip(afterProperties, "")
	switch {
	case y.Kind == yaml.AliasNode:
		return extent{start, min(start+1+len(y.Value), len(t.chars))}
	case y.Kind != yaml.ScalarNode:
		return extent{start, t.collectionEnd(y, start)}
	case isQuoted(y):
		return extent{start, t.quotedEnd(start)}
	case isBlock(y) && strings.TrimSpace(y.Value) == "":
		for !unicode.IsSpace(t.at(start)) && t.at(start) != '#' {
			start++
		}
		return extent{start, start}
	case isBlock(y):
		start = t.nextLine(start)
	}
	return extent{start, t.unquotedEnd(start, y.Value)}
}

func (t *typed) collectionEnd(y *yaml.Node, start int) int {
	end := start + 1
	if len(y.Content) > 0 {
		end = t.body(y.Content[len(y.Content)-1]).end
	}
	if t.inBrackets(y) {
		end = t.skip(end, ",:") + 1
	}
	return min(end, len(t.chars))
}

// inBrackets is false for the pair in [key: value], which the parser also calls a flow mapping.
func (t *typed) inBrackets(y *yaml.Node) bool {
	return y.Style&yaml.FlowStyle != 0 && (y.Kind == yaml.SequenceNode || t.at(t.skip(t.afterProperties(y), "")) == '{')
}

func (t *typed) quotedEnd(start int) int {
	quote := t.at(start)
	for i := start + 1; i < len(t.chars); i++ {
		switch r := t.chars[i]; {
		case quote == '"' && r == '\\', quote == '\'' && r == quote && t.at(i+1) == quote:
			i++
		case r == quote:
			return i + 1
		}
	}
	return len(t.chars)
}

// unquotedEnd counts off the value's characters; without quotes, YAML changes only the spaces between them.
func (t *typed) unquotedEnd(i int, value string) int {
	for _, r := range value {
		if unicode.IsSpace(r) {
			continue
		}
		for i < len(t.chars) && unicode.IsSpace(t.chars[i]) {
			i++
		}
		i++
	}
	return min(i, len(t.chars))
}

func isQuoted(y *yaml.Node) bool {
	return y.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0
}

func isBlock(y *yaml.Node) bool { return y.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 }

// walk visits a value and all that is in it, in the file's order. It does not follow aliases.
func walk(y *yaml.Node, visit func(*yaml.Node)) {
	visit(y)
	for _, child := range y.Content {
		walk(child, visit)
	}
}
