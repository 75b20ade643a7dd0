package grow

import (
	"context"
	"fmt"
	"slices"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/studio/thumb"
	"github.com/cubeloom/cubeloom/internal/words"
	"github.com/cubeloom/cubeloom/parity"
	"github.com/cubeloom/cubeloom/render"
)

// classic is a fractal to start from, as a design file.
type classic struct{ name, file string }

var classics = []classic{
	{"Carpet", "{seed: menger, iterations: 3}"},
	{"Triangle", "{seed: sierpinski, iterations: 5}"},
	{"Cross", "{seed: vicsek, iterations: 3}"},
	{"Dust", "{seed: cantor-dust, iterations: 3}"},
	{"Pascal", "{iterations: 3, faces: {front: {start: red, rules: {red: [RWW, RRW, RBR], blue: [BWW, BBW, BRB]}}}}"},
	{"Quilt", "{iterations: 3, faces: {front: {start: blue, rules: {blue: [BYB, YRY, BYB], red: [RWR, WBW, RWR]}}}}"},
	{"Sponge", "{shape: {carve: {seed: menger, iterations: 2}}}"},
	{"Tetrahedron", "{shape: {carve: {seed: tetrahedron, iterations: 3}}}"},
}

// Classic is a start, drawn as the design would then be.
type Classic struct {
	Name    string        `json:"name"`
	Picture thumb.Picture `json:"picture"`
}

// Classics lists the starts for a design.
func Classics(ctx context.Context, d *design.Design) (offered []Classic, err error) {
	for _, c := range classics {
		started, err := c.on(d)
		if err != nil {
			return nil, err
		}
		picture, err := thumb.Draw(ctx, started, render.Options{Size: pictureSize})
		if err != nil {
			return nil, err
		}
		offered = append(offered, Classic{c.name, picture})
	}
	return offered, nil
}

// Start replaces all that is painted by a classic. The design keeps its name and its kinds of cubes.
func Start(d *design.Design, name string) (Change, error) {
	at := slices.IndexFunc(classics, func(c classic) bool { return c.name == name })
	if at < 0 {
		return Change{}, fmt.Errorf("there is no classic named %s", words.Quote(name))
	}
	started, err := classics[at].on(d)
	if err != nil {
		return Change{}, err
	}
	old, change := d.Spec(), Change{Spec: started.Spec()}
	var lost []string
	if slices.ContainsFunc(old.Paintings, func(p design.Painting) bool { return p.Kind == design.StickerPainting }) {
		lost = append(lost, "the picture")
	}
	if len(old.Overrides) > 0 {
		lost = append(lost, "the hand painting on "+words.Count(len(old.Overrides), "face"))
	}
	if old.Shape.Kind == design.LayersShape && change.Spec.Shape.Kind != design.LayersShape {
		lost = append(lost, "the shape")
	}
	if lost != nil {
		change.Question = fmt.Sprintf("The fractal would replace %s.", words.List(lost, "and"))
	}
	return change, nil
}

// on paints a seed on a sculpture's own shape, with as many iterations as real cubes can show there.
// Failing that it makes a wall, as rules do. A carving is its own shape.
func (c classic) on(d *design.Design) (*design.Design, error) {
	pattern, err := design.Parse(c.name, []byte(c.file))
	if err != nil {
		return nil, err
	}
	own, spec := pattern.Spec(), d.Spec()
	spec.Seeds, spec.Paintings, spec.Overrides = own.Seeds, own.Paintings, nil
	if _, isWall := d.Layout().Wall(); !isWall && len(own.Seeds) > 0 && d.Layout().Count() <= maxCubes {
		for iterations := *own.Iterations; iterations > 0; iterations-- {
			spec.Iterations = &iterations
			if started, err := design.New(spec); err == nil && parity.Check(started).Fits.Neither == 0 {
				return started, nil
			}
		}
	}
	spec.Shape, spec.Iterations = own.Shape, own.Iterations
	return design.New(spec)
}
