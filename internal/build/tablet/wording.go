package tablet

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/booklet"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/describe"
)

func titleOf(places []plan.Place, isWall bool) string {
	switch {
	case len(places) == 1:
		return booklet.Address(places[0].At, isWall)
	case isWall:
		return words.Count(len(places), "cube") + ", as marked"
	}
	return fmt.Sprintf("%s in layer %d", words.Count(len(places), "cube"), places[0].At[1]+1)
}

// namer names the kinds of cubes, unless a plan has only one.
type namer struct{ isOneKind bool }

func cubeNamer(p *plan.Plan) namer {
	differs := func(c plan.Card) bool { return !c.Scheme.SameCube(p.Cards[0].Scheme) }
	return namer{!slices.ContainsFunc(p.Cards, differs) && (p.Spare == nil || !slices.ContainsFunc(p.Spare.Cards, differs))}
}

func (n namer) of(p *plan.Plan, at plan.Place) string {
	if n.isOneKind {
		return "cube"
	}
	return p.Design.SchemeNames.Of(p.Cards[at.Card].Scheme) + " cube"
}

// isOdd reports whether a place takes a cube that must be told from those of the design's own scheme.
func (n namer) isOdd(p *plan.Plan, at plan.Place) bool {
	return !n.isOneKind && !p.Cards[at.Card].Scheme.SameCube(p.Design.Scheme)
}

// fullTakeText always names the kind. A job's ID depends on its every word.
func fullTakeText(p *plan.Plan, at plan.Place, count int) string {
	return takeText(p, at, count, namer{}.of(p, at), p.From != nil && p.From.Size[2] == 1)
}

// takeText says which cube to take for a place, and for as many as are like it.
func takeText(p *plan.Plan, at plan.Place, count int, kind string, isOldInRows bool) string {
	from, moves := p.MovedFrom(at)
	switch {
	case p.IsLeftAlone(at):
		return ""
	case moves:
		return fmt.Sprintf("Take the %s from %s of the old design.", kind, booklet.Address(from, isOldInRows))
	case p.OriginAt(at) != nil && count > 1:
		return "Take the " + kind + "s that stand there."
	case p.OriginAt(at) != nil:
		return "Take the " + kind + " that stands there."
	case p.IsAdded(at) && !at.IsUnbuilt:
		kind = "new, solved " + kind
	default:
		kind = "solved " + kind
	}
	if count == 1 {
		return "Take " + words.A(kind) + "."
	}
	return "Count out " + words.Count(count, kind) + "."
}

// holdText names a third center for an odd kind of cube, since two cannot tell it from its mirror.
func holdText(labels cube.Labels, held cube.Stickers, isOdd bool) string {
	center := func(f cube.Face) string { return labels.Name(held.Face(f)[4]) }
	text := fmt.Sprintf("Hold the %s center on top, %s facing you", center(cube.Up), center(cube.Front))
	if isOdd {
		text += ", " + center(cube.Right) + " on the right"
	}
	return text + "."
}

// adviceFor says what a builder must know before the first cube.
func adviceFor(p *plan.Plan) string {
	if cubes := lacking(p); cubes > 0 {
		return fmt.Sprintf("This file lacks the turns for %s. For one that has them all, run: "+
			"cubeloom guide DESIGN -o build.html", words.Count(cubes, "cube"))
	}
	paste, peel := p.Stickers()
	lines := describe.StickerWork(p.Design.Labels, paste, peel)
	if scheme := p.Cards[0].Scheme; cubeNamer(p).isOneKind && !scheme.SameCube(cube.Western()) {
		lines = slices.Insert(lines, 0, "These turns are for "+p.Design.SchemeNames.Of(scheme)+" cubes.")
	}
	if columns := describe.Columns(p.Design); columns != "" && !p.TakeDown {
		lines = append(lines, words.Capital(columns)+".")
	}
	if p.From != nil && !p.TakeDown {
		lines = slices.Insert(lines, 0, adviceOnOldCubes(p))
	}
	return strings.Join(lines, " ")
}

func adviceOnOldCubes(p *plan.Plan) string {
	moves := func(at plan.Place) bool {
		_, moves := p.MovedFrom(at)
		return moves
	}
	advice := "Old cubes each have their own turns: do not swap them."
	if slices.ContainsFunc(p.Places, moves) {
		advice += " Some change places, so note the old place of any that you set aside."
	}
	if left := len(p.LeftOver()); left > 0 {
		advice += " " + words.Count(left, "old cube") + " will be left over"
		if p.Spare != nil {
			advice += ", to solve at the end"
		}
		advice += "."
	}
	return advice
}
