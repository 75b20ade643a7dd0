package design

import (
	"errors"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/fractal"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/voxel"
)

// resolvedSpec is a Spec whose values are valid and whose defaults are filled in. Whether its parts fit together
// depends on the iteration, and is found by laying it out.
type resolvedSpec struct {
	Spec
	solid  *voxel.Solid // nil for a shape that the paintings size
	source *source      // nil unless it was read from a file
}

func (r *resolvedSpec) design(layout *Layout) *Design {
	return &Design{
		Name: r.Name, Description: r.Description, Scheme: r.Scheme, Palette: r.Palette, Labels: r.Labels,
		Suppress: r.Suppress, Inventory: r.Inventory, CubeSizeMM: r.CubeSizeMM, CubeWeightG: r.CubeWeightG,
		SchemeNames: r.SchemeNames, Paste: r.Paste, Stickerless: r.Stickerless, resolved: *r, layout: layout,
	}
}

func (r *resolvedSpec) paintings() []Painting {
	if r.Paintings == nil {
		return r.defaultPaintings()
	}
	return r.Paintings
}

func (r *resolvedSpec) fractalOf(p *Painting) (fractal.Fractal, int) {
	seeds, iterations := r.Seeds, r.Iterations
	if len(p.Seeds) > 0 {
		seeds = p.Seeds
	}
	if p.Iterations != nil {
		iterations = p.Iterations
	}
	return seeds, iterationsOf(iterations)
}

// extent returns a painting's own size in stickers once it is turned, which is zero for a plain color.
func (r *resolvedSpec) extent(p *Painting) (width, height int, err error) {
	switch p.Kind {
	case PlainPainting:
		return 0, 0, nil
	case StickerPainting:
		if p.Turn%180 != 0 {
			return len(p.Rows), len(p.Rows[0]), nil
		}
		return len(p.Rows[0]), len(p.Rows), nil
	}
	seeds, iterations := r.fractalOf(p)
	if len(seeds) == 0 && p.Kind == FractalPainting {
		return 0, 0, errors.New("a fractal painting needs Seeds, of its own or in the Spec")
	}
	if iterations == 0 {
		return 3, 3, nil
	}
	sideAt := seeds.Side
	if p.Kind == RulesPainting {
		sideAt = p.Rules.Side
	}
	side, err := sideAt(iterations)
	return side, side, err
}

// fieldOf returns the field that gave painting i, or the one that implied it if it is a default painting.
func (r *resolvedSpec) fieldOf(i int) fieldRef {
	switch {
	case r.Paintings != nil:
		return fieldRef{ofPainting, i}
	case r.Shape.Kind == WallShape:
		return fieldRef{field: ofIterations}
	}
	return fieldRef{field: ofShape}
}

// blame returns the field to report when painting i is too large.
func (r *resolvedSpec) blame(i int, p *Painting) fieldRef {
	if p.followsIterations() && iterationsOf(r.Iterations) != 1 {
		return fieldRef{field: ofIterations}
	}
	return r.fieldOf(i)
}

// lacksSize reports whether the design is a wall with nothing on it.
func (s *Spec) lacksSize() bool {
	return s.Shape.Kind == WallShape && s.Paintings == nil && len(s.Seeds) == 0
}

// layOut returns the layout, or nil after adding to faults why there is none.
func (r *resolvedSpec) layOut(faults *specFaults) *Layout {
	l := r.measure(faults)
	if len(*faults) > 0 {
		return nil
	}
	r.paint(l)
	return l
}

// measure returns the layout without its paintings, as far as faults allow. The colors need not be valid.
func (r *resolvedSpec) measure(faults *specFaults) *Layout {
	if r.lacksSize() {
		faults.add(fieldRef{field: ofShape},
			`there is nothing to give this wall a size; add a "seed", or "faces" with stickers, or a "shape" such as {box: [3, 3, 1]}`)
		return nil
	}
	if _, err := r.Seeds.Side(iterationsOf(r.Iterations)); err != nil && len(r.Seeds) > 0 {
		faults.check(fieldRef{field: ofIterations}, err)
	}
	paintings := r.paintings()
	for i := range paintings {
		_, _, err := r.extent(&paintings[i])
		faults.check(r.blame(i, &paintings[i]), err)
	}
	*faults = slices.Compact(*faults)
	if len(*faults) > 0 {
		return nil
	}
	solid := r.solid
	if solid == nil {
		solid = r.smallestBox(faults)
	}
	if solid == nil {
		return nil
	}
	l := &Layout{solid: solid, hull: solid.Filled(), size: solid.Size(), onTable: r.OnTable}
	if r.Hollow {
		l.hollow()
	}
	for i := range paintings {
		r.checkFit(faults, r.fieldOf(i), &paintings[i], l.size)
	}
	r.override(faults, l)
	return l
}

// smallestBox returns the wall or cube that just holds the paintings. A
// repeated painting has no size of its own.
func (r *resolvedSpec) smallestBox(faults *specFaults) *voxel.Solid {
	size, blamed := space.Vec{0, 0, 1}, fieldRef{field: ofShape}
	for i, p := range r.paintings() {
		if p.Repeat || r.Shape.Kind == WallShape && p.Faces[0] != cube.Front && p.Faces[0] != cube.Back {
			continue
		}
		width, height, _ := r.extent(&p)
		if columns, rows := (width+2)/3, (height+2)/3; columns > size[0] || rows > size[1] {
			size[0], size[1], blamed = max(size[0], columns), max(size[1], rows), r.blame(i, &p)
		}
	}
	if size[0] == 0 {
		which := map[ShapeKind]string{WallShape: "painting of front or back", CubeShape: "painting"}[r.Shape.Kind]
		faults.add(blamed, `no %s has a size (a plain or repeated one has none); paint the seed with {background: C, hole: C}, `+
			`or spell out stickers, or give the size, as in "shape: {box: [3, 3, 3]}"`, which)
		return nil
	}
	if side := max(size[0], size[1]); r.Shape.Kind == CubeShape {
		size = space.Vec{side, side, side}
	}
	if !withinLimit(faults, blamed, size) {
		return nil
	}
	return voxel.Box(size)
}

func (r *resolvedSpec) checkFit(faults *specFaults, at fieldRef, p *Painting, size space.Vec) {
	width, height, _ := r.extent(p)
	columns, rows := space.Frames[p.Faces[0]].Extent(size)
	switch {
	case p.Repeat:
	case p.Kind == StickerPainting && (width != 3*columns || height != 3*rows):
		faults.add(at, `these stickers are %d×%d and the %s face is %d×%d; `+
			`make them its size (three stickers a cube), or add "repeat: true"`,
			width, height, p.Faces[0], 3*columns, 3*rows)
	case width > 3*columns || height > 3*rows:
		faults.add(at, "the fractal is %d×%d stickers, larger than the %s face, which is %d×%d; "+
			"use fewer iterations or a larger shape",
			width, height, p.Faces[0], 3*columns, 3*rows)
	}
}

func (r *resolvedSpec) paint(l *Layout) {
	for _, p := range r.paintings() {
		columns, rows := space.Frames[p.Faces[0]].Extent(l.size)
		picture := r.picture(&p, 3*columns, 3*rows)
		if p.Mirrored {
			picture = picture.through(p.Faces[0], 3*columns, 3*rows)
		}
		l.sides[p.Faces[0]] = newSide(p.Faces[0], l.size, picture.tiles(columns, rows))
		if len(p.Faces) == 2 {
			l.sides[p.Faces[1]] = newSide(p.Faces[1], l.size, picture.through(p.Faces[0], 3*columns, 3*rows).tiles(columns, rows))
		}
	}
}

func (r *resolvedSpec) override(faults *specFaults, l *Layout) {
	if len(r.Overrides) > 0 {
		l.overrides = map[Position]replacement{}
	}
	for i, o := range r.Overrides {
		p, replaced := space.Vec(o.At), l.overrides[o.At]
		t, mask := o.tiles()
		switch side := voxel.Sides(1) << o.Face; {
		case l.InCore(o.At):
			faults.add(fieldRef{ofOverrideAt, i}, "there is no cube at %v, which is in the hollow; remove this override", o.At)
		case !l.solid.Has(p):
			faults.add(fieldRef{ofOverrideAt, i}, "there is no cube at %v; the shape is %d×%d×%d, and positions count from 0",
				o.At, l.size[0], l.size[1], l.size[2])
		case replaced.sides&side != 0:
			faults.add(fieldRef{ofOverrideFace, i}, "the %s face of the cube at %v is overridden twice; keep one", o.Face, o.At)
		case l.hull.Open(p)&side == 0 && t != 0:
			faults.add(fieldRef{ofOverrideFace, i},
				"the %s face of the cube at %v is hidden, so nobody would see this; "+
					"x runs to the right, y up and z toward the front", o.Face, o.At)
		case l.restsOnTable(p, o.Face) && t != 0:
			faults.add(fieldRef{ofOverrideFace, i},
				`the down face of the cube at %v rests on the table, so nobody would see this; remove it, or "on_table"`, o.At)
		default:
			replaced.sides |= side
			replaced.tiles[o.Face], replaced.masks[o.Face] = t, mask
			l.overrides[o.At] = replaced
		}
	}
}
