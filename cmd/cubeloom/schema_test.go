package main

import (
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"gopkg.in/yaml.v3"

	"github.com/cubeloom/cubeloom/designs"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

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
	for _, content := range sound {
		if err := validate(content); err != nil {
			t.Errorf("%.200s\n%v", content, err)
		}
	}
	for _, text := range []string{
		"iteratons: 2", "iterations: 2.7", "seed: mengre", "shape: {box: [2, 2]}", "faces: {up-front: red}",
		"faces: {up: {background: purple, hole: red}}", "faces: {up: {hole: red}}", "overrides: [{up: red}]", "palette: {red: F00}",
	} {
		if validate([]byte(text)) == nil {
			t.Errorf("the schema accepts %s", text)
		}
	}
}
