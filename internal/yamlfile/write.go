package yamlfile

import (
	"encoding/json"
	"regexp"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"
)

// Unmerged returns the file with its top-level merge key (<<) replaced by the keys that it merges in.
func (f *File) Unmerged() []byte {
	patch := f.Patch()
	if merge := f.Root.merge; merge != nil {
		patch.Replace(merge, "")
		for _, e := range f.Root.entries {
			if e.Value.parent != f.Root {
				patch.Append(f.Root, oneLine(e.key, false)+": "+oneLine(e.Value.source, false)+"\n")
			}
		}
	}
	return patch.Bytes()
}

// Remains returns the file's comments and x- keys, all as comments, for the top of a file that is written anew.
func (f *File) Remains() []byte {
	return []byte(strings.Join(append(f.Root.remains(extent{0, len(f.typed().chars)}), ""), "\n"))
}

// OnOneLine writes the value without anchors or aliases, to stand in another file.
func (n *Node) OnOneLine() string { return oneLine(n.source, false) }

var (
	safeInBrackets = regexp.MustCompile(`^(<<|[\w.]|[\w.-]{2,})$`)
	jsonLiteral    = regexp.MustCompile(`^(true|false|(0|[1-9]\d*)(\.\d+)?)$`)
)

// oneLine writes a value without anchors or aliases, to stand anywhere.
func oneLine(y *yaml.Node, asJSON bool) string {
	var parts []string
	switch {
	case y.Kind == yaml.AliasNode:
		return oneLine(y.Alias, asJSON)
	case y.Kind == yaml.SequenceNode:
		for _, item := range y.Content {
			parts = append(parts, oneLine(item, asJSON))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case y.Kind == yaml.MappingNode:
		for i := 0; i < len(y.Content); i += 2 {
			parts = append(parts, oneLine(y.Content[i], asJSON)+": "+oneLine(y.Content[i+1], asJSON))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	case isBlank(y):
		return "null"
	case y.Style == 0 && jsonLiteral.MatchString(y.Value), y.Style == 0 && !asJSON && safeInBrackets.MatchString(y.Value):
		return y.Value
	case asJSON:
		text, _ := json.Marshal(y.Value)                            // a string cannot fail
		return strings.ReplaceAll(string(text), "\u00a0", `\u00a0`) // a typed one is read as a space
	}
	return strconv.Quote(y.Value)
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
