package voxel

// Samples turn a model of any form into cubes. A cell is cut into 3×3×3 parts, and for each part
// they record whether its middle is inside the model, and whether the model touches it at all.
//
//  1. The body is the cells whose middles are inside. That neither fattens nor thins a thick shape,
//     but a leg that is thinner than a cube can pass between the middles.
//  2. A thick shape does not reach beyond the middles of the cells around its body, so whatever does is thin.
//     A cell is added if the thin matter in and around it has its center of gravity there (thin.go).
//  3. Each foot gets a cell on the table, and the top gets one too.
//  4. Cells that the model joins are joined face to face, through cells that it touches (join.go).
//
//	  the model       step 1       steps 2 to 4
//	 ▄███▄            X X X          X X X
//	 █████╲           X X X          X X X X
//	 ▏   ▕ ╲                         X   X X
//	 ▏   ▕                           X   X
//
// If the model is its own mirror image to within a part, each cell is added together with its image.

import (
	"context"
	"iter"
	"math/bits"

	"github.com/cubeloom/cubeloom/internal/base/pause"
	"github.com/cubeloom/cubeloom/internal/base/space"
)

// Fine is the number of parts along each side of a cell.
const Fine = 3

// parts is a set of a cell's parts, with the bit x + 3z + 9y for each.
type parts uint32

const (
	middlePart parts = 1 << 13
	allParts   parts = 1<<27 - 1
)

var (
	partStride = space.Vec{1, 9, 3}
	// lowParts has, for each axis, the nine parts at its low end.
	lowParts = [3]parts{0o111111111, 0o000000777, 0o007007007}
	ones     = space.Vec{1, 1, 1}
)

func (m parts) count() int { return bits.OnesCount32(uint32(m)) }

// slab returns those of the parts that are at place i, from 0 to 2, along an axis.
func (m parts) slab(axis, i int) parts { return m & (lowParts[axis] << (i * partStride[axis])) }

func (m parts) mirrored(axis int) parts {
	shift := 2 * partStride[axis]
	return m.slab(axis, 0)<<shift | m.slab(axis, 1) | m.slab(axis, 2)>>shift
}

// Samples are what is known of a model that is stretched over a box of cells.
type Samples struct {
	size            space.Vec
	inside, touched []parts
	kept            []bool
	mirrors         []int // the axes that the model's symmetries reverse
}

// NewSamples returns the samples of an empty box.
func NewSamples(size space.Vec) *Samples {
	n := size[0] * size[1] * size[2]
	return &Samples{size: size, inside: make([]parts, n), touched: make([]parts, n), kept: make([]bool, n)}
}

// Between yields the points of a box, both of whose corners belong to it, in the order of Cells.
func Between(low, high space.Vec) iter.Seq[space.Vec] {
	return func(yield func(space.Vec) bool) {
		for y := low[1]; y <= high[1]; y++ {
			for z := low[2]; z <= high[2]; z++ {
				for x := low[0]; x <= high[0]; x++ {
					if !yield(space.Vec{x, y, z}) {
						return
					}
				}
			}
		}
	}
}

func (s *Samples) cells() iter.Seq[space.Vec] {
	return Between(space.Vec{}, s.size.Add(ones.Scale(-1)))
}

func around(p space.Vec) iter.Seq[space.Vec] { return Between(p.Add(ones.Scale(-1)), p.Add(ones)) }

func (s *Samples) index(p space.Vec) int { return (p[1]*s.size[2]+p[2])*s.size[0] + p[0] }

func (s *Samples) holds(p space.Vec) bool {
	return uint(p[0]) < uint(s.size[0]) && uint(p[1]) < uint(s.size[1]) && uint(p[2]) < uint(s.size[2])
}

func (s *Samples) has(p space.Vec) bool { return s.holds(p) && s.kept[s.index(p)] }

// matter returns the parts of a cell that the model touches.
func (s *Samples) matter(p space.Vec) parts {
	if !s.holds(p) {
		return 0
	}
	return s.touched[s.index(p)]
}

func (s *Samples) locate(part space.Vec) (cell int, bit parts) {
	return s.index(space.Vec{part[0] / Fine, part[1] / Fine, part[2] / Fine}), 1 << (part[0]%Fine + 9*(part[1]%Fine) + 3*(part[2]%Fine))
}

// Inside records that the parts of a row with from ≤ x < to have their middles inside the model.
func (s *Samples) Inside(from, to, y, z int) {
	first, bit := s.locate(space.Vec{0, y, z})
	for x := from; x < to; {
		n := min(Fine-x%Fine, to-x)
		row := bit * (1<<n - 1) << (x % Fine)
		s.inside[first+x/Fine] |= row
		s.touched[first+x/Fine] |= row
		x += n
	}
}

// Touch records that the model's surface passes through a part.
func (s *Samples) Touch(part space.Vec) {
	cell, bit := s.locate(part)
	s.touched[cell] |= bit
}

// Touches reports whether the model is known to touch a part, which may lie outside the box.
func (s *Samples) Touches(part space.Vec) bool {
	if min(part[0], part[1], part[2]) < 0 {
		return false
	}
	_, bit := s.locate(part)
	return s.matter(space.Vec{part[0] / Fine, part[1] / Fine, part[2] / Fine})&bit != 0
}

// Seal takes the air that the model shuts in for its inside. It fills a surface that is too cracked for rays.
func (s *Samples) Seal() {
	matter := Build(s.size.Scale(Fine), func(runs []Run, y, z int) []Run {
		pause.Tick()
		first := len(runs)
		cell, bit := s.locate(space.Vec{0, y, z})
		for x, touched := range s.touched[cell : cell+s.size[0]] {
			for i := 0; i < Fine && touched != 0; i++ {
				if at := int32(Fine*x + i); touched&(bit<<i) != 0 {
					runs = joined(runs, first, Run{at, at + 1})
				}
			}
		}
		return runs
	})
	filled, air := matter.Filled(), matter.complement(func(int32) bool { return true })
	var shut []Run
	for y, z := range matter.rows() {
		shut = appendShared(shut[:0], filled.row(y, z), air.row(y, z))
		for _, run := range shut {
			s.Inside(int(run.From), int(run.To), y, z)
		}
	}
}

// Solid chooses the cubes, and uses the samples up. If the model reaches each side of the box, so do they.
func (s *Samples) Solid(ctx context.Context) (*Solid, error) {
	for _, step := range []func(){s.findMirrors, s.keepBody, s.keepThinParts, s.keepEnds, s.joinNeighbors, s.joinGroups} {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		step()
	}
	return FromCells(s.size, s.has), nil
}

func (s *Samples) image(p space.Vec, axis int) space.Vec {
	p[axis] = s.size[axis] - 1 - p[axis]
	return p
}

// keep adds a cell and its mirror images.
func (s *Samples) keep(p space.Vec) {
	if i := s.index(p); !s.kept[i] {
		s.kept[i] = true
		for _, axis := range s.mirrors {
			s.keep(s.image(p, axis))
		}
	}
}

// findMirrors also evens out what rounding has left unlike on the two sides of a mirror.
func (s *Samples) findMirrors() {
	for axis := range s.size {
		if !s.isMirrored(axis) {
			continue
		}
		s.mirrors = append(s.mirrors, axis)
		for p := range s.cells() {
			if i, j := s.index(p), s.index(s.image(p, axis)); i <= j {
				s.touched[i] |= s.touched[j].mirrored(axis)
				s.touched[j], s.inside[j] = s.touched[i].mirrored(axis), s.inside[i].mirrored(axis)
			}
		}
	}
}

func (s *Samples) isMirrored(axis int) bool {
	for p := range s.cells() {
		for lacking := s.matter(s.image(p, axis)).mirrored(axis) &^ s.matter(p); lacking != 0; lacking &= lacking - 1 {
			i := bits.TrailingZeros32(uint32(lacking))
			near := false
			for part := range around(p.Scale(Fine).Add(space.Vec{i % 3, i / 9, i / 3 % 3})) {
				near = near || s.Touches(part)
			}
			if !near {
				return false
			}
		}
	}
	return true
}

func (s *Samples) keepBody() {
	for p := range s.cells() {
		i := s.index(p)
		inside := s.inside[i]&middlePart != 0
		for _, stride := range partStride {
			// A crack through the middle, as under a lid, must not take out a whole layer.
			sides := middlePart<<stride | middlePart>>stride
			inside = inside || s.inside[i]&sides == sides && s.touched[i]&middlePart != 0
		}
		if inside {
			s.keep(p)
		}
	}
}
