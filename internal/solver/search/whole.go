package search

// Where a pattern fixes every piece, a meeting with the ball is a test for one
// exact cube, and a Bloom filter answers it in one look-up. That matters for the
// many regular patterns that leave the corners solved: all of their paths enter
// the ball, and each would have a long list of edges to go through.

import (
	"math/bits"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/pause"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/solver/pieces"
)

const (
	filterBits = 21 // of a word's index, at most
	wholeWork  = 6
)

// filter has three bits set, all in one word, for each entry of the ball.
type filter []uint64

type fingerprint struct {
	word int
	mask uint64
}

func fingerprintOf(at position, e packedEdges) fingerprint {
	high, low := bits.Mul64(uint64(e)^0x9E3779B97F4A7C15, (uint64(at)+1)*0xD6E8FEB86659FD93)
	hash := (high ^ low) * 0xBF58476D1CE4E5B9
	return fingerprint{int(hash >> (64 - filterBits)), 1<<(hash>>20&63) | 1<<(hash>>26&63) | 1<<(hash>>32&63)}
}

func newFilter(b *ball, avoided cube.Face) filter {
	size := 1 << bits.Len(uint(len(b.entries)/4)) // about 16 bits for each
	if avoided != noFace {
		size /= 4 // about that share of the entries does without a face
	}
	f := filter(newTable[uint64](size))
	var waiting []fingerprint
	for class := range uint16(orderClassCount) {
		pause.Point()
		for twist := range b.inside.row(class) {
			c := cornerState{class: class, twist: twist}
			for _, e := range b.entriesOf(c) {
				if !e.turns(avoided) {
					waiting = append(waiting, fingerprintOf(c.position(), e.edges()))
				}
			}
		}
		for _, p := range waiting {
			*f.word(p) |= p.mask
		}
		waiting = waiting[:0]
	}
	return f
}

func (f filter) word(p fingerprint) *uint64 { return &f[p.word&(len(f)-1)] }

func (f filter) mayHave(p fingerprint) bool { return p.mask&^*f.word(p) == 0 }

// onlyEdges returns the edges of a goal that leaves them no choice.
func (g *goal) onlyEdges() (packedEdges, bool) {
	var found []pieces.Arrangement
	for _, parity := range g.parities {
		found = append(found, firstArrangements(edges, &g.edges, parity, 2)...)
	}
	return packEdges(found[0]), len(found) == 1
}

// searchWhole searches one level for a goal with only one arrangement of the edges. It makes the first move,
// and descend the others.
func (s *optimalSearch) searchWhole(c cornerState, e packedEdges, descend func(*[16]filter, cornerState, packedEdges, int, cube.Face)) {
	whole := wholeCube{s.arrangement(c), e.unpacked()}
	var filters [16]filter
	for frame, t := range upright {
		filters[frame] = s.filters[transformFace(s.avoided, t)]()
	}
	// First moves that the cube's symmetry makes alike need only be tried once.
	var redundant [moveCount]bool
	for t := range space.Transforms {
		if whole.seen(t) == whole && transformFace(s.avoided, t) == s.avoided {
			for m := range cube.Move(moveCount) {
				redundant[m] = redundant[m] || transformMove(m, t) < m
			}
		}
	}
	for _, m := range s.after[noFace] {
		if !redundant[m] && !s.stopped() {
			// The opposite face may come next in either order, since the other order may be redundant.
			last := m.Face()
			if last >= cube.Down && redundant != [moveCount]bool{} {
				last = noFace
			}
			s.step(0, m)
			descend(&filters, s.turn(c, m), e.turn(m), 1, last)
		}
	}
}

// descendWhole takes the filter for each frame.
func (s *optimalSearch) descendWhole(filters *[16]filter, c cornerState, e packedEdges, depth int, last cube.Face) {
	s.work += wholeWork * int64(len(s.after[last]))
	if depth == s.level-1 {
		s.meetWhole(filters, s.enter([]cornerState{c}, last), e)
		return
	}
	for _, m := range s.after[last] {
		if s.stopped() {
			return
		}
		s.path[depth] = m
		s.descendWhole(filters, s.turn(c, m), e.turn(m), depth+1, m.Face())
	}
}

// meetWhole takes the edges before the meetings' moves.
func (s *optimalSearch) meetWhole(filters *[16]filter, meetings []meeting, e packedEdges) {
	var seen [moveCount]packedEdges
	var prints [moveCount]fingerprint
	for i, m := range meetings {
		seen[i] = e.turn(m.move).seen(upright[m.corners.frame])
		prints[i] = fingerprintOf(m.corners.position(), seen[i])
	}
	var passed uint32
	for i, m := range meetings { // a loop of its own, so that the look-ups overlap
		if filters[m.corners.frame].mayHave(prints[i]) {
			passed |= 1 << i
		}
	}
	for ; passed != 0; passed &= passed - 1 {
		i := bits.TrailingZeros32(passed)
		m, entries := meetings[i], s.entriesOf(meetings[i].corners)
		s.path[s.level-1] = m.move
		s.work += meetingWork + int64(len(entries))
		for _, found := range entries {
			if found.edges() == seen[i] {
				s.accept(m.corners, found)
			}
		}
	}
}
