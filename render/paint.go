package render

// A scene is painted in bands. Each band is first rastered at three samples to a
// pixel's side, keeping only which facet is nearest at each sample; then every
// pixel takes the mean color of its nine samples. Hidden faces cost no shading,
// and edges come out smooth whatever the shape and the camera.

import (
	"context"
	"image"
	"math"
	"slices"
	"sync"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/parallel"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/canvas"
)

const (
	samples  = 3
	bandRows = 12
	// Cubes of fewer pixels than stencilPixels are averaged; their plastic fades
	// out on the way down to barePixels.
	stencilPixels = 30
	barePixels    = 9
	maxStencil    = 1536
)

// painter holds what is the same for all bands.
type painter struct {
	*scene
	projection *projection // in samples
	brightness lighting
	occlusion  *occlusion
	stencils   [6]stencil // for large cubes
	sides      [6]*side   // for small ones
	lights     [noCube + 1]light
	detail     float64
	radii      [6][2]float64 // a pixel in stickers, across and down each face
}

func (s *scene) paint(ctx context.Context, p *projection) *image.RGBA {
	picture := image.NewRGBA(image.Rectangle{Max: p.size})
	if ctx.Err() != nil {
		return picture
	}
	if s.explosion != nil {
		s = s.explosion.inSight(ctx, s, p.scaled(samples))
	}
	pt := s.newPainter(p)
	bands := make([][]int32, (p.size.Y+bandRows-1)/bandRows)
	for i := range s.facets {
		y, plane := p.corner(&s.facets[i]).y, &p.planes[s.facets[i].face]
		for band := max(int(y+plane.low.y)/bandRows, 0); band <= min(int(y+plane.high.y)/bandRows, len(bands)-1); band++ {
			bands[band] = append(bands[band], int32(i))
		}
	}
	brushes := sync.Pool{New: func() any {
		return &brush{painter: pt, raster: newRaster(pt.projection, bandRows*samples), own: newSide(1, 1)}
	}}
	parallel.Until(ctx, len(bands), func(band int) {
		b := brushes.Get().(*brush)
		defer brushes.Put(b)
		b.raster.moveTo(band * bandRows * samples)
		for _, i := range bands[band] {
			b.raster.fill(&s.facets[i], int(i))
		}
		for y := band * bandRows; y < min((band+1)*bandRows, p.size.Y); y++ {
			for x := range p.size.X {
				b.paintPixel(picture.Pix[y*picture.Stride+4*x:][:4], x, y)
			}
		}
	})
	if ctx.Err() != nil {
		return picture
	}
	if p.scale < stencilPixels {
		outline(ctx, picture)
	}
	s.castGroundShadow(ctx, picture, p)
	return picture
}

func (s *scene) newPainter(p *projection) *painter {
	pt := &painter{scene: s, projection: p.scaled(samples), lights: lightsOf(s.palette), brightness: s.lighting()}
	pt.detail = min(max((p.scale-barePixels)/(0.6*stencilPixels-barePixels), 0), 1)
	if s.occluding {
		pt.occlusion = s.newOcclusion(p)
	}
	for f, frame := range space.Frames {
		normal, plane := s.camera.see(frame.Normal), &p.planes[f]
		if normal.z <= 0 {
			continue
		}
		pt.radii[f] = [2]float64{3 * math.Hypot(plane.u.x, plane.u.y), 3 * math.Hypot(plane.v.x, plane.v.y)}
		texels := func(radius float64) int { return min(int(math.Ceil(3*samples/radius)), maxStencil) }
		if p.scale >= stencilPixels {
			pt.stencils[f] = newStencil(texels(pt.radii[f][0]), texels(pt.radii[f][1]), s.stickerless)
		} else if s.pitch == 1 {
			pt.sides[f] = s.project(cube.Face(f))
		}
	}
	return pt
}

// project gathers the facets that look one way into a side, and marks those that
// disagree with it as alone.
func (s *scene) project(face cube.Face) *side {
	frame := &space.Frames[face]
	projected := newSide(frame.Extent(s.size))
	for i := range s.facets {
		if f := &s.facets[i]; f.face == face {
			col, row, _ := frame.Project(f.position(), s.size)
			if f.alone = projected.has(col, row) && projected.face(col, row) != f.stickers; !f.alone {
				projected.set(col, row, f.stickers)
			}
		}
	}
	return projected
}

// brush paints the pixels of one band at a time.
type brush struct {
	*painter
	raster       *raster
	across, down taps
	own          *side
}

type rgb struct{ r, g, b float32 }

func (b *brush) paintPixel(pixel []uint8, x, y int) {
	var sum, shade rgb
	var covered, depth float32
	var corner point
	var f *facet
	last, width := int32(0), b.raster.rect.Max.X
	for sy := y * samples; sy < (y+1)*samples; sy++ {
		start := (sy-b.raster.rect.Min.Y)*width + x*samples
		for i, index := range b.raster.facets[start:][:samples] {
			if index == 0 {
				continue
			}
			if index != last {
				previous := f
				f, last = &b.facets[index-1], index
				if b.stencils[f.face].RGBA != nil {
					corner = b.projection.corner(f)
				} else if previous == nil || !b.averageAlike(previous, f) {
					shade = b.averaged(f, x, y)
				}
			}
			if stencil := b.stencils[f.face]; stencil.RGBA != nil {
				shade = b.stenciled(f, stencil, float64(x*samples+i)+0.5-corner.x, float64(sy)+0.5-corner.y)
			}
			sum = rgb{sum.r + shade.r, sum.g + shade.g, sum.b + shade.b}
			covered, depth = covered+1, depth+b.raster.depths[start+i]
		}
	}
	if covered == 0 {
		return
	}
	k, cover := float32(1.0/(samples*samples)), covered/(samples*samples)
	if b.occlusion != nil {
		k *= b.occlusion.openness(x, y, depth/covered/samples)
	}
	for i, value := range [4]float32{sum.r * k, sum.g * k, sum.b * k, 255 * cover} {
		pixel[i] = uint8(value + 0.5)
	}
}

func (b *brush) stenciled(f *facet, s stencil, dx, dy float64) rgb {
	plane := &b.projection.planes[f.face]
	u, v := plane.u.at(dx, dy), plane.v.at(dx, dy)
	cell := func(t float64, count int) int { return min(max(int(t*float64(count)), 0), count-1) }
	red, green, blue := s.tint(cell(u, s.Rect.Max.X), cell(v, s.Rect.Max.Y), b.palette[f.stickers[3*cell(v, 3)+cell(u, 3)]])
	return b.brightness.lit(f, red, green, blue)
}

// averageAlike reports whether two facets average to the same color at a pixel.
func (b *brush) averageAlike(f, g *facet) bool {
	normal := space.Frames[f.face].Normal
	axis := slices.IndexFunc(normal[:], func(n int) bool { return n != 0 })
	return f.face == g.face && f.at[axis] == g.at[axis] && f.faded == g.faded && f.sheltered == g.sheltered && !f.alone && !g.alone && b.sides[f.face] != nil
}

func (b *brush) averaged(f *facet, x, y int) rgb {
	if b.sides[f.face] == nil && b.detail == 0 && [8]cube.Color(f.stickers[:]) == [8]cube.Color(f.stickers[1:]) {
		c := b.palette[f.stickers[0]] // one color, with no neighbors and no plastic to mix in
		return b.brightness.lit(f, uint32(c.R), uint32(c.G), uint32(c.B))
	}
	corner, plane := b.projection.corner(f), &b.projection.planes[f.face]
	dx, dy := (float64(x)+0.5)*samples-corner.x, (float64(y)+0.5)*samples-corner.y
	source, col, row := b.sides[f.face], 0, 0
	if source == nil || f.alone {
		source = b.own
		source.set(0, 0, f.stickers)
	} else {
		col, row, _ = space.Frames[f.face].Project(f.position(), b.size)
	}
	b.across.gather(3*(float64(col)+plane.u.at(dx, dy)), b.radii[f.face][0], 3*source.columns, b.detail, b.stickerless)
	b.down.gather(3*(float64(row)+plane.v.at(dx, dy)), b.radii[f.face][1], 3*source.rows, b.detail, b.stickerless)
	red, green, blue := source.average(&b.lights, &b.across, &b.down, b.stickerless)
	return b.brightness.lit(f, red, green, blue)
}

// lighting is the brightness of each direction.
type lighting [6]float32

func (s *scene) lighting() (l lighting) {
	for f, frame := range space.Frames {
		// The light is above the eye and a little to its left.
		normal := s.camera.see(frame.Normal)
		l[f] = float32(min(1, 0.865+0.19*(-0.35*normal.x-0.72*normal.y+0.6*normal.z)))
		if isGray(s.palette) { // a gray in the shade must not pass for the next
			l[f] = 1 - 0.4*(1-l[f])
		}
	}
	return l
}

func (l *lighting) lit(f *facet, red, green, blue uint32) rgb {
	c, k := rgb{float32(red), float32(green), float32(blue)}, l[f.face]
	if f.faded {
		const kept = 0.3
		paper := canvas.Paper
		c = rgb{kept*c.r + (1-kept)*float32(paper.R), kept*c.g + (1-kept)*float32(paper.G), kept*c.b + (1-kept)*float32(paper.B)}
	}
	if f.sheltered {
		k *= 0.8
	}
	// Warm colors keep more of their red in the shade; yellow would turn olive otherwise.
	warmth := max(c.r-c.b, 0) / 255
	return rgb{(k + 0.55*warmth*(1-k)) * c.r, k * c.g, k * c.b}
}
