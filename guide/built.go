package guide

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/solver/pieces"
)

// Built is a set of cubes as they stand after a guide was followed. Get one from Read or Plan.Built, and give it to
// Options.From or TakeDown. It is safe for concurrent use.
type Built struct {
	old plan.Old
}

func init() { plan.Wrap = func(old *plan.Old) any { return &Built{*old} } }

var errNothingBuilt = errors.New("there are no old cubes; get them from Read or Plan.Built")

// Built returns the cubes as they stand once the plan has been followed.
func (p *Plan) Built() *Built {
	if p == nil || p.plan.Design == nil {
		return &Built{}
	}
	old := plan.Old{Spec: p.plan.Design.Spec(), Size: p.plan.Report.Size}
	old.Spec.SchemeNames = p.plan.Design.SchemeNames // with those of old cubes, which a Spec drops
	if !p.plan.TakeDown {
		old.Design = p.plan.Design
	}
	for _, at := range p.plan.Places {
		c := new(p.cubeAt(at)).asOld()
		if was := p.plan.OriginAt(at); was != nil {
			c.Was = &plan.OldCube{At: was.At, Scheme: c.Scheme, State: was.State, Shown: was.Shown, Paste: was.Paste}
		}
		old.Cubes = append(old.Cubes, c)
	}
	return &Built{old}
}

// only returns the cubes as they are if their guide was followed only at the positions for which isBuilt is true.
func (b *Built) only(isBuilt func(design.Position) bool) (*Built, error) {
	if b.Len() == 0 {
		return nil, errNothingBuilt
	}
	part, err := b.old.Only(isBuilt)
	if err != nil {
		return nil, err
	}
	return &Built{*part}, nil
}

// LowestRows returns the cubes as they are if their guide was followed only for the lowest rows of a wall or a zigzag,
// or the lowest layers of a sculpture. Rows is from 0 to the design's height. Every other cube is as that guide found
// it: solved, unless the guide itself started from old cubes. The result is for Options.From, and not for TakeDown.
func (b *Built) LowestRows(rows int) (*Built, error) {
	if b.Len() > 0 && (rows < 0 || rows > b.old.Size[1]) {
		noun := "row"
		if !b.old.IsInRows() {
			noun = "layer"
		}
		return nil, fmt.Errorf("%s has %s, so from 0 to %d can be built; not %d",
			words.Quote(b.old.Spec.Name), words.Count(b.old.Size[1], noun), b.old.Size[1], rows)
	}
	return b.only(func(at design.Position) bool { return at[1] < rows })
}

func (c *Cube) asOld() plan.OldCube {
	old := plan.OldCube{At: c.At, Scheme: c.Scheme, State: c.State, Shown: c.Stickers, Paste: c.Paste}
	if c.Before == (cube.Stickers{}) || pieces.IsSolved(&c.Before) {
		old.Undo = c.Moves.Inverse()
	}
	return old
}

// Len returns the number of cubes that stand.
func (b *Built) Len() int {
	if b == nil {
		return 0
	}
	return len(b.old.Cubes)
}

// TakeDown finds the turns that bring every cube back to solved, and replays them. Each Cube of the plan has its old
// position as At, and a solved cube as Stickers. Options.From must be nil.
func TakeDown(ctx context.Context, b *Built, o Options) (*Plan, error) {
	switch {
	case b.Len() == 0:
		return nil, errNothingBuilt
	case b.old.Unbuilt != nil:
		return nil, errors.New("a take-down is for a whole build; skip the cubes that were not built")
	case o.From != nil:
		return nil, errors.New("a take-down starts from the cubes that it takes down; leave Options.From nil")
	}
	if _, err := o.forPlan(ctx); err != nil {
		return nil, err
	}
	p, err := plan.NewTakeDown(ctx, &b.old, o.forSolve())
	if err != nil {
		return nil, err
	}
	return &Plan{plan: *p}, nil
}

// Reuse says what becomes of the cubes that a plan starts from.
type Reuse struct {
	// Kept counts the old cubes that keep their position, and Moved those that get another.
	Kept, Moved int
	// Untouched counts the kept cubes that show their new pattern already.
	Untouched int
	// Added counts the new, solved cubes that the plan also needs.
	Added []design.Stock
	// Unbuilt counts the Added cubes that need not be bought, since they were meant for the part of the old
	// design that was not built. See Built.LowestRows.
	Unbuilt int
	// LeftOver has the old positions of the cubes that get no place. TurnsBack counts the moves that solve them, which
	// Totals leaves out.
	LeftOver  []design.Position
	TurnsBack int
}

// Reuse returns what becomes of the cubes of Options.From. If the plan has none, all its cubes count as added.
func (p *Plan) Reuse() Reuse {
	if p.plan.From == nil {
		return Reuse{Added: p.Uses()}
	}
	r := p.plan.Reuse()
	reuse := Reuse{Kept: r.Kept, Moved: r.Moved, Untouched: r.Untouched, Added: p.plan.Added(), Unbuilt: r.Unbuilt, LeftOver: r.LeftOver}
	if p.plan.Spare != nil {
		reuse.TurnsBack, _ = p.plan.Spare.Totals()
	}
	return reuse
}

// Uses counts the plan's cubes of each scheme. Old cubes keep their schemes, so this may differ from the Report's.
func (p *Plan) Uses() []design.Stock {
	if p.plan.Report == nil {
		return nil
	}
	return slices.Clone(p.plan.Uses())
}
