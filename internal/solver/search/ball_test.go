package search

import (
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

// The optimal search's proofs rest on this. The cubes are turned piece by piece, with no table.
func TestTheBallHasEverySequenceAndTheWayIn(t *testing.T) {
	testkit.Long(t)
	b, random := loadBall(), testkit.Random(1)
	if len(b.entries) != ballSize || len(b.starts) != maxInside+1 || len(b.waysIn) != maxNear {
		t.Errorf("the ball has %d entries, %d starts and %d ways in", len(b.entries), len(b.starts), len(b.waysIn))
	}
	for i := range 7000 {
		avoided, whole, last := cube.Face(i%7), wholeCube{corners.solved(), edges.solved()}, noFace
		c := b.stateOf(whole.corners)
		for length := 1; length <= ballRadius+1; length++ {
			m := avoiding[avoided][last][random.IntN(len(avoiding[avoided][last]))]
			whole, c, last = whole.turn(m), b.turn(c, m), m.Face()
			isNear, number := b.near.find(c.position())
			switch {
			case b.arrangement(c) != whole.corners:
				t.Fatalf("case %d: the corners differ after %d moves", i, length)
			case isNear == 0 || b.waysIn[number]>>b.moveSeen[c.frame][m.Inverse()]&1 == 0:
				t.Fatalf("case %d: taking back move %d is no way in", i, length)
			case length <= ballRadius && !b.isMadeIn(length, c, packEdges(whole.edges), avoided):
				t.Fatalf("case %d is missing after %d moves", i, length)
			}
		}
	}
}

// Eleven moves are too many for a plain search. So this holds the claims against a ball of another radius.
func TestShortestOnTwoFacesAgreesWithASmallerBall(t *testing.T) {
	testkit.Long(t)
	for i := range 12 {
		pattern := testkit.Only(madeBy(10+i%2, after, i), severalFaces[i/2%2].faces...)
		turns := solvedWith(t, Settings{}, pattern)
		smaller := newFirstSearch(newTask(t.Context(), goalsOf(Request{Pattern: pattern, Scheme: cube.Western()}), Settings{}))
		if shorter, found := smaller.run(len(turns.Moves), unlimitedWork, anyLevel); !turns.Shortest || found && len(shorter.Moves) < len(turns.Moves) {
			t.Errorf("%s takes %v, and the smaller ball gives %v", pattern, turns, shorter)
		}
	}
}
