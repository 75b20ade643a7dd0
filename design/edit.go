package design

import (
	"errors"
	"slices"
	"strings"

	"github.com/cubeloom/cubeloom/internal/yamlfile"
)

// Edit returns a design file changed so that it says what the spec does. Only
// the keys, paintings and overrides that differ are written anew, and every
// comment is kept. A changed file is UTF-8. The file name is as for Parse.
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
	// Lines cannot be changed one by one in a file that is all in braces, or whose
	// aliases lead into them. Such a file is first spelled out, or else written whole.
	for _, start := range []func() []byte{
		func() []byte { return content },
		old.file.SpelledOut,
		func() []byte { return append(old.file.Comments(), "shape: wall\n"...) },
	} {
		if edited, ok := readSpec(fileName, start()).patched(&spec); ok && readSpec(fileName, edited).says(&spec) {
			return yamlfile.WithLineEndsOf(content, edited), nil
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
	patch, ok := r.file.Patch()
	if !ok || r.file.Faults() > 0 {
		return nil, false
	}
	before, after, texts := unordered(r.spec), unordered(*spec), spec.entries()
	for i, e := range texts {
		if before[i] == after[i] {
			continue
		}
		span, present := patch.Root.Member(r.fields[e.key])
		switch {
		case r.fields[e.key] == nil:
			patch.Append(patch.Root, e.text)
		case !present:
			return nil, false
		case !r.patchMembers(patch, span, e.key, spec.members(e.key)):
			patch.Replace(span, e.text)
		}
	}
	return patch.Bytes(), true
}

// patchMembers edits the paintings or the overrides one by one, if each has lines of its own.
func (r *reader) patchMembers(patch *yamlfile.Patch, parent yamlfile.Span, key string, wanted []entry) bool {
	spans := parent.Members()
	if len(spans) == 0 || len(wanted) == 0 {
		return false
	}
	old, fresh := textsByKey(r.spec.members(key)), textsByKey(wanted)
	replaced := map[string]bool{}
	for _, span := range spans {
		switch member := r.memberKeys[span.Value]; {
		case old[member] == fresh[member]:
		case replaced[member]: // a cube may have several items
			patch.Replace(span, "")
		default:
			patch.Replace(span, fresh[member])
			replaced[member] = true
		}
	}
	for _, e := range wanted {
		if old[e.key] == "" {
			patch.Append(parent, e.text)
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
