package search

import (
	"slices"
	"sync"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/pause"
)

const (
	ballRadius = 7
	ballSize   = 7_893_750 // its entries
	// These are the most members that the sets inside and near have.
	maxInside, maxNear = 465_492, 1_888_156
)

// ball is every sequence of up to ballRadius moves, filed under the corners that it leaves. Of those 111 million it
// keeps only the ones whose corners have the order of a class's example; the others are their symmetric images.
type ball struct {
	*cornerClasses
	radius  int
	inside  numberedSet // the corners that have entries
	starts  []uint32    // for each of those, where its entries start
	entries []entry
	near    numberedSet // the corners that one move takes inside
	waysIn  []moveSet   // for each of those, the moves that do, as they look in its frame
	// filters has for each face a filter of the entries that do not turn it, and at noFace one of all.
	filters [noFace + 1]func() filter
}

var loadBall = sync.OnceValue(func() *ball { return newBall(newLister(), ballRadius, ballSize) })

// newBall sets room aside for so many entries.
func newBall(l *lister, radius, size int) *ball {
	b := &ball{cornerClasses: newCornerClasses(l.cornerCoordinates), radius: radius, inside: newNumberedSet(), near: newNumberedSet()}
	b.entries, b.starts = newTable[entry](size)[:0], newTable[uint32](maxInside + 1)[:0]
	var row []sequence
	for class, order := range &b.examples {
		pause.Point()
		// Gathering one corner order at a time keeps all writes in sequence.
		row = l.gather(row[:0], order, radius)
		b.fileRow(uint16(class), row)
	}
	b.starts = append(b.starts, uint32(len(b.entries)))
	b.findWaysIn()
	for avoided := range noFace + 1 {
		b.filters[avoided] = sync.OnceValue(func() filter { return newFilter(b, avoided) })
	}
	return b
}

// fileRow adds the sequences of the next class, sorting them by twist.
func (b *ball) fileRow(class uint16, row []sequence) {
	var next [twistCount]uint32
	for _, s := range row {
		next[s.twist]++
	}
	end := uint32(len(b.entries))
	for twist, count := range &next {
		if count > 0 {
			b.inside.add(cornerState{class: class, twist: uint16(twist)}.position(), len(b.starts))
			b.starts, next[twist], end = append(b.starts, end), end, end+count
		}
	}
	b.entries = slices.Grow(b.entries, len(row))[:end]
	for _, s := range row {
		b.entries[next[s.twist]] = newEntry(s.edges, s.faces, s.length)
		next[s.twist]++
	}
}

func (b *ball) findWaysIn() {
	b.waysIn = newTable[moveSet](maxNear)[:0]
	for class := range uint16(orderClassCount) {
		pause.Point()
		var ways [twistCount]moveSet
		for m, next := range b.classNext[class] {
			back, undo := slices.Index(upright, upright[next&15].Inverse()), cube.Move(m).Inverse()
			for twist := range b.inside.row(next >> 4) {
				ways[b.twistNext[b.twistSeen[twist][back]][undo]] |= 1 << m
			}
		}
		for twist, moves := range &ways {
			if moves != 0 {
				b.near.add(cornerState{class: class, twist: uint16(twist)}.position(), len(b.waysIn))
				b.waysIn = append(b.waysIn, moves)
			}
		}
	}
}

// entriesOf returns the sequences that leave some corners, as both look in the corners' frame.
func (b *ball) entriesOf(c cornerState) []entry {
	isInside, number := b.inside.find(c.position())
	if isInside == 0 {
		return nil
	}
	return b.entries[b.starts[number]:b.starts[number+1]]
}

// wayHome returns so many moves that solve a cube, without the avoided face. The ball must have such a sequence.
func (b *ball) wayHome(length int, c cornerState, e packedEdges, avoided cube.Face) (home cube.Moves) {
	moves := avoiding[avoided][noFace]
	for left := length - 1; left >= 0; left-- {
		m := moves[slices.IndexFunc(moves, func(m cube.Move) bool { return b.isMadeIn(left, b.turn(c, m), e.turn(m), avoided) })]
		c, e, home = b.turn(c, m), e.turn(m), append(home, m)
	}
	return home
}

// isMadeIn reports whether a sequence of just so many moves makes a cube.
func (b *ball) isMadeIn(moves int, c cornerState, e packedEdges, avoided cube.Face) bool {
	e, avoided = e.seen(upright[c.frame]), transformFace(avoided, upright[c.frame])
	return slices.ContainsFunc(b.entriesOf(c), func(found entry) bool {
		return found.length() == moves && found.edges() == e && !found.turns(avoided)
	})
}
