package render

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/canvas"
	"github.com/cubeloom/cubeloom/parity"
)

// stageSize is shared by all iterations, so that the detail grows and the figure does
// not. It gives each sticker of a 3×3 seed whole pixels up to iteration 5.
const stageSize = 486

// iterationsGrid returns the columns in a picture of the given number of stages, and the size of each stage.
// Shared, unless it is 0, is the columns of a figure in which the stages are one row.
func iterationsGrid(stages, shared int, o Options) (columns int, f fit) {
	columns, f = cmp.Or(shared, stages), fit{size: stageSize, sticker: o.Sticker}
	if shared == 0 && stages > 6 {
		columns = (stages + 1) / 2
	}
	if o.Size > 0 {
		f.size = max(o.Size/columns, 1)
	}
	return columns, f
}

func iterationsMontage(ctx context.Context, d *design.Design, o Options, sharedColumns int) (montage canvas.Montage, err error) {
	stages, err := stagesOf(ctx, d)
	if err != nil {
		return montage, err
	}
	columns, f := iterationsGrid(len(stages), sharedColumns, o)
	montage = canvas.Montage{Columns: columns, Panels: make([]canvas.Panel, len(stages))}
	seeds, last := d.Fractal()
	cells, _ := seeds.BoxCounts(last)
	for i, stage := range slices.Backward(stages) { // the largest first, in case it is too large
		panel, err := drawStage(ctx, stage, o, f)
		if err != nil {
			return montage, err
		}
		if err := canvas.CheckSize(float64(panel.Size().X*len(stages)), float64(panel.Size().Y)); err != nil {
			return montage, err
		}
		panel.Label, panel.Notes = fmt.Sprintf("Iteration %d", i), []string{words.Count(stage.Layout().Count(), "cube")}
		if !d.HasStages() {
			panel.Label, panel.Notes[0] = "The only iteration", "the design has no seed"
		} else if i < len(cells.Sides) {
			counted := words.Number(cells.Boxes[i]) + " of " + words.Count(cells.Sides[i]*cells.Sides[i], "cell")
			panel.Notes = slices.Insert(panel.Notes, 0, counted)
		}
		montage.Panels[i] = panel
	}
	if o.Verdict != "" && !o.NoCaption && len(stages) > 1 {
		err = addVerdicts(ctx, &montage, stages, o)
	}
	return montage, err
}

// addVerdicts puts each stage's verdict under it, and says in the caption which stage the design's own is about.
func addVerdicts(ctx context.Context, montage *canvas.Montage, stages []*design.Design, o Options) error {
	last := len(stages) - 1
	var unbuildable []string
	for i, stage := range stages {
		shown, err := o.forStage(ctx, stages[last], stage)
		if err != nil {
			return err
		}
		note := "buildable"
		if shown.Unbuildable {
			note = "cannot be built"
		}
		montage.Panels[i].Notes = append(montage.Panels[i].Notes, note)
		if shown.Unbuildable && i < last {
			unbuildable = append(unbuildable, strconv.Itoa(i))
		}
	}
	montage.Lines = []canvas.Line{verdictLine(fmt.Sprintf("iteration %d: %s", last, o.Verdict), o.Unbuildable)}
	if unbuildable != nil {
		noun := "iteration"
		if len(unbuildable) > 1 {
			noun = "iterations"
		}
		text := fmt.Sprintf("%s %s cannot be built", noun, words.List(unbuildable, "and"))
		montage.Lines = append(montage.Lines, verdictLine(text, true))
	}
	return nil
}

// forStage returns the options with the verdict on one stage in place of the verdict on the whole design.
func (o Options) forStage(ctx context.Context, d, stage *design.Design) (Options, error) {
	if stage == d || o.Verdict == "" || o.NoCaption {
		return o, nil
	}
	report, err := parity.CheckContext(ctx, stage)
	if err != nil {
		return o, err
	}
	o.Verdict, o.Unbuildable = report.Verdict(), !report.Buildable
	return o, nil
}

// stagesOf returns the design at each iteration up to its own.
func stagesOf(ctx context.Context, d *design.Design) ([]*design.Design, error) {
	_, last := d.Fractal()
	if !d.HasStages() {
		return []*design.Design{d}, nil
	}
	stages := make([]*design.Design, last+1)
	for i := range stages {
		err := ctx.Err()
		if err != nil {
			return nil, err
		}
		if stages[i], err = d.Stage(i); err != nil {
			return nil, fmt.Errorf("iteration %d cannot be drawn:\n%w", i, err)
		}
	}
	return stages, nil
}

// flatStage returns the side from which a stage is drawn, and false if it is drawn from the camera.
func flatStage(d *design.Design, o Options) (cube.Face, bool) {
	face, isWall := d.Layout().Wall()
	return face, isWall && o.Camera == nil
}

func drawStage(ctx context.Context, d *design.Design, o Options, f fit) (canvas.Panel, error) {
	face, isFlat := flatStage(d, o)
	if !isFlat {
		return surfaceScene(ctx, d, o.camera()).panel(ctx, o, f)
	}
	side := sideOf(ctx, d.Layout(), face)
	pixels := f.cubePixels(float64(max(side.columns, side.rows)))
	if err := canvas.CheckSize(float64(side.columns)*pixels, float64(side.rows)*pixels); err != nil {
		return canvas.Panel{}, err
	}
	return side.panel(ctx, o, d, pixels)
}
