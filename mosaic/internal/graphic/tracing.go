package graphic

import (
	"context"
	"image"
	"image/color"
	"math"

	"github.com/cubeloom/cubeloom/internal/base/parallel"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
	"github.com/cubeloom/cubeloom/mosaic/internal/photo"
)

// region is the index of one of a tracing's shades, or transparent.
type region uint8

// transparent is the region without a shade, where the background shows.
const transparent region = mostShades

// tracing is a flat picture, with each pixel given to one of its own shades.
type tracing struct {
	shades []swatch
	size   image.Point
	pixels []region
}

func (t *tracing) boundsOf(i int) image.Rectangle {
	return image.Rect(0, 0, 1, 1).Add(image.Pt(i%t.size.X, i/t.size.X))
}

// tracingSize has several pixels to a sticker, the more the smaller the wall, so that thin lines show.
func tracingSize(v photo.View) image.Point {
	perSticker := min(max(int(math.Sqrt(tracedPixels/float64(v.Place.Dx()*v.Place.Dy()))), fewestPerSticker), mostPerSticker)
	return image.Pt(min(v.Part.Dx(), perSticker*v.Place.Dx()), min(v.Part.Dy(), perSticker*v.Place.Dy()))
}

// trace takes a pixel that is of no shade for a mix of two, and gives it to the one that it has more of.
func trace(ctx context.Context, p *photo.Photo, part image.Rectangle, size image.Point) (*tracing, error) {
	t := &tracing{shades: shadesOf(survey(p, part)), size: size}
	t.pixels = make([]region, t.size.X*t.size.Y)
	shrunk := p.Shrunk(part, t.size)
	colors, isExact := make([]color.RGBA, len(t.pixels)), make([]bool, len(t.pixels))
	err := parallel.Until(ctx, t.size.Y, func(y int) {
		for x := range t.size.X {
			i := y*t.size.X + x
			colors[i] = shrunk.OwnShade(x, y)
			switch {
			case shrunk.Opacity(x, y) < 0.5 || t.shades == nil:
				t.pixels[i], colors[i] = transparent, color.RGBA{}
			case x > 0 && colors[i] == colors[i-1]:
				t.pixels[i], isExact[i] = t.pixels[i-1], isExact[i-1]
			default:
				nearest, distance := swatchOf(colors[i]).nearestShade(t.shades)
				t.pixels[i], isExact[i] = region(nearest), distance < num.Square(otherShade)
			}
		}
	})
	if err != nil || pixelGrid(p, part) != (image.Point{}) {
		return t, err
	}
	areas := t.areas(isExact)
	// Shrinking mixes light, and a paint program mixes levels.
	mixesLight := part.Dx() >= 2*t.size.X
	return t, parallel.Until(ctx, t.size.Y, func(y int) {
		for x := range t.size.X {
			if i := y*t.size.X + x; areas[i] == 0 && t.pixels[i] != transparent {
				t.pixels[i] = t.unmix(swatchOf(colors[i]), t.around(areas, image.Pt(x, y)), mixesLight)
			}
		}
	})
}

// regionSet has a bit for each region.
type regionSet uint32

// areas returns the region of each pixel that is exact, as are its four neighbors, and of the same shade.
func (t *tracing) areas(isExact []bool) []regionSet {
	areas := make([]regionSet, len(t.pixels))
	for i, r := range t.pixels {
		inside := isExact[i]
		for j := range num.Beside(i, t.size) {
			inside = inside && t.pixels[j] == r && isExact[j]
		}
		if inside {
			areas[i] = 1 << r
		}
	}
	return areas
}

// around returns the regions that have an area close to a pixel.
func (t *tracing) around(areas []regionSet, at image.Point) (near regionSet) {
	for y := max(at.Y-edgeReach, 0); y <= min(at.Y+edgeReach, t.size.Y-1); y++ {
		for _, area := range areas[y*t.size.X:][max(at.X-edgeReach, 0):min(at.X+edgeReach+1, t.size.X)] {
			near |= area
		}
	}
	return near
}

// unmix finds the two shades whose mix is most like a pixel, and returns the one with the larger share.
// Shades that are near come first: between red and yellow, orange is an edge even if it is an area elsewhere.
func (t *tracing) unmix(pixel swatch, near regionSet, mixesLight bool) region {
	var prices [mostShades]float32
	for r := range t.shades {
		if near>>r&1 == 0 {
			prices[r] = num.Square(mixReach)
		}
	}
	first, second, lowest := 0, 0, float32(math.Inf(1))
	for a := range t.shades {
		for b := a; b >= 0 && prices[a] < lowest; b-- {
			price := prices[a]
			if b != a {
				price += prices[b] + num.Square(simplerBy) // one shade is a simpler answer than two
			}
			if price >= lowest {
				continue
			}
			if _, miss := pixel.levels.along(t.shades[a].levels, t.shades[b].levels); price+miss < lowest {
				first, second, lowest = a, b, price+miss
			}
		}
	}
	share, _ := pixel.levels.along(t.shades[first].levels, t.shades[second].levels)
	if mixesLight {
		share, _ = pixel.light.along(t.shades[first].light, t.shades[second].light)
	}
	if share > 0.5 {
		return region(second)
	}
	return region(first)
}

// cutAway makes the ground around an outline transparent, right up to the edges of its shade.
func (t *tracing) cutAway(part image.Rectangle, outline *num.Overlay) {
	var seeds [transparent + 1][]int
	for i, r := range t.pixels {
		if outline.At(num.MiddleOf(i, t.size.X).Mapped(image.Rectangle{Max: t.size}, part)) < surelyGround {
			seeds[r] = append(seeds[r], i)
		}
	}
	var usual region
	for r := range transparent {
		if len(seeds[r]) > len(seeds[usual]) {
			usual = r
		}
	}
	t.flood(seeds[usual], usual, transparent)
}

// flood gives another region to some pixels of one, and to all of it that can be reached from them.
func (t *tracing) flood(seeds []int, from, to region) {
	for _, i := range num.Flood(seeds, t.size, nil, func(_, j int) bool { return t.pixels[j] == from }) {
		t.pixels[i] = to
	}
}

// splitAtTransparent makes a shade of its own of those parts of one that touch what is transparent, if there is room.
func (t *tracing) splitAtTransparent(r region) {
	var rim []int
	for i, own := range t.pixels {
		for j := range num.Beside(i, t.size) {
			if own == transparent && t.pixels[j] == r {
				rim = append(rim, j)
			}
		}
	}
	if rim != nil && len(t.shades) < mostShades {
		t.flood(rim, r, region(len(t.shades)))
		t.shades = append(t.shades, t.shades[r])
	}
}
