package dither

import (
	"context"
	"image"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
)

// Keep puts the stickers of an earlier drawing on a painted picture, wherever they are not Free. The eye then fits
// the new stickers to them. After that it is dropped, so that any change which cubes force is judged by how far it moves from these.
func (p *Picture) Keep(ctx context.Context, kept []cube.Color) {
	defer func() { p.Eye = nil }()
	p.Kept = kept
	if p.Style.IsFlat() {
		p.renameAsKept()
	}
	fixed, settled, differs := p.Fixed, slices.Clone(kept), false
	for i, c := range kept {
		if c != cube.Free {
			p.Colors[i], differs = c, differs || p.Colors[i] != c
		} else if p.IsFixed(i) {
			settled[i] = fixed[i]
		} else if !slices.Contains(p.Usable, p.Colors[i]) { // a lawn behind a face
			settled[i] = p.Colors[i]
		}
	}
	if p.Eye == nil || !differs || !slices.Contains(settled, cube.Free) {
		return
	}
	p.Fixed = settled
	p.improve(ctx, p.Eye, keepingPasses)
	p.Fixed = fixed
}

// renameAsKept exchanges colors so that each area of a flat picture has the one that it had. One new shade can change those of the others.
func (p *Picture) renameAsKept() {
	for _, now := range cube.Colors() {
		var counts [7]int
		total := 0
		for i, c := range p.Colors {
			if c == now && p.IsKept(i) && !p.IsFixed(i) {
				counts[p.Kept[i]]++
				total++
			}
		}
		was := cube.Color(slices.Index(counts[:], slices.Max(counts[:])))
		if was == now || float32(counts[was]) <= renamedShare*float32(total) || total < fewestRenamed {
			continue
		}
		for i, c := range p.Colors {
			if !p.IsFixed(i) && (c == now || c == was) {
				p.Colors[i] = now + was - c
			}
		}
	}
}

func (p *Picture) IsKept(i int) bool { return p.Kept != nil && p.Kept[i] != cube.Free }

// IsSettled reports whether every sticker is kept on the cube of sticker i, and on so many cubes around it.
func (p *Picture) IsSettled(i, cubes int) bool {
	near := image.Rect(0, 0, 3, 3).Add(p.PlaceOf(i).Div(3).Mul(3)).Inset(-3 * cubes).Intersect(p.Bounds())
	for y := near.Min.Y; y < near.Max.Y; y++ {
		for x := near.Min.X; x < near.Max.X; x++ {
			if !p.IsKept(y*p.Width + x) {
				return false
			}
		}
	}
	return true
}
