package invent

import (
	"fmt"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/voxel"
)

const maxFaces = 15_000

// surface is the stickers to be colored, and the pieces and cubes that carry them.
type surface struct {
	size                   space.Vec
	isWall, isBox, onTable bool
	// isRugged is set for a shape of layers with many corners, which is colored cube by cube.
	isRugged bool
	// side is the side from which a rugged shape is looked at: the front, or the right of a deep one.
	side     cube.Face
	stickers []sticker
	pieces   []piece
	cubes    []surfaceCube
	cubeAt   map[design.Position]int
	// hidden counts the cubes that show nothing.
	hidden int
	// facings lists the facings that some sticker has.
	facings []facing
	// corners are the cubes on which some piece shows three stickers.
	corners []surfaceCube
}

// facing is the direction in which a sticker looks: a cube.Face, or that plus inward. Where a cube shows two opposite
// faces, the one that looks toward the design's middle is inward.
type facing uint8

const (
	inward  facing = 6
	facings facing = 12
)

type sticker struct {
	piece  int
	facing facing
}

type piece struct {
	// at is measured from the design's middle, in half pieces.
	at space.Vec
	// offset is from the middle of its cube, in pieces.
	offset    space.Vec
	stickers  []int
	neighbors []int
}

// surfaceCube is one cube of the surface.
type surfaceCube struct {
	at    design.Position
	faces []cube.Face
	// first is the index of the first of each face's nine stickers, or -1.
	first [6]int
}

// all yields each sticker's index on the cube and on the surface.
func (b *surfaceCube) all(yield func(onCube, onSurface int) bool) {
	for _, f := range b.faces {
		for i := range 9 {
			if !yield(9*int(f)+i, b.first[f]+i) {
				return
			}
		}
	}
}

func (b *surfaceCube) pattern(colors []cube.Color) (pattern cube.Stickers) {
	for i, s := range b.all {
		pattern[i] = colors[s]
	}
	return pattern
}

// surfaceOf collects the exposed faces that look in the painted directions. With one direction the surface is a wall.
func surfaceOf(d *design.Design, painted []cube.Face) (*surface, error) {
	layout := d.Layout()
	s := &surface{size: layout.Size(), isWall: len(painted) == 1, isBox: layout.IsBox(), onTable: d.Spec().OnTable}
	s.cubeAt, s.side = map[design.Position]int{}, cube.Face(voxel.Box(s.size).BroadSide())
	pieceAt := map[space.Vec]int{}
	for c := range layout.Surface() {
		s.addCube(c, painted, pieceAt)
		if len(s.stickers) > 9*maxFaces {
			return nil, fmt.Errorf("the shape is past the limit of %s cube faces to paint; make it smaller",
				words.Number(maxFaces))
		}
	}
	s.hidden = layout.Count() - len(s.cubes)
	for i := range s.pieces {
		p := &s.pieces[i]
		for _, frame := range space.Frames {
			if next, ok := pieceAt[p.at.Add(frame.Normal.Scale(2))]; ok {
				p.neighbors = append(p.neighbors, next)
			}
		}
	}
	var occurs [facings]bool
	for _, st := range s.stickers {
		if !occurs[st.facing] {
			occurs[st.facing], s.facings = true, append(s.facings, st.facing)
		}
	}
	s.isRugged = d.Spec().Shape.Kind == design.LayersShape && !s.isWall && s.reach() >= ruggedReach && hasManyCorners(layout)
	return s, nil
}

func (s *surface) addCube(c design.Cube, painted []cube.Face, pieceAt map[space.Vec]int) {
	shows := func(f cube.Face) bool {
		restsOnTable := s.onTable && f == cube.Down && c.At[1] == 0
		return c.Exposed(f) && slices.Contains(painted, f) && !restsOnTable
	}
	b, isCorner := surfaceCube{at: c.At}, false
	middle := space.Vec(c.At).Scale(6).Add(space.Vec{3, 3, 3}).Add(s.size.Scale(-3))
	for _, f := range cube.Faces() {
		b.first[f] = -1
		if !shows(f) {
			continue
		}
		b.faces, b.first[f] = append(b.faces, f), len(s.stickers)
		looks, outward := facing(f), space.Frames[f].Normal.Dot(middle)
		if shows(f.Opposite()) && (outward < 0 || outward == 0 && f >= cube.Down) {
			looks += inward
		}
		for i := range 9 {
			offset, _ := space.Sticker(9*int(f) + i)
			at := middle.Add(offset.Scale(2))
			index, known := pieceAt[at]
			if !known {
				index = len(s.pieces)
				pieceAt[at], s.pieces = index, append(s.pieces, piece{at: at, offset: offset})
			}
			s.pieces[index].stickers = append(s.pieces[index].stickers, len(s.stickers))
			s.stickers = append(s.stickers, sticker{index, looks})
			isCorner = isCorner || len(s.pieces[index].stickers) == 3
		}
	}
	if isCorner {
		s.corners = append(s.corners, b)
	}
	s.cubeAt[c.At], s.cubes = len(s.cubes), append(s.cubes, b)
}

// solvedColors is how many colors the tones show with no mirror cubes and no exchange. On a rugged shape they agree on
// top, so one color shows only underneath.
func (s *surface) solvedColors() int {
	if s.isRugged && !slices.Contains(s.facings, facing(cube.Down)) {
		return 5
	}
	return 6
}

func (s *surface) showsCorner() bool { return len(s.corners) > 0 }

// isThin reports whether some cube shows two opposite faces.
func (s *surface) isThin() bool { return slices.Max(s.facings) >= inward }

// moved returns where each sticker lands, and false if the transform does not keep the surface.
func (s *surface) moved(t space.Transform) ([]int, bool) {
	if t.Size(s.size) != s.size {
		return nil, false
	}
	images := make([]int, len(s.stickers))
	for _, b := range s.cubes {
		other, ok := s.cubeAt[design.Position(t.Cell(space.Vec(b.at), s.size))]
		for i, from := range b.all {
			to := t.Sticker(i)
			if !ok || s.cubes[other].first[to/9] < 0 {
				return nil, false
			}
			images[from] = s.cubes[other].first[to/9] + to%9
		}
	}
	return images, true
}

// centersAlike finds a cube of which one center lands on another.
func (s *surface) centersAlike(images []int) (design.Position, bool) {
	if images == nil {
		return design.Position{}, false
	}
	for _, b := range s.cubes {
		for _, f := range b.faces {
			for _, other := range b.faces {
				if other != f && images[b.first[f]+4] == b.first[other]+4 {
					return b.at, true
				}
			}
		}
	}
	return design.Position{}, false
}
