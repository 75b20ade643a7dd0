package model

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/lettering"
)

// Lettering makes a text that stands in one piece, in the fonts of package mosaic. Each line has a base, in which the
// tails of its letters lie, and stands on the next. A line ends at a newline or at the two characters \n.
func Lettering(ctx context.Context, text string, o Options) (*Sculpture, error) {
	if err := cmp.Or(o.check(), o.checkFlat()); err != nil {
		return nil, err
	}
	if _, err := lettering.Parse(text); err != nil {
		return nil, badOption("Text", "%v", err)
	}
	text = strings.ReplaceAll(text, `\n`, "\n")
	o.Name = cmp.Or(o.Name, strings.Join(strings.Fields(text), " "))
	var lines []lettering.Line
	least, own := 0, 0
	for line := range strings.SplitSeq(text, "\n") {
		if l, err := lettering.ParseLine(line); err == nil { // only a blank line can fail now
			low, usual := l.Heights()
			lines, least, own = append(lines, l), max(least, low), max(own, usual)
		}
	}
	at := func(height int) (draft, error) { return letters(lines, height, o) }
	return flat(ctx, least*len(lines), own*len(lines), at).sculpture(ctx, o)
}

func letters(lines []lettering.Line, height int, o Options) (d draft, err error) {
	// The shares of the height add up to it.
	share := func(i int) int { return (height + i) / len(lines) }
	blocks, width, depth := make([]lettering.Standing, len(lines)), 0, o.depthAt(height/len(lines))
	for i, line := range lines {
		blocks[i] = line.Stand(share(i), footOf(share(i)))
		if width = max(width, blocks[i].Width); blocks[i].LostCase {
			d.notes = []string{"The text is in capitals, since it is too low for a font with lower case"}
		}
	}
	if err := checkBox(width, height, depth); err != nil {
		return d, err
	}
	var all plate
	for _, block := range slices.Backward(blocks) {
		rows := block.Rows()
		for y, row := range rows {
			rows[y] = make([]bool, width)
			copy(rows[y][(width-len(row))/2:], row)
		}
		all = append(all, newPlate(rows, block.Foot)...)
	}
	all.join()
	d.solid = all.solid(depth)
	d.paint = func() (design.Spec, cube.Face, error) {
		return all.painted(d.solid, cmp.Or(o.Color, cube.Red), nil, o.Scheme), cube.Front, nil
	}
	return d, nil
}
