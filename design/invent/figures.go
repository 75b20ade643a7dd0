package invent

// family is a kind of figure.
type family struct {
	name string
	draw func(pen) figure
}

// families returns the kinds of figure that suit a surface, a symmetry and a number of colors.
// Some are listed twice, to be picked more often.
func families(s *surface, symmetry Symmetry, colors int) []family {
	if s.isRugged {
		return ruggedFamilies
	}
	mirrored := []family{
		{"Bands", bands}, {"Stars", loneStars}, {"Rosettes", rosettes}, {"Weave", weave}, {"Stars", stars},
		{"Lattice", lattice}, {"Medallions", medallions}, {"Stars", loneStars}, {"Links", links},
	}
	handed := []family{{"Windmills", windmills}, {"Stars", facetedStars}, {"Windmills", windmills}}
	if s.reach() > 8 {
		// On a smaller face, rings that pass over and under each other break up.
		handed = append(handed, family{"Links", links})
	}
	if symmetry != QuarterTurns {
		handed = append(handed, family{"Knot", knot}, family{"Plait", plait})
	}
	if !s.isBox && !s.isWall {
		// Steps and hollows cut through the folded figure, so it must be a solid one.
		mirrored = []family{{"Bands", solidBands}, {"Bands", solidBands}, {"Ripples", ripples}, {"Weave", weave}}
	}
	if s.isThin() {
		mirrored = append(mirrored, family{"Trellis", trellis}, family{"Trellis", trellis})
	}
	// Sashes cross the corners at a slant, and real cubes cannot show those corners in four colors or fewer.
	if !s.isWall && colors > 4 && (symmetry == Inversion || symmetry == Cycle || symmetry == None) {
		handed = append(handed, family{"Sashes", sashes})
	}
	switch {
	case symmetry == Mirrors || symmetry == UprightMirrors:
		return mirrored
	case symmetry.forbidsMirrors():
		return handed
	}
	return append(mirrored, handed...)
}

// stars spread from the middle of each face until they run over the edges, or meet others there.
func stars(p pen) figure {
	shape, stripes := p.star(), p.stripes(3, 5)
	if p.IntN(2) == 0 {
		return func(s foldedPoint) tone { return stripes(shape(s.u, s.v)) }
	}
	other, around, lag := pick(p.Rand, shape, diamond), p.onRim(), p.percent(20, 80)
	return func(s foldedPoint) tone { return stripes(min(shape(s.u, s.v), other.radius(around, s)+lag)) }
}

// loneStars are one large star of eight points on each face, and an emblem over each edge or corner.
func loneStars(p pen) figure {
	point := p.percent(35, 60)
	heart := p.emblem(pick[outline](p.Rand, diamond, eightPoint, cross), place{}, p.between(0, point+1))
	rim := p.emblem(pick[outline](p.Rand, diamond, diamond, square, eightPoint), p.onRim(), p.percent(15, 55))
	filling, split := pick(p.Rand, ground, p.apart()), p.IntN(3) == 0
	return func(s foldedPoint) tone {
		switch {
		case max(s.v-s.u, s.u) > point || s.u == 0 && s.v > point:
			return rim(s)
		case split && (s.u == 0 || s.u == s.v) || !split && heart(s) != ground:
			return filling
		}
		return first
	}
}

// rosettes are flowers with rings around them.
func rosettes(p pen) figure {
	shape := p.petals()
	if p.IntN(2) == 0 {
		stripes := p.stripes(2, 3)
		return func(s foldedPoint) tone { return stripes(shape(s.u, s.v)) }
	}
	rim := p.emblem(pick[outline](p.Rand, circle, diamond), p.onRim(), p.percent(30, 70))
	return p.amid(rim, shape, p.percent(60, 100))
}

// medallions are an emblem on each face, and another folded over each edge or corner.
func medallions(p pen) figure {
	rim := p.emblem(pick(p.Rand, p.star(), diamond, diamond, octagon), p.onRim(), p.percent(35, 85))
	return p.amid(rim, pick(p.Rand, p.star(), p.star(), diamond, cross), p.percent(55, 115))
}

// bands run diagonally round the solid, and close to diamonds or crosses on the faces.
func bands(p pen) figure {
	stripes, turn := p.stripes(2, 4), p.percent(30, 75)
	return pick[figure](p.Rand,
		func(s foldedPoint) tone { return stripes(s.u + s.v) },
		func(s foldedPoint) tone { return stripes(s.v - s.u) },
		func(s foldedPoint) tone { return stripes(s.u + abs(s.v-turn)) },
		func(s foldedPoint) tone { return stripes(abs(s.u-turn) + abs(s.v-turn)) },
		func(s foldedPoint) tone { return stripes(s.v + abs(s.u-turn)) },
	)
}

// lattice is diagonal bars that cross, with a jewel in each opening.
func lattice(p pen) figure {
	half, bar := max(p.percent(45, 110), 3), p.width(1, 2)
	shift, gap := pick(p.Rand, 0, half), p.width(1, 3)
	return func(s foldedPoint) tone {
		switch fromBar := min(zigzag(s.u+s.v+shift, half), zigzag(s.v-s.u+shift, half)); {
		case fromBar < bar:
			return first
		case fromBar >= bar+gap:
			return p.other
		}
		return ground
	}
}

// weave is straight ribbons round the solid, which pass over and under each other.
func weave(p pen) figure {
	half := p.width(1, 2)
	pitch := 2*half + 1 + p.width(2, 5)
	start := pick(p.Rand, 0, 0, pitch/2)
	core, edging := second, first
	if p.other == first {
		// Bare ground beside a ribbon shows where it passes over another.
		half, core, edging = half+1, first, ground
		pitch, start = pitch+1, min(start, 1)*(pitch+1)/2
	}
	return func(s foldedPoint) tone {
		top, bottom := s.across+start, s.up+start
		if ((top+pitch/2)/pitch+(bottom+pitch/2)/pitch)%2 == 1 {
			top, bottom = bottom, top
		}
		for _, distance := range [2]int{top, bottom} {
			switch fromMiddle := abs((distance+pitch/2)%pitch - pitch/2); {
			case fromMiddle < half:
				return core
			case fromMiddle == half:
				return edging
			}
		}
		return ground
	}
}
