package budget

import (
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/solver/search"
	"github.com/cubeloom/cubeloom/internal/testkit"
	"github.com/cubeloom/cubeloom/mosaic/internal/dither"
	"github.com/cubeloom/cubeloom/mosaic/internal/lab"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
)

// noisySide is 3×3 cubes of random stickers, with an eye that has every kind of price.
func noisySide(colors []cube.Color) *side {
	random, palette := testkit.Random(1), cube.DefaultPalette()
	p := &dither.Picture{Style: dither.Color, Width: 9, Height: 9, Palette: lab.NewPalette(&palette, colors, nil), Usable: colors, Fixed: make([]cube.Color, 81)}
	wanted := lab.NewImage(9, 9)
	for i := range p.Fixed {
		p.Colors = append(p.Colors, colors[random.IntN(len(colors))])
		wanted.Set(i, lab.Color{30 + 70*random.Float32(), 40 * random.Float32(), 40 * random.Float32()})
	}
	p.Eye = p.ColorEye(wanted, 0.5)
	for range p.Colors {
		p.Eye.EdgePrices = append(p.Eye.EdgePrices, random.Float32()/20)
		p.Eye.Bias = append(p.Eye.Bias, [7]float32{cube.White: random.Float32() / 5})
	}
	p.Refresh()
	return newSide(p)
}

// plainLoss prices a face one sticker at a time, and then puts the old one back.
func plainLoss(t *tile, face cubeFace) (loss float32) {
	old := t.face()
	for k, i := range t.stickers {
		loss += t.Price(i, face[k])
		t.Set(i, face[k])
	}
	for k, i := range t.stickers {
		t.Set(i, old[k])
	}
	return loss
}

func TestACubeTakesTheBestOfAllFaces(t *testing.T) {
	colors := []cube.Color{cube.Blue, cube.White}
	d, tree := noisySide(colors), search.NewFaceCosts(cube.Western()).Tree()
	for n := range 9 {
		tile := d.tile(n%3, n/3, tree)
		w := query{rate: float32(n) / 10, mostTurns: 9 - n}
		got := tile.choose(tree, w)
		if loss := plainLoss(tile, got.face); num.Abs(loss-got.loss) > 1e-3 || got.turns > w.mostTurns {
			t.Errorf("cube %d: the offer is %+v, and its loss really %v", n, got, loss)
		}
		for bits := range 1 << 9 {
			var face, inRows cubeFace
			for k := range face {
				face[k] = colors[bits>>k&1]
				inRows[search.FaceOrder[k]] = face[k]
			}
			turns := tree.Turns(inRows)
			if turns <= w.mostTurns && plainLoss(tile, face)+w.rate*float32(turns-got.turns) < got.loss-1e-3 {
				t.Fatalf("cube %d: %v is better than %+v", n, face, got)
			}
		}
	}
}
