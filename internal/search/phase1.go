package search

import (
	"math/bits"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/pieces"
	"github.com/cubeloom/cubeloom/internal/space"
)

const (
	flipCount  = 2048 // 2¹¹
	sliceCount = 495  // the ways to place the four middle edges in twelve slots
	classCount = 64430
	middleEdge = 16 // the first placement of a middle edge
	// phase1Reach is how far the table of distances goes. One further would take
	// ten times as long to build, and save little.
	phase1Reach = 8
	phase1Words = (twistCount + 31) / 32
	beyondReach = 3
)

// upright lists the 16 transforms that keep the up-down axis. They change nothing
// that matters to phase 1, so its table needs only one of each 16 cubes.
var upright = func() (upright []space.Transform) {
	for t := range space.Transforms {
		if space.Face(t, cube.Up)%3 == cube.Up {
			upright = append(upright, t)
		}
	}
	return upright
}()

// classed is a class of the edges' flips and middle-layer slots (bits 4 and up),
// and the index in upright of the transform that takes some edges to the class's example.
type classed uint32

// phase1State is a cube as it looks after the transform upright[frame].
type phase1State struct {
	class, twist uint16
	frame        uint8
}

// phase1 knows how far a cube is from having no twists, no flips and its middle edges in the middle layer.
type phase1 struct {
	twistNext moveTable
	twistSeen [twistCount][16]uint16
	sliceRank [1 << 12]uint16
	classOf   []classed // by flipSlice
	classNext [][moveCount]classed
	moveSeen  [16][moveCount]cube.Move
	then      [16][16]uint8
	// distances has two bits for each class and twist: the distance mod 3, which
	// is enough when a neighbor's is known, or beyondReach.
	distances []uint64
}

func (p *phase1) flipSlice(a pieces.Arrangement) int {
	flips, middle := 0, 0
	for slot, placement := range a {
		flips |= int(placement&1) << slot
		middle |= int(placement/middleEdge) << slot
	}
	return int(p.sliceRank[middle])*flipCount + flips%flipCount
}

func newPhase1() *phase1 {
	twist := loadCornerCoordinates().twist
	p := &phase1{twistNext: twist.next}
	for i, t := range upright {
		for value, example := range twist.examples {
			p.twistSeen[value][i] = twistOf(corners.seen(example, t))
		}
		for m := range cube.Move(moveCount) {
			p.moveSeen[i][m] = transformMove(m, t)
		}
		for j, u := range upright {
			p.then[i][j] = uint8(slices.Index(upright, t.Then(u)))
		}
	}
	for middle, rank := len(p.sliceRank)-1, uint16(0); middle >= 0; middle-- {
		if bits.OnesCount(uint(middle)) == 4 {
			p.sliceRank[middle], rank = rank, rank+1
		}
	}
	p.fillDistances(p.findClasses())
	return p
}

// findClasses returns, for each class, the set of upright transforms that keep its example.
func (p *phase1) findClasses() (keptBy []uint16) {
	const unknown = ^classed(0)
	p.classOf = slices.Repeat([]classed{unknown}, sliceCount*flipCount)
	p.classNext = make([][moveCount]classed, 0, classCount)
	var examples []pieces.Arrangement
	classify := func(a pieces.Arrangement) classed {
		own := p.flipSlice(a)
		if p.classOf[own] == unknown {
			var keeps uint16
			for i, t := range upright {
				seen := p.flipSlice(edges.seen(a, t))
				if p.classOf[seen] == unknown {
					p.classOf[seen] = classed(len(examples)<<4 | slices.Index(p.then[i][:], 0))
				}
				if seen == own {
					keeps |= 1 << i
				}
			}
			examples, keptBy = append(examples, a), append(keptBy, keeps)
		}
		return p.classOf[own]
	}
	classify(edges.solved())
	for class := 0; class < len(examples); class++ {
		var next [moveCount]classed
		for m := range next {
			next[m] = classify(edges.turn(examples[class], cube.Move(m)))
		}
		p.classNext = append(p.classNext, next)
	}
	return keptBy
}

func (p *phase1) entry(class, twist uint16) uint64 {
	return p.distances[int(class)*phase1Words+int(twist/32)] >> (twist % 32 * 2) & 3
}

func (p *phase1) fillDistances(keptBy []uint16) {
	p.distances = slices.Repeat([]uint64{^uint64(0)}, classCount*phase1Words)
	reach := func(class, twist uint16, distance int) {
		for keeps := keptBy[class]; keeps != 0; keeps &= keeps - 1 {
			if twin := p.twistSeen[twist][bits.TrailingZeros16(keeps)]; p.entry(class, twin) == beyondReach {
				p.distances[int(class)*phase1Words+int(twin/32)] ^= uint64(beyondReach^distance%3) << (twin % 32 * 2)
			}
		}
	}
	reach(0, 0, 0)
	const lowBits = 0x5555555555555555
	for distance := range phase1Reach {
		for i := range p.distances {
			differs := p.distances[i] ^ lowBits*uint64(distance%3)
			for found := ^(differs | differs>>1) & lowBits; found != 0; found &= found - 1 {
				from := phase1State{class: uint16(i / phase1Words), twist: uint16(i%phase1Words*32 + bits.TrailingZeros64(found)/2)}
				for m := range cube.Move(moveCount) {
					if next := p.turn(from, m); p.entry(next.class, next.twist) == beyondReach {
						reach(next.class, next.twist, distance+1)
					}
				}
			}
		}
	}
}

func (p *phase1) stateOf(twist uint16, flipSlice int) phase1State {
	c := p.classOf[flipSlice]
	return phase1State{uint16(c >> 4), p.twistSeen[twist][c&15], uint8(c & 15)}
}

func (p *phase1) turn(s phase1State, m cube.Move) phase1State {
	m = p.moveSeen[s.frame&15][m]
	c := p.classNext[s.class][m]
	return phase1State{uint16(c >> 4), p.twistSeen[p.twistNext[s.twist][m]][c&15], p.then[s.frame&15][c&15]}
}

// neighborDistance[d][entry] is the distance of a cube with that entry next to one at distance d.
// Any distance beyond reach is given as phase1Reach+1.
var neighborDistance = func() (table [phase1Reach + 2][4]int) {
	for d := range table {
		table[d][beyondReach] = phase1Reach + 1
		for near := max(d-1, 0); near <= min(d+1, phase1Reach); near++ {
			table[d][near%3] = near
		}
	}
	return table
}()

// distance walks down the table to find what an entry stands for.
func (p *phase1) distance(s phase1State) int {
	entry := p.entry(s.class, s.twist)
	if entry == beyondReach {
		return phase1Reach + 1
	}
	for m := cube.Move(0); s.class != 0 || s.twist != 0; m++ {
		if next := p.turn(s, m); p.entry(next.class, next.twist) == (entry+2)%3 {
			return 1 + p.distance(next)
		}
	}
	return 0
}
