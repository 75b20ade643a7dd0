package dither

import (
	"context"
	"image"
	"math/rand/v2"
	"slices"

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
		meanSense(t[0], lightness, meanBlur, func(int) float32 { return strength * strength * toneImportance }),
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
		e.Senses = append(e.Senses, meanSense(t[coordinate], p.Palette.Levels(coordinate), float64(num.Mix(leastHueBlur, mostHueBlur, strength)), hueMatters))
	}
	return e
}

// improve changes single stickers, and swaps neighbors, while the eye likes the picture better.
func (p *Picture) improve(ctx context.Context, e *Eye, passes int) {
	p.Eye = e
	random, savings := rand.NewPCG(1, 1), make([]float32, len(p.Colors))
	judge := func() float64 { return p.Refresh() + float64(p.speckCost(p.Bounds())) }
	best, lowest := slices.Clone(p.Colors), judge()
	for pass := range passes {
		if ctx.Err() != nil {
			return
		}
		p.findSpeckSavings(savings)
		p.sweep(firstHeat*float32(max(passes-coldPasses-pass, 0))/float32(passes-coldPasses), random, savings)
		if wrongness := judge(); wrongness < lowest {
			lowest = wrongness
			copy(best, p.Colors)
		}
	}
	p.Colors = best
}

var neighbors = [...][2]int{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}

func (p *Picture) sweep(heat float32, random *rand.PCG, savings []float32) {
	for i, old := range p.Colors {
		if p.IsFixed(i) {
			continue
		}
		lowest, color, partner := float32(heat*float32(random.Uint64()>>48)/(1<<16)), old, i
		// Specks take long to count, so that is done only for a change that may win.
		consider := func(price float32, c cube.Color, with int) {
			if price >= lowest+savings[i] {
				return
			}
			if price += p.speckChange(i, c, with); price < lowest {
				lowest, color, partner = price, c, with
			}
		}
		for _, c := range p.Usable {
			if c != old {
				consider(p.Price(i, c), c, i)
			}
		}
		x, y := i%p.Width, i/p.Width
		for _, d := range neighbors {
			if j := i + d[1]*p.Width + d[0]; x+d[0] >= 0 && x+d[0] < p.Width && y+d[1] < p.Height && p.Colors[j] != old && !p.IsFixed(j) {
				consider(p.swapPrice(i, d[0], d[1]), p.Colors[j], j)
			}
		}
		p.Set(i, color)
		if partner != i {
			p.Set(partner, old)
		}
	}
}

// around returns the part of the picture that holds sticker i and its eight neighbors.
func (p *Picture) around(i int) image.Rectangle {
	return image.Rect(-1, -1, 2, 2).Add(p.PlaceOf(i)).Intersect(p.Bounds())
}

// isSpeck reports whether a sticker is alone, and is the photo's to decide.
func (p *Picture) isSpeck(x, y int) bool { return p.IsAlone(x, y) && !p.IsFixed(y*p.Width+x) }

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

// speckCost is what the specks in a part of the picture pay.
func (p *Picture) speckCost(part image.Rectangle) (cost float32) {
	for y := part.Min.Y; y < part.Max.Y && p.Eye.speck > 0; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			if p.isSpeck(x, y) {
				cost += p.Eye.speck
			}
		}
	}
	return cost
}

// speckChange is how much more the specks would pay if sticker i got a color, and
// its partner got the one that i has. A sticker that changes alone is its own partner.
func (p *Picture) speckChange(i int, c cube.Color, partner int) float32 {
	if p.Eye.speck == 0 {
		return 0
	}
	part, own, partners := p.around(i).Union(p.around(partner)), p.Colors[i], p.Colors[partner]
	p.Colors[partner], p.Colors[i] = own, c
	after := p.speckCost(part)
	p.Colors[partner], p.Colors[i] = partners, own
	return after - p.speckCost(part)
}

// findSpeckSavings gives each sticker what the specks around it pay, which a change of it might save.
func (p *Picture) findSpeckSavings(savings []float32) {
	clear(savings)
	for i := 0; i < len(savings) && p.Eye.speck > 0; i++ {
		if !p.isSpeck(i%p.Width, i/p.Width) {
			continue
		}
		part := p.around(i)
		for y := part.Min.Y; y < part.Max.Y; y++ {
			for x := part.Min.X; x < part.Max.X; x++ {
				savings[y*p.Width+x] += p.Eye.speck
			}
		}
	}
}

func (p *Picture) AppendNeighbors(colors []cube.Color, i int) []cube.Color {
	for n := range 9 {
		if at := image.Pt(i%p.Width+n%3-1, i/p.Width+n/3-1); n != 4 && at.In(p.Bounds()) {
			colors = append(colors, p.Colors[at.Y*p.Width+at.X])
		}
	}
	return colors
}
