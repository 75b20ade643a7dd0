package studio

import (
	"bytes"
	"slices"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/words"
	"github.com/cubeloom/cubeloom/internal/yamlfile"
)

// repainted is edited for a spec with other paintings. It leaves no "all" that every face has ceased to follow.
func (s source) repainted(spec design.Spec) (string, error) {
	text, err := s.edited(spec)
	if err != nil {
		return "", err
	}
	file := yamlfile.Parse(s.FileName, []byte(text))
	all := paintMember(paintMember(file.Root, "faces"), "all")
	if all == nil {
		return text, nil
	}
	patch := file.Patch()
	patch.Replace(all, "")
	without := patch.Bytes()
	// An edit leaves a file as it is only if that says the spec already.
	if same, err := design.Edit(s.FileName, without, spec); err == nil && bytes.Equal(same, without) {
		return string(without), nil
	}
	return text, nil
}

// paintMember returns the value that is written under a key of a mapping, or nil.
func paintMember(mapping *yamlfile.Node, key string) *yamlfile.Node {
	if mapping == nil || !mapping.IsMapping() {
		return nil
	}
	written, _ := mapping.Members()
	for _, entry := range mapping.Entries() {
		if words.Fold(entry.Key) == key && slices.Contains(written, entry.Value) {
			return entry.Value
		}
	}
	return nil
}
