package search

import (
	"math/bits"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/pause"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/solver/pieces"
)

const (
	flipCount  = 2048 // 2¹¹
	sliceCount = 495  // the ways to place the four middle edges in twelve slots
	classCount = 64430
	middleEdge = 16 // the first placement of a middle edge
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

// frames has what the upright transforms do to the moves and to each other. A frame is an index in upright.
type frames struct {
	moveSeen, moveUnseen [16][moveCount]cube.Move
	then                 [16][16]uint8
}

func newFrames() (f frames) {
	for i, t := range upright {
		for m := range cube.Move(moveCount) {
			f.moveSeen[i][m] = transformMove(m, t)
			f.moveUnseen[i][f.moveSeen[i][m]] = m
		}
		for j, u := range upright {
			f.then[i][j] = uint8(slices.Index(upright, t.Then(u)))
		}
	}
	return f
}

// classed is a class of the edges' flips and middle-layer slots (bits 4 and up),
// and the index in upright of the transform that takes some edges to the class's example.
type classed uint32

// phase1State is a cube as it looks after the transform upright[frame].
type phase1State struct {
	class, twist uint16
	frame        uint8
}

// phase1 turns all that phase 1 sees of a cube: its twists, its flips and the slots of its middle edges.
type phase1 struct {
	frames
	twistNext moveTable
	twistSeen [twistCount][16]uint16
	sliceRank [1 << 12]uint16
	classOf   []classed // by flipSlice
	classNext [][moveCount]classed
	keptBy    []uint16 // for each class, the set of upright transforms that keep its example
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
	coordinates := loadCornerCoordinates()
	p := &phase1{frames: newFrames(), twistNext: coordinates.twist.next, twistSeen: coordinates.twistSeen}
	for middle, rank := len(p.sliceRank)-1, uint16(0); middle >= 0; middle-- {
		if bits.OnesCount(uint(middle)) == 4 {
			p.sliceRank[middle], rank = rank, rank+1
		}
	}
	p.findClasses()
	return p
}

func (p *phase1) findClasses() {
	const unknown = ^classed(0)
	p.classOf = slices.Repeat([]classed{unknown}, sliceCount*flipCount)
	p.classNext = newTable[[moveCount]classed](classCount)[:0]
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
			examples, p.keptBy = append(examples, a), append(p.keptBy, keeps)
		}
		return p.classOf[own]
	}
	classify(edges.solved())
	for class := 0; class < len(examples); class++ {
		pause.Tick()
		var next [moveCount]classed
		for m := range next {
			next[m] = classify(edges.turn(examples[class], cube.Move(m)))
		}
		p.classNext = append(p.classNext, next)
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
