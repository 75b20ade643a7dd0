// Package share divides the work on a wall evenly among builders, each in a compact area.
//
// The wall is cut across its longer side, where the work on the two sides is in the
// proportion of their builders, and each side is cut again in the same way. A cut may
// take one step sideways, so it can fall between any two cubes:
//
//	1 1 1 3 3 3
//	1 1 2 3 3 4
//	2 2 2 4 4 4
package share

import (
	"cmp"
	"math"
	"slices"
)

// Job is one cube: its column and row, and the work that it takes, such as its turns.
type Job struct {
	At   [2]int
	Work int
	// IsPlain says that it is too dull to be all that a builder does. Only InBlocks takes such jobs.
	IsPlain bool
}

// mixed is 1 for a job that takes work and is not plain, and otherwise 0.
func (j Job) mixed() int {
	if j.IsPlain {
		return 0
	}
	return min(j.Work, 1)
}

// Among returns each builder's jobs, as indexes in rising order. Every job has a builder, and
// every builder has work: with fewer jobs that take work than builders there are fewer shares,
// and with no such job there is none. Builders are listed by their first job.
func Among(builders int, jobs []Job) [][]int {
	all := make(area, len(jobs))
	for i, job := range jobs {
		all[i] = numbered{job, i}
	}
	_, busy := all.totals()
	if min(builders, busy) < 1 {
		return nil
	}
	shares := all.divide(min(builders, busy))
	slices.SortFunc(shares, func(a, b []int) int { return a[0] - b[0] })
	return shares
}

type numbered struct {
	Job
	index int
}

type area []numbered

// totals returns the work, and the number of jobs that take any and are not plain.
func (a area) totals() (work, busy int) {
	for _, job := range a {
		work += job.Work
		busy += job.mixed()
	}
	return work, busy
}

// divide splits the area among the builders. It must have at least as many jobs with work as there are builders.
func (a area) divide(builders int) [][]int {
	if builders == 1 {
		indexes := make([]int, len(a))
		for i, job := range a {
			indexes[i] = job.index
		}
		slices.Sort(indexes)
		return [][]int{indexes}
	}
	var near, far area
	least := math.MaxInt
	axis := a.longerSide()
	// Of the four corners to start from, one usually allows a more exact cut.
	for _, direction := range [][2]int{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
		sorted := slices.SortedStableFunc(slices.Values(a), func(p, q numbered) int {
			return cmp.Or(direction[0]*(p.At[axis]-q.At[axis]), direction[1]*(p.At[1-axis]-q.At[1-axis]))
		})
		if at, miss := area(sorted).cut(builders/2, builders); miss < least {
			near, far, least = sorted[:at], sorted[at:], miss
		}
	}
	return append(near.divide(builders/2), far.divide(builders-builders/2)...)
}

// longerSide returns the axis along which the jobs that take work lie farther apart.
func (a area) longerSide() int {
	low, high := [2]int{math.MaxInt, math.MaxInt}, [2]int{math.MinInt, math.MinInt}
	for _, job := range a {
		if job.Work == 0 {
			continue
		}
		for axis, n := range job.At {
			low[axis], high[axis] = min(low[axis], n), max(high[axis], n)
		}
	}
	if high[1]-low[1] > high[0]-low[0] {
		return 1
	}
	return 0
}

// cut returns how many jobs go to the first few of the builders, and by how much
// that misses their part of the work, times the number of builders.
func (a area) cut(few, builders int) (at, least int) {
	allWork, allBusy := a.totals()
	least = math.MaxInt
	work, busy := 0, 0
	for i, job := range a {
		work += job.Work
		busy += job.mixed()
		miss := work*builders - allWork*few
		miss = max(miss, -miss)
		if miss < least && busy >= few && allBusy-busy >= builders-few {
			at, least = i+1, miss
		}
	}
	return at, least
}
