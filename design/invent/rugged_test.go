package invent

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/designs"
)

func TestARuggedShapeGetsSolvedCubesWithOneColorOnTop(t *testing.T) {
	_, file, err := designs.File("fox")
	if err != nil {
		t.Fatal(err)
	}
	for _, underside := range []bool{true, false} {
		like := parse(t, string(file))
		if spec := like.Spec(); spec.OnTable == underside {
			spec.OnTable = !underside
			text, _ := spec.Encode()
			like = parse(t, string(text))
		}
		for seed := range uint64(3) {
			d := invented(t, Options{Like: like, Seed: seed}).Design()
			tops := map[cube.Color]bool{}
			for c := range d.Layout().Surface() {
				isSolved := false
				for _, hold := range d.Scheme.Holds() {
					isSolved = isSolved || hold.Solved().Shows(c.Stickers())
				}
				if !isSolved {
					t.Fatalf("seed %d: the cube at %v is %v", seed, c.At, c.Stickers())
				}
				if c.Exposed(cube.Up) {
					tops[c.Face(cube.Up)[0]] = true
				}
			}
			if len(tops) != 1 {
				t.Errorf("seed %d has the tops %v", seed, tops)
			}
		}
	}
}

// comb has two corners on each tooth, and no cube that shows opposite faces.
const comb = "shape: {layers: [&base [XXXXXXXXXX, XXXXXXXXXX], *base, &teeth [XX..XX..XX, XX..XX..XX], *teeth, *teeth, *teeth, *teeth]}\n"

func fox(t *testing.T, more string) *design.Design {
	_, file, _ := designs.File("fox")
	return parse(t, string(file)+more)
}

func TestARuggedShapeTakesAsFewColorsAsItsCentersAllow(t *testing.T) {
	for _, o := range []Options{
		{Like: fox(t, ""), Colors: 5}, {Like: fox(t, "suppress: [green]")}, {Like: fox(t, "scheme: japanese"), Colors: 5},
		{Like: parse(t, comb), Colors: 3}, {Like: parse(t, comb), Colors: 4, MirrorCubes: new(0)},
		{Like: parse(t, comb+"inventory: {mirror: 100}"), Colors: 3},
	} {
		d := invented(t, o).Design()
		scheme := d.Scheme
		if o.Like.Inventory != nil {
			scheme = o.Like.Inventory[0].Scheme
		}
		holds := scheme.Holds()
		for c := range d.Layout().Surface() {
			if !slices.ContainsFunc(holds[:], func(h cube.Scheme) bool { return h.Solved().Shows(c.Stickers()) }) {
				t.Fatalf("%+v: the cube at %v is %v", o, c.At, c.Stickers())
			}
		}
	}
}

func TestARefusalOnAFigureSaysWhatToTry(t *testing.T) {
	// The post shows four sides, and the ends of the bar show a corner and one more.
	post := "shape: {layers: [[XXXXXXX, XXXXXXX], &post [...X..., .......], *post, *post, *post, [XXXXXXX, XXXXXXX], [XXXXXXX, XXXXXXX]]}"
	for want, o := range map[string]Options{
		"[1, 12, 4] shows 5 faces": {Like: fox(t, ""), Colors: 4},
		"at least 5 colors":        {Like: fox(t, "suppress: [green, blue]")},
		"ask for 5":                {Like: parse(t, post), Colors: 4},
		"9 cubes wide or high":     {Like: parse(t, post), Dimension: 1.5},
		"leave the symmetry out":   {Like: parse(t, comb), Dimension: 1.5, Symmetry: UprightMirrors},
	} {
		if _, err := New(t.Context(), o); !errors.Is(err, ErrNoDesign) || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestAFractalOnASteppedShapeHasACubeForEachCell(t *testing.T) {
	// The wall is nine cubes square, with a step behind it. It is looked at from the front, or else from the right.
	for _, side := range []cube.Face{cube.Front, cube.Right} {
		spec := design.Spec{Shape: design.Shape{Kind: design.LayersShape}}
		for y := range 9 {
			layer := [][]bool{slices.Repeat([]bool{y < 2}, 9), slices.Repeat([]bool{true}, 9)}
			if side == cube.Right {
				layer = slices.Repeat([][]bool{{y < 2, true}}, 9)
			}
			spec.Shape.Layers = append(spec.Shape.Layers, layer)
		}
		like, err := design.New(spec)
		if err != nil {
			t.Fatal(err)
		}
		r := invented(t, Options{Like: like, Dimension: 1.9})
		colorAt := func(x, y int) cube.Color {
			at := design.Position{x, y, 1}
			if side == cube.Right {
				at = design.Position{1, y, x}
			}
			c, _ := r.Design().Layout().At(at)
			return c.Face(side)[0]
		}
		for i := range 81 {
			x, y := i%9, i/9
			if isHole := x%3 == 1 && y%3 == 1 || x/3 == 1 && y/3 == 1; isHole == (colorAt(x, y) == colorAt(0, 0)) {
				t.Fatalf("from the %v, Sierpinski's carpet is wrong at %d, %d", side, x, y)
			}
		}
		if math.Abs(*r.Dimension-math.Log(8)/math.Log(3)) > 1e-6 {
			t.Errorf("its dimension is %v", *r.Dimension)
		}
	}
}
