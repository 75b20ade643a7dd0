package invent

import (
	"context"
	"fmt"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/design/internal/project"
	"github.com/cubeloom/cubeloom/parity"
)

// figured returns a design of figures, or nil if it finds none.
func (s *search) figured(ctx context.Context) (*Result, error) {
	all := families(s.surface, s.group.symmetry, s.Colors)
	if s.needsCounterchange(s.group.symmetry) {
		// The figure is drawn in three colors, and may have mirrors, since the exchange breaks them.
		all = families(s.surface, None, 3)
	}
	return s.drawnOn(ctx, s.base.Spec(), all)
}

// drawnOn paints a blank spec with a figure of one of the families. It returns nil if it finds none.
func (s *search) drawnOn(ctx context.Context, spec design.Spec, all []family) (*Result, error) {
	best, err := s.run(ctx, all)
	if best == nil {
		return nil, err
	}
	spec.Paintings, spec.Overrides = s.surface.paintings(best.colors)
	result, err := s.checked(ctx, best.family, spec)
	if err == nil && !result.Report.Buildable {
		return nil, fmt.Errorf("the invention fails its check, which is a fault in cubeloom: %v", result.Report.Problems)
	}
	return result, err
}

// checked names a design, and lays it out and checks it as any other.
func (s *search) checked(ctx context.Context, family string, spec design.Spec) (*Result, error) {
	spec.Name, spec.Description = fmt.Sprintf("%s %d", family, s.Seed), "" // Like's was of other stickers
	d, err := design.New(spec)
	if err != nil {
		return nil, err
	}
	report, err := parity.CheckContext(ctx, d)
	if err != nil {
		return nil, err
	}
	return &Result{d, report, s.group.symmetry, s.Seed}, nil
}

// paintings writes a color for every sticker as paintings and overrides.
func (s *surface) paintings(colors []cube.Color) ([]design.Painting, []design.Override) {
	var faces []design.Override
	for _, b := range s.cubes {
		for _, f := range b.faces {
			faces = append(faces, design.Override{At: b.at, Face: f, Stickers: [9]cube.Color(colors[b.first[f]:])})
		}
	}
	return project.Paintings(s.size, faces)
}
