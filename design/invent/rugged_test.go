package invent

import (
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/designs"
)

func TestARuggedShapeGetsSolvedCubesWithOneColorOnTop(t *testing.T) {
	_, file, err := designs.File("fox")
	if err != nil {
		t.Fatal(err)
	}
	for _, underside := range []bool{true, false} {
		like := parse(t, string(file))
		if spec := like.Spec(); spec.OnTable == underside {
			spec.OnTable = !underside
			text, _ := spec.Encode()
			like = parse(t, string(text))
		}
		for seed := range uint64(3) {
			d := invented(t, Options{Like: like, Seed: seed}).Design()
			tops := map[cube.Color]bool{}
			for c := range d.Layout().Surface() {
				isSolved := false
				for _, hold := range d.Scheme.Holds() {
					isSolved = isSolved || hold.Solved().Shows(c.Stickers())
				}
				if !isSolved {
					t.Fatalf("seed %d: the cube at %v is %v", seed, c.At, c.Stickers())
				}
				if c.Exposed(cube.Up) {
					tops[c.Face(cube.Up)[0]] = true
				}
			}
			if len(tops) != 1 {
				t.Errorf("seed %d has the tops %v", seed, tops)
			}
		}
	}
}
