package tablet

import (
	"fmt"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/solver/pieces"
)

// instruction is what to do with a cube in the hand. Without a Start there is nothing to hold, and Finish says why.
type instruction struct {
	Start  string    `json:"start"`
	Hold   string    `json:"hold"`
	Moves  string    `json:"moves"`
	Finish string    `json:"finish"`
	Faces  []picture `json:"faces"`
	// Paste has 54 letters, for the stickers to paste after the last turn, if there are any.
	Paste string `json:"paste,omitempty"`
}

type picture struct {
	Caption string `json:"caption"`
	Face    string `json:"face"`
	// Paste and Peel list the stickers of the face that are pasted on, and that are to come off.
	Paste []int `json:"paste,omitempty"`
	Peel  []int `json:"peel,omitempty"`
}

// instructionTable keeps each instruction once, since a large design has few.
type instructionTable struct {
	plan         *plan.Plan
	name         namer
	instructions []instruction
	byUse        map[use]int
	byText       map[string]int
}

// use is all that an instruction depends on.
type use struct {
	card     int32
	rotation space.Transform
	old      *plan.OldCube
}

func newInstructionTable(p *plan.Plan, name namer) *instructionTable {
	return &instructionTable{plan: p, name: name, byUse: map[use]int{}, byText: map[string]int{}}
}

func (t *instructionTable) numberAt(at plan.Place) int {
	key := use{at.Card, at.Rotation, t.plan.OriginAt(at)}
	if number, ok := t.byUse[key]; ok {
		return number
	}
	r := instructionAt(t.plan, at, t.name.isOdd(t.plan, at))
	text := fmt.Sprintf("%#v", r)
	if _, ok := t.byText[text]; !ok {
		t.byText[text] = len(t.instructions)
		t.instructions = append(t.instructions, r)
	}
	t.byUse[key] = t.byText[text]
	return t.byUse[key]
}

func instructionAt(p *plan.Plan, at plan.Place, isOdd bool) instruction {
	switch {
	case p.Cards[at.Card].Turns == nil:
		return instruction{Finish: "This file does not have the turns for this cube.", Faces: endings(p, at)}
	case p.TakeDown && isBulk(p, at):
		return instruction{Finish: "Solved already: put away.", Faces: []picture{}}
	case p.IsLeftAlone(at):
		return instruction{Finish: "Nothing changes here.", Faces: []picture{}}
	}
	turns := p.TurnsAt(at)
	start := p.StateAt(at).Turn(turns.Moves.Inverse()...)
	r := instruction{
		Start:  start.String(),
		Hold:   holdText(p.Design.Labels, start, isOdd),
		Moves:  turns.Moves.String(),
		Finish: "Set it in place from the front, just as you hold it.",
		Faces:  endings(p, at),
	}
	peel := p.PeelAt(at)
	if _, isMixed := p.BeforeAt(at); isMixed || peel != (cube.Stickers{}) {
		r.Faces = slices.Insert(r.Faces, 0, lookBefore(p.OriginAt(at), peel))
	}
	if peel != (cube.Stickers{}) {
		r.Hold = fmt.Sprintf("First peel off %s. %s", words.Count(pieces.Count(peel), "pasted sticker"), r.Hold)
	}
	if p.TakeDown {
		r.Finish = "It is solved. Put it away."
	} else if len(turns.Moves) == 0 {
		r.Finish = "No turns: set in place as held."
	}
	if paste := p.PasteAt(at); paste != (cube.Stickers{}) {
		r.Paste = paste.String()
		r.Finish = "Paste " + words.Count(pieces.Count(paste), "ringed sticker") + ", and set it in place as held."
	}
	return r
}

func endings(p *plan.Plan, at plan.Place) []picture {
	pictures, pattern := []picture{}, p.ShownAt(at)
	if p.TakeDown {
		return pictures
	}
	for _, f := range pieces.Painted(&pattern) {
		pictures = append(pictures, picture{
			Caption: f.String() + " at the end", Face: letters(pattern.Face(f)), Paste: painted(p.PasteAt(at).Face(f)),
		})
	}
	return pictures
}

// lookBefore shows a face by which the old cube can be known where it stands.
func lookBefore(old *plan.OldCube, peel cube.Stickers) picture {
	side, _ := old.KnownBy()
	return picture{Caption: side.String() + " before", Face: letters(old.Look().Face(side)), Peel: painted(peel.Face(side))}
}

// painted lists the stickers of a face that are not Free.
func painted(face [9]cube.Color) (stickers []int) {
	for i, c := range face {
		if c != cube.Free {
			stickers = append(stickers, i)
		}
	}
	return stickers
}
