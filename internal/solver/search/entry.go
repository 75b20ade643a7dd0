package search

import (
	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/solver/pieces"
)

// entry is what a table keeps of a sequence of up to seven moves. From the low bits up: the edges
// that it leaves in the first eleven slots, a bit for each face that it turns, and its length.
type entry uint64

const (
	facesShift  = 55
	lengthShift = facesShift + 6
)

func newEntry(e packedEdges, faces, length uint8) entry {
	return entry(e)&(1<<facesShift-1) | entry(faces)<<facesShift | entry(length)<<lengthShift
}

// edges restores the last slot: the exclusive or of all twelve placements is 0.
func (e entry) edges() packedEdges {
	eleven := packedEdges(e & (1<<facesShift - 1))
	last := (eleven ^ eleven>>30) & (1<<30 - 1)
	last ^= last >> 15
	return eleven | (last^last>>5^last>>10)&31<<facesShift
}

func (e entry) length() int { return int(e >> lengthShift) }

// turns is false for noFace.
func (e entry) turns(f cube.Face) bool { return e>>facesShift&63>>f&1 != 0 }

func (e entry) meets(d *pieces.Demand) bool {
	return meetsFour(packedEdges(e), d, 0) && meetsFour(packedEdges(e)>>20, d, 4) && meetsFour(e.edges()>>40, d, 8)
}

// meetsFour tests four slots at a time, because the processor could not predict a branch on each.
func meetsFour(e packedEdges, d *pieces.Demand, slot int) bool {
	return d[slot]>>(e&31)&(d[slot+1]>>(e>>5&31))&(d[slot+2]>>(e>>10&31))&(d[slot+3]>>(e>>15&31))&1 != 0
}
