package share

import (
	"image"
	"math"
	"slices"
	"testing"

	"github.com/cubeloom/cubeloom/internal/testkit"
)

func wall(columns, rows int, work func() int) (jobs []Job) {
	for i := range columns * rows {
		jobs = append(jobs, Job{At: [2]int{i % columns, i / columns}, Work: work()})
	}
	return jobs
}

func TestSharesAreEvenAndCompact(t *testing.T) {
	const hardest = 7
	random := testkit.Random(1)
	for range 200 {
		jobs := wall(10+random.IntN(20), 10+random.IntN(20), func() int { return random.IntN(hardest + 1) })
		builders, total := 1+random.IntN(16), 0
		for _, job := range jobs {
			total += job.Work
		}
		shares := Among(builders, jobs)
		given := slices.Sorted(slices.Values(slices.Concat(shares...)))
		if len(shares) != builders || len(given) != len(jobs) || len(slices.Compact(given)) != len(jobs) {
			t.Fatalf("%d shares for %d builders have %d of %d jobs", len(shares), builders, len(given), len(jobs))
		}
		for _, indexes := range shares {
			work, low, high := 0, jobs[indexes[0]].At, jobs[indexes[0]].At
			for _, i := range indexes {
				work += jobs[i].Work
				for axis, n := range jobs[i].At {
					low[axis], high[axis] = min(low[axis], n), max(high[axis], n)
				}
			}
			if mean := float64(total) / float64(builders); math.Abs(float64(work)-mean) >= hardest {
				t.Errorf("a share has %d turns, and the mean is %.1f", work, mean)
			}
			// A square's width and height come to twice the root of its area.
			if around := high[0] - low[0] + high[1] - low[1] + 2; float64(around) > 2.5*math.Sqrt(float64(len(indexes)))+2 {
				t.Errorf("%d cubes lie from %v to %v", len(indexes), low, high)
			}
		}
	}
}

func TestNoBuilderIsIdle(t *testing.T) {
	jobs := wall(6, 1, func() int { return 0 })
	if shares := Among(3, jobs); shares != nil {
		t.Errorf("no work is shared as %v", shares)
	}
	jobs[0].Work, jobs[1].Work, jobs[5].Work = 1, 1, 100
	for builders, want := range map[int]int{-1: 0, 0: 0, 2: 2, 3: 3, 50: 3} {
		shares := Among(builders, jobs)
		if len(shares) != want {
			t.Errorf("%d builders get %v", builders, shares)
		}
		for _, indexes := range shares {
			if !slices.ContainsFunc(indexes, func(i int) bool { return jobs[i].Work > 0 }) {
				t.Errorf("of %d builders, one has only %v", builders, indexes)
			}
		}
	}
}

// picture makes jobs from rows in which a dot is a plain face, and a digit the work of another beyond 6.
func picture(rows ...string) (jobs []Job) {
	for y, row := range rows {
		for x, c := range row {
			job := Job{At: [2]int{x, y}, Work: 6 + int(c-'0')}
			if c == '.' {
				job.Work, job.IsPlain = 3, true
			}
			jobs = append(jobs, job)
		}
	}
	return jobs
}

func TestBlocksGiveWayOnlyToFairness(t *testing.T) {
	for name, c := range map[string]struct {
		jobs     []Job
		builders int
		// size is that of every share, if they are equal blocks.
		size             image.Point
		mayBeDull, steps bool
	}{
		"mixed":        {jobs: picture(slices.Repeat([]string{"1827364554", "81.2435467"}, 5)...), builders: 25, size: image.Pt(2, 2)},
		"all plain":    {jobs: picture("....", "....", "....", "...."), builders: 4, size: image.Pt(2, 2), mayBeDull: true},
		"white margin": {jobs: picture(slices.Repeat([]string{"..435364.."}, 10)...), builders: 25},
		"light corner": {jobs: picture(append([]string{"..76857465", ".165748576"}, slices.Repeat([]string{"4857364756"}, 8)...)...), builders: 25},
		"no tiling":    {jobs: picture(slices.Repeat([]string{"1827364554"}, 10)...), builders: 7},
		"one logo":     {jobs: picture("......", "......", "..8...", "......"), builders: 6, mayBeDull: true},
		"too few":      {jobs: picture("11", "11"), builders: 3, steps: true},
	} {
		shares, works := InBlocks(c.builders, c.jobs), []int{}
		if given := slices.Compact(slices.Sorted(slices.Values(slices.Concat(shares...)))); len(shares) != c.builders || len(given) != len(c.jobs) {
			t.Fatalf("%s: the shares are %v", name, shares)
		}
		for _, indexes := range shares {
			var box image.Rectangle
			work, isDull := 0, true
			for _, i := range indexes {
				job := c.jobs[i]
				box, work, isDull = box.Union(image.Rect(job.At[0], job.At[1], job.At[0]+1, job.At[1]+1)), work+job.Work, isDull && job.IsPlain
			}
			if box.Dx()*box.Dy() != len(indexes) && !c.steps || c.size != (image.Point{}) && box.Size() != c.size || isDull && !c.mayBeDull {
				t.Errorf("%s: %d cubes lie in %v, and whether all are plain is %v", name, len(indexes), box, isDull)
			}
			works = append(works, work)
		}
		if slices.Max(works) > 2*slices.Min(works) {
			t.Errorf("%s: the work is %v", name, works)
		}
	}
}

func TestBlocksLeaveNoJobOutAndNoBuilderIdle(t *testing.T) {
	random := testkit.Random(2)
	for range 200 {
		jobs := wall(1+random.IntN(7), 1+random.IntN(7), func() int { return 3 * random.IntN(4) })
		jobs = slices.DeleteFunc(jobs, func(Job) bool { return random.IntN(5) == 0 })
		builders, busy := 1+random.IntN(12), 0
		for i, job := range jobs {
			jobs[i].IsPlain, busy = job.Work <= 3, busy+min(job.Work, 1)
		}
		shares := InBlocks(builders, jobs)
		isIdle := func(indexes []int) bool {
			return !slices.ContainsFunc(indexes, func(i int) bool { return jobs[i].Work > 0 })
		}
		given := slices.Compact(slices.Sorted(slices.Values(slices.Concat(shares...))))
		if len(shares) != min(builders, busy) || busy > 0 && len(given) != len(jobs) || slices.ContainsFunc(shares, isIdle) {
			t.Fatalf("%d builders share %v as %v", builders, jobs, shares)
		}
	}
}
