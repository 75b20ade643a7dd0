package search

import (
	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/pause"
)

// innerRadius is how far a lister keeps all sequences. It makes longer ones from those when it is asked.
const innerRadius = 5

// sequence is where some moves lead, apart from the corners' order.
type sequence struct {
	edges         packedEdges
	twist         uint16
	faces, length uint8
	last          cube.Face
}

// lister lists sequences by the order in which they leave the corners.
type lister struct {
	*cornerCoordinates
	inner [][]sequence // those up to innerRadius
}

func newLister() *lister {
	l := &lister{loadCornerCoordinates(), make([][]sequence, orderCount)}
	l.collect(0, sequence{edges: packEdges(edges.solved()), last: noFace})
	return l
}

func (l *lister) extend(s *sequence, m cube.Move) {
	s.edges, s.twist, s.last = s.edges.turn(m), l.twist.next[s.twist][m], m.Face()
	s.faces |= 1 << s.last
	s.length++
}

// collect lists s and its continuations up to innerRadius.
func (l *lister) collect(order uint16, s sequence) {
	l.inner[order] = append(l.inner[order], s)
	if s.length < innerRadius {
		pause.Tick()
		for _, m := range after[s.last] {
			longer := s
			l.extend(&longer, m)
			l.collect(l.order.next[order][m], longer)
		}
	}
}

// gather appends to a row the sequences of up to so many moves that leave the corners in one order.
func (l *lister) gather(row []sequence, order uint16, moves int) []sequence {
	if moves == innerRadius {
		return append(row, l.inner[order]...)
	}
	if order == 0 {
		row = append(row, l.inner[0][0])
	}
	for m := range cube.Move(moveCount) {
		kept := len(row)
		row = l.gather(row, l.order.next[order][m.Inverse()], moves-1)
		for i := kept; i < len(row); i++ {
			if mayFollow(row[i].last, m.Face()) {
				row[kept] = row[i]
				l.extend(&row[kept], m)
				kept++
			}
		}
		row = row[:kept]
	}
	return row
}
