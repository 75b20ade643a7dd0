package invent

import (
	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/fractal"
	"github.com/cubeloom/cubeloom/internal/base/space"
)

// A rugged shape, such as an animal, has corners everywhere. Lines through its stickers would break up, and most of
// those corners would need mending. So these figures give each cube one tone, and the cubes can stay solved.

var ruggedFamilies = []family{
	{"Stripes", stripesOfCubes}, {"Sashes", sashesOfCubes}, {"Rings", ringsOfCubes},
	{"Checks", checksOfCubes}, {"Chevrons", chevronsOfCubes},
}

// ruggedReach is the least reach that has room for these figures: that of seven cubes.
const ruggedReach = 10

// hasManyCorners reports whether over a tenth of the outer cubes have a corner in the open.
func hasManyCorners(l *design.Layout) bool {
	var corners, all int
	for c := range l.Surface() {
		isOpen := func(f cube.Face) bool { return c.Exposed(f) || c.Exposed(f.Opposite()) }
		if all++; isOpen(cube.Up) && isOpen(cube.Right) && isOpen(cube.Front) {
			corners++
		}
	}
	return 10*corners > all
}

// halfCubes returns where the middle of a piece's cube is, in half cubes from the design's middle. The first axis runs
// across the side that is looked at.
func (s foldedPoint) halfCubes() space.Vec {
	middle := s.at.Add(s.offset.Scale(-2))
	frame := &space.Frames[s.side]
	return space.Vec{frame.Right.Dot(middle) / 3, middle[1] / 3, frame.Normal.Dot(middle) / 3}
}

// cubeStripes returns the tones of stripes that are two cubes wide or more, by a distance in half cubes.
func (p pen) cubeStripes() func(distance int) tone {
	width := 2 * p.between(2, max(p.reach/8, 3))
	tones, phase := []tone{ground, first, ground, p.other}, p.IntN(4*width)
	return func(distance int) tone { return tones[mod(distance+phase, 4*width)/width] }
}

func stripesOfCubes(p pen) figure {
	stripes := p.cubeStripes()
	return func(s foldedPoint) tone { return stripes(s.halfCubes()[1]) }
}

func sashesOfCubes(p pen) figure {
	stripes, slant := p.cubeStripes(), space.Vec{pick(p.Rand, -1, 1), 1, 0}
	return func(s foldedPoint) tone { return stripes(s.halfCubes().Dot(slant) * 2 / 3) }
}

func ringsOfCubes(p pen) figure {
	stripes := p.cubeStripes()
	return func(s foldedPoint) tone {
		at := s.halfCubes()
		return stripes(root(at[0]*at[0] + at[1]*at[1]))
	}
}

func chevronsOfCubes(p pen) figure {
	stripes, way := p.cubeStripes(), pick(p.Rand, -1, 1)
	return func(s foldedPoint) tone {
		at := s.halfCubes()
		return stripes((at[1] + way*abs(at[0])) * 2 / 3)
	}
}

// fractalOfCubes has a cube for each cell of a grid. It is centered, and repeats on a larger shape.
func fractalOfCubes(grid fractal.Grid) family {
	cell := func(halfCubes int) int { return mod(halfCubes+grid.Side(), 2*grid.Side()) / 2 }
	toneAt := func(s foldedPoint) tone {
		if at := s.halfCubes(); grid.Background(cell(at[0]), cell(at[1])) {
			return first
		}
		return ground
	}
	return family{"Fractal", func(pen) figure { return toneAt }}
}

func checksOfCubes(p pen) figure {
	side := 2 * p.between(3, max(p.reach/6, 4))
	count := func(distance int) int { return mod(distance+side/2, 2*side) / side }
	return func(s foldedPoint) tone {
		at := s.halfCubes()
		return [3]tone{first, ground, p.other}[count(at[0])+count(at[1])]
	}
}
