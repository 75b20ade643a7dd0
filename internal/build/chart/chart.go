// Package chart lays a whole wall out on one sheet, with a letter on every sticker and counts by color.
// The one layout is drawn as PDF, PNG or SVG.
package chart

import (
	"errors"
	"fmt"
	"image/color"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/extra"
	"github.com/cubeloom/cubeloom/internal/canvas"
)

// These are the most cubes along a sheet and across it whose letters are still legible on the largest paper.
const maxLong, maxShort = 160, 110

// Chart is a wall's sheet. Its lengths are in stickers.
type Chart struct {
	design *design.Design
	sides  []side
	extra  extra.Cubes
	counts [7]int // of stickers, by color
	// em is the size of the text above the wall, which grows with it so that a page of any size reads alike.
	em            float64
	width, height float64
}

// side is one side of the wall, with its top left on the sheet.
type side struct {
	face cube.Face
	x, y float64
}

// surface is what a sheet is drawn on.
type surface interface {
	fill(x, y, w, h float64, c color.RGBA)
	// text writes a line with the middle of its capitals at y.
	text(text string, x, y float64, s style)
}

type style struct {
	font canvas.Font
	size float64
	// anchor is the share of the text's width that lies left of its position.
	anchor float64
	ink    color.RGBA
}

const (
	// border is the room around a side for the numbers of its columns and rows.
	border = 3.0
	// In ems: the title, the facts and the counts; a side's name; and the least width of all that.
	headerHeight, captionHeight, headerWidth = 8.2, 1.8, 51.0
)

// New lays a wall's sheet out. It refuses a design that is no wall, or too large for one sheet.
func New(d *design.Design) (*Chart, error) {
	layout := d.Layout()
	if _, isWall := layout.Wall(); !isWall || layout.Count() == 0 {
		return nil, errors.New("a lettered sheet is for a wall, one cube deep and painted only in front and behind; " +
			"a sculpture's PDF guide has its layers lettered")
	}
	size := layout.Size()
	if err := checkSize(size[0], size[1]); err != nil {
		return nil, err
	}
	c := &Chart{design: d, extra: extra.OfLayout(layout)}
	c.count()
	across, down := 1, len(c.sides)
	if size[0] < size[1] {
		across, down = down, across
	}
	if err := checkSize(across*size[0], down*size[1]); err != nil {
		return nil, fmt.Errorf("with both sides, %w", err)
	}
	sideWidth, sideHeight := 3*float64(size[0])+2*border, 3*float64(size[1])+2*border
	width, height := float64(across)*sideWidth, float64(down)*sideHeight
	c.em = max(width, height*0.7) / headerWidth
	if width > height { // the page will lie on its side, and be wider
		c.em *= 0.75
	}
	c.width = max(width, headerWidth*c.em)
	for i := range c.sides {
		c.sides[i].x = (c.width-width)/2 + float64(i%across)*sideWidth + border
		c.sides[i].y = (headerHeight+captionHeight)*c.em + float64(i/across)*(sideHeight+captionHeight*c.em) + border
	}
	c.height = c.sides[len(c.sides)-1].y + sideHeight - border
	return c, nil
}

func checkSize(columns, rows int) error {
	if max(columns, rows) <= maxLong && min(columns, rows) <= maxShort {
		return nil
	}
	return fmt.Errorf("%s×%s cubes are past the limit of %d×%d on one lettered sheet; "+
		"the PDF guide has a wall of this size in blocks", words.Number(columns), words.Number(rows), maxLong, maxShort)
}

// count finds the painted sides, and counts their stickers.
func (c *Chart) count() {
	first, _ := c.design.Layout().Wall()
	for _, f := range []cube.Face{first, first.Opposite()} {
		var counts [7]int
		for placed := range c.design.Layout().All() {
			for _, sticker := range placed.Face(f) {
				counts[sticker]++
			}
		}
		if f != first && counts[cube.Free] == 9*c.design.Layout().Count() {
			continue
		}
		c.sides = append(c.sides, side{face: f})
		for sticker, n := range counts {
			c.counts[sticker] += n
		}
	}
}

// baseline returns where text stands whose capitals are centered on y.
func (s style) baseline(y float64) float64 { return y + 0.36*s.size }
