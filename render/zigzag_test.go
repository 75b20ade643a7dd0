package render

import (
	"testing"

	"github.com/cubeloom/cubeloom/cube"
)

func TestTheWalkRestsAtEachPictureOfAZigzag(t *testing.T) {
	d := parse(t, "shape: {layers: [[..X, .X., X..], [..X, .X., X..]]}\nfaces: {front: green, right: red}")
	g := animation(t, d, Options{Size: 90, NoCaption: true})
	for i, frame := range g.Image {
		seen := map[cube.Color]bool{}
		for p := range frame.Rect.Dx() * frame.Rect.Dy() {
			seen[hueAt(frame, p%frame.Rect.Dx(), p/frame.Rect.Dx())] = true
		}
		isLeft, isRight := i == 0, i == len(g.Image)/2
		if rests := g.Delay[i] >= 100; rests != (isLeft || isRight) || frame.Rect != g.Image[0].Rect {
			t.Errorf("frame %d is %v, and lasts %d", i, frame.Rect, g.Delay[i])
		}
		isAhead := i == len(g.Image)/4
		if (isLeft || isRight || isAhead) && (seen[cube.Green] == isRight || seen[cube.Red] == isLeft) {
			t.Errorf("frame %d shows %v", i, seen)
		}
	}
}
