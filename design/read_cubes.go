package design

import (
	"iter"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/shade"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/yamlfile"
)

// faceKeys are the keys of the six faces, for yamlfile's Fields.
var faceKeys = []string{"up|top", "right", "front", "down|bottom", "left", "back"}

// readCubes reads the keys that describe the physical cubes.
func (r *reader) readCubes(fields map[string]*yamlfile.Node) {
	d := &r.spec
	if n := fields["schemes"]; n != nil {
		r.readSchemes(n)
	}
	if n := fields["scheme"]; n != nil {
		if scheme, ok := yamlfile.Parsed(n, r.parseScheme); ok {
			d.Scheme = scheme
		}
	}
	if n := fields["palette"]; n != nil {
		r.readPalette(n)
	}
	if n := fields["labels"]; n != nil {
		r.readLabels(n)
	}
	if n := fields["suppress"]; n != nil {
		for _, item := range n.OneOrMore() {
			if c, ok := yamlfile.Parsed(item, cube.ParseColor); ok {
				d.Suppress = append(d.Suppress, c)
			}
		}
	}
	if n := fields["inventory"]; n != nil {
		r.readInventory(n)
	}
	d.Paste = isOn(fields["paste"])
	if n := fields["cube"]; n != nil {
		measures := n.Fields("size_mm", "weight_g", "stickerless")
		d.Stickerless = isOn(measures["stickerless"])
		if size := measures["size_mm"]; size != nil {
			d.CubeSizeMM, _ = size.Positive(maxSizeMM)
		}
		if weight := measures["weight_g"]; weight != nil {
			d.CubeWeightG, _ = weight.Positive(maxWeightG)
		}
	}
}

func (r *reader) parseScheme(name string) (cube.Scheme, error) {
	scheme, err := cube.ParseScheme(name, r.schemes...)
	if err == nil {
		r.spec.SchemeNames = append(r.spec.SchemeNames, name)
	}
	return scheme, err
}

func (r *reader) readSchemes(n *yamlfile.Node) {
	// A scheme's name may start with x- too.
	entries := slices.DeleteFunc(slices.Clone(n.Entries()), func(e yamlfile.Entry) bool {
		return e.IsUsersOwn() && (!e.Value.IsMapping() || len(e.Value.Settings()) != len(faceKeys))
	})
	if len(entries) > maxSchemes {
		n.KeyErrorf("%d schemes are past the limit of %d", len(entries), maxSchemes)
		return
	}
	for _, entry := range entries {
		if err := checkSchemeName(entry.Key, r.schemes); err != nil {
			entry.Value.KeyErrorf("%v", err)
			continue
		}
		r.memberKeys[entry.Value] = words.Fold(entry.Key)
		r.schemes = append(r.schemes, r.readScheme(entry.Key, entry.Value))
	}
}

// readScheme returns a scheme of that name even after a fault, so that uses of the name are not faults too.
func (r *reader) readScheme(name string, n *yamlfile.Node) cube.Scheme {
	before := r.file.Faults()
	fields := n.Fields(faceKeys...)
	var colors, standIn [6]cube.Color
	complete := n.Require(fields, "{up: white, right: red, front: green, down: yellow, left: orange, back: blue}",
		"up", "right", "front", "down", "left", "back")
	for _, f := range cube.Faces() {
		if standIn[f] = cube.Western().Color(f); complete {
			colors[f], _ = yamlfile.Parsed(fields[f.String()], cube.ParseColor)
		}
	}
	scheme, err := cube.NewScheme(name, colors)
	if err != nil {
		if r.file.Faults() == before {
			n.Errorf("%v", err)
		}
		scheme, _ = cube.NewScheme(name, standIn)
	}
	return scheme
}

func (r *reader) readInventory(n *yamlfile.Node) {
	d := &r.spec
	for _, entry := range n.Entries() {
		scheme, err := r.parseScheme(entry.Key)
		switch words.Fold(entry.Key) {
		case "standard":
			scheme, err = d.Scheme, nil
		case "mirror":
			scheme, err = d.Scheme.Mirror(), nil
		}
		if err != nil && entry.IsUsersOwn() {
			continue
		}
		if err != nil {
			entry.Value.KeyErrorf(`%v, or "standard" and "mirror" for the design's own`, err)
		}
		count, _ := entry.Value.Int(0, maxNumber)
		d.Inventory = append(d.Inventory, Stock{scheme, count})
	}
	if n.IsMapping() && d.Inventory == nil {
		n.Errorf(`"inventory" lists no cubes; write it as {standard: 23, mirror: 4}, or remove it`)
	}
}

func (r *reader) readPalette(n *yamlfile.Node) {
	for c, value := range settingsByColor(n) {
		r.spec.Palette[c], _ = yamlfile.Parsed(value, shade.Parse)
	}
}

// settingsByColor yields the values of a mapping whose keys are colors. For any other key it
// records a fault, and yields Free.
func settingsByColor(n *yamlfile.Node) iter.Seq2[cube.Color, *yamlfile.Node] {
	return func(yield func(cube.Color, *yamlfile.Node) bool) {
		var seen [7]bool
		for _, entry := range n.Settings() {
			c, err := cube.ParseColor(entry.Key)
			if err != nil {
				entry.Value.KeyErrorf("%v", err)
			} else if seen[c] {
				entry.Value.KeyErrorf("%q stands twice; keep one", c)
			}
			seen[c] = true
			if !yield(c, entry.Value) {
				return
			}
		}
	}
}
