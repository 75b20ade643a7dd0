package yamlfile

import (
	"strings"
	"unicode"
)

// onLines changes a mapping or a list whose members stand one under the other.
func (c *changes) onLines(parent *Node) (splices []splice) {
	t := parent.file.typed()
	start := t.skip(t.afterProperties(parent.source), "")
	indent := t.pos(start).Col - 1
	for _, member := range parent.items {
		if texts := c.inserted[member]; texts != nil {
			splices = append(splices, t.insertLines(start, indent, strings.Join(texts, "")))
		}
		if text, ok := c.replaced[member]; ok {
			splices = append(splices, member.replaceLines(start, indent, text))
		}
		start = t.skip(t.body(member.written).end, "") // the next dash
	}
	for _, e := range parent.entries {
		if texts := c.inserted[e.Value]; texts != nil {
			splices = append(splices, t.insertLines(t.start(e.key), indent, strings.Join(texts, "")))
		}
		if text, ok := c.replaced[e.Value]; ok {
			splices = append(splices, e.Value.replaceLines(t.start(e.key), indent, text))
		}
	}
	if text, ok := c.replaced[parent.merge]; ok {
		splices = append(splices, parent.merge.replaceLines(t.starts[parent.merge.KeyPos.Line-1]+indent, indent, text))
	}
	if c.appended != nil {
		end := t.pastInnerComments(t.lineEnd(t.body(parent.source).end), indent)
		text := Indent(strings.Join(c.appended, ""), indent)
		if end == len(t.chars) {
			return append(splices, splice{extent{end, end}, "\n" + strings.TrimSuffix(text, "\n")})
		}
		splices = append(splices, splice{extent{t.nextLine(end), t.nextLine(end)}, text})
	}
	return splices
}

// replaceLines keeps a comment of the member's first line on that line, and puts the others above.
func (n *Node) replaceLines(start, indent int, text string) splice {
	t := n.file.typed()
	old := extent{start, t.lineEnd(max(start, t.body(n.written).end))}
	if text == "" || strings.Contains(text, "|\n") {
		old.end = t.pastInnerComments(old.end, indent)
	}
	commented := old
	if first := n.file.commentsIn(extent{start, t.lineEnd(start)}); len(first) > 0 && text != "" {
		comment := t.text(extent{t.backOverSpaces(first[0].start), first[0].end})
		if comment[0] == '#' {
			comment = " " + comment
		}
		text, commented.start = strings.Replace(text, "\n", comment+"\n", 1), first[0].end
	}
	if remains := n.remains(commented); remains != nil {
		text = strings.Join(remains, "\n") + "\n" + text
	}
	if text == "" && t.startsLine(start) && old.end < len(t.chars) {
		return splice{extent{t.lineStart(start), t.nextLine(old.end)}, ""}
	}
	text = strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\n"+strings.Repeat(" ", indent))
	return splice{old, text}
}

// insertLines puts members before the one at a dash or a key, and before the lines of comment right above it, which speak of it.
func (t *typed) insertLines(dash, indent int, text string) splice {
	if !t.startsLine(dash) {
		return splice{extent{dash, dash}, strings.ReplaceAll(text, "\n", "\n"+strings.Repeat(" ", indent))}
	}
	start := t.lineStart(dash)
	for start > 0 {
		above := t.lineStart(start - 1)
		if !strings.HasPrefix(strings.TrimSpace(t.text(extent{above, start})), "# ") {
			break
		}
		start = above
	}
	return splice{extent{start, start}, Indent(text, indent)}
}

// pastInnerComments moves a line's end past the comments below that are indented
// further than indent. A | block that came to stand above them would take them in.
func (t *typed) pastInnerComments(end, indent int) int {
	for i := end; i < len(t.chars); i++ {
		switch {
		case unicode.IsSpace(t.chars[i]):
		case t.chars[i] == '#' && t.pos(i).Col-1 > indent:
			i = t.lineEnd(i)
			end = i
		default:
			return end
		}
	}
	return end
}
