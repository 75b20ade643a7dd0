package booklet

// The stack so far is seen from above, so a layer can only ever hide those beneath it. One picture
// is therefore kept for each corner, and each layer is painted over it once, from the back forward.

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"math"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/build/extra"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/canvas"
)

const (
	// A picture's width in millimeters: beside a map, and where a map leaves no room for that.
	narrowStack, wideStack = 50.0, 87.0
	// stackShape is the greatest ratio of a picture's height to its width. A taller stack shows only its top.
	stackShape       = 1.12
	stackPixelsPerMM = 12
	// The most pixels in the height of a whole stack, and the most and the fewest in a cube's edge.
	maxStackPixels, maxCubePixels, minCubePixels = 20_000, 130.0, 1.0
)

// The colors of a stack's picture, after those of the palette, in which Free is what is covered or not painted.
const (
	stackPaper = iota + len(cube.Palette{})
	stackBody
	stackEdge
)

// The steps on the page, in cubes, for one to the right, one up and one toward the viewer.
var stackAxes = [3][2]float64{{0.81, 0.27}, {0, -0.89}, {-0.59, 0.37}}

// stack is a sculpture as far as it is built, from one corner.
type stack struct {
	plan *plan.Plan
	// near and beside are the sides that face the viewer, on the left and on the right.
	near, beside cube.Face
	levels       [][]plan.Place // those that are not painted yet
	extra        map[design.Position]extra.Kind
	picture      *image.Paletted
	scale        float64
	room         float64 // the width of its panel
	origin       [2]float64
	top          int // the highest row of pixels with a cube
}

// newStacks returns the views from two opposite corners, or none if the sculpture is too large for a pixel a cube.
func newStacks(p *plan.Plan, extras extra.Cubes, palette cube.Palette) []*stack {
	w, h, d := float64(p.Report.Size[0]), float64(p.Report.Size[1]), float64(p.Report.Size[2])
	width := w*stackAxes[0][0] - d*stackAxes[2][0]
	height := w*stackAxes[0][1] - h*stackAxes[1][1] + d*stackAxes[2][1]
	room := narrowStack
	if w*mapPitch(p.Report.Size) > besideStack {
		room = wideStack
	}
	scale := min(room*stackPixelsPerMM/width, maxStackPixels/height, maxCubePixels)
	if scale < minCubePixels {
		return nil
	}
	palette[cube.Free] = faint
	var colors color.Palette
	for _, c := range append(palette[:], white, black, rule) {
		colors = append(colors, c)
	}
	places, kinds := withExtras(p.Places, extras)
	var stacks []*stack
	for _, corner := range [][2]cube.Face{{cube.Front, cube.Right}, {cube.Back, cube.Left}} {
		picture := image.NewPaletted(image.Rect(0, 0, int(width*scale)+2, int(height*scale)+2), colors)
		for i := range picture.Pix {
			picture.Pix[i] = uint8(stackPaper)
		}
		stacks = append(stacks, &stack{
			plan: p, near: corner[0], beside: corner[1], levels: levelsOf(places), extra: kinds, picture: picture, scale: scale, room: room,
			origin: [2]float64{-d * stackAxes[2][0] * scale, -h * stackAxes[1][1] * scale}, top: picture.Rect.Max.Y,
		})
	}
	return stacks
}

// withExtras adds a place without a card for each extra cube, in the order of painting.
func withExtras(places []plan.Place, extras extra.Cubes) ([]plan.Place, map[design.Position]extra.Kind) {
	if extras.Count() == 0 {
		return places, nil
	}
	places, kinds := slices.Clone(places), maps.Collect(extras.All())
	for at := range kinds {
		places = append(places, plan.Place{At: at})
	}
	slices.SortFunc(places, func(a, b plan.Place) int { return cmp.Or(a.At[1]-b.At[1], a.At[2]-b.At[2], a.At[0]-b.At[0]) })
	return places, kinds
}

// raise paints the levels up to y.
func (s *stack) raise(y int) {
	for ; len(s.levels) > 0 && s.levels[0][0].At[1] <= y; s.levels = s.levels[1:] {
		places := s.levels[0]
		for i := range places {
			if s.near == cube.Back {
				i = len(places) - 1 - i
			}
			s.paintCube(places[i])
		}
	}
}

// step returns the pixels across and down for a step in the sculpture.
func (s *stack) step(v space.Vec) (onPage [2]float64) {
	if s.near == cube.Back {
		v[0], v[2] = -v[0], -v[2]
	}
	for axis, n := range v {
		onPage[0] += float64(float64(n) * stackAxes[axis][0] * s.scale)
		onPage[1] += float64(float64(n) * stackAxes[axis][1] * s.scale)
	}
	return onPage
}

func (s *stack) paintCube(at plan.Place) {
	for _, f := range []cube.Face{s.near, s.beside, cube.Up} {
		frame := &space.Frames[f]
		// The face's top left corner. From behind, positions count from the other end.
		corner := space.Vec(at.At)
		for axis := range corner {
			corner[axis] += (1 + frame.Normal[axis] - frame.Right[axis] - frame.Down[axis]) / 2
		}
		if size := s.plan.Report.Size; s.near == cube.Back {
			corner = corner.Add(space.Vec{-size[0], 0, -size[2]})
		}
		from := s.step(corner)
		from = [2]float64{from[0] + s.origin[0], from[1] + s.origin[1]}
		kind, isExtra := s.extra[at.At]
		colorAt := func(across, down float64) int { return s.extraColorAt(kind, across, down) }
		if !isExtra {
			face := s.plan.ShownAt(at).Face(f)
			colorAt = func(across, down float64) int { return s.colorAt(&face, across, down) }
		}
		s.paintFace(colorAt, from, s.step(frame.Right), s.step(frame.Down))
	}
}

// paintFace fills the parallelogram that has a corner and the edges u and v.
func (s *stack) paintFace(colorAt func(across, down float64) int, corner, u, v [2]float64) {
	reach := func(axis int) (from, to int) {
		low, high := corner[axis]+min(u[axis], 0)+min(v[axis], 0), corner[axis]+max(u[axis], 0)+max(v[axis], 0)
		return int(low), int(high) + 1
	}
	left, right := reach(0)
	top, bottom := reach(1)
	area := image.Rect(left, top, right, bottom).Intersect(s.picture.Rect)
	s.top = min(s.top, area.Min.Y)
	// The conversions keep products from being fused, which would change a pixel on some processors.
	cross := func(a, b [2]float64) float64 { return float64(a[0]*b[1]) - float64(a[1]*b[0]) }
	whole := cross(u, v)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			offset := [2]float64{float64(x) + 0.5 - corner[0], float64(y) + 0.5 - corner[1]}
			across, down := cross(offset, v)/whole, cross(u, offset)/whole
			if min(across, down) >= 0 && max(across, down) < 1 {
				s.picture.Pix[y*s.picture.Stride+x] = uint8(colorAt(across, down))
			}
		}
	}
}

// colorAt returns the color at a point of a face, with across and down from 0 to 1. It leaves out the lines on small
// cubes, where they would hide the colors.
func (s *stack) colorAt(face *[9]cube.Color, across, down float64) int {
	const fewestForEdges, fewestForStickers = 8, 30 // pixels a cube
	fromLine := func(share float64) float64 { return math.Abs(share - math.Round(share)) }
	onEdge := s.scale >= fewestForEdges && min(fromLine(across), fromLine(down)) < max(0.025, 0.6/s.scale)
	across, down = float64(3*across), float64(3*down)
	switch {
	case !isPainted(*face) && onEdge:
		return stackEdge
	case !isPainted(*face):
		return int(cube.Free)
	case onEdge, s.scale >= fewestForStickers && min(fromLine(across), fromLine(down)) < 0.05:
		return stackBody
	}
	return int(face[3*min(int(down), 2)+min(int(across), 2)])
}

// extraFaces has the letters of the maps side by side: a joining cube's, and a support's.
var extraFaces = [...]string{
	"......................",
	"......................",
	".....###.......###....",
	".......#......#...#...",
	".......#......#.......",
	".......#.......###....",
	".......#..........#...",
	"...#...#......#...#...",
	"....###........###....",
	"......................",
	"......................",
}

// extraColorAt is colorAt for an extra cube, which is gray. A small one has no edges and no letter.
func (s *stack) extraColorAt(kind extra.Kind, across, down float64) int {
	const side = float64(len(extraFaces))
	row := extraFaces[int(down*side)]
	if kind == extra.Support {
		row = row[len(extraFaces):]
	}
	onEdge := min(across, down, 1-across, 1-down) < max(0.025, 0.6/s.scale)
	if s.scale >= side && (onEdge || row[int(across*side)] == '#') {
		return stackBody
	}
	return stackEdge
}

// stackPanel returns the picture of the stack so far. Draw it before the stack is raised again.
func (doc *document) stackPanel(s *stack) panel {
	const label = 4.5
	shown := s.picture.Rect
	shown.Min.Y = s.top
	title := "So far, from the " + s.near.String() + " " + s.beside.String()
	if highest := int(stackShape * s.room * stackPixelsPerMM); shown.Dy() > highest {
		shown.Max.Y = s.top + highest
		title = "The top so far, " + s.near.String() + " " + s.beside.String()
	}
	width, height := float64(shown.Dx())/stackPixelsPerMM, float64(shown.Dy())/stackPixelsPerMM
	return panel{s.room, label + height + 1, func(x, y float64) {
		doc.use(canvas.Bold, 9)
		doc.text(title, x, y+2, left, black)
		doc.drawImage(s.picture.SubImage(shown), box{x, y + label + 1, width, height})
	}}
}
