// Package guide plans the turns for every cube of a design, and writes the plan as a PDF or a web page to build from,
// as JSON or as CSV. The cubes may start solved, or as an earlier guide left them. Each of these files tells how the
// cubes' hidden stickers end up, and can be read back.
//
// [New] makes a [Plan], whose Write methods give the files. [Read] returns the cubes of such a file, to
// reuse them, and [ReadPlan] returns its plan, to print it again.
package guide

import (
	"cmp"
	"context"
	"errors"
	"io"
	"iter"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/parity"
	"github.com/cubeloom/cubeloom/solve"
)

// MaxCubes is the most cubes in a plan.
const MaxCubes = 1_000_000

// ErrTooLarge is wrapped by the error for too many cubes to plan or to write, and for a file too large to read.
var ErrTooLarge = plan.ErrTooLarge

// UnbuildableError is the error for a design that real cubes cannot show.
type UnbuildableError struct {
	// Report has the reasons, as its Problems.
	Report *parity.Report
}

func (e *UnbuildableError) Error() string {
	if e.Report == nil {
		return "the design cannot be built"
	}
	return words.OneLine(e.Report.Name) + " gets no guide, because it " + e.Report.Verdict()
}

// Options says how to find the turns. The zero value is the default.
type Options struct {
	// From, unless it is nil, has old cubes to use before any new ones. Each keeps its position if the new design has
	// a cube there and its scheme can show that cube. If the design has an inventory, the old cubes count toward it;
	// otherwise all of them may be used. Those that get no place are brought back to solved.
	From *Built
	// Effort, Quick, Avoid and Progress are as in solve.Options.
	Effort   int
	Quick    bool
	Avoid    *cube.Face
	Progress func(done, total int)
}

func (o Options) forSolve() solve.Options {
	options := solve.Options{Effort: o.Effort, Quick: o.Quick, Progress: o.Progress}
	if o.Avoid != nil {
		options.Avoid = new(*o.Avoid) // the plan keeps it
	}
	return options
}

// forPlan converts the options. It also checks them, before any card is made from them.
func (o Options) forPlan(ctx context.Context) (plan.Options, error) {
	options := plan.Options{Avoid: o.forSolve().Avoid}
	if o.From.Len() > 0 {
		options.From = &o.From.old
	} else if o.From != nil && o.From.old.Unbuilt == nil { // if none was built, they are simply solved cubes
		return options, errNothingBuilt
	}
	_, err := solve.All(ctx, nil, o.forSolve())
	return options, err
}

// Plan is the turns for every cube of a design. It is safe for concurrent use.
// The zero Plan has no cubes, and cannot be written.
type Plan struct {
	plan   plan.Plan
	isRead bool
}

func init() { plan.Unwrap = func(p any) *plan.Plan { return &p.(*Plan).plan } }

// Cube is one cube of a plan. Its turns leave it facing the right way for its position.
type Cube struct {
	At design.Position `json:"at"`
	// Stickers is what the design asks of the cube. State has its hidden stickers too.
	Stickers cube.Stickers `json:"stickers"`
	solve.Turns
	// State is all its stickers, as it stands after the turns.
	State cube.Stickers `json:"state"`
	// Paste has the stickers to paste over those of State, and is Free elsewhere.
	Paste cube.Stickers `json:"paste,omitzero"`
	// Peel has the stickers that an earlier guide pasted over those of Before. They come off before any turn,
	// unless the cube is left just as it stands: then Paste is the same.
	Peel cube.Stickers `json:"peel,omitzero"`
	// From is the position at which the cube stood before, in the state Before. It is nil for a new, solved cube.
	From *design.Position `json:"from,omitempty"`
}

// Totals is the work in a plan.
type Totals struct {
	Cubes int
	// Patterns counts the different cubes to make. Cubes that start alike and are only set down another way count
	// once. Cubes with no painted sticker do not count.
	Patterns int
	// Turns counts the moves of all cubes together.
	Turns int
	// Paste counts the stickers to paste, by cube.Color, and Peel the old ones to peel off.
	Paste [7]int
	Peel  int
}

// New checks a design and finds the turns for all its cubes, with as few mirror cubes as possible. It replays each
// cube's turns against the design. If the design cannot be built, the error is an *UnbuildableError. If the context
// ends first, it is the context's error.
func New(ctx context.Context, d *design.Design, o Options) (*Plan, error) {
	if err := plan.CheckSize(d, MaxCubes); err != nil {
		return nil, err
	}
	options, err := o.forPlan(ctx)
	if err != nil {
		return nil, err
	}
	if options.From != nil {
		d = withOldNames(d, options.From.Spec.SchemeNames)
	}
	report, err := parity.CheckContext(ctx, d)
	if err != nil {
		return nil, err
	}
	if !report.Buildable {
		return nil, &UnbuildableError{report}
	}
	p, err := plan.NewWith(ctx, d, report, options)
	if err != nil {
		return nil, err
	}
	if err := p.Solve(ctx, o.forSolve()); err != nil {
		return nil, err
	}
	return &Plan{plan: *p}, nil
}

// withOldNames lets old cubes keep the name that their guide gave them, unless the design has their scheme too.
func withOldNames(d *design.Design, names cube.SchemeNames) *design.Design {
	own := append([]design.Stock{{Scheme: d.Scheme}}, d.Inventory...)
	for _, name := range names {
		renames := func(s design.Stock) bool { return cube.SchemeNames{name}.Of(s.Scheme) != s.Scheme.String() }
		if !slices.ContainsFunc(own, renames) {
			d = new(*d)
			d.SchemeNames = append(slices.Clip(d.SchemeNames), name)
		}
	}
	return d
}

// Report returns the check of the design, which has the cubes to get and any warnings.
func (p *Plan) Report() *parity.Report { return p.plan.Report }

// Cubes yields every cube, hidden ones included: bottom layer first, back row first, left to right.
func (p *Plan) Cubes() iter.Seq[Cube] {
	return func(yield func(Cube) bool) {
		for _, at := range p.plan.Places {
			if !yield(p.cubeAt(at)) {
				return
			}
		}
	}
}

func (p *Plan) cubeAt(at plan.Place) Cube {
	c := Cube{At: at.At, Stickers: p.plan.PatternAt(at), Turns: p.plan.TurnsAt(at)}
	c.State, _ = c.Result() // the turns have been replayed before
	if old := p.plan.OriginAt(at); old != nil {
		c.From, c.Peel = new(old.At), old.Paste
	}
	c.Paste = p.plan.PasteAt(at)
	return c
}

// CheckReplacement returns an error if overwriting this plan's file with next would lose track of the hidden
// stickers: next starts from other cubes, or makes the same stickers by other turns. It returns nil for the same
// plan, and for one that differs only where the design was edited.
func (p *Plan) CheckReplacement(next *Plan) error {
	if err := cmp.Or(p.checkWriting(io.Discard), next.checkWriting(io.Discard)); err != nil {
		return err
	}
	return p.plan.CheckReplacement(&next.plan)
}

// Whole yields every cube with all 54 stickers that its turns leave, in the order
// of Cubes. As render.Options.Whole, it gives the exploded view of this plan.
func (p *Plan) Whole() iter.Seq2[design.Position, cube.Stickers] { return p.plan.Whole() }

// Totals counts the cubes, the patterns, the turns and the pasted stickers.
func (p *Plan) Totals() Totals {
	turns, cards := p.plan.Totals()
	paste, peel := p.plan.Stickers()
	return Totals{Cubes: len(p.plan.Places), Patterns: cards, Turns: turns, Paste: paste, Peel: peel}
}

func (p *Plan) checkWriting(w io.Writer) error {
	switch {
	case p == nil || p.plan.Design == nil:
		return errors.New("the plan is empty; make one with New")
	case w == nil:
		return errors.New("the writer is nil")
	}
	return nil
}
