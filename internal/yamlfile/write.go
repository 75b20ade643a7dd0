package yamlfile

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/cubeloom/cubeloom/internal/words"
)

// Without writes the document again without some of its top-level keys, so that
// new values can be appended. Comments are kept, and aliases are spelled out.
func (f *File) Without(keys ...string) ([]byte, error) {
	root := f.Root.spelledOut(keys)
	if root.Style = 0; len(root.Content) == 0 {
		return nil, nil
	}
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	err := encoder.Encode(&yaml.Node{Kind: yaml.DocumentNode, HeadComment: f.heading, Content: []*yaml.Node{root}})
	err = errors.Join(err, encoder.Close())
	return out.Bytes(), err
}

func (n *Node) spelledOut(omit []string) *yaml.Node {
	y := *n.source
	y.Anchor, y.Content = "", nil
	for _, item := range n.items {
		y.Content = append(y.Content, item.spelledOut(nil))
	}
	for _, entry := range n.entries {
		if !slices.Contains(omit, words.Fold(entry.Key)) {
			key := *entry.key
			key.Anchor = ""
			y.Content = append(y.Content, &key, entry.Value.spelledOut(nil))
		}
	}
	return &y
}

// Quote writes any text as a YAML value on one line.
func Quote(text string) string {
	// Encoding a string node cannot fail once the text is valid UTF-8.
	out, _ := yaml.Marshal(&yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: words.OneLine(strings.ToValidUTF8(text, "?"))})
	return strings.TrimSuffix(string(out), "\n")
}
