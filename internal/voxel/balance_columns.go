package voxel

import (
	"cmp"
	"math"
	"slices"
)

// Column is the cells at X and Z from the table up to a part, which are Height many.
type Column struct{ X, Z, Height int }

func (c Column) center() point { return point{int64(2*c.X + 1), int64(2*c.Z + 1)} }

// Remedy is how to stop a Fall.
type Remedy struct {
	Fall
	// Columns make the part stand once they are cells of it. They touch no other part, and there are none if such
	// columns cannot do it.
	Columns []Column
	// IsFewest says that no columns with fewer cells would do. It is false if the search was cut short.
	IsFewest bool
	// NeedsWeight says that the part would still fall if the columns weighed nothing.
	NeedsWeight bool
}

// Remedies returns the Falls, each with its remedy.
func (s *Solid) Remedies(heavy *Solid) []Remedy { return s.remedies(heavy, sharedWork) }

func (s *Solid) remedies(heavy *Solid, work int) (remedies []Remedy) {
	if s.IsBox() {
		return nil
	}
	labels := s.label(ByFace)
	falls := s.falls(heavy, labels)
	if falls == nil {
		return nil
	}
	places := s.columnPlaces(labels, falls)
	for _, fall := range falls {
		search := columnSearch{work: work + workPerPlace*len(places[fall.part])}
		remedies = append(remedies, search.remedy(fall, places[fall.part]))
		work = max(min(work, search.work), 0)
	}
	return remedies
}

// ceiling is what is above one square of the table: its lowest cell with that cell's part, and the height of the
// lowest cell of any other part.
type ceiling struct{ height, part, otherHeight int32 }

const openSky = math.MaxInt32

// ceilings returns one for each square, back row first. It visits only the cells that have none beneath them.
func (s *Solid) ceilings(labels []int32) []ceiling {
	all := slices.Repeat([]ceiling{{openSky, -1, openSky}}, s.size[0]*s.size[2])
	for y, z := range s.rows() {
		below := s.row(y-1, z)
		for i, end := s.span(y, z); i < end; i++ {
			for x := s.runs[i].From; x < s.runs[i].To; x++ {
				for len(below) > 0 && below[0].To <= x {
					below = below[1:]
				}
				switch c := &all[z*s.size[0]+int(x)]; {
				case len(below) > 0 && below[0].From <= x:
					x = below[0].To - 1
				case c.height == openSky:
					c.height, c.part = int32(y), labels[i]
				case c.part != labels[i]:
					c.otherHeight = min(c.otherHeight, int32(y))
				}
			}
		}
	}
	return all
}

// columnPlaces returns, for each part that falls, the columns beneath it that touch no other part. Those of two parts
// cannot touch each other either, since the higher one would touch the cell on the lower one.
func (s *Solid) columnPlaces(labels []int32, falls []Fall) map[int32][]Column {
	places := make(map[int32][]Column, len(falls))
	for _, fall := range falls {
		places[fall.part] = nil
	}
	ceilings, width, depth := s.ceilings(labels), s.size[0], s.size[2]
	for i, c := range ceilings {
		if c.height == 0 || c.height == openSky {
			continue
		}
		touches := func(x, z int) bool {
			if x < 0 || x >= width || z < 0 || z >= depth {
				return false
			}
			beside := ceilings[z*width+x]
			return beside.otherHeight < c.height || beside.part != c.part && beside.height < c.height
		}
		x, z := i%width, i/width
		if known, isFalling := places[c.part]; isFalling && !touches(x-1, z) && !touches(x+1, z) && !touches(x, z-1) && !touches(x, z+1) {
			places[c.part] = append(known, Column{x, z, int(c.height)})
		}
	}
	return places
}

func inRowOrder(a, b Column) int { return cmp.Or(a.Z-b.Z, a.X-b.X) }
