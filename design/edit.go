package design

import (
	"errors"
	"slices"
	"strings"

	"github.com/cubeloom/cubeloom/internal/yamlfile"
)

// Edit returns a design file changed so that it says what the spec does. Only
// the keys, paintings and faces of overrides that differ are written anew, and
// every comment is kept. An x- key inside what is written anew becomes a comment,
// and an alias of it is spelled out. A changed file is UTF-8. The file name is as
// for Parse.
func Edit(fileName string, content []byte, spec Spec) ([]byte, error) {
	var faults specFaults
	if spec.validate(&faults); len(faults) > 0 {
		return nil, faults.asError()
	}
	if spec = spec.withDefaults(); spec.Name == "" {
		spec.Name = defaultName(fileName)
	}
	old := readSpec(fileName, content)
	if err := fileError(old.file); err != nil {
		return nil, err
	}
	if old.says(&spec) {
		return slices.Clone(content), nil
	}
	// A key that is merged in cannot be removed where it stands. What YAML has beyond
	// that, such as keys after a ?, is written whole.
	for _, start := range []func() *reader{
		func() *reader { return old },
		func() *reader { return readSpec(fileName, old.file.Unmerged()) },
		func() *reader { return readSpec(fileName, append(old.file.Remains(), "shape: wall\n"...)) },
	} {
		if edited, ok := start().patched(&spec); ok && readSpec(fileName, edited).says(&spec) {
			return edited, nil
		}
	}
	return nil, errors.New("the changed design is past the limits of a design file; make it smaller")
}

// says reports whether the file is sound and means the spec.
func (r *reader) says(spec *Spec) bool {
	return r.file.Faults() == 0 && slices.Equal(unordered(r.spec), unordered(*spec))
}

// unordered returns a spec's entries, with what may come in any order sorted.
func unordered(s Spec) []entry {
	byKey := func(a, b entry) int { return strings.Compare(a.key, b.key) }
	entries := s.entries()
	for i, e := range entries {
		if members := s.members(e.key); members != nil {
			entries[i].text = indented(slices.SortedFunc(slices.Values(members), byKey))
		}
	}
	return entries
}

// members returns the parts of a key that can be edited one by one, if it has any.
func (s *Spec) members(key string) []entry {
	switch key {
	case "faces":
		return s.encodePaintings()
	case "overrides":
		return s.encodeOverrides()
	}
	return nil
}

func (r *reader) patched(spec *Spec) ([]byte, bool) {
	if r.file.Faults() > 0 {
		return nil, false
	}
	patch := r.file.Patch()
	written, _ := r.file.Root.Members()
	before, after := unordered(r.spec), unordered(*spec)
	for i, e := range spec.entries() {
		switch value := r.fields[e.key]; {
		case before[i] == after[i]:
		case !slices.Contains(written, value): // a key of its own overrules one that is merged in
			patch.Append(r.file.Root, e.text)
		case e.key == "faces" && r.patchPaintings(patch, value, spec.encodePaintings()):
		case e.key == "overrides" && r.patchOverrides(patch, value, spec.Overrides):
		default:
			patch.Replace(value, e.text)
		}
	}
	return patch.Bytes(), true
}

// patchPaintings edits the paintings one by one, if each is written under "faces".
func (r *reader) patchPaintings(patch *yamlfile.Patch, faces *yamlfile.Node, wanted []entry) bool {
	members, all := faces.Members()
	if !all || len(wanted) == 0 {
		return false
	}
	old, fresh := textsByKey(r.spec.encodePaintings()), textsByKey(wanted)
	for _, member := range members {
		if key := r.paintingKeys[member]; old[key] != fresh[key] {
			patch.Replace(member, fresh[key])
		}
	}
	for _, e := range wanted {
		if old[e.key] == "" {
			patch.Append(faces, e.text)
		}
	}
	return true
}

func textsByKey(entries []entry) map[string]string {
	texts := make(map[string]string, len(entries))
	for _, e := range entries {
		texts[e.key] = e.text
	}
	return texts
}
