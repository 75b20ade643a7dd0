package yamlfile

import (
	"regexp"
	"strings"

	"gopkg.in/yaml.v3"
)

var (
	blockHeader = regexp.MustCompile(`[:-]\s+(&\S+\s+)?\|[-+\d]*(\s+#.*)?$`)
	quotedText  = regexp.MustCompile(`"[^"]*"|'[^']*'`)
	commentText = regexp.MustCompile(`(?:^|\s)(#.*)$`)
)

// lostRows records every row, or end of a row, that YAML took for a comment.
// It looks at all that is indented under the value's key, outside | blocks.
func (n *Node) lostRows() bool {
	lost, done := n.file.scanned[n.KeyPos]
	if done {
		return lost
	}
	first, keyIndent := n.KeyPos.Line, n.KeyPos.Col-1
	inBlock, blockIndent := false, 0
	for number := first; number <= len(n.file.lines); number++ {
		line := n.file.line(number)
		indent := indentation(line)
		if inBlock && blockIndent == 0 && line != "" {
			blockIndent = max(indent, keyIndent+1)
		}
		if line == "" || inBlock && indent >= blockIndent {
			continue
		}
		inBlock, blockIndent = blockHeader.MatchString(line), 0
		isItem := indent == keyIndent && strings.HasPrefix(line[indent:]+" ", "- ")
		if number > first && indent <= keyIndent && !isItem {
			if line[indent] != '#' {
				break
			}
			continue
		}
		// A lone # on a line is an empty comment.
		if comment := commentOf(line); isMarks(comment) && line[indent:] != "#" {
			n.file.Errorf(Pos{number, len([]rune(line)) - len(comment) + 1},
				"YAML reads this row, from the # on, as a comment; quote it or put the rows in a | block")
			lost = true
		}
	}
	n.file.scanned[n.KeyPos] = lost
	return lost
}

func commentOf(line string) string {
	if !strings.Contains(line, "#") {
		return ""
	}
	if match := commentText.FindStringSubmatch(quotedText.ReplaceAllString(line, "q")); match != nil {
		return match[1]
	}
	return ""
}

func isMarks(text string) bool {
	return text != "" && strings.Trim(text, cellMarks+noneMarks+" \t") == ""
}

// Comments returns every comment of the file, a line each.
func (f *File) Comments() (comments []byte) {
	for number := 1; number <= len(f.lines); number++ {
		if comment := f.commentOn(number); comment != "" {
			comments = append(comments, comment+"\n"...)
		}
	}
	return comments
}

func (f *File) commentOn(number int) string {
	switch line := f.line(number); {
	case f.inText()[number]:
		return ""
	case isEmptyOrComment(line):
		return strings.TrimSpace(line)
	default:
		return commentOf(line)
	}
}

// linesInText marks, by their numbers, the lines inside | and > blocks.
func (f *File) linesInText() []bool {
	inText := make([]bool, len(f.lines)+1)
	var visit func(y *yaml.Node)
	visit = func(y *yaml.Node) {
		for _, child := range y.Content {
			visit(child)
		}
		if y.Style&(yaml.LiteralStyle|yaml.FoldedStyle) == 0 || strings.TrimSpace(y.Value) == "" {
			return
		}
		number := y.Line + 1
		for number < len(f.lines) && f.line(number) == "" {
			number++
		}
		for indent := indentation(f.line(number)); number <= len(f.lines); number++ {
			if line := f.line(number); line != "" && indentation(line) < indent {
				return
			}
			inText[number] = f.line(number) != ""
		}
	}
	if f.Root != nil {
		visit(f.Root.source)
	}
	return inText
}
