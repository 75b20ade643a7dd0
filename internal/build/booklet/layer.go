package booklet

import (
	"image"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/build/extra"
	"github.com/cubeloom/cubeloom/internal/build/plan"
)

// layer is one layer of a sculpture, or several in a row that are built alike.
type layer struct {
	levels span
	// places are those of the lowest level, back row first.
	places []plan.Place
	// bounds holds their columns as X, and their rows as Y.
	bounds      image.Rectangle
	unsupported []design.Position
	extra       extra.Cubes
}

// sides are the faces that one sees in walking around a layer.
var sides = [4]cube.Face{cube.Front, cube.Right, cube.Back, cube.Left}

func square(at design.Position) image.Point { return image.Pt(at[0], at[2]) }

// levelsOf cuts places by their level. A level without cubes is left out.
func levelsOf(places []plan.Place) (levels [][]plan.Place) {
	for len(places) > 0 {
		y := places[0].At[1]
		end := slices.IndexFunc(places, func(at plan.Place) bool { return at.At[1] != y })
		if end < 0 {
			end = len(places)
		}
		levels, places = append(levels, places[:end]), places[end:]
	}
	return levels
}

func layersOf(p *plan.Plan, extras extra.Cubes) (layers []*layer) {
	for _, places := range levelsOf(p.Places) {
		y := places[0].At[1]
		here := extras.InLayer(y)
		if n := len(layers); n > 0 && layers[n-1].goesOnWith(p, places, here) {
			layers[n-1].levels.count++
			continue
		}
		l := &layer{levels: span{y, 1}, places: places, extra: here}
		for _, at := range places {
			l.bounds = l.bounds.Union(image.Rectangle{square(at.At), square(at.At).Add(image.Pt(1, 1))})
			if needsSupport(p.Design.Layout(), at.At) {
				l.unsupported = append(l.unsupported, at.At)
			}
		}
		layers = append(layers, l)
	}
	return layers
}

// goesOnWith reports whether the places are the next level, and can share this layer's map.
func (l *layer) goesOnWith(p *plan.Plan, places []plan.Place, extras extra.Cubes) bool {
	alike := func(a, b plan.Place) bool {
		return square(a.At) == square(b.At) && a.Card == b.Card && a.Rotation == b.Rotation && p.ShownAt(a) == p.ShownAt(b) &&
			p.IsLeftAlone(a) == p.IsLeftAlone(b)
	}
	hasSameExtras := l.extra.Joining == nil && extras.Joining == nil && slices.Equal(l.extra.Supports, extras.Supports)
	return hasSameExtras && l.unsupported == nil && places[0].At[1] == l.levels.last()+1 && slices.EqualFunc(l.places, places, alike)
}

func hasCube(layout *design.Layout, at design.Position) bool {
	_, ok := layout.At(at)
	return ok
}

func beneath(at design.Position) design.Position { return design.Position{at[0], at[1] - 1, at[2]} }

func needsSupport(layout *design.Layout, at design.Position) bool {
	return at[1] > 0 && !hasCube(layout, beneath(at)) && !layout.InCore(beneath(at))
}

// seenFrom returns the nearest cube of each column or row, from left to right as one faces that side.
// It is nil where one sees past the layer.
func (l *layer) seenFrom(f cube.Face) []*plan.Place {
	frame, size := &space.Frames[f], space.Vec{l.bounds.Dx(), 1, l.bounds.Dy()}
	width, _ := frame.Extent(size)
	seen, depths := make([]*plan.Place, width), make([]int, width)
	for i := range l.places {
		within := square(l.places[i].At).Sub(l.bounds.Min)
		line, _, depth := frame.Project(space.Vec{within.X, 0, within.Y}, size)
		if seen[line] == nil || depth < depths[line] {
			seen[line], depths[line] = &l.places[i], depth
		}
	}
	return seen
}

// faceSet is a set of a cube's faces.
type faceSet [6]bool

func isPainted(face [9]cube.Color) bool { return face != [9]cube.Color{} }

// isPlain reports whether all stickers of a face have one color.
func isPlain(face [9]cube.Color) bool {
	return !slices.ContainsFunc(face[:], func(c cube.Color) bool { return c != face[4] })
}
