package repair

import (
	"math/rand/v2"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
)

// BenchmarkARandomWall has no two cubes alike, on a wall of 100×100 that is painted on both sides.
func BenchmarkARandomWall(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	var spec design.Spec
	for _, face := range []cube.Face{cube.Front, cube.Back} {
		rows := make([][]cube.Color, 300)
		for i := range rows {
			for range rows {
				rows[i] = append(rows[i], cube.Colors()[random.IntN(6)])
			}
		}
		spec.Paintings = append(spec.Paintings, design.Painting{Faces: []cube.Face{face}, Kind: design.StickerPainting, Rows: rows})
	}
	d, err := design.New(spec)
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		if _, err := Nearest(b.Context(), d, Options{}); err != nil {
			b.Fatal(err)
		}
	}
}
