package design

import "errors"

// HasStages reports whether the design has a top-level seed, or rules that follow the top-level iterations.
func (d *Design) HasStages() bool {
	_, ok := d.StageSide(0)
	return ok
}

// StageSide returns the cells on a side of the largest of those at some iteration, without
// growing it. It reports false for a design without stages, and past the limit of a fractal.
func (d *Design) StageSide(iteration int) (side int, ok bool) {
	if d == nil {
		return 0, false
	}
	var growing []func(iterations int) (int, error)
	if len(d.recipe.Seeds) > 0 {
		growing = append(growing, d.recipe.Seeds.Side)
	}
	for _, p := range d.recipe.Paintings {
		if p.Kind == RulesPainting && p.Iterations == nil {
			growing = append(growing, p.Rules.Side)
		}
	}
	for _, sideAt := range growing {
		cells, err := sideAt(iteration)
		if err != nil {
			return 0, false
		}
		side = max(side, cells)
	}
	return side, side > 0
}

// Stage returns the design at another iteration, as a step in its growth.
// Overrides are left out there, since they belong to the file's own iteration,
// and so is the description, which may count the cubes.
func (d *Design) Stage(iteration int) (*Design, error) {
	if d == nil {
		return nil, errors.New("the design is nil; make one with New or Load")
	}
	if iteration == iterationsOf(d.recipe.Iterations) {
		return d, nil
	}
	var faults specFaults
	stage := *d
	stage.Description = ""
	stage.recipe.Iterations, stage.recipe.Overrides = &iteration, nil
	faults.check(site{field: ofIterations}, checkIterations(&iteration))
	if stage.layout = stage.recipe.layOut(&faults); stage.layout == nil {
		return nil, d.recipe.source.errorOf(faults)
	}
	return &stage, nil
}
