package model

// A silhouette's outline crosses cubes, whose other stickers would show the background as a fringe. So a bold piece
// of the picture is rounded to whole cubes: one that it mostly covers is filled, and one that it only grazes is left
// out. Fine pieces, such as small print, would not survive that, and keep the background around them.

import (
	"image"
	"maps"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/mosaic"
)

// A piece is bold if it has boldStickers, and boldPercent of them lie on cubes that are mostly covered. Both were set by eye.
const boldStickers, boldPercent = 36, 70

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

// roundedFronts returns the fronts of a shaped wall, with its bold pieces rounded to whole cubes.
func roundedFronts(m *mosaic.Mosaic) fronts {
	all, ink, covered := fronts{}, inks{}, map[image.Point]int{}
	for c := range m.Design.Layout().All() {
		at := image.Pt(c.At[0], m.Report.Size[1]-1-c.At[1])
		all[at] = c.Face(cube.Front)
		for i, color := range all[at] {
			if s := stickerOf(at, i); !m.IsBackground(cube.Front, s) {
				ink[s] = color
				covered[at]++
			}
		}
	}
	isCovered := func(sticker image.Point) bool { return sticker.X >= 0 && sticker.Y >= 0 && covered[sticker.Div(3)] > 4 }
	isFine := ink.fineCubes(isCovered)
	for at := range all {
		grazed := covered[at] <= 4
		for i := range 9 {
			// A line that crosses the cube, and so leads away from the piece, keeps it.
			s := stickerOf(at, i)
			isNear := slices.ContainsFunc([]image.Point{{-2, -2}, {0, -2}, {2, -2}, {-2, 0}, {2, 0}, {-2, 2}, {0, 2}, {2, 2}},
				func(step image.Point) bool { return isCovered(s.Add(step)) })
			grazed = grazed && (ink[s] == cube.Free || isNear)
		}
		switch {
		case isFine[at]:
		case grazed:
			delete(all, at)
		default:
			all[at] = ink.filled(at)
		}
	}
	if m.Chosen.Style == mosaic.Graphic {
		for at := range all {
			if !isFine[at] {
				all.calmRim(at, ink)
			}
		}
	}
	return all
}

// fineCubes marks the cubes that have a part of a piece that is not bold.
func (ink inks) fineCubes(isCovered func(sticker image.Point) bool) map[image.Point]bool {
	isFine, left := map[image.Point]bool{}, maps.Clone(ink)
	for first := range left {
		piece, covered := []image.Point{first}, 0
		delete(left, first)
		for i := 0; i < len(piece); i++ {
			if isCovered(piece[i]) {
				covered++
			}
			for _, next := range around(piece[i]) {
				if left[next] != cube.Free {
					delete(left, next)
					piece = append(piece, next)
				}
			}
		}
		if len(piece) < boldStickers || 100*covered < boldPercent*len(piece) {
			for _, s := range piece {
				isFine[s.Div(3)] = true
			}
		}
	}
	return isFine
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
