package search

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/solver/pieces"
)

// orderClassCount is the orders of the corners that differ under the upright transforms.
const orderClassCount = 2768

// cornerState is the corners as they look after the transform upright[frame], which
// gives them the order of their class's example.
type cornerState struct {
	class, twist uint16
	frame        uint8
}

func (c cornerState) position() position { return position(c.class)*rowBits + position(c.twist) }

// cornerClasses turns a cornerState, with tables that are small enough to stay in a cache.
type cornerClasses struct {
	frames
	twistNext [twistCount][moveCount]uint16
	twistSeen [twistCount][16]uint16
	// classNext and classOf give a class and a frame, as classed does.
	classNext [orderClassCount][moveCount]uint16
	classOf   [orderCount]uint16
	examples  [orderClassCount]uint16 // an order for each class
}

func newCornerClasses(coordinates *cornerCoordinates) *cornerClasses {
	k := &newTable[cornerClasses](1)[0]
	k.frames, k.twistSeen = newFrames(), coordinates.twistSeen
	copy(k.twistNext[:], coordinates.twist.next)
	var known [orderCount]bool
	class := 0
	for example := range uint16(orderCount) {
		if known[example] {
			continue
		}
		for _, t := range upright {
			seen := cornerOrderOf(corners.seen(coordinates.order.examples[example], t))
			known[seen], k.classOf[seen] = true, uint16(class<<4|slices.Index(upright, t.Inverse()))
		}
		k.examples[class] = example
		class++
	}
	for class, example := range k.examples {
		for m, order := range coordinates.order.next[example] {
			k.classNext[class][m] = k.classOf[order]
		}
	}
	return k
}

func (k *cornerClasses) stateOf(a pieces.Arrangement) cornerState {
	class := k.classOf[cornerOrderOf(a)]
	return cornerState{class >> 4, k.twistSeen[twistOf(a)][class&15], uint8(class & 15)}
}

// arrangement is the inverse of stateOf.
func (k *cornerClasses) arrangement(c cornerState) pieces.Arrangement {
	coordinates := loadCornerCoordinates()
	seen := coordinates.order.examples[k.examples[c.class]]
	for slot, twisted := range coordinates.twist.examples[c.twist][:8] {
		seen[slot] = seen[slot]/3*3 + twisted%3
	}
	return corners.seen(seen, upright[c.frame].Inverse())
}

func (k *cornerClasses) turn(c cornerState, m cube.Move) cornerState {
	return k.turnSeen(c, k.moveSeen[c.frame&15][m])
}

// turnSeen takes the move as it looks in the state's frame.
func (k *cornerClasses) turnSeen(c cornerState, m cube.Move) cornerState {
	next := k.classNext[c.class][m]
	return cornerState{next >> 4, k.twistSeen[k.twistNext[c.twist][m]][next&15], k.then[c.frame&15][next&15]}
}

// numberedSet is a set of positions that numbers its members in ascending order, from 0.
type numberedSet []struct {
	members uint32 // a bit each
	before  uint32 // how many the earlier words have
}

func newNumberedSet() numberedSet {
	return newTable[struct{ members, before uint32 }](orderClassCount * rowBits / 32)
}

// add takes the members in ascending order, each with its number.
func (s numberedSet) add(p position, number int) {
	word := &s[p/32]
	if word.members == 0 {
		word.before = uint32(number)
	}
	word.members |= 1 << (p % 32)
}

// find returns 1 and the number of a member, and 0 for any other position.
func (s numberedSet) find(p position) (isMember int, number uint32) {
	word := s[p/32]
	return int(word.members >> (p % 32) & 1), word.before + uint32(bits.OnesCount32(word.members&(1<<(p%32)-1)))
}

// row yields the twists of the members of one class.
func (s numberedSet) row(class uint16) iter.Seq[uint16] {
	return func(yield func(uint16) bool) {
		for i, word := range s[int(class)*rowBits/32:][:rowBits/32] {
			for rest := word.members; rest != 0; rest &= rest - 1 {
				if !yield(uint16(32*i + bits.TrailingZeros32(rest))) {
					return
				}
			}
		}
	}
}
