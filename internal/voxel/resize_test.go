package voxel

import (
	"image/color"
	"math/rand/v2"
	"testing"

	"github.com/cubeloom/cubeloom/internal/base/space"
)

var red, blue, green = color.RGBA{255, 0, 0, 255}, color.RGBA{0, 0, 255, 255}, color.RGBA{0, 255, 0, 255}

func TestThreeTimesTheHeightMakesABlockOfEachCell(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	small := Figure{FromCells(space.Vec{4, 3, 5}, func(space.Vec) bool { return random.IntN(2) == 0 }).Trimmed(),
		func(p space.Vec) color.RGBA { return color.RGBA{uint8(p[0]), uint8(p[1]), uint8(p[2]), 255} }}
	large, err := small.Resized(t.Context(), Target{Height: 9})
	if err != nil || large.Count() != 27*small.Count() {
		t.Fatalf("%d cells become %d: %v", small.Count(), large.Count(), err)
	}
	for p := range large.Cells() {
		if q := (space.Vec{p[0] / 3, p[1] / 3, p[2] / 3}); !small.Has(q) || large.Color(p) != small.Color(q) {
			t.Fatalf("%v is not %v", p, q)
		}
	}
}

func TestAShrunkenFigureKeepsItsLegsAndTheColorOfItsSkin(t *testing.T) {
	stool := FromCells(space.Vec{24, 32, 24}, func(p space.Vec) bool { return p[1] >= 16 || p[0]%17 == 3 && p[2]%17 == 3 })
	large := Figure{stool, func(p space.Vec) color.RGBA {
		if p[1] < 16 {
			return blue
		} else if stool.Open(p) != 0 {
			return red
		}
		return green
	}}
	for height := 6; height <= 12; height += 2 {
		small, err := large.Resized(t.Context(), Target{Height: height})
		if err != nil {
			t.Fatal(err)
		}
		cubes := map[color.RGBA]int{}
		for p := range small.Surface() {
			cubes[small.Color(p)]++
		}
		size := small.Size()
		if parts, _ := small.Parts(); parts != 1 || cubes[green] > 0 || cubes[blue] != 2*height || small.Count() != (size[0]*size[2]+4)*height/2 {
			t.Errorf("at height %d it has %d parts, %d cubes and the colors %v", height, parts, small.Count(), cubes)
		}
	}
}

func TestAResizedFigureKeepsItsSymmetry(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	half := FromCells(space.Vec{4, 8, 6}, func(space.Vec) bool { return random.IntN(2) == 0 })
	fold := func(p space.Vec) space.Vec { return space.Vec{min(p[0], 7-p[0]), p[1], p[2]} }
	whole := Figure{FromCells(space.Vec{8, 8, 6}, func(p space.Vec) bool { return half.Has(fold(p)) }),
		func(p space.Vec) color.RGBA { return [3]color.RGBA{red, green, blue}[fold(p).Dot(ones)%3] }}
	for height := 3; height <= 13; height++ {
		f, _ := whole.Resized(t.Context(), Target{Height: height})
		for p := range f.Surface() {
			if image := (space.Vec{height - 1 - p[0], p[1], p[2]}); !f.Has(image) || f.Color(image) != f.Color(p) {
				t.Fatalf("at height %d, %v is unlike its image", height, p)
			}
		}
	}
}
