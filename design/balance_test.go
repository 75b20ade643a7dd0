package design

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"testing"
)

func TestToppling(t *testing.T) {
	const lever = "[[XXX......., XXX......., XXX.......], [XXX......., XXX......., XXX.......], [XXXXXXXXXX, XXXXXXXX.., XXXXX.....]]"
	for _, c := range []struct{ name, text, want string }{
		{"inside the rim", "shape: {layers: [[X.], [XX]]}", "null"},
		{"on the rim", "shape: {layers: [[X.], [XX], [.X]]}",
			`[{"at":[0,0,0],"supports":[{"at":[1,0,0],"cubes":1}],"fewest":true,"needs_weight":false,"toward":["right"]}]`},
		{"between two feet", "shape: {layers: [[X...X], [XXXXX]]}", "null"},
		{"over a corner", "shape: {layers: [[..., ..., ..X], [XXX, XXX, XXX]]}",
			`[{"at":[2,0,2],"supports":[{"at":[0,0,0],"cubes":1}],"fewest":true,"needs_weight":false,"toward":["back","left"]}]`},
		{"over another part", "shape: {layers: [[X.X.], [X...], [XXXX]]}",
			`[{"at":[0,0,0],"supports":[],"fewest":false,"needs_weight":false,"toward":["right"]}]`},
		{"hanging free", "shape: {layers: [[X....], [.XXXX]]}", "null"},
		{"held down by a hidden cube", "shape: {layers: " + lever + "}", "null"},
		{"without that cube", "hollow: true\nshape: {layers: " + lever + "}",
			`[{"at":[0,0,0],"supports":[{"at":[9,0,0],"cubes":2}],"fewest":true,"needs_weight":false,"toward":["right"]}]`},
	} {
		parts := parse(t, c.text).Layout().Toppling()
		got, _ := json.Marshal(parts)
		var read []Toppling
		if err := json.Unmarshal(got, &read); string(got) != c.want || err != nil || !reflect.DeepEqual(read, parts) {
			t.Errorf("%s: got %s, read back as %v: %v", c.name, got, read, err)
		}
	}
}

func TestAShapeStandsWithItsSupports(t *testing.T) {
	random, helped := rand.New(rand.NewPCG(5, 5)), 0
	for range 400 {
		layers := randomLayers(random, 5, 0.2+0.3*random.Float64())
		before := layoutOf(t, Spec{Shape: Shape{Kind: LayersShape, Layers: layers}})
		if before.Size() != [3]int{len(layers[0][0]), len(layers), len(layers[0])} { // it was trimmed
			continue
		}
		unhelped := 0
		for _, part := range before.Toppling() {
			if len(part.Supports) == 0 {
				unhelped++
			}
			for _, s := range part.Supports {
				helped++
				for y := range s.Cubes {
					layers[y][s.At[2]][s.At[0]] = true
				}
			}
		}
		after := layoutOf(t, Spec{Shape: Shape{Kind: LayersShape, Layers: layers}})
		were, _ := before.Parts()
		if are, _ := after.Parts(); are != were || len(after.Toppling()) != unhelped {
			t.Fatalf("%v has %d parts of %d, and these topple: %v", layers, are, were, after.Toppling())
		}
	}
	if helped < 10 {
		t.Errorf("only %d supports were tried", helped)
	}
}
