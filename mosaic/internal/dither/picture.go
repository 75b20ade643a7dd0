package dither

import (
	"image"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/mosaic/internal/lab"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
)

// Picture is the stickers of one side, row by row.
type Picture struct {
	Width, Height int
	Colors        []cube.Color
	Style         Style
	Palette       *lab.Palette
	Usable        []cube.Color // the colors that may be chosen freely; any other of the palette is a last resort
	// Fixed has the color of each sticker that the photo does not decide, such as
	// background and lettering, and Free for the others.
	Fixed []cube.Color
	// Trim, unless it is nil, is not Free on the fixed stickers that cost TrimPrice to change, and not FixedPrice.
	Trim      []cube.Color
	TrimPrice float32
	Eye       *Eye // nil until the picture is improved or prepared for changes
	// Ground, unless it is nil, is behind the subject.
	Ground *Ground
	// Worth, unless it is nil, is how much each sticker counts when turns must be saved.
	Worth []float32
	// Kept, unless it is nil, has the stickers of an earlier drawing that are to stay, and Free for the others.
	Kept []cube.Color
	// IsStrict allows a last resort only where little else would do.
	IsStrict bool
}

// NewPicture returns a picture with nothing on it.
func NewPicture(size image.Point, k *lab.Palette) *Picture {
	count := size.X * size.Y
	return &Picture{Width: size.X, Height: size.Y, Palette: k, Usable: k.All, Colors: make([]cube.Color, count), Fixed: make([]cube.Color, count)}
}

// PlaceOf returns the column and row of sticker i.
func (p *Picture) PlaceOf(i int) image.Point { return image.Pt(i%p.Width, i/p.Width) }

func (p *Picture) Bounds() image.Rectangle { return image.Rect(0, 0, p.Width, p.Height) }

func (p *Picture) IsFixed(i int) bool { return p.Fixed[i] != cube.Free }

// planeOf gives each sticker of a grid a value.
func planeOf(size image.Point, value func(i int) float32) num.Plane {
	p := num.NewPlane(size.X, size.Y)
	for i := range p.Values {
		p.Values[i] = value(i)
	}
	return p
}

// where is 1 on the chosen stickers, and 0 on the others.
func (p *Picture) where(chosen func(i int) bool) num.Plane {
	return planeOf(p.Bounds().Max, func(i int) float32 {
		if chosen(i) {
			return 1
		}
		return 0
	})
}

// RestoreFixed gives each fixed sticker its color.
func (p *Picture) RestoreFixed() {
	for i, c := range p.Fixed {
		if c != cube.Free {
			p.Colors[i] = c
		}
	}
}

// Behind returns the sticker that is back to back with sticker i, on a wall's other side.
func (p *Picture) Behind(i int) int { return i + p.Width - 1 - 2*(i%p.Width) }

// Mirrored returns the picture as seen from behind, in the opposite colors. Cubes
// can always show the two together (Maslov, Bridges 2025).
func (p *Picture) Mirrored(opposite func(cube.Color) cube.Color) *Picture {
	back := &Picture{Width: p.Width, Height: p.Height, Colors: slices.Clone(p.Colors)}
	for i, c := range p.Colors {
		back.Colors[p.Behind(i)] = opposite(c)
	}
	return back
}

// PrepareForChanges gives the picture an eye for changes that cubes force on it. One that was made without an eye
// is judged by how far it moves from its present stickers. A subject's rim pays meltPrice for the color of its ground.
func (p *Picture) PrepareForChanges(meltPrice float32) {
	if p.Eye == nil {
		p.Eye = new(Eye)
		for coordinate, importance := range changeImportance {
			levels := p.Palette.Levels(coordinate)
			present := planeOf(p.Bounds().Max, func(i int) float32 { return levels[p.Colors[i]] })
			p.Eye.Senses = append(p.Eye.Senses, meanSense(present, levels, grain, 0, func(int) float32 { return importance }))
		}
	}
	for _, c := range cube.Colors() {
		if !slices.Contains(p.Usable, c) {
			p.Eye.Prices[c] = max(p.Eye.Prices[c], lastResortPrice)
			if p.IsStrict || p.Kept != nil { // with kept stickers, the style's own eye and its price are gone
				p.Eye.Prices[c] = greenPrice
			}
		}
	}
	for i, fixed := range p.Fixed {
		if fixed != cube.Free && p.Eye.Bias != nil {
			p.Eye.Bias[i] = [7]float32{} // the photo has no say here
		}
		if c := p.Colors[i]; fixed == cube.Free && !slices.Contains(p.Usable, c) { // what has a last resort may keep it
			p.Favor(i, c, p.Eye.Prices[c])
		}
		if p.IsKept(i) && p.Kept[i] != fixed { // it has given way before
			fixed = cube.Free
		}
		if p.Trim != nil && p.Trim[i] != cube.Free && fixed != cube.Free {
			p.Favor(i, fixed, p.TrimPrice)
		} else if fixed != cube.Free {
			p.Favor(i, fixed, FixedPrice)
		}
		if p.IsKept(i) {
			p.Favor(i, p.Kept[i], keptPrice)
		} else if p.Ground != nil && p.Eye.Bias != nil && p.onRim(i) {
			p.Eye.Bias[i][p.Ground.Color] += meltPrice
		}
	}
}

// Favor adds to the price of every color but one on sticker i.
func (p *Picture) Favor(i int, favored cube.Color, price float32) {
	if p.Eye.Bias == nil {
		p.Eye.Bias = make([][7]float32, len(p.Colors))
	}
	for _, c := range cube.Colors() {
		if c != favored {
			p.Eye.Bias[i][c] += price
		}
	}
}
