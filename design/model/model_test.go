package model

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/png"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
)

// slab is a closed box of 1 by 2 by 4.
const slab = "v 0 0 0\nv 1 0 0\nv 1 2 0\nv 0 2 0\nv 0 0 4\nv 1 0 4\nv 1 2 4\nv 0 2 4\n" +
	"f 4 3 2 1\nf 5 6 7 8\nf 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8\n"

func TestAMeshTakesItsSizeItsAxisAndItsName(t *testing.T) {
	for _, c := range []struct {
		options Options
		size    [3]int
		saves   int
	}{
		{Options{Height: 8}, [3]int{4, 8, 16}, 2 * 6 * 14},
		{Options{Height: 8, Up: ZUp}, [3]int{2, 8, 4}, 0},
		{Options{Cubes: 64}, [3]int{2, 4, 8}, 0},
	} {
		made, err := Import(t.Context(), `C:\private/folder\Slab.OBJ`, strings.NewReader(slab), c.options)
		if err != nil {
			t.Fatal(err)
		}
		if made.Report.Size != c.size || made.HollowSaves != c.saves || made.Design.Name != "Slab" || bytes.Contains(made.File, []byte("folder")) {
			t.Errorf("%+v: %v, saving %d, in\n%.200s", c.options, made.Report.Size, made.HollowSaves, made.File)
		}
		hollow, err := design.Parse("", append(made.File, "hollow: true\n"...))
		if err != nil || hollow.Layout().Count() != made.Report.Cubes-c.saves {
			t.Errorf("%+v: hollow, it has %d cubes (%v)", c.options, hollow.Layout().Count(), err)
		}
	}
}

func TestWhatCannotBeUsedIsRefused(t *testing.T) {
	if _, err := Import(t.Context(), "a.obj", strings.NewReader(slab), Options{}); !errors.Is(err, ErrNoSize) {
		t.Errorf("a mesh without a size gives %v", err)
	}
	wantField := func(field string, err error) {
		if wrong, ok := errors.AsType[*OptionError](err); !ok || wrong.Field != field {
			t.Errorf("want an error for %s, got %v", field, err)
		}
	}
	for field, o := range map[string]Options{"Depth": {Height: 3, Depth: 2}, "Cubes": {Height: 3, Cubes: 9}, "Height": {Height: 2000}} {
		_, err := Import(t.Context(), "a.obj", strings.NewReader(slab), o)
		wantField(field, err)
	}
	for field, o := range map[string]Options{"Up": {Up: YUp}, "Side": {Side: new(cube.Left)}, "Height": {Height: 4}, "Cubes": {Cubes: 5}} {
		_, err := Lettering(t.Context(), "A", o)
		wantField(field, err)
	}
	_, err := Lettering(t.Context(), strings.Repeat("W", 100), Options{Height: 2000})
	wantField("Height", err)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Import(ctx, "a.obj", strings.NewReader(slab), Options{Cubes: 500}); !errors.Is(err, context.Canceled) {
		t.Errorf("a canceled import gives %v", err)
	}
}

// hugeFile repeats its filler after its start, and counts the bytes that are read.
type hugeFile struct {
	start, filler string
	read          int
}

func (f *hugeFile) ReadAt(p []byte, offset int64) (int, error) {
	for i := range p {
		if at := int(offset) + i; at < len(f.start) {
			p[i] = f.start[at]
		} else {
			p[i] = f.filler[(at-len(f.start))%len(f.filler)]
		}
	}
	f.read += len(p)
	return len(p), nil
}

func TestAHugeFileIsReadNoFurtherThanItsFirstFault(t *testing.T) {
	const size, stlCount = 300_000_084, "\x80\x8d\x5b\x00" // 6,000,000 triangles
	const voxStart = "VOX \x96\x00\x00\x00MAIN\x00\x00\x00\x00\x00\x00\x00\x10"
	for _, c := range []struct {
		name  string
		file  hugeFile
		size  int64
		cause string
	}{
		{"a.obj", hugeFile{start: slab + "v 1 2\n", filler: "v 1 2 3\n"}, size, "a.obj:15: a vertex has three numbers"},
		{"a.obj", hugeFile{start: slab, filler: "\x00"}, size, "a.obj:15: this line is past the limit"},
		{"a.obj", hugeFile{start: slab + "f", filler: " 1 2 3 4 5 6 7 \\\n"}, size, "a.obj:15: this line is past the limit"},
		{"a.obj", hugeFile{filler: slab}, 600 << 20, "a.obj: the file is past the limit of 512 MiB"},
		{"a.stl", hugeFile{start: "solid\n", filler: "vertex 1 2 3\n"}, size, "a.stl:5: a facet needs three corners"},
		{"a.stl", hugeFile{start: strings.Repeat(" ", 80) + stlCount, filler: "\x00"}, size, "past the limit of 4,000,000 triangles"},
		{"a.stl", hugeFile{start: strings.Repeat(" ", 80) + stlCount, filler: "\x00"}, size / 2, "cut short"},
		{"a.stl", hugeFile{filler: "\x00"}, size, "it says that it has 0 triangles"},
		{"a.vox", hugeFile{start: voxStart, filler: "\x00"}, size, "no chunk starts at byte 20"},
		{"a.vox", hugeFile{start: voxStart, filler: "\x00"}, size / 2, "cut short"},
		{"a.vox", hugeFile{start: voxStart + "nGRP\x00\x00\x00\x08", filler: "\x00"}, size, "past the limit of 16 MiB"},
		{"a.vox", hugeFile{start: voxStart + "XYZI\xf4\xff\xff\x0f\x00\x00\x00\x00\x00\x00\x00\x03", filler: "\x00"}, size, "33,554,432 voxels"},
		{"a.fbx", hugeFile{filler: "Kaydara"}, size, "this is no picture"},
	} {
		_, err := Import(t.Context(), c.name, io.NewSectionReader(&c.file, 0, c.size), Options{Height: 5})
		if err == nil || !strings.Contains(err.Error(), c.cause) || c.file.read > 2<<20 {
			t.Errorf("got %v after %d bytes, want %q", err, c.file.read, c.cause)
		}
	}
	unsized := hugeFile{filler: slab}
	if _, err := Import(t.Context(), "a.obj", io.NewSectionReader(&unsized, 0, size), Options{}); !errors.Is(err, ErrNoSize) || unsized.read > 0 {
		t.Errorf("a mesh without a size gives %v after %d bytes", err, unsized.read)
	}
}

func TestLettersAreOnePieceOfTheHeightAskedFor(t *testing.T) {
	for _, text := range []string{"ANNA", "Zoë jog!", `i: Å\nPy…`, "'"} {
		for _, height := range []int{18, 19, 23} {
			made, err := Lettering(t.Context(), text, Options{Height: height, Depth: 1 + height%3})
			if err != nil {
				t.Fatal(text, height, err)
			}
			if r := made.Report; r.Parts != 1 || r.Topples || r.Size[1] != height || r.Size[2] != 1+height%3 {
				t.Errorf("%q at %d is %v, in %d parts, and topples: %v", text, height, r.Size, r.Parts, r.Topples)
			}
		}
	}
}

func TestTheDepthOfLettersComesFromOneLine(t *testing.T) {
	for text, want := range map[string]int{"I": 6, `I\nI`: 3, `I\nI\nI\nI`: 2} {
		made, err := Lettering(t.Context(), text, Options{Height: 36})
		if err != nil {
			t.Fatal(err)
		}
		if depth := made.Report.Size[2]; depth != want {
			t.Errorf("%s is %d deep, want %d", text, depth, want)
		}
	}
}

func TestLettersReadFromTheFront(t *testing.T) {
	made, err := Lettering(t.Context(), "LF", Options{Height: 6, Color: cube.Blue})
	if err != nil {
		t.Fatal(err)
	}
	var front string
	for y := 5; y >= 0; y-- {
		for x := range made.Report.Size[0] {
			c, _ := made.Design.Layout().At(design.Position{x, y, 1})
			front += string(c.Face(cube.Front)[4].Letter())
		}
		front += " "
	}
	if want := "B....BBB B....B.. B....BB. B....B.. BBB..B.. WWWWWWWW "; front != want {
		t.Errorf("the front is %s, not %s", front, want)
	}
}

func TestJointsLeaveTheHoleOfALetterOpen(t *testing.T) {
	made, err := Lettering(t.Context(), "O", Options{Height: 6})
	if err != nil {
		t.Fatal(err)
	}
	for y := 2; y <= 4; y++ {
		for x := 1; x <= 2; x++ {
			if _, isFilled := made.Design.Layout().At(design.Position{x, y, 0}); isFilled {
				t.Errorf("there is a cube at %d, %d in\n%s", x, y, made.File)
			}
		}
	}
}

func TestCubesGivesTheLargestLetters(t *testing.T) {
	most := 0
	for height := 5; height < 30; height++ {
		if made, _ := Lettering(t.Context(), "Al", Options{Height: height}); made.Report.Cubes <= 200 {
			most = max(most, made.Report.Cubes)
		}
	}
	if made, err := Lettering(t.Context(), "Al", Options{Cubes: 200}); err != nil || made.Report.Cubes != most {
		t.Errorf("got %+v and %v, want %d cubes", made, err, most)
	}
}

func TestAnyPlateIsJoined(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for trial := range 300 {
		rows := make([][]bool, 12)
		for y := range rows {
			for range 12 {
				rows[y] = append(rows[y], random.IntN(10) <= trial%6)
			}
		}
		p := newPlate(rows, trial%2)
		p.join()
		if parts, _ := p.solid(2).Parts(); parts != 1 {
			t.Fatalf("%d parts in %v", parts, p)
		}
	}
}

func TestASilhouetteKeepsItsPictureAndStands(t *testing.T) {
	// A bar that is red on the left and blue on the right hangs above a green block, with a wide clear margin.
	picture := image.NewNRGBA(image.Rect(0, 0, 200, 200))
	fill := func(r image.Rectangle, c color.Color) {
		for i := range r.Dx() * r.Dy() {
			picture.Set(r.Min.X+i%r.Dx(), r.Min.Y+i/r.Dx(), c)
		}
	}
	shades := cube.DefaultPalette()
	fill(image.Rect(50, 50, 97, 80), shades[cube.Red])
	fill(image.Rect(97, 50, 150, 80), shades[cube.Blue])
	fill(image.Rect(80, 120, 120, 150), shades[cube.Green])
	var file bytes.Buffer
	png.Encode(&file, picture)
	made, err := Import(t.Context(), "logo.png", bytes.NewReader(file.Bytes()), Options{Height: 11, Depth: 3})
	if err != nil {
		t.Fatal(err)
	}
	if r := made.Report; r.Size != [3]int{10, 11, 3} || r.Parts != 1 {
		t.Fatalf("it is %v, in %d parts", r.Size, r.Parts)
	}
	for at, want := range map[design.Position]string{{0, 9, 2}: "RRR", {4, 9, 2}: "RRB", {9, 9, 2}: "BBB", {5, 2, 2}: "GGG", {5, 5, 2}: "..."} {
		c, _ := made.Design.Layout().At(at)
		if f := c.Face(cube.Front); string([]rune{f[3].Letter(), f[4].Letter(), f[5].Letter()}) != want {
			t.Errorf("the cube at %v shows %v, not %s", at, f, want)
		}
	}
}

func TestSmallPrintGoesOnASignAndAThinLineIsACubeThick(t *testing.T) {
	// Within a thin blue frame, low red bars stand for letters. A pixel is a fifth of a sticker.
	picture, shades := image.NewNRGBA(image.Rect(0, 0, 300, 225)), cube.DefaultPalette()
	for i := range 300 * 225 {
		if x, y := i%300, i/300; x < 5 || x >= 295 || y < 5 || y >= 220 {
			picture.Set(x, y, shades[cube.Blue])
		} else if x >= 80 && x < 220 && x%20 < 5 && y >= 95+x%40 && y < 140 {
			picture.Set(x, y, shades[cube.Red])
		}
	}
	var file bytes.Buffer
	png.Encode(&file, picture)
	made, err := Import(t.Context(), "logo.png", bytes.NewReader(file.Bytes()), Options{Height: 17})
	if err != nil {
		t.Fatal(err)
	}
	var sign image.Rectangle
	cubes, red := 0, 0
	for c := range made.Design.Layout().Surface() {
		if x, y, front := c.At[0], c.At[1], c.Face(cube.Front); c.At[2] == 0 || y < 2 {
			continue
		} else if x > 0 && x < 19 && y > 2 && y < 16 {
			sign, cubes = sign.Union(image.Rect(x, y, x+1, y+1)), cubes+1
			red += len(slices.DeleteFunc(front[:], func(c cube.Color) bool { return c != cube.Red }))
		} else if slices.Contains(front[:], cube.White) {
			t.Errorf("the frame shows %v at %v", front, c.At)
		}
	}
	if cubes != sign.Dx()*sign.Dy() || sign.Dy() != 4 || red != 4*9+3*5 {
		t.Errorf("%d cubes in %v show %d red stickers", cubes, sign, red)
	}

	yellow, err := Import(t.Context(), "logo.png", bytes.NewReader(file.Bytes()), Options{Height: 17, Color: cube.Yellow})
	if err != nil {
		t.Fatal(err)
	}
	for c := range made.Design.Layout().Surface() {
		recolored, _ := yellow.Design.Layout().At(c.At)
		for i, was := range c.Face(cube.Front) {
			want := map[cube.Color]cube.Color{cube.Red: cube.Yellow, cube.Blue: cube.Yellow, cube.White: cube.Blue}[was]
			if got := recolored.Face(cube.Front)[i]; got != want {
				t.Fatalf("in yellow, the %v at %v is %v", was, c.At, got)
			}
		}
	}
}

func TestAHaloGoesOnlyWhereThePhotoIsCalm(t *testing.T) {
	// The left half is blue and the right has four colors, within a white rim of two stickers.
	ink := inks{}
	for i := range 60 * 30 {
		x, y := i%60, i/60
		ink[image.Pt(x, y)] = cube.Blue
		if x < 2 || x >= 58 || y < 2 || y >= 28 {
			ink[image.Pt(x, y)] = cube.White
		} else if x >= 30 {
			ink[image.Pt(x, y)] = []cube.Color{cube.Red, cube.Orange, cube.Yellow, cube.Blue}[(x+2*y)%4]
		}
	}
	for at, got := range ink.withoutHalo() {
		if at.X < 20 && at.Y > 2 && at.Y < 27 && got != cube.Blue || at.X > 40 && got != ink[at] {
			t.Fatalf("%v has become %v", at, got)
		}
	}
}

func TestASilhouetteHasNoFringeAndACalmRim(t *testing.T) {
	// A red disc with a white middle, off the picture's center.
	picture, shades := image.NewNRGBA(image.Rect(0, 0, 200, 200)), cube.DefaultPalette()
	for i := range 200 * 200 {
		if x, y := i%200-110, i/200-90; x*x+y*y < 20*20 {
			picture.Set(i%200, i/200, shades[cube.White])
		} else if x*x+y*y < 80*80 {
			picture.Set(i%200, i/200, shades[cube.Red])
		}
	}
	var file bytes.Buffer
	png.Encode(&file, picture)
	made, err := Import(t.Context(), "logo.png", bytes.NewReader(file.Bytes()), Options{Height: 13, Depth: 3})
	if err != nil {
		t.Fatal(err)
	}
	white := 0
	for c := range made.Design.Layout().Surface() {
		isRim := c.Exposed(cube.Up) || c.Exposed(cube.Left) || c.Exposed(cube.Right)
		for _, f := range cube.Faces() {
			for _, sticker := range c.Face(f) {
				if c.At[1] > 0 && isRim && c.Exposed(f) && (sticker != c.Face(f)[4] || f == cube.Front && sticker != cube.Red) {
					t.Fatalf("the %s of the cube at %v shows %v", f, c.At, c.Face(f))
				} else if c.At[1] > 0 && f == cube.Front && sticker == cube.White {
					white++
				}
			}
		}
	}
	if white < 50 || white > 80 { // a circle with a radius of 4.5 stickers has 64
		t.Errorf("the middle has %d white stickers", white)
	}
}
