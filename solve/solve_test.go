package solve

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

func scrambled(count int, faces ...cube.Face) []Request {
	random, requests := testkit.Random(1), make([]Request, count)
	for i := range requests {
		requests[i].Pattern = testkit.Only(testkit.Scrambled(random, cube.Western()), faces...)
	}
	return requests
}

func replay(t *testing.T, pattern cube.Stickers, a Turns) {
	t.Helper()
	testkit.Replay(t, pattern.String(), a.Scheme.String(), a.Hold.Up.String(), a.Hold.Front.String(), a.Moves.String())
}

func TestTheCubeToTake(t *testing.T) {
	western, japanese := cube.Western(), cube.Japanese()
	oneFace := scrambled(1, cube.Left)[0].Pattern
	for _, c := range []struct {
		request Request
		want    cube.Scheme // zero if the pattern is impossible
	}{
		{Request{}, western},
		{Request{Pattern: oneFace, Scheme: japanese, AllowMirror: true}, japanese},
		{Request{Pattern: western.Mirror().Solved(), AllowMirror: true}, western.Mirror()},
		{Request{Pattern: western.Mirror().Solved()}, cube.Scheme{}},
		{Request{Pattern: japanese.Solved(), AllowMirror: true}, cube.Scheme{}},
	} {
		turns, err := One(t.Context(), c.request, Options{})
		if turns.Scheme != c.want || errors.Is(err, ErrImpossible) != (c.want == cube.Scheme{}) {
			t.Errorf("%v gives %v, %v", c.request, turns, err)
		}
		if err == nil {
			replay(t, c.request.Pattern, turns)
		}
	}
}

func TestBadInputIsAnError(t *testing.T) {
	for _, effort := range []int{-1, MaxEffort + 1} {
		if _, err := One(t.Context(), Request{}, Options{Effort: effort}); err == nil {
			t.Errorf("the effort %d is taken", effort)
		}
	}
	if _, err := One(t.Context(), Request{Pattern: cube.Stickers{7}}, Options{}); err == nil {
		t.Error("a seventh color is taken")
	}
	var nameOnly cube.Scheme
	nameOnly.UnmarshalText([]byte("mine"))
	if _, err := One(t.Context(), Request{Scheme: nameOnly}, Options{}); err == nil {
		t.Error("a scheme without colors is taken")
	}
	for _, turns := range []Turns{
		{},
		{Scheme: cube.Western(), Hold: Hold{cube.White, cube.Yellow}},
		{Scheme: cube.Western(), Hold: Hold{cube.White, cube.Green}, Moves: cube.Moves{18}},
	} {
		if made, err := turns.Result(); err == nil {
			t.Errorf("%#v makes %s", turns, made)
		}
	}
}

func TestTurnsReadBackFromJSON(t *testing.T) {
	for i, r := range scrambled(24, cube.Right) {
		r.Scheme = cube.Japanese().Mirror().Holds()[i]
		turns, _ := One(t.Context(), r, Options{})
		text, _ := json.Marshal(turns)
		var back Turns
		if err := json.Unmarshal(text, &back); err != nil {
			t.Fatal(err)
		}
		held := testkit.SetDown(t, r.Scheme.Solved(), turns.Hold.Up.String(), turns.Hold.Front.String())
		want := held.Turn(turns.Moves...)
		if made, err := back.Result(); err != nil || made != want || !made.Shows(r.Pattern) {
			t.Errorf("%s makes %s, %v; want %s", text, made, err, want)
		}
	}
}

func TestAllSolvesEqualRequestsOnce(t *testing.T) {
	requests := slices.Repeat(scrambled(3, cube.Front), 2)
	var calls [][2]int
	progress := func(done, total int) { calls = append(calls, [2]int{done, total}) }
	answers, err := All(t.Context(), requests, Options{Progress: progress})
	if err != nil || !slices.Equal(calls, [][2]int{{1, 3}, {2, 3}, {3, 3}}) {
		t.Fatalf("the progress is %v, and the error %v", calls, err)
	}
	for i, a := range answers {
		replay(t, requests[i].Pattern, a)
		clear(a.Moves) // which must not touch a later answer
	}
}

func TestEffortShortensTurns(t *testing.T) {
	testkit.Long(t)
	random, requests := testkit.Random(1), make([]Request, 8)
	for i := range requests {
		requests[i].Pattern = testkit.Scrambled(random, cube.Western())
	}
	total := func(o Options) (moves int) {
		answers, err := All(t.Context(), requests, o)
		if err != nil {
			t.Fatal(err)
		}
		for i, a := range answers {
			replay(t, requests[i].Pattern, a)
			moves += len(a.Moves)
		}
		return moves
	}
	quick, usual, harder := total(Options{Quick: true}), total(Options{}), total(Options{Effort: 6})
	if usual >= quick || harder >= usual {
		t.Errorf("%d turns when quick, %d by default, and %d at effort 6", quick, usual, harder)
	}
}

func TestAllStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	requests, solved := scrambled(5000, cube.Front), 0
	answers, err := All(ctx, requests, Options{Progress: func(done, _ int) {
		solved = done
		cancel()
	}})
	if !errors.Is(err, context.Canceled) || answers != nil || solved > len(requests)/2 {
		t.Errorf("%d requests were solved, and the error is %v", solved, err)
	}
}
