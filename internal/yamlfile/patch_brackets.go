package yamlfile

import (
	"strings"

	"gopkg.in/yaml.v3"
)

// inBrackets changes a mapping or a list whose members are parted by commas.
func (c *changes) inBrackets(parent *Node) (splices []splice) {
	t, content := parent.file.typed(), parent.source.Content
	changed := map[*yaml.Node]*Node{}
	for member := range c.replaced {
		changed[member.written] = member
	}
	step := 1
	if parent.kind == mapping {
		step = 2
	}
	asJSON := parent.file.isLikeJSON()
	var last extent
	lastStays := false
	for i := 0; i < len(content); i += step {
		last, lastStays = extent{t.start(content[i]), t.body(content[i+step-1]).end}, true
		member := changed[content[i+step-1]]
		if member == nil {
			continue
		}
		text := ""
		for _, line := range member.remains(last) {
			text += line + parent.file.breakBefore(last.start)
		}
		if text != "" && !t.startsLine(last.start) {
			text = " " + text
		}
		if lastStays = c.replaced[member] != ""; lastStays {
			text += withoutBrackets(c.replaced[member], asJSON)
		} else if comma := t.skip(last.end, ""); t.at(comma) == ',' {
			splices = append(splices, splice{extent{comma, comma + 1}, ""})
		}
		splices = append(splices, splice{last, text})
	}
	if c.appended == nil {
		return splices
	}
	comma := ", "
	if t.startsLine(last.start) {
		comma = "," + parent.file.breakBefore(last.start)
	}
	added := make([]string, len(c.appended))
	for i, text := range c.appended {
		added[i] = withoutBrackets(text, asJSON)
	}
	return append(splices, t.addAfter(last, lastStays, comma, strings.Join(added, comma))...)
}

// addAfter adds members after the last one in brackets. A comment after that one stays beside it.
func (t *typed) addAfter(last extent, lastStays bool, comma, text string) []splice {
	here := extent{last.end, last.end}
	if !lastStays {
		return []splice{{here, text}}
	}
	endsLine := t.pos(t.skip(last.end, ",")).Line > t.pos(last.end).Line
	if !endsLine || !t.startsLine(last.start) {
		return []splice{{here, comma + text}}
	}
	below := splice{extent{t.lineEnd(last.end), t.lineEnd(last.end)}, comma[1:] + text}
	if next := t.skip(last.end, ""); t.at(next) == ',' && next < below.start {
		return []splice{below}
	}
	return []splice{{here, ","}, below}
}

// breakBefore returns a line end and the indentation for what goes on, in brackets, from a place.
func (f *File) breakBefore(i int) string {
	t := f.typed()
	if t.startsLine(i) {
		return "\n" + t.text(extent{t.lineStart(i), i})
	}
	const farEnough = 40
	return "\n" + strings.Repeat(" ", min(t.pos(i).Col-1, farEnough))
}

func (f *File) isLikeJSON() bool {
	root := f.Root.source
	return root.Style&yaml.FlowStyle != 0 && len(root.Content) > 0 && root.Content[0].Style&yaml.DoubleQuotedStyle != 0
}

// withoutBrackets writes the lines of one member as it would stand between brackets.
func withoutBrackets(text string, asJSON bool) string {
	var document yaml.Node
	if yaml.Unmarshal([]byte(text), &document) != nil || len(document.Content) == 0 {
		return text
	}
	line := oneLine(document.Content[0], asJSON)
	return line[1 : len(line)-1]
}
