package subject

// The photo's own edges and colors decide what the network leaves in doubt, and how far a stroke reaches.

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

// spreadCosts lowers each cell's cost to the least at which it can be reached from another. A way costs by the edges that it crosses.
func (s *Source) spreadCosts(costs num.Overlay) {
	s.sweep(costs.Plane, func(own, neighbor, step float32) float32 {
		if cost := neighbor + (step + cellCost); cost < own {
			return cost
		}
		return own
	})
}

// fitToEdges gives each doubtful cell of a mask to the side from which it costs less to reach.
func (s *Source) fitToEdges(mask num.Overlay) {
	subject := s.mask(func(i int) float32 { return doubtCost * (1 - mask.Values[i]) })
	ground := s.mask(func(i int) float32 { return doubtCost * mask.Values[i] })
	s.spreadCosts(subject)
	s.spreadCosts(ground)
	s.mask(func(i int) float32 { return num.Ramp(ground.Values[i]-subject.Values[i], -1, 1) }).BlurInto(mask.Plane, num.Gaussian(1))
}

// regionUnder returns the open cells that belong with a line, from which each has a cost. Much as in GrabCut (Rother, Kolmogorov and Blake,
// 2004), each cell's color votes by how common it is in the region and outside it, and the result gives better colors to vote with.
func (s *Source) regionUnder(line []int, costs num.Plane, isOpen func(i int) bool) []int {
	const bins = 24 // along each axis of CIELAB
	votes := s.colors()[0].Blank()
	binOf := make([]int, len(votes.Values))
	for axis, plane := range s.colors() {
		for i, v := range plane.Blurred(num.Gaussian(1)).Values {
			binOf[i] = binOf[i]*bins + int(num.Clamp(float32(v/binWidth)+[3]float32{1, bins / 2, bins / 2}[axis], 1, bins-2))
		}
	}
	// shares returns how much each color, with those next to it, has of the chosen cells.
	shares := func(isChosen func(i int) bool) []float32 {
		counts, total := make([]float32, bins*bins*bins), float32(1)
		for i, bin := range binOf {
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
			counts[bin] /= total
		}
		return counts
	}
	region := line
	for range strokeRounds {
		clear(votes.Values)
		fill(votes, region, 1)
		inside, outside := shares(func(i int) bool { return votes.Values[i] == 1 }), shares(func(i int) bool { return votes.Values[i] == 0 })
		for i, bin := range binOf {
			doubt := strokeDoubt + num.Square(costs.Values[i]/strokeReach)
			votes.Values[i] = inside[bin] / (inside[bin] + float32(doubt*outside[bin]) + 1e-6)
		}
		votes = votes.Blurred(num.Gaussian(1))
		fill(votes, line, 1)
		s.sweep(votes, func(own, neighbor, step float32) float32 {
			return num.Mix(own, neighbor, voteLink/(1+num.Square(step/voteEdge)))
		})
		region = flood(line, votes.Size(), nil, func(_, to int) bool { return votes.Values[to] > 0.5 && isOpen(to) })
	}
	return region
}
