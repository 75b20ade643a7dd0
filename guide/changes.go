package guide

import "github.com/cubeloom/cubeloom/design"

// Changes returns the positions whose cubes are not left just as they stand, in the order of Cubes. Without
// Options.From that is all of them. As render.Change.Cubes, it gives the picture of this plan's change.
func (p *Plan) Changes() (positions []design.Position) {
	for _, at := range p.plan.Changes() {
		positions = append(positions, at.At)
	}
	return positions
}
