package yamlfile

import (
	"slices"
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
	for item, texts := range c.inserted {
		start := t.start(item.written)
		if i := slices.IndexFunc(parent.entries, func(e Entry) bool { return e.Value == item }); i >= 0 {
			start = t.start(parent.entries[i].key)
		}
		comma := parent.file.commaBefore(start)
		splices = append(splices, splice{extent{start, start}, withCommas(texts, comma, asJSON) + comma})
	}
	var last, lastKept extent
	lastStays := false
	for i := 0; i < len(content); i += step {
		last, lastStays = extent{t.start(content[i]), t.body(content[i+step-1]).end}, true
		member := changed[content[i+step-1]]
		if member == nil {
			lastKept = last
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
			lastKept = last
		} else {
			splices = append(splices, t.dropComma(last.end)...)
		}
		splices = append(splices, splice{last, text})
	}
	if c.appended != nil {
		comma := parent.file.commaBefore(last.start)
		return append(splices, t.addAfter(last, lastStays, comma, withCommas(c.appended, comma, asJSON))...)
	}
	if !lastStays && lastKept != (extent{}) {
		return append(splices, t.dropComma(lastKept.end)...)
	}
	return splices
}

// dropComma removes the comma after a member, if it has one, and the space up to the next member on its line.
func (t *typed) dropComma(memberEnd int) []splice {
	comma := t.skip(memberEnd, "")
	if t.at(comma) != ',' {
		return nil
	}
	end := comma + 1
	for t.at(end) == ' ' {
		end++
	}
	if t.at(end) == '#' {
		end = comma + 1
	}
	return []splice{{extent{comma, end}, ""}}
}

// commaBefore returns what parts members like the one that starts at i.
func (f *File) commaBefore(i int) string {
	if f.typed().startsLine(i) {
		return "," + f.breakBefore(i)
	}
	return ", "
}

func withCommas(texts []string, comma string, asJSON bool) string {
	members := make([]string, len(texts))
	for i, text := range texts {
		members[i] = withoutBrackets(text, asJSON)
	}
	return strings.Join(members, comma)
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
	walk(&document, func(y *yaml.Node) {
		if isBlock(y) { // rows stay apart, as a list
			*y = yaml.Node{Kind: yaml.SequenceNode, Content: itemsOf(y)}
		}
	})
	line := oneLine(document.Content[0], asJSON)
	return line[1 : len(line)-1]
}
