package yamlfile

import (
	"regexp"
	"strings"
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
