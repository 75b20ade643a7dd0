package cut

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/internal/maze"
)

func parsed(t *testing.T, green, red, blue string) *maze.Maze {
	block := func(rows string) string { return "|\n  " + strings.ReplaceAll(rows, " ", "\n  ") + "\n" }
	m, err := maze.Parse("a<b.yaml", []byte("green: "+block(green)+"red: "+block(red)+"blue: "+block(blue)))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestTheCutFacesMakeTheMaze(t *testing.T) {
	oskar, _ := maze.Parse("oskar", maze.Oskar)
	invented, _, _, _ := maze.Invent(5, 3)
	// It has three sizes, a room, and a wall that hangs by a corner.
	uneven := parsed(t, "*.... .*... ..... ...**", ".... .**. ..*.", "... **. .*. ... ...")
	for _, m := range []*maze.Maze{oskar, invented, uneven} {
		for _, o := range []Options{Defaults, {Rod: 3, Thickness: 6, Clearance: 0.2, Kerf: 0.5}, {Rod: 12, Thickness: 2, Clearance: 1}} {
			t.Run(fmt.Sprint(m.Name, o), func(t *testing.T) { checkBox(t, m, o) })
		}
	}
}

func checkBox(t *testing.T, m *maze.Maze, o Options) {
	ends, _ := m.UsualEnds()
	b, err := New(m, ends, o)
	if err != nil {
		t.Fatal(err)
	}
	pieces := readBack(t, b.SVG(), o.Kerf)
	for name := range outward {
		if parts := pieces[name].parts(); parts != 1 {
			t.Errorf("%s is in %d parts", name, parts)
		}
	}
	box, outer := assemble(t, pieces)
	checkJoints(t, box, outer, o.Thickness)

	place := func(c maze.Cell) (at vector) {
		for axis, cells := range m.Size() {
			at[axis] = (float64(c[axis]) - float64(cells-1)/2) * b.pitch
		}
		return at
	}
	passes := func(at vector, width float64) bool {
		return !slices.ContainsFunc(box, func(p placed) bool {
			middle := p.onSheet(at)
			for i := range 9 {
				if p.has(point{middle.x + float64(i%3-1)*width/2, middle.y + float64(i/3-1)*width/2}) {
					return true
				}
			}
			return false
		})
	}
	isOpen := func(c maze.Cell) bool { _, err := m.Solver(c); return err == nil }
	size, slot := m.Size(), o.Rod+o.Clearance
	for i := range size[0] * size[1] * size[2] {
		c := maze.Cell{i % size[0], i / size[0] % size[1], i / size[0] / size[1]}
		if passes(place(c), slot-0.02) != isOpen(c) || passes(place(c), 0) != isOpen(c) {
			t.Fatalf("at %v the rod does not do as the maze says", c)
		}
		for axis := 0; axis < 3 && isOpen(c); axis++ {
			next, between := c, place(c)
			next[axis]++
			between[axis] += b.pitch / 2
			if passes(between, slot-0.02) != isOpen(next) {
				t.Fatalf("from %v to %v the rod does not do as the maze says", c, next)
			}
		}
	}
	if passes(place(ends.From), slot+0.02) {
		t.Error("the slots are too wide")
	}
	for _, p := range box {
		for letter, c := range map[string]maze.Cell{"S": ends.From, "G": ends.To} {
			at, marks := p.onSheet(place(c)), p.labels[letter]
			if len(marks) != 2 || math.Abs(marks[0].x-at.x)+math.Abs(marks[1].y-at.y) > 0.01 {
				t.Errorf("%s is at %v, but marked at %v", letter, at, marks)
			}
		}
	}
	var rod, length, hub float64
	fmt.Sscanf(b.Notes()[1], "Cross: three rods of %g mm, each %g mm from tip to tip, that meet in a block of at most %g", &rod, &length, &hub)
	for axis, first := range place(maze.Cell{}) {
		if hub < rod || -first+hub/2 >= outer[axis]/2-o.Thickness || first+length/2 < outer[axis]/2+10 {
			t.Errorf("a cross of %g mm with a block of %g does not suit a box of %v", length, hub, outer)
		}
	}
}

// checkJoints wants exactly one piece at each point along the twelve edges, their corners included.
func checkJoints(t *testing.T, box []placed, outer vector, thickness float64) {
	for edge := range 12 {
		axis, owners := edge/4, map[int]bool{}
		for along := 0.0371; along < outer[axis]; along += 0.1 {
			for _, depth := range []float64{0.02, thickness - 0.02} {
				var at vector
				at[axis] = along - outer[axis]/2
				at[(axis+1)%3] = float64(edge%2*2-1) * (outer[(axis+1)%3]/2 - depth)
				at[(axis+2)%3] = float64(edge/2%2*2-1) * (outer[(axis+2)%3]/2 - depth)
				// The drawing is rounded to thousandths, so a fault must show at two points.
				beside := at
				beside[axis] += 0.005
				holders := func(at vector) (count int) {
					for i, p := range box {
						if dot(at, p.out) > math.Abs(dot(outer, p.out))/2-thickness && p.has(p.onSheet(at)) {
							owners[i] = true
							count++
						}
					}
					return count
				}
				if count := holders(at); count != 1 && holders(beside) != 1 {
					t.Fatalf("%d pieces are at %v", count, at)
				}
			}
		}
		if len(owners) < 2 {
			t.Errorf("edge %d has no fingers", edge)
		}
	}
}

func TestAnIslandIsFoundAndTheAdviceHoldsIt(t *testing.T) {
	open := "..... ..... ..... ..... ....."
	m := parsed(t, open, "..... ..... .**.. ..... .....", open)
	_, err := New(m, maze.Ends{}, Defaults)
	want := "red face, row 2, column 1 (2 cells): wall at rows 0 to 1, column 1 would hold it"
	if !errors.Is(err, ErrFallsApart) || !strings.Contains(err.Error(), want) {
		t.Fatalf("got %v", err)
	}
	b, err := New(parsed(t, open, ".*... .*... .**.. ..... .....", open), maze.Ends{}, Defaults)
	if err != nil {
		t.Fatal(err)
	}
	b.maze = m
	if pieces := readBack(t, b.SVG(), b.Kerf); pieces["left"].parts() != 2 || pieces["front"].parts() != 1 {
		t.Error("cut in spite of the error, the red face should be in two parts")
	}
}
