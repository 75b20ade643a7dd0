package puzzle

import (
	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/space"
)

// faceTurn reads a move such as R, U' or F2 as twists of an outer layer of a cube of three dimensions.
func (s Size) faceTurn(word string) (twists Twists, ok bool) {
	moves, err := cube.ParseMoves(word)
	if err != nil {
		return nil, false
	}
	for _, m := range moves {
		var clockwise Twist
		for axis, sign := range space.Frames[m.Face()].Normal {
			switch next, last := (axis+1)%3, (axis+2)%3; sign {
			case 1:
				clockwise = Twist{axis, s.Side - 1, last, next}
			case -1:
				clockwise = Twist{axis, 0, next, last}
			}
		}
		turns := [...]Twists{1: {clockwise}, 2: {clockwise, clockwise}, 3: Twists{clockwise}.Inverse()}
		twists = append(twists, turns[m.Quarters()]...)
	}
	return twists, true
}
