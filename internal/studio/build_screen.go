package studio

import (
	"slices"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/guide"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/extra"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/build/tablet"
	"github.com/cubeloom/cubeloom/internal/describe"
	"github.com/cubeloom/cubeloom/internal/solver/pieces"
	"github.com/cubeloom/cubeloom/parity"
)

func init() {
	offer("build.options", buildOptionsOf)
	offer("build.steps", buildStepsOf)
	offer("build.oldCubes", func(c *call, r buildRequest) (cubes int, err error) {
		old, err := c.buildOld(r)
		return old.Len(), err
	})
	offer("build.thumbnail", func(c *call, r buildRequest) (file, error) {
		d, err := c.buildDesign(r)
		if err != nil {
			return file{}, err
		}
		return c.thumbnailOf(d)
	})
}

// buildOptions says which choices and files the Build screen can offer. It takes no search.
type buildOptions struct {
	// Obstacles has the reason for each format that cannot be written. One for HTML also rules out the steps on the screen.
	Obstacles map[buildFormat]string `json:"obstacles"`
	// MayBeScrambled and MayBeQuick say whether those choices are of any use for this design.
	MayBeScrambled bool `json:"mayBeScrambled"`
	MayBeQuick     bool `json:"mayBeQuick"`
	MaxBuilders    int  `json:"maxBuilders"`
}

func buildOptionsOf(c *call, r buildRequest) (buildOptions, error) {
	d, err := c.buildDesign(r)
	if err != nil {
		return buildOptions{}, err
	}
	hasSeveralFaces := func(p design.Pattern) bool { return len(pieces.Painted(&p.Stickers)) > 1 }
	options := buildOptions{
		Obstacles:      map[buildFormat]string{},
		MayBeScrambled: plan.CheckScrambled(d.Layout()) == nil,
		MayBeQuick:     slices.ContainsFunc(d.Layout().Patterns(), hasSeveralFaces),
		MaxBuilders:    guide.MaxBuilders,
	}
	for format := range buildMediaTypes {
		if err := format.check(d, r.Choices); err != nil {
			options.Obstacles[format] = err.Error()
		}
	}
	return options, nil
}

// buildSteps is a plan for the screen, with what the command says of it.
type buildSteps struct {
	Job    tablet.Job `json:"job"`
	Totals string     `json:"totals"`
	Notes  []string   `json:"notes"`
	// IsRevised says that the plan is a new one from the cubes of SoFar, and not the one that those ticks belong to.
	IsRevised bool `json:"isRevised"`
	// Loose says what to do with cubes that the ticks leave in no place.
	Loose []string `json:"loose,omitempty"`
}

func buildStepsOf(c *call, r buildRequest) (buildSteps, error) {
	d, err := c.buildDesign(r)
	if err != nil {
		return buildSteps{}, err
	}
	if err := buildHTML.check(d, r.Choices); err != nil {
		return buildSteps{}, err
	}
	if r.Choices.Scrambled {
		return c.buildLesson(r)
	}
	found, err := c.buildPlan(r)
	if err != nil {
		return buildSteps{}, err
	}
	p, totals := found.plan, found.plan.Totals()
	return buildSteps{
		Job:    *tablet.New(plan.Unwrap(p), r.Choices.Builders),
		Totals: describe.PlanTotals(p.Report().Design().SchemeNames, p.Uses(), totals.Patterns, totals.Turns) + extraTotal(p.Report()),
		Notes:  buildNotes(p, r.Choices),

		IsRevised: found.isRevised, Loose: found.loose,
	}, nil
}

// extraTotal ends the totals if the design needs extra cubes.
func extraTotal(r *parity.Report) string {
	if count := extra.Of(r).Count(); count > 0 {
		return "; " + words.Count(count, "extra cube") + " to make it stand"
	}
	return ""
}

func (c *call) buildLesson(r buildRequest) (buildSteps, error) {
	report, err := c.reportOf(r.source)
	if err != nil {
		return buildSteps{}, err
	}
	unsolved, err := plan.New(c.ctx, report.Design(), report)
	if err != nil {
		return buildSteps{}, err
	}
	steps := buildSteps{Job: *tablet.NewScrambled(unsolved, r.Choices.Builders), Notes: describe.BoxesInGuide(report.Design())}
	steps.Totals = "The patterns of " + words.Count(report.Cubes, "cube") + ", without turns" + extraTotal(report)
	if steps.Notes = append([]string{}, steps.Notes...); r.Choices.Builders > max(steps.Job.Builders, 1) {
		steps.Notes = append(steps.Notes, describe.FewBuilders(steps.Job.Builders, r.Choices.Builders))
	}
	return steps, nil
}

func buildNotes(p *guide.Plan, choices buildChoices) []string {
	notes := []string{}
	if !choices.isGiven() && plan.Unwrap(p).From != nil {
		var added []design.Position
		for cube := range p.Cubes() {
			if cube.From == nil {
				added = append(added, cube.At)
			}
		}
		lines, why := describe.OldCubes(p.Report().Design().SchemeNames, describe.Reuse(p.Reuse()), added)
		notes = lines
		if why != "" {
			notes = append(notes, why)
		}
	}
	totals := p.Totals()
	notes = append(notes, describe.StickerWork(p.Report().Design().Labels, totals.Paste, totals.Peel)...)
	if busy := p.Builders(choices.printing()); choices.Builders > max(busy, 1) {
		notes = append(notes, describe.FewBuilders(busy, choices.Builders))
	}
	return append(notes, describe.BoxesInGuide(p.Report().Design())...)
}
