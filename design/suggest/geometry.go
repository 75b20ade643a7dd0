package suggest

import (
	"context"
	"fmt"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/space"
	"github.com/cubeloom/cubeloom/internal/words"
)

const maxSurface = 1_000_000

// symbol is what decides a sticker's color: a cube.Color that is fixed, or one
// of the (at most two) colors of one of the (at most six) paintings.
type symbol uint8

const (
	firstVariable = symbol(cube.Green + 1)
	symbols       = firstVariable + 12
)

func variable(painting, color int) symbol { return firstVariable + symbol(2*painting+color) }

// coloring gives each symbol its color.
type coloring [symbols]cube.Color

func coloringOf(paintings []design.Painting) (c coloring) {
	for s := range firstVariable {
		c[s] = cube.Color(s)
	}
	for i, p := range paintings {
		copy(c[variable(i, 0):], p.Colors)
	}
	return c
}

func (c *coloring) applied(paintings []design.Painting) []design.Painting {
	painted := slices.Clone(paintings)
	for i, p := range painted {
		painted[i].Colors = slices.Clone(c[variable(i, 0):][:len(p.Colors)])
	}
	return painted
}

// outline is a cube's stickers before they are given colors.
type outline [54]symbol

// geometry is all of a design that does not depend on its coloring.
type geometry struct {
	outlines []outline
	cubes    []int // of each outline
	shown    [symbols]bool
	// turnings lists, for each rotation that keeps the shape, which symbols land on which.
	turnings [][][2]symbol
}

func countExposed(l *design.Layout) (exposed int, err error) {
	for range l.Surface() {
		exposed++
		if exposed > maxSurface {
			return 0, fmt.Errorf("this design is past the limit of %s exposed cubes for suggestions; try a lower iteration",
				words.Number(maxSurface))
		}
	}
	return exposed, nil
}

// geometryOf paints the design twice, in colors that differ everywhere: a
// sticker that stays the same is fixed, and any other tells which variable it is.
func geometryOf(ctx context.Context, d *design.Design, paintings []design.Painting) (*geometry, error) {
	exposed, err := countExposed(d.Layout())
	if err != nil {
		return nil, err
	}
	var probes [2]*design.Layout
	for i, pair := range [2][2]cube.Color{{cube.White, cube.Yellow}, {cube.Red, cube.Orange}} {
		var c coloring
		for p := range paintings {
			c[variable(p, 0)], c[variable(p, 1)] = pair[0], pair[1]
		}
		probe, err := repainted(d, c.applied(paintings))
		if err != nil {
			return nil, err
		}
		probes[i] = probe.Layout()
	}
	var paintingOn [6]int
	for i, p := range paintings {
		for _, f := range p.Faces {
			paintingOn[f] = i
		}
	}
	g := &geometry{outlines: []outline{{}}, cubes: []int{probes[0].Count()}}
	index, outlineAt := map[outline]int32{{}: 0}, make(map[design.Position]int32, exposed)
	for c := range probes[0].Surface() {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		other, _ := probes[1].At(c.At)
		first, second := c.Stickers(), other.Stickers()
		var o outline
		for i := range o {
			if o[i] = symbol(first[i]); first[i] != second[i] {
				o[i] = variable(paintingOn[i/9], int(first[i]-cube.White))
			}
			g.shown[o[i]] = true
		}
		if _, known := index[o]; !known {
			index[o], g.outlines, g.cubes = int32(len(g.outlines)), append(g.outlines, o), append(g.cubes, 0)
		}
		outlineAt[c.At] = index[o]
		g.cubes[0]--
		g.cubes[index[o]]++
	}
	for t := range space.Rotations {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if landings, ok := g.turned(t, probes[0].Size(), outlineAt); ok {
			g.turnings = append(g.turnings, landings)
		}
	}
	return g, nil
}

func (g *geometry) turned(t space.Transform, size space.Vec, outlineAt map[design.Position]int32) (landings [][2]symbol, keepsShape bool) {
	if t.Size(size) != size {
		return nil, false
	}
	var lands [symbols][symbols]bool
	met := map[[2]int32]bool{}
	for p, from := range outlineAt {
		to, ok := outlineAt[design.Position(t.Cell(space.Vec(p), size))]
		if !ok {
			return nil, false
		}
		if !met[[2]int32{from, to}] {
			met[[2]int32{from, to}] = true
			for i, s := range space.Stickers(t, g.outlines[from]) {
				lands[s][g.outlines[to][i]] = true
			}
		}
	}
	for from := range symbols {
		for to := range symbols {
			if lands[from][to] {
				landings = append(landings, [2]symbol{from, to})
			}
		}
	}
	return landings, true
}

// alike reports whether turning the design makes one coloring into the other.
func (g *geometry) alike(a, b *coloring) bool {
	return slices.ContainsFunc(g.turnings, func(landings [][2]symbol) bool {
		return !slices.ContainsFunc(landings, func(l [2]symbol) bool { return a[l[0]] != b[l[1]] })
	})
}

func (g *geometry) colorCount(c *coloring) int {
	var painted [7]bool
	count := 0
	for s, shown := range g.shown {
		if shown && c[s] != cube.Free && !painted[c[s]] {
			painted[c[s]], count = true, count+1
		}
	}
	return count
}
