package studio

// Once cubes are ticked off, they are no longer solved. So the page sends the guide that was last worked on, with its
// ticks, and any other plan starts from what those leave. A guide has the cubes that it started from, so the last one
// is all that it takes, however many came before.

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/guide"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/build/tablet"
)

// buildTicks says how far a guide has been followed.
type buildTicks struct {
	// Job and Builders are the ID and the builders of the job whose steps were ticked.
	Job      string       `json:"job"`
	Builders int          `json:"builders"`
	Ticks    tablet.Ticks `json:"ticks"`
}

// buildSoFar is the guide that was last worked on.
type buildSoFar struct {
	Guide buildGuideFile `json:"guide"`
	buildTicks
	// IsRevised says that the guide started from earlier ticks, and not from the cubes that the choices name.
	IsRevised bool `json:"isRevised"`
}

// buildOutcome is a plan, with what buildSteps says of how it came about.
type buildOutcome struct {
	plan      *guide.Plan
	isRevised bool
	loose     []string
}

// buildOn returns the plan that has the ticks, if the design and the choices still give it, and otherwise one from the
// cubes as they are.
func (c *call) buildOn(r buildRequest) (buildOutcome, error) {
	d, err := c.designOf(r.source)
	if err != nil {
		return buildOutcome{}, err
	}
	last, ticked, err := c.buildTicked(r.SoFar.Guide, r.SoFar.buildTicks)
	if err != nil {
		return buildOutcome{}, err
	}
	if asksTheSame(last, d) {
		var again buildOutcome
		if r.SoFar.IsRevised {
			again.plan, err = c.buildFromCubes(r, startOf(last))
		} else {
			again, err = c.buildFromChoices(r)
		}
		if err != nil || tablet.New(plan.Unwrap(again.plan), r.Choices.Builders).IsSame(ticked) {
			return buildOutcome{plan: again.plan}, err
		}
	}
	standing, loose := ticked.Standing(r.SoFar.Ticks)
	if !last.Design.Scheme.SameCube(d.Scheme) { // the user has found out what the cubes in the box are
		standing.Unbuilt = nil
	}
	r.AsFirstRelease = false // that was only for the plan with the ticks
	p, err := c.buildFromCubes(r, standing)
	return buildOutcome{p, true, loose}, err
}

// buildTicked returns a guide's plan, and the job whose steps the ticks refer to.
func (c *call) buildTicked(f buildGuideFile, t buildTicks) (*plan.Plan, *tablet.Job, error) {
	given, err := c.buildGiven(f)
	if err != nil {
		return nil, nil, err
	}
	p := plan.Unwrap(given)
	job := tablet.New(p, t.Builders)
	if job.ID != t.Job {
		return nil, nil, errors.New("the ticks do not fit the guide that was kept with them; undo your changes to get them back")
	}
	return p, job, nil
}

// startOf returns the cubes that a plan from a file started with. The file tells of the unbuilt ones only at their places.
func startOf(p *plan.Plan) *plan.Old {
	if p.From == nil {
		return nil
	}
	start := *p.From
	start.Unbuilt = nil
	for _, at := range p.Places {
		if at.IsUnbuilt {
			start.Unbuilt = plan.WithOneMore(start.Unbuilt, p.Cards[at.Card].Scheme)
		}
	}
	return &start
}

// asksTheSame reports whether a design has the places and the patterns of a plan.
func asksTheSame(p *plan.Plan, d *design.Design) bool {
	return d.Layout().Count() == len(p.Places) && !slices.ContainsFunc(p.Places, func(at plan.Place) bool {
		c, isThere := d.Layout().At(at.At)
		return !isThere || c.Stickers() != p.PatternAt(at)
	})
}

func (c *call) buildFromCubes(r buildRequest, old *plan.Old) (*guide.Plan, error) {
	if old == nil || len(old.Cubes) == 0 {
		return c.buildFrom(r, nil, [sha256.Size]byte{})
	}
	text := fmt.Appendln(nil, old.Spec.Name, old.Unbuilt, old.MayMoveRight)
	for _, c := range old.Cubes {
		text = fmt.Appendln(text, c.At, c.Scheme, c.State, c.Shown, c.Paste)
	}
	return c.buildFrom(r, plan.Wrap(old).(*guide.Built), sha256.Sum256(text))
}
