package design

import (
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/fractal"
	"github.com/cubeloom/cubeloom/internal/words"
	"github.com/cubeloom/cubeloom/internal/yamlfile"
)

const formatVersion = 1

// reader fills a Design from a file, recording faults in the file as it goes.
type reader struct {
	file      *yamlfile.File
	design    *Design
	iteration *int
	schemes   []cube.Scheme // those that the file defines
	hasSeed   bool          // whether the file has a top-level seed, sound or not
}

func (r *reader) read() {
	fields := r.file.Root.Fields("version", "name", "description", "scheme", "schemes", "palette|colors", "seed",
		"iterations", "shape", "faces", "overrides", "suppress", "inventory", "cube")
	if !r.file.Root.IsMapping() || !r.knownVersion(fields["version"]) {
		return
	}
	r.readWords(fields)
	r.readCubes(fields)

	// Sizes are checked whenever the parts that decide them are sound, so that
	// their faults come with the others.
	before := r.file.Faults()
	recipe := &r.design.recipe
	r.readFractal(fields["seed"], fields["iterations"])
	recipe.shape = r.readShape(fields["shape"])
	sized := r.file.Faults() == before
	if faces := fields["faces"]; faces != nil {
		sized = r.readFaces(faces) && sized
	} else if recipe.shape.kind == wallShape && !r.hasSeed {
		if r.file.Faults() == 0 {
			r.file.Errorf(recipe.shape.at, `there is nothing to give this wall a size; add a "seed", or "faces" with stickers, or a "shape" such as {box: [3, 3, 1]}`)
		}
		return
	} else {
		r.paintByDefault()
	}
	if overrides := fields["overrides"]; overrides != nil {
		r.readOverrides(overrides)
	}
	if sized {
		r.design.layout = recipe.layOut(r.file)
	}
}

func (r *reader) knownVersion(n *yamlfile.Node) bool {
	if n == nil {
		return true
	}
	version, _ := n.Int(1, maxNumber)
	if version > formatVersion {
		n.Errorf("this is version %d of the format, and this cubeloom reads version %d; get a newer cubeloom", version, formatVersion)
	}
	return version <= formatVersion
}

func (r *reader) readWords(fields map[string]*yamlfile.Node) {
	if n := fields["name"]; n != nil {
		if name, _ := n.Text(); name != "" {
			r.design.Name = name
		}
	}
	if n := fields["description"]; n != nil {
		r.design.Description, _ = n.Text()
	}
}

func (r *reader) readFractal(seed, iterations *yamlfile.Node) {
	recipe := &r.design.recipe
	recipe.iterationsAt = r.file.Root.Pos
	if r.hasSeed = seed != nil; r.hasSeed {
		recipe.seeds, recipe.iterationsAt = readSeeds(seed), seed.Pos
	}
	if iterations != nil {
		recipe.iterationsAt = iterations.Pos
		recipe.iterations, _ = iterations.Int(0, maxNumber)
	}
	if r.iteration != nil {
		recipe.iterations = *r.iteration
	}
}

// readSeeds reads a name, rows, or a list of those. It returns nil after a fault.
func readSeeds(n *yamlfile.Node) fractal.Fractal {
	items := n.OneOrMore()
	if areRows(items) {
		items = []*yamlfile.Node{n}
	} else if len(items) > maxSeeds {
		n.Errorf("a list of %s is past the limit of %d", words.Count(len(items), "seed"), maxSeeds)
		return nil
	}
	var seeds fractal.Fractal
	for _, item := range items {
		if seed, ok := readSeed(item); ok {
			seeds = append(seeds, seed)
		}
	}
	if len(seeds) < len(items) {
		return nil
	}
	return seeds
}

// areRows tells the rows of one seed from a list of seeds. Rows with a slip in one of them are still rows.
func areRows(items []*yamlfile.Node) bool {
	isSeed := func(item *yamlfile.Node) bool {
		_, err := fractal.ParseSeed(item.Peek())
		return err == nil || !item.IsList() && !item.IsOneLine()
	}
	mayBeRow := func(item *yamlfile.Node) bool { return item.IsRow() || item.IsOneLine() && item.Peek() == "" }
	return len(items) == 0 || !slices.ContainsFunc(items, isSeed) && slices.ContainsFunc(items, mayBeRow)
}

func readSeed(n *yamlfile.Node) (fractal.Seed, bool) {
	if n.IsOneLine() && !n.IsRow() && n.Peek() != "" {
		return yamlfile.Parsed(n, fractal.ParseSeed)
	}
	rows, ok := n.Cells()
	if !ok {
		return fractal.Seed{}, false
	}
	seed, err := fractal.NewSeed(rows)
	if err != nil {
		n.Errorf("%v", err)
	}
	return seed, err == nil
}
