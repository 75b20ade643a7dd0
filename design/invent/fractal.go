package invent

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/fractal"
	"github.com/cubeloom/cubeloom/internal/base/space"
)

const (
	// smallestFractal is the side of the second iteration of a 3×3 seed.
	smallestFractal = 9
	largestSeed     = 9
	seedsPerSide    = 400
	seedsTried      = 40
	// nearEnough is how much farther from the wanted dimension a seed may be than the nearest seed, in thousandths.
	nearEnough = 30
)

// candidate is a fractal's seed, with all the symmetry of a square.
type candidate struct {
	seed fractal.Seed
	side int
	// miss is the distance from the dimension that is asked for, in thousandths.
	miss, flaws int
}

func newFractal(ctx context.Context, o Options) (*Result, error) {
	if !(o.Dimension >= 1 && o.Dimension <= 2) {
		return nil, fmt.Errorf("the dimension must be from 1 to 2, not %v", o.Dimension)
	}
	if o.Symmetry.forbidsMirrors() {
		return nil, noDesign("invented fractals have mirrors, which the symmetry %q rules out; leave it out", o.Symmetry)
	}
	if o.Like == nil && o.Size == [3]int{} {
		side := candidates(o, largestSeed*largestSeed)[0].side
		cubes := (side*side + 2) / 3
		// With an odd number of stickers left over, the fractal would be off center.
		cubes += (3*cubes - side*side) % 2
		o.Size = [3]int{cubes, cubes, 1}
	}
	j, err := newJob(o)
	if err != nil {
		return nil, err
	}
	if j.surface.isWall && j.Colors != 2 {
		return nil, noDesign("a fractal on a wall has two colors, not %d", j.Colors)
	}
	result, err := (*Result)(nil), noDesign("two iterations of a fractal take at least three cubes on a side")
	if j.surface.room() >= smallestFractal && !j.surface.isRugged {
		result, err = j.inventWith(ctx, (*search).fractal)
	}
	if !errors.Is(err, ErrNoDesign) || j.surface.isBox || j.surface.isWall {
		return result, err
	}
	return j.fractalCoat(ctx)
}

// fractalCoat draws a fractal of whole cubes, for a shape whose steps and corners cannot carry one of stickers.
func (j *job) fractalCoat(ctx context.Context) (*Result, error) {
	width, height := space.Frames[j.surface.side].Extent(j.surface.size)
	room := max(min(width, height), smallestFractal)
	switch {
	case max(width, height) < room:
		return nil, noDesign("no fractal of stickers suits the corners of this shape, and one of whole cubes takes a shape "+
			"that is at least %d cubes wide or high; make it larger, or ask for no dimension", smallestFractal)
	case j.Symmetry != Auto && j.Symmetry != None:
		return nil, noDesign("no fractal with the symmetry %q suits the corners of this shape; leave the symmetry out", j.Symmetry)
	}
	j.surface.isRugged, j.Colors, j.colorSets = true, j.askedColors, nil
	if err := j.chooseColors(); err != nil {
		return nil, err
	}
	return j.inventWith(ctx, func(s *search, ctx context.Context) (*Result, error) {
		c, spec := candidates(s.Options, room)[0], s.base.Spec()
		spec.Seeds, spec.Iterations = fractal.Fractal{c.seed}, new(c.iterations(room))
		grid, err := spec.Seeds.Grow(*spec.Iterations)
		if err != nil {
			return nil, err
		}
		return s.drawnOn(ctx, spec, []family{fractalOfCubes(grid)})
	})
}

// iterations returns how many iterations of the seed fit a side of so many cells, and at least two.
func (c candidate) iterations(room int) int {
	iterations := 2
	for cells := c.side * c.side * c.side; cells <= room; cells *= c.side {
		iterations++
	}
	return iterations
}

// room returns the side of the largest square of stickers that every painted face holds.
func (s *surface) room() int {
	if s.isWall {
		return 3 * min(s.size[0], s.size[1])
	}
	return 3 * slices.Min(s.size[:])
}

// candidates returns seeds whose second iteration fits the room: the near ones first, and of those the best looking.
func candidates(o Options, room int) []candidate {
	var all []candidate
	wanted := int(math.Round(1000 * o.Dimension))
	for side := 3; side <= largestSeed && side*side <= room; side++ {
		random := rand.New(rand.NewPCG(o.Seed, uint64(side)))
		known := map[uint32]bool{}
		for range seedsPerSide {
			c, cells := randomSeed(random, side)
			if known[cells] || c.side == 0 {
				continue
			}
			known[cells] = true
			c.miss = abs(int(math.Round(1000*fractal.Fractal{c.seed}.Dimension().Value)) - wanted)
			// A random term varies the choice among good seeds. Small seeds are preferred, since
			// they take fewer cubes.
			c.flaws += random.IntN(500) + 60*side
			all = append(all, c)
		}
	}
	near := slices.MinFunc(all, func(a, b candidate) int { return cmp.Compare(a.miss, b.miss) }).miss + nearEnough
	slices.SortStableFunc(all, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(max(a.miss, near), max(b.miss, near)), cmp.Compare(a.flaws, b.flaws))
	})
	return all[:min(len(all), seedsTried)]
}

// randomSeed returns a symmetric seed, and the cells of one eighth of it, a bit each. The candidate is zero if the
// seed has no hole or does not reach its rim.
func randomSeed(r *rand.Rand, side int) (c candidate, eighth uint32) {
	half, density := (side+1)/2, 1+r.IntN(9)
	for bit := range half * (half + 1) / 2 {
		if r.IntN(10) < density {
			eighth |= 1 << bit
		}
	}
	has := func(col, row int) bool {
		across, up := abs(2*col+1-side)/2, abs(2*row+1-side)/2
		u, v := min(across, up), max(across, up)
		return v < half && eighth>>(v*(v+1)/2+u)&1 != 0
	}
	rows := make([][]bool, side)
	var cells, specks int
	for row := range side {
		for col := range side {
			own := has(col, row)
			rows[row] = append(rows[row], own)
			if own {
				cells++
			}
			if own != has(col-1, row) && own != has(col+1, row) && own != has(col, row-1) && own != has(col, row+1) {
				specks++
			}
		}
	}
	seed, err := fractal.NewSeed(rows)
	if err != nil || cells == side*side || !slices.Contains(rows[0], true) {
		return candidate{}, eighth
	}
	return candidate{seed: seed, side: side, flaws: 1500 * specks / (side * side)}, eighth
}

// fractal returns the first candidate that can be built in some colors, or nil.
func (s *search) fractal(ctx context.Context) (*Result, error) {
	room := s.surface.room()
	twoTones := &touches{crossesEdge: []bool{true, true}}
	twoTones.borders[first][ground] = 1
	for _, c := range candidates(s.Options, room) {
		iterations := c.iterations(room)
		for _, in := range s.fractalInkings(twoTones) {
			spec := s.base.Spec()
			spec.Seeds, spec.Iterations = fractal.Fractal{c.seed}, &iterations
			for _, looks := range s.surface.facings {
				if looks < inward {
					spec.Paintings = append(spec.Paintings, design.Painting{
						Kind: design.FractalPainting, Faces: []cube.Face{cube.Face(looks)},
						Colors: []cube.Color{in.inks[first][looks], in.inks[ground][looks]},
					})
				}
			}
			result, err := s.checked(ctx, "Fractal", spec)
			if err != nil {
				return nil, err
			}
			colors := s.surface.colorsOf(result.Design.Layout())
			shown := setOf(colors...)
			hasColors := !shown.has(cube.Free) && shown.count() == s.Colors
			if result.Report.Buildable && hasColors && s.hasSymmetry(colors, in.exchange) {
				return result, nil
			}
		}
	}
	return nil, nil
}

// fractalInkings returns the best few inkings, drawn from several sets of colors.
func (s *search) fractalInkings(t *touches) (inkings []inking) {
	for range 3 {
		inkings = append(inkings, s.inkings(s.paintbox(pick(s.random, s.clearSets()...), false), t)...)
	}
	return clearest(inkings)
}

func (s *surface) colorsOf(layout *design.Layout) []cube.Color {
	colors := make([]cube.Color, len(s.stickers))
	for _, b := range s.cubes {
		c, _ := layout.At(b.at)
		stickers := c.Stickers()
		for onCube, onSurface := range b.all {
			colors[onSurface] = stickers[onCube]
		}
	}
	return colors
}
