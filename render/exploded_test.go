package render

import (
	"maps"
	"testing"

	"github.com/cubeloom/cubeloom/design"
)

func TestLeavingOutHiddenCubesChangesNoSample(t *testing.T) {
	for _, d := range []*design.Design{parse(t, "shape: 14x12x13"), reference(t, "carved-sponge")} {
		e, _ := explode(t.Context(), d, nil)
		for _, camera := range []Camera{defaultCamera, {}, {0, 27}, {45, 27}, {-100, -40}, {200, 90}, {135, 0}} {
			ends := e.scene(d, camera)
			all := newScene(d, camera, explodedPitch)
			for c := range d.Layout().All() {
				for _, f := range all.facing {
					all.add(c.At, f, c.Face(f))
				}
			}
			p, _ := ends.frame(t.Context(), fit{size: 301})
			if whole, _ := all.frame(t.Context(), fit{size: 301}); whole.size != p.size || whole.origin != p.origin {
				t.Errorf("%v: the ends of the rows give another frame", camera)
			}
			nearest := func(s *scene) map[int][3]int32 {
				r, _ := s.overview(p)
				cubes := map[int][3]int32{}
				for sample, index := range r.facets {
					if index > 0 {
						cubes[sample] = s.facets[index-1].at
					}
				}
				return cubes
			}
			seen := e.inSight(t.Context(), ends, p)
			if !maps.Equal(nearest(seen), nearest(all)) || len(seen.facets) >= len(all.facets) {
				t.Errorf("%v: %d of %d facets give another picture, or none is left out", camera, len(seen.facets), len(all.facets))
			}
		}
	}
}
