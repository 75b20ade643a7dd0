package design

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/cubeloom/cubeloom/internal/settings"
	"github.com/cubeloom/cubeloom/internal/yamlfile"
)

// Edit returns a design file changed to describe the spec. It rewrites only the values that differ, and in rows of
// stickers only the letters that differ. It keeps every comment, a mosaic's settings, and any scheme that the spec does
// not use. If a rewritten value contains an x- key, that key becomes a comment, and its aliases are spelled out.
//
// To remove a top-level key that is merged in (<<), Edit spells out the other merged keys. If a change cannot be made
// in place, as with a key written after a ?, Edit writes a whole new file, with the old comments and x- keys as
// comments at the top.
//
// Edit refuses any spec that New does, with the same *Error. A changed file is UTF-8. The file name is as for Parse.
func Edit(fileName string, content []byte, spec Spec) ([]byte, error) {
	edited, err := readSpec(fileName, content).edited(spec)
	if err != nil {
		return nil, err
	}
	return slices.Clone(edited.content), nil
}

// Edit is like the function Edit for the file that the design was read from, and also returns the design
// that the new content gives. A series of edits made so parses each version of the file only once.
func (d *Design) Edit(spec Spec) (*Design, []byte, error) {
	if d == nil || d.file == nil {
		return nil, nil, errors.New("this design was not read from a file; write its Spec with Encode")
	}
	old := d.file
	if old.iteration != nil { // its spec is not what the file says
		old = readSpec(old.source.fileName, old.content)
	}
	edited, err := old.edited(spec)
	if err != nil {
		return nil, nil, err
	}
	next, err := edited.design()
	return next, slices.Clone(edited.content), err
}

// edited returns the changed file, as read back.
func (r *reader) edited(spec Spec) (*reader, error) {
	if _, _, err := spec.measured(); err != nil {
		return nil, err
	}
	old, fileName := r, r.source.fileName
	spec.Name = cmp.Or(tidyText(spec.Name), defaultName(fileName))
	if err := fileError(old.file); err != nil {
		return nil, err
	}
	spec.SchemeNames = slices.Concat(spec.SchemeNames, old.spec.SchemeNames)
	spec = spec.withDefaults()
	if old.describes(&spec) {
		return old, nil
	}
	schemes := withDefinitions(encodeSchemes(old.schemes), encodeSchemes(spec.ownSchemes()))
	if edited := old.patched(&spec, schemes, false); edited != nil {
		return edited, nil
	}
	// The smallest edit can give the wrong design, since a painting may inherit from "all". So try
	// ever larger ones: rewrite the changed members whole; first spell out the merged keys, which
	// cannot be removed in place; and last, write a new file.
	for _, start := range []func() *reader{
		func() *reader { return old },
		func() *reader { return readSpec(fileName, old.file.Unmerged()) },
		func() *reader { return readSpec(fileName, old.emptied()) },
	} {
		if edited := start().patched(&spec, schemes, true); edited != nil {
			return edited, nil
		}
	}
	return nil, errors.New("the changed design is past the limits of a design file; make it smaller")
}

// emptied returns a new file with only what no spec has: the comments, the x- keys and a mosaic's settings.
func (r *reader) emptied() []byte {
	content := r.file.Remains()
	if n := r.fields[settings.Key]; n != nil {
		content = append(content, settings.Key+": "+n.OnOneLine()+"\n"...)
	}
	return append(content, "shape: wall\n"...)
}

// describes reports whether the file has no faults and gives the same design as the spec.
func (r *reader) describes(spec *Spec) bool {
	return r.file.Faults() == 0 && slices.Equal(unordered(r.spec), unordered(*spec))
}

// unordered returns a spec's entries in a form to compare: members are sorted, and schemes have their first names.
func unordered(s Spec) []entry {
	byKey := func(a, b entry) int { return strings.Compare(a.key, b.key) }
	s.SchemeNames = nil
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

// withDefinitions puts each fresh scheme in place of the old one of its name, or after the others.
func withDefinitions(old, fresh []entry) []entry {
	for _, e := range fresh {
		if i := slices.IndexFunc(old, func(o entry) bool { return o.key == e.key }); i >= 0 {
			old[i] = e
		} else {
			old = append(old, e)
		}
	}
	return old
}

// patched returns the file changed to say the spec, and to define the schemes. It is nil if the change does not say the spec.
func (r *reader) patched(spec *Spec, schemes []entry, wholeMembers bool) *reader {
	if r.file.Faults() > 0 {
		return nil
	}
	patch := r.file.Patch()
	patch.WholeMembers = wholeMembers
	written, _ := r.file.Root.Members()
	had, before, after := r.spec.entries(), unordered(r.spec), unordered(*spec)
	for i, e := range spec.entries() {
		same := before[i] == after[i]
		switch e.key {
		case "schemes":
			same = slices.Equal(encodeSchemes(r.schemes), schemes)
			e.text = "schemes:" + indented(schemes) + "\n"
		case "inventory": // the file may name a scheme that was "standard" and no longer is
			same = same && slices.Equal(r.spec.Inventory, spec.Inventory)
		}
		switch value := r.fields[e.key]; {
		case same:
		case !slices.Contains(written, value): // a key of its own overrules one that is merged in
			patch.Append(r.file.Root, e.text)
		case e.key == "schemes" && r.patchMembers(patch, value, encodeSchemes(r.schemes), schemes):
		case e.key == "faces" && r.patchFaces(patch, value, spec):
		case e.key == "labels" && r.patchMembers(patch, value, r.spec.encodeLabels(), spec.encodeLabels()):
		case e.key == "overrides" && r.patchOverrides(patch, value, spec.Overrides):
		case e.key == "faces", e.key == "overrides", e.key == "schemes":
			patch.Replace(value, e.text)
		default:
			patch.Change(value, had[i].text, e.text)
		}
	}
	if edited := readSpec(r.source.fileName, patch.Bytes()); edited.describes(spec) {
		return edited
	}
	return nil
}

// patchFaces edits the paintings one by one. It keeps "all" as long as every face is painted and some face inherits
// from it. A face that no longer does gets a key of its own.
func (r *reader) patchFaces(patch *yamlfile.Patch, faces *yamlfile.Node, spec *Spec) bool {
	had, wanted := r.spec.encodePaintings(), spec.encodePaintings()
	if r.all == nil {
		return r.patchMembers(patch, faces, had, wanted)
	}
	if !spec.paintsEveryFace() {
		return false
	}
	members, _ := faces.Members()
	isAmong := func(e entry, nodes []*yamlfile.Node) bool {
		return slices.ContainsFunc(nodes, func(n *yamlfile.Node) bool { return r.memberKeys[n] == e.key })
	}
	isFollowed := slices.ContainsFunc(had, func(e entry) bool {
		follows := !isAmong(e, members) || isAmong(e, r.borrowers)
		return follows && slices.Contains(wanted, e)
	})
	had = slices.DeleteFunc(had, func(e entry) bool { return !isAmong(e, members) && !slices.Contains(wanted, e) })
	if !r.patchMembers(patch, faces, had, wanted) {
		return false
	}
	if !isFollowed {
		patch.Replace(r.all, "")
	}
	return true
}

// patchMembers edits paintings, labels or schemes one by one. It reports false if some come from an alias or a merge.
func (r *reader) patchMembers(patch *yamlfile.Patch, parent *yamlfile.Node, had, wanted []entry) bool {
	members, all := parent.Members()
	if !all || len(wanted) == 0 {
		return false
	}
	old, fresh := textsByKey(had), textsByKey(wanted)
	for _, member := range members {
		key := r.memberKeys[member]
		// When a pair such as up-down is split, its first face takes over the pair's place in the file.
		if first, _, _ := strings.Cut(key, "-"); fresh[key] == "" && old[first] == "" && fresh[first] != "" {
			old[first], key = old[key], first
		}
		if old[key] != fresh[key] {
			patch.Change(member, old[key], fresh[key])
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
