package method

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

// pupil follows the page to the letter, and chooses at random wherever it leaves a choice.
type pupil struct {
	random *rand.Rand
	// sheet has the pattern on top, and is turned with the cube.
	cube, sheet cube.Stickers
	turns       int
}

// spun turns the whole cube and the sheet, with the top staying on top.
func (p pupil) spun(t *testing.T, quarters int) pupil {
	for range quarters {
		up, right := p.cube.Face(cube.Up)[4], p.cube.Face(cube.Right)[4]
		p.cube = testkit.SetDown(t, p.cube, up.String(), right.String())
		p.sheet = p.sheet.Turn(cube.NewMove(cube.Up, 1))
	}
	return p
}

func (p pupil) turned(moves ...cube.Move) pupil {
	p.cube, p.turns = p.cube.Turn(moves...), p.turns+len(moves)
	return p
}

func (p pupil) sees(s Situation, c cube.Color) bool {
	return slices.ContainsFunc(s.Marks, func(mark Spot) bool { return p.cube[mark.Sticker()] == c })
}

// isRightAlready reports whether a mark is on a top piece that shows what the sheet asks.
func (p pupil) isRightAlready(mark Spot) bool {
	piece, _ := space.Sticker(mark.Sticker())
	if piece[1] != 1 {
		return false
	}
	top := space.StickerIndex(piece, space.Frames[cube.Up].Normal)
	return p.cube[top] == p.sheet[top]
}

func (p pupil) lifts(s Stage, c cube.Color) (ways []pupil) {
	for quarters := range 4 {
		looking := p
		if quarters > 0 {
			looking = p.turned(cube.NewMove(cube.Down, quarters))
		}
		for _, picture := range s.Lift {
			if looking.sees(picture, c) {
				ways = append(ways, looking.turned(picture.Moves...))
			}
		}
	}
	return ways
}

func (p pupil) drops(t *testing.T, s Stage, c cube.Color) (ways []pupil) {
	for quarters := range 4 {
		looking := p.spun(t, quarters)
		for _, picture := range s.Drop {
			if looking.sees(picture, c) && !looking.isRightAlready(picture.Marks[0]) {
				ways = append(ways, looking.turned(picture.Moves...).spun(t, (4-quarters)%4))
			}
		}
	}
	return ways
}

func (p pupil) choose(t *testing.T, ways []pupil) pupil {
	if ways == nil {
		t.Fatalf("no picture fits %s for %s", p.cube, p.sheet)
	}
	return ways[p.random.IntN(len(ways))]
}

func (p pupil) follow(t *testing.T, s Stage) pupil {
	target := s.Target.Sticker()
	for range 4 {
		var wrong []pupil
		for quarters := range 4 {
			if q := p.spun(t, quarters); q.sheet[target] != cube.Free && q.cube[target] != q.sheet[target] {
				wrong = append(wrong, q)
			}
		}
		if wrong == nil {
			break
		}
		p = p.choose(t, wrong)
		c := p.sheet[target]
		if p.lifts(s, c) == nil {
			p = p.choose(t, p.drops(t, s, c))
		}
		p = p.choose(t, p.lifts(s, c))
	}
	return p
}

func TestTheMethodMakesAnyFaceOnAnyCube(t *testing.T) {
	const tries = 1000
	random, turns := testkit.Random(1), 0
	for i := range tries {
		scheme := []cube.Scheme{cube.Western(), cube.Japanese(), cube.Western().Mirror()}[i%3]
		p := pupil{random: random, cube: testkit.Scrambled(random, scheme)}
		if i%10 == 0 {
			p.cube = scheme.Solved()
		}
		// Few colors are the hard case, since their pieces run short.
		colors := cube.Colors()
		few := 1 + random.IntN(len(colors))
		for sticker := range 9 {
			p.sheet[sticker] = colors[random.IntN(few)]
		}
		center := p.sheet[4]
		if i%7 == 0 {
			p.sheet = testkit.Hidden(random, p.sheet, 0.2)
		}
		beside := scheme.Color((scheme.Face(center) + 1) % 6)
		p.cube = testkit.SetDown(t, p.cube, center.String(), beside.String())
		for _, s := range Stages {
			p = p.follow(t, s)
		}
		if !p.cube.Shows(p.sheet) {
			t.Fatalf("the method ends with %s for %s", p.cube, p.sheet)
		}
		turns += p.turns
	}
	if mean := float64(turns) / tries; math.Round(mean) != Turns {
		t.Errorf("a face takes %.1f turns, and the cover reckons with %d", mean, Turns)
	}
}
