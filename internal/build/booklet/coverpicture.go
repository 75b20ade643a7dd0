package booklet

import (
	"context"
	"image"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/canvas"
	"github.com/cubeloom/cubeloom/render"
)

// picture shows the design on the cover, and beside a sculpture its net. If few cubes change, it has their map.
func (doc *document) picture(ctx context.Context, room box) error {
	if room.h < 10 {
		return nil
	}
	isWall := plan.IsInRows(doc.Design.Layout())
	hasMap := doc.fewChanges && doc.anyChanges(doc.Places)
	if isWall && hasMap {
		w := newWall(doc.Plan, doc.options)
		for i, side := range w.pictured() {
			doc.coverMap(w, side, room.column(i, len(w.pictured())))
		}
		return nil
	}
	if doc.isZigzag {
		return doc.zigzagPictures(ctx, room)
	}
	if !isWall {
		beside := box{room.x + 0.38*room.w, room.y, 0.62 * room.w, room.h}
		if hasMap {
			doc.coverLayers(beside)
		} else if err := doc.coverNet(ctx, beside); err != nil {
			return err
		}
		room.w *= 0.36
	}
	drawing, err := doc.rendered(ctx, render.Auto, 1100)
	if err == nil {
		doc.drawImage(drawing, room.fitting(float64(drawing.Bounds().Dx()), float64(drawing.Bounds().Dy())))
	}
	return err
}

func (doc *document) rendered(ctx context.Context, view render.View, pixels int) (image.Image, error) {
	shown := *doc.Design
	shown.Palette = doc.palette
	return render.ImageContext(ctx, &shown, render.Options{View: view, Size: pixels, NoCaption: true})
}

// coverNet unfolds the six sides as a cross, each under its name.
func (doc *document) coverNet(ctx context.Context, room box) error {
	const gap, label, narrowest, pixelsPerMM = 2.0, 4.5, 7.0, 14
	size := space.Vec(doc.Report.Size)
	w, h, d := float64(size[0]), float64(size[1]), float64(size[2])
	// A thin side still needs room for its name.
	pitch := min((room.w-3*gap)/(2*w+2*d), (room.w-3*gap-2*narrowest)/(2*max(w, d)), (room.h-3*label)/(h+2*d))
	wide, deep := max(w*pitch, narrowest), max(d*pitch, narrowest)
	widths, heights := []float64{deep, wide, deep, wide}, []float64{d * pitch, h * pitch, d * pitch}
	x := room.x + (room.w-2*wide-2*deep-3*gap)/2
	y := room.y + (room.h-(h+2*d)*pitch-3*label)/2
	for _, f := range cube.Faces() {
		cell := netCells[f]
		columns, rows := space.Frames[f].Extent(size)
		middle := x + sum(widths[:cell.X]) + gap*float64(cell.X) + widths[cell.X]/2
		top := y + sum(heights[:cell.Y]) + label*float64(cell.Y+1)
		side := box{middle - pitch*float64(columns)/2, top, pitch * float64(columns), pitch * float64(rows)}
		drawing, err := doc.rendered(ctx, render.Up+render.View(f), max(int(pixelsPerMM*max(side.w, side.h)), 16))
		if err != nil {
			return err
		}
		doc.drawImage(drawing, side)
		doc.use(canvas.Regular, 8)
		doc.text(f.String(), middle, top-label/2+0.3, centered, muted)
	}
	return nil
}

func sum(lengths []float64) (total float64) {
	for _, length := range lengths {
		total += length
	}
	return total
}
