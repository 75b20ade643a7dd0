package yamlfile

import (
	"bytes"
	"regexp"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"
)

// SpelledOut writes the document again without aliases, and with each top-level
// key on a line of its own. A comment that loses its place goes to the top.
func (f *File) SpelledOut() []byte {
	root := f.Root.spelledOut()
	root.Style = 0
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	if encoder.Encode(&yaml.Node{Kind: yaml.DocumentNode, HeadComment: f.heading, Content: []*yaml.Node{root}}) != nil {
		return nil
	}
	encoder.Close()
	kept := map[string]int{}
	for comment := range bytes.Lines(Parse("", out.Bytes()).Comments()) {
		kept[string(comment)]++
	}
	var lost []byte
	for comment := range bytes.Lines(f.Comments()) {
		if kept[string(comment)]--; kept[string(comment)] < 0 {
			lost = append(lost, comment...)
		}
	}
	return append(lost, out.Bytes()...)
}

func (n *Node) spelledOut() *yaml.Node {
	y := *n.source
	y.Anchor, y.Content = "", nil
	if n.isAlias { // its comments belong where it is defined
		y.HeadComment, y.LineComment, y.FootComment = "", "", ""
	}
	for _, item := range n.items {
		y.Content = append(y.Content, item.spelledOut())
	}
	for _, entry := range n.entries {
		key := *entry.key
		key.Anchor = ""
		y.Content = append(y.Content, &key, entry.Value.spelledOut())
	}
	return &y
}

var (
	plainText = regexp.MustCompile(`^\pL([\pL\pN .,'()/_-]*[\pL\pN.)])?$`)
	keyword   = regexp.MustCompile(`^(?i:null|true|false|yes|no|on|off|y|n)$`)
)

// Quote writes any text as a YAML value on one line, outside of brackets.
func Quote(text string) string {
	if text = strings.ToValidUTF8(text, "?"); plainText.MatchString(text) && !keyword.MatchString(text) {
		return text
	}
	return strconv.Quote(text) // YAML has all of Go's escapes
}
