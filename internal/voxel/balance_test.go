package voxel

import (
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/cubeloom/cubeloom/internal/base/space"
)

type cellSet map[space.Vec]bool

// partAt floods the part that has a cell.
func (all cellSet) partAt(first space.Vec) cellSet {
	part := cellSet{first: true}
	for queue := []space.Vec{first}; len(queue) > 0; queue = queue[1:] {
		for _, frame := range space.Frames {
			if next := queue[0].Add(frame.Normal); all[next] && !part[next] {
				part[next], queue = true, append(queue, next)
			}
		}
	}
	return part
}

func (all cellSet) with(columns []Column) cellSet {
	all = maps.Clone(all)
	for _, c := range columns {
		for y := range c.Height {
			all[space.Vec{c.X, y, c.Z}] = true
		}
	}
	return all
}

// plainlyStands needs no hull: in every direction that an edge could face, a foot must reach past the center.
func (all cellSet) plainlyStands(light cellSet) bool {
	var mass, x, z int
	var feet []space.Vec
	for p := range all {
		if !light[p] {
			mass, x, z = mass+1, x+2*p[0]+1, z+2*p[2]+1
		}
		if p[1] == 0 {
			feet = append(feet, p)
		}
	}
	for u := -6; u <= 6; u++ {
		for v := -6; v <= 6; v++ {
			reaches := func(p space.Vec) bool { return mass*(u*(2*p[0]+1)+v*(2*p[2]+1)+max(u, -u)+max(v, -v)) > u*x+v*z }
			if (u != 0 || v != 0) && !slices.ContainsFunc(feet, reaches) {
				return false
			}
		}
	}
	return true
}

// plainPlaces tries every column under a part, and keeps those that add nothing to it but themselves.
func (all cellSet) plainPlaces(first space.Vec) (places []Column) {
	part := all.partAt(first)
	for p := range part {
		c := Column{p[0], p[2], p[1]}
		if with := all.with([]Column{c}); c.Height > 0 && len(with) == len(all)+c.Height && len(with.partAt(first)) == len(part)+c.Height {
			places = append(places, c)
		}
	}
	return places
}

// canStand tries every choice of columns with at most so many cells.
func (all cellSet) canStand(places []Column, cells int) bool {
	for i, c := range places {
		if c.Height <= cells && all.with([]Column{c}).canStand(places[:i], cells-c.Height) {
			return true
		}
	}
	return all.plainlyStands(nil)
}

// randomShape lets a few worms crawl from the table, so that parts lean, arch over each other and hang free.
func randomShape(random *rand.Rand, size space.Vec) cellSet {
	all := cellSet{}
	for worm := range 1 + random.IntN(3) {
		p := space.Vec{random.IntN(size[0]), worm / 2 * random.IntN(size[1]), random.IntN(size[2])}
		for range 4 + random.IntN(24) {
			all[p] = true
			axis := random.IntN(3)
			if p[1] == 0 && random.IntN(4) > 0 {
				axis = 1
			}
			p[axis] = min(max(p[axis]+2*random.IntN(2)-1, min(p[1], axis%2)), size[axis]-1)
		}
	}
	return all
}

// A heavy body over many places of different heights often needs several columns.
func TestTheSearchAgainstEverySubset(t *testing.T) {
	random, several := rand.New(rand.NewPCG(3, 4)), 0
	for range 300 {
		s := columnSearch{work: sharedWork}
		foot, mass := corners(3, 4, 3), 5+random.Int64N(60)
		b := body{mass, point{random.Int64N(14 * mass), random.Int64N(14 * mass)}, foot[:]}
		var places []Column
		for _, square := range random.Perm(49)[:9] {
			places = append(places, Column{square % 7, square / 7, 1 + random.IntN(7)})
		}
		fewest := 0
		for subset := range 1 << len(places) {
			var columns []Column
			for i, c := range places {
				if subset>>i&1 != 0 {
					columns = append(columns, c)
				}
			}
			if cells := cellsOf(columns); (fewest == 0 || cells < fewest) && new(new(columnSearch).with(b, columns...)).stands() {
				fewest = cells
			}
		}
		if b.stands() {
			continue
		}
		r := s.remedy(Fall{body: b}, places)
		if cellsOf(r.Columns) != fewest || fewest > 0 && !(r.IsFewest && new(s.with(b, r.Columns...)).stands()) {
			t.Fatalf("%+v over %v: got %+v, want %d cells", b, places, r, fewest)
		}
		if len(r.Columns) > 2 {
			several++
		}
	}
	if several < 10 {
		t.Errorf("only %d bodies took over two columns", several)
	}
}

func TestRemediesAgainstTryingEverything(t *testing.T) {
	random, seen := rand.New(rand.NewPCG(1, 2)), map[string]int{}
	for range 1500 {
		size := space.Vec{6, 2 + random.IntN(4), 1 + random.IntN(6)}
		all := randomShape(random, size)
		s := FromCells(size, func(p space.Vec) bool { return all[p] })
		remedies, hurried, judged := s.Remedies(s), s.remedies(s, -1000), cellSet{}
		for first := range s.Cells() {
			if first[1] > 0 || judged[first] {
				continue
			}
			part := all.partAt(first)
			if maps.Copy(judged, part); part.plainlyStands(nil) {
				continue
			}
			if len(remedies) == 0 || remedies[0].At != first {
				t.Fatalf("%v: the part at %v falls, and the remedies are %+v", all, first, remedies)
			}
			places := all.plainPlaces(first)
			for _, r := range []Remedy{remedies[0], hurried[0]} {
				held, light := part.with(r.Columns), cellSet{}.with(r.Columns)
				switch {
				case r.Columns == nil:
					seen["none"]++
					if part.with(places).plainlyStands(nil) {
						t.Fatalf("%v: no remedy at %v, though there is one", all, first)
					}
				case slices.ContainsFunc(r.Columns, func(c Column) bool { return !slices.Contains(places, c) }),
					len(light) != cellsOf(r.Columns), !held.plainlyStands(nil), r.NeedsWeight == held.plainlyStands(light),
					r.IsFewest && part.canStand(places, len(light)-1):
					t.Fatalf("%v: %+v is wrong", all, r)
				case !r.IsFewest:
					seen["cut short"]++
				case r.NeedsWeight:
					seen["weight"]++
				case len(r.Columns) > 1:
					seen["several"]++
				}
			}
			if r := remedies[0]; r.Columns != nil && !r.IsFewest {
				t.Fatalf("%v: the search was cut short", all)
			}
			remedies, hurried = remedies[1:], hurried[1:]
		}
		if len(remedies) > 0 {
			t.Fatalf("%v: %+v stands", all, remedies[0])
		}
	}
	if len(seen) < 4 {
		t.Errorf("the shapes have only these cases: %v", seen)
	}
	t.Log(seen)
}

// scattered returns cells that often meet only along edges or at corners.
func scattered(random *rand.Rand, size space.Vec) cellSet {
	all, share := cellSet{}, 0.05+0.3*random.Float64()
	for p := range Box(size).Cells() {
		if random.Float64() < share {
			all[p] = true
		}
	}
	return all
}

func TestJoinersJoinAllThatTouchesAgainstFlooding(t *testing.T) {
	random, size, saved := rand.New(rand.NewPCG(7, 8)), space.Vec{5, 4, 4}, 0
	for range 200 {
		all := scattered(random, size)
		s := FromCells(size, func(p space.Vec) bool { return all[p] })
		joiners, joined := s.Joiners(), maps.Clone(all)
		for _, p := range joiners {
			if joined[p] || !Box(size).Has(p) {
				t.Fatalf("%v: there is no room at %v", all, p)
			}
			joined[p] = true
		}
		with := s.With(joiners)
		if want := FromCells(size, func(p space.Vec) bool { return joined[p] }); !reflect.DeepEqual(with, want) {
			t.Fatalf("%v with %v is %+v", all, joiners, with)
		}
		var aloft []space.Vec
		seen := cellSet{}
		for first := range with.Cells() {
			if seen[first] {
				continue
			}
			part := joined.partAt(first)
			if maps.Copy(seen, part); first[1] > 0 {
				aloft = append(aloft, first)
			}
			for p := range part {
				for q := range around(p) {
					if all[p] && all[q] && !part[q] {
						t.Fatalf("%v: %v leave %v and %v apart", all, joiners, p, q)
					}
				}
			}
		}
		if !slices.Equal(with.Aloft(), aloft) {
			t.Fatalf("%v: aloft are %v, not %v", joined, aloft, with.Aloft())
		}
		byFace, _, _ := s.Groups(ByFace)
		byEdge, _, _ := s.Groups(ByEdge)
		byCorner, _, _ := s.Groups(ByCorner)
		most := byFace - byEdge + 2*(byEdge-byCorner)
		if len(joiners) > most {
			t.Fatalf("%v: %v are more than %d", all, joiners, most)
		}
		saved += most - len(joiners)
	}
	if saved < 100 {
		t.Errorf("cells that join several parts saved only %d", saved)
	}
}
