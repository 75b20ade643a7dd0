package chart

import (
	"context"
	"fmt"
	"image/color"
	"strconv"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/shade"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/extra"
	"github.com/cubeloom/cubeloom/internal/canvas"
)

var (
	white = color.RGBA{0xFF, 0xFF, 0xFF, 0xFF}
	black = color.RGBA{0x14, 0x14, 0x16, 0xFF}
	faint = color.RGBA{0xEC, 0xEC, 0xEC, 0xFF}
)

func (c *Chart) draw(ctx context.Context, on surface) error {
	c.drawHeader(on)
	lines := c.lineShade()
	for _, s := range c.sides {
		c.drawNumbers(on, s)
		for placed := range c.design.Layout().All() {
			if err := ctx.Err(); err != nil {
				return err
			}
			x, y := c.corner(s, placed.At)
			c.drawFace(on, placed.Face(s.face), x, y, lines)
		}
		for at, kind := range c.extra.All() {
			x, y := c.corner(s, at)
			drawExtra(on, kind, x, y)
		}
	}
	return nil
}

// drawExtra draws an extra cube as a dashed square with its letter, as the guide's maps do.
func drawExtra(on surface, kind extra.Kind, x, y float64) {
	const inset, line, dash, dashes = 0.25, 0.08, 0.34, 5
	const side = 3 - 2*inset
	for i := range dashes {
		along := inset + float64(i)*(side-dash)/(dashes-1)
		for _, across := range [2]float64{inset, inset + side - line} {
			on.fill(x+along, y+across, dash, line, black)
			on.fill(x+across, y+along, line, dash, black)
		}
	}
	on.text(string(kind), x+1.5, y+1.5, style{canvas.Bold, 1.4, 0.5, black})
}

// lineShade is gray where black lines would be lost among black stickers.
func (c *Chart) lineShade() color.RGBA {
	for _, sticker := range cube.Colors() {
		if c.counts[sticker] > 0 && shade.Luminance(c.design.Palette[sticker]) < 0.025 {
			return color.RGBA{0x78, 0x78, 0x78, 0xFF}
		}
	}
	return black
}

// corner returns the top left of a cube.
func (c *Chart) corner(s side, at design.Position) (x, y float64) {
	size := c.design.Layout().Size()
	if s.face == cube.Back {
		at[0] = size[0] - 1 - at[0]
	}
	return s.x + 3*float64(at[0]), s.y + 3*float64(size[1]-1-at[1])
}

// drawFace leaves a thin line between stickers, and a heavy one between cubes.
func (c *Chart) drawFace(on surface, face [9]cube.Color, x, y float64, lines color.RGBA) {
	const heavy, thin = 0.16, 0.03
	const pitch = (3 - heavy + thin) / 3
	on.fill(x-heavy/2, y-heavy/2, 3+heavy, 3+heavy, lines)
	for i, sticker := range face {
		c.drawSticker(on, sticker, x+heavy/2+pitch*float64(i%3), y+heavy/2+pitch*float64(i/3), pitch-thin)
	}
}

func (c *Chart) drawSticker(on surface, sticker cube.Color, x, y, side float64) {
	fill, ink, letter := c.design.Palette[sticker], black, c.design.Labels.Letter(sticker)
	if sticker == cube.Free {
		fill, letter = faint, '·'
	} else if shade.IsDark(fill) {
		ink = white
	}
	on.fill(x, y, side, side, fill)
	on.text(string(letter), x+side/2, y+side/2, style{canvas.Bold, 0.76 * side, 0.5, ink})
}

// drawNumbers counts as the guide does: from the bottom, and from the left as seen from the front.
func (c *Chart) drawNumbers(on surface, s side) {
	size := c.design.Layout().Size()
	width, height := 3*float64(size[0]), 3*float64(size[1])
	caption := "Front: cols count from the left, rows from the bottom"
	if s.face == cube.Back {
		caption = "Back, as seen from behind: col 1 is on the right"
	}
	// Two sides may stand side by side, and a wall may be narrow.
	captionSize := min(c.em, c.width/float64(len(c.sides))/26)
	on.text(caption, s.x+width/2, s.y-border-0.5*c.em, style{canvas.Regular, captionSize, 0.5, canvas.Muted})
	numbers := style{canvas.Regular, min(c.em, 1.3), 0.5, black}
	for col := range size[0] {
		x, _ := c.corner(s, design.Position{col})
		on.text(strconv.Itoa(col+1), x+1.5, s.y-numbers.size, numbers)
		on.text(strconv.Itoa(col+1), x+1.5, s.y+height+numbers.size, numbers)
	}
	for row := range size[1] {
		_, y := c.corner(s, design.Position{0, row})
		on.text(strconv.Itoa(row+1), s.x-0.2-numbers.size, y+1.5, numbers)
		on.text(strconv.Itoa(row+1), s.x+width+0.2+numbers.size, y+1.5, numbers)
	}
}

func (c *Chart) drawHeader(on surface) {
	const titleSize, keysPerRow = 1.9, 4
	layout, em := c.design.Layout(), c.em
	measure := func(text string) float64 { return canvas.Bold.Width(text) * titleSize * em }
	for _, line := range canvas.Wrap(c.design.Name, c.width, 1, measure) {
		on.text(line, 0, 1.2*em, style{canvas.Bold, titleSize * em, 0, black})
	}
	facts := fmt.Sprintf("%s, %d wide and %d high", words.Count(layout.Count(), "cube"), layout.Size()[0], layout.Size()[1])
	if count := c.extra.Count(); count > 0 {
		facts += fmt.Sprintf("; with %s, %s in all", c.extra.Tally(), words.Number(layout.Count()+count))
	}
	facts += ". Stickers by color:"
	on.text(facts, 0, 3.4*em, style{canvas.Regular, min(em, c.width/canvas.Regular.Width(facts)), 0, canvas.Muted})
	colors, shown := cube.Colors(), 0
	for _, sticker := range append(colors[:], cube.Free) {
		if c.counts[sticker] == 0 {
			continue
		}
		x := float64(shown%keysPerRow) * headerWidth * em / keysPerRow
		y := (4.5 + 1.8*float64(shown/keysPerRow)) * em
		shown++
		on.fill(x, y, 1.5*em, 1.5*em, black)
		c.drawSticker(on, sticker, x+0.06*em, y+0.06*em, 1.38*em)
		key := c.design.Labels.Name(sticker) + ": " + words.Number(c.counts[sticker])
		size := em * min(1, (headerWidth/keysPerRow-2.5)/canvas.Regular.Width(key))
		on.text(key, x+2*em, y+0.75*em, style{canvas.Regular, size, 0, black})
	}
}
