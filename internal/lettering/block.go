package lettering

import (
	"image"
	"sort"
)

// Block is a text set in centered lines.
type Block struct {
	// Size is the width and height of all of it, in stickers.
	Size image.Point
	// Height is that of a capital.
	Height int
	// LostCase is set if the text has lower case, and the font has none.
	LostCase bool

	scale int
	lines []line
	space int
}

// line is measured before it is enlarged.
type line struct {
	words    []word
	width, y int
}

// Largest sets the text in the tallest letters that fit a room, if any do.
func (t *Text) Largest(room image.Point) (best Block, ok bool) {
	for i, d := range t.drafts {
		mostScale := room.Y / d.height
		if i == 0 { // enlarged, it would only be a coarser kind of the others
			mostScale = min(mostScale, 1)
		}
		scale := sort.Search(mostScale, func(less int) bool {
			b, ok := d.set(room.X, less+1)
			return !ok || b.Size.Y > room.Y
		})
		if scale > 0 && scale*d.height >= best.Height {
			best, ok = d.set(room.X, scale)
		}
	}
	return best, ok
}

// Smallest sets the text in the smallest letters, if no word is then wider than the given width.
func (t *Text) Smallest(width int) (Block, bool) { return t.drafts[0].set(width, 1) }

func (d draft) set(width, scale int) (Block, bool) {
	b := Block{Height: scale * d.height, LostCase: d.losesCase, scale: scale, space: d.space}
	for _, paragraph := range d.paragraphs {
		lines := d.wrap(paragraph, width/scale)
		if lines == nil {
			return Block{}, false
		}
		// The narrowest width that takes no more lines makes them even.
		even := sort.Search(width/scale, func(narrower int) bool { return len(d.wrap(paragraph, narrower)) == len(lines) })
		b.lines = append(b.lines, d.wrap(paragraph, even)...)
	}
	for i := range b.lines {
		l, top, bottom := &b.lines[i], 0, d.height
		for _, w := range l.words {
			top, bottom = min(top, w.top), max(bottom, w.bottom)
		}
		l.y = -top
		if i > 0 { // tails and accents may use the leading, but never touch
			l.y = max(b.lines[i-1].y+d.height+d.leading, b.Size.Y+1-top)
		}
		b.Size = image.Pt(max(b.Size.X, l.width), l.y+bottom)
	}
	b.Size = b.Size.Mul(scale)
	return b, true
}

// wrap fills each line before it starts the next. It returns nil if a word is too wide.
func (d draft) wrap(paragraph []word, width int) []line {
	lines, first := []line{{}}, 0
	for i, w := range paragraph {
		l := &lines[len(lines)-1]
		switch {
		case w.width > width:
			return nil
		case i == 0:
			*l = line{words: paragraph[:1], width: w.width}
		case l.width+d.space+w.width <= width:
			*l = line{words: paragraph[first : i+1], width: l.width + d.space + w.width}
		default:
			lines, first = append(lines, line{words: paragraph[i : i+1], width: w.width}), i
		}
	}
	return lines
}

// Stickers returns the place of each sticker of the letters, with the block in the middle of an area.
func (b Block) Stickers(area image.Rectangle) (stickers []image.Point) {
	for _, l := range b.lines {
		corner := area.Min.Add(area.Size().Sub(b.Size).Div(2)).Add(image.Pt((b.Size.X-b.scale*l.width)/2, b.scale*l.y))
		for _, w := range l.words {
			for _, dot := range w.dots {
				for i := range b.scale * b.scale {
					stickers = append(stickers, corner.Add(dot.Mul(b.scale)).Add(image.Pt(i%b.scale, i/b.scale)))
				}
			}
			corner.X += b.scale * (w.width + b.space)
		}
	}
	return stickers
}
