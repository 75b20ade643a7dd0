package booklet

// A zigzag is printed as a wall whose cubes have two faces, after a page on how its columns stand. From above:
//
//	 ───────────────────  back board
//	   ╱ ╲   ╱ ╲   ╱ ╲
//	  ╱ 1 ╲ ╱ 2 ╲ ╱ 3 ╲
//	  ╲   ╱ ╲   ╱ ╲   ╱
//	  F╲ ╱R F╲ ╱R F╲ ╱R   a cube's front looks left, and its right side looks right

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"codeberg.org/go-pdf/fpdf"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/canvas"
	"github.com/cubeloom/cubeloom/internal/describe"
	"github.com/cubeloom/cubeloom/internal/solver/pieces"
	"github.com/cubeloom/cubeloom/render"
)

var zigzagSides = []cube.Face{cube.Front, cube.Right}

const zigzagSetting = "Stand each cube with its front looking left and its right side looking right."

// looking returns where one of the zigzagSides looks.
func looking(side cube.Face) string {
	if side == cube.Front {
		return "left"
	}
	return "right"
}

// paintedFaces lists those of a pattern in the order in which they are drawn, which for a zigzag is from left to right.
func (doc *document) paintedFaces(pattern cube.Stickers) []cube.Face {
	faces := pieces.Painted(&pattern)
	if doc.isZigzag {
		slices.Reverse(faces)
	}
	return faces
}

// faceInPlace is faceAt with a label that says how the face is to stand.
func (doc *document) faceInPlace(at plan.Place, f cube.Face) markedFace {
	face := doc.faceAt(at, f)
	if doc.isZigzag {
		face.label += ", looks " + looking(f)
	}
	return face
}

// zigzagFaces draws a cube's two faces as they will stand, and returns the height that they take.
func (doc *document) zigzagFaces(at plan.Place, room box, unit float64) float64 {
	gap, label := 1.2*unit, 2.6*unit
	side := min(room.h-label, (room.w-gap)/2)
	for i, f := range zigzagSides {
		face, x := doc.faceInPlace(at, f), room.x+room.w/2-gap/2-side+float64(i)*(side+gap)
		doc.markedFace(face, x, room.y, side)
		doc.use(canvas.Regular, 7*unit)
		doc.fitted(face.label, x+side/2, room.y+side+0.7*label, side, centered, muted)
	}
	return side + label
}

// zigzagPictures shows both pictures on the cover.
func (doc *document) zigzagPictures(ctx context.Context, room box) error {
	const label = 5.0
	for i, f := range zigzagSides {
		drawing, err := doc.rendered(ctx, render.Up+render.View(f), 1100)
		if err != nil {
			return err
		}
		half := room.column(i, len(zigzagSides))
		at := box{half.x + 2, half.y, half.w - 4, half.h - label}.fitting(float64(drawing.Bounds().Dx()), float64(drawing.Bounds().Dy()))
		doc.drawImage(drawing, at)
		doc.use(canvas.Regular, 9)
		doc.text("From the "+looking(f), at.x+at.w/2, at.y+at.h+label/2+0.5, centered, muted)
	}
	return nil
}

// standsColumns is false if the columns stand already, or are taken down.
func (doc *document) standsColumns() bool {
	if doc.From == nil || doc.TakeDown {
		return !doc.TakeDown
	}
	r := doc.Reuse()
	return r.Moved > 0 || r.Added != nil
}

func (doc *document) standingPage() {
	mm := space.Measures(doc.Report.Size, doc.Design.CubeSizeMM, true)
	pitch := mm[2]
	room := doc.newPage("How to stand the columns", words.Capital(describe.Columns(doc.Design))+".", 0)
	y := doc.rowFromAbove(room.x, room.y+2, room.w) + 8
	for i, text := range []string{
		fmt.Sprintf("Take a level base of at least %.0f × %.0f mm. Draw a line on it, %.0f mm in front of the back board.",
			math.Ceil(mm[0]), math.Ceil(pitch), pitch),
		"Mark where each column's front corner meets the line, in mm from the left end: " + cornerMarks(doc.Report.Size[0], pitch) + ".",
		"Turn a cube as its box says. Keep its top on top, and set it down with the edge between its front and its right side " +
			"on the mark, pointing at you. Its front now looks left, and its right side looks right.",
		"Build from the bottom up, and check your work from both sides against the two maps.",
		fmt.Sprintf("To see one picture alone, look along its arrow, at 45° to the row, from about %.0f m or more.", math.Ceil(3*mm[0]/1000)),
	} {
		y = doc.numbered(i+1, text, room.x, y, room.w, 10) + 1.5
	}
	doc.fullSizeColumns(box{room.x, y + 5, room.w, room.y + room.h - y - 5}, pitch)
}

// cornerMarks lists the distances of the columns' front corners. A long row gets only some, between which the rest fit.
func cornerMarks(columns int, pitch float64) string {
	const most = 40
	every := (columns + most - 1) / most
	var marks []string
	for column := 0; column < columns; column += every {
		marks = append(marks, fmt.Sprintf("%.0f", (float64(column)+0.5)*pitch))
	}
	if every > 1 {
		return fmt.Sprintf("%s (for column 1, and then for one in every %d)", strings.Join(marks, ", "), every)
	}
	return strings.Join(marks, ", ")
}

// columnFromAbove draws a column in the square that holds it, with its two painted sides heavy.
func (doc *document) columnFromAbove(b box, weight float64) {
	back, front := fpdf.PointType{X: b.x + b.w/2, Y: b.y}, fpdf.PointType{X: b.x + b.w/2, Y: b.y + b.h}
	west, east := fpdf.PointType{X: b.x, Y: b.y + b.h/2}, fpdf.PointType{X: b.x + b.w, Y: b.y + b.h/2}
	doc.polygon([]fpdf.PointType{back, east, front, west}, faint)
	doc.pen(0.2, black)
	doc.stroke(west, back, east)
	doc.pen(weight, black)
	doc.stroke(west, front, east)
}

// rowFromAbove draws the first columns and the two ways to look at them, and returns the y below the drawing.
func (doc *document) rowFromAbove(x, y, width float64) float64 {
	const most, pitch, board, reach = 6, 22.0, 2.0, 13.0
	columns := min(doc.Report.Size[0], most)
	length := pitch * float64(columns)
	x += (width - length) / 2
	caption := "From above, with the back board and its strips at the top"
	if columns < doc.Report.Size[0] {
		caption += fmt.Sprintf(": the first %d of %s columns", columns, words.Number(doc.Report.Size[0]))
	}
	doc.use(canvas.Regular, 8.5)
	doc.text(caption, x+length/2, y, centered, muted)
	doc.fill(box{x, y + 2.5, length, board}, muted)
	y += 2.5 + board
	doc.fill(box{x, y, length, pitch / 2}, rule) // the columns cover all of it but the strips in the grooves
	for column := range columns {
		b := box{x + float64(column)*pitch, y, pitch, pitch}
		doc.columnFromAbove(b, 0.7)
		doc.use(canvas.Bold, 9)
		doc.text("col "+columnName(column), b.x+pitch/2, b.y+pitch/2, centered, black)
	}
	y += pitch
	for i, f := range zigzagSides {
		outward := float64(2*i - 1)
		tip := fpdf.PointType{X: x + length/2 + outward*(length/2-pitch/4+1.5), Y: y - pitch/4 + 1.5}
		eye := fpdf.PointType{X: tip.X + outward*reach, Y: tip.Y + reach}
		doc.arrow([]fpdf.PointType{eye, tip}, false)
		doc.use(canvas.Bold, 9)
		doc.text("From the "+looking(f), eye.X, eye.Y+3, centered, black)
		doc.use(canvas.Regular, 8.5)
		doc.text("the cubes' "+map[cube.Face]string{cube.Front: "fronts", cube.Right: "right sides"}[f], eye.X, eye.Y+6.8, centered, muted)
	}
	doc.pen(0.2, black)
	from, to := x+pitch/2, x+1.5*pitch
	doc.pdf.Line(from, y+1, from, y+5)
	doc.pdf.Line(to, y+1, to, y+5)
	doc.pdf.Line(from, y+3, to, y+3)
	doc.text(fmt.Sprintf("%.1f mm", space.ZigzagPitch*doc.Design.CubeSizeMM), (from+to)/2, y+6.5, centered, black)
	return y + reach + 6
}

// fullSizeColumns draws as many columns as fit at their real size, to stand the first cubes on.
func (doc *document) fullSizeColumns(room box, pitch float64) {
	const heading = 11.0
	columns := min(int(room.w/pitch), doc.Report.Size[0])
	if columns == 0 || pitch+heading > room.h {
		return
	}
	doc.use(canvas.Regular, 9.5)
	doc.paragraph(fmt.Sprintf("At full size, if this page is printed at 100%%: a square's side is %v mm. "+
		"Fold the page at the heavy line, lay that against the back board, and try the angle with your first cubes.", doc.Design.CubeSizeMM),
		room.x, room.y, room.w, 2, black)
	x, y := room.x+(room.w-pitch*float64(columns))/2, room.y+heading
	for column := range columns {
		b := box{x + float64(column)*pitch, y, pitch, pitch}
		doc.columnFromAbove(b, 0.5)
		doc.use(canvas.Bold, min(11, pitch/6))
		for i, f := range zigzagSides {
			middleX, middleY := b.x+pitch*(0.29+0.42*float64(i)), b.y+0.71*pitch
			doc.pdf.TransformBegin()
			doc.pdf.TransformRotate(float64(90*i-45), middleX, middleY)
			doc.text(f.String(), middleX, middleY, centered, black)
			doc.pdf.TransformEnd()
		}
	}
	doc.pen(0.7, black)
	doc.pdf.Line(room.x, y, room.x+room.w, y)
}
