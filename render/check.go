package render

import (
	"context"
	"errors"
	"fmt"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/canvas"
)

// A scene that is fitted into safeSize pixels is within the limit whatever its shape.
const safeSize = 7_000

// CheckImage returns the error that Image would return for these options or for the size of the picture. It draws
// nothing and uses neither Report nor Whole, so it can be called before those are made.
func CheckImage(d *design.Design, o Options) error {
	o, err := o.resolved(d)
	if err != nil {
		return err
	}
	all := o.designs(d)
	if o.View == BoxCounts {
		_, err := newPlot(all, o)
		return err
	}
	if len(all) == 1 {
		return checkView(d, o, 1, 0)
	}
	o.Verdict = ""
	for i, d := range all {
		own, err := o.forOne(context.Background(), all, i)
		if err == nil {
			err = checkView(d, own, len(all), mostStages(all))
		}
		if err != nil {
			return fmt.Errorf("%s: %w", words.OneLine(d.Name), err)
		}
	}
	return nil
}

// checkView is CheckImage for one of so many designs in a figure. SharedColumns is as for iterationsGrid.
func checkView(d *design.Design, o Options, designs, sharedColumns int) error {
	if f, isFace := o.View.face(); isFace {
		pixels, _ := sidePixels(d, f, o)
		columns, rows := space.Frames[f].Extent(d.Layout().Size())
		return canvas.CheckSize(float64(designs*columns)*pixels, float64(rows)*pixels)
	}
	switch o.View {
	case Net:
		n, _, _, _ := fitNet(d, o.fit(wideSize))
		return canvas.CheckSize(float64(designs)*n.width, n.height)
	case Sheet:
		_, _, err := fitSheet(d, o)
		return err
	case Iterations:
		return checkIterations(d, o, designs, sharedColumns)
	case Parity:
		camera, f := parityFraming(d, o)
		return checkScene(d, Iso, camera, f, 2)
	}
	if o.isWalk && !o.NoCaption && designs == 1 {
		return checkScene(d, Iso, Camera{Azimuth: 45}, o.fit(wideSize), len(walkStops))
	}
	return checkScene(d, o.View, o.camera(), o.fit(defaultSize), designs)
}

// CheckGIF is CheckImage for GIF.
func CheckGIF(d *design.Design, o Options) error {
	o, err := o.forGIF(d)
	if err == nil && o.View == Iterations {
		_, err = stagesOf(context.Background(), d)
	}
	return err
}

// forGIF checks the options for an animation, and fills in their defaults.
func (o Options) forGIF(d *design.Design) (Options, error) {
	if o.View == Auto && !d.Layout().IsZigzag() {
		o.View = Iso
	}
	o, err := o.resolved(d)
	switch {
	case err != nil:
		return o, err
	case len(o.Beside) > 0 || o.BlackAndWhite:
		return o, errors.New("an animation shows one design, in color")
	case o.Size > maxAnimationSize:
		return o, fmt.Errorf("a size of %d is past an animation's limit of %d pixels", o.Size, maxAnimationSize)
	case o.Sticker != 0:
		return o, fmt.Errorf("an animation is sized as a whole, not by the sticker, up to the limit of %d pixels", maxAnimationSize)
	case o.View != Iso && o.View != Exploded && o.View != Iterations:
		return o, errors.New("an animation has the iso, exploded or iterations view")
	}
	return o, nil
}

func checkIterations(d *design.Design, o Options, designs, sharedColumns int) error {
	stages, err := stagesOf(context.Background(), d)
	if err != nil {
		return err
	}
	_, f := iterationsGrid(len(stages), sharedColumns, o)
	panels := designs * max(len(stages), sharedColumns)
	face, isFlat := flatStage(d, o)
	if !isFlat {
		return checkScene(d, Iso, o.camera(), f, panels)
	}
	columns, rows := space.Frames[face].Extent(d.Layout().Size())
	pixels := f.cubePixels(float64(max(columns, rows)))
	return canvas.CheckSize(float64(panels*columns)*pixels, float64(rows)*pixels)
}

// checkScene returns an error if the given number of panels, side by side, would make too large a picture.
func checkScene(d *design.Design, view View, camera Camera, f fit, panels int) error {
	if f.sticker == 0 && panels*f.size <= safeSize {
		return nil
	}
	sceneFrom, err := scenesOf(context.Background(), d, Options{View: view})
	if err != nil {
		return err
	}
	p, err := sceneFrom(camera).frame(context.Background(), f)
	if err != nil {
		return err
	}
	return canvas.CheckSize(float64(panels*p.size.X), float64(p.size.Y))
}
