package search

import (
	"slices"
	"strconv"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

// solvedWith answers a pattern on a western cube, and replays the answer.
func solvedWith(t testing.TB, s Settings, pattern cube.Stickers) Turns {
	t.Helper()
	turns, err := Find(t.Context(), Request{Pattern: pattern, Scheme: cube.Western()}, s)
	if err != nil || !makes(turns, pattern) {
		t.Fatalf("%s is not made by %v: %v", pattern, turns, err)
	}
	if slices.ContainsFunc(turns.Moves, func(m cube.Move) bool { return !s.Allows(m) }) {
		t.Fatalf("%s takes %q, which turns %v", pattern, turns.Moves, *s.Avoid)
	}
	return turns
}

func madeBy(moves int, next *successors, seed int) cube.Stickers {
	s, last, random := cube.Western().Solved(), noFace, testkit.Random(uint64(seed))
	for range moves {
		m := next[last][random.IntN(len(next[last]))]
		s, last = s.Turn(m), m.Face()
	}
	return s
}

func TestAnAvoidedFaceIsNeverTurned(t *testing.T) {
	testkit.Long(t)
	random := testkit.Random(4)
	for _, avoided := range cube.Faces() {
		for i, kind := range severalFaces {
			pattern := testkit.Only(testkit.Scrambled(random, cube.Western()), kind.faces...)
			s := Settings{Avoid: &avoided, Quick: i != int(avoided)}
			if turns := solvedWith(t, s, pattern); len(turns.Moves) > 23 {
				t.Errorf("%s takes %q without %v", pattern, turns.Moves, avoided)
			}
		}
	}
}

func TestATurnOfTheAvoidedFaceIsMadeWithTheOthers(t *testing.T) {
	testkit.Long(t)
	for _, avoided := range []cube.Face{cube.Up, cube.Right, cube.Back} {
		pattern := cube.Western().Solved().Turn(cube.NewMove(avoided, 1+int(avoided)%3))
		solvedWith(t, Settings{Avoid: &avoided, Quick: true}, pattern)
		// R L' F2 B2 R L' U R L' F2 B2 R L' is D.
		if turns := solvedWith(t, Settings{Avoid: &avoided}, pattern); len(turns.Moves) > 13 || !turns.Shortest {
			t.Errorf("a turn of %v takes %v", avoided, turns)
		}
	}
}

// A pattern made in n allowed moves has an answer no longer.
func TestProofsAmongTheAllowedTurnsMissNothing(t *testing.T) {
	testkit.Long(t)
	for i := range 90 {
		avoided, made := cube.Face(i%6), 3+i%7
		pattern := testkit.Only(madeBy(made, &avoiding[avoided], i), severalFaces[i%len(severalFaces)].faces...)
		usual := solvedWith(t, Settings{Avoid: &avoided}, pattern)
		quick := solvedWith(t, Settings{Avoid: &avoided, Quick: true}, pattern)
		if len(usual.Moves) > made || !usual.Shortest || quick.Shortest && len(quick.Moves) != len(usual.Moves) {
			t.Errorf("%s, made in %d moves without %v, has %v and the quick %v", pattern, made, avoided, usual, quick)
		}
	}
}

// The two proofs share no table. Patterns that were made with the avoided face test them hardest.
func TestTheTwoProofsAgree(t *testing.T) {
	testkit.Long(t)
	compared := 0
	for i := range 42 {
		s := Settings{}
		if avoided := cube.Face(i % 7); avoided != noFace {
			s.Avoid = &avoided
		}
		goals := goalsOf(Request{Pattern: madeBy(2+i%5, after, i), Scheme: cube.Western()})
		if _, ok := searchBrief(goals, s); ok {
			continue
		}
		twoPhase := searchTwoPhase(newTask(t.Context(), goals, s), unitWork/4)
		optimal, found := newTask(t.Context(), goals, s).optimalSearch().run(12, unlimitedWork, anyLevel)
		if twoPhase.Shortest && len(twoPhase.Moves) < 12 {
			compared++
			if len(optimal.Moves) != len(twoPhase.Moves) {
				t.Errorf("case %d: %v and %v are both called shortest", i, twoPhase, optimal)
			}
		} else if found && len(twoPhase.Moves) < len(optimal.Moves) {
			t.Errorf("case %d: %v is called shortest, but %v does", i, optimal, twoPhase)
		}
	}
	if compared < 10 {
		t.Errorf("only %d proofs were compared", compared)
	}
}

func TestQuickClaimsNothingAgainstThePublishedLengths(t *testing.T) {
	testkit.Long(t)
	for _, row := range testkit.Table(t, "patterns.tsv") {
		fewest, _ := strconv.Atoi(row[2])
		turns := solvedWith(t, Settings{Quick: true}, testkit.Stickers(t, row[1]))
		if got := len(turns.Moves); got < fewest || got > 21 || turns.Shortest && got != fewest {
			t.Errorf("%s takes %d moves (shortest: %v), and %d are published", row[0], got, turns.Shortest, fewest)
		}
	}
}
