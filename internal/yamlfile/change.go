package yamlfile

// A change compares two texts of one value, as the program writes it before and after, and makes only
// their difference in the file. So the file keeps its own spelling and layout, and each comment its line:
//
//	before      after       the file          becomes
//	rows: |     rows: |     Rows:             Rows:
//	  RRR         RRR         - r r r # sky     - r r r # sky
//	  BBB         BWB         - b b b # sea     - b w b # sea
//
// Where the file says a part in a way that does not line up with the text before, that part is written anew.

import (
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/cubeloom/cubeloom/internal/base/words"
)

// Change edits a member from the text before to the text after, and leaves alone all that the two share. The member
// must mean what before does.
func (p *Patch) Change(member *Node, before, after string) {
	was, wanted := memberOf(before), memberOf(after)
	if p.WholeMembers || was == nil || wanted == nil || before == after || !p.changeWithin(member, was[1], wanted[1]) {
		p.Replace(member, after)
	} else if was[0].Value != wanted[0].Value {
		p.retype(member.parent, p.file.typed().body(member.key), p.file.scalarIn(member.parent, wanted[0]))
	}
}

// memberOf returns the key and the value of a text, or nil if it is not one of each.
func memberOf(text string) []*yaml.Node {
	var document yaml.Node
	if yaml.Unmarshal([]byte(text), &document) != nil || len(document.Content) == 0 {
		return nil
	}
	if y := document.Content[0]; y.Kind == yaml.MappingNode && len(y.Content) == 2 {
		return y.Content
	}
	return nil
}

// changeWithin reports false, and changes nothing, if the value must be written anew.
func (p *Patch) changeWithin(n *Node, was, wanted *yaml.Node) bool {
	switch {
	case n.isAlias:
		return false
	case isSame(was, wanted), p.changeMarks(n, rowsOf(was), rowsOf(wanted)):
		return true
	case n.kind == mapping:
		return p.changeEntries(n, was, wanted)
	case n.kind == list:
		return p.changeItems(n, was, wanted)
	case n.kind != scalar || isBlock(n.source) || n.source.Anchor != "" || wanted.Kind != yaml.ScalarNode || isBlock(wanted):
		return false
	}
	p.retype(n, p.file.typed().body(n.source), p.file.scalarIn(n.parent, wanted))
	return true
}

func isSame(a, b *yaml.Node) bool {
	return a.Kind == b.Kind && a.Value == b.Value && slices.EqualFunc(a.Content, b.Content, isSame)
}

func (p *Patch) changeEntries(n *Node, was, wanted *yaml.Node) bool {
	members, _ := n.Members()
	if was.Kind != yaml.MappingNode || wanted.Kind != yaml.MappingNode || members == nil {
		return false
	}
	var edits []func()
	keepsAny := false
	for _, key := range keysOf(was, wanted) {
		old, fresh := valueAt(was, key), valueAt(wanted, key)
		i := slices.IndexFunc(n.entries, func(e Entry) bool { return words.Fold(e.Key) == words.Fold(key.Value) })
		keepsAny = keepsAny || i >= 0 && fresh != nil
		switch {
		case old != nil && fresh != nil && isSame(old, fresh):
		case old == nil && i < 0:
			text := oneLine(key, false) + ":" + linesOf(fresh)
			if n.source.Style&yaml.FlowStyle != 0 && strings.Count(text, "\n") > 1 {
				return false
			}
			edits = append(edits, func() { p.Append(n, text) })
		case i < 0 || !slices.Contains(members, n.entries[i].Value):
			return false
		case fresh == nil:
			edits = append(edits, func() { p.Replace(n.entries[i].Value, "") })
		default:
			edits = append(edits, func() {
				if e := n.entries[i]; old == nil || !p.changeWithin(e.Value, old, fresh) {
					p.Replace(e.Value, oneLine(e.key, false)+":"+linesOf(fresh))
				}
			})
		}
	}
	if keepsAny {
		for _, edit := range edits {
			edit()
		}
	}
	return keepsAny
}

// keysOf returns each key of two mappings once.
func keysOf(a, b *yaml.Node) (keys []*yaml.Node) {
	for pair := range slices.Chunk(slices.Concat(a.Content, b.Content), 2) {
		if !slices.ContainsFunc(keys, func(key *yaml.Node) bool { return key.Value == pair[0].Value }) {
			keys = append(keys, pair[0])
		}
	}
	return keys
}

func valueAt(y, key *yaml.Node) *yaml.Node {
	for pair := range slices.Chunk(y.Content, 2) {
		if pair[0].Value == key.Value {
			return pair[1]
		}
	}
	return nil
}

// changeItems leaves the items that both lists start and end with, and pairs the others in order.
func (p *Patch) changeItems(n *Node, was, wanted *yaml.Node) bool {
	old, fresh := itemsOf(was), itemsOf(wanted)
	if _, all := n.Members(); !all || len(old) != len(n.items) || len(fresh) == 0 || (rowsOf(was) == nil) != (rowsOf(wanted) == nil) {
		return false
	}
	first, last := 0, 0
	for first < min(len(old), len(fresh)) && isSame(old[first], fresh[first]) {
		first++
	}
	for first+last < min(len(old), len(fresh)) && isSame(old[len(old)-1-last], fresh[len(fresh)-1-last]) {
		last++
	}
	for i := first; i < max(len(old), len(fresh))-last; i++ {
		switch {
		case i >= len(fresh)-last:
			p.Replace(n.items[i], "")
		case i < len(old)-last:
			if !p.changeWithin(n.items[i], old[i], fresh[i]) {
				p.Replace(n.items[i], "-"+linesOf(fresh[i]))
			}
		case last == 0:
			p.Append(n, "-"+linesOf(fresh[i]))
		default:
			p.InsertBefore(n.items[len(old)-last], "-"+linesOf(fresh[i]))
		}
	}
	return true
}

// itemsOf returns the items of a list, or the rows of a block.
func itemsOf(y *yaml.Node) (items []*yaml.Node) {
	if y.Kind == yaml.SequenceNode {
		return y.Content
	}
	if isBlock(y) {
		for row := range strings.FieldsSeq(y.Value) {
			items = append(items, &yaml.Node{Kind: yaml.ScalarNode, Value: row})
		}
	}
	return items
}

// linesOf writes a value as it follows a colon or a dash.
func linesOf(y *yaml.Node) string {
	var lines string
	switch {
	case y.Kind == yaml.ScalarNode && isBlock(y):
		return " |\n" + Indent(y.Value, 2)
	case y.Kind == yaml.ScalarNode:
		return " " + onItsLine(y) + "\n"
	case y.Style&yaml.FlowStyle != 0:
		return " " + oneLine(y, false) + "\n"
	case y.Kind == yaml.SequenceNode:
		for _, item := range y.Content {
			lines += "-" + linesOf(item)
		}
	default:
		for pair := range slices.Chunk(y.Content, 2) {
			lines += onItsLine(pair[0]) + ":" + linesOf(pair[1])
		}
	}
	return "\n" + Indent(lines, 2)
}

func onItsLine(y *yaml.Node) string {
	if isQuoted(y) {
		return strconv.Quote(y.Value)
	}
	return y.Value
}

// scalarIn writes a single value to stand in a mapping or a list of the file.
func (f *File) scalarIn(parent *Node, y *yaml.Node) string {
	if parent.source.Style&yaml.FlowStyle != 0 {
		return oneLine(y, f.isLikeJSON())
	}
	return onItsLine(y)
}
