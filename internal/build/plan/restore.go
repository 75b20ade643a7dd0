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
	"github.com/cubeloom/cubeloom/parity"
	"github.com/cubeloom/cubeloom/solve"
)

// Recorded is how a guide says to make one cube.
type Recorded struct {
	Turns solve.Turns
	// From is the cube's position among the old ones. It is nil for a new, solved cube.
	From *design.Position
	// IsUnbuilt is as in Place.
	IsUnbuilt bool
}

// Restore returns the plan that gives each cube of built its recorded turns. The records must be in the same order as
// the cubes, and already replayed. Spare has the turns that solve the cubes that are left over, if the guide has those,
// in building order. It does no search, so it works for a guide from any release.
func Restore(ctx context.Context, built *Old, records, spare []Recorded, o Options) (p *Plan, err error) {
	p = &Plan{Options: o, TakeDown: isTakeDown(built, records, o.From)}
	if p.TakeDown {
		o.From.Spec.Name = built.Spec.Name
		built = o.From.shownAsTheyStand()
	}
	if p.Design, err = built.asDesign(); err != nil {
		return nil, err
	}
	if p.Report, err = parity.CheckContext(ctx, p.Design); err != nil {
		return nil, err
	}
	if o.From != nil {
		p.shift = shiftOf(o.From, p.Design.Layout())
	}
	if err := p.restorePlaces(ctx, built.Cubes, records); err != nil {
		return nil, err
	}
	p.Report.Uses = p.usesInOrderOf(p.Report.Uses)
	if !p.TakeDown {
		p.Report.Pasted = p.pasted()
	}
	if spare != nil {
		p.Spare = p.newSpare()
		err = p.Spare.restorePlaces(ctx, p.LeftOver(), spare)
	}
	return p, err
}

// restorePlaces gives an empty plan a place for each of the cubes, with the turns of its record.
func (p *Plan) restorePlaces(ctx context.Context, cubes []OldCube, records []Recorded) error {
	origins := map[design.Position]int32{}
	for i := 0; p.From != nil && i < len(p.From.Cubes); i++ {
		origins[p.From.Cubes[i].At] = int32(i + 1)
	}
	cards, suppression := map[solve.Request][]int32{}, allot.SuppressionOf(p.Design)
	for i, r := range records {
		if err := ctx.Err(); err != nil {
			return err
		}
		at := Place{At: cubes[i].At, IsUnbuilt: r.IsUnbuilt}
		if r.From != nil {
			at.origin = origins[*r.From]
		}
		card, err := p.recordedCard(&at, r.Turns, cubes[i].Shown, suppression)
		if err != nil {
			return err
		}
		alike := cards[card.request()]
		if !p.findCard(&at, alike, r.Turns) {
			at.Card = int32(len(p.Cards))
			p.Cards, cards[card.request()] = append(p.Cards, card), append(alike, at.Card)
		}
		p.Cards[at.Card].Count++
		p.Places = append(p.Places, at)
	}
	return p.replay(ctx)
}

// isTakeDown reports whether every old cube keeps its place, and is asked to be a solved one.
func isTakeDown(built *Old, records []Recorded, from *Old) bool {
	for i, r := range records {
		if c := &built.Cubes[i]; r.From == nil || *r.From != c.At || c.Shown != c.State || !pieces.IsSolved(&c.State) {
			return false
		}
	}
	return len(records) == len(from.Cubes)
}

// shownAsTheyStand fills in Shown for the cover of a take-down whose file does not give the old design's patterns. A
// wall then shows its front, and any other shape all its sides.
func (o *Old) shownAsTheyStand() *Old {
	if slices.ContainsFunc(o.Cubes, func(c OldCube) bool { return c.Shown != cube.Stickers{} }) {
		return o
	}
	shown := *o
	shown.Cubes = slices.Clone(o.Cubes)
	for i := range shown.Cubes {
		for sticker, color := range shown.Cubes[i].Look() {
			if o.Size[2] > 1 || cube.Face(sticker/9) == cube.Front {
				shown.Cubes[i].Shown[sticker] = color
			}
		}
	}
	return &shown
}

// recordedCard returns the card that gives a place these turns, and says in the place how it is set down.
func (p *Plan) recordedCard(at *Place, turns solve.Turns, shown cube.Stickers, s *allot.Suppression) (Card, error) {
	made, _ := turns.Result()
	card := Card{Pattern: made, Scheme: turns.Scheme, From: turns.Before}
	if !p.TakeDown {
		c, _ := p.Design.Layout().At(at.At)
		if c.Stickers() != shown {
			return card, fmt.Errorf("the cube at %v has stickers on a side that cannot be seen; give the guide as cubeloom wrote it", at.At)
		}
		target := pieces.Target{Pattern: shown, Ban: outcomeOf(s, c, turns.Scheme).Ban, Paste: pieces.Misses(shown, made)}
		if !target.IsMet(&made) { // another release may have chosen other stickers to keep clear
			target.Ban = pieces.Ban{}
		}
		card = p.cardAt(at, c, target.Ban, turns.Scheme)
		card.Paste = space.Stickers(at.Rotation.Inverse(), target.Paste)
	}
	card.Turns = new(rotated(turns, at.Rotation.Inverse()))
	card.Turns.Before = card.From
	return card, nil
}

// findCard gives a place the first of the cards whose turns, rotated for the place, are the given
// ones. It reports false if there is none.
func (p *Plan) findCard(at *Place, cards []int32, turns solve.Turns) bool {
	const mostTried = 24 // alike cubes have the same turns, unless the file was made by hand
	for _, at.Card = range cards[:min(len(cards), mostTried)] {
		if t := p.TurnsAt(*at); t.Hold == turns.Hold && t.Shortest == turns.Shortest && slices.Equal(t.Moves, turns.Moves) {
			return true
		}
	}
	return false
}

// usesInOrderOf counts the plan's cubes by scheme, in the given order of schemes. A new check of
// the design might count them differently.
func (p *Plan) usesInOrderOf(order []design.Stock) []design.Stock {
	rank := func(s design.Stock) int {
		return slices.IndexFunc(order, func(other design.Stock) bool { return other.Scheme == s.Scheme })
	}
	uses := p.stocks(func(Place) bool { return true })
	slices.SortStableFunc(uses, func(a, b design.Stock) int { return rank(a) - rank(b) })
	return uses
}
