package search

import (
	"math/bits"
	"sync"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/solver/pieces"
)

// shift is a piece's way from one slot to another, and the twist that it gains.
type shift struct{ from, to, twist uint8 }

// kind is the corners or the edges, with what each move does to them.
type kind struct {
	*pieces.Kind
	shifts [moveCount][4]shift
	// twisted is a placement after it has gained a twist.
	twisted [3][24]pieces.Placement
	views   func() *[space.Transforms]*view
}

var corners, edges = newKind(pieces.Corners), newKind(pieces.Edges)

func newKind(base *pieces.Kind) *kind {
	k := &kind{Kind: base}
	k.views = sync.OnceValue(func() *[space.Transforms]*view {
		var views [space.Transforms]*view
		for t := range space.Transforms {
			views[t] = k.view(t)
		}
		return &views
	})
	for gain := range k.Twists {
		for p := range pieces.Placement(24) {
			piece, twist := k.split(p)
			k.twisted[gain][p] = k.join(piece, twist+gain)
		}
	}
	for m := range cube.Move(moveCount) {
		turned, moved := cube.Western().Solved().Turn(m), 0
		demand := k.Demand(&turned, cube.Western())
		for slot := range k.Slots {
			if p := bits.TrailingZeros32(uint32(demand[slot])); p/k.Twists != slot {
				k.shifts[m][moved] = shift{uint8(p / k.Twists), uint8(slot), uint8(p % k.Twists)}
				moved++
			}
		}
	}
	return k
}

func (k *kind) split(p pieces.Placement) (piece, twist int) {
	return int(p) / k.Twists, int(p) % k.Twists
}

func (k *kind) join(piece, twist int) pieces.Placement {
	return pieces.Placement(piece*k.Twists + (twist+k.Twists)%k.Twists)
}

func (k *kind) solved() (a pieces.Arrangement) {
	for slot := range k.Slots {
		a[slot] = k.join(slot, 0)
	}
	return a
}

func (k *kind) turn(a pieces.Arrangement, m cube.Move) pieces.Arrangement {
	turned := a
	for _, s := range &k.shifts[m] {
		turned[s.to] = k.twisted[s.twist][a[s.from]]
	}
	return turned
}

func (k *kind) inverse(a pieces.Arrangement) (inverse pieces.Arrangement) {
	for slot := range k.Slots {
		piece, twist := k.split(a[slot])
		inverse[piece] = k.join(slot, -twist)
	}
	return inverse
}

// turnDemand moves what a pattern asks for along with the pieces.
func (k *kind) turnDemand(d *pieces.Demand, m cube.Move) pieces.Demand {
	turned := *d
	for _, s := range &k.shifts[m] {
		options := d[s.from]
		for range s.twist {
			if k.Twists == 2 {
				options = options&0x555555<<1 | options>>1&0x555555
			} else {
				options = options&0o33333333<<1 | options>>2&0o11111111
			}
		}
		turned[s.to] = options
	}
	return turned
}

// view says how an arrangement looks after space is transformed and the colors are renamed to match.
type view struct {
	slot      [12]uint8
	placement [12][24]pieces.Placement
}

func (k *kind) view(t space.Transform) *view {
	var slotOf, sideOf [54]int
	for slot, stickers := range k.Slots {
		for side, sticker := range stickers {
			slotOf[sticker], sideOf[sticker] = slot, side
		}
	}
	v := new(view)
	for slot, stickers := range k.Slots {
		at := t.Sticker(stickers[0])
		v.slot[slot] = uint8(slotOf[at])
		for p := range pieces.Placement(24) {
			piece, twist := k.split(p)
			home := t.Sticker(k.Slots[piece][(k.Twists-twist)%k.Twists])
			v.placement[slot][p] = k.join(slotOf[home], sideOf[at]-sideOf[home])
		}
	}
	return v
}

func (k *kind) seen(a pieces.Arrangement, t space.Transform) (seen pieces.Arrangement) {
	v := k.views()[t]
	for slot := range k.Slots {
		seen[v.slot[slot]] = v.placement[slot][a[slot]]
	}
	return seen
}

func (k *kind) seenDemand(d *pieces.Demand, t space.Transform) (seen pieces.Demand) {
	v := k.views()[t]
	for slot := range k.Slots {
		for p := range pieces.Placement(24) {
			if d[slot].Has(p) {
				seen[v.slot[slot]] |= 1 << v.placement[slot][p]
			}
		}
	}
	return seen
}

// wholeCube is a cube with no sticker left open.
type wholeCube struct{ corners, edges pieces.Arrangement }

func (c wholeCube) seen(t space.Transform) wholeCube {
	return wholeCube{corners.seen(c.corners, t), edges.seen(c.edges, t)}
}

func (c wholeCube) turn(m cube.Move) wholeCube {
	return wholeCube{corners.turn(c.corners, m), edges.turn(c.edges, m)}
}

func (c wholeCube) inverse() wholeCube {
	return wholeCube{corners.inverse(c.corners), edges.inverse(c.edges)}
}

// packedEdges is an arrangement of the edges, five bits a slot.
type packedEdges uint64

func packEdges(a pieces.Arrangement) (e packedEdges) {
	for slot, p := range a {
		e |= packedEdges(p) << (5 * slot)
	}
	return e
}

func (e packedEdges) at(slot uint8) pieces.Placement {
	return pieces.Placement(e >> (5 * slot & 63) & 31)
}

func (e packedEdges) unpacked() (a pieces.Arrangement) {
	for slot := range a {
		a[slot] = e.at(uint8(slot))
	}
	return a
}

func (e packedEdges) turn(m cube.Move) packedEdges {
	turned := e
	for _, s := range &edges.shifts[m] {
		turned ^= packedEdges(e.at(s.to)^e.at(s.from)^pieces.Placement(s.twist)) << (5 * s.to & 63)
	}
	return turned
}

func (e packedEdges) seen(t space.Transform) (seen packedEdges) {
	v := edges.views()[t]
	for slot := range uint8(12) {
		seen |= packedEdges(v.placement[slot][e.at(slot)]) << (5 * v.slot[slot] & 63)
	}
	return seen
}
