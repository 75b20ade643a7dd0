package mesh

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/voxel"
)

func TestABallIsTheCellsWhoseMiddlesAreInIt(t *testing.T) {
	f := ball(point{5, -3, 9}, 2, 24).filled(t, voxel.Target{Height: 16})
	for p := range voxel.Between(space.Vec{}, space.Vec{15, 15, 15}) {
		twice := p.Scale(2).Add(space.Vec{-15, -15, -15})
		if r := math.Sqrt(float64(twice.Dot(twice))) / 2; math.Abs(r-8) > 0.1 && f.Has(p) != (r < 8) {
			t.Errorf("%v, at %.2f from the middle, is a cube: %v", p, r, f.Has(p))
		}
	}
}

func TestAFaultyMeshIsFilledLikeASoundOne(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	sound := ball(point{}, 1, 12)
	want := sound.filled(t, voxel.Target{Height: 12})
	for name, faulty := range map[string]soup{
		"inside out":     sound.flipped(1),
		"partly flipped": sound.flipped(3),
		"with holes":     slices.DeleteFunc(sound.flipped(2), func([3]point) bool { return random.IntN(12) == 0 }),
		"given twice":    slices.Concat(sound, sound),
		"two-sided":      slices.Concat(sound, sound.flipped(1)),
		"with a heart":   slices.Concat(sound, ball(point{}, 0.6, 6).flipped(1)),
		"cracked":        sound.moved(func(p point) point { return p.minus(point{random.Float64() / 500, random.Float64() / 500, 0}) }),
	} {
		// Where rays find no inside, the sealed air is taken for it, which ends up to a third of a cube short.
		slack := map[string]float64{"with holes": 0.03, "two-sided": 0.12, "cracked": 0.12}[name]
		if got := faulty.filled(t, voxel.Target{Height: 12}); math.Abs(float64(got.Count())/float64(want.Count())-1) > slack || handles(got.Solid) != 0 {
			t.Errorf("%s: %d cubes with %d handles, want %d", name, got.Count(), handles(got.Solid), want.Count())
		}
	}
}

func TestShapesOfBoxes(t *testing.T) {
	block := box(point{}, point{3, 3, 3})
	const full = "XXX XXX XXX|XXX XXX XXX|XXX XXX XXX"
	for name, test := range map[string]struct {
		mesh soup
		want string
	}{
		"without a lid":      {block[2:], full},
		"a tube":             {slices.Concat(block[2:6], block[8:]), full},
		"a crack":            {slices.Concat(box(point{}, point{3, 1.45, 3}), box(point{0, 1.55, 0}, point{3, 3, 3})), full},
		"overlapping":        {slices.Concat(box(point{}, point{2, 1, 1}), box(point{1, 0, 0}, point{3, 2, 1}).flipped(1)), "XXX|.XX"},
		"sharing a corner":   {slices.Concat(box(point{}, point{2, 1, 1}), box(point{}, point{1, 2, 1}).flipped(1)), "XX|X."},
		"apart":              {slices.Concat(box(point{}, point{1, 1, 1}), box(point{3, 0, 0}, point{4, 2, 1})), "X..X|...X"},
		"a fin without body": {slices.Concat(box(point{}, point{3, 1, 1}), box(point{0, 1, 0}, point{0, 4, 1})[2:4]), "XXX|X..|X..|X.."},
		"a cup": {slices.Concat(box(point{}, point{3, 1, 3}), box(point{}, point{1, 2, 3}), box(point{}, point{3, 2, 1}),
			box(point{2, 0, 0}, point{3, 2, 3}), box(point{0, 0, 2}, point{3, 2, 3})), "XXX XXX XXX|XXX X.X XXX"},
	} {
		if got := drawing(test.mesh.filled(t, voxel.Target{Height: strings.Count(test.want, "|") + 1}).Solid); got != test.want {
			t.Errorf("%s gives %s, want %s", name, got, test.want)
		}
	}
}

func TestATableKeepsItsThinLegs(t *testing.T) {
	table := box(point{-5, 6, -3}, point{5, 8, 3})
	for _, x := range []float64{-4.1, 4} {
		for _, z := range []float64{-2.1, 2} {
			table = append(table, box(point{x, 0, z}, point{x + 0.1, 6.5, z + 0.1})...)
		}
	}
	for height := 6; height <= 13; height++ {
		f := table.filled(t, voxel.Target{Height: height})
		layers := make([]int, height)
		for p := range f.Cells() {
			layers[p[1]]++
			if size := f.Size(); !f.Has(space.Vec{size[0] - 1 - p[0], p[1], p[2]}) || !f.Has(space.Vec{p[0], p[1], size[2] - 1 - p[2]}) {
				t.Fatalf("at height %d, %v has no mirror image", height, p)
			}
		}
		if parts, _ := f.Parts(); parts != 1 || !slices.Equal(layers[:height/2], slices.Repeat([]int{4}, height/2)) {
			t.Errorf("at height %d it has %d parts, and layers of %v", height, parts, layers)
		}
	}
}

func TestAPinUnderASheetStandsBesideABlock(t *testing.T) {
	f := slices.Concat(box(point{}, point{2, 2, 3}), box(point{0, 1.1, 0}, point{8, 1.2, 3}), box(point{6.1, 0, 1.1}, point{6.2, 1.2, 1.2})).filled(t, voxel.Target{Height: 2})
	if got := drawing(f.Solid); got != "XX...... XX....X. XX......|XXXXXXXX XXXXXXXX XXXXXXXX" {
		t.Errorf("it gives %s", got)
	}
}

func TestASlopeThroughTheEdgesOfCellsIsOnePiece(t *testing.T) {
	roof := sheet(2, 1, func(u, v float64) point { return point{8 * u, 4 - math.Abs(8*u-4), 2 * v} })
	f := slices.Concat(roof, roof.flipped(1)).filled(t, voxel.Target{Height: 4})
	if parts, _ := f.Parts(); parts != 1 {
		t.Errorf("it gives %s", drawing(f.Solid))
	}
}

func TestThinRingsStayClosedAndThinPlatesWhole(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, thickness := range []float64{0.01, 0.04, 0.07, 0.12, 0.3} {
		for range 3 {
			a, b, target := random.Float64()*0.7, random.Float64()*0.7, voxel.Target{Height: 9 + random.IntN(6)}
			f := ring(1, thickness).tilted(a, b).filled(t, target)
			if parts, _ := f.Parts(); parts != 1 || handles(f.Solid) == 0 || peepholes(f.Solid) == 0 {
				t.Errorf("a ring of %g at %+v: %s", thickness, target, drawing(f.Solid))
			}
			f = box(point{-1, -1, -thickness}, point{1, 1, thickness}).tilted(a, b).filled(t, target)
			if parts, _ := f.Parts(); parts != 1 || peepholes(f.Solid) != 0 {
				t.Errorf("a plate of %g at %+v: %s", thickness, target, drawing(f.Solid))
			}
		}
	}
}

func TestANeckJoinsTwoBodies(t *testing.T) {
	f := slices.Concat(box(point{}, point{3, 3, 3}), box(point{4, 0, 0}, point{7, 3, 3}), box(point{2, 1.1, 1.1}, point{5, 1.2, 1.2})).filled(t, voxel.Target{Height: 3})
	if parts, _ := f.Parts(); parts != 1 || f.Count() != 55 {
		t.Errorf("it gives %s", drawing(f.Solid))
	}
}

func TestTheLargestFigureOfSoManyCubes(t *testing.T) {
	for cubes, want := range map[int]int{1: 1, 26: 8, 27: 27, 999: 729} {
		if got := box(point{}, point{1, 1, 1}).filled(t, voxel.Target{Cubes: cubes}).Count(); got != want {
			t.Errorf("at most %d gives %d, want %d", cubes, got, want)
		}
	}
	if got := box(point{}, point{100, 1, 100}).filled(t, voxel.Target{Cubes: 50}).Size(); got != (space.Vec{7, 1, 7}) {
		t.Errorf("a plate is %v", got)
	}
	torus := ring(1, 0.3)
	got := torus.filled(t, voxel.Target{Cubes: 200}).Count()
	for height := 1; height < 15; height++ {
		if n := torus.filled(t, voxel.Target{Height: height}).Count(); got > 200 || n <= 200 && n > got {
			t.Errorf("at most 200 gives %d, and the height %d gives %d", got, height, n)
		}
	}
}

func TestFillingIsRefusedOrStopped(t *testing.T) {
	m, _ := ReadSTL("m.stl", bytes.NewReader(slices.Repeat(box(point{}, point{1, 1, 1}), 40).binarySTL()), voxel.YUp)
	for target, want := range map[voxel.Target]string{
		{}: "no size", {Height: 257}: "257×257×257 cubes is past the limit", {Height: math.MaxInt}: "past the limit",
		{Cubes: 1 << 30}: "ask for fewer", {Height: 200}: "too much surface",
	} {
		_, err := m.Fill(t.Context(), target)
		wantError(t, err, "m.stl: ", want)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := m.Fill(ctx, voxel.Target{Cubes: 100}); !errors.Is(err, context.Canceled) {
		t.Errorf("when canceled: %v", err)
	}
}

func TestAnExportIsClosedAndComesBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 20 {
		solid := voxel.FromCells(space.Vec{5, 4, 3}, func(space.Vec) bool { return random.IntN(2) == 0 }).Trimmed().Filled()
		content, _ := EncodeSTL(solid, 56.3)
		raw := &Mesh{}
		if err := raw.readBinarySTL(bytes.NewReader(content)); err != nil || !IsOurs(content) {
			t.Fatal(err)
		}
		volume, edges := 0.0, map[[2]point]int{}
		for i, triangle := range raw.triangles {
			n := raw.normal(triangle)
			volume += raw.points[triangle[0]].dot(n) / 6
			for k := range 3 {
				a, b := raw.points[triangle[k]], raw.points[triangle[(k+1)%3]]
				edges[[2]point{a, b}]++
				edges[[2]point{b, a}]--
				if stated := content[stlStart+stlTriangle*i+4*k:]; n[k] != 0 != (stated[2] != 0) || n[k] < 0 != (stated[3] >= 0x80) {
					t.Fatalf("triangle %d states another normal than %v", i, n)
				}
			}
		}
		for edge, surplus := range edges {
			if surplus != 0 {
				t.Fatalf("it is open at %v", edge)
			}
		}
		if cubes := volume / math.Pow(56.3, 3); math.Abs(cubes-float64(solid.Count())) > 0.01 {
			t.Errorf("%d cubes have the volume of %g", solid.Count(), cubes)
		}
		m, err := ReadSTL("m.stl", bytes.NewReader(content), voxel.ZUp)
		if got := mustFill(t, m, err, voxel.Target{Height: solid.Size()[1]}); drawing(got.Solid) != drawing(solid) {
			t.Errorf("%s comes back as %s", drawing(solid), drawing(got.Solid))
		}
		if content[len(content)-5]++; IsOurs(content) {
			t.Error("a changed file is ours")
		}
	}
}

// BenchmarkGrowth reads and fills a ball with 16 times the triangles, and one with 27 times the cubes.
func BenchmarkGrowth(b *testing.B) {
	run := func(content []byte, height int) float64 {
		start := time.Now()
		m, err := ReadSTL("m.stl", bytes.NewReader(content), voxel.ZUp)
		mustFill(b, m, err, voxel.Target{Height: height})
		return time.Since(start).Seconds()
	}
	coarse, few, many := ball(point{}, 1, 16).binarySTL(), ball(point{}, 1, 125).binarySTL(), ball(point{}, 1, 500).binarySTL()
	var seconds [4]float64
	for b.Loop() {
		for i, s := range []float64{run(few, 20), run(many, 20), run(coarse, 40), run(coarse, 120)} {
			seconds[i] += s
		}
	}
	for i, name := range []string{"16x-triangles", "27x-cubes"} {
		b.ReportMetric(seconds[2*i+1]/seconds[2*i], fmt.Sprint("times/", name))
		b.ReportMetric(seconds[2*i+1]/float64(b.N), fmt.Sprint("s/", name))
	}
}
