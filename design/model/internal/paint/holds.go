package paint

import (
	"cmp"
	"math"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/space"
)

// A color can face the side that is looked at in four holds, and every choice of them is tried. The tone that a hold
// gives to a face in another direction pays:
//
//   - for being green, which looks like paint where any other color passes for light or shade;
//   - for the share of the faces in that direction that have another tone, so that the tops agree, or else the sides;
//   - for being unlike the cube's color, and for being dark on top or light on a side.
//
// So a warm figure on western cubes has its green underneath and a blue top. A mark that does not face the side, such
// as an eye on the side of a head, is held last. It also pays for each border that it loses, so that it stays in sight.
//
// The weights were set by eye.

// inSight says how much one sees of each direction of a figure that is looked at from a side. Pictures are drawn from
// above, the front and the right.
func inSight(side cube.Face) [6]int64 {
	weights := [6]int64{cube.Up: 6, cube.Right: 5, cube.Front: 5, cube.Left: 4, cube.Back: 4}
	weights[side.Opposite()] = min(weights[side.Opposite()], 1)
	return weights
}

// darkness is how dark each sticker color looks, from 0 to 100.
var darkness = [7]int{cube.White: 0, cube.Yellow: 10, cube.Orange: 50, cube.Green: 60, cube.Red: 85, cube.Blue: 100}

const (
	strayGreen, discord = 1000, 800
	// A mark is meant to differ from what is around it.
	markDiscord, lostBorder = 200, 35
)

func toneCost(c, tone cube.Color, f cube.Face) int64 {
	unlike := min(miss(cube.DefaultPalette()[c], tone), 150)
	if tone == cube.Green && c != cube.Green {
		unlike += strayGreen
	}
	if f == cube.Up {
		return int64(unlike + darkness[tone])
	}
	return int64(unlike + (100-darkness[tone])/2)
}

// group is cubes of one color that are held alike.
type group struct {
	color   cube.Color
	isApart bool
	// areas counts the faces in each direction, and borders the edges that a group apart shares with other groups.
	areas   [6]int64
	borders map[*group]*[6]int64
	// hold is zero until it is chosen.
	hold cube.Scheme
}

// formGroups puts each cell in a group. The patches of a color that face the side form one group. A patch that does
// not, such as an eye on the side of a head, is a group apart, and free to take any hold.
func (s *surface) formGroups(side cube.Face) (facing, apart []*group) {
	cellAt := make(map[space.Vec]*cell, len(s.cells))
	for i := range s.cells {
		cellAt[s.cells[i].at] = &s.cells[i]
	}
	var byColor [7]*group
	for i := range s.cells {
		first := &s.cells[i]
		if first.group != nil {
			continue
		}
		g := &group{color: first.color, borders: map[*group]*[6]int64{}}
		patch := spread(first, g, cellAt)
		switch {
		case !slices.ContainsFunc(patch, func(c *cell) bool { return c.shows(side) }):
			g.isApart, apart = true, append(apart, g)
		case byColor[g.color] == nil:
			byColor[g.color], facing = g, append(facing, g)
		default:
			for _, c := range patch {
				c.group = byColor[g.color]
			}
		}
	}
	for _, c := range s.cells {
		for f := range c.faces {
			if c.group.areas[f]++; !c.group.isApart {
				continue
			}
			frame := &space.Frames[f]
			for _, step := range [4]space.Vec{frame.Right, frame.Down, frame.Right.Scale(-1), frame.Down.Scale(-1)} {
				if next := cellAt[c.at.Add(step)]; next != nil && next.group != c.group && next.shows(f) {
					c.group.addBorder(next.group, f)
				}
			}
		}
	}
	return facing, apart
}

func (g *group) addBorder(other *group, f cube.Face) {
	if g.borders[other] == nil {
		g.borders[other] = new([6]int64)
	}
	g.borders[other][f]++
}

// spread puts in a group the cells of one color that touch, if only at a corner, and returns them.
func spread(first *cell, g *group, cellAt map[space.Vec]*cell) []*cell {
	first.group = g
	patch := []*cell{first}
	for i := 0; i < len(patch); i++ {
		for n := range 27 {
			next := cellAt[patch[i].at.Add(space.Vec{n%3 - 1, n/3%3 - 1, n/9 - 1})]
			if next != nil && next.group == nil && next.color == g.color {
				next.group, patch = g, append(patch, next)
			}
		}
	}
	return patch
}

// lighting is the choice of holds as far as it has come.
type lighting struct {
	// toned counts the faces in each direction by their tone, and totals all of them, with a hold or not yet.
	toned   [6][7]int64
	totals  [6]int64
	inSight [6]int64
}

// cost is what a hold costs a group that has none yet.
func (l *lighting) cost(g *group, hold cube.Scheme) (sum int64) {
	perOther := int64(discord)
	if g.isApart {
		perOther = markDiscord
	}
	for _, f := range cube.Faces() {
		tone := hold.Color(f)
		others := -l.toned[f][tone]
		for _, area := range l.toned[f] {
			others += area
		}
		cost := g.areas[f] * (toneCost(g.color, tone, f) + perOther*others/l.totals[f])
		for other, lengths := range g.borders {
			if other.hold.Color(f) == tone {
				cost += lostBorder * lengths[f]
			}
		}
		sum += l.inSight[f] * cost
	}
	return sum
}

// set gives a group a hold, or with the zero Scheme takes it away.
func (l *lighting) set(g *group, hold cube.Scheme) {
	for _, f := range cube.Faces() {
		if tone := g.hold.Color(f); tone != cube.Free {
			l.toned[f][tone] -= g.areas[f]
		}
		if tone := hold.Color(f); tone != cube.Free {
			l.toned[f][tone] += g.areas[f]
		}
	}
	g.hold = hold
}

// cheapest returns the best holds for groups that face a side, in their order, and the cost of those.
func (l *lighting) cheapest(groups []*group, holds []cube.Scheme, side cube.Face) (best []cube.Scheme, least int64) {
	if len(groups) == 0 {
		return nil, 0
	}
	g, least := groups[0], math.MaxInt64
	for _, hold := range holds {
		if hold.Color(side) != g.color {
			continue
		}
		cost := l.cost(g, hold)
		l.set(g, hold)
		if rest, more := l.cheapest(groups[1:], holds, side); cost+more < least {
			best, least = append([]cube.Scheme{hold}, rest...), cost+more
		}
		l.set(g, cube.Scheme{})
	}
	return best, least
}

// chooseHolds gives each cell a group, and each group a hold.
func (s *surface) chooseHolds(scheme cube.Scheme, side cube.Face) {
	facing, apart := s.formGroups(side)
	l := lighting{inSight: inSight(side)}
	for _, g := range slices.Concat(facing, apart) {
		for f, area := range g.areas {
			l.totals[f] += area
		}
	}
	holds := scheme.Holds()
	best, _ := l.cheapest(facing, holds[:], side)
	for i, g := range facing {
		l.set(g, best[i])
	}
	for _, g := range apart {
		l.set(g, slices.MinFunc(holds[:], func(a, b cube.Scheme) int { return cmp.Compare(l.cost(g, a), l.cost(g, b)) }))
	}
}
