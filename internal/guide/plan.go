// Package guide plans the turns for every cube of a design, and writes the plan
// as a PDF to build from, as JSON or as CSV.
package guide

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/allot"
	"github.com/cubeloom/cubeloom/internal/pieces"
	"github.com/cubeloom/cubeloom/internal/search"
	"github.com/cubeloom/cubeloom/internal/space"
	"github.com/cubeloom/cubeloom/internal/words"
	"github.com/cubeloom/cubeloom/parity"
	"github.com/cubeloom/cubeloom/solve"
)

// The most cubes in a plan, and in a plan that is printed.
const (
	MaxCubes    = 1_000_000
	MaxPDFCubes = 200_000
)

// Plan is the turns for every cube of a design.
type Plan struct {
	design *design.Design
	report *parity.Report
	supply *allot.Supply
	cards  []card
	places []place // in the order of Layout.All
}

// card is a cube to make, some number of times.
type card struct {
	solve.Request
	turns solve.Turns
	count int
}

func (c *card) isFiller() bool { return c.Pattern == cube.Stickers{} }

// place is a card set down one way at one position.
type place struct {
	at       design.Position
	card     int32
	rotation space.Transform // from the card's pattern to the place's
}

// CheckSize refuses a design with more cubes than the limit.
func CheckSize(d *design.Design, limit int) error {
	if count := d.Layout().Count(); count > limit {
		return fmt.Errorf("%s are past the limit of %s for this guide; use a lower iteration or a smaller shape", words.Count(count, "cube"), words.Number(limit))
	}
	return nil
}

// NewPlan finds the turns for a design that its report calls buildable. Effort
// and progress are as for solve.All.
func NewPlan(d *design.Design, report *parity.Report, effort int, progress func(done, total int)) (*Plan, error) {
	if err := CheckSize(d, MaxCubes); err != nil {
		return nil, err
	}
	if !report.Buildable {
		return nil, errors.New("a design that cannot be built has no plan")
	}
	p := &Plan{design: d, report: report, supply: allot.SupplyOf(d), places: make([]place, 0, report.Cubes)}
	cardOf := map[solve.Request]int32{}
	var requests []solve.Request
	for c, scheme := range report.Schemes() {
		pattern, rotation := upright(c.Stickers())
		request := solve.Request{Pattern: pattern, Scheme: scheme}
		i, known := cardOf[request]
		if !known {
			i = int32(len(requests))
			cardOf[request], requests, p.cards = i, append(requests, request), append(p.cards, card{Request: request})
		}
		p.cards[i].count++
		p.places = append(p.places, place{c.At, i, rotation})
	}
	answers, err := solve.All(context.Background(), requests, solve.Options{Effort: effort, Progress: progress})
	if err != nil {
		return nil, err
	}
	for i := range p.cards {
		p.cards[i].turns = answers[i]
	}
	for _, at := range p.places {
		if made, err := p.turnsAt(at).Result(); err != nil || !made.Shows(p.patternAt(at)) {
			return nil, fmt.Errorf("internal error, please report it: the turns do not make the cube at %v", at.at)
		}
	}
	return p, nil
}

// turnsAt returns turns that leave the cube facing the right way for its place.
func (p *Plan) turnsAt(at place) solve.Turns {
	t := p.cards[at.card].turns
	held, _ := search.Held(t.Scheme, t.Hold.Up, t.Hold.Front)
	rotated := search.Turns{Held: held, Moves: t.Moves}.Rotated(at.rotation)
	t.Hold = solve.Hold{Up: rotated.Held.Color(cube.Up), Front: rotated.Held.Color(cube.Front)}
	t.Moves = rotated.Moves
	return t
}

func (p *Plan) patternAt(at place) cube.Stickers {
	c, _ := p.design.Layout().At(at.at)
	return c.Stickers()
}

// Totals returns the turns of all cubes together, and the number of different cubes to make.
func (p *Plan) Totals() (turns, cards int) {
	for i := range p.cards {
		if turns += p.cards[i].count * len(p.cards[i].turns.Moves); !p.cards[i].isFiller() {
			cards++
		}
	}
	return turns, cards
}

// upright returns the same rotation of a pattern however it is set down, and
// the rotation that takes that back to the pattern. It prefers to have the
// painted faces toward the builder.
func upright(pattern cube.Stickers) (cube.Stickers, space.Transform) {
	painted := pieces.Painted(&pattern)
	if len(painted) == 0 {
		return pattern, 0
	}
	visibility := [6]int{cube.Front: 32, cube.Up: 16, cube.Right: 8, cube.Left: 4, cube.Back: 2, cube.Down: 1}
	var best cube.Stickers
	bestScore, by := -1, space.Transform(0)
	for t := range space.Rotations {
		score := 0
		for _, f := range painted {
			score += visibility[space.Face(t, f)]
		}
		if score < bestScore {
			continue
		}
		if turned := space.Stickers(t, pattern); score > bestScore || slices.Compare(turned[:], best[:]) < 0 {
			best, bestScore, by = turned, score, t
		}
	}
	return best, by.Inverse()
}
