package plan

// Cards that ask for different stickers may still make the very same cube: a solved cube shows any plain face, and
// one checkered cube serves as a corner, an edge and a side. A sculpture's cubes are all made before they are
// stacked, so such cards are printed as one. They can be found only once their turns are known.

import (
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/solver/pieces"
)

// Merged returns a solved plan in which all cards that make the same cube are one card. That card's pattern has every
// sticker that any of them shows, and each place ends up with the same stickers as before. A wall or a zigzag is
// built cube by cube, so its plan is returned unchanged.
func (p *Plan) Merged() *Plan {
	cards, merges := p.mergeCards()
	if merges == nil {
		return p
	}
	result := *p
	result.Cards, result.Places = cards, slices.Clone(p.Places)
	for i, at := range p.Places {
		result.Places[i].Card, result.Places[i].Rotation = merges[at.Card].card, merges[at.Card].rotation.Then(at.Rotation)
	}
	return &result
}

// merge says which merged card a card becomes, and has the rotation from the merged card's cube to the card's own.
type merge struct {
	card     int32
	rotation space.Transform
}

func (p *Plan) mergeCards() (merged []Card, merges []merge) {
	if IsInRows(p.Design.Layout()) || p.TakeDown {
		return p.Cards, nil
	}
	type sameCube struct {
		scheme cube.Scheme
		state  cube.Stickers
		moves  int
	}
	firstOf := map[sameCube]merge{} // with the rotation that takes the merged card's cube to the state
	for _, c := range p.Cards {
		own := merge{card: int32(len(merged))}
		// An old cube's turns are printed at its place, and must stay its own.
		if c.Turns == nil || c.IsFiller() || c.From != (cube.Stickers{}) || p.From != nil && len(c.Turns.Moves) > 0 {
			merged, merges = append(merged, c), append(merges, own)
			continue
		}
		made, _ := c.Turns.Result() // they have been replayed before
		for i, isBanned := range c.Ban.Stickers {
			if isBanned {
				c.Pattern[i] = made[i]
			}
		}
		c.Ban = pieces.Ban{}
		if c.IsPasted() { // the same cube with other stickers on it is another card
			merged, merges = append(merged, c), append(merges, own)
			continue
		}
		state, toMade := upright(made, nil)
		key := sameCube{c.Scheme, state, len(c.Turns.Moves)}
		first, known := firstOf[key]
		if !known {
			firstOf[key] = merge{own.card, toMade.Inverse()}
			merged, merges = append(merged, c), append(merges, own)
			continue
		}
		j, card := merge{first.card, first.rotation.Then(toMade)}, &merged[first.card]
		for i, color := range space.Stickers(j.rotation.Inverse(), c.Pattern) {
			card.Pattern[i] = max(card.Pattern[i], color)
		}
		card.Count += c.Count
		merges = append(merges, j)
	}
	return merged, merges
}
