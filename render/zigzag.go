package render

import (
	"context"
	"image"
	"math"
	"slices"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/parallel"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/canvas"
)

// zigzagCamera shows a zigzag's left picture, and just enough of the other to tell how the cubes stand.
var zigzagCamera = Camera{9, 9}

// walkStops are the pictures of a walk past a zigzag, 45 degrees apart.
var walkStops = []string{"From the left", "From straight ahead", "From the right"}

const (
	walkFrames = 14
	// Delays are in hundredths of a second.
	walkDelay, restDelay = 12, 180
)

// zigzagWidth returns how many cubes wide a zigzag looks from an azimuth between 0 and 90.
func zigzagWidth(d *design.Design, azimuth float64) float64 {
	sin, cos := math.Sincos(azimuth * math.Pi / 180)
	return float64(d.Layout().Size()[0]) * (sin + cos)
}

// atEyeLevel draws a zigzag in the middle of a picture that is so many cubes wide.
func atEyeLevel(ctx context.Context, d *design.Design, azimuth, width float64, f fit) (*image.RGBA, error) {
	s := surfaceScene(ctx, d, Camera{Azimuth: azimuth})
	middle := point{}.plus(s.camera.see(s.size), 0.5)
	p, err := s.frameAround(middle, point{x: width / 2, y: float64(s.size[1]) / 2}, f)
	if err != nil {
		return nil, err
	}
	return s.paint(ctx, p), ctx.Err()
}

// walkMontage shows the walkStops at one scale.
func walkMontage(ctx context.Context, d *design.Design, o Options) (canvas.Montage, error) {
	montage, size := canvas.Montage{Columns: len(walkStops)}, d.Layout().Size()
	across, height := float64(size[0])*space.ZigzagPitch, float64(size[1])
	whole := max(float64(len(walkStops))*across, height)
	if across > 2*height {
		montage.Columns, whole = 1, max(across, float64(len(walkStops))*height)
	}
	for i, label := range walkStops {
		f, azimuth := o.fit(wideSize), 45*float64(i)
		width := zigzagWidth(d, azimuth)
		f.size = max(int(float64(f.size)*max(width, height)/whole), 1)
		picture, err := atEyeLevel(ctx, d, azimuth, width, f)
		if err != nil {
			return montage, err
		}
		montage.Panels = append(montage.Panels, canvas.Panel{Image: picture, Label: label})
	}
	return montage, montage.CheckSize()
}

// walk films the way from the left picture to the right one, slowly at both ends.
func walk(ctx context.Context, film *canvas.Film, d *design.Design, o Options) (delays []int, err error) {
	step := parallel.Steps(walkFrames, o.Progress)
	for i := range walkFrames {
		azimuth := 45 - 45*math.Cos(math.Pi*float64(i)/(walkFrames-1))
		picture, err := atEyeLevel(ctx, d, azimuth, zigzagWidth(d, 45), o.fit(animationSize))
		if err != nil {
			return nil, err
		}
		film.Add(framed(picture, d, o))
		delays = append(delays, walkDelay)
		step()
	}
	delays[0], delays[walkFrames-1] = restDelay, restDelay
	return delays, nil
}

// thereAndBack returns a loop that runs through a list and back, and has each end once.
func thereAndBack[T any](way []T) []T {
	back := slices.Clone(way[1 : len(way)-1])
	slices.Reverse(back)
	return append(way, back...)
}
