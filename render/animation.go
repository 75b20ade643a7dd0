package render

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"image/gif"
	"io"
	"math"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/canvas"
	"github.com/cubeloom/cubeloom/internal/space"
)

const (
	animationSize    = 480
	maxAnimationSize = 1200
	turntableFrames  = 48
	// Delays are in hundredths of a second.
	turntableDelay, stageDelay, lastStageDelay = 9, 100, 300
)

// GIF writes an animation that loops: the design on a turntable for the Auto, Iso
// and Exploded views, and the fractal growing for the Iterations view. Size is 480 unless it is set.
func GIF(w io.Writer, d *design.Design, o Options) error {
	return GIFContext(context.Background(), w, d, o)
}

// GIFContext is GIF that stops when ctx ends, and then returns its error.
// Part of the animation may have been written by then.
func GIFContext(ctx context.Context, w io.Writer, d *design.Design, o Options) error {
	if w == nil {
		return errNoWriter
	}
	if o.View == Auto {
		o.View = Iso
	}
	o, err := o.resolved(d)
	if err != nil {
		return err
	}
	if o.Size > maxAnimationSize || o.Sticker != 0 {
		return fmt.Errorf("an animation is sized as a whole, not by the sticker, up to the limit of %d pixels", maxAnimationSize)
	}
	var frames []*image.RGBA
	var delays []int
	switch o.View {
	case Iso, Exploded:
		frames, delays, err = turntable(ctx, d, o)
	case Iterations:
		frames, delays, err = growth(ctx, d, o)
	default:
		err = errors.New("an animation has the iso, exploded or iterations view")
	}
	if err := cmp.Or(ctx.Err(), err); err != nil {
		return err
	}
	return gif.EncodeAll(stoppingWriter{ctx, w}, &gif.GIF{Image: canvas.Paletted(frames), Delay: delays})
}

func framed(drawing *image.RGBA, d *design.Design, o Options) *image.RGBA {
	sheet := canvas.Sheet{Panels: []canvas.Panel{{Image: drawing}}}
	if !o.NoCaption {
		caption(&sheet, d, o)
	}
	return sheet.Draw()
}

func turntable(ctx context.Context, d *design.Design, o Options) (frames []*image.RGBA, delays []int, err error) {
	for i := range turntableFrames {
		if err := ctx.Err(); err != nil {
			return nil, nil, err
		}
		camera := o.camera()
		camera.Azimuth -= 360 * float64(i) / turntableFrames
		s, err := sceneFor(ctx, d, o, camera)
		if err != nil {
			return nil, nil, err
		}
		if len(s.facets) == 0 {
			return nil, nil, errNoCubes
		}
		// The frame holds the cylinder that the design sweeps, so that it stays put.
		var middle point
		var half [3]float64
		for axis := range half {
			var direction space.Vec
			direction[axis], half[axis] = 1, (float64(s.size[axis]-1)*s.pitch+1)/2
			middle = middle.plus(camera.see(direction), half[axis])
		}
		sin, cos := math.Sincos(camera.Elevation * math.Pi / 180)
		radius := math.Hypot(half[0], half[2])
		p, err := s.frameAround(middle, point{x: radius, y: half[1]*cos + radius*math.Abs(sin)}, o.fit(animationSize))
		if err != nil {
			return nil, nil, err
		}
		frames, delays = append(frames, framed(s.paint(ctx, p), d, o)), append(delays, turntableDelay)
	}
	return frames, delays, nil
}

func growth(ctx context.Context, d *design.Design, o Options) (frames []*image.RGBA, delays []int, err error) {
	stages, err := stagesOf(ctx, d)
	for i, stage := range stages {
		drawing, err := drawStage(ctx, stage, o, o.fit(stageSize))
		if err != nil {
			return nil, nil, err
		}
		shown, delay := o, lastStageDelay
		if i < len(stages)-1 { // the verdict is about the last one only
			shown.Verdict, delay = "", stageDelay
		}
		frames, delays = append(frames, framed(drawing, stage, shown)), append(delays, delay)
	}
	return frames, delays, err
}
