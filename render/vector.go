package render

// A figure in SVG is laid out as its PNG is. It has flat shades, with no gloss and no shadow. Each side is a few paths,
// one for each color, since many small shapes would show hairlines where they meet.

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"strings"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/shade"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/canvas"
)

// cubeUnits is a cube's edge in a path, which lets its numbers be whole.
const cubeUnits = 600

var plastic = color.RGBA{bodyGray, bodyGray, bodyGray, 0xFF}

// rimOf returns the color of the line around a drawing.
func rimOf(stickerless bool) color.RGBA {
	if stickerless {
		return color.RGBA{0x9A, 0x9A, 0x9A, 0xFF}
	}
	return plastic
}

func checkSVGFaces(faces int) error {
	if faces > maxSVGFaces {
		return fmt.Errorf("this SVG is past the limit of %s cube faces; use a lower iteration, or a PNG", words.Number(maxSVGFaces))
	}
	return nil
}

// vectorStyle is how a side is drawn.
type vectorStyle struct {
	shades cube.Palette
	// cubePixels is a cube's edge. Small cubes are drawn without their plastic, and have a rim instead.
	cubePixels float64
	// rim is its color. If it is zero, the rim has the side's commonest color, and only closes the seam to the next.
	rim         color.RGBA
	stickerless bool
}

// runs returns a path over the stickers that are wanted, with a rectangle for each run of them in a row. Its cells are
// so many stickers on a side.
func (s *side) runs(cell int, wanted func(x, y int) bool) string {
	var path strings.Builder
	const unit = cubeUnits / 3
	for y := 0; y < 3*s.rows; y += cell {
		for x := 0; x < 3*s.columns; x += cell {
			start := x
			for x < 3*s.columns && wanted(x, y) {
				x += cell
			}
			if x > start {
				fmt.Fprintf(&path, "M%d %dh%dv%dh-%[3]dz", start*unit, y*unit, (x-start)*unit, cell*unit)
			}
		}
	}
	return path.String()
}

// writePaths writes the side in cubeUnits.
func (s *side) writePaths(out *canvas.SVG, style vectorStyle) {
	var counts [noCube + 1]int
	for _, c := range s.stickers {
		counts[c]++
	}
	ground, isBare := plastic, style.cubePixels < stampPixels
	commonest := cube.Color(slices.Index(counts[:noCube], slices.Max(counts[:noCube])))
	if isBare {
		ground, counts[commonest] = style.shades[commonest], 0
	} else if style.stickerless {
		ground = seamOf(style.shades[commonest])
	}
	fill := func(c cube.Color, with color.RGBA) {
		fmt.Fprintf(out, `<path fill="%s" d="%s"/>`+"\n", shade.Hex(with), s.runs(1, func(x, y int) bool { return s.line(y)[x] == c }))
	}
	whole := s.runs(3, func(x, y int) bool { return s.has(x/3, y/3) })
	rimWidth := min(cubeUnits/style.cubePixels, cubeUnits/3)
	if style.rim != (color.RGBA{}) {
		rimWidth = 2 * cubeUnits / style.cubePixels
	}
	fmt.Fprintf(out, `<path fill="none" stroke="%s" stroke-width="%.1f" stroke-linejoin="round" d="%s"/>`+"\n", shade.Hex(cmp.Or(style.rim, ground)), rimWidth, whole)
	fmt.Fprintf(out, `<path fill="%s" d="%s"/>`+"\n", shade.Hex(ground), whole)
	for c := range noCube {
		switch hex := shade.Hex(style.shades[c]); {
		case counts[c] == 0:
		case isBare:
			fill(c, style.shades[c])
		default:
			if style.stickerless && c != commonest {
				fill(c, seamOf(style.shades[c]))
			}
			// A smaller square with a broad, rounded stroke is a sticker in few bytes.
			fmt.Fprintf(out, `<path fill="%s" stroke="%[1]s" stroke-width="%.0[2]f" stroke-linejoin="round" d="`, hex, 2*stickerRound*cubeUnits)
			s.writeStickers(out, c, style.stickerless)
			out.WriteString("\"/>\n")
		}
	}
}

func (s *side) writeStickers(out *canvas.SVG, c cube.Color, stickerless bool) {
	start := func(sticker int) int {
		from, _ := stickerSpan(sticker%3, stickerless)
		return sticker/3*cubeUnits + int(math.Round((from+stickerRound)*cubeUnits))
	}
	from, to := stickerSpan(0, stickerless)
	edge := int(math.Round((to - from - 2*stickerRound) * cubeUnits))
	for i, own := range s.stickers {
		if own == c {
			fmt.Fprintf(out, "M%d %dh%dv%[3]dh-%[3]dz", start(i%(3*s.columns)), start(i/(3*s.columns)), edge)
		}
	}
}

// vector is draw for SVG.
func (s *side) vector(d *design.Design, cubePixels float64) (canvas.Vector, error) {
	if cubePixels >= stampPixels {
		cubePixels = math.Floor(cubePixels)
	}
	size := image.Pt(int(math.Ceil(float64(s.columns)*cubePixels)), int(math.Ceil(float64(s.rows)*cubePixels)))
	return canvas.Vector{Size: size, Write: func(out *canvas.SVG) {
		fmt.Fprintf(out, `<g transform="scale(%.8f)">`+"\n", cubePixels/cubeUnits)
		s.writePaths(out, vectorStyle{d.Palette, cubePixels, rimOf(d.Stickerless), d.Stickerless})
		// Cubes that lie further back are dimmed.
		for _, depth := range slices.Compact(slices.Sorted(slices.Values(s.depths))) {
			if depth > 0 {
				level := s.runs(3, func(x, y int) bool { return s.depths[y/3*s.columns+x/3] == depth })
				fmt.Fprintf(out, `<path fill-opacity="%.3f" d="%s"/>`+"\n", 0.3*float64(depth)/float64(max(slices.Max(s.depths), 3)), level)
			}
		}
		out.WriteString("</g>\n")
	}}, checkSVGFaces(s.columns * s.rows)
}

// vector is draw for SVG.
func (s *scene) vector(ctx context.Context, f fit) (canvas.Vector, error) {
	p, err := s.frame(ctx, f)
	if err != nil {
		return canvas.Vector{}, err
	}
	write := s.writeFacets
	if !s.occluding {
		write = s.writeBox
	}
	return canvas.Vector{Size: p.size, Write: func(out *canvas.SVG) { write(out, p) }}, checkSVGFaces(len(s.facets))
}

// writeSide writes stickers that lie in the plane of a facet, with their top left at a point.
func (s *scene) writeSide(out *canvas.SVG, p *projection, stickers *side, like *facet, at point, rim color.RGBA) {
	style, lighting := vectorStyle{cubePixels: p.scale, rim: rim, stickerless: s.stickerless}, s.lighting()
	for i, c := range s.palette {
		lit := lighting.lit(like, uint32(c.R), uint32(c.G), uint32(c.B))
		style.shades[i] = color.RGBA{uint8(lit.r + 0.5), uint8(lit.g + 0.5), uint8(lit.b + 0.5), 0xFF}
	}
	right, down := p.planes[like.face].right, p.planes[like.face].down
	fmt.Fprintf(out, `<g transform="matrix(%.8f %.8f %.8f %.8f %.2f %.2f)">`+"\n",
		right.x/cubeUnits, right.y/cubeUnits, down.x/cubeUnits, down.y/cubeUnits, at.x, at.y)
	stickers.writePaths(out, style)
	out.WriteString("</g>\n")
}

// writeBox writes each side of a box whole.
func (s *scene) writeBox(out *canvas.SVG, p *projection) {
	for _, face := range s.facing {
		cell := space.Frames[face].Cell(0, 0, 0, s.size)
		topLeft := &facet{at: [3]int32{int32(cell[0]), int32(cell[1]), int32(cell[2])}, face: face}
		s.writeSide(out, p, s.project(face), topLeft, p.corner(topLeft), rimOf(s.stickerless))
	}
}

// writeFacets defines each different facet once, and then places them all, the farthest cube first.
func (s *scene) writeFacets(out *canvas.SVG, p *projection) {
	kindOf := func(f facet) facet { return facet{face: f.face, stickers: f.stickers, sheltered: f.sheltered} }
	ids := map[facet]string{}
	out.WriteString("<defs>\n")
	for _, f := range s.facets {
		if kind := kindOf(f); ids[kind] == "" {
			ids[kind] = out.NewID()
			fmt.Fprintf(out, `<g id="%s">`, ids[kind])
			s.writeSide(out, p, &side{columns: 1, rows: 1, stickers: f.stickers[:]}, &kind, point{}, color.RGBA{})
			out.WriteString("</g>\n")
		}
	}
	out.WriteString("</defs>\n")
	if p.scale < stampPixels {
		s.writeOutline(out, p)
	}
	// A cube can hide another only if it is as near or nearer along every axis. Whole numbers sort alike on every machine.
	var toward space.Vec
	for _, face := range s.facing {
		toward = toward.Add(space.Frames[face].Normal)
	}
	slices.SortStableFunc(s.facets, func(a, b facet) int { return cmp.Compare(toward.Dot(a.position()), toward.Dot(b.position())) })
	for _, f := range s.facets {
		at := p.corner(&f)
		fmt.Fprintf(out, `<use xlink:href="#%s" x="%.2f" y="%.2f"/>`+"\n", ids[kindOf(f)], at.x, at.y)
	}
}

// writeOutline puts a dark rim behind the design, so that white stickers do not melt into the paper.
func (s *scene) writeOutline(out *canvas.SVG, p *projection) {
	fmt.Fprintf(out, `<path fill="none" stroke="%s" stroke-width="2" stroke-linejoin="round" d="`, shade.Hex(rimOf(s.stickerless)))
	for i := range s.facets {
		at, plane := p.corner(&s.facets[i]), &p.planes[s.facets[i].face]
		fmt.Fprintf(out, "M%.2f %.2fl%.2f %.2f %.2f %.2f %.2f %.2fz",
			at.x, at.y, plane.right.x, plane.right.y, plane.down.x, plane.down.y, -plane.right.x, -plane.right.y)
	}
	out.WriteString("\"/>\n")
}
