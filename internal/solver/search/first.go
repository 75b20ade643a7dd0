package search

// The first release's studio kept no guide beside its ticks, only a fingerprint of all the turns. To read those ticks,
// the same turns must be found again. That release had a ball of six moves, so it met equal answers in another order
// and ran out of budget at other points. This file repeats its order and its count of work, and serves nothing else.

import (
	"context"
	"slices"
	"sync"

	"github.com/cubeloom/cubeloom/cube"
)

type firstReleaseKey struct{}

// AsFirstRelease returns a context in which Find gives the turns that the first release gave.
func AsFirstRelease(ctx context.Context) context.Context {
	return context.WithValue(ctx, firstReleaseKey{}, true)
}

func (t *task) isFirstRelease() bool { return t.watch.ctx.Value(firstReleaseKey{}) != nil }

var (
	loadFirstLister = sync.OnceValue(newLister)
	loadFirstBall   = sync.OnceValue(func() *ball { return newBall(loadFirstLister(), 6, 700_000) })
)

// firstFewStickers stands for searchFewStickers.
func (t *task) firstFewStickers(optimal *optimalSearch, b budget) Turns {
	if turns, ok := optimal.run(longestAnswer, int64(5*b/4), finishableLevels); ok {
		return turns
	}
	return optimal.improve(t.answer(b.answerOfFew()), optimal.work+int64(6*b/5), anyLevel)
}

type firstSearch struct {
	*optimalSearch
	// The work of the meetings is counted only after each batch of them.
	uncounted     int
	uncountedWork int64
}

func newFirstSearch(t *task) *optimalSearch {
	s := &firstSearch{optimalSearch: newOptimalSearch(t, loadFirstBall())}
	s.searchLevel = s.firstLevel
	return s.optimalSearch
}

func (s *firstSearch) firstLevel() {
	for b := range s.eachBatch {
		if !b.edgesFixed || s.level <= 3 {
			s.descend(b.corners, 0, noFace)
			continue
		}
		for _, c := range b.corners {
			s.searchWhole(c, b.edges, s.descendWhole)
		}
	}
	s.count()
}

func (s *firstSearch) count() {
	s.work += s.uncountedWork
	s.uncounted, s.uncountedWork = 0, 0
}

// isHopeful reports whether some corners, after so many moves of the path, may still reach the ball.
func (s *firstSearch) isHopeful(c cornerState, depth int) bool {
	isMember := 1
	switch s.level - depth {
	case 0:
		isMember, _ = s.inside.find(c.position())
	case 1:
		isMember, _ = s.near.find(c.position())
	}
	return isMember == 1
}

func (s *firstSearch) descend(from []cornerState, depth int, last cube.Face) {
	if depth == s.level {
		for _, c := range from {
			if s.isHopeful(c, depth) {
				s.uncountedWork += s.meet(c)
				if s.uncounted++; s.uncounted == batchSize {
					s.count()
				}
			}
		}
		return
	}
	s.work += int64(len(s.after[last]) * (len(from) + moveWork))
	for _, m := range s.after[last] {
		turned := s.turned[depth][:0]
		for _, c := range from {
			if next := s.turn(c, m); s.isHopeful(next, depth+1) {
				turned = append(turned, next)
			}
		}
		if len(turned) > 0 && !s.stopped() {
			s.step(depth, m)
			s.descend(turned, depth+1, m.Face())
		}
	}
}

func (s *firstSearch) descendWhole(filters *[16]filter, c cornerState, e packedEdges, depth int, last cube.Face) {
	if depth == s.level {
		if filters[c.frame].mayHave(fingerprintOf(c.position(), e.seen(upright[c.frame]))) {
			s.meet(c)
		}
		return
	}
	s.work += wholeWork * int64(len(s.after[last]))
	for _, m := range s.after[last] {
		if next := s.turn(c, m); s.isHopeful(next, depth+1) && !s.stopped() {
			s.step(depth, m)
			s.descendWhole(filters, next, e.turn(m), depth+1, m.Face())
		}
	}
}

func (s *firstSearch) meet(c cornerState) (work int64) {
	entries, demand := s.entriesOf(c), s.demand(s.level, c.frame)
	for _, e := range entries {
		if !e.meets(demand) {
			continue
		}
		if s.avoided != noFace {
			work += meetingWork
		}
		if s.improves(c, e) {
			s.take(e.length(), c, s.firstEdges(c, e.length()))
		}
	}
	return work + meetingWork + int64(len(entries))
}

// firstEdges chooses among equal ways to meet the goal, in the order of a ball without symmetry.
func (s *firstSearch) firstEdges(c cornerState, length int) packedEdges {
	a := s.arrangement(c)
	row := loadFirstLister().gather(nil, cornerOrderOf(a), s.radius)
	return row[slices.IndexFunc(row, func(q sequence) bool {
		return q.twist == twistOf(a) && int(q.length) <= length &&
			newEntry(q.edges, 0, 0).meets(s.demand(s.level, 0)) && s.isMadeIn(length, c, q.edges, s.avoided)
	})].edges
}
