package render

import (
	"context"
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/fogleman/gg"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/canvas"
)

// net lays the six sides out as a cross, each under its label.
//
//	       up
//	left  front  right  back
//	      down
type net struct {
	width, height float64
	corners       [6][2]float64 // the top left of each side
}

func newNet(size space.Vec, cubeEdge, gap float64) net {
	w, h, d := float64(size[0])*cubeEdge, float64(size[1])*cubeEdge, float64(size[2])*cubeEdge
	// A thin side still needs room for its label.
	wide, deep := max(w, 2*gap), max(d, 2*gap)
	front, middle := deep+gap+(wide-w)/2, d+2*gap
	return net{2*wide + 2*deep + 3*gap, 2*d + h + 3*gap, [6][2]float64{
		cube.Up:    {front, gap},
		cube.Left:  {(deep - d) / 2, middle},
		cube.Front: {front, middle},
		cube.Right: {front + (wide+w)/2 + gap + (deep-d)/2, middle},
		cube.Back:  {front + wide + deep + 2*gap, middle},
		cube.Down:  {front, middle + h + gap},
	}}
}

// fitNet lays the net out in pixels. It also returns the pixels of a cube's edge, and the scale of the labels.
func fitNet(d *design.Design, f fit) (n net, pixels, unit float64, err error) {
	size := space.Vec(d.Layout().Size())
	across, down := 2*size[0]+2*size[2], 2*size[2]+size[1]
	pixels = f.wholePixels(max(across, down), false)
	unit = canvas.TextUnit(int(float64(across)*pixels), int(float64(down)*pixels))
	n = newNet(size, pixels, math.Round(44*unit))
	return n, pixels, unit, canvas.CheckSize(n.width, n.height)
}

func drawNet(ctx context.Context, d *design.Design, f fit, labels color.RGBA) (*image.RGBA, error) {
	n, pixels, unit, err := fitNet(d, f)
	if err != nil {
		return nil, err
	}
	picture := image.NewRGBA(image.Rect(0, 0, int(n.width)+2, int(n.height)+2))
	dc := gg.NewContextForRGBA(picture)
	dc.SetColor(labels)
	canvas.Regular.Use(dc, 22*unit)
	for _, face := range cube.Faces() {
		side := sideOf(ctx, d.Layout(), face).draw(ctx, d, pixels)
		corner := image.Pt(int(n.corners[face][0]), int(n.corners[face][1]))
		draw.Draw(picture, side.Rect.Add(corner), side, image.Point{}, draw.Src)
		canvas.Centered(dc, face.String(), float64(corner.X+side.Rect.Dx()/2), float64(corner.Y)-18*unit, 22*unit)
	}
	return picture, nil
}
