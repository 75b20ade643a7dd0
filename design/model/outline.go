package model

// A silhouette's outline crosses cubes, whose other stickers would show the background as a fringe. So the picture
// is rounded to whole cubes: one that it mostly covers is filled, and one that it only grazes is left out. A thin line
// becomes a cube thick. Small print would survive neither, so it goes on a rectangular sign of the background's color.

import (
	"cmp"
	"image"
	"maps"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/mosaic"
)

// All were set by eye.
const (
	// A piece is bold if it has boldStickers, and boldPercent of them lie on cubes that are mostly covered.
	boldStickers, boldPercent = 36, 70
	// Letters of up to printStickers in height are too low to be made of whole cubes.
	printStickers = 14
	// haloStickers is how far into a photo's subject the colors from behind it reach.
	haloStickers = 3
	// An area is calm if calmStickers, and calmPercent of all its stickers, have one color.
	calmStickers, calmPercent = 24, 60
)

// fronts has the front of each cube by its column and row, from the top left.
type fronts map[image.Point][9]cube.Color

// inks has the stickers that are not background, from the top left.
type inks map[image.Point]cube.Color

func stickerOf(c image.Point, i int) image.Point { return c.Mul(3).Add(image.Pt(i%3, i/3)) }

// around returns a point and its eight neighbors.
func around(at image.Point) (points [9]image.Point) {
	for i := range points {
		points[i] = at.Add(image.Pt(i%3-1, i/3-1))
	}
	return points
}

// roundedFronts returns the fronts of a shaped wall, rounded to whole cubes, and the color that each cube of a sign has all round.
func roundedFronts(m *mosaic.Mosaic, isBackdrop func(sticker image.Point) bool) (all fronts, signs map[image.Point]cube.Color) {
	all, signs = fronts{}, map[image.Point]cube.Color{}
	ink, covered, background := inks{}, map[image.Point]int{}, cube.White
	for c := range m.Design.Layout().All() {
		at := image.Pt(c.At[0], m.Report.Size[1]-1-c.At[1])
		for i, color := range c.Face(cube.Front) {
			if s := stickerOf(at, i); m.IsBackground(cube.Front, s) {
				background = color
			} else {
				ink[s] = color
			}
		}
	}
	isPhoto := m.Chosen.Style != mosaic.Graphic && m.Chosen.Style != mosaic.Auto
	if !isPhoto {
		ink.openHoles(isBackdrop)
	}
	for s := range ink {
		covered[s.Div(3)]++
	}
	isCovered := func(sticker image.Point) bool { return sticker.X >= 0 && sticker.Y >= 0 && covered[sticker.Div(3)] > 4 }
	pieces, isFine := ink.pieces(), map[image.Point]bool{}
	for i, p := range pieces {
		onCovered := len(slices.DeleteFunc(slices.Clone(p.stickers), func(s image.Point) bool { return !isCovered(s) }))
		pieces[i].isBold = len(p.stickers) >= boldStickers && 100*onCovered >= boldPercent*len(p.stickers)
		for at := range p.cubes {
			isFine[at] = isFine[at] || !pieces[i].isBold
		}
	}
	if isPhoto {
		ink = ink.withoutHalo()
	}
	for at, count := range covered {
		grazed := count <= 4 && !isFine[at]
		for i := range 9 {
			// A line that crosses the cube, and so leads away from the piece, keeps it.
			s := stickerOf(at, i)
			isNear := slices.ContainsFunc([]image.Point{{-2, -2}, {0, -2}, {2, -2}, {-2, 0}, {2, 0}, {-2, 2}, {0, 2}, {2, 2}},
				func(step image.Point) bool { return isCovered(s.Add(step)) })
			grazed = grazed && (ink[s] == cube.Free || isNear)
		}
		if !grazed {
			all[at] = ink.filled(at)
		}
	}
	if isPhoto {
		return all, nil
	}
	for _, sign := range signsFor(pieces) {
		for i := range sign.Dx() * sign.Dy() {
			if at := sign.Min.Add(image.Pt(i%sign.Dx(), i/sign.Dx())); at.Y >= 0 && at.Y < m.Report.Size[1] {
				var face [9]cube.Color
				for i := range face {
					face[i] = cmp.Or(ink[stickerOf(at, i)], background)
				}
				all[at], signs[at] = face, background
			}
		}
	}
	for at := range all {
		if m.Chosen.Style == mosaic.Graphic && signs[at] == cube.Free {
			all.calmRim(at, ink)
		}
	}
	return all, signs
}

// piece is stickers that touch, with no background between them.
type piece struct {
	stickers []image.Point
	box      image.Rectangle
	// cubes counts its stickers on each.
	cubes  map[image.Point]int
	isBold bool
}

// pieces returns them from the top left.
func (ink inks) pieces() (all []piece) {
	left := maps.Clone(ink)
	for _, first := range slices.SortedFunc(maps.Keys(ink), func(a, b image.Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) }) {
		if left[first] == cube.Free {
			continue
		}
		p := piece{stickers: []image.Point{first}, cubes: map[image.Point]int{}}
		delete(left, first)
		for i := 0; i < len(p.stickers); i++ {
			s := p.stickers[i]
			p.box = p.box.Union(image.Rectangle{s, s.Add(image.Pt(1, 1))})
			p.cubes[s.Div(3)]++
			for _, next := range around(s) {
				if left[next] != cube.Free {
					delete(left, next)
					p.stickers = append(p.stickers, next)
				}
			}
		}
		all = append(all, p)
	}
	return all
}

// signsFor returns the cubes of a sign for each group of small pieces that lie close together and are not all bold.
// A dot, a rule, and a long line that leaves most of its box empty get none.
func signsFor(pieces []piece) (signs []image.Rectangle) {
	var groups []piece
	for _, p := range pieces {
		if p.isBold && p.box.Dy() > printStickers || 2*9*len(p.cubes) < p.box.Dx()*p.box.Dy() {
			continue
		}
		isClose := func(other piece) bool { // as words are, or a dot and its i
			return other.box.Overlaps(image.Rectangle{p.box.Min.Sub(image.Pt(9, 3)), p.box.Max.Add(image.Pt(9, 3))})
		}
		for i := slices.IndexFunc(groups, isClose); i >= 0; i = slices.IndexFunc(groups, isClose) {
			p.box, p.isBold = p.box.Union(groups[i].box), p.isBold && groups[i].isBold
			groups = slices.Delete(groups, i, i+1)
		}
		groups = append(groups, p)
	}
	for _, g := range groups {
		if !g.isBold && min(g.box.Dx(), g.box.Dy()) > 3 {
			// A margin of a sticker or more is left around the print.
			signs = append(signs, image.Rectangle{g.box.Min.Add(image.Pt(2, 2)).Div(3).Sub(image.Pt(1, 1)), g.box.Max.Div(3).Add(image.Pt(1, 1))})
		}
	}
	return signs
}

// withoutHalo continues each calm area of a photo's subject to the outline, which is found a little too far out.
// A face, which has many colors, stays as it is.
func (ink inks) withoutHalo() inks {
	inner, mended := maps.Clone(ink), maps.Clone(ink)
	maps.DeleteFunc(inner, func(at image.Point, _ cube.Color) bool { return ink.countsNear(at, haloStickers)[cube.Free] > 0 })
	for at := range ink {
		if inner[at] != cube.Free {
			continue
		}
		counts, all := inner.countsNear(at, 3*haloStickers), 0
		counts[cube.Free] = 0
		for _, count := range counts {
			all += count
		}
		if most := slices.Max(counts[:]); most >= calmStickers && 100*most >= calmPercent*all {
			mended[at] = cube.Color(slices.Index(counts[:], most))
		}
	}
	return mended
}

// countsNear counts the stickers of each color, and the background as Free, within so many steps of a point.
func (ink inks) countsNear(at image.Point, steps int) (counts [7]int) {
	for y := -steps; y <= steps; y++ {
		for x := max(y, -y) - steps; x <= steps-max(y, -y); x++ {
			counts[ink[at.Add(image.Pt(x, y))]]++
		}
	}
	return counts
}

// filled gives each sticker of a cube the color of the nearest one on it that is not background.
func (ink inks) filled(at image.Point) (face [9]cube.Color) {
	for i := range face {
		nearest := 9
		for j := range face {
			dx, dy := i%3-j%3, i/3-j/3
			if color := ink[stickerOf(at, j)]; color != cube.Free && dx*dx+dy*dy < nearest {
				face[i], nearest = color, dx*dx+dy*dy
			}
		}
	}
	return face
}

// calmRim gives a cube on the rim the one color of the outline nearest to it. It can then stay solved,
// while a front of several colors would force stray ones on its top and sides.
func (all fronts) calmRim(at image.Point, ink inks) {
	face := all[at]
	var outer []cube.Color
	for i := range face {
		for _, step := range []image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			_, hasNeighbor := all[at.Add(step)]
			if isOnEdge := !image.Pt(i%3, i/3).Add(step).In(image.Rect(0, 0, 3, 3)); isOnEdge && !hasNeighbor {
				outer = append(outer, ink.outermost(stickerOf(at, i), step, face[i]))
			}
		}
	}
	if outer != nil {
		all[at] = [9]cube.Color(slices.Repeat([]cube.Color{commonest(outer)}, 9))
	}
}

// outermost goes from a sticker with a color to the background, and returns the last color on the way.
func (ink inks) outermost(from, step image.Point, color cube.Color) cube.Color {
	for at := from; ink[at] != cube.Free; at = at.Add(step) {
		color = ink[at]
	}
	return color
}

func commonest(colors []cube.Color) cube.Color {
	var counts [7]int
	for _, c := range colors {
		counts[c]++
	}
	return cube.Color(slices.Index(counts[:], slices.Max(counts[:])))
}
