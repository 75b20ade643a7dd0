package yamlfile

import (
	"bytes"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// Span is the lines of one value with its key or dash, without the comments after it.
type Span struct {
	Value *Node

	first, last int
	indent      int
}

// Patch is changes to some lines of a file, which leave all other lines as they are.
type Patch struct {
	// Root spans the whole document.
	Root Span

	file     *File
	replaced map[int]replacement // by first line
	appended map[int][]string    // by the line that they follow
}

type replacement struct {
	Span
	text string
}

// Patch starts to edit a file. It reports false unless each top-level key starts a line.
func (f *File) Patch() (*Patch, bool) {
	if f.Root == nil || len(f.Root.source.Content) == 0 {
		return nil, false
	}
	first := f.Root.source.Content[0].Line
	last := first
	for last < len(f.lines) && !isDocumentMark(f.line(last+1)) {
		last++
	}
	root := f.trimmed(Span{Value: f.Root, first: first, last: last})
	return &Patch{root, f, map[int]replacement{}, map[int][]string{}}, root.Members() != nil
}

func isDocumentMark(line string) bool {
	mark, _, _ := strings.Cut(line, " ")
	return mark == "---" || mark == "..."
}

func (f *File) trimmed(s Span) Span {
	for s.last > s.first && !f.inText()[s.last] && isEmptyOrComment(f.line(s.last)) {
		s.last--
	}
	return s
}

func isEmptyOrComment(line string) bool {
	text := strings.TrimSpace(line)
	return text == "" || text[0] == '#'
}

// Members returns the spans of a mapping's entries or a list's items, or nil
// unless each has lines of its own.
func (s Span) Members() (members []Span) {
	n, f := s.Value, s.Value.file
	if n.isAlias || n.source.Style&yaml.FlowStyle != 0 {
		return nil
	}
	for i, item := range n.items {
		line := n.source.Content[i].Line
		for line > s.first && !strings.HasPrefix(strings.TrimSpace(f.line(line))+" ", "- ") {
			line--
		}
		members = append(members, Span{Value: item, first: line})
	}
	for _, e := range n.entries {
		// A merged key stands elsewhere, and one after a dash or a ? does not start its line.
		if !slices.Contains(n.source.Content, e.key) || e.key.Column != indentation(f.line(e.key.Line))+1 {
			return nil
		}
		members = append(members, Span{Value: e.Value, first: e.key.Line})
	}
	for i := range members {
		members[i].last = s.last
		if i+1 < len(members) {
			members[i].last = members[i+1].first - 1
		}
		members[i].indent = indentation(f.line(members[i].first))
		members[i] = f.trimmed(members[i])
	}
	return members
}

// Member returns the span of the member that has the value.
func (s Span) Member(value *Node) (Span, bool) {
	for _, member := range s.Members() {
		if member.Value == value {
			return member, true
		}
	}
	return Span{}, false
}

// Replace puts lines, written without indentation, in place of a span. Its comments stay.
func (p *Patch) Replace(s Span, text string) { p.replaced[s.first] = replacement{s, text} }

// Append adds a member, written without indentation, to a span that has Members.
func (p *Patch) Append(parent Span, text string) {
	if text != "" {
		p.appended[parent.last] = append(p.appended[parent.last], Indent(text, parent.memberIndent()))
	}
}

func (s Span) memberIndent() int {
	first := s.Value.source.Content[0]
	line := first.Line
	for s.Value.kind == list && !strings.HasPrefix(strings.TrimSpace(s.Value.file.line(line))+" ", "- ") && line > s.first {
		line--
	}
	return indentation(s.Value.file.line(line))
}

// Bytes returns the file with its changes.
func (p *Patch) Bytes() []byte {
	var out bytes.Buffer
	lines := len(p.file.lines)
	if p.file.line(lines) == "" {
		lines-- // what follows the last line end
	}
	for number := 1; number <= lines; number++ {
		if r, ok := p.replaced[number]; ok {
			out.WriteString(p.file.withCommentsOf(r.Span, r.text))
			number = r.last
		} else {
			out.WriteString(p.file.line(number) + "\n")
		}
		// The members of an inner value come before those of the value around it.
		additions := slices.Clone(p.appended[number])
		slices.SortStableFunc(additions, func(a, b string) int { return indentation(b) - indentation(a) })
		out.WriteString(strings.Join(additions, ""))
	}
	return out.Bytes()
}

// withCommentsOf keeps a comment of the span's first line on that line, and puts the others above.
func (f *File) withCommentsOf(s Span, text string) string {
	var above strings.Builder
	for number := s.first; number <= s.last; number++ {
		switch comment := f.commentOn(number); {
		case comment == "":
		case number == s.first && text != "":
			text = strings.Replace(text, "\n", " "+comment+"\n", 1)
		default:
			above.WriteString(comment + "\n")
		}
	}
	return Indent(above.String()+text, s.indent)
}

// Indent moves every line of a text so many spaces to the right.
func Indent(text string, spaces int) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		out.WriteString(strings.Repeat(" ", spaces) + line)
	}
	return out.String()
}

// WithLineEndsOf gives an edited file the Windows line ends of its original, if that had them.
func WithLineEndsOf(original, edited []byte) []byte {
	if bytes.Contains(original, []byte("\r\n")) {
		return bytes.ReplaceAll(edited, []byte("\n"), []byte("\r\n"))
	}
	return edited
}
