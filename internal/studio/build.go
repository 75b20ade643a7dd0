package studio

import (
	"bytes"
	"crypto/sha256"
	"errors"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/guide"
	"github.com/cubeloom/cubeloom/internal/base/lazy"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/describe"
	"github.com/cubeloom/cubeloom/internal/solver/search"
)

// buildPlansKept covers the plan on screen and the one before an edit.
const buildPlansKept = 2

// buildMemory is what the build jobs keep from one to the next.
type buildMemory struct {
	plans lazy.Recent[buildPlanKey, *guide.Plan]
	given lazy.Recent[buildGuideFile, *guide.Plan]
	olds  lazy.Recent[buildOldKey, *guide.Built]
}

// buildRequest is a design with the choices of the Build screen, which are flags of the command "guide".
type buildRequest struct {
	source
	Choices buildChoices `json:"choices"`
	// SoFar, unless it is nil, says what has been built since the cubes were as the choices have them.
	SoFar *buildSoFar `json:"soFar,omitempty"`
	// AsFirstRelease asks for the plan that the first release made, to read the ticks that it kept.
	AsFirstRelease bool `json:"asFirstRelease,omitzero"`
}

// buildChoices has the command's defaults as its zero value.
type buildChoices struct {
	// Given is a guide that was opened. It stands in for the design, and for every choice that bears on the turns.
	Given buildGuideFile `json:"given,omitzero"`

	Old           buildGuideFile     `json:"old,omitzero"`
	Scrambled     bool               `json:"scrambled,omitzero"`
	Builders      int                `json:"builders,omitzero"`
	Beginner      bool               `json:"beginner,omitzero"`
	Quick         bool               `json:"quick,omitzero"`
	Avoid         *describe.FaceName `json:"avoid,omitzero"`
	LetterPaper   bool               `json:"letterPaper,omitzero"`
	BlackAndWhite bool               `json:"blackAndWhite,omitzero"`
	// OldTicks, unless it is nil, says how far the Old guide was followed.
	OldTicks *buildTicks `json:"oldTicks,omitempty"`
	// Attempt changes each time that the user begins again. Only the page reads it, to find the ticks that apply.
	Attempt int `json:"attempt,omitzero"`
}

// buildGuideFile is a guide that the page has uploaded.
type buildGuideFile struct {
	Name   string   `json:"name"`
	Upload uploadID `json:"upload"`
}

// buildOldKey names the cubes of an old guide. They depend on the next design, whose schemes may be needed to read the file.
type buildOldKey struct {
	file buildGuideFile
	next source
}

// buildPlanKey is all that the turns depend on.
type buildPlanKey struct {
	next           source
	from           [sha256.Size]byte
	quick, avoids  bool
	avoided        cube.Face
	asFirstRelease bool
}

func (ch buildChoices) printing() guide.PDFOptions {
	o := guide.PDFOptions{BlackAndWhite: ch.BlackAndWhite, Beginner: ch.Beginner && !ch.Scrambled, Builders: ch.Builders}
	if ch.LetterPaper {
		o.Paper = guide.Letter
	}
	return o
}

var errBuildScrambled = errors.New("scrambled cubes get no turns to list, since nobody knows their state")

func (ch buildChoices) isGiven() bool { return ch.Given != buildGuideFile{} }

// buildGiven returns the plan that a guide has on record.
func (c *call) buildGiven(f buildGuideFile) (*guide.Plan, error) {
	content, err := c.contentOf(f.Upload)
	if err != nil {
		return nil, err
	}
	return c.build.given.Get(c.ctx, f, buildPlansKept, func() (*guide.Plan, error) {
		return guide.ReadPlan(c.ctx, f.Name, bytes.NewReader(content))
	})
}

// buildDesign returns the design that a request is for.
func (c *call) buildDesign(r buildRequest) (*design.Design, error) {
	if !r.Choices.isGiven() {
		return c.designOf(r.source)
	}
	p, err := c.buildGiven(r.Choices.Given)
	if err != nil {
		return nil, err
	}
	return p.Report().Design(), nil
}

// buildOld returns the cubes to start from, or nil for solved ones.
func (c *call) buildOld(r buildRequest) (*guide.Built, error) {
	old := r.Choices.Old
	if old == (buildGuideFile{}) {
		return nil, nil
	}
	next, err := c.designOf(r.source)
	if err != nil {
		return nil, err
	}
	content, err := c.contentOf(old.Upload)
	if err != nil {
		return nil, err
	}
	return c.build.olds.Get(c.ctx, buildOldKey{old, r.source}, 1, func() (*guide.Built, error) {
		return guide.Read(c.ctx, old.Name, bytes.NewReader(content), next)
	})
}

// buildPlan finds the turns once, for the screen and every file.
func (c *call) buildPlan(r buildRequest) (buildOutcome, error) {
	switch {
	case r.Choices.isGiven():
		p, err := c.buildGiven(r.Choices.Given)
		return buildOutcome{plan: p}, err
	case r.Choices.Scrambled:
		return buildOutcome{}, errBuildScrambled
	case r.SoFar != nil:
		return c.buildOn(r)
	}
	return c.buildFromChoices(r)
}

func (c *call) buildFromChoices(r buildRequest) (buildOutcome, error) {
	if ticks := r.Choices.OldTicks; ticks != nil && r.Choices.Old != (buildGuideFile{}) {
		_, ticked, err := c.buildTicked(r.Choices.Old, *ticks)
		if err != nil {
			return buildOutcome{}, err
		}
		standing, loose := ticked.Standing(ticks.Ticks)
		p, err := c.buildFromCubes(r, standing)
		return buildOutcome{plan: p, loose: loose}, err
	}
	old, err := c.buildOld(r)
	if err != nil {
		return buildOutcome{}, err
	}
	p, err := c.buildFrom(r, old, sha256.Sum256([]byte(r.Choices.Old.Name+string(r.Choices.Old.Upload))))
	if err == nil && old != nil && r.AsFirstRelease {
		start := *plan.Unwrap(p).From
		start.MayMoveRight = true
		p, err = c.buildFromCubes(r, &start)
	}
	return buildOutcome{plan: p}, err
}

// buildFrom finds the turns from old cubes, which may be nil. The fingerprint tells those from any others.
func (c *call) buildFrom(r buildRequest, old *guide.Built, fingerprint [sha256.Size]byte) (*guide.Plan, error) {
	d, err := c.designOf(r.source)
	if err != nil {
		return nil, err
	}
	o := guide.Options{From: old, Quick: r.Choices.Quick, Avoid: (*cube.Face)(r.Choices.Avoid), Progress: c.progress("Finding turns")}
	if o, err = o.ForPDF(r.Choices.printing()); err != nil {
		return nil, err
	}
	key := buildPlanKey{next: r.source, from: fingerprint, quick: o.Quick, asFirstRelease: r.AsFirstRelease}
	if o.Avoid != nil {
		key.avoids, key.avoided = true, *o.Avoid
	}
	ctx := c.ctx
	if r.AsFirstRelease {
		ctx = search.AsFirstRelease(ctx)
	}
	return c.build.plans.Get(ctx, key, buildPlansKept, func() (*guide.Plan, error) { return guide.New(ctx, d, o) })
}
