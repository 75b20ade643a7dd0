package mesh

import (
	"slices"

	"github.com/cubeloom/cubeloom/internal/base/pause"
)

// maxComparisons bounds the work on a file's concave faces. It is enough for one of several thousand corners.
const maxComparisons = 50_000_000

// cutter cuts polygons into triangles.
type cutter struct {
	points      []point
	triangles   []triangle
	comparisons int
}

// cut takes the ears off a concave polygon: corners that point outward and hold no other corner.
// It changes corners, and reports false if that is too much work.
func (c *cutter) cut(corners []int32) bool {
	var facing point
	for i := 2; i < len(corners); i++ {
		facing = facing.minus(normal(c.points[corners[0]], c.points[corners[i]], c.points[corners[i-1]]))
	}
	turn := func(a, b, p int32) float64 { return facing.dot(normal(c.points[a], c.points[b], c.points[p])) }
	ear := func(i int) triangle {
		n := len(corners)
		return triangle{corners[i%n], corners[(i+1)%n], corners[(i+2)%n]}
	}
	concave := false
	for i := range corners {
		t := ear(i)
		concave = concave || turn(t[0], t[1], t[2]) < 0
	}
	// A polygon that crosses itself may run out of ears, and its rest is then taken as convex.
	for i, tried := 0, 0; concave && len(corners) > 3 && tried < len(corners); i = (i + 1) % len(corners) {
		pause.Tick()
		if c.comparisons += len(corners); c.comparisons > maxComparisons {
			return false
		}
		t := ear(i)
		holds := func(p int32) bool {
			return turn(t[0], t[1], p) >= 0 && turn(t[1], t[2], p) >= 0 && turn(t[2], t[0], p) >= 0 &&
				c.points[p] != c.points[t[0]] && c.points[p] != c.points[t[1]] && c.points[p] != c.points[t[2]]
		}
		if bend := turn(t[0], t[1], t[2]); bend < 0 || bend > 0 && slices.ContainsFunc(corners, holds) {
			tried++
			continue
		}
		tip := (i + 1) % len(corners)
		c.triangles, corners, tried = append(c.triangles, t), slices.Delete(corners, tip, tip+1), 0
	}
	for i := 2; i < len(corners); i++ {
		c.triangles = append(c.triangles, triangle{corners[0], corners[i-1], corners[i]})
	}
	return true
}
