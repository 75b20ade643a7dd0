package ideas

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/design/invent"
	"github.com/cubeloom/cubeloom/internal/words"
)

const maxInventions = 12

// InventOptions asks for the designs of Count seeds, from Seed on.
type InventOptions struct {
	Colors    int    `json:"colors"`
	NoMirrors bool   `json:"noMirrors"`
	Symmetry  string `json:"symmetry"`
	// Size is zero for the base's shape, and Dimension for figures rather than a fractal.
	Size      [3]int  `json:"size"`
	Dimension float64 `json:"dimension"`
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
		options.Like = b.searched(true)
	}
	bySeed, err := each(ctx, o.Count, nil, func(i int) (Found, error) {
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
	idea, err := b.idea(ctx, result.Design.Name, result.Design)
	idea.Notes = []string{"Symmetry: " + strings.ReplaceAll(result.Symmetry.String(), "-", " ")}
	if seeds, _ := result.Design.Fractal(); seeds != nil {
		idea.Notes = append(idea.Notes, fmt.Sprintf("Dimension %.3f", seeds.Dimension().Value))
	}
	idea.Loss = handPaintingOf(b.Design.Spec())
	return Found{Ideas: []Idea{idea}}, err
}

func handPaintingOf(spec design.Spec) string {
	switch {
	case len(spec.Overrides) > 0:
		return "Drops the hand painting on " + words.Count(len(spec.Overrides), "face")
	case slices.ContainsFunc(spec.Paintings, func(p design.Painting) bool { return p.Kind == design.StickerPainting }):
		return "Drops the picture and any hand painting"
	}
	return ""
}
