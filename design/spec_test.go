package design

import (
	"encoding/json"
	"errors"
	"fmt"
	"image/color"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/fractal"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

// wantRoundTrip takes a design back to its spec, and from there to a design and to a file.
func wantRoundTrip(t *testing.T, d *Design) {
	t.Helper()
	made, err := New(d.Spec())
	if err != nil || meaning(made) != meaning(d) {
		t.Fatalf("the spec of %s gives another design: %v", d.Name, err)
	}
	file, err := d.Spec().Encode()
	if err != nil {
		t.Fatal(err)
	}
	read, err := Parse("", file)
	if err != nil || meaning(read) != meaning(d) {
		t.Fatalf("%s\nis another design: %v", file, err)
	}
}

func TestEveryFileComesBackFromItsSpec(t *testing.T) {
	texts := []string{
		clean, `{name: "null", description: "two\nlines: \u00a0#x", seed: [[XX, X.], box-a], cube: {size_mm: 0.00001}}`,
		"shape: 2x1x1\nfaces: {}\nschemes: {'a: b': {up: W, down: Y, front: B, back: G, right: R, left: O}}\n" +
			"scheme: 'a: b-mirror'\ninventory: {mirror: 1, japanese-mirror: 2}\n" +
			"overrides: [{at: [1, 0, 0], up: red, front: .........}]",
		"shape: 2x2x2\nfaces: {left: {seed: [X., ..], background: red, hole: blue, iterations: 0, repeat: true, mirrored: true}}",
	}
	for _, name := range testkit.Names(t, "cases/*.yaml") {
		texts = append(texts, string(testkit.File(t, name)))
	}
	for _, text := range texts {
		wantRoundTrip(t, parse(t, text))
	}
}

func seed(name string) fractal.Fractal {
	s, _ := fractal.ParseSeed(name)
	return fractal.Fractal{s}
}

func TestASpecGivesWhatItsFileDoes(t *testing.T) {
	front := []cube.Face{cube.Front}
	for text, spec := range map[string]Spec{
		"seed: menger": {Seeds: seed("menger")},
		"seed: box-a\niterations: 2\nshape: cube\nscheme: japanese": {
			Seeds: seed("box-a"), Iterations: new(2), Shape: Shape{Kind: CubeShape}, Scheme: cube.Japanese().Holds()[5]},
		"shape: {pyramid: {steps: [3, 1]}}\npalette: {red: '010203'}": {
			Shape: Shape{Kind: PyramidShape, Steps: []int{3, 1}}, Palette: cube.Palette{cube.Red: color.RGBA{1, 2, 3, 255}}},
		"shape: {carve: {seed: menger}}\ninventory: {standard: 5}": {
			Shape: Shape{Kind: CarvedShape, Seeds: seed("menger")}, Inventory: []Stock{{Cubes: 2}, {cube.Western(), 3}}},
		"shape: {layers: [[XX, X.]]}\nfaces: {front: {stickers: [R.], repeat: true}}": {
			Shape: Shape{Kind: LayersShape, Layers: [][][]bool{{{true, true}, {true, false}}}},
			Paintings: []Painting{{Kind: StickerPainting, Faces: front,
				Rows: [][]cube.Color{{cube.Red, cube.Free}}, Repeat: true}}},
	} {
		spec.Name = "test"
		d, err := New(spec)
		if err != nil || meaning(d) != meaning(parse(t, text)) {
			t.Fatalf("%s: %v", text, err)
		}
		wantRoundTrip(t, d)
	}
}

func TestADesignSharesNothingWithItsSpec(t *testing.T) {
	spec := parse(t, clean).Spec()
	d, _ := New(spec)
	for _, s := range []Spec{spec, d.Spec()} {
		s.Paintings[3].Rows[0][0], s.Paintings[0].Colors[0], *s.Iterations, s.Suppress[0] = cube.Green, cube.Green, 1, cube.Red
	}
	if !reflect.DeepEqual(d.Spec(), parse(t, clean).Spec()) {
		t.Errorf("the spec became %+v", d.Spec())
	}
}

func TestFaultsOfASpecNameTheirField(t *testing.T) {
	up, box := []cube.Face{cube.Up}, Shape{Kind: BoxShape, Size: [3]int{2, 1, 1}}
	painted := func(p ...Painting) Spec { return Spec{Shape: box, Paintings: p} }
	red := Painting{Kind: PlainPainting, Faces: up, Colors: []cube.Color{cube.Red}}
	stickers := func(c cube.Color) Spec {
		return painted(Painting{Kind: StickerPainting, Faces: up, Rows: [][]cube.Color{{c}}})
	}
	two := []cube.Color{cube.Red, cube.Blue}
	impostor, _ := cube.NewScheme("western", [6]cube.Color{cube.White, cube.Red, cube.Green, cube.Blue, cube.Orange, cube.Yellow})
	for want, spec := range map[string]Spec{
		"Shape: there is nothing":           {},
		"Shape: a box's Size":               {Shape: Shape{Kind: BoxShape}},
		"Shape: it has measures":            {Shape: Shape{Size: box.Size}},
		"Shape: there is no such kind":      {Shape: Shape{Kind: 99}},
		"Shape: in each layer":              {Shape: Shape{Kind: LayersShape, Layers: [][][]bool{{}}}},
		"Shape: a carved shape needs":       {Shape: Shape{Kind: CarvedShape}},
		"Shape.Size: 9999×9999×1":           {Shape: Shape{Kind: BoxShape, Size: [3]int{9999, 9999, 1}}},
		"Shape.Steps[1]: a step of 3":       {Shape: Shape{Kind: PyramidShape, Steps: []int{4, 3}}},
		"Seeds: a seed is empty":            {Seeds: fractal.Fractal{{}}},
		"Iterations: iterations are":        {Seeds: seed("menger"), Iterations: new(-1)},
		"Iterations: iteration 40":          {Seeds: seed("menger"), Iterations: new(40)},
		"CubeSizeMM: it must be":            {Shape: box, CubeSizeMM: math.NaN()},
		"Suppress: color 0":                 {Shape: box, Suppress: []cube.Color{cube.Free}},
		"Scheme: two different":             {Shape: box, Scheme: impostor},
		"Inventory: it lists no":            {Shape: box, Inventory: []Stock{}},
		"Inventory[0]: a number":            {Shape: box, Inventory: []Stock{{Cubes: -1}}},
		"Paintings[0]: a painting's Faces":  painted(Painting{}),
		"Paintings[0]: a plain painting":    painted(Painting{Kind: PlainPainting, Faces: up}),
		"Paintings[0]: there must be rows":  painted(Painting{Kind: StickerPainting, Faces: up}),
		"Paintings[0]: color 9":             stickers(9),
		"Paintings[0]: these stickers":      stickers(cube.Red),
		"Paintings[0]: a fractal painting":  painted(Painting{Kind: FractalPainting, Faces: up, Colors: two}),
		"Paintings[0]: a painting needs a":  painted(Painting{Faces: up, Colors: red.Colors}),
		"Paintings[0]: a turn is":           painted(Painting{Faces: up, Turn: 45}),
		"Paintings[0]: only a sticker":      painted(Painting{Faces: up, Part: EighthPart}),
		"Paintings[0]: only a fractal":      painted(Painting{Faces: up, FinerHoles: two}),
		"Paintings[0]: color 7":             painted(Painting{Faces: up, Recolor: map[cube.Color]cube.Color{cube.Red: 7}}),
		"Paintings[0]: there are no rules":  painted(Painting{Kind: RulesPainting, Faces: up, Start: cube.Red}),
		"Shape.Layers: a solid seed":        {Shape: Shape{Kind: CarvedShape, Layers: [][][]bool{}}},
		`Paintings[1]: "up" is painted`:     painted(red, red),
		"Overrides[0].At: there is no":      {Shape: box, Overrides: []Override{{At: Position{-1, 0, 0}}}},
		"Overrides[0].Face: there is no":    {Shape: box, Overrides: []Override{{Face: 6}}},
		"Overrides[0].At: there is no cube": {Shape: box, Overrides: []Override{{At: Position{9, 9, 9}}}},
		"Overrides[1].Face: the up face":    {Shape: box, Overrides: []Override{{}, {}}},
	} {
		_, err := New(spec)
		e, ok := errors.AsType[*Error](err)
		if !ok || !strings.HasPrefix(e.Error(), want) || !strings.HasPrefix(want, e.Faults[0].Field+": ") {
			t.Errorf("got %v, want %s", err, want)
		}
		if _, editErr := Edit("test.yaml", []byte("shape: 1x1x1"), spec); !reflect.DeepEqual(editErr, err) {
			t.Errorf("Edit gives %v, want %v", editErr, err)
		}
	}
}

func TestAPaintingWithoutAKindPrintsAndSplitsButIsNotEncoded(t *testing.T) {
	pair := []cube.Face{cube.Up, cube.Down}
	for want, colors := range map[string][]cube.Color{
		"[  up: red   down: red]": {cube.Red},
		"[  up: {background: red, hole: blue}   down: {background: red, hole: blue, mirrored: true}]": {cube.Red, cube.Blue},
	} {
		p := Painting{Faces: pair, Colors: colors}
		if got := fmt.Sprint(p.Split()); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
		if _, err := (Spec{Paintings: []Painting{p}}).Encode(); err == nil {
			t.Errorf("%v is encoded", p)
		}
	}
}

func TestASpecRefusesJSON(t *testing.T) {
	spec := Spec{Seeds: seed("menger")}
	if _, err := json.Marshal(spec); !errors.Is(err, errNoJSON) {
		t.Errorf("writing gives %v", err)
	}
	if err := json.Unmarshal([]byte(`{"seed": "menger"}`), &spec); !errors.Is(err, errNoJSON) {
		t.Errorf("reading gives %v", err)
	}
}

func TestANilDesignAnswers(t *testing.T) {
	var d *Design
	seeds, _ := d.Fractal()
	_, isCarved := d.ShapeDimension()
	if _, err := d.Stage(1); err == nil || seeds != nil || isCarved {
		t.Errorf("got %v, %v and %v", err, seeds, isCarved)
	}
}

func TestAFilesFaultsComeOneByOne(t *testing.T) {
	_, err := Parse("f", []byte("name: é\nsceme: western\nshape: 1x1x1\nfaces: {é: gren,\n  front: {stickers: WW}}\n"))
	e, _ := errors.AsType[*Error](err)
	var places []string
	for _, f := range e.Faults {
		places = append(places, fmt.Sprint(f.Line, ":", f.Column, " ", strings.Fields(f.Message)[1]))
	}
	if want := []string{"2:1 key", "4:9 face", "4:12 color"}; !slices.Equal(places, want) {
		t.Errorf("got %q, want %q", places, want)
	}
}
