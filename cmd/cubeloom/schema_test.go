package main

import (
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"gopkg.in/yaml.v3"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/designs"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

// typedDesigns have what the manual allows beyond the usual spellings.
var typedDesigns = []string{
	"name: 2024\ndescription: true\nseed: [110, 101, 011]\niterations: '2'\nversion: '1'",
	"seed: [[10, 11], Box A]\npalette: {R: 001020, x-a: b}\nshape: Cube",
	"SHAPE: {x-a: 1, Layers: [[11, 10], [10, 01]], X-b: 2}",
	"shape: {pyramid: {Steps: 2, x-a: 1}}\ncube: {Size MM: '56.5', x-shop: here}\nColours: {Red: '#F00'}",
	"shape: {carve: {seed: MENGER, x-a: 1}}\nsuppress: G\ninventory: {x-a: [], Mirror: '3'}",
	"shape: 3 × 3 × 3\nfaces: {x-a: &a {Hole: w, x-b: 1}, Top_Bottom: {<<: *a, background: R, seed: box_a, repeat: yes}, LEFT: {colour: b}}",
	"shape: cube\nfaces: {ALL: {Quarter: [RW, WW], Turn: '90'}, up: {Recolour: {R: b, x-a: 1}}, left: {}}",
	"shape: {carve: {seed: Sierpiński tetrahedron}}\nHollow: yes\nOn table: true\nseed: [Cantor Dust, vicsek_cross]\niterations: 0",
	"shape: [1, '1', 1]\noverrides: [{At: [0, '0', 0], top: Red, x-why: nose, front: ----R----, left: [---, -.-, ---]}]",
	"seed: menger\nLabels: {B: {Name: black, LETTER: k, x-a: 1}, orange: pink, red: {letter: 1}, x-a: []}",
	"seed: menger\nschemes: {x-a: 1, mine: {top: W, Bottom: Y, front: G, back: B, right: R, left: O, x-a: 1}}",
	"seed: menger\nMosaic: {Cube_Size: 56, cubes: [2, 3], text: 1987, turns: '9', palette: {red: F00000}, x-a: 1, Came to: {Style: face}}",
}

// schemaKeys collects the description of each key that the schema offers at or below node, by its path.
func schemaKeys(root, node any, path string, found map[string]string) {
	switch node := node.(type) {
	case []any:
		for i, item := range node {
			schemaKeys(root, item, fmt.Sprint(path, "/", i), found)
		}
	case map[string]any:
		for key, value := range node {
			if strings.HasSuffix(path, "/properties") {
				found[path+"/"+key] = schemaDescription(root, value.(map[string]any))
			}
			schemaKeys(root, value, path+"/"+key, found)
		}
	}
}

func schemaDescription(root any, node map[string]any) string {
	ref, isRef := node["$ref"].(string)
	if !isRef {
		description, _ := node["description"].(string)
		return description
	}
	return schemaDescription(root, schemaAt(root, ref))
}

func schemaAt(root any, ref string) map[string]any {
	target := root
	for _, step := range strings.Split(ref, "/")[1:] {
		if i, err := strconv.Atoi(step); err == nil {
			target = target.([]any)[i]
		} else {
			target = target.(map[string]any)[step]
		}
	}
	return target.(map[string]any)
}

// The parser lists its keys when it meets an unknown one.
func TestTheSchemaHasTheParsersKeysInAnyCase(t *testing.T) {
	document, _ := jsonschema.UnmarshalJSON(strings.NewReader(designSchema))
	for ref, text := range map[string]string{
		"#":                          "qqqq: 1",
		"#/properties/cube":          "cube: {qqqq: 1}",
		"#/properties/shape/anyOf/2": "shape: {qqqq: 1}",
		"#/properties/shape/anyOf/2/properties/pyramid": "shape: {pyramid: {qqqq: 1}}",
		"#/properties/shape/anyOf/2/properties/carve":   "shape: {carve: {qqqq: 1}}",
		"#/properties/overrides/items":                  "overrides: [{qqqq: 1}]",
		"#/definitions/painting/anyOf/1":                "faces: {up: {qqqq: 1}}",
		"#/definitions/label/anyOf/1":                   "labels: {red: {qqqq: 1}}",
		"#/definitions/scheme":                          "schemes: {mine: {qqqq: 1}}",
		"#/definitions/mosaic":                          "mosaic: {qqqq: 1}",
		"#/definitions/mosaic/properties/came_to":       "mosaic: {came_to: {qqqq: 1}}",
	} {
		_, err := design.Parse("", []byte(text))
		_, list, _ := strings.Cut(fmt.Sprint(err), `"qqqq"; the choices are `)
		list, _, _ = strings.Cut(list, "\n")
		parsed := slices.Sorted(slices.Values(regexp.MustCompile(`, | and `).Split(list, -1)))
		node := schemaAt(document, ref)
		if offered := slices.Sorted(maps.Keys(node["properties"].(map[string]any))); !slices.Equal(offered, parsed) {
			t.Errorf("%s has the keys %v, and the parser %v", ref, offered, parsed)
		}
		patterns := strings.Join(slices.Collect(maps.Keys(node["patternProperties"].(map[string]any))), "|")
		for _, key := range parsed {
			if !regexp.MustCompile(patterns).MatchString(strings.ToUpper(key)) {
				t.Errorf("%s takes %s in lower case only", ref, key)
			}
		}
	}
}

func TestEveryKeyOfTheSchemaIsDescribedAndInTheManual(t *testing.T) {
	document, _ := jsonschema.UnmarshalJSON(strings.NewReader(designSchema))
	keys := map[string]string{}
	schemaKeys(document, document, "", keys)
	if len(keys) < 50 {
		t.Fatalf("only %d keys were found", len(keys))
	}
	manual := read(t, "../../docs/format.md")
	for key, description := range keys {
		if description == "" {
			t.Errorf("%s has no description", key)
		}
		if name := path.Base(key); !strings.Contains(manual, "`"+name+"`") && !strings.Contains(manual, name+":") {
			t.Errorf("the manual lacks %s", key)
		}
	}
}

// The YAML is read plainly here, as an editor would read it.
func TestSchema(t *testing.T) {
	compiler := jsonschema.NewCompiler()
	document, _ := jsonschema.UnmarshalJSON(strings.NewReader(designSchema))
	compiler.AddResource("design.json", document)
	schema, err := compiler.Compile("design.json")
	if err != nil {
		t.Fatal(err)
	}
	validate := func(content []byte) error {
		var value any
		if err := yaml.Unmarshal(content, &value); err != nil {
			t.Fatal(err)
		}
		return schema.Validate(value)
	}
	var sound [][]byte
	for _, name := range designs.Names() {
		_, content, _ := designs.File(name)
		sound = append(sound, content)
	}
	for _, name := range testkit.Names(t, "cases/*.yaml") {
		sound = append(sound, testkit.File(t, name))
	}
	for _, text := range blocksOf(t, "../../docs/format.md", "yaml") {
		sound = append(sound, []byte(text))
	}
	for _, text := range typedDesigns {
		if _, err := design.Parse("", []byte(text)); err != nil {
			t.Error(err)
		}
		sound = append(sound, []byte(text))
	}
	for _, content := range sound {
		if err := validate(content); err != nil {
			t.Errorf("%.200s\n%v", content, err)
		}
	}
	for _, text := range []string{
		"iteratons: 2", "iterations: 2.7", "seed: mengre", "shape: {box: [2, 2]}", "faces: {up-front: red}",
		"faces: {up: {background: purple, hole: red}}", "faces: {up: {hole: red}}", "overrides: [{up: red}]", "palette: {red: F00}",
		"shape: {x-a: 1}", "shape: {box: 2x2x2, layers: [X]}", "overrides: [{at: [0, 0, 0], x-a: 1}]", "seed: 5", "name: [a]",
		"faces: {up: {color: R, turn: 45}}", "faces: {up: {color: R, recolor: {pink: R}}}", "faces: {up: {eighth: X}}",
		"faces: {up: {start: R}}", "faces: {up: {start: R, rules: {}}}", "faces: {up: {start: R, rules: {R: [XX, X.]}}}",
		"hollow: very", "shape: {carve: {seed: menger, layers: [X]}}", "seed: tetrahedron", "faces: {up: {background: R, hole: []}}",
		"labels: {black: blue}", "labels: {blue: {letter: KK}}", "labels: {blue: {nmae: black}}",
		"schemes: {mine: {up: W}}", "faces: {up: {stickers: W, repeat: maybe}}", "cube: {size: 5}", "Iterations: many",
		"mosaic: {brigthness: 2}", "mosaic: {brightness: 2.5}", "mosaic: {came_to: {frame: [1, 2]}}", "mosaic: {came_to: {crop: 1}}",
	} {
		if validate([]byte(text)) == nil {
			t.Errorf("the schema accepts %s", text)
		}
	}
}
