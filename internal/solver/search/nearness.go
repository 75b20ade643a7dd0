package search

// Nearly all the time of phase 1 goes to its last eight moves, and there to waiting for
// memory. So the nearer a cube is to the end of phase 1, the smaller the table it is asked of:
//
//	moves left   cubes, by symmetry   table
//	8            8.7 million          a bit for every cube, 18 MB
//	7            830,000              a Bloom filter, 2 MB
//	6            72,000               a Bloom filter, 256 KB, then a number in the graph
//	5 to 0       6,000                the graph, whose links lead straight on

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
)

const (
	// phase1Reach is how far the tables go. One further would take ten times as long to build, and save little.
	phase1Reach = 8
	graphReach  = 6
	// The sizes of the hashed tables, as powers of two.
	sevenBits, sixBits, numberBits = 18, 15, 17
)

// position is a phase1State or a cornerState without its frame: the number of its bit in a table with a row for each class.
type position uint32

const (
	rowWords = (twistCount + 63) / 64
	rowBits  = 64 * rowWords
)

func (s phase1State) position() position { return position(s.class)*rowBits + position(s.twist) }

func (p position) state() phase1State {
	return phase1State{class: uint16(p / rowBits), twist: uint16(p % rowBits)}
}

func (p position) hash() uint64 { return uint64(p+1) * 0x9E3779B97F4A7C15 }

// positionSet has a bit for each position.
type positionSet []uint64

// bit is 1 for a member.
func (s positionSet) bit(p position) uint64 { return s[p/64] >> (p % 64) & 1 }

func (s positionSet) add(p position) { s[p/64] |= 1 << (p % 64) }

func (s positionSet) members() (members []position) {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			members = append(members, position(64*i+bits.TrailingZeros64(word)))
		}
	}
	return members
}

// positionFilter is a Bloom filter with two bits set, in one word, for each member. About one in a
// hundred other positions passes it.
type positionFilter struct {
	words []uint64
	shift uint8
}

func newPositionFilter(sizeBits uint8, members []position) positionFilter {
	f := positionFilter{newTable[uint64](1 << sizeBits), 64 - sizeBits}
	for _, p := range members {
		hash := p.hash()
		f.words[hash>>f.shift] |= 1<<(hash>>32&63) | 1<<(hash>>38&63)
	}
	return f
}

func (f *positionFilter) bit(p position) uint64 {
	hash := p.hash()
	word := f.words[hash>>(f.shift&63)]
	return word >> (hash >> 32 & 63) & (word >> (hash >> 38 & 63)) & 1
}

// vertex is a position of the graph. Its links start at firstLink.
type vertex struct {
	key       position // one more than the position, so that an empty place has 0
	firstLink uint32
}

// link is a move to a position nearer than graphReach. A vertex's links are sorted nearest first,
// and end with one that is too far.
type link struct {
	firstLink uint32 // of where it leads
	move      cube.Move
	frame     uint8
	distance  uint8 // of where it leads
}

// nearness knows which cubes can end phase 1 within so many moves, up to phase1Reach.
type nearness struct {
	eight      positionSet
	seven, six positionFilter
	vertices   []vertex // a hash table
	links      []link
}

func newNearness(p *phase1) *nearness {
	n := &nearness{eight: newTable[uint64](classCount * rowWords)}
	n.eight.add(0)
	var within [phase1Reach][]position
	for distance := range within {
		within[distance] = n.eight.members()
		p.widen(n.eight, within[distance])
	}
	n.seven, n.six = newPositionFilter(sevenBits, within[7]), newPositionFilter(sixBits, within[6])
	n.buildGraph(p, within[:graphReach+1])
	return n
}

// widen adds to a set all that is one move from some positions, which are in ascending order.
func (p *phase1) widen(set positionSet, from []position) {
	var twists []uint16
	for i, at := range from {
		s := at.state()
		twists = append(twists, s.twist)
		if i+1 < len(from) && from[i+1].state().class == s.class {
			continue
		}
		for m, c := range p.classNext[s.class] { // a class at a time, so that a move writes to one row
			class := uint16(c >> 4)
			// A symmetric class has several twists for one cube.
			for keeps := p.keptBy[class]; keeps != 0; keeps &= keeps - 1 {
				frame := p.then[c&15][bits.TrailingZeros16(keeps)]
				for _, twist := range twists {
					set.add(phase1State{class: class, twist: p.twistSeen[p.twistNext[twist][m]][frame]}.position())
				}
			}
		}
		twists = twists[:0]
	}
}

func (n *nearness) buildGraph(p *phase1, within [][]position) {
	distances := map[position]uint8{}
	for distance := graphReach - 1; distance >= 0; distance-- {
		for _, at := range within[distance] {
			distances[at] = uint8(distance)
		}
	}
	n.vertices = newTable[vertex](1 << numberBits)
	for _, at := range within[graphReach] {
		first := len(n.links)
		*n.vertex(at) = vertex{at + 1, uint32(first)}
		for m := range cube.Move(moveCount) {
			next := p.turn(at.state(), m)
			if distance, ok := distances[next.position()]; ok {
				// A link holds the position that it leads to until every vertex has its place.
				n.links = append(n.links, link{uint32(next.position()), m, next.frame, distance})
			}
		}
		slices.SortStableFunc(n.links[first:], func(a, b link) int { return cmp.Compare(a.distance, b.distance) })
		n.links = append(n.links, link{distance: graphReach})
	}
	for i, l := range n.links {
		n.links[i].firstLink = n.vertex(position(l.firstLink)).firstLink
	}
}

// vertex returns the vertex of a position, or else the empty place where it would be.
func (n *nearness) vertex(p position) *vertex {
	for i := p.hash() >> (64 - numberBits); ; i = (i + 1) % (1 << numberBits) {
		if v := &n.vertices[i]; v.key == p+1 || v.key == 0 {
			return v
		}
	}
}

// fewestMoves is never more than a position's distance from the end of phase 1, and seldom less within reach.
func (n *nearness) fewestMoves(p position) int {
	switch {
	case p == 0:
		return 0
	case n.eight.bit(p) == 0:
		return phase1Reach + 1
	case n.seven.bit(p) == 0:
		return 8
	case n.six.bit(p) == 0 || n.vertex(p).key == 0:
		return 7
	}
	return int(n.links[n.vertex(p).firstLink].distance) + 1
}
