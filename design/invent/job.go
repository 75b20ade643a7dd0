package invent

import (
	"cmp"
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"sync"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/solver/allot"
	"github.com/cubeloom/cubeloom/internal/solver/pieces"
)

// job is the options after they were checked, with their defaults filled in.
type job struct {
	Options
	// base has the shape and the cubes, and no paintings.
	base      *design.Design
	surface   *surface
	supply    *allot.Supply
	fitter    *fitter
	colorSets []colorSet
	// askedColors is Colors before its default was filled in.
	askedColors int
	// mirrors returns where each plane mirror of the shape puts the stickers.
	mirrors func() [][]int
}

func newJob(o Options) (*job, error) {
	if o.Symmetry > None {
		return nil, fmt.Errorf("%v is not a symmetry", o.Symmetry)
	}
	base, err := o.blank()
	if err != nil {
		return nil, err
	}
	j := &job{Options: o, base: base, supply: allot.SupplyOf(base)}
	if j.surface, err = surfaceOf(base, o.painted()); err != nil {
		return nil, err
	}
	j.fitter, j.askedColors = newFitter(j.surface, j.supply, j.supply.KindsAtHand()), o.Colors
	if err := j.chooseColors(); err != nil {
		return nil, err
	}
	if lacking := j.supply.Lacks(base.Layout().Count()); lacking > 0 {
		return nil, noDesign("the inventory is %s short of the shape", words.Count(lacking, "cube"))
	}
	j.mirrors = sync.OnceValue(j.surface.planeMirrors)
	return j, nil
}

// withOneKind returns the job of designing for the commonest kind of cube alone.
func (j job) withOneKind() (*job, error) {
	j.fitter = newFitter(j.surface, j.supply, commonestKind(j.supply))
	j.Colors, j.colorSets = j.askedColors, nil
	return &j, j.chooseColors()
}

// blank returns the design to paint on.
func (o Options) blank() (blank *design.Design, err error) {
	var spec design.Spec
	size := cmp.Or(o.Size, defaultSize)
	if o.Like != nil {
		if o.Like.Layout().Count() == 0 {
			return nil, errors.New("the design has no cubes; make it with design.New or design.Load")
		}
		spec, size = o.Like.Spec(), cmp.Or(o.Size, o.Like.Layout().Size())
	}
	if o.Size != [3]int{} || spec.Shape.Kind == design.WallShape || spec.Shape.Kind == design.CubeShape {
		spec.Shape = design.Shape{Kind: design.BoxShape, Size: size}
	}
	spec.Scheme = cmp.Or(o.Scheme, spec.Scheme, cube.Western())
	spec.Seeds, spec.Iterations, spec.Paintings, spec.Overrides = nil, nil, []design.Painting{}, nil
	if blank, err = design.New(spec); err != nil || o.MirrorCubes == nil {
		return blank, err
	}
	if *o.MirrorCubes < 0 {
		return nil, fmt.Errorf("the number of mirror cubes must be 0 or more, not %d", *o.MirrorCubes)
	}
	cubes := blank.Layout().Count()
	blank.Inventory = []design.Stock{{Scheme: spec.Scheme, Cubes: cubes}}
	if *o.MirrorCubes > 0 {
		mirrors := design.Stock{Scheme: spec.Scheme.Mirror(), Cubes: min(*o.MirrorCubes, cubes)}
		blank.Inventory = append(blank.Inventory, mirrors)
	}
	return blank, nil
}

// painted returns the directions to paint: the front of a wall,
// and all of a solid but an underside that Like leaves free.
func (o Options) painted() []cube.Face {
	_, likeWall := o.Like.Layout().Wall()
	if o.Size[2] == 1 || o.Size == [3]int{} && o.Like != nil && likeWall {
		return []cube.Face{cube.Front}
	}
	var used [6]bool
	for _, p := range o.Like.Layout().Patterns() {
		for _, f := range pieces.Painted(&p.Stickers) {
			used[f] = true
		}
	}
	all := cube.Faces()
	return slices.DeleteFunc(all[:], func(f cube.Face) bool { return f == cube.Down && used[cube.Up] && !used[f] })
}

// chooseColors settles the number of colors, and lists the sets of that many colors that the shape can show.
func (j *job) chooseColors() error {
	all := cube.Colors()
	allowed := setOf(all[:]...) &^ setOf(j.base.Suppress...)
	for _, c := range j.Among {
		if !slices.Contains(all[:], c) || !allowed.has(c) {
			return fmt.Errorf("%v is not among the colors that the design may show", c)
		}
	}
	if len(j.Among) > 0 {
		allowed = setOf(j.Among...)
		j.Colors = cmp.Or(j.Colors, allowed.count())
	}
	fewest, barest := 2, design.Position{}
	for _, b := range j.surface.cubes {
		if len(b.faces) > fewest {
			fewest, barest = len(b.faces), b.at
		}
	}
	if j.Colors == 0 {
		j.Colors = max(min(j.usualColors(), allowed.count()), fewest)
	}
	switch {
	case j.Colors < 2 || j.Colors > len(all):
		return fmt.Errorf("the number of colors must be from 2 to 6, not %d", j.Colors)
	case fewest > 3 && min(j.Colors, allowed.count()) < fewest:
		return noDesign("the cube at %v shows %d faces, whose centers differ, so it takes at least %d colors; "+
			"allow so many, or make the shape thicker wherever a cube shows opposite faces", barest, fewest, fewest)
	case j.Colors < fewest:
		return noDesign("the cube at %v shows 3 faces, whose centers differ, so it takes at least 3 colors; only a wall can have two", barest)
	case j.Colors > allowed.count():
		return noDesign("it is to show %d colors, but only %d are allowed", j.Colors, allowed.count())
	}
	for set := range allowed + 1 {
		if set&^allowed == 0 && set.count() == j.Colors && (!j.surface.showsCorner() || j.makesCorner(set)) {
			j.colorSets = append(j.colorSets, set)
		}
	}
	if j.colorSets == nil {
		return noDesign("no corner of a %v cube has three of these colors; take one of each opposite pair", j.base.Scheme)
	}
	if j.surface.isRugged {
		return j.narrowColorSets()
	}
	return nil
}

// usualColors is the number of colors when none is asked for.
func (j *job) usualColors() int {
	switch {
	case j.surface.isWall && j.Dimension != 0:
		return 2
	case j.surface.isWall:
		return 3
	case j.surface.isRugged:
		return j.surface.solvedColors()
	case j.surface.isThin() || !j.hasBothHands():
		return 6
	case j.Symmetry == QuarterTurns:
		return 4
	}
	return 3
}

// makesCorner reports whether the set has a color of each opposite pair.
func (j *job) makesCorner(set colorSet) bool {
	for f := range cube.Down {
		if set&setOf(j.base.Scheme.Color(f), j.base.Scheme.Color(f.Opposite())) == 0 {
			return false
		}
	}
	return true
}

// hasBothHands reports whether there are cubes of more than one kind, so that a corner may have a mirror image.
func (j *job) hasBothHands() bool { return bits.OnesCount32(uint32(j.fitter.usable)) > 1 }

// needsCounterchange reports whether a symmetry, or fewer than six colors, puts one color on opposite sides, and there
// are no mirror cubes for the corners.
func (j *job) needsCounterchange(symmetry Symmetry) bool {
	return j.surface.showsCorner() && !j.hasBothHands() && !j.surface.isCoat(symmetry) &&
		(symmetry == HalfTurns || symmetry == None && j.Colors < j.surface.solvedColors())
}

// groupFor returns a symmetry's group on this surface. It fails if the shape or the cubes rule the symmetry out.
func (j *job) groupFor(symmetry Symmetry) (*group, error) {
	g, err := symmetry.groupOn(j.surface)
	if err == nil && g.reflects() && j.surface.showsCorner() && !j.hasBothHands() {
		return nil, noDesign("the symmetry %q takes mirror cubes, and there are none: the mirror image of a corner "+
			"is on no cube of the same scheme. Allow some (four for a box), or ask for half-turns", symmetry)
	}
	if err == nil && symmetry == Cycle && j.surface.isBox && j.needsCounterchange(None) {
		return nil, noDesign("the symmetry %q takes six colors or mirror cubes: the two corners on its axis would show "+
			"the same three colors in opposite orders. Allow either, or ask for half-turns", symmetry)
	}
	return g, err
}

// planeMirrors returns where each reflection in a plane that keeps the surface puts its stickers.
func (s *surface) planeMirrors() (mirrors [][]int) {
	for t := space.Rotations; t < space.Transforms; t++ {
		if t.Then(t) != 0 || t == space.Reversal(true, true, true) {
			continue
		}
		if images, ok := s.moved(t); ok {
			mirrors = append(mirrors, images)
		}
	}
	return mirrors
}
