package puzzle

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/cubeloom/cubeloom/internal/words"
)

// Puzzle is the colors of a puzzle's stickers. Color 2·axis belongs at the low end
// of that axis, and the next at its high end.
type Puzzle struct {
	size   Size
	colors []uint8
}

// sticker is a piece's coordinates, each from 0 to Side-1, and the axis along which it looks out.
type sticker struct {
	at   [len(axisNames)]int
	axis int
}

// New returns a solved puzzle.
func New(s Size) (*Puzzle, error) {
	switch {
	case s == Size{}:
		return nil, errors.New("the 120-cell can be counted, but not twisted or drawn")
	case s.Dimensions > len(axisNames) || s.Stickers() > maxTwisted:
		return nil, fmt.Errorf("%v is past the limit of %d dimensions and %s stickers for twisting; it can still be counted", s, len(axisNames), words.Number(maxTwisted))
	}
	p := &Puzzle{s, make([]uint8, s.Stickers())}
	for i := range p.colors {
		p.colors[i] = uint8(i / p.faceStickers())
	}
	return p, nil
}

func (p *Puzzle) faceStickers() int { return len(p.colors) / (2 * p.size.Dimensions) }

func (p *Puzzle) index(s sticker) int {
	i := 2*s.axis + min(s.at[s.axis], 1)
	for axis, value := range s.at[:p.size.Dimensions] {
		if axis != s.axis {
			i = i*p.size.Side + value
		}
	}
	return i
}

// layer yields the stickers of the pieces at one place along an axis.
func (p *Puzzle) layer(axis, layer int) iter.Seq[sticker] {
	return func(yield func(sticker) bool) {
		for face := range 2 * p.size.Dimensions {
			s := sticker{axis: face / 2}
			s.at[axis] = layer
			if s.at[s.axis] = face % 2 * (p.size.Side - 1); s.at[axis] != layer {
				continue
			}
			for more := true; more; {
				if !yield(s) {
					return
				}
				more = false
				for free := 0; free < p.size.Dimensions && !more; free++ { // count on, as an odometer does
					if free != axis && free != s.axis {
						s.at[free] = (s.at[free] + 1) % p.size.Side
						more = s.at[free] != 0
					}
				}
			}
		}
	}
}

// move returns where a twist takes a sticker of its layer.
func (t Twist) move(s sticker, side int) sticker {
	if t.from == t.to {
		s.at[1-t.axis] = side - 1 - s.at[1-t.axis]
		return s
	}
	s.at[t.to], s.at[t.from] = s.at[t.from], side-1-s.at[t.to]
	if s.axis == t.from || s.axis == t.to {
		s.axis = t.from + t.to - s.axis
	}
	return s
}

// Apply makes twists that were read or made up for this puzzle.
func (p *Puzzle) Apply(twists Twists) {
	before := make([]uint8, len(p.colors))
	for _, t := range twists {
		copy(before, p.colors)
		for s := range p.layer(t.axis, t.layer) {
			p.colors[p.index(t.move(s, p.size.Side))] = before[p.index(s)]
		}
	}
}

// Solved reports whether every face has one color, however the puzzle is held.
func (p *Puzzle) Solved() bool {
	for face := range slices.Chunk(p.colors, p.faceStickers()) {
		if slices.Min(face) != slices.Max(face) {
			return false
		}
	}
	return true
}
