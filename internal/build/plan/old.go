package plan

import (
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/solver/pieces"
	"github.com/cubeloom/cubeloom/internal/solver/search"
)

// Old is an earlier build whose cubes are to be used again.
type Old struct {
	// Spec gives its name and describes its cubes. Its shape and paintings are ignored.
	Spec design.Spec
	// Design is nil if the build is known only from a guide file.
	Design *design.Design
	// Size is its width, height and depth in cubes.
	Size  [3]int
	Cubes []OldCube // bottom layer first, back row first, left to right
	// Unbuilt counts the cubes that it never came to. They are still solved, and stand nowhere.
	Unbuilt []design.Stock
	// MayMoveRight lets a cube be moved although it is right where it stands, as the first release did. The studio of that
	// release kept ticks without their guide, so they can be read only if its plan is made again.
	MayMoveRight bool
}

// OldCube is one real cube of an Old.
type OldCube struct {
	At     design.Position
	Scheme cube.Scheme
	// State is all its stickers as it stands, and Shown those that its design asked for.
	State, Shown cube.Stickers
	// Paste is the stickers that are pasted over those of State.
	Paste cube.Stickers
	// Undo is moves that solve it as it stands, if any are known.
	Undo cube.Moves
	// Was is the same cube in the build before, or nil if it was new.
	Was *OldCube
}

// OriginAt returns the old cube that goes to a place, or nil if a new, solved one does.
func (p *Plan) OriginAt(at Place) *OldCube {
	if at.origin == 0 {
		return nil
	}
	return &p.From.Cubes[at.origin-1]
}

// BeforeAt returns the cube of a place before its turns, held as they say. It reports
// false if that is a solved cube. The place's card must be solved.
func (p *Plan) BeforeAt(at Place) (cube.Stickers, bool) {
	old := p.OriginAt(at)
	if old == nil || pieces.IsSolved(&old.State) {
		return cube.Stickers{}, false
	}
	hold := p.TurnsAt(at).Hold
	return search.Holding(old.State, hold.Up, hold.Front)
}

// PositionOf returns where an old cube stands, as the new design counts.
func (p *Plan) PositionOf(old *OldCube) design.Position { return p.shift.apply(old.At) }

// MovedFrom returns where the cube of a place stood, if it is an old one that stood elsewhere.
func (p *Plan) MovedFrom(at Place) (design.Position, bool) {
	if old := p.OriginAt(at); old != nil && p.PositionOf(old) != at.At {
		return old.At, true
	}
	return design.Position{}, false
}

// IsAdded reports whether a place gets a solved cube that stood nowhere, in a plan that starts from old ones.
func (p *Plan) IsAdded(at Place) bool { return p.From != nil && at.origin == 0 }

// IsLeftAlone reports whether nothing changes at a place: its cube is not turned, turned over or moved,
// and no sticker is peeled off or pasted on.
func (p *Plan) IsLeftAlone(at Place) bool {
	old := p.OriginAt(at)
	if old == nil || p.PositionOf(old) != at.At || !new(p.targetAt(at)).IsMet(&old.State) {
		return false
	}
	if old.Paste != (cube.Stickers{}) || p.Cards[at.Card].IsPasted() {
		return old.Paste == pieces.Misses(p.PatternAt(at), old.State)
	}
	// A builder may have set a filler or a plain cube down in any way that showed its old pattern,
	// whatever the guide says.
	return p.TakeDown || !pieces.IsSolved(&old.State) || Settles(old.State, old.Shown, at.banned.filled(p.PatternAt(at), &old.State))
}

// Changes returns the places that are not left alone, in building order. Without old cubes that is all of them.
func (p *Plan) Changes() []Place { return slices.DeleteFunc(slices.Clone(p.Places), p.IsLeftAlone) }

// StateAt returns all the stickers of a place's cube after its turns. Its card must be solved.
func (p *Plan) StateAt(at Place) cube.Stickers {
	state, _ := p.TurnsAt(at).Result() // they have been replayed before
	return state
}

// Uses counts the cubes of each scheme in the plan. With old cubes that may differ from the report's.
func (p *Plan) Uses() []design.Stock {
	if p.From == nil {
		return p.Report.Uses
	}
	return p.stocks(func(Place) bool { return true })
}

// Added counts the new, solved cubes that a plan from old ones takes.
func (p *Plan) Added() []design.Stock { return p.stocks(p.IsAdded) }

// ToGet is Added without the cubes that the old build had and never came to.
func (p *Plan) ToGet() []design.Stock {
	return p.stocks(func(at Place) bool { return p.IsAdded(at) && !at.IsUnbuilt })
}

func (p *Plan) stocks(counts func(Place) bool) (stocks []design.Stock) {
	for _, at := range p.Places {
		if counts(at) {
			stocks = WithOneMore(stocks, p.Cards[at.Card].Scheme)
		}
	}
	return stocks
}

// WithOneMore counts one more cube of a scheme.
func WithOneMore(stocks []design.Stock, scheme cube.Scheme) []design.Stock {
	i := slices.IndexFunc(stocks, func(s design.Stock) bool { return s.Scheme == scheme })
	if i < 0 {
		return append(stocks, design.Stock{Scheme: scheme, Cubes: 1})
	}
	stocks[i].Cubes++
	return stocks
}

// LeftOver returns the old cubes that get no place, in building order.
func (p *Plan) LeftOver() (left []OldCube) {
	for _, i := range p.leftOver() {
		left = append(left, p.From.Cubes[i])
	}
	return left
}

// leftOver returns indexes of From.Cubes.
func (p *Plan) leftOver() (left []int) {
	if p.From == nil || p.TakeDown {
		return nil
	}
	used := make([]bool, len(p.From.Cubes)+1)
	for _, at := range p.Places {
		used[at.origin] = true
	}
	for i := range p.From.Cubes {
		if !used[i+1] {
			left = append(left, i)
		}
	}
	return left
}

// Reuse counts what becomes of the old cubes. Kept includes Untouched.
type Reuse struct {
	Kept, Moved, Untouched int
	// Unbuilt counts those of the added cubes that the old build had and never came to.
	Unbuilt int
	// Added has the places of new cubes, and LeftOver the old positions of those that get none.
	Added, LeftOver []design.Position
}

// Reuse counts what becomes of the old cubes. The plan must start from some.
func (p *Plan) Reuse() (r Reuse) {
	for _, at := range p.Places {
		switch _, moves := p.MovedFrom(at); {
		case moves:
			r.Moved++
		case p.IsAdded(at):
			r.Added = append(r.Added, at.At)
		default:
			r.Kept++
		}
		if p.IsLeftAlone(at) {
			r.Untouched++
		}
		if at.IsUnbuilt {
			r.Unbuilt++
		}
	}
	for _, c := range p.LeftOver() {
		r.LeftOver = append(r.LeftOver, c.At)
	}
	return r
}
