package settings

import (
	"math"
	"reflect"
	"strings"

	"github.com/cubeloom/cubeloom/internal/yamlfile"
)

// Key is the top-level key of a design file that holds a Record.
const Key = "mosaic"

const cameToKey = "came_to"

// Record is what a design file says of how it was made.
type Record struct {
	Mosaic
	CameTo CameTo
}

// CameTo is what the settings gave when the mosaic was last made.
type CameTo struct {
	// Style and Frame are for people and other programs. Frame is the part of the upright front photo
	// that the picture shows: left, top, width and height in pixels. Both are zero for text alone.
	Style string
	Frame [4]int
	// Drawn is a packed revise.Drawing.
	Drawn string
}

// field is one setting of a Mosaic, which can be set.
type field struct {
	key   string
	value reflect.Value
}

func (s *Mosaic) fields() (fields []field) {
	for f, value := range reflect.ValueOf(s).Elem().Fields() {
		key, _, _ := strings.Cut(f.Tag.Get("json"), ",")
		fields = append(fields, field{key, value})
	}
	return fields
}

// Keys lists the settings in the order in which they are written.
func Keys() (keys []string) {
	for _, f := range new(Mosaic).fields() {
		keys = append(keys, f.key)
	}
	return keys
}

// Take copies the setting of a key from other settings.
func (s *Mosaic) Take(key string, from Mosaic) {
	others := from.fields()
	for i, f := range s.fields() {
		if f.key == key {
			f.value.Set(others[i].value)
		}
	}
}

// Differences returns the keys of the settings that differ.
func (s Mosaic) Differences(other Mosaic) (keys []string) {
	others := other.fields()
	for i, f := range s.fields() {
		if f.encode() != others[i].encode() {
			keys = append(keys, f.key)
		}
	}
	return keys
}

// Read reads the value of Key, and returns where each setting stands. It records faults in the node's file: unknown
// keys, and values of the wrong kind. What a value means is checked when a mosaic is made.
func Read(n *yamlfile.Node) (r Record, values map[string]*yamlfile.Node) {
	values = valuesOf(n)
	for _, f := range r.fields() {
		if value := values[f.key]; value != nil {
			f.read(value)
		}
	}
	if cameTo := values[cameToKey]; cameTo != nil {
		r.CameTo.read(cameTo)
	}
	return r, values
}

func valuesOf(n *yamlfile.Node) map[string]*yamlfile.Node {
	return n.Fields(append(Keys(), cameToKey)...)
}

func (f field) isCrop() bool { return strings.HasSuffix(f.key, "crop") }

func (f field) read(n *yamlfile.Node) {
	switch to := f.value.Addr().Interface().(type) {
	case *bool:
		*to, _ = n.Bool()
	case **int:
		number, _ := n.Int(-math.MaxInt32, math.MaxInt32)
		*to = &number
	case *[]string:
		*to = readList(n)
	case *string:
		switch { // some are one text for a flag, and may be a list in a file
		case f.isCrop():
			*to = strings.Join(readList(n), ",")
		case f.key == "cubes":
			*to = strings.Join(readList(n), "x")
		default:
			*to, _ = n.Text()
		}
	}
}

// readList also takes a list as a flag has it, "red,blue", and pairs such as {red: E8112D} for "red=E8112D".
func readList(n *yamlfile.Node) (items []string) {
	for _, item := range n.OneOrMore() {
		if item.IsMapping() {
			for _, pair := range item.Settings() {
				value, _ := pair.Value.Word()
				items = append(items, pair.Key+"="+value)
			}
		} else if text, _ := item.Word(); text != "" {
			items = append(items, splitList(text)...)
		}
	}
	return items
}

func splitList(text string) (items []string) {
	for item := range strings.SplitSeq(text, ",") {
		items = append(items, strings.TrimSpace(item))
	}
	return items
}

func (c *CameTo) read(n *yamlfile.Node) {
	values := n.Fields("style", "frame", "drawn")
	if style := values["style"]; style != nil {
		c.Style, _ = style.Word()
	}
	if drawn := values["drawn"]; drawn != nil {
		c.Drawn, _ = drawn.Word()
	}
	frame := values["frame"]
	if frame == nil {
		return
	}
	if len(frame.OneOrMore()) != len(c.Frame) {
		frame.Errorf("this frame is [left, top, width, height] in pixels, as in [100, 0, 800, 1200]; mend it, or remove it")
		return
	}
	for i, item := range frame.Items() {
		c.Frame[i], _ = item.Int(-math.MaxInt32, math.MaxInt32)
	}
}
