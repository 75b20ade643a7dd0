package plan

import (
	"errors"
	"fmt"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/solver/pieces"
)

// CheckReplacement returns an error if this plan is still needed after next has been made. It is
// not needed if next is the same plan, or is for an edit of its design: from the same cubes, with
// other turns only where the design changed.
func (p *Plan) CheckReplacement(next *Plan) error {
	if err := p.checkStart(next); err != nil {
		return err
	}
	if p.TakeDown != next.TakeDown {
		return errors.New("one of the two builds, and the other takes down")
	}
	places := make(map[design.Position]Place, len(next.Places))
	for _, at := range next.Places {
		places[at.At] = at
	}
	isEdited := len(p.Places) != len(next.Places)
	var otherTurns, otherCubes int
	for _, at := range p.Places {
		there, exists := places[at.At]
		if !exists || !p.TakeDown && p.PatternAt(at) != next.PatternAt(there) {
			isEdited = true
			continue
		}
		switch old, now := p.TurnsAt(at), next.TurnsAt(there); {
		case old.Before != now.Before || !old.Scheme.SameCube(now.Scheme):
			otherCubes++
		case p.StateAt(at) == next.StateAt(there) && slices.Equal(old.Moves, now.Moves):
		case at.banned != there.banned, pieces.TallyOf(p.PasteAt(at)) != pieces.TallyOf(next.PasteAt(there)):
			otherCubes++
		default:
			otherTurns++
		}
	}
	if !isEdited { // an edit may hand the cubes out anew
		otherTurns += otherCubes
	}
	if otherTurns > 0 {
		return fmt.Errorf("it gives the same stickers by other turns, on %s", words.Count(otherTurns, "cube"))
	}
	return nil
}

// checkStart returns an error unless the next plan starts from the same cubes as this one.
func (p *Plan) checkStart(next *Plan) error {
	switch {
	case p.From == nil && next.From == nil:
		return nil
	case p.From == nil:
		return errors.New("it starts from solved cubes, and the new guide does not")
	case next.From != nil:
		states := make(map[design.Position][2]cube.Stickers, len(next.From.Cubes))
		for _, c := range next.From.Cubes {
			states[c.At] = [2]cube.Stickers{c.State, c.Paste}
		}
		if slices.ContainsFunc(p.From.Cubes, func(c OldCube) bool { return states[c.At] != [2]cube.Stickers{c.State, c.Paste} }) {
			break
		}
		// An earlier release's CSV guide has no cubes that are left over, so the next plan may well have more.
		if len(states) > len(p.From.Cubes) && slices.ContainsFunc(p.Places, func(at Place) bool { return at.IsUnbuilt }) {
			return fmt.Errorf("it starts from only a part of %s, and the new guide from more", words.Quote(p.From.Spec.Name))
		}
		return nil
	}
	return fmt.Errorf("it starts from the cubes of %s, and the new guide does not", words.Quote(p.From.Spec.Name))
}
