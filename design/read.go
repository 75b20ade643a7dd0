package design

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/fractal"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/settings"
	"github.com/cubeloom/cubeloom/internal/yamlfile"
)

const formatVersion = 1

// reader makes a Spec from a file, recording faults in the file as it goes.
type reader struct {
	file   *yamlfile.File
	spec   Spec
	source source
	// These say whether the shape and the sizes were read without a fault, and so can still be checked.
	shapeIsSound, sizesAreSound bool

	iteration *int
	schemes   []cube.Scheme // those that the file defines
	hasSeed   bool          // whether the file has a top-level seed, sound or not

	// For edits: the file's bytes, its top-level values, the encoder's key for each painting and scheme, and the
	// items of "overrides". An edit changes nothing in a reader, so several may be made at once.
	content    []byte
	fields     map[string]*yamlfile.Node
	memberKeys map[*yamlfile.Node]string
	cubeItems  []cubeItem
	all        *yamlfile.Node   // the "all" of "faces", if it has one
	borrowers  []*yamlfile.Node // the paintings that take their motif from it
}

func readSpec(fileName string, content []byte, options ...Option) *reader {
	r := &reader{
		file: yamlfile.Parse(fileName, content), spec: Spec{Name: defaultName(fileName), Scheme: cube.Western()},
		source: source{fileName, map[fieldRef]yamlfile.Pos{}}, memberKeys: map[*yamlfile.Node]string{}, content: slices.Clone(content),
	}
	for _, option := range options {
		if option != nil {
			option(r)
		}
	}
	if r.file.Root != nil {
		r.read()
	}
	r.spec = r.spec.withDefaults()
	return r
}

func defaultName(fileName string) string {
	base := filepath.Base(fileName)
	return tidyText(strings.TrimSuffix(base, filepath.Ext(base)))
}

// place notes where a field without an index stands.
func (r *reader) place(f field, at yamlfile.Pos) { r.source.positions[fieldRef{field: f}] = at }

func (r *reader) read() {
	fields := r.file.Root.Fields("version", "name", "description", "scheme", "schemes", "palette|colors", "seed",
		"iterations", "shape", "faces", "overrides", "suppress", "inventory", "cube", "labels", "hollow", "on_table", "paste", settings.Key)
	r.fields = fields
	if !r.file.Root.IsMapping() || !r.knownVersion(fields["version"]) {
		return
	}
	r.readWords(fields)
	r.readCubes(fields)
	if n := fields[settings.Key]; n != nil {
		settings.Read(n) // for its faults; it changes nothing in the design
	}

	beforeFractal := r.file.Faults()
	r.readFractal(fields["seed"], fields["iterations"])
	beforeShape := r.file.Faults()
	r.spec.Shape = r.readShape(fields["shape"])
	r.spec.Hollow, r.spec.OnTable = isOn(fields["hollow"]), isOn(fields["on_table"])
	r.shapeIsSound = r.file.Faults() == beforeShape
	r.sizesAreSound = r.file.Faults() == beforeFractal
	if faces := fields["faces"]; faces != nil && !r.readFaces(faces) {
		r.sizesAreSound = false
	}
	if r.spec.lacksSize() && r.file.Faults() > 0 { // most likely the key that would give it one is misspelled
		r.sizesAreSound = false
	}
	if overrides := fields["overrides"]; overrides != nil {
		r.readOverrides(overrides)
	}
}

// isOn reads a switch that is off unless it is given.
func isOn(n *yamlfile.Node) bool {
	if n == nil {
		return false
	}
	on, _ := n.Bool()
	return on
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
			r.spec.Name = name
		}
	}
	if n := fields["description"]; n != nil {
		r.spec.Description, _ = n.Text()
	}
}

func (r *reader) readFractal(seed, iterations *yamlfile.Node) {
	r.place(ofIterations, r.file.Root.Pos)
	if r.hasSeed = seed != nil; r.hasSeed {
		r.spec.Seeds = readSeeds(seed)
		r.place(ofIterations, seed.Pos)
	}
	if iterations != nil {
		count, _ := iterations.Int(0, maxNumber)
		r.spec.Iterations = &count
		r.place(ofIterations, iterations.Pos)
	}
	if r.iteration != nil {
		r.spec.Iterations = new(*r.iteration)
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

// areRows reports whether the items are the rows of one seed, and not a list of seeds. A typo in
// one row does not change the answer.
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
	rows, ok := n.SquareCells()
	if !ok {
		return fractal.Seed{}, false
	}
	seed, err := fractal.NewSeed(rows)
	if err != nil {
		n.Errorf("%v", err)
	}
	return seed, err == nil
}
