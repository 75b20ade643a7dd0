package ideas

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/design/invent"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/revise/handedit"
	"github.com/cubeloom/cubeloom/internal/studio/compare"
)

const maxInventions = 12

// InventOptions asks for the designs of Count seeds, from Seed on.
type InventOptions struct {
	Colors    int    `json:"colors"`
	NoMirrors bool   `json:"noMirrors"`
	Symmetry  string `json:"symmetry"`
	// A zero Size keeps the base's shape. A zero Dimension asks for figures and not for a fractal.
	Size      [3]int  `json:"size,omitzero"`
	Dimension float64 `json:"dimension,omitzero"`
	Seed      uint64  `json:"seed"`
	Count     int     `json:"count"`
}

// Invent gives the designs of "cubeloom invent DESIGN". A seed that has none gives a note.
func (b Base) Invent(ctx context.Context, o InventOptions) (Found, error) {
	symmetry, err := invent.ParseSymmetry(o.Symmetry)
	if err != nil {
		return Found{}, err
	}
	if o.Count < 1 || o.Count > maxInventions {
		return Found{}, fmt.Errorf("ask for 1 to %d inventions at a time, not %d", maxInventions, o.Count)
	}
	options := invent.Options{
		Like: b.Design, Size: o.Size, Colors: o.Colors, Symmetry: symmetry, Dimension: o.Dimension,
	}
	if o.NoMirrors && b.Design.Inventory == nil {
		options.MirrorCubes = new(0)
	} else if o.NoMirrors {
		options.Like = b.toSearch(true)
	}
	bySeed, err := inParallel(ctx, o.Count, nil, func(i int) (Found, error) {
		own := options
		own.Seed = o.Seed + uint64(i)
		return b.invention(ctx, own)
	})
	var all Found
	for _, found := range bySeed {
		all.Ideas, all.Notes = append(all.Ideas, found.Ideas...), append(all.Notes, found.Notes...)
	}
	all.Notes = slices.Compact(all.Notes)
	return all, err
}

func (b Base) invention(ctx context.Context, o invent.Options) (Found, error) {
	result, err := invent.New(ctx, o)
	if errors.Is(err, invent.ErrNoDesign) {
		return Found{Notes: []string{words.Capital(err.Error()) + "." + b.constraints()}}, nil
	} else if err != nil {
		return Found{}, err
	}
	adopted, err := b.adopted(result.Design)
	if err != nil {
		return Found{}, err
	}
	idea, err := b.idea(ctx, result.Design.Name, adopted)
	idea.Notes = []string{"Symmetry: " + strings.ReplaceAll(result.Symmetry.String(), "-", " ")}
	if seeds, _ := result.Design.Fractal(); seeds != nil {
		idea.Notes = append(idea.Notes, fmt.Sprintf("Dimension %.3f", seeds.Dimension().Value))
	}
	idea.Loss = b.lossTo(adopted)
	return Found{Ideas: []Idea{idea}}, err
}

// adopted returns an invention under the base's name and description. Where the cubes are the same,
// the shape stays as it is written, so that a "cube" or a "wall" goes on growing with its fractal.
func (b Base) adopted(invention *design.Design) (*design.Design, error) {
	spec := invention.Spec()
	spec.Name, spec.Description = b.Design.Name, b.Design.Description
	if handedit.IsSameShape(b.Design.Layout(), invention.Layout()) {
		own := spec
		own.Shape = b.Design.Spec().Shape
		if d, err := design.New(own); err == nil && handedit.IsSameShape(d.Layout(), invention.Layout()) {
			return d, nil
		}
	}
	return design.New(spec)
}

func (b Base) lossTo(invention *design.Design) string {
	var losses []string
	if lost := compare.LostPainting(b.Design); lost != nil {
		losses = append(losses, "Drops "+words.List(lost, "and"))
	}
	if change := compare.ShapeChange(b.Design.Layout(), invention.Layout()); change != "" {
		losses = append(losses, "Turns "+change)
	}
	return strings.Join(losses, ". ")
}
