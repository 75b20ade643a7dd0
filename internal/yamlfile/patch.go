package yamlfile

import (
	"cmp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// Patch is changes to some values of a file, which leave every other character as it is.
// New text is given as lines without indentation, and is put into brackets where it must be.
type Patch struct {
	// WholeMembers makes Change replace a member whole, as Replace does.
	WholeMembers bool

	file    *File
	changes map[*Node]*changes
	parents []*Node // the keys of changes, in order
	retyped []splice
	touched []*Node // the values that retyped is within
}

// changes are those to the members of one mapping or list.
type changes struct {
	replaced map[*Node]string
	inserted map[*Node][]string // before a member
	appended []string
}

// splice is text that takes the place of an extent.
type splice struct {
	extent
	text string
}

// Patch starts to edit a file.
func (f *File) Patch() *Patch { return &Patch{file: f, changes: map[*Node]*changes{}} }

// Members returns the values that are written in a mapping or a list, and whether
// those are all; others come from an alias or a merge key, and cannot be replaced.
func (n *Node) Members() (members []*Node, all bool) {
	if n.isAlias || n.source.Style&yaml.FlowStyle != 0 && !n.file.typed().inBrackets(n.source) {
		return nil, false
	}
	members = slices.Clone(n.items)
	for _, e := range n.entries {
		if e.Value.parent == n {
			members = append(members, e.Value)
		}
	}
	return members, len(members) == len(n.items)+len(n.entries) && len(members) > 0
}

// Replace puts text in place of one of the Members of a value, with its key or dash.
// Its comments stay. Empty text removes it.
func (p *Patch) Replace(member *Node, text string) {
	p.changesTo(member.parent).replaced[member] = text
}

// Append adds a member to a value that has Members.
func (p *Patch) Append(parent *Node, text string) {
	if text != "" {
		c := p.changesTo(parent)
		c.appended = append(c.appended, text)
	}
}

// InsertBefore adds a member before one of the Members of a value.
func (p *Patch) InsertBefore(member *Node, text string) {
	c := p.changesTo(member.parent)
	c.inserted[member] = append(c.inserted[member], text)
}

// retype changes some characters within a value.
func (p *Patch) retype(n *Node, old extent, text string) {
	p.retyped = append(p.retyped, splice{old, text})
	if len(p.touched) == 0 || p.touched[len(p.touched)-1] != n {
		p.touched = append(p.touched, n)
	}
}

func (p *Patch) changesTo(parent *Node) *changes {
	if p.changes[parent] == nil {
		p.changes[parent] = &changes{replaced: map[*Node]string{}, inserted: map[*Node][]string{}}
		p.parents = append(p.parents, parent)
	}
	return p.changes[parent]
}

// Bytes returns the file with its changes, as UTF-8. The caller must parse the result to check
// that it means what was intended.
func (p *Patch) Bytes() []byte {
	t := p.file.typed()
	// Where two values end together, the additions to the inner one come first.
	slices.SortStableFunc(p.parents, func(a, b *Node) int { return b.depth() - a.depth() })
	splices := slices.Clone(p.retyped)
	for _, parent := range p.parents {
		if parent.source.Style&yaml.FlowStyle != 0 {
			splices = append(splices, p.changes[parent].inBrackets(parent)...)
		} else {
			splices = append(splices, p.changes[parent].onLines(parent)...)
		}
	}
	splices = inOrder(append(splices, p.keepAliasValues(inOrder(splices))...))
	var out strings.Builder
	out.WriteString(p.file.byteOrderMark)
	lineBreak, done := p.file.lineBreak(), 0
	for _, s := range splices {
		out.WriteString(t.text(extent{done, max(done, s.start)}))
		out.WriteString(strings.ReplaceAll(s.text, "\n", lineBreak))
		done = max(done, s.end)
	}
	out.WriteString(t.text(extent{done, len(t.chars)}))
	return []byte(out.String())
}

func inOrder(splices []splice) []splice {
	slices.SortStableFunc(splices, func(a, b splice) int { return cmp.Or(a.start-b.start, a.end-b.end) })
	return splices
}

func (n *Node) depth() (depth int) {
	for ; n.parent != nil; n = n.parent {
		depth++
	}
	return depth
}

// keepAliasValues spells out each alias whose anchor is changed or replaced.
func (p *Patch) keepAliasValues(splices []splice) (spelled []splice) {
	t := p.file.typed()
	isReplaced := func(y *yaml.Node) bool {
		after, _ := slices.BinarySearchFunc(splices, t.start(y)+1, func(s splice, i int) int { return s.start - i })
		return after > 0 && splices[after-1].end > t.start(y)
	}
	changed := map[*yaml.Node]bool{}
	for _, n := range slices.Concat(p.parents, p.touched) {
		for ; n != nil; n = n.parent {
			changed[n.source] = true
		}
	}
	walk(p.file.Root.source, func(y *yaml.Node) {
		if y.Kind == yaml.AliasNode && !isReplaced(y) && (changed[y.Alias] || isReplaced(y.Alias)) {
			spelled = append(spelled, splice{t.body(y), oneLine(y.Alias, false)})
		}
	})
	return spelled
}

// remains returns, as comments, what the user wrote in a member that is replaced:
// its comments, and the user's own keys.
func (n *Node) remains(within extent) (lines []string) {
	for _, c := range n.file.commentsIn(within) {
		lines = append(lines, n.file.typed().text(c))
	}
	walk(n.written, func(y *yaml.Node) {
		for i := 0; y.Kind == yaml.MappingNode && i < len(y.Content); i += 2 {
			if isUsersOwn(y.Content[i].Value) {
				lines = append(lines, "# "+oneLine(y.Content[i], false)+": "+oneLine(y.Content[i+1], false))
			}
		}
	})
	return lines
}

// Indent moves every line of a text so many spaces to the right.
func Indent(text string, spaces int) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		out.WriteString(strings.Repeat(" ", spaces) + line)
	}
	return out.String()
}
