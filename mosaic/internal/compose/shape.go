package compose

// On a shape, several cubes may lie behind one place of a picture. The nearest has that place, and is fitted as a cube
// of a box is. A side without a picture is plain, in the color that a solved cube has there, and a picture gives way
// to it only where that costs little. Whatever a cube then cannot show on its other faces becomes an override.

import (
	"context"
	"image"
	"iter"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/solver/pieces"
	"github.com/cubeloom/cubeloom/internal/voxel"
	"github.com/cubeloom/cubeloom/mosaic/internal/dither"
	"github.com/cubeloom/cubeloom/mosaic/internal/lab"
)

// These were chosen by eye, on stairs, a pyramid, a letter and a zigzag.
const (
	// plainPrice is what a picture would rather lose than put a speck on a plain side.
	plainPrice = 1.5
	// recolorPrice is for giving a plain side or a ground another color than it had, against dither.CrowdingCost.
	recolorPrice = 2
	// In an override, any other color costs speckCost, and its distance with hue counting by speckHueShare.
	speckCost, speckHueShare = 3000, 0.3
)

// Shape is the cubes to paint, where they are not all those of a box.
type Shape struct {
	// Surface yields each cube with the faces that are to be painted.
	Surface iter.Seq2[space.Vec, voxel.Sides]
	size    space.Vec
	// nearest has, for each side, 1 + the depth of the nearest face at each column and row that has one.
	nearest [6]map[image.Point]int
}

// NewShape returns the shape with this surface, in a box of this size.
func NewShape(size space.Vec, surface iter.Seq2[space.Vec, voxel.Sides]) *Shape {
	s := &Shape{Surface: surface, size: size}
	for f := range s.nearest {
		s.nearest[f] = map[image.Point]int{}
	}
	for at, open := range surface {
		for f, nearest := range s.nearest {
			col, row, depth := space.Frames[f].Project(at, size)
			if known := nearest[image.Pt(col, row)]; open>>f&1 != 0 && (known == 0 || depth < known) {
				nearest[image.Pt(col, row)] = depth + 1
			}
		}
	}
	return s
}

// Covers reports whether a cube shows a sticker of a side's picture. A nil shape is a box.
func (s *Shape) Covers(f cube.Face, sticker image.Point) bool {
	return s == nil || s.nearest[f][sticker.Div(3)] != 0
}

// surface yields the cubes to paint.
func (j *Job) surface() iter.Seq2[space.Vec, voxel.Sides] {
	if j.Shape != nil {
		return j.Shape.Surface
	}
	return voxel.Box(j.Size).Surface()
}

// isPlain reports whether a side of a shape has faces to paint, and no picture.
func (b *box) isPlain(f cube.Face) bool {
	return b.Shape != nil && b.pictures[f] == nil && len(b.Shape.nearest[f]) > 0
}

// yieldsTo reports whether a cube's pictures make room for one color on another of its faces. They do not for
// a plain side that is underneath, or behind them.
func (b *box) yieldsTo(f cube.Face, spots []spot) bool {
	isBehind := func(at spot) bool { return cube.Face(at.sticker/9) == f.Opposite() }
	return !b.isPlain(f) || f != cube.Down && !slices.ContainsFunc(spots, isBehind)
}

// withPlainSpots adds a cube's plain faces to its spots in the pictures, unless it keeps all of those.
func (b *box) withPlainSpots(spots []spot, at space.Vec, open voxel.Sides) []spot {
	if b.Shape == nil || !slices.ContainsFunc(spots, spot.isNew) {
		return spots
	}
	shown := spots
	for _, f := range cube.Faces() {
		if open>>f&1 == 0 || !b.isPlain(f) || !b.yieldsTo(f, shown) {
			continue
		}
		if b.plain[at] == nil {
			b.plain[at] = b.plainCube()
		}
		for i := 9 * int(f); i < 9*int(f)+9; i++ {
			spots = append(spots, spot{b.plain[at], i, i})
		}
	}
	return spots
}

// plainCube returns a cube's 54 stickers as a picture that wants the plain colors.
func (b *box) plainCube() *dither.Picture {
	p := dither.NewPicture(image.Pt(len(cube.Stickers{}), 1), lab.NewPalette(&b.Palette, nil, nil))
	p.Eye = new(dither.Eye)
	for i := range p.Colors {
		p.Colors[i] = b.Plain[i/9]
		p.Favor(i, p.Colors[i], plainPrice)
	}
	return p
}

// crowding returns what the pictures of a shape would lose if a side's ground, or all of a plain side, had each color.
// That color is then used up, and its opposite cannot be on the pieces that two faces share, or on the other's center.
func (b *box) crowding() (costs [6][7]float32) {
	if b.Shape == nil || b.Size[2] == 1 {
		return costs
	}
	var spots []spot
	count := 0
	for at, open := range b.Shape.Surface {
		spots = b.spotsOf(spots[:0], at, open)
		count += len(spots)
		for _, f := range cube.Faces() {
			isGround := func(s spot) bool { return s.sticker == pieces.Center(f) && s.isGround() }
			if open>>f&1 == 0 || !b.yieldsTo(f, spots) || !b.isPlain(f) && !slices.ContainsFunc(spots, isGround) {
				continue
			}
			for _, s := range spots {
				piece, normal := space.Sticker(s.sticker)
				if c, toward := s.picture.Colors[s.index], space.Frames[f].Normal; normal != toward && !s.isGround() {
					costs[f][c]++
					if normal.Dot(toward) == 0 && (piece == normal || piece.Dot(toward) > 0) {
						costs[f][b.opposite(c)]++
					}
				}
			}
		}
	}
	for f := range costs {
		for c := range costs[f] {
			costs[f][c] *= dither.CrowdingCost / float32(count)
		}
	}
	return costs
}

// addOverrides gives each cube that cannot show the sides' paintings the most similar stickers
// that it can, on the faces that are plain or lie behind another.
func (b *box) addOverrides(ctx context.Context, sides *[6]Side) error {
	shades := lab.NewPalette(&b.Palette, nil, nil).Shades
	known := map[[2]cube.Stickers]cube.Stickers{}
	for at, open := range b.Shape.Surface {
		if err := ctx.Err(); err != nil {
			return err
		}
		var wanted cube.Stickers
		for i := range wanted {
			if f := i / 9; open>>f&1 == 0 {
				continue
			} else if wanted[i] = sides[f].Plain; sides[f].Rows != nil {
				col, row, _ := space.Frames[f].Project(at, b.Size)
				wanted[i] = sides[f].Rows[3*row+i%9/3][3*col+i%3]
			}
		}
		fitted := (&fitter{spots: b.spotsOf(nil, at, open)}).pattern()
		state, isKnown := known[[2]cube.Stickers{wanted, fitted}]
		if !isKnown {
			state = mostSimilar(wanted, fitted, b.Scheme, &shades)
			known[[2]cube.Stickers{wanted, fitted}] = state
		}
		for _, f := range cube.Faces() {
			if open>>f&1 != 0 && state.Face(f) != wanted.Face(f) {
				sides[f].Overrides = append(sides[f].Overrides, design.Override{At: design.Position(at), Face: f, Stickers: state.Face(f)})
			}
		}
	}
	return nil
}

// mostSimilar returns the pattern nearest to the wanted one that a cube can show, and that has the stickers of the fitted one.
func mostSimilar(wanted, fitted cube.Stickers, scheme cube.Scheme, shades *[7]lab.Color) cube.Stickers {
	if pieces.Fits(&wanted, scheme) {
		return wanted
	}
	var costs pieces.Costs
	for i, own := range wanted {
		for _, c := range cube.Colors() {
			cost := pieces.Cost(speckCost + shades[c].Distance(shades[own], speckHueShare))
			switch {
			case c == own || own == cube.Free:
			case fitted[i] != cube.Free:
				costs[i][c] = forbiddenCost
			case cube.Face(i/9) == cube.Down: // it is seldom seen
				costs[i][c] = cost / 20
			default:
				costs[i][c] = cost
			}
		}
	}
	state, _ := pieces.Cheapest(&costs, scheme)
	return state
}
