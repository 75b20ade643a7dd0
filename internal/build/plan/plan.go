// Package plan decides which turns each cube of a design gets. The guide, the 3D
// page and the exploded view all ask here, so that they agree.
//
// Cubes that differ only in how they are set down share a card. A card is solved
// once, upright, and its turns are rotated for each of its places. Cubes that are
// used again (old.go) share one only if they are in the same state too.
package plan

import (
	"context"
	"fmt"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/solver/allot"
	"github.com/cubeloom/cubeloom/internal/solver/pieces"
	"github.com/cubeloom/cubeloom/internal/solver/search"
	"github.com/cubeloom/cubeloom/parity"
	"github.com/cubeloom/cubeloom/solve"
)

// Unwrap returns the Plan inside a *guide.Plan. Package guide sets it, so that the studio gets that Plan
// without guide exporting it to every program.
var Unwrap func(guidePlan any) *Plan

// Wrap returns old cubes as a *guide.Built, for the same reason.
var Wrap func(*Old) any

// Plan is the cards of a design and their places. The design need not be buildable.
type Plan struct {
	Design *design.Design
	Report *parity.Report
	Cards  []Card  // in the order in which they are first needed
	Places []Place // in the order of Layout.All
	Options
	// TakeDown says that the cubes of its places go back to solved. Except in a Spare, those are all cubes of From,
	// and Design is what From looks like.
	TakeDown bool
	// Spare takes down the old cubes that are left over. Its places are their old ones, and it shares this plan's
	// From, Design and Report. It is nil if there are none, or if the plan is from a guide that gave them no turns.
	Spare *Plan

	shift shift
}

// Options says which cubes a plan starts from, and how they may be turned.
type Options struct {
	// From is nil if all cubes are new and solved.
	From *Old
	// Avoid, unless it is nil, is never turned, neither on a card nor at a place.
	Avoid *cube.Face
}

// Card is a cube to make, some number of times.
type Card struct {
	Pattern cube.Stickers
	// Ban keeps suppressed colors off the free stickers that are in sight.
	Ban pieces.Ban
	// Paste has the colors and the number of the stickers to paste. The turns may put them elsewhere; see Pasted.
	Paste cube.Stickers
	// Scheme is zero for a cube that is impossible.
	Scheme cube.Scheme
	// From is the cube to turn, in any hold. It is zero for a solved cube, and for a filler.
	From cube.Stickers
	// Turns is nil until the card is solved.
	Turns *solve.Turns
	Count int
}

// cardOf returns a cube's card, and the rotation that takes the card to the cube.
func cardOf(c design.Cube, ban pieces.Ban, scheme cube.Scheme, avoid *cube.Face) (Card, space.Transform) {
	const banned = cube.Green + 1 // as a seventh color, a ban is set upright with the pattern
	marked := c.Stickers()
	for i, isBanned := range ban.Stickers {
		if isBanned {
			marked[i] = banned
		}
	}
	marked, rotation := upright(marked, avoid)
	for i, color := range marked {
		if ban.Stickers[i] = color == banned; color == banned {
			marked[i] = cube.Free
		}
	}
	return Card{Pattern: marked, Ban: ban, Scheme: scheme}, rotation
}

// IsFiller reports whether no sticker of the card matters.
func (c *Card) IsFiller() bool { return c.Pattern == cube.Stickers{} && c.Ban == pieces.Ban{} }

// IsPossible reports whether any cube that the design may use can show the card.
func (c *Card) IsPossible() bool { return c.Scheme != cube.Scheme{} }

func (c *Card) request() solve.Request {
	return solve.Request{Pattern: c.Pattern, Ban: solve.Ban(c.Ban), Paste: c.Paste, Scheme: c.Scheme, From: c.From}
}

// Place is a card set down one way at one position.
type Place struct {
	At        design.Position
	Card      int32
	Rotation  space.Transform // from the card's pattern to the place's
	IsUnbuilt bool            // its solved cube is one of From.Unbuilt
	banned    stickerSet      // the free stickers that its turns keep suppressed colors off
	origin    int32           // 1 + the index of its cube in From, or 0 for a new cube
}

// New lists the cards and places of a design, and solves none of them yet.
func New(ctx context.Context, d *design.Design, report *parity.Report) (*Plan, error) {
	return NewWith(ctx, d, report, Options{})
}

// NewWith is New with options. With old cubes, the design must be buildable.
func NewWith(ctx context.Context, d *design.Design, report *parity.Report, o Options) (p *Plan, err error) {
	p = &Plan{Design: d, Report: report, Places: make([]Place, 0, report.Cubes), Options: o}
	var sources []source
	if o.From != nil {
		p.shift = shiftOf(o.From, d.Layout())
		if sources, err = sourcesOf(ctx, d, o.From, p.shift); err != nil {
			return nil, err
		}
	}
	index, suppression := map[solve.Request]int32{}, allot.SuppressionOf(d)
	var leaks allot.LeakTally
	paster := allot.PasterOf(d)
	for c, scheme := range report.Schemes() {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		at := Place{At: c.At}
		if sources != nil {
			s := sources[len(p.Places)]
			scheme, at.origin, at.IsUnbuilt = s.scheme, s.origin, s.isUnbuilt
		}
		outcome := outcomeOf(suppression, c, scheme)
		leaks.Add(c.At, outcome.Leaks)
		card := p.cardAt(&at, c, outcome.Ban, scheme)
		if d.Paste && (report.Pasted > 0 || o.From != nil) {
			card.Paste = p.pasteFor(at, &card, paster)
		}
		i, known := index[card.request()]
		if !known {
			i = int32(len(p.Cards))
			index[card.request()] = i
			p.Cards = append(p.Cards, card)
		}
		p.Cards[i].Count++
		at.Card = i
		p.Places = append(p.Places, at)
	}
	if o.From != nil && (suppression != nil || d.Paste) { // old cubes need not be of the schemes that the report reckons with
		p.Report = new(*report)
		p.Report.Pasted = p.pasted()
		p.Report.LeakingStickers, p.Report.Warnings = leaks.Stickers, leaks.Warn(report.Warnings, d.Suppress)
	}
	return p, nil
}

// cardAt returns the card for a place whose origin is known, and notes there how the card is set down.
func (p *Plan) cardAt(at *Place, c design.Cube, ban pieces.Ban, scheme cube.Scheme) (card Card) {
	at.banned = setOf(&ban.Stickers)
	card, at.Rotation = cardOf(c, ban, scheme, p.Avoid)
	if old := p.OriginAt(*at); old != nil && !card.IsFiller() && !pieces.IsSolved(&old.State) {
		card.From, _ = search.Holding(old.State, scheme.Color(cube.Up), scheme.Color(cube.Front))
	}
	return card
}

// Solve finds the turns of every card of a buildable design, and replays them at every place.
// It also makes the Spare. The face to avoid is the plan's own.
func (p *Plan) Solve(ctx context.Context, o solve.Options) error {
	o.Avoid = p.Avoid
	if err := solveCards(ctx, p.unsolved(), o); err != nil {
		return err
	}
	if left := p.leftOver(); left != nil {
		p.Spare = p.newSpare()
		if err := p.Spare.takeDown(ctx, left, o); err != nil {
			return err
		}
	}
	return p.replay(ctx)
}

func (p *Plan) replay(ctx context.Context) error {
	for _, at := range p.Places {
		if err := ctx.Err(); err != nil {
			return err
		}
		turns, target := p.TurnsAt(at), p.targetAt(at)
		if made, err := turns.Result(); err != nil || !target.IsMet(&made) || p.turnsAvoided(turns.Moves) {
			return fmt.Errorf("internal error, please report it: the turns do not make the cube at %v", at.At)
		}
	}
	return nil
}

func (p *Plan) turnsAvoided(moves cube.Moves) bool {
	return p.Avoid != nil && slices.ContainsFunc(moves, func(m cube.Move) bool { return m.Face() == *p.Avoid })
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
func (p *Plan) TurnsAt(at Place) solve.Turns {
	turns := rotated(*p.Cards[at.Card].Turns, at.Rotation)
	old := p.OriginAt(at)
	if old == nil {
		return turns
	}
	turns.Before = old.State
	if len(turns.Moves) == 0 && new(p.targetAt(at)).IsMet(&old.State) { // it need not even be turned over
		turns.Hold = holdOf(&old.State)
	}
	return turns
}

func holdOf(s *cube.Stickers) solve.Hold {
	return solve.Hold{Up: s[pieces.Center(cube.Up)], Front: s[pieces.Center(cube.Front)]}
}

// PatternAt returns what the design asks of the cube at a place. A take-down asks for a solved cube.
func (p *Plan) PatternAt(at Place) cube.Stickers {
	if p.TakeDown {
		return p.Cards[at.Card].Pattern
	}
	c, _ := p.Design.Layout().At(at.At)
	return c.Stickers()
}

// Totals returns the turns of all solved cards' cubes together, and the number of cards in the
// Merged plan, without fillers.
func (p *Plan) Totals() (turns, cards int) {
	merged, _ := p.mergeCards()
	for i := range merged {
		if c := &merged[i]; !c.IsFiller() {
			cards++
			if c.Turns != nil {
				turns += c.Count * len(c.Turns.Moves)
			}
		}
	}
	return turns, cards
}
