package settings

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/yamlfile"
)

// Encode writes the record as the lines of a design file, from Key on.
func (r Record) Encode() string {
	var lines string
	for _, m := range r.members() {
		lines += m.text
	}
	return Key + ":\n" + yamlfile.Indent(lines, 2)
}

// member is a key and its lines. It has none if it was not chosen.
type member struct{ key, text string }

func (r Record) members() (members []member) {
	for _, f := range r.fields() {
		members = append(members, member{f.key, f.encode()})
	}
	return append(members, member{cameToKey, r.CameTo.encode()})
}

func (c CameTo) encode() (text string) {
	if c.Style != "" {
		text += "  style: " + yamlfile.Quote(c.Style) + "\n"
	}
	if f := c.Frame; f != [4]int{} {
		text += fmt.Sprintf("  frame: [%d, %d, %d, %d]\n", f[0], f[1], f[2], f[3])
	}
	if c.Drawn != "" {
		text += "  drawn: " + strconv.Quote(c.Drawn) + "\n"
	}
	if text == "" {
		return ""
	}
	return cameToKey + ":\n" + text
}

var (
	wholeNumber = regexp.MustCompile(`^(0|-?[1-9]\d*)$`)
	// measures and plainItem match text that every YAML reader takes for text without quotes.
	measures  = regexp.MustCompile(`^[1-9][\d.]*((x[\d.]+)+[a-z]*|mm|cm|m|in|ft)$`)
	plainItem = regexp.MustCompile(`^\pL[\pL\pN_.=/-]{2,}$`)
)

func (f field) encode() string {
	var text string
	switch value := f.value.Interface().(type) {
	case bool:
		if value {
			text = "true"
		}
	case *int:
		if value != nil {
			text = strconv.Itoa(*value)
		}
	case []string:
		if f.key == "colors" && len(value) == 1 && wholeNumber.MatchString(value[0]) {
			text = value[0]
		} else if f.key == "strokes" && len(value) > 0 {
			for _, stroke := range splitList(strings.Join(value, ",")) {
				text += "  - " + yamlfile.Quote(stroke) + "\n"
			}
			return f.key + ":\n" + text
		} else if len(value) > 0 {
			text = encodeList(splitList(strings.Join(value, ",")))
		}
	case string:
		switch {
		case value == "":
		case f.isCrop():
			text = encodeList(splitList(value))
		case measures.MatchString(value), f.key == "cubes" && wholeNumber.MatchString(value):
			text = value
		default:
			text = yamlfile.Quote(value)
		}
	}
	if text == "" {
		return ""
	}
	return f.key + ": " + text + "\n"
}

func encodeList(items []string) string {
	for i, item := range items {
		if !wholeNumber.MatchString(item) && (!plainItem.MatchString(item) || yamlfile.Quote(item) != item && !strings.Contains(item, "=")) {
			items[i] = strconv.Quote(item)
		}
	}
	return "[" + strings.Join(items, ", ") + "]"
}

// Find returns the value of Key in a file, or nil.
func Find(file *yamlfile.File) *yamlfile.Node {
	if file.Root != nil && file.Root.IsMapping() {
		for _, e := range file.Root.Entries() {
			if words.Fold(e.Key) == Key {
				return e.Value
			}
		}
	}
	return nil
}

// Write returns a sound design file with the record in it. It changes only the settings that differ, and keeps every comment.
func (r Record) Write(content []byte) ([]byte, error) {
	file := yamlfile.Parse("", content)
	if file.Root == nil {
		return nil, file.Err()
	}
	var wanted Record // as it reads back, with no spaces around its values
	if n := Find(yamlfile.Parse("", []byte(r.Encode()))); n != nil {
		wanted, _ = Read(n)
	}
	for _, inPlace := range []bool{true, false} {
		written := r.patched(file, inPlace)
		check := yamlfile.Parse("", written)
		if n := Find(check); n != nil {
			if got, _ := Read(n); check.Faults() == 0 && got.Encode() == wanted.Encode() {
				return written, nil
			}
		}
	}
	return nil, errors.New(`the settings cannot be written under "mosaic"; write that key plainly, with no aliases, or use fewer cubes`)
}

// patched changes the settings one by one if it may and can, and else writes the whole key anew.
func (r Record) patched(file *yamlfile.File, inPlace bool) []byte {
	patch, n := file.Patch(), Find(file)
	if written, _ := file.Root.Members(); !slices.Contains(written, n) {
		patch.Append(file.Root, r.Encode())
		return patch.Bytes()
	}
	if _, all := n.Members(); !all || !inPlace {
		patch.Replace(n, r.Encode())
		return patch.Bytes()
	}
	old, values := Read(n)
	had, wanted := old.members(), r.members()
	for i, m := range wanted {
		next := slices.IndexFunc(wanted[i:], func(m member) bool { return values[m.key] != nil && m.text != "" })
		switch {
		case m.text == had[i].text:
		case values[m.key] != nil:
			patch.Change(values[m.key], had[i].text, m.text)
		case next >= 0:
			patch.InsertBefore(values[wanted[i+next].key], m.text)
		default:
			patch.Append(n, m.text)
		}
	}
	return patch.Bytes()
}
