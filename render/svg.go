package render

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"image/color"
	"io"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/shade"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/canvas"
)

const maxSVGFaces = 400_000

// SVG writes a figure, or stickers at their true size.
//
// A figure is the Iso, the Iterations or the BoxCounts view, or has designs Beside. It is laid out as Image lays it
// out, on white paper and without shadows.
//
// One side, or the Net, is at its true size in millimeters and has no caption. Each color is a group of its own, for
// cutting machines. With Plain there are only the painted stickers, and that goes for the Net too.
//
// The Auto view of one design is Front with Plain, the painted side of a wall, and Net otherwise.
// The Sheet view is as Image draws it, and not at true size.
func SVG(w io.Writer, d *design.Design, o Options) error {
	if w == nil {
		return errNoWriter
	}
	if d.Layout().Count() == 0 {
		return errNoCubes
	}
	if err := o.checkFigure(); err != nil {
		return err
	}
	if len(o.Beside) > 0 || o.View == Iso || o.View == Iterations || o.View == BoxCounts {
		return writeFigure(w, d, o)
	}
	if o.View == Sheet {
		return writeSheetSVG(w, d, o)
	}
	size, edge := space.Vec(d.Layout().Size()), d.CubeSizeMM
	if o.View == Auto {
		switch side, isWall := d.Layout().Wall(); {
		case o.Plain:
			o.View = Front
		case isWall:
			o.View = Up + View(side)
		default:
			o.View = Net
		}
	}
	all := cube.Faces()
	faces, n := all[:], newNet(size, edge, edge*max(0.5, float64(size[0]+size[2])/20))
	if f, ok := o.View.face(); ok {
		columns, rows := space.Frames[f].Extent(size)
		faces, n = []cube.Face{f}, net{width: float64(columns) * edge, height: float64(rows) * edge}
	} else if o.View != Net {
		return errors.New("an SVG has the iso, iterations, box-counts, net or sheet view, or that of one side, such as front")
	}
	if o.BlackAndWhite {
		view := Options{View: o.View}
		grays, _, err := inGrays(context.Background(), []*design.Design{d}, view)
		if err != nil {
			return err
		}
		d = grays[0]
	}
	var sides [6]*side
	total := 0
	for _, f := range faces {
		columns, rows := space.Frames[f].Extent(size)
		total += columns * rows
		if err := checkSVGFaces(total); err != nil {
			return err
		}
		sides[f] = sideOf(context.Background(), d.Layout(), f)
	}
	out := bufio.NewWriter(w) // which keeps its first error for Flush
	fmt.Fprintf(out, `<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="%.2fmm" height="%.2fmm" viewBox="0 0 %.2[1]f %.2[2]f">
<title>%[3]s</title>
`, n.width, n.height, canvas.XMLText(d.Name))
	drawing := svgDrawing{out, sides, n, edge, d.Stickerless && !o.Plain}
	if !o.Plain {
		drawing.bodies(&d.Palette)
		drawing.stickers(cube.Free, &d.Palette)
	}
	for _, c := range cube.Colors() {
		drawing.stickers(c, &d.Palette)
	}
	if len(faces) > 1 && !o.Plain {
		drawing.labels(o.labelColor())
	}
	out.WriteString("</svg>\n")
	return out.Flush()
}

func writeFigure(w io.Writer, d *design.Design, o Options) error {
	if o.View == Net {
		return errors.New("an SVG has the net of one design, at true size; draw each by itself, or use a PNG")
	}
	if err := CheckImage(d, o); err != nil {
		return err
	}
	o, _ = o.resolved(d)
	o.asVectors = true
	montage, err := montageOf(context.Background(), d, o)
	if err != nil {
		return err
	}
	var names []string
	for _, d := range o.designs(d) {
		names = append(names, d.Name)
	}
	if o.isBare() {
		return montage.Panels[0].Vector.WriteSVG(w, d.Name)
	}
	return montage.Vector().WriteSVG(w, words.List(names, "and"))
}

type svgDrawing struct {
	out         *bufio.Writer
	sides       [6]*side // nil where not drawn
	net         net
	edge        float64
	stickerless bool
}

// square writes a rounded square. Its measures are in cubes, from the corner of a side.
func (s svgDrawing) square(f int, x, y, side, radius float64) {
	fmt.Fprintf(s.out, `<rect x="%.2f" y="%.2f" width="%.2f" height="%.2[3]f" rx="%.2[4]f"/>`+"\n",
		s.net.corners[f][0]+x*s.edge, s.net.corners[f][1]+y*s.edge, side*s.edge, radius*s.edge)
}

func (s svgDrawing) bodies(palette *cube.Palette) {
	if s.stickerless {
		s.seams(palette)
		return
	}
	fmt.Fprintf(s.out, `<g id="bodies" fill="#%02X%02[1]X%02[1]X">`+"\n", bodyGray)
	for f, side := range s.sides {
		for i := 0; side != nil && i < side.columns*side.rows; i++ {
			if col, row := i%side.columns, i/side.columns; side.has(col, row) {
				s.square(f, float64(col)+0.004, float64(row)+0.004, 0.992, 0.04)
			}
		}
	}
	s.out.WriteString("</g>\n")
}

// seams draws the bodies of stickerless cubes, in which each piece has a darker shade of its own color.
func (s svgDrawing) seams(palette *cube.Palette) {
	s.out.WriteString(`<g id="bodies">` + "\n")
	for f, side := range s.sides {
		for c := cube.Free; side != nil && c < noCube; c++ {
			if path := side.runs(1, func(x, y int) bool { return side.line(y)[x] == c }); path != "" {
				fmt.Fprintf(s.out, `<path fill="%s" transform="translate(%.2f %.2f) scale(%.8f)" d="%s"/>`+"\n",
					shade.Hex(seamOf(palette[c])), s.net.corners[f][0], s.net.corners[f][1], s.edge/cubeUnits, path)
			}
		}
	}
	s.out.WriteString("</g>\n")
}

func (s svgDrawing) stickers(c cube.Color, palette *cube.Palette) {
	opening := fmt.Sprintf(`<g id="%s" fill="%s">`+"\n", c, shade.Hex(palette[c]))
	for f, side := range s.sides {
		for i := 0; side != nil && i < len(side.stickers); i++ {
			if x, y := i%(3*side.columns), i/(3*side.columns); side.stickers[i] == c {
				left, right := stickerSpan(x%3, s.stickerless)
				top, _ := stickerSpan(y%3, s.stickerless)
				s.out.WriteString(opening)
				s.square(f, float64(x/3)+left, float64(y/3)+top, right-left, stickerRound)
				opening = ""
			}
		}
	}
	if opening == "" {
		s.out.WriteString("</g>\n")
	}
}

func (s svgDrawing) labels(ink color.RGBA) {
	gap := s.net.corners[cube.Up][1]
	fmt.Fprintf(s.out, `<g id="labels" fill="%s" font-family="sans-serif" font-size="%.2f" text-anchor="middle">`+"\n", shade.Hex(ink), gap/2)
	for f, side := range s.sides {
		fmt.Fprintf(s.out, `<text x="%.2f" y="%.2f">%s</text>`+"\n", s.net.corners[f][0]+float64(side.columns)*s.edge/2, s.net.corners[f][1]-gap/4, cube.Face(f))
	}
	s.out.WriteString("</g>\n")
}
