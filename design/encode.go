package design

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/fractal"
	"github.com/cubeloom/cubeloom/internal/base/shade"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/yamlfile"
)

// Encode writes the spec as a design file, leaving out what is at its default.
// It refuses wrong values, with an *Error, but does not lay the design out.
func (s Spec) Encode() ([]byte, error) {
	if err := s.validate(); err != nil {
		return nil, err
	}
	var file []byte
	for _, e := range s.entries() {
		file = append(file, e.text...)
	}
	return file, nil
}

// entry is a key of a file and all its lines. The text is empty if the key has its default value.
type entry struct{ key, text string }

func (s Spec) entries() []entry {
	namesScheme := s.Scheme != cube.Scheme{}
	s = s.withDefaults()
	var entries []entry
	add := func(key string, present bool, value string) {
		e := entry{key: key}
		if present && strings.HasPrefix(value, "\n") {
			e.text = key + ":" + value + "\n"
		} else if present {
			e.text = key + ": " + value + "\n"
		}
		entries = append(entries, e)
	}
	schemes, palette := indented(encodeSchemes(s.ownSchemes())), s.encodePalette()
	var ofCube []string
	if s.CubeSizeMM != defaultSizeMM || s.CubeWeightG != defaultWeightG {
		ofCube = append(ofCube, "size_mm: "+decimal(s.CubeSizeMM), "weight_g: "+decimal(s.CubeWeightG))
	}
	if s.Stickerless {
		ofCube = append(ofCube, "stickerless: true")
	}
	add("name", s.Name != "", yamlfile.Quote(s.Name))
	add("description", s.Description != "", yamlfile.Quote(s.Description))
	add("schemes", schemes != "", schemes)
	add("scheme", namesScheme, yamlfile.Quote(s.SchemeNames.Of(s.Scheme)))
	add("seed", len(s.Seeds) > 0, encodeTopSeeds(s.Seeds))
	add("iterations", s.Iterations != nil, strconv.Itoa(iterationsOf(s.Iterations)))
	add("shape", s.Shape.Kind != WallShape, s.Shape.encode())
	add("hollow", s.Hollow, "true")
	add("on_table", s.OnTable, "true")
	add("palette", palette != "", palette)
	add("labels", s.Labels != cube.Labels{}, indented(s.encodeLabels()))
	add("cube", ofCube != nil, "{"+strings.Join(ofCube, ", ")+"}")
	add("suppress", s.Suppress != nil, flowList(s.Suppress))
	add("inventory", s.Inventory != nil, s.encodeInventory())
	add("paste", s.Paste, "true")
	add("faces", s.Paintings != nil, cmp.Or(indented(s.encodeFaces()), "{}"))
	add("overrides", len(s.Overrides) > 0, indented(s.encodeOverrides()))
	return entries
}

// indented puts members on lines of their own under a key.
func indented(members []entry) string {
	var text strings.Builder
	for _, member := range members {
		text.WriteString("\n" + yamlfile.Indent(strings.TrimSuffix(member.text, "\n"), 2))
	}
	return text.String()
}

func decimal(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

func flowList[T any](items []T) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = fmt.Sprint(item)
	}
	return "[" + strings.Join(texts, ", ") + "]"
}

// block writes rows as a | block, indented by the given number of spaces.
func block[T any](rows [][]T, indent int, mark func(T) rune) string {
	var text strings.Builder
	text.WriteString("|")
	for _, row := range rows {
		text.WriteString("\n" + strings.Repeat(" ", indent))
		for _, cell := range row {
			text.WriteRune(mark(cell))
		}
	}
	return text.String()
}

func cellMark(isCell bool) rune {
	if isCell {
		return 'X'
	}
	return '.'
}

// ownSchemes returns the schemes that the spec's file must define.
func (s *Spec) ownSchemes() (own []cube.Scheme) {
	for _, stock := range append([]Stock{{Scheme: s.Scheme}}, s.Inventory...) {
		if scheme := baseOf(stock.Scheme); !isBuiltIn(scheme) && !slices.Contains(own, scheme) {
			own = append(own, scheme)
		}
	}
	return own
}

// encodeSchemes keys each definition by its name, folded as a file's reader does.
func encodeSchemes(schemes []cube.Scheme) (members []entry) {
	for _, scheme := range schemes {
		var sides []string
		for _, f := range cube.Faces() {
			sides = append(sides, f.String()+": "+scheme.Color(f).String())
		}
		text := fmt.Sprintf("%s: {%s}\n", yamlfile.Quote(scheme.String()), strings.Join(sides, ", "))
		members = append(members, entry{words.Fold(scheme.String()), text})
	}
	return members
}

func (s *Spec) encodePalette() (text string) {
	for _, c := range cube.Colors() {
		if s.Palette[c] != cube.DefaultPalette()[c] {
			text += fmt.Sprintf("\n  %s: %q", c, shade.Hex(s.Palette[c]))
		}
	}
	return text
}

func (s *Spec) encodeInventory() (text string) {
	for _, stock := range s.Inventory {
		name := yamlfile.Quote(s.SchemeNames.Of(stock.Scheme))
		switch stock.Scheme {
		case s.Scheme:
			name = "standard"
		case s.Scheme.Mirror():
			name = "mirror"
		}
		text += fmt.Sprintf("\n  %s: %d", name, stock.Cubes)
	}
	return text
}

func encodeSeeds(seeds fractal.Fractal) string {
	if len(seeds) == 1 {
		return seeds[0].String()
	}
	return flowList(seeds)
}

// encodeTopSeeds writes the top-level "seed". A single seed that has no name is written as a block of rows.
func encodeTopSeeds(seeds fractal.Fractal) string {
	text := encodeSeeds(seeds)
	if len(seeds) != 1 || !strings.HasPrefix(text, "[") {
		return text
	}
	return "|\n  " + strings.ReplaceAll(strings.Trim(text, "[]"), ", ", "\n  ")
}

func (s Shape) encode() string {
	switch s.Kind {
	case CubeShape:
		return "cube"
	case BoxShape:
		return "{box: " + flowList(s.Size[:]) + "}"
	case PyramidShape:
		return fmt.Sprintf("{pyramid: {steps: %s, height: %d}}", flowList(s.Steps), max(s.StepHeight, 1))
	case LayersShape:
		return encodeLayers(s.Layers, 2)
	case CarvedShape:
		if s.Layers != nil {
			return fmt.Sprintf("\n  carve:\n    iterations: %d%s", iterationsOf(s.Iterations), encodeLayers(s.Layers, 4))
		}
		return fmt.Sprintf("{carve: {seed: %s, iterations: %d}}", encodeSeeds(s.Seeds), iterationsOf(s.Iterations))
	}
	return "wall"
}

func encodeLayers(layers [][][]bool, indent int) string {
	var text strings.Builder
	newLine := "\n" + strings.Repeat(" ", indent)
	text.WriteString(newLine + "layers:")
	for _, layer := range layers {
		text.WriteString(newLine + "  - " + block(layer, indent+4, cellMark))
	}
	return text.String()
}

// encodeOverrides gives each cube one item, under its position as the key.
func (s *Spec) encodeOverrides() (members []entry) {
	var order []Position
	byCube := map[Position][]Override{}
	for _, o := range s.Overrides {
		if byCube[o.At] == nil {
			order = append(order, o.At)
		}
		byCube[o.At] = append(byCube[o.At], o)
	}
	for _, at := range order {
		slices.SortStableFunc(byCube[at], func(a, b Override) int { return cmp.Compare(a.Face, b.Face) })
		text := "- {at: " + at.String()
		for _, o := range byCube[at] {
			text += ", " + o.encode()
		}
		members = append(members, entry{at.String(), text + "}\n"})
	}
	return members
}

func (o Override) encode() string {
	var letters [9]rune
	for i, c := range o.Stickers {
		if letters[i] = c.Letter(); o.Keep[i] {
			letters[i] = keepMark
		}
	}
	return o.Face.String() + ": " + string(letters[:])
}
