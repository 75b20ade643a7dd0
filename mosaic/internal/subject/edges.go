package subject

// The photo's own edges and colors decide what the network leaves in doubt, and how far a stroke reaches. Much as in
// GrabCut (Rother, Kolmogorov and Blake, 2004), each cell's color votes by how common it is inside a region and outside,
// neighbors that look alike share their votes, and the result gives better colors to vote with.

import (
	"slices"

	"github.com/cubeloom/cubeloom/internal/base/pause"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
)

// never is a cost that no way has.
const never = 1e9

// findSteps returns how much each cell's color differs from that on its right, and from that below it.
func (s *Source) findSteps() (steps [2]num.Plane) {
	colors := s.colors()
	for axis, apart := range [2]int{1, colors[0].Width} {
		steps[axis] = s.mask(func(i int) float32 {
			if i+apart >= len(colors[0].Values) || axis == 0 && (i+1)%colors[0].Width == 0 {
				return never
			}
			return num.Sqrt(colors.At(i).Distance(colors.At(i+apart), 2))
		}).Plane
	}
	return steps
}

// sweep passes each cell's value on to its neighbors, to and fro along rows and columns. Step is how their colors differ.
func (s *Source) sweep(p num.Plane, pass func(own, neighbor, step float32) float32) {
	for round := range 2 * sweeps {
		steps, apart := s.steps()[round%2].Values, [2]int{1, p.Width}[round%2]
		near, far := p.Values[:len(p.Values)-apart], p.Values[apart:]
		for i := range near {
			far[i] = pass(far[i], near[i], steps[i])
		}
		for i := len(near) - 1; i >= 0; i-- {
			near[i] = pass(near[i], far[i], steps[i])
		}
		pause.Point()
	}
}

// costsFrom returns the least cost at which each cell can be reached from some. A way costs by the edges that it crosses.
func (s *Source) costsFrom(cells []int) []float32 {
	costs := s.mask(func(int) float32 { return never })
	fill(costs.Plane, cells, 0)
	s.sweep(costs.Plane, func(own, neighbor, step float32) float32 { return min(own, neighbor+(step+cellCost)) })
	return costs.Values
}

// findBins returns the bin of each cell's color.
func (s *Source) findBins() []int {
	binOf := make([]int, len(s.colors()[0].Values))
	for axis, plane := range s.colors() {
		for i, v := range plane.Blurred(num.Gaussian(1)).Values {
			binOf[i] = binOf[i]*bins + int(num.Clamp(float32(v/binWidth)+[3]float32{1, bins / 2, bins / 2}[axis], 1, bins-2))
		}
	}
	return binOf
}

// shares returns how much each bin, with those next to it, has of the chosen cells.
func (s *Source) shares(isChosen func(i int) bool) []float32 {
	counts, total := make([]float32, bins*bins*bins), float32(1)
	for i, bin := range s.binOf() {
		if isChosen(i) {
			counts[bin], total = counts[bin]+1, total+1
		}
	}
	for _, apart := range [3]int{1, bins, bins * bins} {
		before := slices.Clone(counts)
		for bin := apart; bin < len(counts)-apart; bin++ {
			counts[bin] += float32((before[bin-apart] + before[bin+apart]) / 4)
		}
	}
	for bin := range counts {
		counts[bin] = counts[bin]/total + leastColorShare
	}
	return counts
}

// vote returns how likely each cell is to belong to a region, given that region so far and how likely that was without colors.
// The colors in known, which may be nil, count against it however much of them it has taken.
func (s *Source) vote(region, prior num.Overlay, known []float32) num.Overlay {
	inside, outside := s.shares(func(i int) bool { return region.Values[i] > 0.5 }), s.shares(func(i int) bool { return region.Values[i] <= 0.5 })
	for bin, share := range known {
		outside[bin] = max(outside[bin], share)
	}
	binOf := s.binOf()
	votes := s.mask(func(i int) float32 {
		pro, con := float32(prior.Values[i]*inside[binOf[i]]), float32((1-prior.Values[i])*outside[binOf[i]])
		return pro / (pro + con)
	})
	s.sweep(votes.Plane, func(own, neighbor, step float32) float32 {
		return num.Mix(own, neighbor, voteLink/(1+num.Square(step/voteEdge)))
	})
	return votes
}

// fitToColors returns what the network saw, with the doubtful cells that the colors add to it.
func (s *Source) fitToColors(seen num.Overlay) num.Overlay {
	votes := s.vote(seen, s.mask(func(i int) float32 { return num.Mix(networkDoubt, 1-networkDoubt, seen.Values[i]) }), nil)
	s.mask(func(i int) float32 {
		return num.Ramp(max(votes.Values[i]-voteLead, seen.Values[i]), 0.5-softRim, 0.5+softRim)
	}).BlurInto(votes.Plane, num.Gaussian(1))
	return votes
}
