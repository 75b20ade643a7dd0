package paint

import (
	"bytes"
	"image/color"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/design/repair"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/voxel"
	"github.com/cubeloom/cubeloom/internal/voxel/vox"
)

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xFF}
}

// painted returns the design as it is read back from its file.
func painted(t *testing.T, solid *voxel.Solid, shadeAt func(space.Vec) color.RGBA, look Look) *design.Design {
	t.Helper()
	spec, _ := Spec(solid, shadeAt, look)
	file, err := spec.Encode()
	if err != nil {
		t.Fatal(err)
	}
	d, err := design.Parse("test.yaml", file)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func colorOf(d *design.Design, at design.Position, f cube.Face) cube.Color {
	c, _ := d.Layout().At(at)
	return c.Face(f)[4]
}

// marked returns a block of 7×7×7 in one shade, with one cube in another.
func marked(t *testing.T, coat, mark uint32, at space.Vec) *design.Design {
	return painted(t, voxel.Box(space.Vec{7, 7, 7}), func(p space.Vec) color.RGBA {
		if p == at {
			return rgb(mark)
		}
		return rgb(coat)
	}, Look{})
}

func TestSolvedCubesBuildAnyModel(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for round := range 24 {
		shades := map[space.Vec]color.RGBA{}
		palette := []uint32{r.Uint32(), r.Uint32(), r.Uint32(), r.Uint32(), r.Uint32()}
		for range 1 + 20*round {
			shades[space.Vec{1 + r.IntN(6), 2 + r.IntN(6), r.IntN(6)}] = rgb(palette[r.IntN(len(palette))])
		}
		solid := voxel.FromCells(space.Vec{9, 9, 9}, func(p space.Vec) bool { return shades[p].A != 0 })
		scheme := []cube.Scheme{cube.Western(), cube.Japanese(), cube.Western().Mirror(), cube.Japanese().Mirror()}[round/6]
		d := painted(t, solid, func(p space.Vec) color.RGBA {
			if shades[p].A == 0 {
				t.Fatalf("there is no cell at %v", p)
			}
			return shades[p]
		}, Look{Scheme: scheme, Side: new(cube.Face(round % 6))})
		if d.Layout().Count() != len(shades) || !d.Scheme.SameCube(scheme) {
			t.Fatalf("round %d has %d %v cubes", round, d.Layout().Count(), d.Scheme)
		}
		holds := scheme.Holds()
		for c := range d.Layout().Surface() {
			for _, f := range cube.Faces() {
				if c.Exposed(f) && c.Face(f)[0] == cube.Free {
					t.Fatalf("round %d: the cube at %v is bare on its %v", round, c.At, f)
				}
			}
			if !slices.ContainsFunc(holds[:], func(h cube.Scheme) bool { return h.Solved().Shows(c.Stickers()) }) {
				t.Fatalf("round %d: no solved cube shows %v", round, c.Stickers())
			}
		}
	}
}

func TestAShadeGetsTheColorThatPeopleWouldName(t *testing.T) {
	for want, shades := range map[cube.Color][]uint32{
		cube.White:  {0xFFFFFF, 0xB0B0B0, 0xF5F0E1},
		cube.Yellow: {0xFFD500, 0xFFFF00, 0xD4AF37, 0xFCCC98},
		cube.Orange: {0xFF5800, 0xFC9800},
		cube.Red:    {0xB71234, 0xFF0000, 0x6B4E2C, 0x986430, 0x800000},
		cube.Blue:   {0x0046AD, 0x000000, 0x606060, 0x385460, 0x87CEEB, 0x6633CC},
		cube.Green:  {0x009B48, 0x00FF00, 0x1E4D2B, 0x6B8E23},
	} {
		for _, hex := range shades {
			if got := colorOf(marked(t, hex, hex, space.Vec{}), design.Position{3, 3, 6}, cube.Front); got != want {
				t.Errorf("%06X is %v, not %v", hex, got, want)
			}
		}
	}
}

func TestAMarkStaysInSightButAFaintOneGoes(t *testing.T) {
	for _, c := range []struct {
		coat, mark uint32
		stays      bool
	}{{0x3064FC, 0x101010, true}, {0x6B4E2C, 0xE01010, true}, {0x101010, 0x3064FC, true}, {0xC5AE86, 0xB49468, false}} {
		for f, at := range map[cube.Face]space.Vec{cube.Front: {3, 3, 6}, cube.Right: {6, 3, 3}} {
			d := marked(t, c.coat, c.mark, at)
			coat := colorOf(d, design.Position{6, 0, 6}, f)
			if mark := colorOf(d, design.Position(at), f); (mark != coat) != c.stays {
				t.Errorf("%06X on %06X is %v on %v at the %v", c.mark, c.coat, mark, coat, f)
			}
			if plain := marked(t, c.coat, c.coat, at); coat != colorOf(plain, design.Position{6, 0, 6}, f) {
				t.Errorf("a mark of %06X makes the %v of %06X %v", c.mark, f, c.coat, coat)
			}
		}
	}
	for gray := uint32(0); gray <= 0xFFFFFF; gray += 0x111111 {
		if colorOf(marked(t, 0x0046AD, gray, space.Vec{3, 3, 6}), design.Position{3, 3, 6}, cube.Front) == cube.Green {
			t.Errorf("%06X is green", gray)
		}
	}
}

func TestTwoColorsShareATopAndRepairLeavesThem(t *testing.T) {
	stairs := voxel.FromCells(space.Vec{8, 4, 4}, func(p space.Vec) bool { return p[1]+p[2] < 4 })
	d := painted(t, stairs, func(p space.Vec) color.RGBA { return rgb([]uint32{0x0000FF, 0x00FF00}[p[0]/4]) }, Look{})
	spec := d.Spec()
	if up := spec.Paintings[0]; up.Kind != design.PlainPainting || up.Colors[0] != cube.White || spec.Overrides != nil {
		t.Errorf("it has %v and %d overrides", up, len(spec.Overrides))
	}
	repaired, err := repair.Nearest(t.Context(), d, repair.Options{})
	if err != nil || len(repaired.Changes) > 0 {
		t.Errorf("repair gives %+v, %v", repaired, err)
	}
}

func TestGreenStaysOutOfSightFromBothCorners(t *testing.T) {
	for _, scheme := range []cube.Scheme{cube.Western(), cube.Japanese()} {
		for _, side := range []cube.Face{cube.Front, cube.Right, cube.Back, cube.Left} {
			for _, shades := range [][]uint32{{0xFF5800}, {0xB71234, 0xFFFFFF}, {0xFF5800, 0xFFD500, 0x0046AD, 0xFFFFFF}} {
				d := painted(t, voxel.Box(space.Vec{3, 4, 3}), func(p space.Vec) color.RGBA { return rgb(shades[p[1]%len(shades)]) },
					Look{Scheme: scheme, Side: &side})
				for c := range d.Layout().Surface() {
					for _, f := range cube.Faces() {
						if f != cube.Down && f != side.Opposite() && c.Face(f)[4] == cube.Green {
							t.Fatalf("%v, %06X from the %v: the %v of %v is green", scheme, shades, side, f, c.At)
						}
					}
				}
			}
		}
	}
}

func TestBandsOfColorShareTheirSides(t *testing.T) {
	bands := []uint32{0xB71234, 0x009B48, 0xFF5800, 0x0046AD}
	d := painted(t, voxel.Box(space.Vec{3, 4, 3}), func(p space.Vec) color.RGBA { return rgb(bands[p[1]]) }, Look{})
	for _, f := range []cube.Face{cube.Right, cube.Left} {
		if p := d.Paintings()[f]; p.Kind != design.PlainPainting {
			t.Errorf("the %v is %v", f, p.Rows)
		}
	}
}

func TestAModelWithoutColorsHasItsColorOnTheBroadSide(t *testing.T) {
	for want, size := range map[cube.Face]space.Vec{cube.Front: {4, 3, 5}, cube.Right: {2, 3, 5}} {
		for _, c := range cube.Colors() {
			spec, side := Spec(voxel.Box(size), nil, Look{Color: c})
			if p := spec.Paintings[side]; side != want || !slices.Equal(p.Colors, []cube.Color{c}) {
				t.Errorf("%v in %v is looked at from the %v, with %v", size, c, side, p)
			}
		}
	}
}

func TestAnAnimalWithATallHeadIsLookedAtFromItsFlank(t *testing.T) {
	cow := voxel.FromCells(space.Vec{4, 8, 7}, func(p space.Vec) bool { return p[1] < 3 || p[2] < 2 })
	if _, side := Spec(cow, nil, Look{}); side != cube.Right {
		t.Errorf("it is looked at from the %v", side)
	}
}

func TestTheGallerysFoxIsWhatItsModelGives(t *testing.T) {
	content, err := os.ReadFile("../../../../designs/fox.vox")
	if err != nil {
		t.Fatal(err)
	}
	figure, err := vox.Read("fox.vox", bytes.NewReader(content), voxel.ZUp)
	if err != nil {
		t.Fatal(err)
	}
	kept, err := design.Load("../../../../designs/fox.yaml")
	if err != nil {
		t.Fatal(err)
	}
	made := painted(t, figure.Solid, figure.Color, Look{})
	if !slices.Equal(slices.Collect(made.Layout().All()), slices.Collect(kept.Layout().All())) {
		t.Error("designs/fox.yaml is stale; import fox.vox again")
	}
	if count, first := figure.Overhangs(); count > 0 {
		t.Errorf("the cube at %v has nothing beneath", first)
	}
}
