package mesh

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/voxel"
)

// soup is triangles that share nothing.
type soup [][3]point

// sheet covers a surface that is given for u and v from 0 to 1.
func sheet(columns, rows int, at func(u, v float64) point) (s soup) {
	corner := func(i, j int) point { return at(float64(i)/float64(columns), float64(j)/float64(rows)) }
	for i := range columns {
		for j := range rows {
			a, b, c, d := corner(i, j), corner(i+1, j), corner(i+1, j+1), corner(i, j+1)
			s = append(s, [3]point{a, b, c}, [3]point{a, c, d})
		}
	}
	return s
}

func ball(middle point, radius float64, rows int) soup {
	return sheet(2*rows, rows, func(u, v float64) point {
		r := radius * math.Sin(math.Pi*v)
		return point{middle[0] + r*math.Cos(2*math.Pi*u), middle[1] + radius*math.Cos(math.Pi*v), middle[2] + r*math.Sin(2*math.Pi*u)}
	})
}

// ring stands upright, facing the front.
func ring(radius, tube float64) soup {
	return sheet(32, 8, func(u, v float64) point {
		r := radius + tube*math.Cos(2*math.Pi*v)
		return point{r * math.Cos(2*math.Pi*u), r * math.Sin(2*math.Pi*u), tube * math.Sin(2*math.Pi*v)}
	})
}

// box has two triangles for each side, in the order of space.Frames.
func box(low, high point) (s soup) {
	for _, frame := range space.Frames {
		s = append(s, sheet(1, 1, func(u, v float64) (p point) {
			for axis, side := range frame.Normal.Add(frame.Down.Scale(int(2*u - 1))).Add(frame.Right.Scale(int(2*v - 1))) {
				p[axis] = [2]point{low, high}[(side+1)/2][axis]
			}
			return p
		})...)
	}
	return s
}

func (s soup) moved(move func(point) point) (moved soup) {
	for _, t := range s {
		moved = append(moved, [3]point{move(t[0]), move(t[1]), move(t[2])})
	}
	return moved
}

// tilted turns the triangles about the x axis and then about the y axis.
func (s soup) tilted(a, b float64) soup {
	return s.moved(func(p point) point {
		y, z := p[1]*math.Cos(a)-p[2]*math.Sin(a), p[1]*math.Sin(a)+p[2]*math.Cos(a)
		return point{p[0]*math.Cos(b) + z*math.Sin(b), y, z*math.Cos(b) - p[0]*math.Sin(b)}
	})
}

func (s soup) flipped(every int) soup {
	s = append(soup{}, s...)
	for i := 0; i < len(s); i += every {
		s[i][0], s[i][1] = s[i][1], s[i][0]
	}
	return s
}

func (s soup) binarySTL() []byte {
	content := binary.LittleEndian.AppendUint32(fmt.Appendf(nil, "%-80s", "solid, but binary"), uint32(len(s)))
	for _, t := range s {
		for _, p := range [4]point{{}, t[0], t[1], t[2]} {
			for _, x := range p {
				content = binary.LittleEndian.AppendUint32(content, math.Float32bits(float32(x)))
			}
		}
		content = append(content, 0, 0)
	}
	return content
}

func (s soup) textSTL() string {
	text := "solid thing\n"
	for _, t := range s {
		text += " facet normal 0 0 0\n  outer loop\n"
		for _, p := range t {
			text += fmt.Sprintf("   vertex %e %e %e\n", p[0], p[1], p[2])
		}
		text += "  endloop\n endfacet\n"
	}
	return text + "endsolid thing\n"
}

func (s soup) filled(t testing.TB, target voxel.Target) voxel.Figure {
	t.Helper()
	m, err := ReadSTL("m.stl", bytes.NewReader(s.binarySTL()), voxel.YUp)
	return mustFill(t, m, err, target)
}

func mustFill(t testing.TB, m *Mesh, err error, target voxel.Target) (f voxel.Figure) {
	t.Helper()
	if err == nil {
		f, err = m.Fill(t.Context(), target)
	}
	if err != nil {
		t.Fatal(err)
	}
	if low, size := f.Bounds(); low != (space.Vec{}) || size != f.Size() || target.Height > 0 && size[1] != target.Height {
		t.Fatalf("for %+v, the cubes are %v from %v in a box of %v", target, size, low, f.Size())
	}
	return f
}

// drawing has the layers from the bottom up, between bars, and in each the rows from the back.
func drawing(s *voxel.Solid) string {
	var text strings.Builder
	for p := range voxel.Between(space.Vec{}, s.Size().Add(space.Vec{-1, -1, -1})) {
		if p[0] == 0 && p[2] > 0 {
			text.WriteByte(' ')
		} else if p[0] == 0 && p[1] > 0 {
			text.WriteByte('|')
		}
		text.WriteString(map[bool]string{true: "X", false: "."}[s.Has(p)])
	}
	return text.String()
}

// handles counts the holes through a solid without cavities, by Euler's formula.
func handles(s *voxel.Solid) int {
	euler := 0
	for p := range s.Cells() {
		for step := range voxel.Between(space.Vec{}, space.Vec{1, 1, 1}) {
			full := 1 - 2*(step.Dot(step)%2)
			for q := range voxel.Between(p, p.Add(step)) {
				if !s.Has(q) {
					full = 0
				}
			}
			euler += full
		}
	}
	parts, _ := s.Parts()
	return parts - euler
}

// peepholes counts the holes that one can see through from the front.
func peepholes(s *voxel.Solid) int {
	size := s.Size()
	air := voxel.FromCells(space.Vec{size[0] + 2, size[1] + 2, 1}, func(p space.Vec) bool {
		for z := range size[2] {
			if s.Has(space.Vec{p[0] - 1, p[1] - 1, z}) {
				return false
			}
		}
		return true
	})
	parts, _ := air.Parts()
	return parts - 1
}
