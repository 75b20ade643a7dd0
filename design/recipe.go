package design

import (
	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/fractal"
	"github.com/cubeloom/cubeloom/internal/space"
	"github.com/cubeloom/cubeloom/internal/voxel"
	"github.com/cubeloom/cubeloom/internal/yamlfile"
)

// recipe is the part of a file that decides the layout. It keeps positions,
// because whether the parts fit together depends on the iteration.
type recipe struct {
	fileName     string
	seeds        fractal.Fractal
	iterations   int
	iterationsAt yamlfile.Pos
	shape        shape
	paintings    []Painting
	overrides    []override
}

type override struct {
	position           Position
	face               cube.Face
	tile               tile
	positionAt, faceAt yamlfile.Pos
}

func (r *recipe) fractalOf(p *Painting) (fractal.Fractal, int) {
	seeds, iterations := r.seeds, r.iterations
	if p.seeds != nil {
		seeds = p.seeds
	}
	if p.iterations != nil {
		iterations = *p.iterations
	}
	return seeds, iterations
}

// extent returns a painting's own size in stickers, which is zero for a plain color.
func (r *recipe) extent(p *Painting) (width, height int, err error) {
	if p.rows != nil {
		return len(p.rows[0]), len(p.rows), nil
	}
	if !p.isFractal() {
		return 0, 0, nil
	}
	seeds, iterations := r.fractalOf(p)
	if iterations == 0 {
		return 3, 3, nil
	}
	side, err := seeds.Side(iterations)
	return side, side, err
}

// blame returns the place to mend when a painting is too large.
func (r *recipe) blame(p *Painting) yamlfile.Pos {
	if p.isFractal() && p.iterations == nil && r.iterations != 1 {
		return r.iterationsAt
	}
	return p.at
}

// layOut returns the layout, or nil after recording in file why there is none.
func (r *recipe) layOut(file *yamlfile.File) *Layout {
	before := file.Faults()
	if _, err := r.seeds.Side(r.iterations); err != nil && r.seeds != nil {
		file.Errorf(r.iterationsAt, "%v", err)
	}
	for i := range r.paintings {
		if _, _, err := r.extent(&r.paintings[i]); err != nil {
			file.Errorf(r.blame(&r.paintings[i]), "%v", err)
		}
	}
	if file.Faults() > before {
		return nil
	}
	solid := r.shape.solid
	if r.shape.kind != fixedShape {
		solid = r.smallestBox(file)
	}
	if solid == nil {
		return nil
	}
	l := &Layout{solid: solid, hull: solid.Filled(), size: solid.Size()}
	for i := range r.paintings {
		r.checkFit(file, &r.paintings[i], l.size)
	}
	r.override(file, l)
	if file.Faults() > 0 {
		return nil
	}
	for i := range r.paintings {
		r.paint(l, &r.paintings[i])
	}
	return l
}

// smallestBox returns the wall or cube that just holds the paintings. A
// repeated painting has no size of its own.
func (r *recipe) smallestBox(file *yamlfile.File) *voxel.Solid {
	size, blamed := space.Vec{0, 0, 1}, r.shape.at
	for i := range r.paintings {
		p := &r.paintings[i]
		if p.repeat || r.shape.kind == wallShape && p.Faces[0] != cube.Front && p.Faces[0] != cube.Back {
			continue
		}
		width, height, _ := r.extent(p)
		if columns, rows := (width+2)/3, (height+2)/3; columns > size[0] || rows > size[1] {
			size[0], size[1], blamed = max(size[0], columns), max(size[1], rows), r.blame(p)
		}
	}
	if size[0] == 0 {
		which := map[shapeKind]string{wallShape: "painting of front or back", cubeShape: "painting"}[r.shape.kind]
		file.Errorf(r.shape.at, `no %s has a size (a plain or repeated one has none); paint the seed with {background: C, hole: C}, or spell out stickers, or give the size, as in "shape: {box: [3, 3, 3]}"`, which)
		return nil
	}
	if side := max(size[0], size[1]); r.shape.kind == cubeShape {
		size = space.Vec{side, side, side}
	}
	if err := checkSize(size); err != nil {
		file.Errorf(blamed, "%v", err)
		return nil
	}
	return voxel.Box(size)
}

func (r *recipe) checkFit(file *yamlfile.File, p *Painting, size space.Vec) {
	width, height, _ := r.extent(p)
	columns, rows := space.Frames[p.Faces[0]].Extent(size)
	switch {
	case p.repeat:
	case p.rows != nil && (width != 3*columns || height != 3*rows):
		file.Errorf(p.at, `these stickers are %d×%d and the %s face is %d×%d; make them its size (three stickers a cube), or add "repeat: true"`,
			width, height, p.Faces[0], 3*columns, 3*rows)
	case width > 3*columns || height > 3*rows:
		file.Errorf(p.at, "the fractal is %d×%d stickers, larger than the %s face, which is %d×%d; use fewer iterations or a larger shape",
			width, height, p.Faces[0], 3*columns, 3*rows)
	}
}

func (r *recipe) paint(l *Layout, p *Painting) {
	columns, rows := space.Frames[p.Faces[0]].Extent(l.size)
	picture := r.picture(p, 3*columns, 3*rows)
	if p.mirrored {
		picture = picture.through(p.Faces[0], 3*columns, 3*rows)
	}
	l.sides[p.Faces[0]] = newSide(p.Faces[0], l.size, picture.tiles(columns, rows))
	if len(p.Faces) == 2 {
		l.sides[p.Faces[1]] = newSide(p.Faces[1], l.size, picture.through(p.Faces[0], 3*columns, 3*rows).tiles(columns, rows))
	}
}

func (r *recipe) override(file *yamlfile.File, l *Layout) {
	if len(r.overrides) > 0 {
		l.overrides = map[Position]replacement{}
	}
	for _, o := range r.overrides {
		p, replaced := space.Vec(o.position), l.overrides[o.position]
		switch side := voxel.Sides(1) << o.face; {
		case !l.solid.Has(p):
			file.Errorf(o.positionAt, "there is no cube at %v; the shape is %d×%d×%d, and positions count from 0", o.position, l.size[0], l.size[1], l.size[2])
		case replaced.sides&side != 0:
			file.Errorf(o.faceAt, "the %s face of the cube at %v is overridden twice; keep one", o.face, o.position)
		case l.hull.Open(p)&side == 0 && o.tile != 0:
			file.Errorf(o.faceAt, "the %s face of the cube at %v is hidden, so nobody would see this; x runs to the right, y up and z toward the front", o.face, o.position)
		default:
			replaced.sides |= side
			replaced.tiles[o.face] = o.tile
			l.overrides[o.position] = replaced
		}
	}
}
