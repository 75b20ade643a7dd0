package suggest

import (
	"context"
	"fmt"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/words"
)

const (
	maxSurface = 1_000_000
	// maxOutlines bounds the memory for turning. A design that has more, in all its poses together, is only recolored.
	maxOutlines = 250_000
)

// outline is a cube's stickers before they are given colors.
type outline [54]symbol

func (o *outline) face(f cube.Face) *[9]symbol { return (*[9]symbol)(o[9*f:]) }

// site is what a cube shows when every painting has the same pose, as an index of an outline for each pose.
// A face depends on its own painting alone, so that gives the cube for any mix of poses.
type site [poses]int32

// geometry is all of a design that does not depend on its variant.
type geometry struct {
	paintings  []design.Painting
	paintingOn [6]int // by face
	given      coloring
	inks       []symbol    // those that show
	inksOf     [6][]symbol // the same by painting
	shown      [symbols]bool
	overrides  []override
	outlines   []outline
	sites      []site
	cubes      []int // of each site
	// posesOf lists for each painting the poses that are worth trying, from 0 on.
	posesOf [6][]pose
	// tooVaried is set if the design is past maxOutlines, and hidesColors if a pose was left out because
	// the shape would show other colors of the painting in it, or less of it.
	tooVaried, hidesColors bool
	// recolorsOverrides is set if some override has inks. Overrides never move, so no painting is turned then.
	recolorsOverrides bool
	// transforms are the rotations and reflections that keep the shape, rotations first.
	transforms []*transform
	// motions are the design's symmetry as it was given. They are found only for a design with a drawing.
	motions []motion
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

func geometryOf(ctx context.Context, d *design.Design, paintings []design.Painting, o Options) (*geometry, error) {
	exposed, err := countExposed(d.Layout())
	if err != nil {
		return nil, err
	}
	g := &geometry{paintings: paintings, given: coloringOf(paintings), outlines: []outline{{}}}
	for i, p := range paintings {
		for _, f := range p.Faces {
			g.paintingOn[f] = i
		}
	}
	g.findOverrides(d, o.RecolorOverrides)
	surface, known := make([]site, exposed), map[outline]int32{{}: 0}
	if err := g.trace(ctx, d, 0, surface, known); err != nil {
		return nil, err
	}
	// A painting alone has nothing to fit to, as on a one-sided wall.
	mayTurn := !o.NoTurn && !g.recolorsOverrides &&
		(len(paintings) > 1 || len(paintings) == 1 && (len(paintings[0].Faces) > 1 || len(g.overrides) > 0))
	for k := pose(1); k < poses && mayTurn && !g.tooVaried; k++ {
		if err := g.trace(ctx, d, k, surface, known); err != nil {
			return nil, err
		}
		g.tooVaried = len(g.outlines) > maxOutlines
	}
	siteAt := g.gather(d.Layout(), surface, mayTurn && !g.tooVaried)
	g.findInks()
	g.findPoses()
	return g, g.findTransforms(ctx, d.Layout(), siteAt)
}

// trace notes the outline of each exposed cube in one pose. It lays the design out with the nth ink of
// each painting in the nth color, so that a sticker's color tells its ink.
func (g *geometry) trace(ctx context.Context, d *design.Design, k pose, surface []site, known map[outline]int32) error {
	v := variant{poses: [6]pose{k, k, k, k, k, k}}
	for p := range g.paintings {
		copy(v.colors.of(p), everyColor.list())
	}
	probe, err := repainted(d, v.applied(g.paintings))
	if err != nil {
		return err
	}
	overrides, n := map[design.Position][]override{}, 0
	for _, o := range g.overrides {
		overrides[o.At] = append(overrides[o.At], o)
	}
	for c := range probe.Layout().Surface() {
		if err := ctx.Err(); err != nil {
			return err
		}
		o := g.outlineOf(c.Stickers(), overrides[c.At])
		index, isKnown := known[o]
		if !isKnown {
			index = int32(len(g.outlines))
			known[o], g.outlines = index, append(g.outlines, o)
		}
		surface[n][k] = index
		n++
	}
	return nil
}

func (g *geometry) outlineOf(probed cube.Stickers, overrides []override) (o outline) {
	for i, c := range probed {
		if c != cube.Free {
			o[i] = ink(g.paintingOn[i/9], int(c-cube.White))
		}
	}
	for _, override := range overrides {
		for i, isKept := range override.Keep {
			if !isKept {
				o.face(override.Face)[i] = override.symbols[override.Stickers[i]]
			}
		}
	}
	return o
}

// gather counts the cubes of each site, and returns which site each exposed cube is.
func (g *geometry) gather(l *design.Layout, surface []site, isTurned bool) map[design.Position]int32 {
	g.sites, g.cubes = []site{{}}, []int{l.Count() - len(surface)}
	known, siteAt := map[site]int32{{}: 0}, make(map[design.Position]int32, len(surface))
	for c := range l.Surface() {
		s := surface[len(siteAt)]
		if !isTurned {
			s = site(slices.Repeat(s[:1], len(s)))
		}
		index, isKnown := known[s]
		if !isKnown {
			index = int32(len(g.sites))
			known[s], g.sites, g.cubes = index, append(g.sites, s), append(g.cubes, 0)
		}
		siteAt[c.At] = index
		g.cubes[index]++
	}
	return siteAt
}

func (g *geometry) shownIn(k pose) (shown [symbols]bool) {
	for _, s := range g.sites {
		for _, symbol := range g.outlines[s[k]] {
			shown[symbol] = true
		}
	}
	return shown
}

func (g *geometry) findInks() {
	g.shown = g.shownIn(0)
	for s := firstInk; s < symbols; s++ {
		if g.shown[s] {
			g.inks, g.inksOf[s.painting()] = append(g.inks, s), append(g.inksOf[s.painting()], s)
		}
	}
}

// findPoses keeps the poses that can make a difference. Any cube can show one face, so of the poses
// that agree on all other cubes the first will do.
func (g *geometry) findPoses() {
	atEdges := slices.DeleteFunc(slices.Clone(g.sites), g.isOneFace)
	for k := range poses {
		shown := g.shownIn(k)
		for p := range g.paintings {
			agrees := func(earlier pose) bool {
				return !slices.ContainsFunc(atEdges, func(s site) bool { return g.differ(s, p, k, earlier) })
			}
			switch first, end := ink(p, 0), ink(p+1, 0); {
			case slices.ContainsFunc(g.posesOf[p], agrees):
			case !slices.Equal(shown[first:end], g.shown[first:end]) || g.painted(p, k) < g.painted(p, 0):
				g.hidesColors = true
			default:
				g.posesOf[p] = append(g.posesOf[p], k)
			}
		}
	}
}

// painted counts the stickers that a painting colors in a pose. One that has the outline of an uneven shape
// leaves some bare when it is flipped.
func (g *geometry) painted(painting int, k pose) (stickers int) {
	for i, s := range g.sites {
		for _, f := range g.paintings[painting].Faces {
			for _, symbol := range g.outlines[s[k]].face(f) {
				if symbol >= firstInk {
					stickers += g.cubes[i]
				}
			}
		}
	}
	return stickers
}

// differ reports whether two poses of a painting differ on a site.
func (g *geometry) differ(s site, painting int, a, b pose) bool {
	return slices.ContainsFunc(g.paintings[painting].Faces, func(f cube.Face) bool {
		return *g.outlines[s[a]].face(f) != *g.outlines[s[b]].face(f)
	})
}

// isOneFace reports whether at most one face is painted, whatever the poses. Any cube can show that, in any colors.
func (g *geometry) isOneFace(s site) bool {
	painted := 0
	for _, f := range cube.Faces() {
		if slices.ContainsFunc(s[:], func(index int32) bool { return *g.outlines[index].face(f) != [9]symbol{} }) {
			painted++
		}
	}
	return painted <= 1
}

// pattern returns what a site shows in a variant. A painting whose pose is undecided has no colors yet.
func (g *geometry) pattern(s *site, v *variant) (pattern cube.Stickers) {
	for f, p := range g.paintingOn {
		for i, symbol := range g.outlines[s[v.poses[p]%poses]].face(cube.Face(f)) {
			pattern[9*f+i] = v.colors[symbol]
		}
	}
	return pattern
}

// fixedColors returns the colors of the overrides that no suggestion changes.
func (g *geometry) fixedColors() (fixed colorSet) {
	for _, c := range cube.Colors() {
		if g.shown[c] {
			fixed |= setOf(c)
		}
	}
	return fixed
}

// inkSet returns the colors that a painting shows now.
func (g *geometry) inkSet(painting int) (set colorSet) {
	for _, s := range g.inksOf[painting] {
		set |= setOf(g.given[s])
	}
	return set
}
