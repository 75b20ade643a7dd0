package graphic

import (
	"cmp"
	"image"
	"image/color"
	"slices"

	"github.com/lucasb-eyer/go-colorful"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/mosaic/internal/lab"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
	"github.com/cubeloom/cubeloom/mosaic/internal/photo"
)

// MayBePixelArt is a quick test that nearly every photo fails.
func MayBePixelArt(v photo.View) bool {
	if !divides(v.Place.Size(), v.Part.Size()) && !divides(pixelGrid(v.Photo, v.Part), v.Place.Size()) {
		return false
	}
	const sixAndClear = 7
	return hasAtMost(sixAndClear, append(v.Photo.Samples(v.Part, glanceSide), color.RGBA{})) && hasEvenStickers(v)
}

func divides(a, b image.Point) bool { return a.X > 0 && b.X%a.X == 0 && b.Y%a.Y == 0 }

// hasEvenStickers reports whether no edge runs through a sticker, whose mean would pass for a shade of its own.
func hasEvenStickers(v photo.View) bool {
	if !divides(v.Place.Size(), v.Part.Size()) {
		return true
	}
	small, detailed := v.Small(), v.Detailed()
	per := image.Pt(detailed.Size().X/v.Place.Dx(), detailed.Size().Y/v.Place.Dy())
	return num.Every(detailed.Size(), func(x, y int) bool { return detailed.OwnLight(x, y) == small.OwnLight(x/per.X, y/per.Y) })
}

// pixelGrid returns the columns and rows of a sprite, which may have been enlarged, or zero for any other picture.
func pixelGrid(p *photo.Photo, part image.Rectangle) image.Point {
	longer := max(part.Dx(), part.Dy())
	if longer > largestFile || !hasAtMost(mostDistinct, p.Samples(part, glanceSide)) {
		return image.Point{}
	}
	for cell := min(part.Dx(), part.Dy()) / fewestEnlarged; cell > 1 && longer/cell <= mostAcross; cell-- {
		if divides(image.Pt(cell, cell), part.Size()) && hasCells(p, part, cell) {
			return part.Size().Div(cell)
		}
	}
	if longer > mostUnenlarged {
		return image.Point{}
	}
	return part.Size()
}

func hasAtMost(distinct int, colors []color.RGBA) bool {
	var seen []color.RGBA
	for i := 0; i < len(colors) && len(seen) <= distinct; i++ {
		seen = num.AppendNew(seen, colors[i])
	}
	return len(seen) <= distinct
}

// hasCells reports whether each square of so many pixels is of one shade.
func hasCells(p *photo.Photo, part image.Rectangle, cell int) bool {
	pixels := p.Shrunk(part, part.Size())
	return num.Every(part.Size(), func(x, y int) bool { return pixels.OwnLight(x, y) == pixels.OwnLight(x-x%cell, y-y%cell) })
}

// SpritePlace returns the largest place in an area that gives each pixel of a sprite whole stickers, if the part is a sprite and fits.
func SpritePlace(p *photo.Photo, part, area image.Rectangle) (place image.Rectangle, ok bool) {
	grid := pixelGrid(p, part)
	if grid == (image.Point{}) || grid.X > area.Dx() || grid.Y > area.Dy() || !hasDetail(p, part, grid) {
		return place, false
	}
	return num.Centered(grid.Mul(min(area.Dx()/grid.X, area.Dy()/grid.Y)), area), true
}

// hasDetail tells a sprite from a flag, whose few straight edges may lie on a grid by chance.
// A sprite changes between five of its columns and five of its rows, or half of them if it is tiny.
func hasDetail(p *photo.Photo, part image.Rectangle, grid image.Point) bool {
	cells := p.Shrunk(part, grid)
	columns, rows := map[int]bool{}, map[int]bool{}
	for y := range grid.Y {
		for x := range grid.X {
			differs := func(otherX, otherY int) bool {
				return cells.OwnLight(x, y) != cells.OwnLight(otherX, otherY) || cells.Opacity(x, y) != cells.Opacity(otherX, otherY)
			}
			if x > 0 && differs(x-1, y) {
				columns[x] = true
			}
			if y > 0 && differs(x, y-1) {
				rows[y] = true
			}
		}
	}
	return len(columns) >= min(fewestEdges, grid.X/2) && len(rows) >= min(fewestEdges, grid.Y/2)
}

// CopyPixelArt takes a picture over as it is, if each of its shades can stand for a sticker color of its own. It
// returns the colors of the view's place, row by row, and its shades, or else nil.
// The view must pass MayBePixelArt. Stickers that are not the photo's to decide stay Free.
func CopyPixelArt(v photo.View, k *lab.Palette, recolor []Recolor, isFixed func(at image.Point) bool) (colors []cube.Color, own []Shade) {
	small := v.Small()
	if !divides(v.Place.Size(), v.Part.Size()) { // shrink to the sprite's own pixels first, so that none mix
		small = v.Photo.Shrunk(v.Part, pixelGrid(v.Photo, v.Part)).Resized(v.Place.Size())
	}
	var found []colorful.Color
	var shades []lab.Color
	indexes := slices.Repeat([]int{-1}, v.Place.Dx()*v.Place.Dy())
	for i := range indexes {
		at := image.Pt(i%v.Place.Dx(), i/v.Place.Dx())
		if isFixed(at.Add(v.Place.Min)) {
			continue
		}
		c := small.OwnColor(at.X, at.Y)
		if !slices.Contains(found, c) {
			if found, shades = append(found, c), append(shades, lab.Of(c)); len(found) > len(k.All) {
				return nil, nil
			}
		}
		indexes[i] = slices.Index(found, c)
	}
	names, _ := nameDistinctly(k, shades, nil)
	if names == nil {
		return nil, nil
	}
	for i, c := range found {
		r, g, b := c.RGB255()
		own = append(own, Shade{describe(k, shades[i]), color.RGBA{r, g, b, 0xFF}, names[i]})
	}
	for i, c := range chosenColors(own, recolor) {
		own[i].Color = cmp.Or(c, own[i].Color)
	}
	colors = make([]cube.Color, len(indexes))
	for i, index := range indexes {
		if index >= 0 {
			colors[i] = own[index].Color
		}
	}
	return colors, own
}

// nameDistinctly gives each shade a different color, after those already named, with
// the least NameDistance in all. It returns nil if some shade is like none that is left.
func nameDistinctly(k *lab.Palette, shades []lab.Color, named []cube.Color) (best []cube.Color, lowest float32) {
	if len(named) == len(shades) {
		return slices.Clone(named), 0
	}
	for _, c := range k.All {
		if own := k.NameDistance(shades[len(named)], c); own <= cubeLike && !slices.Contains(named, c) {
			if names, rest := nameDistinctly(k, shades, append(named, c)); names != nil && (best == nil || own+rest < lowest) {
				best, lowest = names, own+rest
			}
		}
	}
	return best, lowest
}
