package graphic

// Lettering is told from other small things by three signs. A letter is a mark made of strokes, on
// a ground that sets it off. It stands close to others of its color and about its size. And those
// differ from each other, as a flag's stars, stripes and dashes do not.

import (
	"cmp"
	"image"
	"slices"

	"github.com/cubeloom/cubeloom/mosaic/internal/num"
)

// mark is a connected piece of one region.
type mark struct {
	region region
	bounds image.Rectangle
	// ink is the share of its pixels that is in each of four by four parts of its bounds.
	ink [16]float32
}

func (m mark) size() int { return max(m.bounds.Dx(), m.bounds.Dy()) }

func (m mark) isBeside(other mark) bool {
	small, large := min(m.size(), other.size()), max(m.size(), other.size())
	return m.region == other.region && large <= tallestLetter*small && m.bounds.Inset(-1-small/2).Overlaps(other.bounds)
}

// smallestLettering returns the size of the usual letter in the word where that is least, or 0.
func (t *tracing) smallestLettering() (smallest int) {
	marks := t.strokeMarks()
	for len(marks) > 0 {
		word := []mark{marks[0]}
		marks = marks[1:]
		for i := 0; i < len(word); i++ {
			marks = slices.DeleteFunc(marks, func(m mark) bool {
				joins := word[i].isBeside(m)
				if joins {
					word = append(word, m)
				}
				return joins
			})
		}
		if len(word) >= fewestLetters && differ(word) {
			slices.SortFunc(word, func(a, b mark) int { return a.size() - b.size() })
			size := word[len(word)/2].size()
			smallest = min(size, cmp.Or(smallest, size))
		}
	}
	return smallest
}

// isLike reports whether two marks have one shape, but for how their edges fell on the pixels.
func (m mark) isLike(other mark) bool {
	var moved float32
	for i := range m.ink {
		moved += num.Abs(m.ink[i] - other.ink[i])
	}
	return moved < likeMarks+edgePixels/float32(m.size())
}

// differ reports whether no one shape makes up most of some marks.
func differ(marks []mark) bool {
	return !slices.ContainsFunc(marks, func(m mark) bool {
		alike := 0
		for _, other := range marks {
			if m.isLike(other) {
				alike++
			}
		}
		return 2*alike > len(marks)
	})
}

// strokeMarks returns the marks that could be letters.
func (t *tracing) strokeMarks() (marks []mark) {
	seen := make([]bool, len(t.pixels))
	for first, r := range t.pixels {
		if seen[first] || len(marks) == mostMarks {
			continue
		}
		m, outline, clearOutline := mark{region: r}, 0, 0
		piece := num.Flood([]int{first}, t.size, seen, func(_, j int) bool { return t.pixels[j] == r })
		for _, i := range piece {
			openSides := 4
			for j := range num.Beside(i, t.size) {
				if t.pixels[j] == r {
					openSides--
				} else if t.contrast(r, t.pixels[j]) >= faintestMark {
					clearOutline++
				}
			}
			if outline += openSides; openSides > 0 {
				m.bounds = m.bounds.Union(t.boundsOf(i))
			}
		}
		isStroke := float32(2*len(piece)) <= float32(widestStroke*float32(outline*m.size()))
		if m.size() >= smallestMark && isStroke && float32(clearOutline) >= clearShare*float32(outline) {
			for _, i := range piece {
				at := image.Pt(i%t.size.X, i/t.size.X).Sub(m.bounds.Min)
				m.ink[4*((4*at.Y+2)/m.bounds.Dy())+(4*at.X+2)/m.bounds.Dx()] += 1 / float32(len(piece))
			}
			marks = append(marks, m)
		}
	}
	return marks
}
