package design

import (
	"errors"
	"regexp"
	"slices"
	"strconv"

	"github.com/cubeloom/cubeloom/fractal"
	"github.com/cubeloom/cubeloom/internal/space"
	"github.com/cubeloom/cubeloom/internal/voxel"
	"github.com/cubeloom/cubeloom/internal/words"
	"github.com/cubeloom/cubeloom/internal/yamlfile"
)

type shapeKind uint8

const (
	wallShape  shapeKind = iota // sized by the paintings
	cubeShape                   // likewise
	fixedShape                  // sized by the file
)

type shape struct {
	kind     shapeKind
	solid    *voxel.Solid // of a fixedShape
	carvedBy fractal.Fractal
	at       yamlfile.Pos
}

var (
	shapeKeys  = []string{"box", "pyramid", "layers", "carve"}
	boxAsWord  = regexp.MustCompile(`^(\d+)\s*[xX×]\s*(\d+)\s*[xX×]\s*(\d+)$`)
	errBoxSize = errors.New("a box is three whole numbers from 1 up: [width, height, depth], or 3x3x3")
)

func (r *reader) readShape(n *yamlfile.Node) shape {
	if n == nil {
		return shape{at: r.file.Root.Pos}
	}
	s := shape{kind: fixedShape, at: n.Pos}
	if n.IsList() || boxAsWord.MatchString(n.Peek()) {
		s.solid = readBox(n)
		return s
	}
	if !n.IsMapping() {
		switch word, ok := n.Word(); {
		case words.Fold(word) == "wall":
			s.kind = wallShape
		case words.Fold(word) == "cube":
			s.kind = cubeShape
		case slices.Contains(shapeKeys, words.Fold(word)):
			n.Errorf("%s needs its measures, as in {box: [3, 3, 3]}, {pyramid: {steps: [6, 4, 2]}}, {layers: [rows, …]} or {carve: {seed: menger}}", words.Quote(word))
		case ok:
			n.Errorf("%s", words.Unknown("shape", word, append([]string{"wall", "cube"}, shapeKeys...)))
		}
		return s
	}
	switch fields := n.Fields(shapeKeys...); {
	case len(fields) > 1 || len(n.Entries()) == 0:
		n.Errorf("a shape is exactly one of %s", words.List(shapeKeys, "or"))
	case fields["box"] != nil:
		s.solid = readBox(fields["box"])
	case fields["pyramid"] != nil:
		s.solid = r.readPyramid(fields["pyramid"])
	case fields["layers"] != nil:
		s.solid = r.readLayers(fields["layers"])
	case fields["carve"] != nil:
		s.solid, s.carvedBy = r.readCarve(fields["carve"])
	case r.file.Faults() == 0:
		n.Errorf("a shape is exactly one of %s", words.List(shapeKeys, "or"))
	}
	return s
}

// withinLimit records a fault if the size is past the limit.
func withinLimit(n *yamlfile.Node, size space.Vec) bool {
	err := checkSize(size)
	if err != nil {
		n.Errorf("%v", err)
	}
	return err == nil
}

func readBox(n *yamlfile.Node) *voxel.Solid {
	size, ok := space.Vec{}, false
	if n.IsList() {
		size, ok = readVec(n, 1, errBoxSize.Error())
	} else {
		size, ok = yamlfile.Parsed(n, parseBox)
	}
	if !ok || !withinLimit(n, size) {
		return nil
	}
	return voxel.Box(size)
}

func parseBox(word string) (size space.Vec, err error) {
	match := boxAsWord.FindStringSubmatch(word)
	for axis := range size {
		if match != nil {
			size[axis], _ = strconv.Atoi(match[1+axis]) // too many digits give the greatest int, which is past the limit
		}
		if size[axis] == 0 {
			return size, errBoxSize
		}
	}
	return size, nil
}

func readVec(n *yamlfile.Node, least int, advice string) (v space.Vec, ok bool) {
	if !n.IsList() || len(n.Items()) != len(v) {
		n.Errorf("%s", advice)
		return v, false
	}
	ok = true
	for axis, item := range n.Items() {
		value, sound := item.Int(least, maxNumber)
		v[axis], ok = value, ok && sound
	}
	return v, ok
}

func (r *reader) readPyramid(n *yamlfile.Node) *voxel.Solid {
	before := r.file.Faults()
	fields := n.Fields("steps", "height")
	if !n.Require(fields, "{steps: [6, 4, 2], height: 1}", "steps") {
		return nil
	}
	height := 1
	if fields["height"] != nil {
		height, _ = fields["height"].Int(1, maxNumber)
	}
	var steps []int
	for _, item := range fields["steps"].OneOrMore() {
		step, ok := item.Int(1, maxNumber)
		if ok && len(steps) > 0 && (step-steps[0])%2 != 0 {
			item.Errorf("a step of %d cannot be centered on a step of %d; make the steps all even or all odd", step, steps[0])
		} else if ok {
			steps = append(steps, step)
		}
	}
	if r.file.Faults() > before {
		return nil
	}
	if len(steps) == 0 {
		fields["steps"].Errorf("a pyramid needs at least one step, as in [6, 4, 2]")
		return nil
	}
	side := slices.Max(steps)
	size := space.Vec{side, height * len(steps), side}
	if !withinLimit(n, size) {
		return nil
	}
	return voxel.Build(size, func(runs []voxel.Run, y, z int) []voxel.Run {
		if margin := (side - steps[y/height]) / 2; margin <= z && z < side-margin {
			return append(runs, voxel.Run{From: int32(margin), To: int32(side - margin)})
		}
		return runs
	})
}

func (r *reader) readLayers(n *yamlfile.Node) *voxel.Solid {
	var layers [][][]bool
	items := n.Items()
	for _, item := range items {
		rows, ok := item.Cells()
		if !ok {
			continue
		}
		if len(layers) > 0 && (len(rows) != len(layers[0]) || len(rows[0]) != len(layers[0][0])) {
			item.Errorf("this layer is %d×%d and the first is %d×%d; pad the layers with . to one size, so that they line up",
				len(rows[0]), len(rows), len(layers[0][0]), len(layers[0]))
			continue
		}
		layers = append(layers, rows)
	}
	if n.IsList() && len(items) == 0 {
		n.Errorf(`"layers" is empty; list the layers from the bottom up, each as rows of X and .`)
	}
	if len(layers) == 0 || len(layers) < len(items) {
		return nil
	}
	size := space.Vec{len(layers[0][0]), len(layers), len(layers[0])}
	if !withinLimit(n, size) {
		return nil
	}
	solid := voxel.FromCells(size, func(p space.Vec) bool { return layers[p[1]][p[2]][p[0]] })
	if solid.Count() == 0 {
		n.Errorf("every layer is empty; mark each cube with an X")
		return nil
	}
	return solid.Trimmed()
}

func (r *reader) readCarve(n *yamlfile.Node) (*voxel.Solid, fractal.Fractal) {
	fields := n.Fields("seed", "iterations")
	if !n.Require(fields, "{seed: menger, iterations: 2}", "seed") {
		return nil, nil
	}
	seeds, iterations, ok := readSeeds(fields["seed"]), 1, true
	blamed := n
	if fields["iterations"] != nil {
		blamed = fields["iterations"]
		iterations, ok = blamed.Int(0, maxNumber)
	}
	if seeds == nil || !ok {
		return nil, nil
	}
	tooLarge := func(f fractal.Fractal, iterations int) bool {
		side, err := f.Side(iterations)
		return err != nil || side > maxCarvedSide
	}
	if tooLarge(seeds, iterations) || slices.ContainsFunc(seeds, func(s fractal.Seed) bool { return tooLarge(fractal.Fractal{s}, 1) }) {
		blamed.Errorf("this carving is past the limit of %d cubes on a side; use fewer iterations or a smaller seed", maxCarvedSide)
		return nil, nil
	}
	grid, _ := seeds.Grow(iterations)
	solid := voxel.Sponge(grid.Side(), grid.Background).Solid()
	if solid.Count() == 0 {
		n.Errorf("this carving leaves nothing: no cell is background from the front, from above and from the right at once; use a fuller seed")
		return nil, nil
	}
	return solid.Trimmed(), seeds
}
