package proof

import (
	"context"
	"image"
	"image/color"
	"image/draw"
	"strconv"
	"strings"

	"github.com/fogleman/gg"

	"github.com/cubeloom/cubeloom/internal/canvas"
)

const (
	// The space between the work and the person, and the person's step from the wall, in the room's millimeters.
	apartMM, stepMM = 330.0, 70.0
	// plinthMiddleMM is where the middle of a sculpture is put, if it is small enough to stand on a plinth.
	plinthMiddleMM = 1250.0
	// What the picture keeps free around the scene, in the page's millimeters. The measures stand at the top and the left.
	freeTop, freeLeft, freeRight, freeBottom = 10.0, 21.0, 6.0, 6.5
)

func (w *work) roomTile() tile {
	from := "From across the room"
	if w.isZigzag {
		from = "From far to the left, where it looks narrower"
	}
	return tile{caption: from + ", beside a person of 170 cm (5 ft 7 in)", draw: func(_ context.Context, p *Page, at box) error {
		w.drawRoom(p, at)
		return nil
	}}
}

// drawRoom draws the work and the person straight on, at one scale.
func (w *work) drawRoom(p *Page, at box) {
	width, height := float64(w.front.columns)*w.CubeSizeMM/3, float64(w.front.rows)*w.CubeSizeMM/3
	raised, overhang := max(eyeLevelMM-height/2, lowestEdgeMM), 0.0
	onPlinth := !w.isWall && !w.isZigzag
	if onPlinth {
		raised, overhang = max(plinthMiddleMM-height/2, 0), max(60, (300-width)/2)
	}
	sceneWidth, sceneHeight := width+overhang+apartMM+personWidthMM, max(raised+height, personMM)
	scale := min((at.w-freeLeft-freeRight)/sceneWidth, (at.h-freeTop-freeBottom)/sceneHeight, at.h/2600)
	floor := at.h - freeBottom - (at.h-freeTop-freeBottom-sceneHeight*scale)/5
	left := max((at.w-sceneWidth*scale)/2, freeLeft)
	shown := box{left, floor - (raised+height)*scale, width * scale, height * scale}

	room := image.NewRGBA(box{w: at.w, h: at.h}.pixels(pixelsPerMM))
	fill := func(b box, c color.Color) {
		draw.Draw(room, b.pixels(pixelsPerMM), image.NewUniform(c), image.Point{}, draw.Over)
	}
	const skirtingMM = 90
	fill(box{0, 0, at.w, at.h}, wallShade)
	fill(box{0, floor - skirtingMM*scale, at.w, skirtingMM * scale}, color.RGBA{0xF6, 0xF4, 0xEF, 0xFF})
	fill(box{0, floor, at.w, at.h}, floorShade)
	if onPlinth && raised > 0 {
		plinth := box{shown.x - overhang*scale, shown.y + shown.h, shown.w + 2*overhang*scale, (raised + stepMM/2) * scale}
		fill(box{plinth.x - 0.15, plinth.y, plinth.w + 0.5, plinth.h + 0.2}, color.RGBA{A: 0x28})
		fill(plinth, color.RGBA{0xFB, 0xFA, 0xF7, 0xFF})
	}
	place := shown.pixels(pixelsPerMM)
	far := w.front.fromAfar(&w.Palette, place.Size())
	const shadowMM = 26
	for reach := range max(int(shadowMM*scale*pixelsPerMM), 2) { // each layer reaches a little further, so the shadow fades
		darkness := image.NewUniform(color.RGBA{A: uint8(70 / max(shadowMM*scale*pixelsPerMM, 2))})
		draw.DrawMask(room, place.Add(image.Pt(reach/2+1, reach+1)), darkness, image.Point{}, far, image.Point{}, draw.Over)
	}
	draw.Draw(room, place, far, image.Point{}, draw.Over)

	dc := gg.NewContextForRGBA(room)
	dc.Scale(pixelsPerMM, pixelsPerMM)
	drawMeasures(dc, shown)
	dc.Translate(shown.x+shown.w+(overhang+apartMM)*scale, floor+(stepMM-personMM)*scale)
	dc.Scale(10*scale, 10*scale)
	drawPerson(dc)
	p.pictures = append(p.pictures, picture{Image: room, box: at})

	const size = 7.5
	width, _, _ = w.measures() // a zigzag is wider than it looks from one side
	p.write(metricBeside(max(width, height), width), canvas.Regular, size, canvas.Muted, at.x+shown.x+shown.w/2, at.y+shown.y-measureGap-2.3, canvas.Middle)
	p.write(metricBeside(max(width, height), height), canvas.Regular, size, canvas.Muted, at.x+shown.x-measureGap-1.6, at.y+shown.y+shown.h/2, canvas.End)
}

const measureGap = 2.4

// drawMeasures draws a line with ticks along the top and the left of a box.
func drawMeasures(dc *gg.Context, b box) {
	const tick = 0.7
	x, y := b.x-measureGap, b.y-measureGap
	dc.DrawLine(b.x, y, b.x+b.w, y)
	dc.DrawLine(x, b.y, x, b.y+b.h)
	for _, end := range []float64{0, 1} {
		dc.DrawLine(b.x+end*b.w, y-tick, b.x+end*b.w, y+tick)
		dc.DrawLine(x-tick, b.y+end*b.h, x+tick, b.y+end*b.h)
	}
	dc.SetColor(color.RGBA{0x8A, 0x88, 0x84, 0xFF})
	dc.SetLineWidth(0.15 * pixelsPerMM)
	dc.Stroke()
}

func drawPerson(dc *gg.Context) {
	dc.SetColor(color.RGBA{A: 0x26})
	dc.DrawEllipse(27, 169.5, 23, 2.6)
	dc.Fill()
	for _, s := range person {
		parts := strings.Fields(s.Path)
		number := func() float64 {
			value, _ := strconv.ParseFloat(parts[0], 64) // the paths are constants
			parts = parts[1:]
			return value
		}
		for len(parts) > 0 {
			command := parts[0]
			switch parts = parts[1:]; command {
			case "M":
				dc.MoveTo(number(), number())
			case "L":
				dc.LineTo(number(), number())
			case "C":
				dc.CubicTo(number(), number(), number(), number(), number(), number())
			}
		}
		dc.SetHexColor(s.Shade)
		dc.Fill()
	}
}
