package dither

import (
	"context"
	"image"
	"math/rand/v2"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/mosaic/internal/lab"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
)

// toneEye minds light and dark: their structure, and by the strength their mean.
func (p *Picture) toneEye(t lab.Image, strength float32) *Eye {
	lightness := p.Palette.Levels(0)
	return &Eye{Senses: []*Sense{
		structureSense(t[0], lightness, nearBlur),
		structureSense(t[0], lightness, farBlur),
		meanSense(t[0], lightness, meanBlur, 0, func(int) float32 { return strength * strength * toneImportance }),
	}}
}

// ColorEye also minds the mean hue.
func (p *Picture) ColorEye(t lab.Image, strength float32) *Eye {
	e := p.toneEye(t, strength)
	// A gray made of red, green and blue is only speckle, so hue counts where the photo has some.
	hueMatters := func(i int) float32 {
		return hueImportance * min(t.At(i).Distance(lab.Color{t[0].Values[i]}, 1)/(lab.HuedChroma*lab.HuedChroma), 1)
	}
	for coordinate := 1; coordinate <= 2; coordinate++ {
		e.Senses = append(e.Senses, meanSense(t[coordinate], p.Palette.Levels(coordinate), num.Mix(leastHueBlur, mostHueBlur, strength), 0, hueMatters))
	}
	return e
}

// improve changes single stickers, and swaps neighbors, while the eye likes the picture better.
func (p *Picture) improve(ctx context.Context, e *Eye, passes int) {
	p.Eye = e
	random := rand.NewPCG(1, 1)
	for pass := 0; pass < passes && ctx.Err() == nil; pass++ {
		p.Refresh()
		p.sweep(firstHeat*float32(max(passes-coldPasses-pass, 0))/float32(passes-coldPasses), random)
	}
}

// swaps leads from a sticker to the neighbors that come after it.
var swaps = [...]image.Point{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}

func (p *Picture) sweep(heat float32, random *rand.PCG) {
	for i, old := range p.Colors {
		if p.IsFixed(i) {
			continue
		}
		lowest, color, partner := float32(heat*float32(random.Uint64()>>48)/(1<<16)), old, i
		at, mostSaved := p.PlaceOf(i), p.speckCost(p.blockAt(i))
		// Specks take long to count, so that is done only for a change that may win.
		consider := func(price float32, c cube.Color, with int) {
			if price >= lowest+mostSaved {
				return
			}
			if price += p.speckChange(i, c, with); price < lowest {
				lowest, color, partner = price, c, with
			}
		}
		for _, c := range p.Usable {
			if c == old {
				continue
			}
			price := p.Price(i, c)
			consider(price, c, i)
			for _, d := range swaps {
				if j := i + d.Y*p.Width + d.X; at.Add(d).In(p.Bounds()) && p.Colors[j] == c && !p.IsFixed(j) {
					consider(price+p.Price(j, old)+p.swapExtra(i, d.X, d.Y), c, j)
				}
			}
		}
		p.Set(i, color)
		if partner != i {
			p.Set(partner, old)
		}
	}
}

// blockAt returns the part of the picture that holds sticker i and its eight neighbors.
func (p *Picture) blockAt(i int) image.Rectangle {
	return image.Rect(-1, -1, 2, 2).Add(p.PlaceOf(i)).Intersect(p.Bounds())
}

// IsAlone reports whether a sticker has no neighbor of its color, even at a corner.
func (p *Picture) IsAlone(x, y int) bool {
	i := y*p.Width + x
	left, right := max(x-1, 0), min(x+1, p.Width-1)
	for row := max(y-1, 0); row <= min(y+1, p.Height-1); row++ {
		for j := row*p.Width + left; j <= row*p.Width+right; j++ {
			if j != i && p.Colors[j] == p.Colors[i] {
				return false
			}
		}
	}
	return true
}

// speckCost is what the lone stickers in a part of the picture pay, unless they are fixed.
func (p *Picture) speckCost(part image.Rectangle) (cost float32) {
	for y := part.Min.Y; y < part.Max.Y && p.Eye.speck > 0; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			if p.IsAlone(x, y) && !p.IsFixed(y*p.Width+x) {
				cost += p.Eye.speck
			}
		}
	}
	return cost
}

// speckChange is how much more the specks would pay if sticker i got a color, and
// its partner got the one that i has. A sticker that changes alone is its own partner.
func (p *Picture) speckChange(i int, c cube.Color, partner int) float32 {
	part, own, partners := p.blockAt(i).Union(p.blockAt(partner)), p.Colors[i], p.Colors[partner]
	p.Colors[partner], p.Colors[i] = own, c
	after := p.speckCost(part)
	p.Colors[partner], p.Colors[i] = partners, own
	return after - p.speckCost(part)
}

func (p *Picture) AppendNeighbors(colors []cube.Color, i int) []cube.Color {
	for n := range 9 {
		if at := image.Pt(i%p.Width+n%3-1, i/p.Width+n/3-1); n != 4 && at.In(p.Bounds()) {
			colors = append(colors, p.Colors[at.Y*p.Width+at.X])
		}
	}
	return colors
}
