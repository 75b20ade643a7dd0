package render

import (
	"context"
	"image"
	"math"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/canvas"
)

// facet is a cube face that looks toward the camera.
type facet struct {
	at       [3]int32
	stickers [9]cube.Color
	face     cube.Face
	faded    bool
	// sheltered is set where the facet looks at another part of the design, as in a tunnel.
	sheltered bool
	// alone is set where the facet differs from the others in line with it, so
	// that it cannot be averaged with its neighbors on the side.
	alone bool
}

func (f *facet) position() space.Vec { return space.Vec{int(f.at[0]), int(f.at[1]), int(f.at[2])} }

// scene is a design as seen from one camera.
type scene struct {
	camera  Camera
	facing  []cube.Face // the directions that look toward the camera
	palette *cube.Palette
	// stickerless is the design's.
	stickerless bool
	size        space.Vec
	pitch       float64 // from one cube to the next
	// occluding is set if parts of the design shade each other.
	occluding bool
	facets    []facet
	// explosion, unless it is nil, has all the cubes. The facets are then only enough to frame them.
	explosion *explosion
}

func newScene(d *design.Design, camera Camera, pitch float64) *scene {
	s := &scene{camera: camera, facing: camera.facing(), palette: &d.Palette, stickerless: d.Stickerless, size: d.Layout().Size(), pitch: pitch}
	s.occluding = pitch != 1 || !d.Layout().IsBox()
	return s
}

// facing returns the directions that look toward the camera.
func (c Camera) facing() (faces []cube.Face) {
	for _, f := range cube.Faces() {
		if c.see(space.Frames[f].Normal).z > 1e-3 {
			faces = append(faces, f)
		}
	}
	return faces
}

func (s *scene) add(p design.Position, f cube.Face, stickers [9]cube.Color) {
	s.facets = append(s.facets, facet{at: [3]int32{int32(p[0]), int32(p[1]), int32(p[2])}, face: f, stickers: stickers})
}

func surfaceScene(ctx context.Context, d *design.Design, camera Camera) *scene {
	s, views := newScene(d, camera, 1), 0
	for _, f := range s.facing {
		columns, rows := space.Frames[f].Extent(s.size)
		views += columns * rows
	}
	s.facets = make([]facet, 0, min(views, 3*d.Layout().Count()))
	for c := range surface(ctx, d.Layout()) {
		for _, f := range s.facing {
			if c.Exposed(f) {
				s.add(c.At, f, c.Face(f))
			}
		}
	}
	if s.occluding && ctx.Err() == nil {
		for _, f := range s.facing {
			s.findSheltered(f)
		}
	}
	return s
}

func (s *scene) findSheltered(face cube.Face) {
	frame := &space.Frames[face]
	columns, rows := frame.Extent(s.size)
	nearest := slices.Repeat([]int32{math.MaxInt32}, columns*rows)
	for range 2 { // the first pass finds the nearest facet of each line, and the second has the use of it
		for i := range s.facets {
			if f := &s.facets[i]; f.face == face {
				col, row, depth := frame.Project(f.position(), s.size)
				first := &nearest[row*columns+col]
				*first = min(*first, int32(depth))
				f.sheltered = int32(depth) > *first
			}
		}
	}
}

// frame fits the scene into a picture, with room around it for its shadow.
func (s *scene) frame(ctx context.Context, f fit) (*projection, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if len(s.facets) == 0 {
		return nil, errNoCubes
	}
	unit := newProjection(s.camera, s.pitch, 1, point{}, image.Point{})
	low, high := point{x: math.Inf(1), y: math.Inf(1)}, point{x: math.Inf(-1), y: math.Inf(-1)}
	include := func(f *facet) {
		corner, plane := unit.corner(f), &unit.planes[f.face]
		if x := corner.x + plane.low.x; x < low.x {
			low.x = x
		}
		if y := corner.y + plane.low.y; y < low.y {
			low.y = y
		}
		if x := corner.x + plane.high.x; x > high.x {
			high.x = x
		}
		if y := corner.y + plane.high.y; y > high.y {
			high.y = y
		}
	}
	for i := range s.facets {
		include(&s.facets[i])
	}
	for f := range s.footprint() { // the shadow of an overhang may lie outside the design's own outline
		include(&f)
	}
	return s.frameAround(point{}.plus(low, 0.5).plus(high, 0.5), point{}.plus(high, 0.5).plus(low, -0.5), f)
}

// frameAround fits a region into a picture. Reach is half the region's width and height, in cubes.
func (s *scene) frameAround(middle, reach point, f fit) (*projection, error) {
	extent := 2 * max(reach.x, reach.y)
	scale, pad := f.cubePixels(1.1*extent), 0.05*extent
	width, height := max(math.Round((2*reach.x+2*pad)*scale), 1), max(math.Round((2*reach.y+1.2*pad)*scale), 1)
	if err := canvas.CheckSize(width, height); err != nil {
		return nil, err
	}
	origin := point{x: (pad + reach.x - middle.x) * scale, y: (0.2*pad + reach.y - middle.y) * scale}
	return newProjection(s.camera, s.pitch, scale, origin, image.Pt(int(width), int(height))), nil
}

// scenesOf returns a function that makes the scene of the Iso or the Exploded view, for any camera.
func scenesOf(ctx context.Context, d *design.Design, o Options) (func(Camera) *scene, error) {
	if o.View != Exploded {
		return func(camera Camera) *scene { return surfaceScene(ctx, d, camera) }, nil
	}
	e, err := explode(ctx, d, o.Whole)
	if err != nil {
		return nil, err
	}
	return func(camera Camera) *scene { return e.scene(d, camera) }, nil
}

func (s *scene) draw(ctx context.Context, f fit) (*image.RGBA, error) {
	p, err := s.frame(ctx, f)
	if err != nil {
		return nil, err
	}
	return s.paint(ctx, p), nil
}
