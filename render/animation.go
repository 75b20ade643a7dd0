package render

import (
	"cmp"
	"context"
	"image"
	"image/gif"
	"io"
	"math"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/parallel"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/canvas"
)

const (
	animationSize    = 480
	maxAnimationSize = 1200
	turntableFrames  = 48
	// Delays are in hundredths of a second.
	turntableDelay, stageDelay, lastStageDelay = 9, 100, 300
)

// GIF writes an animation that loops: the design on a turntable for the Auto, Iso
// and Exploded views, and the fractal growing for the Iterations view. For a zigzag with no Camera, the Auto view
// is the walk from its one picture to the other and back. Size is 480 unless it is set.
func GIF(w io.Writer, d *design.Design, o Options) error {
	return GIFContext(context.Background(), w, d, o)
}

// GIFContext is GIF that stops when ctx ends, and then returns its error.
// Part of the animation may have been written by then.
func GIFContext(ctx context.Context, w io.Writer, d *design.Design, o Options) error {
	if w == nil {
		return errNoWriter
	}
	o, err := o.forGIF(d)
	if err != nil {
		return err
	}
	if o, err = o.withVerdict(ctx, d); err != nil {
		return err
	}
	shoot := turntable
	if o.View == Iterations {
		shoot = growth
	} else if o.isWalk {
		shoot = walk
	}
	var film canvas.Film
	delays, err := shoot(ctx, &film, d, o)
	if err := cmp.Or(ctx.Err(), err); err != nil {
		return err
	}
	frames := film.Paletted()
	if o.isWalk {
		frames, delays = thereAndBack(frames), thereAndBack(delays)
	}
	return gif.EncodeAll(stoppingWriter{ctx, w}, &gif.GIF{Image: frames, Delay: delays})
}

func framed(drawing image.Image, d *design.Design, o Options) *image.RGBA {
	montage := canvas.Montage{Panels: []canvas.Panel{{Image: drawing}}}
	if !o.NoCaption {
		caption(&montage, d, o)
	}
	return montage.Draw()
}

func turntable(ctx context.Context, film *canvas.Film, d *design.Design, o Options) (delays []int, err error) {
	sceneFrom, err := scenesOf(ctx, d, o)
	if err != nil {
		return nil, err
	}
	step := parallel.Steps(turntableFrames, o.Progress)
	for i := range turntableFrames {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		camera := o.camera()
		camera.Azimuth -= 360 * float64(i) / turntableFrames
		s := sceneFrom(camera)
		if len(s.facets) == 0 {
			return nil, errNoCubes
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
			return nil, err
		}
		film.Add(framed(s.paint(ctx, p), d, o))
		delays = append(delays, turntableDelay)
		step()
	}
	return delays, nil
}

func growth(ctx context.Context, film *canvas.Film, d *design.Design, o Options) (delays []int, err error) {
	stages, err := stagesOf(ctx, d)
	if err != nil {
		return nil, err
	}
	step := parallel.Steps(len(stages), o.Progress)
	for _, stage := range stages {
		shown, err := o.forStage(ctx, d, stage)
		if err != nil {
			return nil, err
		}
		drawing, err := drawStage(ctx, stage, o, o.fit(stageSize))
		if err != nil {
			return nil, err
		}
		film.Add(framed(drawing.Image, stage, shown))
		delays = append(delays, stageDelay)
		step()
	}
	delays[len(delays)-1] = lastStageDelay
	return delays, nil
}
