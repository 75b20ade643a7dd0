package search

import (
	"context"
	"errors"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

func TestEverySearchStopsWithItsContext(t *testing.T) {
	testkit.Long(t)
	const plenty = 10 * unitWork
	optimal := func(t *task) int64 {
		s := newOptimalSearch(t, loadBall())
		s.run(longestAnswer, plenty, anyLevel)
		return s.work
	}
	guided := func(t *task) int64 {
		s := newTwoPhaseSearch(t, plenty)
		s.addDemands()
		s.run()
		return s.work
	}
	twoPhase := func(t *task) int64 {
		s := newTwoPhaseSearch(t, plenty)
		s.addCompletions()
		s.run()
		return s.work
	}
	whole := testkit.Scrambled(testkit.Random(1), cube.Western())
	for name, c := range map[string]struct {
		pattern cube.Stickers
		search  func(*task) (work int64)
	}{
		"optimal, whole":       {whole, optimal},
		"optimal, three faces": {testkit.Only(whole, cube.Up, cube.Front, cube.Right), optimal},
		"guided":               {testkit.Only(whole, cube.Front, cube.Back), guided},
		"two-phase":            {whole, twoPhase},
	} {
		task := newTask(testkit.EndsAfter(t, 10), goalsOf(Request{Pattern: c.pattern, Scheme: cube.Western()}), Settings{})
		if work := c.search(task); work > unitWork/4 || !task.watch.hasEnded {
			t.Errorf("%s did %d look-ups (saw the end: %v)", name, work, task.watch.hasEnded)
		}
	}
}

func TestAStoppedSearchGivesNoAnswer(t *testing.T) {
	testkit.Long(t)
	whole := testkit.Scrambled(testkit.Random(1), cube.Western())
	for _, pattern := range []cube.Stickers{whole, testkit.Only(whole, cube.Front, cube.Back)} {
		for _, looks := range []int{0, 1, 2, 20, 200} {
			turns, err := Find(testkit.EndsAfter(t, looks), Request{Pattern: pattern, Scheme: cube.Western()}, Settings{Effort: 10})
			if !errors.Is(err, context.Canceled) || turns.Moves != nil {
				t.Errorf("after %d looks, %s gives %v, %v", looks, pattern, turns, err)
			}
		}
	}
}
