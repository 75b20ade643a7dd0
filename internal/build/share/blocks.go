package share

import (
	"cmp"
	"image"
	"math"
	"slices"
)

// These say how many times the lightest share's work the heaviest may have: for the sake of blocks, and for the sake
// of giving everybody a job that is not plain.
const (
	unevenForBlocks  = 2
	unevenForVariety = 3
)

// InBlocks is Among for children, who find a block more easily than an area with steps. It takes the first of these
// that is even enough: equal blocks that tile the wall, blocks of different sizes, and the areas of Among. Nobody gets
// only plain jobs, unless the others are too few or too close together for that.
func InBlocks(builders int, jobs []Job) [][]int {
	busy, mixed := 0, 0
	for _, job := range jobs {
		busy, mixed = busy+min(job.Work, 1), mixed+job.mixed()
	}
	if builders = min(builders, busy); builders < 1 {
		return nil
	}
	if mixed >= builders {
		if g := gridOf(jobs, builders); g != nil {
			if blocks := g.fairBlocks(); blocks != nil {
				return g.shares(blocks)
			}
		}
		shares := Among(builders, jobs)
		work := make([]int, len(shares))
		for builder, indexes := range shares {
			for _, i := range indexes {
				work[builder] += jobs[i].Work
			}
		}
		if mixed == busy || slices.Max(work) <= unevenForVariety*slices.Min(work) {
			return shares
		}
	}
	jobs = slices.Clone(jobs)
	for i := range jobs {
		jobs[i].IsPlain = false
	}
	return InBlocks(builders, jobs)
}

// grid tells the work in any block at once.
type grid struct {
	jobs   []Job
	bounds image.Rectangle
	// work and mixed have the sums up to each corner of the cubes.
	work, mixed []int
	builders    int
	divisions   map[part]division
}

// gridOf returns nil for jobs that are too scattered for blocks.
func gridOf(jobs []Job, builders int) *grid {
	const mostPlacesPerJob = 16
	g := &grid{jobs: jobs, builders: builders, divisions: map[part]division{}}
	for _, job := range jobs {
		g.bounds = g.bounds.Union(image.Rect(job.At[0], job.At[1], job.At[0]+1, job.At[1]+1))
	}
	if g.bounds.Dx() > mostPlacesPerJob*len(jobs)/g.bounds.Dy() {
		return nil
	}
	corners := (g.bounds.Dx() + 1) * (g.bounds.Dy() + 1)
	g.work, g.mixed = make([]int, corners), make([]int, corners)
	for _, job := range jobs {
		i := g.corner(job.At[0]+1, job.At[1]+1)
		g.work[i], g.mixed[i] = job.Work, job.mixed()
	}
	for _, sums := range [][]int{g.work, g.mixed} {
		for y := g.bounds.Min.Y; y < g.bounds.Max.Y; y++ {
			for x := g.bounds.Min.X; x < g.bounds.Max.X; x++ {
				sums[g.corner(x+1, y+1)] += sums[g.corner(x, y+1)] + sums[g.corner(x+1, y)] - sums[g.corner(x, y)]
			}
		}
	}
	return g
}

func (g *grid) corner(x, y int) int { return (y-g.bounds.Min.Y)*(g.bounds.Dx()+1) + x - g.bounds.Min.X }

func (g *grid) sum(sums []int, r image.Rectangle) int {
	return sums[g.corner(r.Max.X, r.Max.Y)] - sums[g.corner(r.Min.X, r.Max.Y)] -
		sums[g.corner(r.Max.X, r.Min.Y)] + sums[g.corner(r.Min.X, r.Min.Y)]
}

// fairBlocks returns nil if none are even enough.
func (g *grid) fairBlocks() []image.Rectangle {
	for _, blocks := range g.tilings() {
		if g.isFair(blocks) {
			return blocks
		}
	}
	if blocks := g.divide(g.bounds, g.builders).blocks; blocks != nil && g.isFair(blocks) {
		return blocks
	}
	return nil
}

func (g *grid) isFair(blocks []image.Rectangle) bool {
	least, most := math.MaxInt, 0
	for _, r := range blocks {
		if g.sum(g.mixed, r) == 0 {
			return false
		}
		least, most = min(least, g.sum(g.work, r)), max(most, g.sum(g.work, r))
	}
	return most <= unevenForBlocks*least
}

// tilings returns the ways to tile the wall with equal blocks, the squarest first.
func (g *grid) tilings() (all [][]image.Rectangle) {
	builders := g.builders
	for columns := 1; columns <= builders; columns++ {
		rows := builders / columns
		if columns*rows != builders || g.bounds.Dx()%columns != 0 || g.bounds.Dy()%rows != 0 {
			continue
		}
		size := image.Pt(g.bounds.Dx()/columns, g.bounds.Dy()/rows)
		blocks := make([]image.Rectangle, builders)
		for i := range blocks {
			blocks[i] = image.Rectangle{Max: size}.Add(g.bounds.Min).Add(image.Pt(i%columns*size.X, i/columns*size.Y))
		}
		all = append(all, blocks)
	}
	slices.SortStableFunc(all, func(a, b []image.Rectangle) int { return oblong(a[0]) - oblong(b[0]) })
	return all
}

// oblong is 0 for a square, and 1 for each hundredth by which the longer side exceeds the shorter.
func oblong(r image.Rectangle) int { return 100*max(r.Dx(), r.Dy())/min(r.Dx(), r.Dy()) - 100 }

// part is a block that some builders share.
type part struct {
	image.Rectangle
	builders int
}

// division has a block for each builder of a part, or none if the part cannot be divided so.
type division struct {
	blocks []image.Rectangle
	cost   int
}

// divide searches for straight cuts that leave every builder a block with nearly the mean work.
func (g *grid) divide(r image.Rectangle, builders int) division {
	if builders == 1 {
		return division{[]image.Rectangle{r}, g.cost(part{r, 1})}
	}
	best, known := g.divisions[part{r, builders}]
	if known {
		return best
	}
	for _, c := range g.cuts(part{r, builders}) {
		near, far := g.divide(c.near.Rectangle, c.near.builders), g.divide(c.far.Rectangle, c.far.builders)
		cost := near.cost + far.cost
		if near.blocks != nil && far.blocks != nil && (best.blocks == nil || cost < best.cost) {
			best = division{slices.Concat(near.blocks, far.blocks), cost}
		}
	}
	g.divisions[part{r, builders}] = best
	return best
}

// cost is the square of the percentage by which each builder of a part misses the mean work, and more for a long, thin
// part. A block of 1×2 weighs as much as a miss of 10%.
func (g *grid) cost(p part) int {
	miss := 100*g.builders*g.sum(g.work, p.Rectangle)/(p.builders*g.sum(g.work, g.bounds)) - 100
	return p.builders*miss*miss + oblong(p.Rectangle)
}

type cut struct {
	near, far part
	cost      int
}

// cuts returns the few most promising cuts, of those that leave each builder a job that is not plain.
func (g *grid) cuts(p part) (cuts []cut) {
	const fewBuilders, triedForFew = 32, 6
	work := g.sum(g.work, p.Rectangle)
	for i := range p.Dx() + p.Dy() - 2 {
		c := cut{near: p, far: p}
		if x := p.Min.X + 1 + i; x < p.Max.X {
			c.near.Max.X, c.far.Min.X = x, x
		} else {
			c.near.Max.Y = p.Min.Y + 1 + x - p.Max.X
			c.far.Min.Y = c.near.Max.Y
		}
		few := (2*p.builders*g.sum(g.work, c.near.Rectangle) + work) / (2 * work)
		few = min(max(few, p.builders-g.sum(g.mixed, c.far.Rectangle)), g.sum(g.mixed, c.near.Rectangle))
		c.near.builders, c.far.builders = few, p.builders-few
		if min(few, p.builders-few) >= max(p.builders/5, 1) {
			c.cost = g.cost(c.near) + g.cost(c.far)
			cuts = append(cuts, c)
		}
	}
	slices.SortStableFunc(cuts, func(a, b cut) int { return cmp.Compare(a.cost, b.cost) })
	if p.builders > fewBuilders {
		return cuts[:min(len(cuts), 1)]
	}
	return cuts[:min(len(cuts), triedForFew)]
}

// shares lists the jobs of each block, as Among does.
func (g *grid) shares(blocks []image.Rectangle) [][]int {
	shares := make([][]int, len(blocks))
	for i, job := range g.jobs {
		builder := slices.IndexFunc(blocks, image.Pt(job.At[0], job.At[1]).In)
		shares[builder] = append(shares[builder], i)
	}
	slices.SortFunc(shares, func(a, b []int) int { return a[0] - b[0] })
	return shares
}
