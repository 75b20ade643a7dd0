// Package method is a beginner's method for making any face on any cube. The face is made on top:
// first its center, then its edges, then its corners. Each color is on four edges and four
// corners, and at most three of those are in use, so one is always available. No sequence here
// disturbs what is finished. The PDF and the tablet teach from these tables, and a test follows them.
package method

import (
	"cmp"
	"fmt"

	"github.com/cubeloom/cubeloom/cube"
)

// Spot is one sticker of the cube as it is held: a face, and 0 to 8 on it.
type Spot struct {
	Face  cube.Face
	Index int
}

func (s Spot) Sticker() int { return 9*int(s.Face) + s.Index }

// Situation is a picture with the wanted color on one of its marks, and the turns to make then.
type Situation struct {
	Caption string
	Marks   []Spot
	Moves   cube.Moves
}

// Stage fills the edges or the corners, one at a time, at its target.
type Stage struct {
	Piece, Where string
	Target       Spot
	// Lift moves the color from the bottom layer to the target. The builder turns the bottom layer
	// until one situation matches.
	Lift []Situation
	// Drop moves the color from an unfinished piece to the bottom layer. The builder turns the
	// whole cube until one situation matches.
	Drop []Situation
}

// Turns is the mean of the turns for one face, as the test counts them.
const Turns = 29

// Stages come after the center, which only needs the cube to be held with it on top.
var Stages = []Stage{
	{
		Piece: "edge", Where: "is nearest to you", Target: Spot{cube.Up, 7},
		Lift: []Situation{
			{"underneath", []Spot{{cube.Down, 1}}, sequence("F2")},
			{"in front", []Spot{{cube.Front, 7}}, sequence("F' U' R U")},
		},
		Drop: []Situation{
			{"either one", []Spot{{cube.Up, 7}, {cube.Front, 1}}, sequence("F2")},
			{"either one", []Spot{{cube.Front, 5}, {cube.Right, 3}}, sequence("R' D' R")},
		},
	},
	{
		Piece: "corner", Where: "is nearest to you on the right", Target: Spot{cube.Up, 8},
		Lift: []Situation{
			{"in front", []Spot{{cube.Front, 8}}, sequence("F D F'")},
			{"on the right", []Spot{{cube.Right, 6}}, sequence("R' D' R")},
			{"underneath", []Spot{{cube.Down, 2}}, sequence("R' D2 R D R' D' R")},
		},
		Drop: []Situation{
			{"any of the three", []Spot{{cube.Up, 8}, {cube.Front, 2}, {cube.Right, 0}}, sequence("R' D' R")},
		},
	},
}

// Work weighs a face against others, by a guess. A plain face needs no looking back and forth, and many children can
// make one already, so it counts 3. Any other counts 6, and 1 more for each sticker that differs from the center.
func Work(face [9]cube.Color) (work int, isPlain bool) {
	const plain, mixed = 3, 6
	usual, others := cmp.Or(face[4], cmp.Or(face[:]...)), 0
	for _, c := range face {
		if c != usual && c != cube.Free {
			others++
		}
	}
	switch {
	case usual == cube.Free:
		return 0, true
	case others == 0:
		return plain, true
	}
	return mixed + others, false
}

func sequence(text string) cube.Moves {
	moves, err := cube.ParseMoves(text)
	if err != nil {
		panic(err)
	}
	return moves
}

func (s *Stage) LiftText() string {
	return fmt.Sprintf("Make the four %[1]ss. Pick one on top that is still wrong. "+
		"Turn the whole cube, and your sheet with it, until that %[1]s %[2]s (the ring). "+
		"Turn only the bottom layer until the color you need is where a picture is black, and follow its arrows.",
		s.Piece, s.Where)
}

func (s *Stage) DropText() string {
	return fmt.Sprintf("Not in the bottom layer? "+
		"Find the color on any %[1]s higher up, but never on a top %[1]s that is right already. "+
		"Turn the whole cube and the sheet until it is where a picture is black, and follow the arrows. "+
		"Now it is in the bottom layer: go back to the %[1]s you picked.", s.Piece)
}
