package guide

import (
	"fmt"
	"strings"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/build/extra"
)

// extraCubes returns the joining cubes and the supports. A take-down has none.
func (p *Plan) extraCubes() extra.Cubes {
	if p.plan.TakeDown {
		return extra.Cubes{}
	}
	return extra.Of(p.plan.Report)
}

// extraCubesByNeighbor gives each extra cube to a cube of the design, since a CSV row of its own would be read as a place.
// A joining cube goes to one that it touches, and a support to the one that it carries, if need be through a joining cube.
func (p *Plan) extraCubesByNeighbor() map[design.Position]extra.Cubes {
	neighborOf := func(at design.Position) design.Position {
		for _, frame := range space.Frames { // up comes first
			beside := design.Position(space.Vec(at).Add(frame.Normal))
			if _, ok := p.plan.Design.Layout().At(beside); ok {
				return beside
			}
		}
		return at // a joining cube always touches one
	}
	all, given := p.extraCubes(), map[design.Position]extra.Cubes{}
	for _, at := range all.Joining {
		to := neighborOf(at)
		given[to] = extra.Cubes{Joining: append(given[to].Joining, at)}
	}
	for _, s := range all.Supports {
		to := design.Position{s.At[0], s.Cubes, s.At[2]}
		if _, ok := p.plan.Design.Layout().At(to); !ok {
			to = neighborOf(to)
		}
		given[to] = extra.Cubes{Joining: given[to].Joining, Supports: append(given[to].Supports, s)}
	}
	return given
}

// placesOf has no commas or semicolons, at which a spreadsheet might split it.
func placesOf(cubes extra.Cubes) string {
	var places []string
	for _, at := range cubes.Joining {
		places = append(places, fmt.Sprintf("joining cube at %d %d %d", at[0], at[1], at[2]))
	}
	for _, s := range cubes.Supports {
		places = append(places, fmt.Sprintf("support %d high at %d %d %d", s.Cubes, s.At[0], s.At[1], s.At[2]))
	}
	return strings.Join(places, " and ")
}
