package dither

import (
	"context"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/mosaic/internal/lab"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
)

// Ground is the plain color that takes the place of all that is behind a subject.
type Ground struct {
	// Bare has, row by row, where it shows. Those stickers are fixed.
	Bare []bool
	// Offered lists the colors that it may have.
	Offered []cube.Color
	// Paint sets these: the color that it got, and how badly each would suit the subject.
	Color cube.Color
	Costs [7]float32
	// subject has the stickers to set off, if the ground is not plain: see PaintOnScene.
	subject []cube.Color
}

// onRim reports whether a sticker of the subject touches the ground.
func (p *Picture) onRim(i int) bool {
	for j := range num.Beside(i, p.Bounds().Size()) {
		if p.Ground.Bare[j] {
			return !p.IsFixed(i)
		}
	}
	return false
}

// dropHalo continues the subject's inside over its rim and beyond, since those show what was behind it.
func (p *Picture) dropHalo(plane num.Plane) {
	if p.Ground == nil {
		return
	}
	trust := plane.Blank()
	for i, isBare := range p.Ground.Bare {
		if p.onRim(i) {
			trust.Values[i] = rimTrust
		} else if !isBare {
			trust.Values[i] = 1
		}
	}
	for i, inside := range plane.BlurredWithin(trust, num.Gaussian(0.8)).Values {
		if trust.Values[i] < 1 {
			plane.Values[i] = inside
		}
	}
}

// setGround gives the ground the color that is least like the subject's edge. Where the two
// would still melt together, the rim takes the next tone, like a pencil line.
func (w *painter) setGround(ctx context.Context) {
	g, k := w.Ground, w.Palette
	if g == nil {
		return
	}
	colors, hueShare := k.All, float32(groundHueShare)
	if w.Look.Style.FollowsTones() {
		colors, hueShare = k.Tones, 0
	}
	nearest := func(t lab.Image, i int) cube.Color {
		return num.Least(colors, func(c cube.Color) float32 { return t.At(i).Distance(k.Shades[c], hueShare) })
	}
	var rim []int
	for i := range g.Bare {
		if w.onRim(i) {
			rim = append(rim, i)
		}
	}
	defer w.drawPencilLine(rim, func(i int) cube.Color { return nearest(w.wanted, i) })
	if g.subject != nil {
		w.setScene(ctx)
		return
	}
	g.Costs = groundDislikes
	for _, i := range rim {
		// The ground must not turn dark because the brightness is raised.
		own := k.Shades[nearest(lab.Image{w.unadjusted, w.wanted[1], w.wanted[2]}, i)]
		for _, c := range cube.Colors() {
			g.Costs[c] += num.Ramp(num.Sqrt(own.Distance(k.Shades[c], groundHueShare)), clearStep, 0) / float32(len(rim))
			if w.Look.Style == Subject { // its rim is a mix of all the colors that cost little
				g.Costs[c] += num.Ramp(w.hueCosts[i][c], whiteInFurCost, 0) / float32(len(rim))
			}
		}
	}
	g.Color = num.Least(g.Offered, func(c cube.Color) float32 { return g.Costs[c] })
	for i, isBare := range g.Bare {
		if isBare {
			w.Fixed[i] = g.Color
			if w.Trim != nil && w.Trim[i] != cube.Free { // around a caption's letters
				w.Trim[i] = g.Color
			}
		}
	}
}

// PriceCrowding adds to the ground's costs what a wall's other side would lose. A cube of one color
// has none of it left for behind, and there shows the opposite center, which had better not be green.
func (p *Picture) PriceCrowding(other *Picture, oppositeGreen cube.Color) {
	for i, c := range other.Colors {
		if p.Ground != nil && p.Ground.Bare[p.Behind(i)] && !other.IsFixed(i) {
			p.Ground.Costs[c] += CrowdingCost / float32(len(p.Colors))
			p.Ground.Costs[oppositeGreen] += greenCentersCost / float32(len(p.Colors))
		}
	}
}

func (w *painter) drawPencilLine(rim []int, likely func(i int) cube.Color) {
	tones := w.Palette.Tones
	for _, i := range rim {
		own := likely(i)
		for j := range num.Beside(i, w.Bounds().Size()) {
			tone := slices.Index(tones, w.Fixed[j])
			if tone < 0 || !w.Ground.Bare[j] {
				continue
			}
			next := tones[max(tone-1, 1-tone)]
			if own == tones[tone] {
				w.wanted.Set(i, w.Palette.Shades[next])
			}
			if w.hueCosts != nil && w.hueCosts[i][tones[tone]] == 0 { // or gray would be mixed from the ground's color
				w.hueCosts[i][own], w.hueCosts[i][next] = 0, 0
			}
		}
	}
}
