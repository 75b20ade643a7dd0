package design

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cubeloom/cubeloom/internal/base/space"
)

func TestJoining(t *testing.T) {
	for _, c := range []struct{ name, layers, want string }{
		{"both on the table", "[[X., .X]]", "null"},
		{"along an edge", "[[X.], [.X]]", `{"cubes":[[1,0,0]],"floating":[],"toppling":[],"needs_weight":false,"planned":true}`},
		{"at a corner", "[[X., ..], [.., .X]]",
			`{"cubes":[[1,0,0],[1,0,1]],"floating":[],"toppling":[],"needs_weight":false,"planned":true}`},
		{"one for three", "[[.X.], [X.X]]", `{"cubes":[[1,1,0]],"floating":[],"toppling":[],"needs_weight":false,"planned":true}`},
		{"hanging free", "[[X..], [..X]]", `{"cubes":[],"floating":[[2,1,0]],"toppling":[],"needs_weight":false,"planned":true}`},
		{"too heavy once joined", "[[X....], [.XXXX]]", `{"cubes":[[1,0,0]],"floating":[],"toppling":[{"at":[0,0,0],` +
			`"supports":[{"at":[4,0,0],"cubes":1}],"fewest":true,"needs_weight":false,"toward":["right"]}],"needs_weight":false,"planned":true}`},
	} {
		if got, _ := json.Marshal(parse(t, "shape: {layers: "+c.layers+"}").Layout().Joining()); string(got) != c.want {
			t.Errorf("%s: got %s", c.name, got)
		}
	}
	for name, text := range map[string]string{
		"a zigzag with a gap": "shape: {layers: [[.X, ..], [.X, X.]]}\nfaces: {front: red}",
		"too many parts":      "shape: {carve: {seed: tetrahedron, iterations: 6}}",
	} {
		if j := parse(t, text).Layout().Joining(); j == nil || j.Planned || len(j.Cubes) > 0 {
			t.Errorf("%s: got %+v", name, j)
		}
	}
}

// plainlyFalling floods the cells, and counts the parts off the table and those that tip. Only the heavy cells weigh anything.
func plainlyFalling(isHeavy map[space.Vec]bool) (aloft, tipping int) {
	seen := map[space.Vec]bool{}
	for first := range isHeavy {
		if seen[first] {
			continue
		}
		seen[first] = true
		var feet []space.Vec
		var mass int
		var moment space.Vec
		for queue := []space.Vec{first}; len(queue) > 0; queue = queue[1:] {
			p := queue[0]
			if isHeavy[p] {
				mass, moment = mass+1, moment.Add(p)
			}
			if p[1] == 0 {
				feet = append(feet, p)
			}
			for _, frame := range space.Frames {
				q := p.Add(frame.Normal)
				if _, isCell := isHeavy[q]; isCell && !seen[q] {
					seen[q], queue = true, append(queue, q)
				}
			}
		}
		tips := false
		for i := range 13 * 13 { // every direction that an edge of the footprint could face
			u := space.Vec{i%13 - 6, 0, i/13 - 6}
			reaches := func(p space.Vec) bool { return mass*(2*u.Dot(p)+max(u[0], -u[0])+max(u[2], -u[2])) > 2*u.Dot(moment) }
			tips = tips || u != space.Vec{} && !slices.ContainsFunc(feet, reaches)
		}
		if feet == nil {
			aloft++
		} else if tips {
			tipping++
		}
	}
	return aloft, tipping
}

func TestAShapeStandsWithAllItsExtraCubes(t *testing.T) {
	random, seen := rand.New(rand.NewPCG(9, 5)), map[string]int{}
	for range 600 {
		l := layoutOf(t, Spec{Shape: Shape{Kind: LayersShape, Layers: randomLayers(random, 6, 0.05+0.25*random.Float64())}})
		own := map[space.Vec]bool{}
		for c := range l.All() {
			own[space.Vec(c.At)] = true
		}
		j := l.Joining()
		if aloft, tipping := plainlyFalling(own); (j != nil) != (aloft > 0) || tipping != len(l.Toppling()) {
			t.Fatalf("%v has %d parts aloft and %d that tip: %+v, %+v", own, aloft, tipping, j, l.Toppling())
		}
		if j == nil {
			continue
		}
		heavy, light, unhelped := maps.Clone(own), maps.Clone(own), 0
		for _, at := range j.Cubes {
			heavy[space.Vec(at)], light[space.Vec(at)] = true, false
		}
		if _, tipping := plainlyFalling(heavy); tipping != len(j.Toppling) {
			t.Fatalf("%v: %d pieces tip once joined: %+v", own, tipping, j)
		}
		for _, part := range j.Toppling {
			if len(part.Supports) == 0 {
				unhelped++
			}
			for _, s := range part.Supports {
				for y := range s.Cubes {
					heavy[space.Vec{s.At[0], y, s.At[2]}], light[space.Vec{s.At[0], y, s.At[2]}] = true, false
				}
				seen["supports"]++
			}
		}
		aloft, tipping := plainlyFalling(heavy)
		_, tippingIfLight := plainlyFalling(light)
		if aloft != len(j.Floating) || tipping != unhelped || unhelped == 0 && j.NeedsWeight != (tippingIfLight > 0) {
			t.Fatalf("%v with %+v: %d aloft, %d tip, and %d if the extra cubes are light", own, j, aloft, tipping, tippingIfLight)
		}
		seen["floating"] += aloft
		seen["weight"] += tippingIfLight - tipping
	}
	if min(seen["supports"], seen["floating"], seen["weight"]) == 0 {
		t.Errorf("the shapes have only these cases: %v", seen)
	}
}
