// Package plan decides which turns each cube of a design gets. The guide, the 3D
// page and the exploded view all ask here, so that they agree.
//
// Cubes that differ only in how they are set down share a card. A card is solved
// once, upright, and its turns are rotated for each of its places.
package plan

import (
	"context"
	"fmt"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/space"
	"github.com/cubeloom/cubeloom/parity"
	"github.com/cubeloom/cubeloom/solve"
)

// Plan is the cards of a design and their places. The design need not be buildable.
type Plan struct {
	Design *design.Design
	Report *parity.Report
	Cards  []Card  // in the order in which they are first needed
	Places []Place // in the order of Layout.All
}

// Card is a cube to make, some number of times.
type Card struct {
	Pattern cube.Stickers
	// Scheme is zero for a cube that is impossible.
	Scheme cube.Scheme
	// Turns is nil until the card is solved.
	Turns *solve.Turns
	Count int
}

// cardOf returns a cube's card, and the rotation that takes the card to the cube.
func cardOf(c design.Cube, scheme cube.Scheme) (Card, space.Transform) {
	pattern, rotation := upright(c.Stickers())
	return Card{Pattern: pattern, Scheme: scheme}, rotation
}

// IsFiller reports whether no sticker of the card matters.
func (c *Card) IsFiller() bool { return c.Pattern == cube.Stickers{} }

// IsPossible reports whether any cube that the design may use can show the card.
func (c *Card) IsPossible() bool { return c.Scheme != cube.Scheme{} }

func (c *Card) request() solve.Request { return solve.Request{Pattern: c.Pattern, Scheme: c.Scheme} }

// Place is a card set down one way at one position.
type Place struct {
	At       design.Position
	Card     int32
	Rotation space.Transform // from the card's pattern to the place's
}

// New lists the cards and places of a design, and solves none of them yet.
func New(ctx context.Context, d *design.Design, report *parity.Report) (*Plan, error) {
	p := &Plan{Design: d, Report: report, Places: make([]Place, 0, report.Cubes)}
	index := map[solve.Request]int32{}
	for c, scheme := range report.Schemes() {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		card, rotation := cardOf(c, scheme)
		i, known := index[card.request()]
		if !known {
			i = int32(len(p.Cards))
			index[card.request()] = i
			p.Cards = append(p.Cards, card)
		}
		p.Cards[i].Count++
		p.Places = append(p.Places, Place{c.At, i, rotation})
	}
	return p, nil
}

// Solve finds the turns of every card of a buildable design, and replays them at every place.
func (p *Plan) Solve(ctx context.Context, o solve.Options) error {
	if err := solveCards(ctx, p.unsolved(), o); err != nil {
		return err
	}
	for _, at := range p.Places {
		if err := ctx.Err(); err != nil {
			return err
		}
		if made, err := p.TurnsAt(at).Result(); err != nil || !made.Shows(p.PatternAt(at)) {
			return fmt.Errorf("internal error, please report it: the turns do not make the cube at %v", at.At)
		}
	}
	return nil
}

// unsolved returns the cards that could have turns and have none.
func (p *Plan) unsolved() (cards []*Card) {
	for i := range p.Cards {
		if c := &p.Cards[i]; c.IsPossible() && c.Turns == nil {
			cards = append(cards, c)
		}
	}
	return cards
}

func solveCards(ctx context.Context, cards []*Card, o solve.Options) error {
	requests := make([]solve.Request, len(cards))
	for i, c := range cards {
		requests[i] = c.request()
	}
	answers, err := solve.All(ctx, requests, o)
	for i := range answers {
		cards[i].Turns = &answers[i]
	}
	return err
}

// TurnsAt returns turns that leave the cube facing the right way for its place. Its card must be solved.
func (p *Plan) TurnsAt(at Place) solve.Turns { return rotated(*p.Cards[at.Card].Turns, at.Rotation) }

// PatternAt returns what the design asks of the cube at a place.
func (p *Plan) PatternAt(at Place) cube.Stickers {
	c, _ := p.Design.Layout().At(at.At)
	return c.Stickers()
}

// Totals returns the turns of all cubes of a solved plan together, and the number of different cubes to make.
func (p *Plan) Totals() (turns, cards int) {
	for i := range p.Cards {
		if c := &p.Cards[i]; !c.IsFiller() {
			turns += c.Count * len(c.Turns.Moves)
			cards++
		}
	}
	return turns, cards
}
