package space

import "math"

// ZigzagPitch is the distance from one column of a zigzag to the next, in a cube's edges. It is the zigzag's depth too.
const ZigzagPitch = math.Sqrt2

// Measures returns the width, height and depth that a design of this size takes up in a room. A zigzag stands on the
// diagonal of its bounding box.
func Measures(size Vec, edge float64, isZigzag bool) [3]float64 {
	if isZigzag {
		return [3]float64{float64(size[0]) * ZigzagPitch * edge, float64(size[1]) * edge, ZigzagPitch * edge}
	}
	return [3]float64{float64(size[0]) * edge, float64(size[1]) * edge, float64(size[2]) * edge}
}
